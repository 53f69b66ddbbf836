"""What stands for a board where there is no kernel, as in a saved or exported notebook."""

from solitaire_widget.drawing.svg import to_svg
from solitaire_widget.widget.board import Board


def still_views(board: Board) -> dict[str, str]:
    """A picture and a text board, by mime type."""
    game, settings = board.game, board.settings
    picture = to_svg(game, reveal=settings.reveal, four_color=settings.four_color)
    return {"text/plain": str(game), "image/svg+xml": str(picture)}
