"""Runs a Kaggle ConnectX agent as a bot, unchanged.

fourfall arena 'cmd:python3 connectx.py submission.py [FUNCTION]' level-5
"""

import inspect
import os
import sys
import types
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import Any

ROWS, COLUMNS = 6, 7


class Struct(dict[str, Any]):
    """Agents read `observation.board` and `observation["board"]` alike."""

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(name) from None


def configuration() -> Struct:
    return Struct(
        rows=ROWS,
        columns=COLUMNS,
        inarow=4,
        episodeSteps=1000,
        actTimeout=2,
        timeout=2,
        agentTimeout=60,
        runTimeout=1200,
    )


def observation(moves: str) -> Struct:
    """The board goes row by row from the top, with 1 for the side that began."""
    board = [0] * (ROWS * COLUMNS)
    for step, digit in enumerate(moves):
        column = range(int(digit) - 1, len(board), COLUMNS)
        board[max(cell for cell in column if not board[cell])] = 1 + step % 2
    step = len(moves)
    return Struct(board=board, mark=1 + step % 2, step=step, remainingOverageTime=60)


def load(path: Path, name: str | None) -> Callable[..., Any]:
    """The function of that name, or as on Kaggle the last that the file defines."""
    sys.path.insert(0, str(path.resolve().parent))
    module = sys.modules["submission"] = types.ModuleType("submission")
    module.__file__ = str(path)
    SourceFileLoader(module.__name__, str(path)).exec_module(module)
    functions: dict[str, Callable[..., Any]] = {
        key: value for key, value in vars(module).items() if callable(value)
    }
    agent = functions.get(name or next(reversed(functions), ""))
    if agent is None:
        sys.exit(f"{path} defines no function {name or ''}".strip())
    return agent


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit("usage: connectx.py AGENT.py [FUNCTION]")
    # Whatever the agent prints goes to standard error, or it would be taken for a move.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    sys.stdout = sys.stderr

    agent = load(Path(sys.argv[1]), sys.argv[2] if len(sys.argv) == 3 else None)
    parameters = inspect.signature(agent).parameters.values()
    takes_both = len(parameters) > 1 or any(
        it.kind is it.VAR_POSITIONAL for it in parameters
    )
    for line in sys.stdin:
        seen = observation(line.strip().removeprefix("start"))
        column = agent(seen, configuration()) if takes_both else agent(seen)
        print(int(column) + 1, file=answers, flush=True)


if __name__ == "__main__":
    main()
