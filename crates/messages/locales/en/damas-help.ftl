help-rules = Rules
help-instructions = Instructions
help-shortcuts = Shortcuts
keys-through = Step through a game, until Up or Down starts the cursor
keys-square = Go to a square
keys-press = Take or place a piece
keys-release = Put the piece back
keys-menus = Open the menus
keys-analysis = While studying

## Instructions

how-start = Starting
how-start-body = Choose Play, then say who plays, who starts, the computer's level and the capture rule. There is no time limit: the clock only counts how long the game takes.
how-move = Moving
how-move-body = Drag a piece, or click it and then the square it goes to. Dots show where it can go. The referee removes captured pieces and finishes a long jump; where the jump forks, you pick the next hop. The status bar says why a move was refused.
how-keyboard = With the keyboard
how-keyboard-body = The arrows move over the dark squares. Enter or Space takes up a piece and puts it down, and Escape lets go of it. F10 opens the menus.
how-undo = Undo and redo
how-undo-body = Undo goes back as far as the first move, and Redo forward to the last. Against the computer, a step is your move with its reply. A click in the list of moves only shows that position: nothing is taken back unless you play from there. The clock never goes back.
how-save = Saving and opening
how-save-body = Save keeps a game in progress as a .dam file, and Export game keeps any game as PDN. Open reads both: it replays the game, one move for each click or Enter, and then you can play on. Every game that ends is kept in Finished games.
how-study = Studying
how-study-body = The Study menu has hints, the review of a game, an analysis board, lessons, puzzles, your own mistakes to practise, worksheets and a library of games. Your game waits with its clock stopped until you choose Back to play.
how-records-body = The table shows the five people who won fastest, on the board and in a game begun with Play, each with their best time. A win in which Undo, a hint or the analysis was used is marked.

## Rules

rules-board = The board
rules-board-body = Each player has twelve men, and play is on the dark squares only. Black moves first; then the players take turns.
rules-move = Moving
rules-move-body = A man steps one square diagonally forwards, to a free square. It never goes back.
rules-capture = Capturing
rules-capture-body = A man captures by jumping forwards over an opposing piece to the free square behind it. If there are several captures, you choose.
rules-chain = Several in a row
rules-chain-body = If the piece can jump again from where it lands, it must go on. It is all one move.
rules-king = The king
rules-king-body = A man that reaches the far row is crowned, and the move ends there. A king moves and captures forwards and backwards, one square at a time: it does not fly.
rules-huff = A missed capture
rules-huff-body = With compulsory capture, only captures are accepted while there is one. With huffing you may miss it, and your opponent then chooses: remove a piece that could have captured and then move, compel the capture, or let it pass.
rules-end = The end
rules-end-body = A player with no pieces or no move loses, like White here. It is a draw if a position stands three times, after 40 moves each with no capture and no man moved, or by agreement.
