"""How bad a pile looks."""

from typing import NamedTuple

from solitaire_widget.solver.old_carlton.piles import DOWN, KIND, NEEDS, RANK, is_king


class Weights(NamedTuple):
    card: float = 1
    face_down: float = 4
    out_of_sequence: float = 3
    over_lower: float = 3
    pile: float = 3
    no_king: float = 1


class Costs(dict[bytes, float]):
    """The cost of each pile, worked out when first asked for."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self[b""] = 0

    def __missing__(self, pile: bytes) -> float:
        weights = self._weights
        cost = weights.pile + weights.card * len(pile) + weights.no_king * (not is_king(pile[0]))
        lowest, below = 14, -1
        for card in pile:
            rank = RANK[card % DOWN]
            if card >= DOWN:
                cost += weights.face_down
            if below >= 0 and NEEDS[card] != KIND[below]:
                cost += weights.out_of_sequence + weights.over_lower * (rank > lowest)
            if 0 < rank < lowest:
                lowest = rank
            below = card
        self[pile] = cost
        return cost
