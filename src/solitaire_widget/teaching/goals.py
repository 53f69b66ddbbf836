"""What a lesson asks the learner to bring about."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from solitaire_widget.engine.cards import Card, plain
from solitaire_widget.engine.errors import SolitaireError, choose, listed, quoted, suggestion
from solitaire_widget.engine.position import Position
from solitaire_widget.teaching.fields import items

Test: TypeAlias = Callable[[Position], object]

_FORMS = "A goal is 'win', 'lose', 'all face up', or like 'AS home', '7D on 6H', '7D on top' or 't3 empty'."


class Goal(NamedTuple):
    """A test of positions. `words` can follow "The goal is to", and `written` is the goal as a file has it."""

    test: Test
    words: str
    written: str | None
    # Whether two positions that differ only in the order of their piles may be told apart.
    names_piles: bool = False

    @property
    def is_win(self) -> bool:
        return self.written == "win"


WIN = Goal(lambda position: not any(position.tableau) and not position.stock, "win", "win")

_FIXED_GOALS = {
    "win": WIN,
    "lose": Goal(lambda position: position.status == "lost", "leave no legal move", "lose"),
    "all face up": Goal(lambda position: not any(position.face_down), "turn every card face up", "all face up"),
}


def read_goal(goal: object, start: Position) -> Goal:
    """A goal from a function, or from phrases that must all hold at once."""
    if callable(goal):
        return Goal(goal, "", None, names_piles=True)
    parts = [_read_phrase(phrase, start) for phrase in items("goal", goal)]
    if not parts:
        raise SolitaireError(f"The goal is empty. {_FORMS}")
    if len(parts) == 1:
        return parts[0]
    return Goal(
        lambda position: all(part.test(position) for part in parts),
        listed(part.words for part in parts),
        ", ".join(str(part.written) for part in parts),
        any(part.names_piles for part in parts),
    )


def _read_phrase(phrase: str, start: Position) -> Goal:
    words = re.sub(r" (?=[♣♦♥♠])", "", " ".join(plain(phrase).replace("-", " ").split()))
    if words in _FIXED_GOALS:
        return _FIXED_GOALS[words]
    match words.split():
        case [card, "home"]:
            return _home(Card.parse(card.upper()), start)
        case ["both", card, "home"] if start._rulebook.decks == 2:
            return _both_home(Card.parse(card.upper()))
        case [card, "on", "top"]:
            return _on_top(Card.parse(card.upper()))
        case [card, "on", base]:
            return _on(Card.parse(card.upper()), Card.parse(base.upper()))
        case [pile, "empty"] | ["empty", pile]:
            return _empty(choose("pile", pile, start._rulebook.pile_names))
    raise SolitaireError(f"Can't read the goal {quoted(phrase)}.{suggestion(words, _FIXED_GOALS)} {_FORMS}")


def _copies_home(card: Card, position: Position) -> int:
    decks = position._rulebook.decks
    first = card._suit_index * decks
    return sum(height >= card.rank for height in position._heights[first : first + decks])


def _home(card: Card, start: Position) -> Goal:
    at_first = _copies_home(card, start)
    if at_first == start._rulebook.decks:
        raise SolitaireError(f"The goal asks for {card.symbol} to go home, but it is on a foundation from the start.")
    return Goal(lambda position: _copies_home(card, position) > at_first, f"send {card.symbol} home", f"{card} home")


def _both_home(card: Card) -> Goal:
    return Goal(
        lambda position: _copies_home(card, position) == 2, f"send both {card.symbol} home", f"both {card} home"
    )


def _on_top(card: Card) -> Goal:
    return Goal(lambda position: card in position.tops().values(), f"uncover {card.symbol}", f"{card} on top")


def _on(card: Card, base: Card) -> Goal:
    def test(position: Position) -> bool:
        piles = zip(position.tableau, position.face_down, strict=True)
        return any((base, card) in pairwise(pile[hidden:]) for pile, hidden in piles)

    return Goal(test, f"put {card.symbol} on {base.symbol}", f"{card} on {base}")


def _empty(pile: str) -> Goal:
    words = "deal the whole stock" if pile == "stock" else f"empty {pile}"
    return Goal(lambda position: not position.pile(pile), words, f"{pile} empty", names_piles=pile != "stock")
