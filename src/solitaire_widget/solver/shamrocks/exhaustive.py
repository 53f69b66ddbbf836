"""Trying every real position. This settles games whose outline can be won, though no shuffling carries a win out."""

from heapq import heappop, heappush

from solitaire_widget.engine.moves import HOME
from solitaire_widget.games.shamrocks import FULL
from solitaire_widget.solver.shamrocks.ladder import Rung
from solitaire_widget.solver.shamrocks.outline import Outline
from solitaire_widget.solver.shamrocks.piles import ALL_CARDS, LANE, MASK_BITS, RANK, Piles, Shift, next_home, shifted
from solitaire_widget.solver.work import Work

# A position takes the memory of about this many states of an outline.
_STATES_PER_POSITION = 6


class Exhaustive:
    """A search that leaves out only what `outline` shows to be lost. At its end `line` is a win, if there is any."""

    def __init__(self, piles: Piles, outline: Outline) -> None:
        self.line: list[Shift] | None = None
        self._start, self._rung = piles, Rung(outline, None)
        self._came_by: dict[Piles, Shift | None] = {piles: None}

    def size(self) -> int:
        """The memory in use, counted in states of an outline."""
        return self._rung.size() + _STATES_PER_POSITION * len(self._came_by)

    def trying_all(self) -> Work[None]:
        """Search, going on from the positions that are furthest along."""
        rung, came_by = self._rung, self._came_by
        queue = [(0, 0, rung.outline.start[0], self._start)]
        while queue:
            yield
            _, _, state, piles = heappop(queue)
            home = state >> MASK_BITS
            if home == ALL_CARDS:
                self.line = self._line_to(piles)
                return
            if not (rung.known(state) or (yield from rung.deciding(state))):
                continue
            for shift in useful_shifts(piles, home):
                after = shifted(piles, shift)
                if after not in came_by:
                    came_by[after] = card, _, target = shift
                    reached = state | (1 << card & rung.outline.liftable) | (target == HOME) << (card + MASK_BITS)
                    heappush(queue, (-reached.bit_count(), len(came_by), reached, after))

    def _line_to(self, piles: Piles) -> list[Shift]:
        line = []
        while shift := self._came_by[piles]:
            line.append(shift)
            card, source, target = shift
            before = list(piles)
            before[source] += (card,)
            if target != HOME:
                before[target] = piles[target][:-1]
            piles = tuple(before)
        return line[::-1]


def useful_shifts(piles: Piles, home: int) -> list[Shift]:
    """The legal moves, but for those that take a pile's last card to another pile.

    Leaving those out loses no win, here or in the outline. A last card that stays takes any card that it could take
    elsewhere, with more room above it, and covers nothing. Its own pile could never have been used again.
    """
    takers: list[tuple[int, ...]] = [()] * (LANE + 1)
    for target, pile in enumerate(piles):
        if 0 < len(pile) < FULL:
            rank = RANK[pile[-1]]
            takers[rank - 1] += (target,)
            takers[rank + 1] += (target,)
    playable = next_home(home)
    shifts = []
    for source, pile in enumerate(piles):
        if pile and playable >> pile[-1] & 1:
            shifts.append((pile[-1], source, HOME))
        if len(pile) > 1:
            shifts += [(pile[-1], source, target) for target in takers[RANK[pile[-1]]]]
    return shifts
