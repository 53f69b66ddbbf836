"""The solver that sees every card."""

from collections.abc import Container

from solitaire_widget.engine.position import Position
from solitaire_widget.solver.old_carlton.piles import Piles, State, moves_of, state_of
from solitaire_widget.solver.old_carlton.proofs import Outcome, exhausting
from solitaire_widget.solver.old_carlton.shortening import shortening
from solitaire_widget.solver.old_carlton.stages import finding_win
from solitaire_widget.solver.work import Finding, Work


def search(position: Position) -> Work[Finding]:
    """Whether the position can be won, and how. It looks at the face-down cards and the stock."""
    state = state_of(position)
    verdict, steps = yield from deciding(state)
    steps = yield from shortening(state, steps)
    return Finding(verdict, tuple(moves_of(state, steps)))


def deciding(state: State, avoid: Container[Piles] = ()) -> Work[Outcome]:
    """First try the promising moves, then all of them.

    The first search is over soon wherever the second has a chance to finish, as it visits fewer positions.
    """
    steps = yield from finding_win(state, avoid)
    if steps is not None:
        return "winnable", steps
    return (yield from exhausting(state, avoid))
