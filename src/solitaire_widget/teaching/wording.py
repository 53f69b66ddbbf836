"""Moves in a learner's words."""

from solitaire_widget.engine.cards import Card
from solitaire_widget.engine.notation import DEAL_REQUEST, read_move
from solitaire_widget.engine.wording import in_words

__all__ = ["as_question", "in_words"]


def as_question(typed: str) -> str:
    """A typed move, legal or not, as a question: "May 7♦ go on 6♥?"."""
    card, source, target, size = request = read_move(typed)
    if request is DEAL_REQUEST:
        return "May you deal?"
    group = size if size != 1 else None
    if card is None:
        what = f"the top {f'{group} cards' if group else 'card'} of {source}"
    else:
        what = f"{f'the {group} cards from ' if group else ''}{card.symbol}{f' in {source}' if source else ''}"
    where = f"on {target.symbol}" if isinstance(target, Card) else "home" if target == "f" else f"to {target}"
    return f"May {what} go {where}?"
