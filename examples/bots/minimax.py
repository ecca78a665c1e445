"""A bot that looks a few moves ahead, by minimax with alpha-beta pruning.

fourfall arena 'cmd:python3 minimax.py [PLIES]' level-5
"""

import sys

ROWS, COLUMNS = 6, 7
CENTRE_FIRST = (3, 2, 4, 1, 5, 0, 6)
WIN = 10_000
# The value of a line that has 0 to 4 of one side's discs and none of the other's.
LINE_VALUES = (0, 1, 4, 16, WIN)

# Each column lists its discs, bottom first: 1 for the first player, -1 for the second.
Board = list[list[int]]

# Every line of four cells, as (column, row) pairs.
LINES = [
    [(column + step * across, row + step * up) for step in range(4)]
    for column in range(COLUMNS)
    for row in range(ROWS)
    for across, up in ((1, 0), (0, 1), (1, 1), (1, -1))
    if column + 3 * across < COLUMNS and 0 <= row + 3 * up < ROWS
]
LINES_THROUGH = {
    cell: [line for line in LINES if cell in line] for line in LINES for cell in line
}


def move_value(board: Board, column: int, side: int) -> int:
    """The value that a move adds to `side`'s lines, plus that of lines it blocks."""
    total = 0
    for line in LINES_THROUGH[column, len(board[column])]:
        discs = [board[c][r] for c, r in line if r < len(board[c])]
        own, opposing = discs.count(side), discs.count(-side)
        if opposing == 0:
            total += LINE_VALUES[own + 1] - LINE_VALUES[own]
        elif own == 0:
            total += LINE_VALUES[opposing]
    return total


def search(
    board: Board, side: int, plies: int, lead: int, alpha: int, beta: int
) -> tuple[int, int]:
    """Returns the best score for `side` and the column that gets it (negamax).

    `lead` is the current position's score from `side`'s point of view.
    """
    columns = [column for column in CENTRE_FIRST if len(board[column]) < ROWS]
    if not columns:
        return 0, -1
    best = columns[0]
    for column in columns:
        value = move_value(board, column, side)
        if value > WIN // 2:
            return WIN + plies, column  # Prefer faster wins.
        score = lead + value
        if plies > 1:
            board[column].append(side)
            score = -search(board, -side, plies - 1, -score, -beta, -alpha)[0]
            board[column].pop()
        if score > alpha:
            alpha, best = score, column
        if alpha >= beta:
            break  # Cutoff: the opponent already has a better option.
    return alpha, best


def choose_move(moves: str, plies: int) -> int:
    """Returns the column, from 1 to 7, to play after these moves."""
    board: Board = [[] for _ in range(COLUMNS)]
    side, lead = 1, 0
    for digit in moves:
        column = int(digit) - 1
        lead = -(lead + move_value(board, column, side))
        board[column].append(side)
        side = -side
    return search(board, side, plies, lead, -2 * WIN, 2 * WIN)[1] + 1


def main() -> None:
    plies = int(sys.argv[1]) if len(sys.argv) > 1 else 4
    for line in sys.stdin:
        print(choose_move(line.strip().removeprefix("start"), plies), flush=True)


if __name__ == "__main__":
    main()
