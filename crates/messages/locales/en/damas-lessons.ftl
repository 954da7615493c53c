## Learn to play

lesson-move = Moving
lesson-move-task = You have the black pieces. They go one square forwards along a diagonal, always on the dark squares. Drag the piece as the arrow shows.
lesson-move-done = The two sides take turns, and a piece never goes back.

lesson-capture = Capturing
lesson-capture-task = When an opponent's piece is just ahead and the square beyond it is free, jump over it to capture it.
lesson-capture-done = The piece that you jump leaves the board.

lesson-chain = Several in a row
lesson-chain-task = If you can capture again from where you land, you go on in the same turn. Take three with the piece on square 2.
lesson-chain-done = Once you start jumping, you have to go on to the end.

lesson-choose = Choosing a jump
lesson-choose-task = When there is more than one way to capture, you choose. Find the way that takes more.
lesson-choose-done = Always look at every jump before you choose.

lesson-huff = Huffing
lesson-huff-task = Under this rule, if you can capture and do not, you may lose that piece. White has missed a capture: click the marked piece.
lesson-huff-done = And it is still your move. You could also have made White capture, or let it pass.

lesson-crown = Crowning
lesson-crown-task = A piece that reaches the far row becomes a king. Take yours there.
lesson-crown-done = Being crowned ends your move.

lesson-king = The king
lesson-king-task = A king moves and captures both forwards and backwards, a square at a time. Take two pieces with it.
lesson-king-done = A king goes no further than other pieces, but it can go in all four directions.

lesson-block = Blocking
lesson-block-task = A player who cannot move loses too. Leave White with no move.
lesson-block-done = You win by taking every piece, or by shutting them in.

lesson-shot = The two-for-one
lesson-shot-task = Under this rule your opponent has to capture. Offer a piece, so that the one that captures it lands where you can take two.
lesson-shot-done = This is the most common trap in the game. Look for it every turn.

lesson-fork = Between two
lesson-fork-task = Put your king between the two white kings: only one can get away. Then take the other.
lesson-fork-done = With one move you threatened two pieces.

lesson-kings = Two kings against one
lesson-kings-task = The white king hides in the double corner (28 and 32). Go into it with one king to drive it out, and trap it with the other. Ask for a hint if you need one.
lesson-kings-done = That is how two kings beat one.

lesson-safe = Keeping a piece safe
lesson-safe-task = White threatens to jump your piece on 15, which has nowhere to run. Put another piece behind it, so that White cannot land.
lesson-safe-done = Before every move, ask what your opponent could take after it.

lesson-back-row = Guarding the back row
lesson-back-row-task = The white piece on 10 wants to be crowned, and only your piece on 2 stops it. Find the move that keeps the door shut.
lesson-back-row-done = Leave your back row at home for as long as you have other moves.

lesson-opposition = The opposition
lesson-opposition-task = Put your king in line with the white one, with one square between them. White must then give way. Follow it until it has no safe move.
lesson-opposition-done = Here, whoever has to move first must back away. If that is your opponent, you are said to have the opposition.

lesson-three-kings = Three kings against two
lesson-three-kings-task = The white kings hide in the two double corners. Line your kings up between them, and force an exchange: two kings against one is a win. Ask for a hint if you need one.
lesson-three-kings-done = When you are ahead, exchange pieces.

lesson-first-position = First Position
lesson-first-position-task = Drive the white king out of its double corner, and pin it so that the other piece has to advance. Then trap them both. It takes about thirty moves, so ask for hints.
lesson-first-position-done = This is the ending that every club teaches first, since so many games come down to it.
