"""The verdict of the rules on one move, and the errors for a move that can't be made."""

from dataclasses import dataclass

from solitaire_widget.engine.cards import Card
from solitaire_widget.engine.moves import Move
from solitaire_widget.support.errors import SolitaireError
from solitaire_widget.words import Worded


@dataclass(frozen=True, slots=True)
class Ruling(Worded):
    """Whether a move is legal, by which rule of `rules()`, in one sentence, with the cards and piles concerned.

    >>> ruling = sw.Game("shamrocks", deal=1).explain("7D on 8S")
    >>> ruling.legal, ruling.rule, ruling.piles
    (False, 'three-cards', ('t6', 't8'))
    >>> print(ruling)
    7♦ can't go on 8♠: that pile already holds three cards.
    """

    legal: bool
    rule: str
    text: str
    cards: tuple[Card, ...] = ()
    piles: tuple[str, ...] = ()

    _sentence_field = "text"

    def __bool__(self) -> bool:
        return self.legal

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Ruling {'legal' if self.legal else 'illegal'} ({self.rule}): {self.text}>"


class IllegalMoveError(SolitaireError):
    """A readable move that the rules forbid. `ruling` says which rule.

    >>> sw.Game("shamrocks", deal=1).move("4S home")
    Traceback (most recent call last):
    solitaire_widget.IllegalMoveError: 4♠ can't go to a foundation: spades need A♠ next.
    """

    ruling: Ruling


class AmbiguousMoveError(SolitaireError):
    """A typed move that fits several legal moves, which are in `moves`.

    >>> sw.Position.from_text("game: old-carlton\\nt1: KH\\nt2: KH").after("KH home")
    Traceback (most recent call last):
    solitaire_widget.AmbiguousMoveError: 'KH home' could be KH t1>f or KH t2>f. Say which.
    """

    moves: tuple[Move, ...]
