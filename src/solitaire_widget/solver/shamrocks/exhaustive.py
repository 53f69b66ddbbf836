"""Trying every real position: slow, but it finds roundabout wins, and losses that only the outline can win."""

from collections.abc import Mapping
from heapq import heappop, heappush
from typing import TypeVar

from solitaire_widget.engine.moves import HOME
from solitaire_widget.games.shamrocks import FULL
from solitaire_widget.solver.shamrocks.ladder import Ladder
from solitaire_widget.solver.shamrocks.outline import Outline
from solitaire_widget.solver.shamrocks.piles import (
    ALL_CARDS,
    LANE,
    MASK_BITS,
    RANK,
    Pile,
    Piles,
    Shift,
    next_home,
    shifted,
)
from solitaire_widget.solver.work import Work

Key = TypeVar("Key")

# Penalties for each doubling of how often a state of the outline, these foundations, and a pile with them were queued.
STALE_STATE = 10.0
STALE_FOUNDATIONS = 20.0
STALE_PILE = 20.0

# A position takes the memory of about this many states of an outline.
_STATES_PER_POSITION = 8
_QUICKLY_FREED = 2000


class Exhaustive:
    """A search of all positions, new kinds first. At its end `line` is a win, if there is any.

    Once `ladder` has reached its last rung and is idle, positions that are lost there are left out.
    """

    def __init__(self, piles: Piles, outline: Outline, worths: Mapping[int, float], ladder: Ladder) -> None:
        self.line: list[Shift] | None = None
        self._start, self._outline, self._worths, self._ladder = piles, outline, worths, ladder
        self._came_by: dict[Piles, Shift | None] = {piles: None}

    def size(self) -> int:
        """The memory in use, counted in states of an outline."""
        return _STATES_PER_POSITION * len(self._came_by)

    def forgetting(self) -> Work[None]:
        """Free the memory bit by bit."""
        while len(self._came_by) > _QUICKLY_FREED:
            yield
            for _ in range(_QUICKLY_FREED):
                self._came_by.popitem()

    def trying_all(self) -> Work[None]:
        """Search until there is a win or nothing is left."""
        came_by, worths, liftable = self._came_by, self._worths, self._outline.liftable
        times_state: dict[int, int] = {}
        times_by_home: dict[int, dict[Pile | None, int]] = {}
        # Priority, order of arrival, worth so far, the state of the outline, the piles.
        queue = [(0.0, 0, 0.0, self._outline.start[0], self._start)]
        while queue:
            yield
            _, _, worth, state, piles = heappop(queue)
            if state >> MASK_BITS == ALL_CARDS:
                self.line = self._line_to(piles)
                return
            rung = self._ladder.last_rung
            if rung and not (rung.known(state) or (yield from rung.deciding(state))):
                continue
            for shift in useful_shifts(piles, state >> MASK_BITS):
                after = shifted(piles, shift)
                if after in came_by:
                    continue
                came_by[after] = card, source, target = shift
                lift, home = 1 << card & liftable & ~state, (target == HOME) << (card + MASK_BITS)
                child, total = state | lift | home, worth + worths.get(lift, 0) + worths.get(home, 0)
                times = times_by_home.setdefault(child >> MASK_BITS, {})
                made = _counted(times, after[source])
                if target != HOME:
                    made = min(made, _counted(times, after[target]))
                staleness = (
                    STALE_STATE * _counted(times_state, child)
                    + STALE_FOUNDATIONS * _counted(times, None)
                    + STALE_PILE * made
                )
                heappush(queue, (staleness - total, -len(came_by), total, child, after))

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


def _counted(times: dict[Key, int], key: Key) -> int:
    """Count `key` once more, and return how often its count has doubled."""
    count = times[key] = times.get(key, 0) + 1
    return count.bit_length()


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
