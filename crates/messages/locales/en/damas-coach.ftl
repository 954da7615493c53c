## Why a move was a mistake

pieces-marked =
    { $count ->
        [one] the marked piece
       *[other] the marked pieces
    }
pieces-numbered =
    { $count ->
        [one] the piece on { $squares }
       *[other] the pieces on { $squares }
    }
why-with-line = { $reason } It would go on: { $line }.
why-missed-capture = There was a capture to make.
why-hangs = The opponent takes { $pieces } and gives nothing back.
why-traps =
    { $later ->
        [one] This loses a piece: against the best defence, { $pieces } is taken one move later.
       *[other] This loses a piece: against the best defence, { $pieces } is taken { $later } moves later.
    }
why-loses = This loses { $several } pieces within { $several_moves } moves, even against the best defence.
why-shot =
    { $given ->
        [one] This falls into a trap: the opponent gives one piece and takes { $taken }.
       *[other] This falls into a trap: the opponent gives { $given } pieces and takes { $taken }.
    }
why-loses-more =
    { $moves ->
        [one] This is a bad trade: the opponent takes { $several } pieces and loses only { $given }.
       *[other] This leads to a bad trade: within { $moves } moves the opponent takes { $several } pieces and loses only { $given }.
    }
why-loses-sooner =
    { $count ->
        [one] This gives up a piece too soon. The better move holds out longer.
       *[other] This gives up { $count } pieces too soon. The better move holds out longer.
    }
why-gives-back =
    { $won ->
        [one] This takes a piece but gives it back. The better move comes out further ahead.
       *[other] This takes { $won } pieces but gives back { $lost }. The better move comes out further ahead.
    }
why-misses =
    { $count ->
        [one] There was a way to win a piece.
       *[other] There was a way to win { $count } pieces.
    }
why-crowns = This lets the opponent crown { $pieces }.
why-repeats = This allows a draw, because the board is the same for the third time.
why-stalls = This allows a draw, because each side reaches 40 moves with only kings and no capture.
why-too-late = After this there is no time left to win: the referee calls a draw first.
why-throws-win = This turns a won ending into a draw.
why-throws-draw = This turns a drawn ending into a lost one.
why-win-to-loss = This turns a won ending into a lost one.
why-misses-win = There was a sure way to win the game.
why-loses-game = After this there is no way to save the game.
why-runaway = This opens the way for { $pieces } to run and be crowned.
why-back-row = This opens a gap in the back row, where the opponent can later be crowned.
why-stuck = This leaves little room: soon { $pieces } will have no safe move.
why-grave = The trouble takes a while to show, but it is serious: from here the computer sees no way to save the game.
why-long-term = The trouble takes a while to show: the other move leads to an easier game.
loss-here =
    { $side ->
        [Black] Here Black loses
       *[White] Here White loses
    } { $count ->
        [one] a piece.
       *[other] { $count } pieces.
    }
loss-caused =
    { $side ->
        [Black] Here Black loses
       *[White] Here White loses
    } { $count ->
        [one] a piece.
       *[other] { $count } pieces.
    } The trouble began at move { $number }, with { $played }.
square-at-stake = In danger
square-mistake = Moving this piece was the mistake
loss-title = Pieces are lost here
loss-cause = See the cause

## The moments of a game

tab-moments = Moments
moments-whose = Whose moves
moments-pages = Moments of the game
moment-ask = The red arrow is the move that was played. Can you find a better one? Make it on the board.
moment-same = That is the move that was played. Try another.
moment-not-that = That is not it either. Try another.
moment-weighing = Let me see…
moment-show = Show me
moment-found = Well spotted!
moment-found-body = That move is better. Now see why the red one is a mistake.
moment-why = See why
moment-mistake = A mistake
moment-blunder = A serious mistake
moment-lines = The move to watch
moment-played = Red: the mistake
moment-better = Blue: better
moment-again = Watch again
moment-retry = Play from here
moment-next = Next moment
moment-to-praise = Something done well
moment-finish = See every move
moment-in-game =
    { $count ->
        [one] In the game, a piece was lost
       *[other] In the game, { $count } pieces were lost
    } { $later ->
        [one] one move later.
       *[other] { $later } moves later.
    }
moments-none = The computer found no mistakes in these moves.
praise-title = Well played!
praise-sound = This was a good move.
praise-best = The computer would have played this move too.
praise-rescues = A piece was in danger, and this move saved it.
praise-crowns = This move made a king.
praise-wins =
    { $count ->
        [one] This won a piece.
       *[other] This won { $count } pieces.
    }
