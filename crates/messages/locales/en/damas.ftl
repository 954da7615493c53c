## Menus and toolbar

menu-game = Game
menu-tools = Tools
menu-help = Help
menu-bar = Menu bar
menu-button = Main menu
toolbar = Toolbar
toolbar-more = More tools
play = Play
play-tip = Start a new game
save = Save
save-tip = Save the game to go on later
open = Open
open-tip = Open a saved game or a PDN file
finish = End game
finish-tip = End this game and clear the board
resign = Resign
resign-tip = Give the game up as lost
offer-draw = Offer draw
offer-draw-tip = Ask to end the game with no winner
export = Export game
export-tip = Save the game as a PDN file, which other programs can open
quit = Quit
quit-tip = Close this window
move-now = Ask it to move
move-now-tip = Make the computer stop thinking and move now
undo = Undo
undo-tip = Take back the last move
redo = Redo
redo-tip = Make the move that was taken back again
records = Best times
records-tip = See the five people who won fastest
finished = My games
finished-tip = Go back to a game that has ended
flip = Flip board
flip-tip = See the board from the other side
numbers = Square numbers
numbers-tip = Show or hide the squares' numbers
help = Help
help-tip = Read the instructions and the rules
about = About
about-tip = See who made this program
about-title = About English Draughts

## The table

board = Board
computer = Computer
computer-at-level = Computer · { $level }
side-black = Black
side-white = White
side-at-level = { $side } · { $level }
pairing = { $black } – { $white }
level =
    { $number ->
        [1] Beginner
        [2] Easy
        [3] Learner
        [4] Amateur
        [5] Medium
        [6] Advanced
        [7] Hard
        [8] Master
       *[other] Level { $number }
    }
level-line =
    { $number ->
        [1] { $name }: sees only the danger straight ahead.
        [2] { $name }: sees what you can take, but not what follows.
        [3] { $name }: sees simple traps, but overlooks kings.
        [4] { $name }: calculates well, but has no plan.
        [5] { $name }: has a good eye, but hardly calculates.
        [6] { $name }: calculates, and knows the endings.
        [7] { $name }: makes the most of almost any mistake.
       *[8] { $name }: plays at full strength.
    }
rule-huff = Huffing
rule-huff-line = You may miss a capture, but your opponent may then remove that piece.
rule-compulsory = Compulsory capture
rule-compulsory-line = If you can capture you must, as in tournaments.
captured = Pieces taken: { $count }
elapsed = Time elapsed
moves = Moves
moves-none = The moves will appear here.
remark-missed = did not capture
remark-huffed = lost the piece
remark-passed = let off
remark-compelled = had to capture
square = Square { $number }, { $content }
square-empty = empty
black-man = black piece
black-king = black king
white-man = white piece
white-king = white king
square-selected = Selected
square-target = The selected piece can go here
square-must-capture = Must capture
square-offender = Could have captured
square-last-move = Part of the last move
said-move =
    { $name } moved from { $from } to { $to }{ $taken ->
        [0] {"."}
        [one] , taking one piece.
       *[other] , taking { $taken } pieces.
    }
said-last-squares = Squares of the last move: { $squares }.
said-huffed = { $played } The piece on square { $square } was removed.
said-marked = Marked squares: { $squares }.

## The status bar

status-bar = Status bar
status-no-game = No game in progress
status-turn = { $name } to move ({ $side })
status-thinking = The computer is thinking…
status-decides = { $name } decides
status-replay = Replaying the game
not-your-turn = It is the computer's turn.
dark-squares-only = The game is played only on the dark squares.
piece-is-blocked = That piece has nowhere to go.
touched-nothing-to-jump = You can only jump over one of your opponent's pieces.
touched-occupied = That square is taken.
touched-opponents = That piece is your opponent's.
touched-empty = There is no piece on that square.
capture-is-due =
    { $count ->
        [one] You have to capture. Play the marked piece.
       *[other] You have to capture. Play one of the marked pieces.
    }
pick-the-route = There is more than one way to go: choose the next jump.
computer-played = The computer has moved.
ballot-drawn = Opening drawn by lot: { $moves }.
ballot-drawn-named = Opening drawn by lot: { $name } ({ $moves }).
crowned = { $name } crowned a king!
saved = The game was saved as “{ $file }”.
added = The game was added to “{ $file }”.
looking-back = You are looking at an earlier move. If you play from here, the later ones will be deleted.

## Prompts beside the board

welcome-title = Shall we play?
welcome-body = Move a black piece to play the computer ({ $level }), or choose Play for another level or a friend.
unfinished-title =
    { $count ->
        [one] Unfinished game
       *[other] { $count } unfinished games
    }
