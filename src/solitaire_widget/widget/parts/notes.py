"""Writing comments and drawing marks on the board."""

from solitaire_widget.widget.board import Part


class Notes(Part):
    pass
