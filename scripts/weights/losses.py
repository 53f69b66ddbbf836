"""The two sets of weights that are fitted by trial: where each weight starts, and what a deal loses with them."""

from functools import lru_cache
from itertools import islice

import solitaire_widget as sw
from scripts.weights.trials import Guess, Weights, effort
from solitaire_widget.solver.old_carlton.costs import AnyCosts
from solitaire_widget.solver.old_carlton.piles import state_of
from solitaire_widget.solver.old_carlton.stages import finding_win
from solitaire_widget.solver.shamrocks import scores
from solitaire_widget.solver.shamrocks.ladder import Ladder
from solitaire_widget.solver.shamrocks.outline import Outline
from solitaire_widget.solver.shamrocks.piles import piles_of
from solitaire_widget.solver.shamrocks.solving import FIRST_TRY_NODES
from solitaire_widget.solver.shamrocks.win_search import WinSearch
from solitaire_widget.solver.work import Work

_MOST_ANY_NODES = 1000
# Most of the time for Shamrocks goes on a few hard deals, so the fit has to see those, and care less for the easy ones.
_MOST_SHAMROCKS_NODES = 5000
_SHAMROCKS_OVERHEAD = 200

SHAMROCKS_GUESSES = {
    "ranks_above_lowest": Guess(0, 1.5),
    "shuffle": Guess(10, 4),
    "same_foundations": Guess(5, 2),
    "same_event": Guess(5, 2),
    "jitter": Guess(30, 12),
    "neglected": Guess(20, 12),
}

ANY_GUESSES = {
    # This one sets the scale.
    "cards": Guess(40, 0),
    # The solver hardly needs this one, but the planner, which shares these weights, wins more with it.
    "piles": Guess(50, 30),
    "face_down": Guess(100, 40),
    "ranks_above_lowest": Guess(2, 1),
    "king_at_bottom": Guess(0, 30),
}


@lru_cache(maxsize=1)
def _opening(name: str, deal: int) -> sw.Position:
    return sw.Game(name, deal).position


@lru_cache(maxsize=1)
def _is_plainly_lost(deal: int) -> bool:
    piles = piles_of(_opening("shamrocks", deal))
    ladder = Ladder(piles, scores.event_scores(piles, scores.Weights(*[0] * len(scores.Weights._fields))))
    for _ in islice(ladder.climbing(), _MOST_SHAMROCKS_NODES):
        pass
    return ladder.is_lost


def shamrocks_loss(weights: Weights, deal: int) -> float:
    """The effort of finding a win. Proofs of a loss are left out, since the weights hardly bear on them."""
    if _is_plainly_lost(deal):
        return 0
    piles, named = piles_of(_opening("shamrocks", deal)), scores.Weights(**weights)
    event_scores = scores.event_scores(piles, named)
    search = WinSearch(piles, Outline(piles, event_scores), event_scores, named)

    def trying_again() -> Work[None]:
        while (yield from search.trying(FIRST_TRY_NODES)) is None:
            pass

    return effort(trying_again(), _MOST_SHAMROCKS_NODES, _SHAMROCKS_OVERHEAD)


def any_loss(weights: Weights, deal: int) -> float:
    """The effort of finding a win in Old Carlton with groups="any"."""
    return effort(finding_win(state_of(_opening("old-carlton", deal)), costs=AnyCosts(weights)), _MOST_ANY_NODES)
