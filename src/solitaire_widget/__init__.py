"""Shamrocks and Old Carlton solitaire for Jupyter notebooks. The names in `__all__` are public; all else is private."""

from solitaire_widget import drawing as _drawing  # noqa: F401  # fills the display hook
from solitaire_widget import games as _games  # noqa: F401  # fills the registry
from solitaire_widget.engine.cards import Card
from solitaire_widget.engine.errors import (
    AmbiguousMoveError,
    IllegalMoveError,
    NotationError,
    RecordError,
    SolitaireError,
)
from solitaire_widget.engine.game import Game
from solitaire_widget.engine.moves import Move
from solitaire_widget.engine.position import Position, View
from solitaire_widget.engine.registry import rules
from solitaire_widget.engine.ruling import Ruling
from solitaire_widget.engine.table import Place

__version__ = "1.0.0"

__all__ = [
    "AmbiguousMoveError",
    "Card",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Place",
    "Position",
    "RecordError",
    "Ruling",
    "SolitaireError",
    "View",
    "rules",
]

# Tracebacks then name the errors as users write them.
for _error in (SolitaireError, IllegalMoveError, AmbiguousMoveError, NotationError, RecordError):
    _error.__module__ = __name__
