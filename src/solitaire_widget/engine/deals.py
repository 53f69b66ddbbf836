"""Deal numbers. The order of cards that a number gives must never change: saved games depend on it."""

import random

from solitaire_widget.engine.cards import ACE, KING, Card
from solitaire_widget.engine.errors import whole_number

HIGHEST_DEAL = 10**20

# Below this number a single deck is shuffled by the classic linear congruential generator.
_FIRST_MODERN_DEAL = 32000


def check_deal(number: object) -> int:
    """`number` as a deal number."""
    return whole_number("A deal number", number, 1, HIGHEST_DEAL)


def random_deal() -> int:
    """A deal number short enough to tell someone. It leaves the state of `random` alone."""
    return random.SystemRandom().randrange(1, 1_000_000)


def shuffled(number: int, decks: int) -> list[Card]:
    """The cards of a deal, in the order in which they are taken."""
    ranks = range(ACE, KING + 1)
    if decks == 1 and number < _FIRST_MODERN_DEAL:
        cards = [_BY_FACE[rank, suit] for rank in ranks for suit in "CDHS"]
    else:
        cards = [_BY_FACE[rank, suit] for suit in "CSHD" for rank in ranks] * decks
    state = number
    # random.shuffle may change between Python versions, but random() may not.
    uniform = random.Random(number).random
    for index in range(len(cards) - 1, 0, -1):
        if number < _FIRST_MODERN_DEAL:
            state = (214013 * state + 2531011) % 2**31
            other = (state >> 16) % (index + 1)
        else:
            other = int(uniform() * (index + 1))
        cards[index], cards[other] = cards[other], cards[index]
    return cards[::-1]


_BY_FACE = {(rank, suit): Card(rank, suit) for rank in range(ACE, KING + 1) for suit in "CDHS"}
