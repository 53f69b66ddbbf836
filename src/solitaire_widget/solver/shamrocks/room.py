"""Whether the loose cards can all lie somewhere at once, judged from counts alone.

A pile's bottom card is a *base*. A card on a base is a *host*, since it can carry one more. A loose card lies either on
a base or on a host, always of a neighbouring rank. So the ranks form a chain, and one pass from Aces to Kings decides
the question, carrying only what each rank offers the next and what it asks of it. The pass is a finite automaton, whose
transitions are worked out when first needed.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from operator import getitem
from typing import NamedTuple

from solitaire_widget.solver.shamrocks.piles import LANE

# A tally has a byte for each rank, which sums these. Each counts up to four cards, and there is one MOVING at most.
LOOSE = 1  # a card that needs a place
BASE = 5  # a base with no fixed card on it
HOST = 25  # a fixed host with no fixed card on it
MOVING = 125  # a card that needs a place, and has to be on top there
RANK_BITS = 8


class _Border(NamedTuple):
    """One way to place the cards up to some rank, as the next rank sees it."""

    bases_offered: int
    hosts_offered: int
    bases_asked: int
    hosts_asked: int


def _borders_after(border: _Border, counts: int) -> list[_Border]:
    """The ways to go on from `border` through a rank with these counts."""
    bases_below, hosts_below, bases_asked, hosts_asked = border
    loose, bases, hosts = counts % BASE, counts % HOST // BASE, counts % MOVING // HOST
    if bases_asked > bases:
        return []
    # For the moving card: a base below, a host below, a base above, a host above.
    places = ((1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1)) if counts >= MOVING else ((0, 0, 0, 0),)
    borders = []
    for base_below, host_below, base_above, host_above in places:
        if base_below > bases_below or host_below > hosts_below:
            continue
        # No later rank can use what is offered from below, so it goes first: bases before hosts, as they make hosts.
        on_bases_below = min(loose, bases_below - base_below)
        for on_bases_above in range(loose - on_bases_below + 1):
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

    __slots__ = ("borders",)

    def __init__(self, borders: tuple[_Border, ...]) -> None:
        self.borders = borders

    def __missing__(self, counts: int) -> _Stage:
        borders = _best({after for border in self.borders for after in _borders_after(border, counts)})
        return self.setdefault(counts, _stage(borders))


# All searches share the automaton, which has only some hundreds of states.
_STAGES: dict[tuple[_Border, ...], _Stage] = {}


def _stage(borders: tuple[_Border, ...]) -> _Stage:
    return _STAGES.setdefault(borders, _Stage(borders))


def room_check(lowest_rank: int, spare_bases: int) -> Callable[[int], object]:
    """A function of a tally whose result is true when there is room.

    The tally's first byte is for `lowest_rank`, whose cards may also lie on `spare_bases` imaginary bases.
    """
    start = _stage((_Border(spare_bases, 0, 0, 0),))
    # The last rank is the empty one above the Kings, which refuses all that is still asked.
    ranks = LANE - lowest_rank
    return lambda tally: reduce(getitem, tally.to_bytes(ranks, "little"), start).borders
