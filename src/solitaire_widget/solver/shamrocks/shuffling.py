"""Carrying out a step of the outline: moving loose cards out of the way, and others out of their way."""

from solitaire_widget.engine.moves import HOME
from solitaire_widget.games.shamrocks import FULL
from solitaire_widget.solver.shamrocks.piles import ALL_CARDS, MASK_BITS, RANK, Pile, Shift, cards_in

# Higher cards first, since a card that lies on a higher one is seldom in its way.
_NEIGHBOURS = tuple(
    tuple(other for step in (1, -1) for other in cards_in(ALL_CARDS) if RANK[other] == rank + step) for rank in RANK
)


class Shuffler:
    """Piles being changed by `shifts`. `places` gives each card's pile, or HOME. It owns both lists.

    It works backwards from what is wanted, so it wastes few moves, but it can miss a roundabout way. Each method takes
    a mask of the piles to be left alone.
    """

    __slots__ = ("_hopeless", "piles", "places", "shifts")

    def __init__(self, piles: list[Pile], places: list[int]) -> None:
        self.piles, self.places = piles, places
        self.shifts: list[Shift] = []
        # The piles whose top card found no place. Not asking twice keeps every attempt short.
        self._hopeless = 0

    def carry_out(self, events: int) -> bool:
        """Try to make the step with these events. After a failure the piles are of no further use."""
        home = events >> MASK_BITS
        if not home:
            card = events.bit_length() - 1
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
        """Move a pile's top card to another pile, making room if need be. A failure changes nothing."""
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
