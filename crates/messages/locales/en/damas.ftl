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
resign-tip = Give the game to the opponent
offer-draw = Offer draw
offer-draw-tip = Propose to end with no winner
export = Export game
export-tip = Keep the game as a PDN file
quit = Quit
quit-tip = Close this window
move-now = Move now
move-now-tip = Make the computer play at once
undo = Undo
undo-tip = Take back the last move
redo = Redo
redo-tip = Restore the move taken back
records = Best times
records-tip = See the five fastest winners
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
        [7] { $name }: punishes almost any slip.
       *[8] { $name }: the full strength of the program.
    }
rule-huff = Huffing
rule-huff-line = You may miss a capture, but your opponent may then remove that piece.
rule-compulsory = Compulsory capture
rule-compulsory-line = If you can capture you must, as in tournaments.
captured = Captured: { $count }
elapsed = Time elapsed
moves = Moves
moves-none = The moves will appear here.
remark-missed = missed
remark-huffed = huffed on { $square }
remark-passed = let pass
remark-compelled = compelled
square = Square { $number }, { $content }
square-empty = empty
black-man = black man
black-king = black king
white-man = white man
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

## The status bar

status-bar = Status bar
status-no-game = No game in progress
status-turn = { $name } to move ({ $side })
status-thinking = The computer is thinking…
status-decides = { $name } decides
status-replay = Replaying the game
not-your-turn = It is the computer's turn.
dark-squares-only = Only the dark squares are played on.
piece-is-blocked = The piece on square { $square } has nowhere to go.
capture-is-due =
    { $count ->
        [one] A capture is due: the piece on { $squares } must jump.
       *[other] A capture is due: one of the pieces on { $squares } must jump.
    }
pick-the-route = The jump can go more than one way: pick the next hop.
computer-played = The computer played { $played }.
ballot-drawn = Opening drawn by lot: { $moves }.
ballot-drawn-named = Opening drawn by lot: { $name } ({ $moves }).
crowned = { $name } crowns a king on { $square }!
saved = The game is saved as “{ $file }”.
added = The game was added to “{ $file }”.
looking-back = This is an earlier move. If you play here, the later ones are dropped.

## Prompts beside the board

welcome-title = Fancy a game?
welcome-body = Move a black piece to play the computer ({ $level }), or choose Play for another level or a friend.
unfinished-title =
    { $count ->
        [one] A game is waiting
       *[other] { $count } games are waiting
    }
unfinished-body = { $black } and { $white } had played for { $time }.
unfinished-choose = Choose the one to go on with.
unfinished-progress =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    } · { $time }
unfinished-dated = { $progress } · { $date }
unfinished-discard = Discard
discard-title = Discard the game?
discard-body = It will not be offered again.
replay-title = Move { $shown } of { $total }
replay-body = Click the board or press Enter for the next move.
replay-next = Next
replay-skip = Skip to end
replay-over = All set: you can continue the game.
replay-over-early = This is where you left the board. Redo shows the later moves.
waiting-title = The computer is waiting
waiting-body = Go back to the last move, or let it play on from here and drop the later ones.
retry-title = Another try
retry-body = The game you reviewed is waiting as it was.
retry-back = Back to the review
continue = Continue
huff-called = Missed capture!
huff-choose = { $offender } could have captured ({ $jumps }). { $name } chooses:
huff-you-missed = You could have captured ({ $jumps }), so the computer may remove a marked piece.
huff-which = Piece on square
huff-take = Huff the piece
huff-compel = Compel the capture
huff-pass = Let it pass
acknowledge = Got it
acknowledge-first = Press “Got it” or Enter to go on.
huffed = { $name } huffed the piece on { $square }.
compelled = { $name } compels the capture.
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
unsaved-body = A game is in progress. Unless you save it, it will be lost.
unsaved-discard = Don't save
save-title = Save game
export-confirm = Export
file-name = File name
file-ending = The name will end in { $ending }.
folder-change = Change folder…
folder-choose = Choose a folder
folder-select = Select
overwrite-title = Replace the file?
overwrite-body = “{ $file }” already exists. Replacing it loses what it holds.
overwrite-confirm = Replace
add-title = Add the game to the file?
add-body = “{ $file }” already holds games. You can add this one after them. Replacing the file loses them.
add-confirm = Add
add-unclosed = Its last game is not closed, and would swallow this one. Choose another name.
add-other-encoding = This game cannot be written in the file's encoding. Save the file as UTF-8, or choose another name.
open-title = Open game
open-browse = Browse…
open-files = Games in this folder
open-no-files = This folder holds no games.
open-reading = Reading the file…
open-wrong-ending = “{ $file }” cannot be opened: its name must end in .dam or .pdn.
open-filter-games = Draughts games (.dam, .pdn)
open-filter-all = All files
paste-first-only = What you pasted holds several games, and only the first was opened. To see them all, put them in a .pdn file and open it with Library.
paste-remarks = In what you pasted: { $remarks }
file-remarks = “{ $file }”: { $remarks }
game-remarks = “{ $file }”, game { $game }: { $remarks }
pick-title = Which game?
pick-body =
    { $count ->
        [one] “{ $file }” holds 1 game.
       *[other] “{ $file }” holds { $count } games.
    }
pick-here = The games of “{ $file }” that go on from the position on the board.
pick-count = { $found } of { $count }
pick-search = Player, event, opening, moves or number
pick-games = Games
pick-none = No game matches.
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
draw-offered = You offer a draw.
draw-declined = { $name } declines the draw.
winner = { $name } wins!
won-no-pieces = { $loser } has no pieces left.
won-blocked = { $loser } has no move left.
won-resignation = { $loser } resigned.
drawn-repetition = The same position stood three times.
drawn-no-progress = Each side made 40 moves with no capture and no man moved.
drawn-agreement = The players agreed to it.
ended-as-recorded = That is the result the file gives.
result-black = Black won
result-white = White won
result-draw = Draw
result-none = Unfinished
end-body = { $reason } Would you like to play again?
end-see-board = See the board
play-again = Play again
records-entered = Among the five fastest winners!
records-body = The five fastest winners, each with their best time.
records-empty = Nobody has won yet. Win a game on the board and your name will be here.
records-against = against { $opponent }
records-assisted = with undo

## Endgame tables

endgames-building = Building the endgame tables
endgames-damaged = An endgame table is damaged, so it is being built again.
endgames-unwritten = The endgame tables could not be kept in “{ $folder }”. { $cause }
endgames = Endgame tables
endgames-tip = Give the computer perfect play with few pieces
endgames-body =
    { $most ->
        [6] The computer knows the exact result of every position with up to 6 pieces. There is no more to build.
       *[other] The computer knows the exact result of every position with up to { $most } pieces. With more, the Master level and the analysis get better. Five take seconds. Six take a few minutes and 2 GB of memory, and fill 110 MB.
    }
endgames-build = Up to { $most } pieces
endgames-under-way = They are being built, and you can play meanwhile. If you stop, what is finished is kept.
endgames-stop = Stop
endgames-ready = The endgame tables are ready.
