"""Cutting needless shuffling out of a line.

Where a card moves twice between two deals, the line is tried with one move in place of both. For that, "three cards
from t1 to t4" is restated as a *placing*, "this 7♥ on that 8♠", which keeps its meaning when other moves are dropped.

Placings tell the two 7♥ apart, so they miss a detour that ends with those two swapped. `_cutting_swap` finds those.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from operator import ne
from typing import TypeAlias

from solitaire_widget.engine.cards import KING
from solitaire_widget.engine.moves import HOME
from solitaire_widget.solver.old_carlton.piles import (
    DEAL_SHIFT,
    DOWN,
    KIND,
    NEEDS,
    PILE_COUNT,
    SUIT,
    Piles,
    Shift,
    State,
    dealt,
    moved,
)
from solitaire_widget.solver.old_carlton.proofs import legal_shifts
from solitaire_widget.solver.work import Work

# A card, and what it is put on: another card, an empty pile, or HOME. Piles are numbered first, then the cards.
_Placing: TypeAlias = tuple[int, int]
# What each card lies on, what lies on each card or at the bottom of each pile, and a bit for each face-down card.
_Links: TypeAlias = tuple[list[int], list[int], int]

_NOTHING = -1
_TRIES_PER_NODE = 8


def shortening(state: State, shifts: Sequence[Shift]) -> Work[list[Shift]]:
    """A line from `state` that is no longer than `shifts`, and has the same positions at each deal and at its end."""
    piles, rows = state.piles, iter(state.deals)
    line: list[Shift] = []
    pending: list[Shift] = []
    for shift in (*shifts, DEAL_SHIFT):
        if shift != DEAL_SHIFT:
            pending.append(shift)
            continue
        stretch = _Stretch(piles, state.sequences_only)
        shorter: list[Shift] | None = pending
        while shorter is not None:
            pending = yield from stretch.shortening(shorter)
            shorter = yield from _cutting_swap(piles, pending, state.sequences_only)
        line += *pending, DEAL_SHIFT
        for made in pending:
            piles = moved(piles, made)
        piles, pending = dealt(piles, next(rows, ())), []
    return line[:-1]


def _cutting_swap(piles: Piles, shifts: list[Shift], sequences_only: bool) -> Work[list[Shift] | None]:
    """The line with one shift in place of several that lead to the same piles. None if there is no such place."""
    along = list(accumulate(shifts, moved, initial=piles))
    # How many cards have gone home by each step. No one shift can stand for two of those.
    homes = list(accumulate((target == HOME for _, _, target in shifts), initial=0))
    for first, before in enumerate(along, 1):
        if first % (2 * _TRIES_PER_NODE) == 0:
            yield
        for last, after in enumerate(along[first + 1 :], first + 1):
            if homes[last] - homes[first - 1] > 1:
                break
            if sum(map(ne, before, after)) <= 2 and (shift := _shift_between(before, after, sequences_only)):
                return [*shifts[: first - 1], shift, *shifts[last:]]
    return None


def _shift_between(before: Piles, after: Piles, sequences_only: bool) -> Shift | None:
    """The one shift that does what some legal line does, if there is one."""
    gone = sum(map(len, before)) - sum(map(len, after))
    if gone == 1:
        # The line sent just one card home, so a foundation takes that card now.
        shifts = [(source, 1, HOME) for source, pile in enumerate(before) if pile]
    else:
        # Full foundations stand in for the real ones, which play no part.
        shifts = [] if gone else list(legal_shifts(before, (KING,) * PILE_COUNT, sequences_only))
    return next(
        (shift for shift in shifts if before[shift[0]] != after[shift[0]] and moved(before, shift) == after), None
    )


class _Stretch:
    """The play from some piles up to the next deal."""

    def __init__(self, piles: Piles, sequences_only: bool) -> None:
        self._sequences_only = sequences_only
        self._faces = [0] * len(piles)
        self._columns: list[list[int]] = []
        under, over, hidden = [_NOTHING] * len(piles), [_NOTHING] * len(piles), 0
        for number, pile in enumerate(piles):
            column = [number]
            for card, face in enumerate(pile, len(under)):
                under.append(column[-1])
                over.append(_NOTHING)
                over[column[-1]] = card
                column.append(card)
                self._faces.append(face % DOWN)
                hidden |= (face >= DOWN) << card
            self._columns.append(column)
        self._start: _Links = under, over, hidden

    def shortening(self, shifts: Sequence[Shift]) -> Work[list[Shift]]:
        placings = self._placings(shifts)
        length = -1
        while length != (length := len(placings)):
            yield from self._merging(placings)
        return self._shifts(placings)

    def _merging(self, placings: list[_Placing]) -> Work[None]:
        """One pass from the end backwards, so that the position before each placing stays as it was."""
        cards = [card for card, _ in placings]
        if len(set(cards)) == len(cards):
            return
        yield
        before = [self._start]
        for placing in placings:
            before.append(self._after(before[-1], (placing,)) or self._start)
        for first in reversed(range(len(placings))):
            if first % _TRIES_PER_NODE == 0:
                yield
            if cards[first] in cards[first + 1 :]:
                end = cards.index(cards[first], first + 1) + 1
                shorter = self._merged(before[first], placings[first:end])
                if shorter is not None:
                    placings[first:end] = shorter
                    cards[first:end] = [card for card, _ in shorter]

    def _merged(self, links: _Links, placings: list[_Placing]) -> list[_Placing] | None:
        """Fewer placings to the same end, where the first and the last move the same card."""
        _, *between, last = placings
        card, carrier = last
        under, _, hidden = links
        if carrier == under[card]:
            # There and back again is needless, unless it turned a card up.
            tries = [] if hidden >> carrier & 1 else [between]
        else:
            tries = [[*between, last]]
            suit = SUIT[self._faces[card]]
            if carrier != HOME or all(to != HOME or SUIT[self._faces[other]] != suit for other, to in between):
                tries.append([last, *between])
        return next((shorter for shorter in tries if self._after(links, shorter)), None)

    def _after(self, links: _Links, placings: Iterable[_Placing]) -> _Links | None:
        """None if a placing isn't legal. Ranks and suits need no check, since every placing was legal once."""
        under, over, hidden = links[0].copy(), links[1].copy(), links[2]
        faces = self._faces
        for card, carrier in placings:
            if hidden >> card & 1 or over[card if carrier == HOME else carrier] != _NOTHING:
                return None
            top = card
            while (rider := over[top]) != _NOTHING:
                if rider == carrier or (self._sequences_only and NEEDS[faces[rider]] != KIND[faces[top]]):
                    return None
                top = rider
            over[under[card]] = _NOTHING
            hidden &= ~(1 << under[card])
            under[card] = carrier
            # A card that has gone home counts as covered by itself, so that nothing is built on it.
            over[card if carrier == HOME else carrier] = card
        return under, over, hidden

    def _placings(self, shifts: Iterable[Shift]) -> list[_Placing]:
        columns = [column.copy() for column in self._columns]
        placings = []
        for source, count, target in shifts:
            group = columns[source][-count:]
            del columns[source][-count:]
            placings.append((group[0], HOME if target == HOME else columns[target][-1]))
            if target != HOME:
                columns[target] += group
        return placings

    def _shifts(self, placings: Iterable[_Placing]) -> list[Shift]:
        columns = [column.copy() for column in self._columns]
        pile_of = {card: pile for pile, column in enumerate(columns) for card in column} | {HOME: HOME}
        shifts = []
        for card, carrier in placings:
            source, target = pile_of[card], pile_of[carrier]
            group = columns[source][columns[source].index(card) :]
            del columns[source][-len(group) :]
            shifts.append((source, len(group), target))
            if target != HOME:
                columns[target] += group
                pile_of.update(dict.fromkeys(group, target))
        return shifts
