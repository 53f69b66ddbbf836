"""How loading a record and `goto` grow with the length of a game. Run `python -m benchmarks.records`."""

import gc
import random
import statistics
import sys
import time
import tracemalloc
from collections.abc import Callable
from functools import partial

import solitaire_widget as sw

SHORT, LONG = 2_000, 20_000
ROUNDS = 9
MOST_GROWTH = 12.0
# `goto` should not grow at all. This leaves room for noise.
MOST_GOTO_GROWTH = 2.0


def long_record(length: int) -> str:
    """Random moves that send no card home, which seldom come back to a position."""
    rng = random.Random(1)
    game = sw.Game("old-carlton", deal=1)
    for _ in range(length):
        game.move(rng.choice([move for move in game.legal_moves() if move.target != "f"]))
    return game.to_text()


def seconds(work: Callable[[], object], repeats: int) -> float:
    """The CPU time of one call. What the calls return is kept meanwhile, as a user would keep a game."""
    gc.collect()
    start = time.process_time()
    kept = [work() for _ in range(repeats)]
    return (time.process_time() - start) / len(kept)


def compare_times(short: Callable[[], object], long: Callable[[], object], repeats: int) -> tuple[float, float, float]:
    """The medians of both times and of their ratio. The two take turns."""
    pairs = [(seconds(short, repeats), seconds(long, repeats)) for _ in range(ROUNDS)]
    shorts, longs = zip(*pairs, strict=True)
    return statistics.median(shorts), statistics.median(longs), statistics.median(b / a for a, b in pairs)


def peak_bytes(record: str) -> int:
    """The most memory in use while a record is loaded."""
    # This also empties Python's stores of spare tuples, whose reuse tracemalloc would not see.
    gc.collect()
    tracemalloc.start()
    sw.Game.from_text(record)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def jump_about(game: sw.Game) -> None:
    """Go to the start, the end and the middle."""
    for step in (0, game.last_step, game.last_step // 2):
        game.goto(step)


def main() -> int:
    """Print the figures, and fail if one misses its target."""
    short, long = long_record(SHORT), long_record(LONG)
    load = compare_times(partial(sw.Game.from_text, short), partial(sw.Game.from_text, long), repeats=1)
    jumps = [partial(jump_about, sw.Game.from_text(record)) for record in (short, long)]
    goto = compare_times(jumps[0], jumps[1], repeats=1000)
    small, large = peak_bytes(short), peak_bytes(long)
    rows = [
        ("load, ms", load[0] * 1e3, load[1] * 1e3, load[2], MOST_GROWTH),
        ("load, peak MB", small / 1e6, large / 1e6, large / small, MOST_GROWTH),
        ("goto, microseconds", goto[0] / 3 * 1e6, goto[1] / 3 * 1e6, goto[2], MOST_GOTO_GROWTH),
    ]
    print(f"{'Records, by number of moves':30}{SHORT:10,}{LONG:10,}{'ratio':>8}{'at most':>8}")
    for label, first, second, ratio, most in rows:
        print(f"{label:30}{first:10.1f}{second:10.1f}{ratio:8.1f}{most:8.1f}{'  MISSED' * (ratio > most)}")
    return int(any(ratio > most for *_, ratio, most in rows))


if __name__ == "__main__":
    sys.exit(main())
