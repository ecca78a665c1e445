"""Runs a Kaggle ConnectX agent as a bot, unchanged.

fourfall arena 'cmd:python3 connectx.py submission.py [FUNCTION]' level-5
"""

import os
import sys
import time
import traceback
import types
from collections.abc import Callable
from pathlib import Path
from typing import Any

ROWS, COLUMNS = 6, 7
# Kaggle's limits in seconds: the time per move, and the extra time per game.
MOVE_TIME, OVERAGE = 2, 60

OPENING_NOTE = """\
connectx.py: the agent failed after an opening whose moves it didn't choose, so it
starts again from this position. If it relies on its own earlier answers, play from
the empty board: --opening-plies 0 --any-opening"""


class Struct(dict[str, Any]):
    """A dict whose items are also its attributes, as in `observation.board`."""

    # This is `__new__` because copying and unpickling skip `__init__`. The return type
    # isn't `Self` because that needs Python 3.11.
    def __new__(cls, *_args: Any, **_items: Any) -> "Struct":  # noqa: PYI034
        struct = super().__new__(cls)
        struct.__dict__ = struct
        return struct


def configuration(path: Path) -> Struct:
    return Struct(
        episodeSteps=1000,
        actTimeout=MOVE_TIME,
        runTimeout=1200,
        columns=COLUMNS,
        rows=ROWS,
        inarow=4,
        agentTimeout=60,
        timeout=MOVE_TIME,
        __raw_path__=str(path),
    )


def observation(moves: str, overage: float) -> Struct:
    """Builds Kaggle's observation: rows from the top, with 1 for the first player."""
    board = [0] * (ROWS * COLUMNS)
    for step, digit in enumerate(moves):
        column = range(int(digit) - 1, len(board), COLUMNS)
        board[max(cell for cell in column if not board[cell])] = 1 + step % 2
    step = len(moves)
    mark = 1 + step % 2
    return Struct(remainingOverageTime=overage, step=step, board=board, mark=mark)


def unload_modules(folder: Path) -> None:
    """Unloads the agent's own modules, so that no state carries over between games.

    Libraries stay loaded, as do compiled extensions, which can't be loaded twice.
    """
    own, compiled = set(), set()
    for name, module in list(sys.modules.items()):
        package = name.partition(".")[0]
        file = Path(getattr(module, "__dict__", {}).get("__file__") or "")
        if file == folder / f"{package}.py" or folder / package in file.parents:
            own.add(package)
            if file.suffix != ".py":
                compiled.add(package)
    for name in list(sys.modules):
        if name.partition(".")[0] in own - compiled:
            del sys.modules[name]


def load_agent(path: Path, name: str | None) -> Callable[..., Any]:
    """Runs the agent's file and returns the function `name`.

    Without a name it returns the last function in the file, as Kaggle does.
    """
    unload_modules(path.resolve().parent)
    module = sys.modules["submission"] = types.ModuleType("submission")
    module.__file__ = str(path)
    exec(compile(path.read_bytes(), path, "exec"), vars(module))  # noqa: S102
    functions: dict[str, Callable[..., Any]] = {
        key: value for key, value in vars(module).items() if callable(value)
    }
    agent = functions.get(name or next(reversed(functions), ""))
    if agent is None:
        sys.exit(f"{path} defines no function {name or ''}".strip())
    return agent


class Episode:
    """One game. As on Kaggle, the agent's file is reloaded for the first move."""

    def __init__(self, path: Path, name: str | None) -> None:
        self.path, self.name = path, name
        self.agent: Callable[..., Any] | None = None
        self.overage: float = OVERAGE

    def play(self, moves: str) -> int:
        """Returns the agent's column, from 1 to 7."""
        started = time.monotonic()
        if self.agent is None:
            self.agent = load_agent(self.path, self.name)
        arguments = [observation(moves, self.overage), configuration(self.path)]
        code = getattr(self.agent, "__code__", None)
        action = self.agent(*arguments[: code.co_argcount if code else None])
        overrun = time.monotonic() - started - MOVE_TIME
        self.overage = max(0, self.overage - max(0, overrun))
        # Kaggle plays the first column for an agent that returns nothing.
        return 1 if action is None else int(action) + 1


def start_game(path: Path, name: str | None, moves: str) -> tuple[Episode, int]:
    """Returns a new episode and the agent's first column.

    The agent is first shown its earlier turns, as if it had played the opening.
    """
    episode, was_overruled = Episode(path, name), False
    try:
        for step in range(len(moves) % 2, len(moves), 2):
            was_overruled |= episode.play(moves[:step]) != int(moves[step])
        return episode, episode.play(moves)
    except Exception:
        if not was_overruled:
            raise
        # The agent may have failed because the opening didn't follow its moves.
        traceback.print_exc()
        print(OPENING_NOTE, file=sys.stderr)
    episode = Episode(path, name)
    return episode, episode.play(moves)


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit("usage: connectx.py AGENT.py [FUNCTION]")
    path, name = Path(sys.argv[1]), sys.argv[2] if len(sys.argv) == 3 else None
    sys.argv = [str(path)]
    sys.path.insert(0, str(path.resolve().parent))
    # Redirect the agent's output to standard error, so that it isn't read as a move.
    move_output = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    sys.stdout = sys.stderr
    if "FOURFALL_ARENA" in os.environ:
        print("use overage", file=move_output, flush=True)

    episode, after_agent_move = None, ""
    for line in sys.stdin:
        moves = line.strip().removeprefix("start")
        # The game continues only if this is the last position plus the agent's move and
        # one reply. All openings in a match have the same length, so a new game's first
        # position is too short to match.
        if episode and moves[:-1] == after_agent_move:
            column = episode.play(moves)
        else:
            episode, column = start_game(path, name, moves)
        after_agent_move = f"{moves}{column}"
        print(column, file=move_output, flush=True)


if __name__ == "__main__":
    main()
