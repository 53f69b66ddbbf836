"""Moves in a learner's words."""

from solitaire_widget.engine.moves import HOME, Move
from solitaire_widget.engine.table import AnyTable


def in_words(table: AnyTable, move: Move) -> str:
    """A legal move as the subject of a sentence: "Putting 7♦ on 6♥"."""
    if move.card is None:
        return "Dealing"
    if move._to == HOME:
        return f"Sending {move.card.symbol} home"
    pile = table.tableau[move._to]
    return f"Putting {move.card.symbol} {f'on {pile[-1].symbol}' if pile else f'in {move.target}'}"
