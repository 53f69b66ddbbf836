"""Positions, and what a player may see of them."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Any

from solitaire_widget.engine.arrangement import foundation_heights, read_dict
from solitaire_widget.engine.cards import DECK, Card
from solitaire_widget.engine.deals import shuffled
from solitaire_widget.engine.errors import SolitaireError, quoted
from solitaire_widget.engine.moves import DEAL, HOME, Move
from solitaire_widget.engine.notation import semicolon_advice
from solitaire_widget.engine.records import Record, at_line, line_error, read_record, write_record
from solitaire_widget.engine.registry import find_rulebook
from solitaire_widget.engine.rulebook import Opening, Rulebook
from solitaire_widget.engine.table import AnyTable, Table


class Position(Table[Card]):
    """Where every card lies, hidden ones too. It never changes, so it can go in sets and dicts.

    Get one from a `Game`, `from_text` or `from_dict`.

    >>> position = sw.Position.from_text("game: shamrocks\\nt1: QS KS\\nt2: KH QH")
    >>> position.legal_moves()
    [<Move KS t1>t2>, <Move QH t2>f>, <Move QH t2>t1>]
    >>> position.after("QH home").tops()["t2"]
    <Card KH>
    """

    __slots__ = ()

    @property
    def stock(self) -> tuple[Card, ...]:
        """The cards still to be dealt, in dealing order."""
        return self._stock

    def after(self, move: Move | str) -> Position:
        """The position that a legal move leads to."""
        legal = self._legal
        if legal is None or type(move) is not Move or move not in legal:
            move = self.parse_move(move)
        piles = list(self._tableau)
        face_down, heights = self._face_down, self._heights
        if move is DEAL:
            for index, card in enumerate(self._stock[: len(piles)]):
                piles[index] += (card,)
            return Position(self._rulebook, tuple(piles), face_down, heights, self._stock[len(piles) :])
        source = move._from
        pile = piles[source]
        left = len(pile) - move.count
        piles[source] = pile[:left]
        if move._to == HOME:
            card = pile[-1]
            index = heights.index(card.rank - 1, card._suit_index * self._rulebook.decks)
            heights = (*heights[:index], card.rank, *heights[index + 1 :])
        else:
            piles[move._to] += pile[left:]
        if left and face_down[source] == left:
            face_down = (*face_down[:source], left - 1, *face_down[source + 1 :])
        return Position(self._rulebook, tuple(piles), face_down, heights, self._stock)

    def turned_up(self, move: Move | str) -> list[Card]:
        """The hidden cards that a legal move would show: the one it uncovers, or those it deals."""
        move = self.parse_move(move)
        if move is DEAL:
            return list(self._stock[: len(self._tableau)])
        pile = self._tableau[move._from]
        left = len(pile) - move.count
        return [pile[left - 1]] if left and self._face_down[move._from] == left else []

    def view(self) -> View:
        """What a player may see of this position."""
        tableau = tuple(
            [
                (None,) * hidden + pile[hidden:] if hidden else pile
                for pile, hidden in zip(self._tableau, self._face_down, strict=True)
            ]
        )
        view = View(self._rulebook, tableau, self._face_down, self._heights, (None,) * len(self._stock))
        view._legal = self._legal
        return view

    def to_dict(self) -> dict[str, Any]:
        """The position as plain data, ready for JSON."""
        return {
            "game": self.name,
            "options": self.options,
            "tableau": [[str(card) for card in pile] for pile in self._tableau],
            "face_down": list(self._face_down),
            "stock": [str(card) for card in self._stock],
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Position:
        """The position that `to_dict` describes. Cards that appear nowhere are on the foundations."""
        return arranged(*read_dict(data))

    def to_text(self) -> str:
        """The position as a record with no moves."""
        return write_record(Record(self._rulebook, self._opening()))

    @classmethod
    def from_text(cls, text: str) -> Position:
        """The position that a record stands at."""
        record = read_record(text)
        return [position for _, position in replay(record)][record.step]

    def _opening(self) -> Opening:
        return Opening(self._tableau, self._face_down, self._stock)

    def __reduce__(self) -> tuple[Any, ...]:
        return _pickled(self)


class View(Table[Card | None]):
    """What a player may see of a position: face-down cards are None, and the stock has only a size.

    >>> view = sw.Game("old-carlton", deal=7).position.view()
    >>> view.tableau[1][0] is None, view.stock_size
    (True, 68)
    >>> import random
    >>> view.sample(random.Random(0)).view() == view
    True
    """

    __slots__ = ()

    def sample(self, rng: random.Random) -> Position:
        """A position that looks like this one, with the unseen cards shuffled by `rng`."""
        if not callable(getattr(rng, "shuffle", None)):
            raise SolitaireError(f"sample needs a random.Random, not {quoted(rng)}.")
        unseen = self._unseen()
        rng.shuffle(unseen)
        return self._filled(unseen)

    def _unseen(self) -> list[Card]:
        seen = Counter(chain(*self._tableau, *self.foundations))
        return [card for card in DECK for _ in range(self._rulebook.decks - seen[card])]

    def _filled(self, order: Iterable[Card]) -> Position:
        """The position in which the unseen cards lie in this order: the stock, then the tableau backwards."""
        unseen = list(order)
        tableau = tuple(tuple(card or unseen.pop() for card in pile) for pile in self._tableau)
        return Position(self._rulebook, tableau, self._face_down, self._heights, tuple(unseen))

    def __reduce__(self) -> tuple[Any, ...]:
        return _pickled(self)


def _pickled(table: AnyTable) -> tuple[Any, ...]:
    parts = table._tableau, table._face_down, table._heights, table._stock
    return _unpickled, (type(table), table.name, table.options, *parts)


def _unpickled(kind: type[AnyTable], name: str, options: Mapping[str, str], *parts: Any) -> AnyTable:
    return kind(find_rulebook(name, options), *parts)


def arranged(rulebook: Rulebook, opening: Opening) -> Position:
    """The position with these piles, if it is possible."""
    heights = foundation_heights(rulebook, opening)
    tableau = tuple(map(tuple, opening.tableau))
    return Position(rulebook, tableau, tuple(opening.face_down), heights, tuple(opening.stock))


def dealt(rulebook: Rulebook, number: int) -> Position:
    """The opening position of a deal number."""
    return arranged(rulebook, rulebook.lay_out(shuffled(number, rulebook.decks)))


def replay(record: Record) -> Iterator[tuple[Move | None, Position]]:
    """Each step of a record: the move that led to it, and its position."""
    if isinstance(record.start, int):
        position = dealt(record.rulebook, record.start)
    else:
        with at_line(record.start_line):
            position = arranged(record.rulebook, record.start)
    yield None, position
    # A long game keeps coming back to the same positions. Sharing them saves memory, and listing their moves again.
    met: dict[Position, Position] = {}
    for number, (text, line) in enumerate(zip(record.moves, record.move_lines, strict=True), 1):
        try:
            move = position.parse_move(text)
        except SolitaireError as cause:
            advice = semicolon_advice(comment for step, comment in record.comments.items() if step < number)
            raise line_error(line, f"Move {number}: {cause}{advice}") from None
        position = position.after(move)
        position = met.setdefault(position, position)
        yield move, position
