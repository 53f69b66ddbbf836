"""How long a click can wait while the board thinks. `python -m benchmarks.slices`

It has a process of its own, since a pass of Python's collector takes longer the more a process holds.
"""

import statistics
import sys
import time
from functools import partial
from itertools import islice

import chess

import solitaire_widget as sw
from benchmarks.checks import require
from benchmarks.engine import GAMES_A_ROUND, play_chess, steps_per_second
from benchmarks.studies import GAMES, new_game
from tests.widget.pages import Page

# In steps of python-chess: 100 ms on a machine where that makes 21,000 a second.
MOST_SLICE_STEPS = 2100


def longest_slice() -> float:
    """The most milliseconds that a click could have waited, over every kind of question on some deals."""
    longest = 0.0
    for key in GAMES:
        for deal in range(1, 7):
            board = sw.Solitaire(new_game(key, deal))
            page = Page(board)
            board.game.play(islice(sw.bots.moves(sw.bots.random, board.game), 10 * (deal % 3)))
            for question in ("hint", "can_win", "review"):
                page.do(question)
                require(page.thinking is not None, f"{question} started a search")
                while page.thinking is not None:
                    start = time.process_time()
                    page.do("think")
                    longest = max(longest, time.process_time() - start)
            board.close()
    return 1000 * longest


def chess_steps_per_second() -> float:
    """The speed of this machine, as the engine's benchmark measures it."""
    games = ([chess.Board() for _ in range(GAMES_A_ROUND)] for _ in range(5))
    return statistics.median(steps_per_second(partial(play_chess, boards), 0) for boards in games)


def main() -> int:
    """Print the figure, and fail if it misses its target."""
    longest = longest_slice()
    steps = longest / 1000 * chess_steps_per_second()
    is_missed = steps > MOST_SLICE_STEPS
    print(f"The longest slice: {longest:.0f} ms, or {steps:,.0f} steps of python-chess", end=" ")
    print(f"(at most {MOST_SLICE_STEPS:,}){'  MISSED' * is_missed}")
    return int(is_missed)


if __name__ == "__main__":
    sys.exit(main())