praise-shot = That was a good trap: it gave a piece away to take more.

## The coach, the handicap and the opening

coach-title = Careful!
coach-first = First choose whether to undo your move or keep it.
coach-take-back = Undo the move
coach-go-on = Keep it
end-coached = { $reason } The coach was helping.
setup-more = More options
setup-coach = A coach warns of serious mistakes
setup-coach-line = It lets you undo the move. That counts as using hints.
setup-handicap = Handicap
setup-handicap-none = None
setup-handicap-line =
    { $count ->
        [0] The stronger player can start with fewer pieces.
        [one] { $name } starts with one piece fewer. The game is not rated.
       *[other] { $name } starts with { $count } pieces fewer. The game is not rated.
    }
setup-giver = Given by
setup-opening = Opening
setup-opening-free = Free
setup-opening-drawn = Drawn by lot, as in tournaments
ballot-chosen = The game opens with { $moves }.
opening-named = Opening: { $name }

## Practice

practice = My mistakes
practice-tip = Practise the mistakes of your reviewed games
practice-none = There are no mistakes to practise yet. The clear mistakes of the games that you review will appear here.
practice-known = You have put right every mistake so far.
practice-later =
    { $days ->
        [one] Nothing more to practise today. Come back tomorrow.
       *[other] Nothing more to practise today. Come back in { $days } days.
    }
drill-number = Mistake { $number } of { $count } for today
goal-improve-body = The red arrow is what you played in your game. Find a better move.
drill-returns =
    { $days ->
        [0] That is a good move. You will see this exercise again until you get it at the first try.
        [one] That is a good move. You will see this exercise again tomorrow.
       *[other] That is a good move. You will see this exercise again in { $days } days.
    }
drill-known = That is a good move. You know this one now.
wrong-shown = Watch what follows on the board, and then try another move.
page-mistakes = Mistakes put right
page-commonest = Most common mistake: { $kind }.
page-lesson = See the lesson
page-practise = Practise
kind-hanging = leaving a piece to be taken
kind-shot = falling into a trap
kind-trapped = letting a piece be shut in
kind-crown = letting the opponent crown
kind-missed = missing a chance to win pieces
kind-ending = going wrong in the ending
kind-huff = missing a capture
kind-draw = allowing a draw
kind-position = weakening the position
theme = Theme
theme-all = Every theme
theme-take = Take the piece
theme-double-jump = Double jump
theme-two-for-one = Two for one
theme-three-for-two = Three for two
theme-fork = Fork
theme-crowning = Crowning
theme-ending = Endings
theme-combination = Other combinations
problem-solved = Solved
problems-list = List of puzzles
theme-of-puzzle = { $theme } · difficulty { $difficulty }
lesson-rule = Rule: { $rule }

## The worksheet

worksheet = Worksheet
worksheet-tip = Print puzzles to solve on paper
worksheet-body = These are puzzles to solve on paper. The answers are on the last page.
worksheet-source = Exercises
worksheet-source-row = { $name } ({ $count })
worksheet-no-file = To print the puzzles in a file, open it first.
worksheet-first = Begin at number
worksheet-per-page = Puzzles on a page
worksheet-pages = Pages
worksheet-pdf = Save as PDF
worksheet-print = Print
worksheet-name = Name:
worksheet-page = Page { $number } of { $count }
worksheet-answers = Answers
worksheet-win = Win pieces or the game.
worksheet-draw = Hold the draw.
worksheet-best = Find the best move.
worksheet-other-wins =
    { $side ->
        [Black] Show how Black wins.
       *[White] Show how White wins.
    }
worksheet-improve = Improve on { $played }.
worksheet-unanswered = The file gives no solution.
worksheet-saved = The worksheet was saved as “{ $file }”.
worksheet-making = Working out the answers…
worksheet-computers-line = { $moves } (says the computer)
worksheet-failed = The worksheet could not be made: { $cause }

## A game's details

details = Game details
details-tip = Change the players, event, date and result
details-copy = The changes are for the game that you export. The one that you played or opened stays as it is.
details-event = Event
details-date = Date
details-date-example = 2025.03.14
details-bad-date = “{ $date }” is not a date. Write the year, month and day, as in 2025.03.14, with ?? for what is not known.
details-result = Result
details-unfinished = None
details-decided = The last move decides the result.
