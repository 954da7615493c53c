## Both programs

cli-usage = Usage:
cli-command = COMMAND
cli-commands = Commands
cli-arguments = Arguments
cli-options = Options
cli-lang = The language of the messages
cli-help = Show this help
cli-version = Show the version
cli-file = A .dam or .pdn file
cli-file-name = FILE
cli-wrong-usage = { $cause } See “{ $program } --help”.
cli-unknown = “{ $argument }” is not a known command or option here.
cli-missing = Missing: { $argument }.
cli-no-value = { $argument } needs a value.
cli-bad-value = “{ $value }” is not a valid value for { $argument }.
cli-conflict = { $argument } cannot be used with { $other }.
cli-not-text = An argument is not valid UTF-8 text.

## recreo

cli-seed = The seed from which cities and fields are made
cli-no-display = Recreo needs a graphical desktop and found none. Run it from a terminal on your desktop, or connect with “ssh -X”. For the terminal there is recreo-cli.

## recreo-cli

cli-about = Recreo's games for scripts and other programs
cli-check = Replay a file's games and print a row for each
cli-export = Print a file's games as clean PDN 3.0
cli-moves = List the legal moves, with capture compulsory
cli-perft = Count the move sequences of a given length
cli-best = Print the computer's move, score, depth, nodes and expected line
cli-bench = Search fixed positions and print the nodes and the speed
cli-hub = Speak the Hub protocol on standard input and output
cli-endgames = Build or ask the endgame tables
cli-build = Build the tables and print pieces, positions and bytes
cli-probe = Print a position's exact result, and the plies left where known
cli-review = Print a game with its mistakes marked and the better lines
cli-game = Which of the file's games, from 1
cli-explain = Print a row for each mistake of a game, with its kind and the line that shows it
cli-review-ms = Think for this many milliseconds a position
cli-no-such-game = There is no game { $number }: “{ $file }” has { $games }.
cli-puzzles = List the puzzles with their difficulty and solution
cli-ballots = List the three-move openings that tournaments draw from
cli-pieces = Up to this many pieces
cli-tables-missing =
    The tables for { $pieces ->
        [one] one piece
       *[other] { $pieces } pieces
    } are not built. Run “recreo-cli damas endgames build --pieces { $pieces }”.
cli-too-many-pieces =
    This position has { $pieces ->
        [one] one piece
       *[other] { $pieces } pieces
    }, and the tables go up to { $most }.
cli-fen = A position, such as B:W21,22,K30:B1,2,K9
cli-depth = The length in plies, up to { $most }
cli-ms = Think for this many milliseconds
cli-level = Play at this level
cli-threads = Threads for a search limited by time
cli-left-out = Game { $index } is left out. { $fault }
cli-bad-games = Games with errors in “{ $file }”: { $bad } of { $games }.
cli-output-failed = The results could not be written. { $cause }
