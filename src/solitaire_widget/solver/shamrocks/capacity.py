"""Whether the piles can hold all the loose cards at once, judged from how many cards of each kind each rank has.

A loose card lies on a base or on a host of a neighbouring rank: a Nine on an Eight or a Ten. So each rank deals only
with the rank below and the rank above, and one pass from Aces to Kings decides the question. All that the pass has to
remember between two ranks is a `_Border`. Few different borders ever come up, so the pass is a finite automaton, whose
transitions are worked out when first needed and then looked up.
"""

from __future__ import annotations

from functools import reduce
from itertools import accumulate
from operator import getitem
from struct import Struct
from typing import NamedTuple, TypeVar

from solitaire_widget.engine.cards import KING

Label = TypeVar("Label")

# A *tally* is an int with 16 bits for each rank, which hold the sum of these over the rank's cards. A rank has at most
# four cards, so the sum is a number in base 5: two loose Queens and one that is a base make 2 * LOOSE + BASE.
LOOSE = 1  # a card that needs a place
BASE = 5  # a base with no fixed card on it
HOST = 25  # a host that needs no place: it is fixed on its base, with no fixed card on it
SPARE = 125  # a card that needs no place, but may be put on a base to serve as a host
MOVING = 625  # the one card that is being lifted or sent home: it needs a place, and nothing may lie on it
RANK_BITS = 16


class _Border(NamedTuple):
    """One way to place all cards up to some rank, say the Nines, as far as it matters to the Tens.

    It offers the Nines that are still free to take a Ten, and asks for Tens to put the other Nines on.
    """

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
        # No later rank can use the places below, so they are filled first. Bases come before hosts, since a card on a
        # base is a new host.
        on_bases_below = min(willing, bases_below - base_below)
        for on_bases_above in range(willing - on_bases_below + 1):
            spare_hosts = hosts + on_bases_below + on_bases_above - hosts_asked
            on_hosts_above = max(0, loose - on_bases_below - on_bases_above - hosts_below + host_below)
            if spare_hosts >= 0:
                asked = on_bases_above + base_above, on_hosts_above + host_above
                borders.append(_Border(bases - bases_asked, spare_hosts, *asked))
    return borders


def _best(borders: set[_Border]) -> tuple[_Border, ...]:
    """The borders that are worth keeping: drop one if another offers as much and asks as little."""
    kept: list[_Border] = []
    for border in sorted(borders, key=lambda each: (-each[0], -each[1], each[2], each[3])):
        bases, hosts, bases_asked, hosts_asked = border
        if not any(b >= bases and h >= hosts and ba <= bases_asked and ha <= hosts_asked for b, h, ba, ha in kept):
            kept.append(border)
    return tuple(kept)


class _Pass(dict[int, "_Pass"]):
    """A state of the automaton: the best borders after some ranks. It maps the next rank's counts to the next state."""

    __slots__ = ("borders", "meets")
    __hash__ = object.__hash__  # type: ignore[assignment]  # there is only one such object for the same borders

    def __init__(self, borders: tuple[_Border, ...]) -> None:
        self.borders, self.meets = borders, _Meetings(borders)

    def __missing__(self, counts: int) -> _Pass:
        borders = _best({after for border in self.borders for after in _borders_after(border, counts)})
        return self.setdefault(counts, _pass_with(borders))


class _Meetings(dict[_Pass, bool]):
    """For each state of a pass from the Kings down, whether it has a border that fits one of `borders`."""

    def __init__(self, borders: tuple[_Border, ...]) -> None:
        self._borders = borders

    def __missing__(self, other: _Pass) -> bool:
        fit = any(_satisfies(low, high) and _satisfies(high, low) for low in self._borders for high in other.borders)
        return self.setdefault(other, fit)


def _satisfies(giver: _Border, asker: _Border) -> bool:
    return giver.bases_offered >= asker.bases_asked and giver.hosts_offered >= asker.hosts_asked


# All searches share the automaton, which has only some hundreds of states.
_PASSES: dict[tuple[_Border, ...], _Pass] = {}


def _pass_with(borders: tuple[_Border, ...]) -> _Pass:
    if borders not in _PASSES:
        _PASSES[borders] = _Pass(borders)
    return _PASSES[borders]


class Capacity:
    """Judges tallies that begin with `lowest_rank`. That rank may also lie on `imaginary_bases` imaginary bases."""

    def __init__(self, lowest_rank: int, imaginary_bases: int) -> None:
        layout = Struct(f"<{KING - lowest_rank}H")
        self._unpack, self._size = layout.unpack, layout.size
        self._bottom, self._top = _pass_with((_Border(imaginary_bases, 0, 0, 0),)), _pass_with((_Border(0, 0, 0, 0),))

    def fits(self, tally: int) -> bool:
        """Whether every card of the tally that needs a place can have one."""
        return reduce(getitem, self._unpack(tally.to_bytes(self._size, "little")), self._bottom).meets[self._top]

    def fitting(self, tally: int, trials: list[tuple[int, int, int, Label]], wanted: int) -> list[Label]:
        """`fits` for many tallies that each differ from `tally` in one rank. It returns the labels of those that fit.

        A trial is a card's bit, which must be in `wanted`, the index of its rank, what that rank's counts change by,
        and a label. Building goes both up and down, so one pass from each end serves all trials: they meet at its rank.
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
