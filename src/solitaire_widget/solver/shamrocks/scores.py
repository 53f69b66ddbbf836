"""How much each event seems to bring a win nearer. This only orders the searches: no verdict depends on it."""

import json
from importlib.resources import files
from typing import NamedTuple

from solitaire_widget.solver.shamrocks.piles import MASK_BITS, RANK, Pile, Piles, are_neighbours

# The score of a card going home, which sets the scale of the weights.
HOME_SCORE = 30.0


class Weights(NamedTuple):
    """What steers the search for a win. `make weights` fits them, and writes weights.json."""

    # A lift scores this if a lower card is under it, and this for each rank that it is above the lowest of those.
    off_lower: float
    ranks_above_lowest: float

    # Taken off an event's score each time that the queued events double which lead to the same foundations,
    same_foundations: float
    # and each time that those double which are the same event. Both turn the search towards what it hasn't tried.
    same_event: float

    # After a failed search, each lift's score is changed at random by up to this much,
    jitter: float
    # and raised in proportion to this if that search seldom made the lift.
    neglected: float


WEIGHTS = Weights(**json.loads(files(__package__).joinpath("weights.json").read_bytes())["shamrocks"])


def event_scores(piles: Piles, weights: Weights = WEIGHTS) -> dict[int, float]:
    """The score of lifting each fixed card and of sending each card home, by its bit in a state of the outline."""
    scores = {}
    for pile in piles:
        for level, card in enumerate(pile):
            scores[1 << card + MASK_BITS] = HOME_SCORE
            if level and not are_neighbours(card, pile[level - 1]):
                scores[1 << card] = _lift_score(RANK[card], pile[:level], weights)
    return scores


def _lift_score(rank: int, beneath: Pile, weights: Weights) -> float:
    lowest = min(RANK[card] for card in beneath)
    return weights.off_lower + weights.ranks_above_lowest * (rank - lowest) if rank > lowest else 0.0
