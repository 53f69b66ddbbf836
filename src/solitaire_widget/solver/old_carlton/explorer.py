"""A best-first search of the promising moves between two deals. It skips moves, so it proves nothing."""

from collections.abc import Iterable
from heapq import heappop, heappush
from typing import TypeAlias

from solitaire_widget.engine.moves import HOME
from solitaire_widget.solver.old_carlton.costs import Costs
from solitaire_widget.solver.old_carlton.piles import (
    BLANK,
    KIND,
    NEEDS,
    Heights,
    Piles,
    Step,
    goes_home,
    is_spent,
    raised,
    without,
)

# The last step, and the trail before it.
Trail: TypeAlias = "tuple[Step, Trail] | None"
Node: TypeAlias = tuple[float, Piles, Heights, Trail]


def steps_of(trail: Trail) -> list[Step]:
    steps = []
    while trail:
        step, trail = trail
        steps.append(step)
    return steps[::-1]


class Explorer:
    def __init__(self, costs: Costs, sequences_only: bool, avoid: Iterable[Piles] = ()) -> None:
        self.queue: list[Node] = []
        self._met = set(avoid)
        self._costs = costs
        self._sequences_only = sequences_only

    def add(self, piles: Piles, heights: Heights, trail: Trail) -> None:
        if piles not in self._met:
            self._met.add(piles)
            heappush(self.queue, (sum(map(self._costs.__getitem__, piles)), piles, heights, trail))

    def expand(self) -> Node:
        node = _, piles, heights, trail = heappop(self.queue)
        tops: dict[int, list[int]] = {}
        for index, pile in enumerate(piles):
            tops.setdefault(KIND[pile[-1]] if pile else -1, []).append(index)
        empty = tops.get(-1, [])[:1]
        for source, pile in enumerate(piles):
            if pile and goes_home(pile[-1], heights):
                after = list(piles)
                after[source] = without(pile, 1)
                self.add(tuple(after), raised(heights, pile[-1]), ((source, 1, HOME), trail))
                if is_spent(pile[-1], heights):
                    return node
        for source, pile in enumerate(piles):
            for count in range(1, len(pile) + 1):
                card = pile[-count]
                if card >= BLANK:
                    break
                in_run = count < len(pile) and NEEDS[card] == KIND[pile[-count - 1]]
                if in_run and not goes_home(pile[-count - 1], heights):
                    continue
                for target in tops.get(NEEDS[card], []) + (empty if count < len(pile) else []):
                    if target != source:
                        after = list(piles)
                        after[source] = without(pile, count)
                        after[target] += pile[-count:]
                        self.add(tuple(after), heights, ((source, count, target), trail))
                if self._sequences_only and not in_run:
                    break
        return node
