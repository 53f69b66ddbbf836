"""The promising moves between two deals, cheapest position first. Some moves are skipped, so this proves nothing."""

from collections.abc import Container
from functools import partial
from heapq import heappop, heappush
from operator import getitem
from typing import TypeAlias

from solitaire_widget.engine.cards import KING
from solitaire_widget.engine.moves import HOME
from solitaire_widget.solver.old_carlton.costs import Costs
from solitaire_widget.solver.old_carlton.memory import Memo, Trails, releasing
from solitaire_widget.solver.old_carlton.outlook import Outlook
from solitaire_widget.solver.old_carlton.piles import (
    BLANK,
    DEAL_STEP,
    KIND,
    NEEDS,
    PILE_COUNT,
    SINGLE,
    Heights,
    Piles,
    raised,
    without,
)
from solitaire_widget.solver.work import Work

# These are plain, shallow tuples because the garbage collector stops following those.
# A position that was reached: its cost, its number in the trails, its piles and its foundations.
Node: TypeAlias = tuple[int, int, Piles, Heights]
# A step not yet taken: the cost it leads to, a tie-break, the number and piles of the position it starts from, the
# three parts of the step, the new source and target piles, and the new foundations.
Lead: TypeAlias = tuple[int, int, int, Piles, int, int, int, bytes, bytes, Heights]
# A way to pick up cards: the kind of base they need, their count, and a bit for the card whose run they split, or 0.
_Lift: TypeAlias = tuple[int, int, int]
# The kind of a pile's top card, that card's bit, the lifts that split no run, all lifts, and the bits of their splits.
_Shape: TypeAlias = tuple[int, int, tuple[_Lift, ...], tuple[_Lift, ...], int]

# Equal lifts are shared, which keeps shapes small and shallow.
_LIFTS: Memo[_Lift, _Lift] = Memo(lambda lift: lift)

_EMPTY = -1
# A card this little above the lowest foundation is hardly ever missed in the tableau.
_ROUTINE_LEAD = 2


def _shape(sequences_only: bool, pile: bytes) -> _Shape:
    if not pile:
        return _EMPTY, 0, (), (), 0
    whole, lifts, splits = [], [], 0
    card = pile[-1]
    for count, base in enumerate(pile[-2::-1] + SINGLE[BLANK], 1):
        if card >= BLANK:
            break
        if NEEDS[card] == KIND[base]:
            lifts.append(_LIFTS[NEEDS[card], count, 1 << base])
            splits |= 1 << base
        else:
            whole.append(_LIFTS[NEEDS[card], count, 0])
            if sequences_only:
                break
        card = base
    return KIND[pile[-1]], 1 << pile[-1], tuple(whole), (*whole, *lifts), splits


def _pile_cost(usual: Memo[bytes, int], outlook: Outlook, column: int, pile: bytes) -> int:
    return usual[pile] + round(outlook.of_pile(column, pile))


def _foundations(costs: Costs, outlook: Outlook | None, heights: Heights) -> tuple[int, int, tuple[int, ...]]:
    """Their cost, a bit for each card they take, and those of these cards that go home as a matter of routine."""
    wanted, routine, limit = 0, [], min(heights) + _ROUTINE_LEAD
    for index, height in enumerate(heights):
        if height < KING:
            card = index // 2 * KING + height
            wanted |= 1 << card
            if height < limit:
                routine.append(card)
    cost = costs.of_foundations(heights) + (round(outlook.of_foundations(heights)) if outlook else 0)
    return cost, wanted, tuple(routine)


class Explorer:
    """Visits positions at most once each, and queues the steps that lead on from them.

    With `in_any_order`, positions that differ only in the order of their piles count as one.
    An `outlook` adds to the `costs`.
    """

    def __init__(
        self,
        costs: Costs,
        sequences_only: bool,
        in_any_order: bool,
        avoid: Container[Piles],
        trails: Trails,
        outlook: Outlook | None = None,
    ) -> None:
        self.lead_count = 0
        self._trails = trails
        self._in_any_order = in_any_order
        self._avoid = avoid
        self._met: set[Piles] = set()
        self._usual_costs = usual = Memo(costs.of_pile)
        # One for each column, since an outlook depends on what will be dealt there.
        self._costs = [
            Memo(partial(_pile_cost, usual, outlook, column)) if outlook else usual for column in range(PILE_COUNT)
        ]
        self._shapes = Memo(partial(_shape, sequences_only))
        self._foundations = Memo(partial(_foundations, costs, outlook))

    def enter(self, piles: Piles, heights: Heights, dealt_on: int | None) -> Node | None:
        """The node for the start, or for the deal on position number `dealt_on`. None if it was visited already."""
        key = tuple(sorted(piles)) if self._in_any_order else piles
        if key in self._met:
            return None
        self._met.add(key)
        cost = sum(map(getitem, self._costs, piles)) + self._foundations[heights][0]
        return cost, 0 if dealt_on is None else self._trails.add(dealt_on, DEAL_STEP), piles, heights

    def follow(self, queue: list[Lead]) -> Node | None:
        """Take the cheapest lead to a new position out of `queue`. None if there is none."""
        met = self._met
        while queue:
            cost, _, parent, before, source, count, target, rest, joined, heights = heappop(queue)
            after = list(before)
            if target != HOME:
                after[target] = joined
            after[source] = rest
            key = piles = tuple(after)
            if self._in_any_order:
                after.sort()
                key = tuple(after)
            if key not in met and not (self._avoid and piles in self._avoid):
                met.add(key)
                return cost, self._trails.add(parent, (source, count, target)), piles, heights
        return None

    def expand(self, node: Node, queue: list[Lead]) -> None:
        """Queue the steps from `node`, the newest first among equals.

        A low card goes home before anything else. A run is split only to free a card that can go home: any other
        split mostly swaps one base for its like, and such swaps would swamp the search.
        """
        cost, number, piles, heights = node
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
                lifted = cost + costs[source][rest] - costs[source][pile]
                targets = empty.copy() if rest else []
                target = -1
                for _ in range(kinds.count(need)):
                    target = kinds.index(need, target + 1)
                    if target != source:
                        targets.append(target)
                for target in targets:
                    joined = piles[target] + group
                    landed = lifted + costs[target][joined] - costs[target][piles[target]]
                    self.lead_count += 1
                    lead = landed, -self.lead_count, number, piles, source, count, target, rest, joined, heights
                    heappush(queue, lead)

    def _queue_home(self, node: Node, source: int, queue: list[Lead]) -> None:
        cost, number, piles, heights = node
        pile = piles[source]
        rest, higher = without(pile, 1), raised(heights, pile[-1])
        costs = self._costs[source]
        cost += costs[rest] - costs[pile] + self._foundations[higher][0] - self._foundations[heights][0]
        self.lead_count += 1
        heappush(queue, (cost, -self.lead_count, number, piles, source, 1, HOME, rest, b"", higher))

    def releasing(self) -> Work[None]:
        """Forget everything."""
        return releasing(self._met, self._usual_costs, *self._costs, self._shapes, self._foundations)
