"""Times the BitBully solver for the comparison in peers.rs.

Reads one position per line, as column digits, and prints SCORE SECONDS NODES.
"""

import sys
import time

from bitbully.bitbully_core import BitBullyCore, BoardCore


def main() -> None:
    solver = BitBullyCore()
    for line in sys.stdin:
        board = BoardCore()
        board.setBoard([int(digit) - 1 for digit in line.strip()])
        solver.resetTranspositionTable()
        solver.resetNodeCounter()
        started = time.perf_counter()
        score = solver.mtdf(board, 0)
        print(score, time.perf_counter() - started, solver.getNodeCounter(), flush=True)


main()
