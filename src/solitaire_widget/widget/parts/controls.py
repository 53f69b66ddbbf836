"""The settings that a page has controls for."""

from collections.abc import Sequence

from solitaire_widget.engine.errors import choose
from solitaire_widget.widget.actions import action
from solitaire_widget.widget.board import Board, Part


class Controls(Part):
    def __init__(self, board: Board, names: Sequence[str]) -> None:
        super().__init__(board)
        self.names = names

    @action(passive=True)
    def set(self, name: str, value: object) -> None:
        self.board.set(choose("setting", name, self.names), value)
