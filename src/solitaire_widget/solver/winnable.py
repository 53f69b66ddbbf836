"""Finding a deal that can be won."""

from solitaire_widget.engine.deals import random_deal
from solitaire_widget.engine.errors import SolitaireError
from solitaire_widget.engine.position import dealt
from solitaire_widget.engine.registry import describe, find_rulebook
from solitaire_widget.engine.rulebook import Rulebook
from solitaire_widget.solver.searches import UNKNOWN, search, solver_for
from solitaire_widget.solver.work import Work, finish, limited

_MOST_TRIES = 100
# Another deal is cheaper than a long search, but too short a one would leave only the easy deals.
_TRIES_PER_USUAL_BUDGET = 6


def winnable_deal(name: str, **options: str) -> int:
    """The number of a random deal that the solver has won. In Old Carlton it saw the hidden cards.

    >>> number = sw.winnable_deal("shamrocks", kings="bottom")
    >>> sw.solve(sw.Game("shamrocks", deal=number, kings="bottom")).verdict
    'winnable'
    """
    return finish(finding_winnable_deal(find_rulebook(name, options)))


def finding_winnable_deal(rulebook: Rulebook) -> Work[int]:
    """`winnable_deal`, in slices."""
    return _trying_deals(rulebook, solver_for(rulebook).usual_nodes // _TRIES_PER_USUAL_BUDGET)


def _trying_deals(rulebook: Rulebook, nodes: int) -> Work[int]:
    for _ in range(_MOST_TRIES):
        number = random_deal()
        finding = yield from limited(search(dealt(rulebook, number)), nodes, UNKNOWN)
        if finding.verdict == "winnable":
            return number
    raise SolitaireError(f"The solver won none of {_MOST_TRIES} deals of {describe(rulebook)}.")
