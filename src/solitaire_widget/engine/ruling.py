"""The verdict of the rules on one move."""

from dataclasses import dataclass

from solitaire_widget.engine.cards import Card


@dataclass(frozen=True, slots=True)
class Ruling:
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

    def __bool__(self) -> bool:
        return self.legal

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Ruling {'legal' if self.legal else 'illegal'} ({self.rule}): {self.text}>"
