"""Headway is a card sent home, turned up or dealt. It can never be taken back. Every other move is a shuffle."""

from collections import deque
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from operator import attrgetter
from typing import TypeAlias

from solitaire_widget.engine.cards import DECK, Card
from solitaire_widget.engine.moves import HOME, Move
from solitaire_widget.engine.position import Position, View
from solitaire_widget.engine.rulebook import Rulebook
from solitaire_widget.engine.table import AnyTable
from solitaire_widget.games.old_carlton import OldCarlton
from solitaire_widget.games.shamrocks import Shamrocks
from solitaire_widget.solver.work import Work

Line: TypeAlias = tuple[Move, ...]

# All that a game's rules of building ask about a card.
_BUILDS_BY: dict[type[Rulebook], Callable[[Card], Hashable]] = {
    Shamrocks: attrgetter("rank"),
    OldCarlton: attrgetter("rank", "color"),
}


def hides_cards(table: AnyTable) -> bool:
    """Whether any card lies face down or in the stock."""
    return bool(table._stock) or any(table._face_down)


def shows_cards(table: AnyTable, move: Move) -> bool:
    """Whether a legal move deals, or turns a card up."""
    return move.card is None or 0 < table._face_down[move._from] == len(table._tableau[move._from]) - move.count


def is_headway(table: AnyTable, move: Move) -> bool:
    """Whether a legal move sends a card home, turns one up or deals."""
    return move._to == HOME or shows_cards(table, move)


def after_shuffle(view: View, move: Move) -> View:
    """The view that a legal shuffle leads to."""
    piles = list(view._tableau)
    piles[move._to] += piles[move._from][-move.count :]
    piles[move._from] = piles[move._from][: -move.count]
    return View(view._rulebook, tuple(piles), view._face_down, view._heights, view._stock)


def since_headway(positions: Sequence[Position]) -> Sequence[Position]:
    """The last positions of a game that differ only by shuffles. No earlier one can ever come again."""
    marks = attrgetter("_heights", "_face_down", "stock_size")
    first = len(positions) - 1
    while first and marks(positions[first - 1]) == marks(positions[-1]):
        first -= 1
    return positions[first:]


def seeking_headway(start: View) -> Work[Line]:
    """A shortest line that ends in headway, or no moves if there is none. It has no node cap.

    It goes breadth first through the shuffles, and takes two positions as one if they have the same `_Outlines`.
    """
    if not start._legal_moves() or (type(start._rulebook) in _BUILDS_BY and not _could_make_headway(start)):
        return ()
    outline = _Outlines(start).of
    # A pile's last card, left alone, takes all that it could take elsewhere and covers nothing. So in Shamrocks,
    # where the emptied pile would be of no use, any line works as well with that card's shuffles left out.
    last_cards_stay = type(start._rulebook) is Shamrocks
    met = {outline(start)}
    queue: deque[tuple[View, Line]] = deque([(start, ())])
    while queue:
        yield
        view, line = queue.popleft()
        moves = view._legal_moves()
        for move in moves:
            if is_headway(view, move):
                return (*line, move)
        for move in moves:
            if not (last_cards_stay and len(view._tableau[move._from]) == 1):
                after = after_shuffle(view, move)
                if (key := outline(after)) not in met:
                    met.add(key)
                    queue.append((after, (*line, move)))
    return ()


def _could_make_headway(view: AnyTable) -> bool:
    """Whether there is headway in an easier game, in which a place that has once had room keeps it for ever.

    A card first comes to the top when the card that now lies on it moves off, which needs a place that has had room
    before. So, move by move, every card that real shuffles can uncover is uncovered here too.
    """
    rulebook, tableau = view._rulebook, view._tableau
    groups_move = type(rulebook) is not Shamrocks
    uncovered = {(source, len(pile) - 1) for source, pile in enumerate(tableau)}
    moved: set[tuple[int, int]] = set()
    while not view._stock:
        # The cards that have somewhere to go. An index of -1 is the pile's empty place.
        welcome: set[Card] = set()
        for source, index in uncovered:
            card = tableau[source][index] if index >= 0 else None
            if index >= 0 and (card is None or rulebook.foundation_for(view._heights, card) is not None):
                return True
            if index + 1 != rulebook.pile_limit or (source, index) in moved:
                welcome |= _taken_by(rulebook, card)
        movers = {
            (source, index)
            for source, pile in enumerate(tableau)
            for index, card in enumerate(pile)
            if card in welcome and (groups_move or (source, index) in uncovered)
        }
        if movers == moved:
            return False
        moved = movers
        uncovered |= {(source, index - 1) for source, index in moved}
    return True


@cache
def _taken_by(rulebook: Rulebook, top: Card | None) -> frozenset[Card]:
    return frozenset(card for card in DECK if rulebook.judge_landing(card, top, int(top is not None)).legal)


class _Outlines(dict[tuple[Card | None, ...], int]):
    """Positions cut down to what decides whether shuffles can lead to headway.

    Until there is headway the foundations stand still, so a card matters only for how it builds and whether it can
    go home. The order of the piles matters only to a deal, and that is headway already.
    """

    def __init__(self, start: View) -> None:
        rulebook = start._rulebook
        builds_by = _BUILDS_BY.get(type(rulebook), str)
        self._roles: dict[Card | None, Hashable] = {
            card: (builds_by(card), rulebook.foundation_for(start._heights, card) is None) for card in DECK
        }
        self._numbers: dict[Hashable, int] = {}

    def __missing__(self, pile: tuple[Card | None, ...]) -> int:
        number = self[pile] = self._numbers.setdefault(tuple(map(self._roles.get, pile)), len(self._numbers))
        return number

    def of(self, view: View) -> tuple[int, ...]:
        return tuple(sorted(map(self.__getitem__, view._tableau)))
