"""Shamrocks in plain numbers, for speed.

A set of cards is a *mask*: an int with a *lane* of 14 bits for each suit, Ace lowest. A card is the index of its bit,
so A♣ is 0, K♣ is 12 and A♦ is 14.
"""

from collections.abc import Iterator
from typing import TypeAlias

from solitaire_widget.engine.cards import DECK, KING, SUIT_INDEXES
from solitaire_widget.engine.moves import HOME, Move, move_between
from solitaire_widget.engine.position import Position
from solitaire_widget.games.shamrocks import FULL

# Ranks count from 0 here. The bit above each King is no card: it keeps `next_home` from running into the next suit.
LANE = KING + 1
MASK_BITS = 4 * LANE
ACES = sum(1 << suit * LANE for suit in range(4))
ALL_CARDS = ACES * ((1 << KING) - 1)
RANK = tuple(card % LANE for card in range(MASK_BITS))

Pile: TypeAlias = tuple[int, ...]
Piles: TypeAlias = tuple[Pile, ...]
# A move in these numbers: a card, the pile it leaves, and the pile it goes to or HOME.
Shift: TypeAlias = tuple[int, int, int]


def piles_of(position: Position) -> Piles:
    """The tableau of `position`."""
    return tuple(tuple(SUIT_INDEXES[card.suit] * LANE + card.rank - 1 for card in pile) for pile in position.tableau)


def move_of(shift: Shift) -> Move:
    """The engine's form of a shift."""
    card, source, target = shift
    return move_between(DECK[card // LANE * KING + RANK[card]], source, target, 1)


def cards_in(mask: int) -> Iterator[int]:
    """The cards of a mask, with each suit in rising order."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def cards_home(piles: Piles) -> int:
    """The mask of the cards that are in no pile."""
    return ALL_CARDS - sum(1 << card for pile in piles for card in pile)


def next_home(home: int) -> int:
    """The mask of the lowest card of each suit that is not in `home`. Adding 1 to a lane carries up to that card."""
    return (home + ACES) & ~home & ALL_CARDS


def are_neighbours(card: int, other: int) -> bool:
    """Whether two cards are one rank apart."""
    return RANK[card] - RANK[other] in (1, -1)


def takes(pile: Pile, card: int) -> bool:
    """Whether `card` may go on `pile`."""
    return 0 < len(pile) < FULL and RANK[card] - RANK[pile[-1]] in (1, -1)


def places_by_rank(piles: Piles) -> list[tuple[int, ...]]:
    """For each rank, the piles that take a card of it."""
    places: list[tuple[int, ...]] = [()] * (LANE + 1)
    for place, pile in enumerate(piles):
        if 0 < len(pile) < FULL:
            rank = RANK[pile[-1]]
            places[rank - 1] += (place,)
            places[rank + 1] += (place,)
    return places


def useful_shifts(piles: Piles, home: int) -> list[Shift]:
    """The legal moves, except those that take a pile's last card to another pile.

    Leaving those out loses no win. A last card that stays takes any card that it could take elsewhere, has more space
    above it, and covers nothing. Moving it gains no pile, since an emptied pile can't be used again.
    """
    targets_by_rank = places_by_rank(piles)
    playable = next_home(home)
    shifts = []
    for source, pile in enumerate(piles):
        if pile and playable >> pile[-1] & 1:
            shifts.append((pile[-1], source, HOME))
        if len(pile) > 1:
            for target in targets_by_rank[RANK[pile[-1]]]:
                shifts.append((pile[-1], source, target))
    return shifts


def shifted(piles: Piles, shift: Shift) -> Piles:
    """The piles after a legal shift."""
    card, source, target = shift
    after = list(piles)
    after[source] = piles[source][:-1]
    if target != HOME:
        after[target] += (card,)
    return tuple(after)
