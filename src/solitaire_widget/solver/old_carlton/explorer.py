"""The promising moves between two deals, cheapest position first. Some moves are skipped, so this proves nothing."""

from collections.abc import Container
from functools import partial
from heapq import heappop, heappush
from typing import TypeAlias

from solitaire_widget.engine.cards import KING
from solitaire_widget.engine.moves import HOME
from solitaire_widget.solver.old_carlton.costs import Costs
from solitaire_widget.solver.old_carlton.memory import Memo, releasing
from solitaire_widget.solver.old_carlton.piles import (
    BLANK,
    DEAL_STEP,
    KIND,
    NEEDS,
    SINGLE,
    Heights,
    Piles,
    Step,
    raised,
    without,
)
from solitaire_widget.solver.work import Work

# These are plain tuples because the garbage collector stops following those.
# A position that was reached: its cost, piles and foundations, the node before it, and the step from there.
Node: TypeAlias = "tuple[int, Piles, Heights, Node | None, Step]"
# A step not yet taken: the cost it leads to, a tie-break, its node, the step, its new piles and foundations.
Lead: TypeAlias = "tuple[int, int, Node, Step, bytes, bytes, Heights]"
# A way to pick up cards: the kind of base they need, their count, and a bit for the card whose run they split, or 0.
_Lift: TypeAlias = tuple[int, int, int]
# The kind of a pile's top card, that card's bit, the lifts that split no run, all lifts, and the bits of their splits.
_Shape: TypeAlias = tuple[int, int, tuple[_Lift, ...], tuple[_Lift, ...], int]

_EMPTY = -1
# A card this little above the lowest foundation is hardly ever missed in the tableau.
_ROUTINE_LEAD = 2


def steps_to(node: Node) -> list[Step]:
    """The line that reached a node."""
    steps = []
    while node[3] is not None:
        steps.append(node[4])
        node = node[3]
    return steps[::-1]


def _shape(sequences_only: bool, pile: bytes) -> _Shape:
    if not pile:
        return _EMPTY, 0, (), (), 0
    whole, lifts, splits = [], [], 0
    card = pile[-1]
    for count, base in enumerate(pile[-2::-1] + SINGLE[BLANK], 1):
        if card >= BLANK:
            break
        if NEEDS[card] == KIND[base]:
            lifts.append((NEEDS[card], count, 1 << base))
            splits |= 1 << base
        else:
            whole.append((NEEDS[card], count, 0))
            if sequences_only:
                break
        card = base
    return KIND[pile[-1]], 1 << pile[-1], tuple(whole), (*whole, *lifts), splits


def _foundations(costs: Costs, heights: Heights) -> tuple[int, int, tuple[int, ...]]:
    """Their cost, a bit for each card they take, and those of these cards that go home as a matter of routine."""
    wanted, routine, limit = 0, [], min(heights) + _ROUTINE_LEAD
    for index, height in enumerate(heights):
        if height < KING:
            card = index // 2 * KING + height
            wanted |= 1 << card
            if height < limit:
                routine.append(card)
    return costs.of_foundations(heights), wanted, tuple(routine)


class Explorer:
    """Visits positions at most once each, and queues the steps that lead on from them.

    With `in_any_order`, positions that differ only in the order of their piles count as one.
    """

    def __init__(self, costs: Costs, sequences_only: bool, in_any_order: bool, avoid: Container[Piles]) -> None:
        self.lead_count = 0
        self._in_any_order = in_any_order
        self._avoid = avoid
        self._met: set[Piles] = set()
        self._costs = Memo(costs.of_pile)
        self._shapes = Memo(partial(_shape, sequences_only))
        self._foundations = Memo(partial(_foundations, costs))

    def enter(self, piles: Piles, heights: Heights, before: "Node | None" = None) -> "Node | None":
        """The node for the first position, or for one just dealt. None if it was visited already."""
        key = tuple(sorted(piles)) if self._in_any_order else piles
        if key in self._met:
            return None
        self._met.add(key)
        cost = sum(map(self._costs.__getitem__, piles)) + self._foundations[heights][0]
        return cost, piles, heights, before, DEAL_STEP

    def follow(self, queue: list[Lead]) -> "Node | None":
        """Take the cheapest lead to a new position out of `queue`. None if there is none."""
        met = self._met
        while queue:
            cost, _, before, step, rest, joined, heights = heappop(queue)
            source, _, target = step
            after = list(before[1])
            if target != HOME:
                after[target] = joined
            after[source] = rest
            key = piles = tuple(after)
            if self._in_any_order:
                after.sort()
                key = tuple(after)
            if key not in met and not (self._avoid and piles in self._avoid):
                met.add(key)
                return cost, piles, heights, before, step
        return None

    def expand(self, node: Node, queue: list[Lead]) -> None:
        """Queue the steps from `node`, the newest first among equals.

        A low card goes home before anything else. A run is split only to free a card that can go home: any other
        split mostly swaps one base for its like, and such swaps would swamp the search.
        """
        cost, piles, heights, _, _ = node
        costs = self._costs
        _, wanted, routine = self._foundations[heights]
        for pile in piles:
            if pile and pile[-1] in routine:
                self._queue_home(node, piles.index(pile), queue)
                return
        shapes = [*map(self._shapes.__getitem__, piles)]
        kinds = [shape[0] for shape in shapes]
        empty = [kinds.index(_EMPTY)] if _EMPTY in kinds else []
        for source, (_, top, whole, lifts, splits) in enumerate(shapes):
            if top & wanted:
                self._queue_home(node, source, queue)
            for need, count, split in lifts if splits & wanted else whole:
                if not (empty or need in kinds) or (split and not split & wanted):
                    continue
                pile = piles[source]
                rest, group = without(pile, count), pile[-count:]
                lifted = cost + costs[rest] - costs[pile]
                targets = empty.copy() if rest else []
                target = -1
                for _ in range(kinds.count(need)):
                    target = kinds.index(need, target + 1)
                    if target != source:
                        targets.append(target)
                for target in targets:
                    joined = piles[target] + group
                    landed = lifted + costs[joined] - costs[piles[target]]
                    self.lead_count += 1
                    heappush(queue, (landed, -self.lead_count, node, (source, count, target), rest, joined, heights))

    def _queue_home(self, node: Node, source: int, queue: list[Lead]) -> None:
        cost, piles, heights, _, _ = node
        pile = piles[source]
        rest, higher = without(pile, 1), raised(heights, pile[-1])
        cost += self._costs[rest] - self._costs[pile] + self._foundations[higher][0] - self._foundations[heights][0]
        self.lead_count += 1
        heappush(queue, (cost, -self.lead_count, node, (source, 1, HOME), rest, b"", higher))

    def releasing(self) -> Work[None]:
        """Forget everything."""
        return releasing(self._met, self._costs, self._shapes, self._foundations)
