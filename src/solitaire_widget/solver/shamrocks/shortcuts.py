"""Finding a shorter win, with the hindsight of a known one.

The known win tells an order in which the cards can go home. A card that lies over one which goes home before it has to
move at least once more, so counting such cards says well how many moves are left. That guides a beam search: from a few
positions try every move from pile to pile, keep the best few results, and go on until one of them is won.
"""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from solitaire_widget.engine.moves import HOME
from solitaire_widget.solver.memo import Memo
from solitaire_widget.solver.shamrocks.piles import (
    RANK,
    Pile,
    Piles,
    Shift,
    cards_home,
    cards_in,
    next_home,
    shifted,
    useful_shifts,
)
from solitaire_widget.solver.work import Work

# The time grows in step with this. Twice as wide a beam saves about one more move in 72.
_BEAM_WIDTH = 5
# What a card costs for covering any other, and in addition for covering one that goes home before it.
_COVERING = 2
_BLOCKING = 5


class _Reached(NamedTuple):
    cost: int
    piles: Piles
    home: int
    line: tuple[Shift, ...]


def finding_shortcut(piles: Piles, win: list[Shift]) -> Work[list[Shift]]:
    """A winning line that is shorter than `win`, or else `win`."""
    home_order = {card: index for index, (card, _, target) in enumerate(win) if target == HOME}
    costs = Memo(partial(_cost, home_order))
    met: set[Piles] = set()
    beam: list[_Reached] = []
    # The beam is greedy, and may walk into a lost position. So in each round it also gets the position that `win` has
    # after as many moves from pile to pile, which lets it start afresh from beyond the difficulty.
    for index, known in _before_each_move_between_piles(piles, win):
        beam.append(_after_going_home(known, cards_home(known), tuple(win[:index]), costs))
        successors: list[_Reached] = []
        for reached in beam:
            if not reached.cost:
                return [*reached.line, *bases_going_home(reached.piles)]
            if reached.piles not in met:
                met.add(reached.piles)
                yield
                successors += _successors(reached, costs)
        successors.sort()
        beam = list({each.piles: each for each in successors if each.piles not in met}.values())[:_BEAM_WIDTH]
    return win


def bases_going_home(piles: Piles) -> list[Shift]:
    """The moves that win when each pile has one card at most."""
    shifts = [(pile[0], place, HOME) for place, pile in enumerate(piles) if pile]
    return sorted(shifts, key=lambda shift: RANK[shift[0]])


def _cost(home_order: Mapping[int, int], pile: Pile) -> int:
    cost = 0
    for level in range(1, len(pile)):
        first_beneath = min(home_order[pile[0]], home_order[pile[level - 1]])
        cost += _COVERING + _BLOCKING * (home_order[pile[level]] > first_beneath)
    return cost


def _before_each_move_between_piles(piles: Piles, line: list[Shift]) -> Iterator[tuple[int, Piles]]:
    for index, shift in enumerate(line):
        if shift[2] != HOME:
            yield index, piles
        piles = shifted(piles, shift)


def _successors(reached: _Reached, costs: Mapping[Pile, int]) -> Iterator[_Reached]:
    cost, piles, home, line = reached
    awaited = next_home(home | _lone_cards(piles))
    for shift in useful_shifts(piles, home):
        _, source, target = shift
        if target != HOME:
            after = shifted(piles, shift)
            if awaited >> after[source][-1] & 1:
                yield _after_going_home(after, home, (*line, shift), costs)
            else:
                change = costs[after[source]] + costs[after[target]] - costs[piles[source]] - costs[piles[target]]
                yield _Reached(cost + change, after, home, (*line, shift))


def _lone_cards(piles: Piles) -> int:
    return sum([1 << pile[0] for pile in piles if len(pile) == 1])


def _after_going_home(piles: Piles, home: int, line: tuple[Shift, ...], costs: Mapping[Pile, int]) -> _Reached:
    """Send home all that can go, except that a pile's last card stays until a covering card has to follow it."""
    tableau, lone = list(piles), _lone_cards(piles)
    places = {pile[-1]: place for place, pile in enumerate(piles) if pile}
    while ready := [card for card in cards_in(next_home(home | lone)) if card in places]:
        for last in ready:
            for card in cards_in((2 << last) - (1 << last - RANK[last]) & ~home):
                place = places.pop(card)
                rest = tableau[place] = tableau[place][:-1]
                home |= 1 << card
                line += ((card, place, HOME),)
                if rest:
                    places[rest[-1]] = place
                    lone |= (len(rest) == 1) << rest[0]
    return _Reached(sum(map(costs.__getitem__, tableau)), tuple(tableau), home, line)
