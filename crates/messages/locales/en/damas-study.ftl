## Menus and tools

menu-study = Study
hint-tip = See which piece to move; ask again to see where
review = Review
review-tip = Find the mistakes in the game
analyse = Analyse
analyse-tip = Try moves out with the computer's help
edit = Set up a position
edit-tip = Put the pieces where you like
lessons = Learn to play
lessons-tip = Short lessons on the board
puzzles = Puzzles
puzzles-tip = Find the move that wins
problems = Puzzles from a file
problems-tip = Solve the puzzles in a PDN file
library = Library
library-tip = Explore a collection of games
copy-game = Copy the game
copy-game-tip = Copy the game as PDN text
copy-position = Copy the position
copy-position-tip = Copy the position as FEN text
paste = Paste
paste-tip = Analyse the copied game or position
picture = Save a picture
picture-tip = Save the board as a PNG
leave-study = Back to the game
leave-study-tip = Stop studying and play on
go-first = To the start
go-first-tip = Go to the start of the game
go-previous = Previous
go-previous-tip = Go to the previous move or exercise
go-next = Next
go-next-tip = Go to the next move or exercise
go-last = To the end
go-last-tip = Go to the last move
comment = Comment
comment-tip = Write a comment on this move
open-plainly = Open
status-to-move =
    { $side ->
        [Black] Black to move
       *[White] White to move
    }

## Hints

hint-searching = Looking for a hint…
hint-piece = Hint: move the marked piece.
hint-move = Hint: follow the arrow.
square-hinted = The computer would move this piece
records-helped = used hints

## The analysis board

tab-lines = Analysis
tab-review = Review
tab-library = Library
analysing = Analysing…
evaluation = Evaluation
score = { $men }.{ $hundredths }
score-at-depth = { $score } · depth { $depth }
score-wins-brief =
    { $side ->
        [Black] B wins
       *[White] W wins
    }
score-wins =
    { $side ->
        [Black] Black wins
       *[White] White wins
    }
score-wins-in =
    { $side ->
        [Black] Black wins in { $moves }
       *[White] White wins in { $moves }
    }
score-over =
    { $side ->
        [Black] Black has won
       *[White] White has won
    }
score-drawn = A draw, if nobody goes wrong
notation-empty = Move either side to try things out.
notation-earlier = Earlier moves
notation-later = Later moves
play-from-here = Play from here
remove-variation = Delete variation
remove-variation-title = Delete this variation?
remove-variation-body = Its comments, and the variations that branch from it, will be deleted too.
analysed-game = { $players } · { $result }
comment-title = Comment
comment-part = Part { $number } of { $count }
comment-previous = Previous part
comment-next = Next part
unsaved-study-title = Export the analysis?
unsaved-study-body = You have added moves or comments. Unless you export them, they will be lost.
copied-game = The game was copied.
copied-position = The position was copied: { $fen }
paste-nothing = What you pasted is not a game or a position.
saved-picture = The picture was saved as “{ $file }”.

## The review

review-offer = The computer goes over every move and shows you where there was something better.
review-no-moves = There are no moves to review yet.
review-running = Reviewing the game
review-done = Game reviewed
review-graph = Graph of the evaluation
review-clean = The computer found no mistakes.
review-summary =
    Black: { $black }
    White: { $white }
review-tally =
    { $mistakes ->
        [0] no mistakes
        [one] 1 mistake
       *[other] { $mistakes } mistakes
    }
review-tally-serious =
    { $blunders ->
        [one] 1 serious mistake
       *[other] { $blunders } serious mistakes
    }{ $mistakes ->
        [0] {""}
        [one] {" "}and 1 small one
       *[other] {" "}and { $mistakes } small ones
    }
review-mistake = { $played }? is a mistake
review-blunder = { $played }?? is a serious mistake
review-next = Next mistake
review-better = See a better way
review-try-again = Play from here

## The editor

editor-how = Pick a piece and click the squares.
editor-erase = Remove pieces
editor-piece = Put down: { $piece }
editor-clear = Clear
editor-reset = Starting position
editor-turn = Whose turn it is
editor-impossible = This cannot be played
editor-no-pieces =
    { $side ->
        [Black] Black has no pieces.
       *[White] White has no pieces.
    }
editor-no-moves =
    { $side ->
        [Black] Black is to move and has no move.
       *[White] White is to move and has no move.
    }

## The library

library-empty = Open a PDN file to see what other people played in each position.
library-reading = Reading the library…
library-open = Open a collection
library-other = Other collection
library-games = See games
library-search = Search
library-here =
    { $games ->
        [0] No game of { $file } goes on from here
        [one] 1 game of { $file }
       *[other] { $games } games of { $file }
    }
library-row = { $played }, games: { $games }. Black won { $black }, drawn { $drawn }, White won { $white }.
filter = Result
filter-all = All
filter-black = Black won
filter-white = White won
filter-bad = Damaged

## Puzzles and lessons

problems-title = Puzzles from a file
problems-body =
    { $count ->
        [one] “{ $file }” has 1 puzzle.
       *[other] “{ $file }” has { $count } puzzles.
    }
puzzle-number =
    { $solved ->
        [1] Puzzle { $number } of { $count } · solved
       *[other] Puzzle { $number } of { $count }
    }
lesson-number =
    { $solved ->
        [1] Lesson { $number } of { $count } · done
       *[other] Lesson { $number } of { $count }
    }
exercise-tally = { $done } of { $count } done
difficulty = Difficulty
goal-win =
    { $side ->
        [Black] Win with Black
       *[White] Win with White
    }
goal-draw =
    { $side ->
        [Black] Draw with Black
       *[White] Draw with White
    }
goal-play =
    { $side ->
        [Black] You have Black
       *[White] You have White
    }
goal-claimed-body = The file says that this side can win. Look for a way to win pieces, or the game.
goal-pieces-body = Find the way to win as many pieces as you can.
goal-best-body = Find the best move.
goal-win-body = Find the way to win pieces, or the game.
goal-draw-body = Hold out for ten moves without a mistake that would lose the game.
exercise-right = Good!
solved = You did it!
solved-win = From here the game is yours.
solved-draw = You saved the game.
solved-pieces = You took more pieces than you lost.
solved-best = That is a good move.
solved-as-filed = That is the file's solution.
hinted = Well done, with a little help
hinted-body = Now you know how it goes. Do it without hints and it will count as solved.
exercise-unaided = Try without hints
out-of-reach = It cannot be done from here
out-of-reach-body = The chance was lost on an earlier move, or else the file's result is wrong.
wrong = Not that one
wrong-refuted = If you play { $played }, the game goes { $line }, and the chance is gone.
wrong-ended = The game ended before you could do it.
exercise-retry = Try again
exercise-again = Once more
exercise-solution = Solution
lesson-not-that = Not that one. Look at the hint and try again.
lesson-press-marked = Click the marked piece.
