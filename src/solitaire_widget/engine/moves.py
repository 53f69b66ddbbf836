"""Moves, and the names of piles."""

from __future__ import annotations

from typing import Any

from solitaire_widget.engine.cards import Card, Frozen
from solitaire_widget.engine.errors import NotationError, quoted, whole_number

MOST_PILES = 99
MOST_CARDS = 208

# In place of a tableau pile's index.
HOME = -1

PILE_NAMES = tuple(f"t{number}" for number in range(1, MOST_PILES + 1))
PILE_INDEXES = {name: index for index, name in enumerate(PILE_NAMES)}


class Move(Frozen):
    """`count` cards, of which `card` lies lowest, going from the pile `source` to the pile `target`.

    A foundation move has the target "f". The deal has no card and a count of 0, and goes from "stock" to "tableau".

    >>> move = sw.Game("shamrocks", deal=1).position.parse_move("7D on 6H")
    >>> move, move.source, move.target, move.count
    (<Move 7D t6>t18>, 't6', 't18', 1)
    >>> move == sw.Move("7D", "t6", "t18")
    True
    """

    __slots__ = ("_from", "_to", "card", "count", "source", "target")

    card: Card | None
    source: str
    target: str
    count: int
    _from: int
    _to: int

    def __new__(cls, card: Card | str | None, source: str, target: str, count: int = 1) -> Move:
        if card is None and (source, target) == (DEAL.source, DEAL.target):
            return DEAL
        if card is None:
            raise NotationError("Every move but the deal needs a card.")
        destination = HOME if target == "f" else _pile_index(target)
        return MOVES[Card.parse(card), _pile_index(source), destination, whole_number("A count", count, 1, MOST_CARDS)]

    def __str__(self) -> str:
        if self is DEAL:
            return "deal"
        group = f" x{self.count}" if self.count > 1 else ""
        return f"{self.card} {self.source}>{self.target}{group}"

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Move, (self.card, self.source, self.target, self.count)


def _pile_index(name: object) -> int:
    if not isinstance(name, str) or name not in PILE_INDEXES:
        raise NotationError(f"{quoted(name)} is not a tableau pile. They are called t1, t2 and so on.")
    return PILE_INDEXES[name]


class _Draft(Move):
    """A Move being filled in. Fresh deals meet new moves all the time, and this is twice as quick as `_fill`."""

    __slots__ = ()
    __setattr__ = object.__setattr__  # type: ignore[assignment]
    __delattr__ = object.__delattr__  # type: ignore[assignment]


class _MoveTable(dict[tuple[Card, int, int, int], Move]):
    """The one Move for each (card, source index, target index, count), so that moves compare by identity."""

    def __missing__(self, key: tuple[Card, int, int, int]) -> Move:
        card, source, target, count = key
        move = object.__new__(_Draft)
        move.card, move.count, move._from, move._to = card, count, source, target
        move.source, move.target = PILE_NAMES[source], "f" if target == HOME else PILE_NAMES[target]
        move.__class__ = Move  # type: ignore[assignment]  # the base class, with the same slots
        return self.setdefault(key, move)


MOVES = _MoveTable()

DEAL = object.__new__(Move)
DEAL._fill(card=None, source="stock", target="tableau", count=0, _from=HOME, _to=HOME)
