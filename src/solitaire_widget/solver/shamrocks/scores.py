"""How much each event seems to bring a win nearer. This only orders the searches: no verdict depends on it."""

import json
from importlib.resources import files
from typing import NamedTuple

from solitaire_widget.solver.shamrocks.piles import MASK_BITS, RANK, Piles, are_neighbours

# The score of a card going home, which sets the scale of the weights.
HOME_SCORE = 30.0


class Weights(NamedTuple):
    """What steers the search for a win. `make weights` fits them, and writes weights.json."""

    # A lift scores this for each rank that the card is above the lowest one under it.
    ranks_above_lowest: float

    # Taken off an event's score: for each shuffle that it needs,
    shuffle: float
    # and each time that the number of queued events doubles which lead to these foundations, or which are this event.
    same_foundations: float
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
                lowest = min(RANK[other] for other in pile[: level + 1])
                scores[1 << card] = weights.ranks_above_lowest * (RANK[card] - lowest)
    return scores
