## Files

cannot-read = “{ $file }” could not be read. { $cause }
cannot-write = “{ $file }” could not be written. { $cause }
file-not-found = It does not exist.
file-is-folder = It is a folder.
file-denied = Permission was denied.
file-disk-full = The disk is full.
file-busy = Another program is using it.
file-too-large = It is larger than the limit of { $limit } MiB.
file-other = The system says: { $detail }
store-set-aside = A file was damaged or unreadable, so Recreo began a new one with whatever it could save. The old one is kept as “{ $file }”.
store-damaged = “{ $file }” is damaged. Recreo took what it could from it, and left it as it is.
store-newer = “{ $file }” comes from a newer Recreo. It is left as it is, and changes will not be kept.
store-unwritten = “{ $file }” could not be written. { $cause } You can play on, but changes last only until the window closes.

name-empty = Type a name for the file.
name-forbidden = A file's name cannot contain “{ $character }”.
name-control = A file's name cannot contain tabs, line breaks or other invisible characters.
name-hidden = A file's name cannot start with a dot.
name-too-long = That name is too long.

## Moves

refusal-no-piece = There is no piece on square { $square }.
refusal-opponents-piece = The piece on square { $square } is the opponent's.
refusal-occupied = Square { $square } is occupied.
refusal-backwards = Only a king moves or captures backwards.
refusal-out-of-reach = Pieces and kings move one square diagonally, or jump over an opponent's piece.
refusal-nothing-to-jump = There is no opposing piece to jump on square { $square }.
refusal-capture-due = The capture has to be made.
refusal-jump-unfinished = The jump must be finished with the same piece.
refusal-choice-pending = First it must be decided what happens to the piece that did not capture.
refusal-nothing-missed = No capture was missed.
refusal-not-an-offender = The piece on square { $square } could not have captured.
refusal-game-over = The game is over.

## Positions

no-such-square = “{ $square }” is not a square from 1 to 32.
fen-invalid = The position (FEN) is not valid. { $cause }
fen-shape = It must give the side to move and both sides' pieces, as in B:W21,K30:B1,2.
fen-repeated = Square { $square } is given twice.
fen-uncrowned = The man on square { $square } stands on its crown row.
fen-too-many = { $side } has more than 12 pieces.
fen-empty = The board is empty.

## Remarks on what was read

remarks = { $first } { $next }
remark-garbled = Some letters could not be decoded and may be wrong, the first on line { $line }. The file is damaged or mixes encodings.
remark-unreadable = Part of the file could not be read, from line { $line }: it is UTF-16 without its mark, or files of different encodings were joined. Save each one as UTF-8.
remark-text-outside =
    { $lines ->
        [one] One line of text outside the games was not read. It is line { $line }: “{ $words }”.
       *[other] { $lines } lines of text outside the games were not read. The first is line { $line }: “{ $words }”.
    }
remark-result-against-board = The recorded result is “{ $written }”, but { $winner } has won on the board. The board's result counts.
remark-results-differ = There are two results, “{ $kept }” and “{ $other }”. The first counts.
remark-unknown-result = The result “{ $written }” is not understood, and is kept as a comment.
remark-turn-assumed = The position does not say whose turn it is, so Black moves.
remark-colours-exchanged = White moved first, so the players' colours are exchanged: in English draughts Black starts.
remark-in-games =
    Game { $first }: { $remark }{ $others ->
        [0] {""}
        [one] {" "}One more game has the same kind of remark.
       *[other] {" "}{ $others } more games have the same kind of remark.
    }

## Games in files

pdn-no-games = “{ $file }” has no game of draughts.
pdn-bad-move = Line { $line }, move { $written }: { $cause }
pdn-bad-line = Line { $line }: { $cause }
pdn-looks-foreign = { $fault } This does not look like English draughts.
pdn-other-variant =
    This is a game of { $kind ->
        [Chess] chess
       *[other] { $name }
    }, not of English draughts.
pdn-unknown-variant = The variant is not known: White may have moved first, as in Czech and Russian games. If it is English draughts, add the tag [GameType "21"], or [GameType "21,W,8,8,A0,0"] if White moved first.
pdn-colours-exchanged = The colours are exchanged. Black starts on squares 1 to 12, and White on 21 to 32.
pdn-position-in-words = A position must be written as a FEN, as in B:W21,K30:B1,2.
pdn-set-up-in-mid-game = A set-up command (FEN) in the middle of a game cannot be followed. Make it the start of another game.
pdn-bad-tag = The tag “{ $tag }” cannot be read.
pdn-not-a-move = “{ $word }” is not a move.
pdn-ambiguous = The jump fits several routes: { $routes }.
pdn-unclosed-comment = A comment is never closed.
pdn-unclosed-variation = A variation is never closed.
pdn-too-deep = Variations nest deeper than the limit of { $limit }.
pdn-too-long = The game is longer than the limit of { $limit } moves, tags and comments.
pdn-too-many-games = “{ $file }” has more games than the limit of { $limit }.
dam-newer = This game was saved by a newer Recreo. Update the program to open it.
no-such-file = The file “{ $file }” does not exist.
no-such-folder = The folder “{ $folder }” does not exist.
