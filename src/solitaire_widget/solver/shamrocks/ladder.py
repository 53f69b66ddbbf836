"""Deciding outlines outright. Most losses lie among the high cards, so those with a high floor are tried first."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeAlias

from solitaire_widget.solver.shamrocks.outline import Outline
from solitaire_widget.solver.shamrocks.piles import Piles
from solitaire_widget.solver.work import Work

# Ranks count from 0, so the first floor is the Jack. Each rung has up to three times as many states as the last.
FLOORS = range(10, -1, -1)

# A dict that grows copies itself in one go, which would be a long pause for a large one. So there are many small ones.
_SHELVES = 61
_QUICKLY_FREED = 200

# A node, and the one it came from.
_Trail: TypeAlias = "tuple[int, int, int, _Trail | None]"


class Rung:
    """Decides states of one outline, and remembers them. It skips those that are lost on the `easier` rung."""

    def __init__(self, outline: Outline, easier: Rung | None) -> None:
        self.outline, self._easier = outline, easier
        self._shelves: list[dict[int, bool]] = [{} for _ in range(_SHELVES)]

    def size(self) -> int:
        """How many states this rung and the easier ones remember."""
        return sum(map(len, self._shelves)) + (self._easier.size() if self._easier else 0)

    def forgetting(self) -> Work[None]:
        """Free the memory bit by bit, since all at once can be a long pause."""
        for shelf in self._shelves:
            if len(shelf) > _QUICKLY_FREED:
                yield
                shelf.clear()
        if self._easier:
            yield from self._easier.forgetting()

    def known(self, state: int) -> bool | None:
        """Whether a state is winnable here, if that has been decided. It may come from a lower floor."""
        state &= self.outline.events
        return self._shelves[state % _SHELVES].get(state)

    def deciding(self, state: int) -> Work[bool]:
        """Search depth first for whether a state is winnable here. One search must end before the next begins."""
        shelves, easier, steps, is_won = self._shelves, self._easier, self.outline.steps, self.outline.is_won
        stack: list[_Trail] = [(*self.outline.node(state), None)]
        while stack:
            state, uncovered, tally, parent = trail = stack.pop()
            shelf = shelves[state % _SHELVES]
            if state in shelf:
                if shelf[state]:
                    return self._won(trail)
                continue
            if is_won(state):
                return self._won(trail)
            # No step leads back, so nothing looks at this entry until it is true or `_won` has put it right.
            shelf[state] = False
            yield
            # The easier rung has passed the parent, so it is asked again only about a step that it can see.
            if easier and (parent is None or (state ^ parent[0]) & easier.outline.events):
                winnable = easier.known(state)
                if not (winnable or (winnable is None and (yield from easier.deciding(state)))):
                    continue
            for events, shown, change in steps(state, uncovered, tally):
                child = state | events
                winnable = shelves[child % _SHELVES].get(child)
                if winnable is None:
                    stack.append((child, uncovered | shown, tally + change, trail))
                elif winnable:
                    return self._won(trail)
        return False

    def _won(self, trail: _Trail | None) -> bool:
        while trail:
            state, _, _, trail = trail
            self._shelves[state % _SHELVES][state] = True
        return True


class Ladder:
    """Decides the start on one rung after another, and stops with `is_lost` at the first on which it is lost.

    If it is lost on none, `last_rung` is then free for others to ask.
    """

    def __init__(self, piles: Piles, worths: Mapping[int, float]) -> None:
        self.is_lost = False
        self.floor = FLOORS[0]
        self.last_rung: Rung | None = None
        self._piles, self._worths = piles, worths
        self._rung: Rung | None = None

    def size(self) -> int:
        """How many states are remembered."""
        return self._rung.size() if self._rung else 0

    def forgetting(self) -> Work[None]:
        """Free the memory bit by bit."""
        if self._rung:
            yield from self._rung.forgetting()

    def climbing(self) -> Work[None]:
        """Search until a rung is lost or all are won."""
        for floor in FLOORS:
            self.floor = floor
            self._rung = Rung(Outline(self._piles, self._worths, floor), self._rung)
            if not (yield from self._rung.deciding(self._rung.outline.start[0])):
                self.is_lost = True
                return
        self.last_rung = self._rung
