"""What a position and a player's view of it have in common: cards in piles, and the questions one can ask."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from operator import attrgetter
from typing import Any, Generic, Literal, NamedTuple, TypeAlias

from solitaire_widget.engine.cards import DECK, KING, Card
from solitaire_widget.engine.display import Displayable
from solitaire_widget.engine.move_lists import MoveList
from solitaire_widget.engine.moves import PILE_INDEXES, Move
from solitaire_widget.engine.rules.referee import resolve
from solitaire_widget.engine.rules.rulebook import Rulebook
from solitaire_widget.engine.ruling import IllegalMoveError, Ruling
from solitaire_widget.engine.spread import AnySpread, Face, Spread
from solitaire_widget.support.errors import choose
from solitaire_widget.support.values import Immutable
from solitaire_widget.words import sentence_of

Status: TypeAlias = Literal["playing", "won", "lost"]


class Place(NamedTuple):
    """Where a card lies: its pile, and how many cards lie on it. In the stock, those are the cards dealt before it.

    >>> sw.Game("shamrocks", deal=1).position.find("AH")
    [<Place AH in t6 under 1>]
    """

    card: Card
    pile: str
    depth: int
    face_up: bool = True

    def __deepcopy__(self, memo: object) -> Place:
        # A NamedTuple can have no other base class.
        return self

    def __repr__(self) -> str:
        where = f"in {self.pile} under {self.depth}" if self.depth else f"on top of {self.pile}"
        return f"<Place {self.card} {where}{'' if self.face_up else ', face down'}>"


class Table(Displayable, Immutable, Generic[Face]):
    """Immutable cards in piles, under one rulebook."""

    __slots__ = ("_hash", "_legal", "_rulebook", "_spread")

    def __init__(self, rulebook: Rulebook, spread: Spread[Face], legal: tuple[Move, ...] | None = None) -> None:
        self._rulebook = rulebook
        self._spread = spread
        self._legal = legal
        self._hash: int | None = None

    @property
    def name(self) -> str:
        """The game's name, such as "old-carlton"."""
        return self._rulebook.name

    @property
    def options(self) -> Mapping[str, str]:
        """Every option of the game, with its value."""
        return dict(self._rulebook.options)

    @property
    def tableau(self) -> tuple[tuple[Face, ...], ...]:
        """The piles t1, t2, …, each bottom card first."""
        return self._spread.tableau

    @property
    def face_down(self) -> tuple[int, ...]:
        """How many cards lie face down at the bottom of each tableau pile."""
        return self._spread.face_down

    @property
    def foundations(self) -> tuple[tuple[Card, ...], ...]:
        """The piles f1, f2, …: clubs, diamonds, hearts, spades. With two decks, a suit's higher pile comes first."""
        return self._spread.foundations

    @property
    def cards_home(self) -> int:
        """How many cards are on the foundations."""
        return sum(self._spread.heights)

    @property
    def stock_size(self) -> int:
        """How many cards are still to be dealt."""
        return len(self._spread.stock)

    @property
    def status(self) -> Status:
        """ "won" with every card on a foundation, "lost" with no legal move left, and otherwise "playing"."""
        if self._legal_moves():
            return "playing"
        return "lost" if any(self._spread.tableau) else "won"

    def legal_moves(self) -> list[Move]:
        """Every legal move, always in the same order. Text serves for `in`, as in `"7D on 6H" in legal_moves()`."""
        legal = self._legal
        if legal is None:
            legal = self._legal = self._rulebook.legal_moves(self._spread)
        # As move_list does, but without the cost of a call.
        moves = MoveList(legal)
        moves.table = self
        return moves

    def explain(self, move: Move | str) -> Ruling:
        """The ruling on a move, legal or not. It never gives away a hidden card."""
        found = resolve(self._rulebook, self._spread, self._legal_moves(), move)
        return found if isinstance(found, Ruling) else self._rulebook.judge(self._spread, found)

    def parse_move(self, text: Move | str) -> Move:
        """The legal move that `text` means here, or else an `IllegalMoveError` with the rule it breaks."""
        found = resolve(self._rulebook, self._spread, self._legal_moves(), text)
        if isinstance(found, Ruling):
            error = IllegalMoveError(sentence_of(found))
            error.ruling = found
            raise error
        return found

    def pile(self, name: str) -> tuple[Face | Card, ...]:
        """The cards of a pile such as "t3" or "f1", bottom first, or of the "stock" in dealing order."""
        # Bots ask for a tableau pile at every move, so its exact name takes a short cut.
        if name in self._rulebook.tableau_names:
            return self._spread.tableau[PILE_INDEXES[name]]
        return self._by_name()[choose("pile", name, self._rulebook.pile_names)]

    def tops(self) -> dict[str, Card | None]:
        """The top card of each tableau pile, or None where it is empty."""
        piles = zip(self._rulebook.tableau_names, self._spread.tableau, strict=True)
        return {name: pile[-1] if pile else None for name, pile in piles}

    def needs(self) -> dict[str, Card | None]:
        """The card that each foundation takes next, or None where it is complete."""
        decks = self._rulebook.decks
        return {
            name: DECK[index // decks * KING + height] if height < KING else None
            for index, (name, height) in enumerate(
                zip(self._rulebook.foundation_names, self._spread.heights, strict=True)
            )
        }

    def find(self, card: Card | str) -> list[Place]:
        """Where a card lies: two places in a game of two decks. A view finds only face-up cards."""
        wanted = Card.parse(card)
        hidden = dict(
            zip(self._rulebook.tableau_names, self._spread.face_down, strict=True), stock=len(self._spread.stock)
        )
        return [
            Place(wanted, name, index if name == "stock" else len(pile) - 1 - index, index >= hidden.get(name, 0))
            for name, pile in self._by_name().items()
            for index, found in enumerate(pile)
            if found is wanted
        ]

    def movable(self) -> dict[Place, list[str]]:
        """Each card that can move, with its targets."""
        targets: dict[Place, list[str]] = {}
        for move in self._legal_moves():
            if move.card is not None:
                targets.setdefault(Place(move.card, move.source, move.count - 1), []).append(move.target)
        return targets

    def _legal_moves(self) -> tuple[Move, ...]:
        if self._legal is None:
            self._legal = self._rulebook.legal_moves(self._spread)
        return self._legal

    def _by_name(self) -> dict[str, tuple[Face | Card, ...]]:
        # Without a stock there is one name fewer, and zip leaves the empty stock out.
        return dict(
            zip(self._rulebook.pile_names, (*self._spread.tableau, *self.foundations, self._spread.stock), strict=False)
        )

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            return NotImplemented
        return self._spread == other._spread and self._rulebook is other._rulebook

    def __hash__(self) -> int:
        if self._hash is None:
            self._hash = hash((self._spread.tableau, len(self._spread.stock)))
        return self._hash

    def __repr__(self) -> str:
        home = f"{self.cards_home} of {KING * len(self._spread.heights)} home"
        return f"<{type(self).__name__} {self.name}, {home}, {self.status}>"


AnyTable: TypeAlias = Table[Any]

# For our other modules. As attributes without an underscore, these would be public for ever.
rulebook_of: Callable[[AnyTable], Rulebook] = attrgetter("_rulebook")
spread_of: Callable[[AnyTable], AnySpread] = attrgetter("_spread")
