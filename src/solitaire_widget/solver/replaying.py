"""Trying a winning line again from a position that differs by a move. If it still wins, it saves a search."""

from solitaire_widget.engine.moves import Move
from solitaire_widget.engine.position import Position
from solitaire_widget.solver.headway import Line
from solitaire_widget.solver.searches import UNKNOWN
from solitaire_widget.solver.work import Finding, Work


def replaying(position: Position, line: Line) -> Work[Finding]:
    """Send each card where `line` sends it, skipping what is illegal. That ends in a win, or proves nothing."""
    made = []
    for wanted in line:
        yield
        legal = position.legal_moves()
        move = wanted if wanted in legal else next((move for move in legal if _is_like(move, wanted)), None)
        if move:
            made.append(move)
            position = position.after(move)
        elif not legal:
            break
    return Finding("winnable", tuple(made)) if position.status == "won" else UNKNOWN


def _is_like(move: Move, wanted: Move) -> bool:
    return move.card is wanted.card and move.target == wanted.target
