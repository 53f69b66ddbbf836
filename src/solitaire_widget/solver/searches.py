"""Which games have a solver, and the one way into their searches."""

from collections.abc import Callable
from typing import NamedTuple

from solitaire_widget.engine.errors import SolitaireError, listed
from solitaire_widget.engine.position import Position
from solitaire_widget.engine.rulebook import Rulebook
from solitaire_widget.games.old_carlton import OldCarlton
from solitaire_widget.games.shamrocks import Shamrocks
from solitaire_widget.solver import old_carlton, shamrocks
from solitaire_widget.solver.work import Finding, Work


class Solver(NamedTuple):
    """A game's search. `usual_nodes` is its budget when nobody names one: about three seconds' worth."""

    search: Callable[[Position], Work[Finding]]
    usual_nodes: int


UNKNOWN = Finding("unknown")

# By exact class: a subclass may change the rules, and the proofs would not hold for it.
_SOLVERS: dict[type[Rulebook], Solver] = {
    Shamrocks: Solver(shamrocks.search, 110_000),
    OldCarlton: Solver(old_carlton.search, 90_000),
}


def has_solver(rulebook: Rulebook) -> bool:
    """Whether this game can be solved, hinted and reviewed."""
    return type(rulebook) in _SOLVERS


def solver_for(rulebook: Rulebook) -> Solver:
    """The game's solver, or else an error that says it has none."""
    if not has_solver(rulebook):
        raise SolitaireError(f"{rulebook.title} has no solver. Only {listed(game.title for game in _SOLVERS)} do.")
    return _SOLVERS[type(rulebook)]


def search(position: Position) -> Work[Finding]:
    """Decide a position, seeing every card. It has no node cap, and a finished game costs no node."""
    return _searching(solver_for(position._rulebook), position)


def _searching(solver: Solver, position: Position) -> Work[Finding]:
    if position.status != "playing":
        return Finding("winnable" if position.status == "won" else "unwinnable")
    return (yield from solver.search(position))