unfinished-body = { $black } and { $white } had played for { $time }.
unfinished-choose = Choose which one to continue.
unfinished-progress =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    } · { $time }
unfinished-dated = { $progress } · { $date }
unfinished-discard = Discard
discard-title = Discard the game?
discard-body = The game will be deleted, and you will not be able to continue it.
replay-title = Move { $shown } of { $total }
replay-body = Click the board or press Enter for the next move.
replay-next = Next
replay-skip = Skip to end
replay-over = All set: you can continue the game.
replay-over-early = This is where you left the game. Redo shows the later moves.
waiting-title = The computer is waiting
waiting-body = You can go to the last move, or continue from here. If you continue, the later moves will be deleted.
retry-title = Another try
retry-body = Try another move. The game that you reviewed stays as it was.
retry-back = Back to the review
continue = Continue
huff-called = Missed capture!
huff-choose = { $offender } could have captured and did not. { $name } chooses what happens:
huff-you-missed = You could have captured and did not, so the computer may remove a marked piece.
huff-which = Piece on square
huff-take = Huff the piece
huff-compel = Force the capture
huff-pass = Let it pass
acknowledge = Got it
acknowledge-first = Press “Got it” or Enter to go on.
huffed = { $name } removed the piece that could have captured.
compelled = { $name } says that the capture must be made.
passed = { $name } let the missed capture pass.

## A new game

setup-title = New game
setup-start = Start
setup-mode = Players
setup-two-players = Player vs Player
setup-computer = Player vs Computer
setup-name = Name
setup-names = Names
setup-name-of = Name of player { $number }
setup-player = Player { $number }
setup-starts = Who starts
setup-starts-line = Whoever starts plays Black.
setup-starts-here = Whoever starts takes the side that is to move.
setup-level = Level
setup-rule = Capture rule

## Files

unsaved-title = Save the game?
unsaved-body = This game is not over. If you do not save it, it will be lost.
unsaved-discard = Don't save
save-title = Save game
export-confirm = Export
file-name = File name
file-ending = The name will end in { $ending }.
folder-change = Change folder…
folder-choose = Choose a folder
folder-select = Select
overwrite-title = Replace the file?
overwrite-body = “{ $file }” already exists. If you replace it, what is in it will be lost.
overwrite-confirm = Replace
add-title = Add the game to the file?
add-body = “{ $file }” already has games, and you can add this one after them. If you replace the file, they will be lost.
add-confirm = Add
add-unclosed = The last game in the file is incomplete, and would get mixed up with this one. Choose another name.
add-other-encoding = This game cannot be written in the file's encoding. Save the file as UTF-8, or choose another name.
open-title = Open game
open-browse = Browse…
open-files = Games in this folder
open-no-files = There are no games in this folder.
open-reading = Reading the file…
open-wrong-ending = “{ $file }” cannot be opened: its name must end in .dam or .pdn.
open-filter-games = Draughts games (.dam, .pdn)
open-filter-all = All files
paste-first-only = What you pasted holds several games, and only the first was opened. To see them all, put them in a .pdn file and open it with Library.
paste-remarks = In what you pasted: { $remarks }
file-remarks = “{ $file }”: { $remarks }
game-remarks = “{ $file }”, game { $game }: { $remarks }
pick-title = Choose a game
pick-body =
    { $count ->
        [one] “{ $file }” has 1 game.
       *[other] “{ $file }” has { $count } games.
    }
pick-here = These games in “{ $file }” pass through the position on the board.
pick-count = { $found } of { $count }
pick-search = Player, event, opening, moves or number
pick-games = Games
pick-none = No game was found.
pick-untitled = Game { $number }
finished-body = { $count ->
    [one] { $name } has finished one game.
   *[other] { $name } has finished { $count } games.
}
finished-none = { $name } has no finished games yet.
finished-kept = The previous game is in Tools › My games.
listing =
    { $result } · { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }

## The end

resign-title = Resign?
resign-body = If { $name } resigns, { $winner } wins the game.
draw-title = A draw?
draw-body = { $from } offers a draw. Does { $to } accept?
draw-accept = Accept
draw-decline = Play on
draw-offered = You offered a draw.
draw-declined = { $name } did not accept the draw.
winner = { $name } wins!
won-no-pieces = { $loser } has no pieces left.
won-blocked = { $loser } cannot move any piece.
won-resignation = { $loser } resigned.
drawn-repetition = The board was the same three times.
drawn-no-progress = Each side made 40 moves with only kings and no capture.
drawn-agreement = Both players agreed to a draw.
ended-as-recorded = That is the result the file gives.
result-black = Black won
result-white = White won
result-draw = Draw
result-none = Unfinished
end-body = { $reason } Would you like to play again?
end-see-board = See the board
play-again = Play again
records-entered = You made it into the best times!
records-body = These are the people who won fastest, each with their best time.
records-empty = There are no times yet. Win a game without your opponent resigning, and your name will be here.
records-against = against { $opponent }
records-assisted = used Undo

## Endgame tables

endgames-building = Building the endgame tables
endgames-damaged = An endgame table is damaged, so it is being built again.
endgames-unwritten = The endgame tables could not be kept in “{ $folder }”. { $cause }
endgames = Endgame tables
endgames-tip = Make the computer play without mistakes when few pieces are left
endgames-body =
    { $most ->
        [6] The computer already knows how any position with up to 6 pieces ends. The tables are complete.
       *[other] The computer already knows how any position with up to { $most } pieces ends. If it works out more, the Master level and the analysis get better. Five pieces take a few seconds. Six take a few minutes, need 2 GB of memory and fill 110 MB of the disk.
    }
endgames-build = Up to { $most } pieces
endgames-under-way = They are being built, and you can play meanwhile. If you stop, what is finished is kept.
endgames-stop = Stop
endgames-ready = The endgame tables are ready.
