"""Has pydraughts play whole games against the Hub command in the arguments."""

import random
import sys

from draughts import BLACK, WHITE, Board
from draughts.engine import HubEngine, Limit

LONGEST_GAME = 200

engine = HubEngine(sys.argv[1:])
engine.init()
chance = random.Random(1)
limits = [Limit(movetime=0.02), Limit(depth=6), Limit(nodes=5000), Limit(time=1, inc=0.01)]
for limit, side in zip(limits, [WHITE, BLACK, WHITE, BLACK]):
    board = Board("english")
    while not board.is_over() and len(board.move_stack) < LONGEST_GAME:
        if board.turn == side:
            result = engine.play(board, limit, ponder=False)
            assert "score" in result.info and result.info["depth"] > 0, result.info
            board.push(result.move)
        else:
            board.push(chance.choice(board.legal_moves()))
    assert board.winner() == side, board.fen
engine.quit()
engine.p.communicate()
assert engine.p.returncode == 0
print(f"won {len(limits)}")
