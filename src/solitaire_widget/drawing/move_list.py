"""The list of moves as plain data, for the live board and the HTML replay."""

from functools import lru_cache
from typing import NamedTuple

from solitaire_widget.engine.records.record import Origin
from solitaire_widget.engine.tree.nodes import Node
from solitaire_widget.words import name_move, phrase

# A board lists up to 120 rows afresh after every move, and naming them would be most of that move's time.
_name_move = lru_cache(maxsize=512)(name_move)


class MoveRow(NamedTuple):
    words: str
    comment: str
    origin: Origin
    # How many lines part here. It is 1 where only the solver's line begins, and 0 where there is nothing to choose.
    lines: int


def move_row(parent: Node, node: Node) -> MoveRow:
    """The row of one step. The root is its own parent."""
    if node.move is None:
        # Translators: The first row of the list of moves: the position before any move.
        return MoveRow(phrase("Start", context="list of moves"), node.comment, node.origin, 0)
    is_fork = len(parent.children) > 1 or (node.origin == "solver" and parent.origin != "solver")
    return MoveRow(_name_move(parent.position, node.move), node.comment, node.origin, len(parent.children) * is_fork)
