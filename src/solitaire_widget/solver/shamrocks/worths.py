"""How much each event brings a win nearer. This only orders the searches: no verdict depends on it."""

from solitaire_widget.solver.shamrocks.piles import LANE, MASK_BITS, RANK, Pile, Piles, are_neighbours

# Fitted to the number of nodes searched. LIFT is a little lower than that gave, which makes for shorter wins.
LIFT = 6.0
PER_RANK_LIFTED = -1.2
OFF_LOWER_RANK = 5.0
PER_RANK_ABOVE_LOWEST = 2.9
PER_RANK_OF_LOWEST = -1.6
PER_RANK_UNCOVERED = -1.8
UNCOVERS_BASE = 3.5
PER_BASE_TO_GO_TO = 2.0

HOME = 33.0
BASE_HOME = -5.0


def worths_of(piles: Piles) -> dict[int, float]:
    """The worth of lifting each card and of sending it home, by the event's bit in a state of the outline."""
    bases_of_rank = [0] * (LANE + 1)
    for pile in filter(None, piles):
        bases_of_rank[RANK[pile[0]]] += 1
    worths = {}
    for pile in piles:
        for level, card in enumerate(pile):
            rank = RANK[card]
            worths[1 << card + MASK_BITS] = HOME + BASE_HOME * (level == 0)
            if level and not are_neighbours(card, pile[level - 1]):
                worths[1 << card] = _lift_worth(rank, pile[:level], bases_of_rank[rank - 1] + bases_of_rank[rank + 1])
    return worths


def _lift_worth(rank: int, beneath: Pile, bases_to_go_to: int) -> float:
    lowest, uncovered = min(RANK[card] for card in beneath), RANK[beneath[-1]]
    return (
        LIFT
        + PER_RANK_LIFTED * rank
        + (OFF_LOWER_RANK + PER_RANK_ABOVE_LOWEST * (rank - lowest)) * (rank > lowest)
        + PER_RANK_OF_LOWEST * lowest
        + PER_RANK_UNCOVERED * uncovered
        + UNCOVERS_BASE * (len(beneath) == 1)
        + PER_BASE_TO_GO_TO * bases_to_go_to
    )
