"""Where the cards lie, as plain data. Rules are written against this, and a position or a view holds one."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, TypeAlias, TypeVar

from solitaire_widget.engine.cards import DECK, KING, SUITS, Card

# A Card in a position. In a view it is None where the card is hidden.
Face = TypeVar("Face", bound=Card | None)


# Not frozen, since that would make every move slower. Nothing ever changes one.
@dataclass(slots=True)
class Spread(Generic[Face]):
    """Piles are bottom first, and the stock is in dealing order."""

    tableau: tuple[tuple[Face, ...], ...]
    face_down: tuple[int, ...]
    # How many cards each foundation holds: clubs, diamonds, hearts, spades, and of a suit's two the higher first.
    heights: tuple[int, ...]
    stock: tuple[Face, ...]

    @property
    def foundations(self) -> tuple[tuple[Card, ...], ...]:
        decks = len(self.heights) // len(SUITS)
        starts = (index // decks * KING for index in range(len(self.heights)))
        return tuple(DECK[start : start + height] for start, height in zip(starts, self.heights, strict=True))


AnySpread: TypeAlias = Spread[Any]


# Most moves leave the foundations as they were, so the answer is nearly always at hand.
@lru_cache(maxsize=1024)
def next_on_foundations(heights: tuple[int, ...]) -> frozenset[Card]:
    """The cards that foundations of these heights take next."""
    decks = len(heights) // len(SUITS)
    return frozenset([DECK[index // decks * KING + height] for index, height in enumerate(heights) if height < KING])
