"""Whether the loose cards can all lie somewhere at once, judged from counts alone.

A pile's bottom card is a *base*. A card on a base is a *host*, since it can carry one more. A loose card lies either on
a base or on a host, always of a neighbouring rank. So the ranks form a chain, and one pass from Aces to Kings decides
the question, carrying only what each rank offers the next and what it asks of it. The pass is a finite automaton, whose
transitions are worked out when first needed.
"""

from __future__ import annotations

from functools import reduce
from itertools import accumulate
from operator import getitem
from struct import Struct
from typing import NamedTuple, TypeVar

from solitaire_widget.engine.cards import KING

Label = TypeVar("Label")

# A tally has two bytes for each rank, which sums these. Each counts up to four cards, and there is one MOVING at most.
LOOSE = 1  # a card that needs a place
BASE = 5  # a base with no fixed card on it
HOST = 25  # a fixed host with no fixed card on it
SPARE = 125  # a card that needs no place, but may lie on a base to be a host
MOVING = 625  # a card that needs a place, and has to be on top there
RANK_BITS = 16


class _Border(NamedTuple):
    """One way to place the cards up to some rank, as the next rank sees it."""

    bases_offered: int
    hosts_offered: int
    bases_asked: int
    hosts_asked: int


def _borders_after(border: _Border, counts: int) -> list[_Border]:
    """The ways to go on from `border` through a rank with these counts."""
    bases_below, hosts_below, bases_asked, hosts_asked = border
    loose, bases, hosts = counts % BASE, counts % HOST // BASE, counts % SPARE // HOST
    willing = loose + counts % MOVING // SPARE
    if bases_asked > bases:
        return []
    # For the moving card: a base below, a host below, a base above, a host above.
    places = ((1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1)) if counts >= MOVING else ((0, 0, 0, 0),)
    borders = []
    for base_below, host_below, base_above, host_above in places:
        if base_below > bases_below or host_below > hosts_below:
            continue
        # No later rank can use what is offered from below, so it goes first: bases before hosts, as they make hosts.
        on_bases_below = min(willing, bases_below - base_below)
        for on_bases_above in range(willing - on_bases_below + 1):
            spare_hosts = hosts + on_bases_below + on_bases_above - hosts_asked
            on_hosts_above = max(0, loose - on_bases_below - on_bases_above - hosts_below + host_below)
            if spare_hosts >= 0:
                asked = on_bases_above + base_above, on_hosts_above + host_above
                borders.append(_Border(bases - bases_asked, spare_hosts, *asked))
    return borders


def _best(borders: set[_Border]) -> tuple[_Border, ...]:
    """The borders of which no other offers as much and asks as little."""
    kept: list[_Border] = []
    for border in sorted(borders, key=lambda each: (-each[0], -each[1], each[2], each[3])):
        bases, hosts, bases_asked, hosts_asked = border
        if not any(b >= bases and h >= hosts and ba <= bases_asked and ha <= hosts_asked for b, h, ba, ha in kept):
            kept.append(border)
    return tuple(kept)


class _Stage(dict[int, "_Stage"]):
    """A state of the automaton. It maps the next rank's counts to the next state."""

    __slots__ = ("borders", "meets")
    __hash__ = object.__hash__  # type: ignore[assignment]  # there is only one stage for the same borders

    def __init__(self, borders: tuple[_Border, ...]) -> None:
        self.borders, self.meets = borders, _Meetings(borders)

    def __missing__(self, counts: int) -> _Stage:
        borders = _best({after for border in self.borders for after in _borders_after(border, counts)})
        return self.setdefault(counts, _stage(borders))


class _Meetings(dict[_Stage, bool]):
    """Whether `borders` fit a stage that has come the other way, from the Kings down."""

    def __init__(self, borders: tuple[_Border, ...]) -> None:
        self._borders = borders

    def __missing__(self, other: _Stage) -> bool:
        fit = any(_satisfies(low, high) and _satisfies(high, low) for low in self._borders for high in other.borders)
        return self.setdefault(other, fit)


def _satisfies(giver: _Border, asker: _Border) -> bool:
    return giver.bases_offered >= asker.bases_asked and giver.hosts_offered >= asker.hosts_asked


# All searches share the automaton, which has only some hundreds of states.
_STAGES: dict[tuple[_Border, ...], _Stage] = {}


def _stage(borders: tuple[_Border, ...]) -> _Stage:
    if borders not in _STAGES:
        _STAGES[borders] = _Stage(borders)
    return _STAGES[borders]


class Room:
    """Judges tallies that begin with `lowest_rank`. That rank may also lie on `spare_bases` imaginary bases."""

    def __init__(self, lowest_rank: int, spare_bases: int) -> None:
        layout = Struct(f"<{KING - lowest_rank}H")
        self._unpack, self._size = layout.unpack, layout.size
        self._bottom, self._top = _stage((_Border(spare_bases, 0, 0, 0),)), _stage((_Border(0, 0, 0, 0),))

    def fits(self, tally: int) -> bool:
        """Whether there is room."""
        return reduce(getitem, self._unpack(tally.to_bytes(self._size, "little")), self._bottom).meets[self._top]

    def fitting(self, tally: int, trials: list[tuple[int, int, int, Label]], wanted: int) -> list[Label]:
        """The labels of the `wanted` trials that have room. A trial is a bit, a rank's index, its change and a label.

        The rules are the same upwards and downwards, so one pass each way serves every change to a single rank.
        """
        counts = self._unpack(tally.to_bytes(self._size, "little"))
        below = list(accumulate(counts, getitem, initial=self._bottom))
        above = list(accumulate(counts[:0:-1], getitem, initial=self._top))
        above.reverse()
        return [
            label
            for bit, index, change, label in trials
            if wanted & bit and below[index][counts[index] + change].meets[above[index]]
        ]
