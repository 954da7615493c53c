help-rules = Rules
help-instructions = Instructions
help-shortcuts = Shortcuts
keys-through = See the move before or after, unless the cursor is on
keys-square = Go to a square
keys-press = Pick up or put down a piece
keys-release = Put the piece back
keys-menus = Open the menus
keys-analysis = While studying

## Instructions

how-start = Starting
how-start-body = Choose Play, then say who plays, who starts, the computer's level and the capture rule. There is no time limit: the clock only counts how long the game takes. End game clears the board, and first asks whether you want to save.
how-link = With another computer
how-link-body = Both must be on the same network. In Play, choose On another computer. One person chooses Invite and reads the code aloud, and the other chooses Join and types it. If the connection is lost, the game waits.
how-move = Moving
how-move-body = Drag a piece, or click it and then the square it goes to. Dots show where it can go. The referee removes captured pieces and finishes a long jump; if there is more than one way, you choose the next jump. The status bar says why a move was refused.
how-keyboard = With the keyboard
how-keyboard-body = The arrows move over the dark squares. Enter or Space picks a piece up and puts it down, and Esc leaves it where it was. F10 opens the menus.
how-undo = Undo and redo
how-undo-body = Undo goes back as far as the first move, and Redo forward to the last. Against the computer, a step is your move with its reply. A click in the list of moves only shows that position: nothing is taken back unless you play from there. The clock never goes back.
how-save = Saving and opening
how-save-body = Save makes a .dam file of the game that you are playing, and Export game makes a PDN file for other programs. Open reads both: it shows one move for each click or Enter, and then you can play on. The games that you finish are kept in My games.
how-study = Studying
how-study-body = The Study menu has hints, the review of a game, an analysis board, lessons, puzzles, your own mistakes to practise, worksheets and a library of games. Your game waits with its clock stopped until you choose Back to the game.
how-records-body = These are the five people who won fastest, each with their best time. A game does not count if the opponent resigns, or if it starts from another position. If you used Undo, a hint or the analysis, that is shown by your name.

## Rules

rules-board = The board
rules-board-body = Each player has twelve pieces, and only the dark squares are used. Black moves first, and then the players take turns.
rules-move = Moving
rules-move-body = A piece moves one square diagonally forwards, to a free square. It never goes back.
rules-capture = Capturing
rules-capture-body = To capture, jump forwards over one of your opponent's pieces, to the free square behind it. If you can capture in more than one way, you choose.
rules-chain = Several in a row
rules-chain-body = If the piece can jump again from where it lands, it must go on. It is all one move.
rules-king = The king
rules-king-body = A piece that reaches the far row becomes a king, and the move ends there. A king moves and captures both forwards and backwards, but goes no further than an ordinary piece.
rules-huff = Huffing
rules-huff-body = With compulsory capture, you must capture if you can. With huffing you do not have to, but then your opponent chooses: they remove the piece that could have captured and then move, or make you capture, or let it pass.
rules-end = The end
rules-end-body = A player who has no pieces or cannot move loses, like White here. The game is a draw if both players agree, if the board is the same three times, or if each side makes 40 moves with only kings and no capture.
