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
    verdict, shifts = yield from deciding(state)
    shifts = yield from shortening(state, shifts)
    return Finding(verdict, tuple(moves_of(state, shifts)))


def deciding(state: State, avoid: Container[Piles] = ()) -> Work[Outcome]:
    """First try the promising moves, then all of them.

    Little time is lost on the first search: where the second can finish at all, the first has even fewer positions.
    """
    shifts = yield from finding_win(state, avoid)
    if shifts is not None:
        return "winnable", shifts
    return (yield from exhausting(state, avoid))
