"""Steps per second through the public interface, beside python-chess. Run `python -m benchmarks.engine`."""

import gc
import random
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial

import chess

import solitaire_widget as sw

MOVES_A_GAME = 60
GAMES_A_ROUND = 100
ROUNDS = 15

# Each game with its options, and the multiple of python-chess's speed that it must reach.
TARGETS: tuple[tuple[str, dict[str, str], float], ...] = (
    ("shamrocks", {}, 4.0),
    ("old-carlton", {"groups": "sequences"}, 4.0),
    ("old-carlton", {"groups": "any"}, 1.5),
)


def play_solitaire(positions: list[sw.Position], rng: random.Random) -> int:
    """Play random moves from each position, and count them."""
    steps = 0
    for position in positions:
        for _ in range(MOVES_A_GAME):
            moves = position.legal_moves()
            if not moves:
                break
            position = position.after(rng.choice(moves))
            steps += 1
    return steps


def play_chess(boards: list[chess.Board], rng: random.Random) -> int:
    """Play random moves on each board, and count them."""
    steps = 0
    for board in boards:
        for _ in range(MOVES_A_GAME):
            moves = list(board.legal_moves)
            if not moves:
                break
            board.push(rng.choice(moves))
            steps += 1
    return steps


def steps_per_second(play: Callable[[random.Random], int], seed: int) -> float:
    """By CPU time, which other processes disturb least."""
    rng = random.Random(seed)
    gc.collect()
    start = time.process_time()
    steps = play(rng)
    return steps / (time.process_time() - start)


def measure(name: str, options: dict[str, str]) -> tuple[float, float, float]:
    """The medians of our speed, of python-chess's, and of their ratio. They take turns, on new deals each round."""
    ours, theirs = [], []
    for turn in range(ROUNDS):
        deals = range(turn * GAMES_A_ROUND + 1, (turn + 1) * GAMES_A_ROUND + 1)
        positions = [sw.Game(name, deal, **options).position for deal in deals]
        ours.append(steps_per_second(partial(play_solitaire, positions), turn))
        theirs.append(steps_per_second(partial(play_chess, [chess.Board() for _ in deals]), turn))
    ratios = [our / their for our, their in zip(ours, theirs, strict=True)]
    return statistics.median(ours), statistics.median(theirs), statistics.median(ratios)


def main() -> int:
    """Print the figures, and fail if one misses its target."""
    print(f"Engine: the first {MOVES_A_GAME} random moves of fresh deals, beside python-chess {chess.__version__}")
    print(f"{'game':30}{'steps/s':>10}{'chess':>10}{'ratio':>8}{'target':>8}")
    missed = False
    for name, options, target in TARGETS:
        ours, theirs, ratio = measure(name, options)
        label = " ".join([name, *options.values()])
        print(f"{label:30}{ours:10,.0f}{theirs:10,.0f}{ratio:8.1f}{target:8.1f}{'  MISSED' * (ratio < target)}")
        missed |= ratio < target
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
