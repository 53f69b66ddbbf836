"""Turning an event of the outline into real moves, by shuffling loose cards until it can happen.

In the worked position of docs/solver.md, the event "lift the K♥" takes two moves: Q♥ on K♣, and then K♥ on Q♥.
"""

from solitaire_widget.engine.moves import HOME
from solitaire_widget.games.shamrocks import FULL
from solitaire_widget.solver.shamrocks.piles import ALL_CARDS, MASK_BITS, RANK, Pile, Shift, cards_in

# The cards that each card may lie on. The higher ones come first, since it can usually go home before they have to.
_NEIGHBOURS = tuple(
    tuple(other for step in (1, -1) for other in cards_in(ALL_CARDS) if RANK[other] == rank + step) for rank in RANK
)


class Shuffler:
    """Changes `piles` and `places` (each card's pile, or HOME) in place, and lists the moves made in `shifts`.

    It asks what is in the way of the move that it wants, then what is in the way of that, and so on. So it wastes few
    moves, but it can miss a roundabout way. `locked` has a bit for each pile that must be left alone meanwhile.
    """

    __slots__ = ("_hopeless", "piles", "places", "shifts")

    def __init__(self, piles: list[Pile], places: list[int]) -> None:
        self.piles, self.places = piles, places
        self.shifts: list[Shift] = []
        # The piles whose top card found no place. Not asking twice keeps every attempt short.
        self._hopeless = 0

    def carry_out(self, bits: int) -> bool:
        """Try to make the event with these bits happen. After a failure the piles are of no further use."""
        home = bits >> MASK_BITS
        if not home:
            card = bits.bit_length() - 1
            return self._uncover(card, 0) and self._move_away(self.places[card], 0)
        for card in cards_in(home):
            self._hopeless = 0
            if not self._uncover(card, 0):
                return False
            self._shift(self.places[card], HOME)
        return True

    def _shift(self, source: int, target: int) -> None:
        piles = self.piles
        card = piles[source][-1]
        piles[source] = piles[source][:-1]
        if target != HOME:
            piles[target] += (card,)
        self.places[card] = target
        self.shifts.append((card, source, target))

    def _uncover(self, card: int, locked: int) -> bool:
        """Move away what lies on `card`, if it is all loose. A failure changes nothing."""
        place = self.places[card]
        pile = self.piles[place]
        if pile[-1] == card:
            return True
        if pile[-1] not in _NEIGHBOURS[pile[-2]]:
            return False
        if pile[-2] == card:
            return self._move_away(place, locked)
        if pile[1] not in _NEIGHBOURS[card]:
            return False
        piles, places, count = self.piles[:], self.places[:], len(self.shifts)
        if not self._move_away(place, locked):
            return False
        if self._move_away(place, locked):
            return True
        self.piles[:], self.places[:], self.shifts[count:] = piles, places, []
        return False

    def _move_away(self, source: int, locked: int) -> bool:
        """Move a pile's top card to another pile, clearing a place for it if need be. A failure changes nothing."""
        locked |= 1 << source
        piles, places = self.piles, self.places
        covered, on_top = [], []
        for carrier in _NEIGHBOURS[piles[source][-1]]:
            place = places[carrier]
            if place != HOME and not locked >> place & 1:
                pile = piles[place]
                if pile[-1] != carrier:
                    covered.append(carrier)
                elif len(pile) < FULL:
                    self._shift(source, place)
                    return True
                elif pile[1] in _NEIGHBOURS[carrier]:
                    on_top.append(carrier)
        if self._hopeless >> source & 1:
            return False
        for carriers, prepare in ((covered, self._uncover), (on_top, self._put_on_base)):
            for carrier in carriers:
                if prepare(carrier, locked):
                    self._shift(source, places[carrier])
                    return True
        self._hopeless |= 1 << source
        return False

    def _put_on_base(self, card: int, locked: int) -> bool:
        """Move a loose card from the top of a full pile to where it can carry another. A failure changes nothing."""
        source = self.places[card]
        locked |= 1 << source
        for base in _NEIGHBOURS[card]:
            place = self.places[base]
            is_free_base = place != HOME and self.piles[place][0] == base and not locked >> place & 1
            if is_free_base and self._uncover(base, locked):
                self._shift(source, place)
                return True
        return False
