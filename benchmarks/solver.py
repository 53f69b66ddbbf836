"""How many deals the solver decides in a second of CPU time, and how quick hints are. `python -m benchmarks.solver`"""

import math
import sys
import time
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from statistics import mean, median
from typing import NamedTuple

import solitaire_widget as sw
from benchmarks import depth_first
from benchmarks.studies import command_line, label, measure_each, new_game, positive
from solitaire_widget.solver.searches import search
from solitaire_widget.solver.solving import run_search
from solitaire_widget.solver.work import Finding, Work

QUICK_SECONDS = 0.1
MOST_ADVICE_MILLISECONDS = 50


class Target(NamedTuple):
    """How many deals are measured, and the shares of them to be decided within a second, and quickly."""

    deals: int
    decided: float
    quickly: float = 0


TARGETS = {"shamrocks": Target(1000, 0.97), "any": Target(200, 1.0, 0.95), "sequences": Target(200, 0.9)}


class Attempt(NamedTuple):
    """One search of one deal."""

    verdict: str
    moves: int
    nodes: int
    seconds: float


def attempt(searcher: Callable[[sw.Position], Work[Finding]], key: str, seconds: float, deal: int) -> Attempt:
    """Search a deal as `solve` does, but by CPU time, and replay the line that it finds."""
    game = new_game(key, deal)
    start = time.process_time()
    solution = run_search(searcher(game.position), seconds, math.inf, time.process_time)
    spent = time.process_time() - start
    game.play(solution.moves)
    if (game.status == "won") != (solution.verdict == "winnable"):
        raise AssertionError(f"The line for deal {deal} of {label(key)} doesn't win.")
    return Attempt(solution.verdict, len(solution.moves), solution.nodes, spent)


def decided(attempts: Sequence[Attempt], within: float = math.inf) -> float:
    """The share of deals with a verdict."""
    return mean(it.verdict != "unknown" and it.seconds <= within for it in attempts)


def print_attempts(title: str, attempts: Sequence[Attempt]) -> None:
    """One row of the first table."""
    verdicts = Counter(it.verdict for it in attempts)
    seconds, nodes = [it.seconds for it in attempts], [it.nodes for it in attempts]
    lengths = [it.moves for it in attempts if it.moves] or [0]
    print(
        f"{title:26}{len(attempts):6}{verdicts['winnable']:6}{verdicts['unwinnable']:6}{verdicts['unknown']:8}"
        f"{decided(attempts):9.1%}{decided(attempts, QUICK_SECONDS):9.1%}{1000 * median(seconds):10.0f}"
        f"{sum(seconds):9.1f}{median(nodes):13,.0f}{sum(nodes):12,}{median(lengths):7.0f}",
        flush=True,
    )


def follow_hints(key: str, deal: int) -> tuple[list[float], list[float]]:
    """The CPU seconds of `hint` and of `is_stuck` at each step of a game that follows the hints."""
    game = new_game(key, deal)
    hinting, checking = [], []
    while True:
        start = time.process_time()
        hint = sw.hint(game)
        hinted = time.process_time()
        sw.is_stuck(game)
        hinting.append(hinted - start)
        checking.append(time.process_time() - hinted)
        if hint is None:
            return hinting, checking
        game.move(hint.move)


def main() -> int:
    """Print the figures, and fail if one misses its target."""
    parser = command_line(__doc__)
    parser.add_argument("--seconds", type=float, default=1.0, help="the budget for each deal")
    parser.add_argument("--sample", type=positive, default=30, help="how many deals the baseline and the hints get")
    given = parser.parse_args()
    deals = {key: range(given.first, given.first + (given.count or TARGETS[key].deals)) for key in given.games}
    each = partial(measure_each, processes=given.processes)
    missed = []

    print(f"Solver: {given.seconds:g} s of CPU time a deal, from deal {given.first}. A node is a position searched.")
    print(
        f"{'game':26}{'deals':>6}{'won':>6}{'lost':>6}{'unknown':>8}{'decided':>9}{f'in {QUICK_SECONDS} s':>9}"
        f"{'median ms':>10}{'total s':>9}{'median nodes':>13}{'all nodes':>12}{'moves':>7}"
    )
    for key, numbers in deals.items():
        ours = each(partial(attempt, search, key, given.seconds), numbers, title=label(key))
        sample = numbers[: given.sample]
        baseline = each(partial(attempt, depth_first.search, key, given.seconds), sample, title="depth first")
        print_attempts(label(key), ours)
        print_attempts("  on the sample", ours[: len(sample)])
        print_attempts("  depth first, the sample", baseline)
        if any({a.verdict, b.verdict} == {"winnable", "unwinnable"} for a, b in zip(ours, baseline, strict=False)):
            raise AssertionError(f"The solver and the baseline contradict each other in {label(key)}.")
        if decided(ours) < TARGETS[key].decided or decided(ours, QUICK_SECONDS) < TARGETS[key].quickly:
            missed.append(f"deals decided in {label(key)}")

    print("\nAdvice: CPU ms a call, along games that follow the hints")
    print(f"{'game':26}{'deals':>6}{'calls':>8}{'hint':>8}{'longest':>9}{'is_stuck':>10}{'longest':>9}")
    for key, numbers in deals.items():
        games = each(partial(follow_hints, key), numbers[: given.sample], title=label(key))
        hinting, checking = ([1000 * spent for game in games for spent in game[part]] for part in (0, 1))
        print(
            f"{label(key):26}{len(games):6}{len(hinting):8}{mean(hinting):8.1f}{max(hinting):9.0f}"
            f"{mean(checking):10.2f}{max(checking):9.0f}",
            flush=True,
        )
        if max(mean(hinting), mean(checking)) >= MOST_ADVICE_MILLISECONDS:
            missed.append(f"speed of advice in {label(key)}")

    if missed and not given.count and given.seconds >= 1:
        print(f"MISSED: {'; '.join(missed)}")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
