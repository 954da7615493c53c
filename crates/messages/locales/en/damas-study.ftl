## Menus and tools

menu-study = Study
hint-tip = See which piece to move, and again, where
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
problems = Problems from a file
problems-tip = Solve the positions of a PDN
library = Library
library-tip = Explore a collection of games
copy-game = Copy the game
copy-game-tip = Copy it as PDN
copy-position = Copy the position
copy-position-tip = Copy it as a FEN
paste = Paste
paste-tip = Analyse the copied game or position
picture = Save a picture
picture-tip = Save the board as a PNG
leave-study = Back to play
leave-study-tip = Go back to the game
go-first = To the start
go-first-tip = Go to the start of the game
go-previous = Previous
go-previous-tip = The move or exercise before
go-next = Next
go-next-tip = The next move or exercise
go-last = To the end
go-last-tip = Go to the end of the line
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
hint-piece = Hint: move the piece on square { $square }.
hint-move = Hint: play { $advice }.
square-hinted = The computer would move this piece
records-helped = with hints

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
score-drawn = A draw with best play
notation-empty = Move either side to try things out.
notation-earlier = Earlier moves
notation-later = Later moves
play-from-here = Play from here
remove-variation = Delete line
remove-variation-title = Delete this line?
remove-variation-body = Its comments and its own variations go with it.
analysed-game = { $players } · { $result }
comment-title = Comment
comment-part = Part { $number } of { $count }
comment-previous = Previous part
comment-next = Next part
unsaved-study-title = Export the analysis?
unsaved-study-body = You have added moves or comments. Unless you export them, they will be lost.
copied-game = The game was copied.
copied-position = Copied { $fen }
paste-nothing = The clipboard holds no game or position.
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
        [one] 1 mistake
       *[other] { $mistakes } mistakes
    } and { $blunders ->
        [one] 1 blunder
       *[other] { $blunders } blunders
    }
review-mistake = { $played }? is a mistake
review-blunder = { $played }?? is a blunder
review-next = Next mistake
review-better = Better line
review-try-again = Try again from here

## The editor

editor-how = Pick a piece and click the squares.
editor-erase = Take pieces off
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

library-empty = Open a PDN file to see what its games played in each position.
library-reading = Reading the library…
library-open = Open a collection
library-other = Other file
library-games = List them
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
filter-bad = Faulty

## Puzzles and lessons

problems-title = Problems from a file
problems-body =
    { $count ->
        [one] “{ $file }” holds 1 problem.
       *[other] “{ $file }” holds { $count } problems.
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
        [Black] Play Black and win
       *[White] Play White and win
    }
goal-draw =
    { $side ->
        [Black] Play Black and draw
       *[White] Play White and draw
    }
goal-play =
    { $side ->
        [Black] Play Black
       *[White] Play White
    }
goal-claimed-body = The file says that this side can win. Look for a way to win pieces, or the game.
goal-pieces-body = Find the way to win as many pieces as you can.
goal-best-body = Find the best move.
goal-win-body = Find the way to win pieces, or the game.
goal-draw-body = Hold out for ten moves without falling into a loss.
exercise-right = Good!
solved = You did it!
solved-win = From here the game is yours.
solved-draw = You saved the game.
solved-pieces = You won pieces.
solved-best = That is a good move.
solved-as-filed = That is the file's solution.
hinted = Well done, with a little help
hinted-body = Now you know how it goes. Do it without hints and it will count as solved.
exercise-unaided = Try without hints
out-of-reach = It cannot be done from here
out-of-reach-body = An earlier move let the chance go, or else the file's result is wrong.
wrong = Not that one
wrong-refuted = { $played } is met by { $line }, and the chance is gone.
wrong-ended = The game ended short of the goal.
exercise-retry = Try again
exercise-again = Once more
exercise-solution = Solution
lesson-not-that = Not that one. Look at the hint and try again.
lesson-press-marked = Click the marked piece.
