"""How bad piles and foundations look. A position's cost is the sum of these, and lower is better."""

from typing import NamedTuple, Protocol

from solitaire_widget.engine.cards import ACE, KING
from solitaire_widget.solver.old_carlton.piles import (
    BLANK,
    DOWN,
    KIND,
    NEEDS,
    OTHER_COLOUR,
    RANK,
    Heights,
    face_down_count,
)

_RANKS = bytes(RANK[card % DOWN] for card in range(256))
# How much it hurts to bury a card, face up or face down: 1 for an Ace, and 0 for a King or an unknown card.
LOWNESS = tuple(((KING - rank) / (KING - ACE)) ** 2 if rank else 0.0 for rank in _RANKS)


class Costs(Protocol):
    """What a search needs to compare positions."""

    def of_pile(self, pile: bytes) -> int: ...

    def of_foundations(self, heights: Heights) -> int: ...


class AnyCosts(NamedTuple):
    """Weights for when any group may move. That game is easy, so these are few and quick to add up."""

    # For each card in the tableau.
    card: int
    face_down: int
    ranks_above_lowest: int
    # For each pile.
    pile: int
    founded_on_king: int

    def of_pile(self, pile: bytes) -> int:
        if not pile:
            return 0
        lowest, above = KING, 0
        for rank in pile.translate(_RANKS):
            if rank > lowest:
                above += rank - lowest
            elif rank:
                lowest = rank
        cost = self.pile + self.card * len(pile) + self.ranks_above_lowest * above
        if pile[0] >= DOWN:
            return cost + self.face_down * face_down_count(pile)
        return cost + self.founded_on_king * (RANK[pile[0]] == KING)

    def of_foundations(self, heights: Heights) -> int:
        return 0


class SequencesCosts(NamedTuple):
    """Weights for when only sequences move.

    A break is a card that lies on one it doesn't fit, or on a face-down card.
    """

    # For each card in the tableau.
    card: float = 0
    face_down: float = 0
    lowness: float = 0
    # For each pile.
    pile: float = 0
    hides_cards: float = 0
    founded_on_king: float = 0
    # For each break on a face-up card.
    face_up_break: float = 0
    face_up_beneath: float = 0
    face_down_beneath: float = 0
    # For each break whose card is face up.
    king_break: float = 0
    ace_break: float = 0
    # For each break.
    ranks_above_lowest: float = 0
    lowness_beneath: float = 0
    # For each foundation.
    height_squared: float = 0
    second_height: float = 0
    lead_over_other_colour: float = 0
    # For each card that a plan turns up.
    turned_up: float = 0

    def of_pile(self, pile: bytes) -> int:
        if not pile:
            return 0
        cost = self.pile + self.card * len(pile) + self.founded_on_king * (RANK[pile[0]] == KING)
        hidden, lowest, lowness = 0, KING, 0.0
        # The bottom card is no break.
        base = NEEDS[pile[0]]
        for index, card in enumerate(pile):
            rank = RANK[card % DOWN]
            if card >= DOWN:
                hidden += 1
            if card == BLANK:
                cost += self.turned_up
            elif NEEDS[card] != base:
                cost += self.lowness_beneath * lowness
                if rank > lowest:
                    cost += self.ranks_above_lowest * (rank - lowest)
                if index > hidden:
                    beneath = self.face_up_beneath * (index - hidden) + self.face_down_beneath * hidden
                    cost += self.face_up_break + beneath
                if card < DOWN:
                    cost += self.king_break if rank == KING else self.ace_break if rank == ACE else 0
            if 0 < rank < lowest:
                lowest = rank
            lowness += LOWNESS[card]
            base = KIND[card]
        if hidden:
            cost += self.hides_cards + self.face_down * hidden
        return round(cost + self.lowness * lowness)

    def of_foundations(self, heights: Heights) -> int:
        """A foundation that runs ahead of the other colour takes away bases that are still needed."""
        cost = self.second_height * sum(heights[1::2])
        for index, height in enumerate(heights):
            cost += self.height_squared * height * height
            for suit in OTHER_COLOUR[index // 2]:
                for other in heights[2 * suit : 2 * suit + 2]:
                    # Aces need no base.
                    if (lead := height - 1 - (other or ACE)) > 0:
                        cost += self.lead_over_other_colour * lead
        return round(cost)
