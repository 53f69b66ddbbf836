"""What a page is told about a game, so that it needs no rule of its own."""

from typing import Any

from solitaire_widget.drawing.frames import game_frame, move_rows, table_plan
from solitaire_widget.engine.game import Game
from solitaire_widget.engine.marks import Marks, landing_pile
from solitaire_widget.engine.position import Position
from solitaire_widget.engine.table import rulebook_of
from solitaire_widget.solver.searches import has_solver
from solitaire_widget.widget.assists import finishing_moves

# The list of moves is synced in stretches that begin at a multiple of this, and are three times as long.
_ROWS_STRIDE = 40


def plan(game: Game, serial: int) -> dict[str, Any]:
    """The table, with the rules."""
    rulebook = rulebook_of(game.position)
    return {**table_plan(game, serial), "rules": list(rulebook.texts().items()), "solver": has_solver(rulebook)}


def scene(game: Game, revision: int, reveal: bool) -> dict[str, Any]:
    """The current frame, with what may be picked up and where it may go."""
    position = game.position
    targets: dict[str, list[str]] = {}
    for move in position.legal_moves():
        if move.card is not None:
            targets.setdefault(f"{move.source} {move.count}", []).append(landing_pile(position, move))
    return {
        **game_frame(game, game.step, reveal),
        "revision": revision,
        "last": game.last_step,
        "targets": targets,
        "liftable": _liftable(position),
        "canFinish": bool(finishing_moves(position)),
    }


def marks(found: Marks, caption: str = "") -> dict[str, Any]:
    return {**found._asdict(), "caption": caption}


def rows_around(game: Game, step: int) -> dict[str, Any]:
    """The stretch of the list of moves that has `step` near its middle."""
    first = max(step // _ROWS_STRIDE - 1, 0) * _ROWS_STRIDE + 1
    return move_rows(game, range(first, min(first + 3 * _ROWS_STRIDE, game.last_step + 1)))


def _liftable(position: Position) -> dict[str, int]:
    """How many cards from the top of each pile may be picked up together."""
    rulebook = rulebook_of(position)
    counts = {}
    for name, pile, down in zip(rulebook.tableau_names, position.tableau, position.face_down, strict=True):
        sizes = range(len(pile) - down, 0, -1)
        counts[name] = next((size for size in sizes if rulebook.refuse_lift(pile[-size:]) is None), 0)
    return counts
