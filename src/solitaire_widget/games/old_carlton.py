"""Old Carlton: two decks in eight columns built down in alternating colours, with a stock dealt across them."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from operator import attrgetter
from typing import ClassVar

from solitaire_widget.engine.cards import ACE, DECK, KING, SUIT_INDEXES, Card
from solitaire_widget.engine.layout import Layout, Spot, grid, numbered
from solitaire_widget.engine.moves import DEAL, HOME, Move
from solitaire_widget.engine.rulebook import SHARED_RULES, Opening, Option, Reason, Rulebook, Shuffling
from solitaire_widget.engine.safety import Sweep, starts_safe_sweep
from solitaire_widget.engine.spread import AnySpread

_COLUMNS, _FOUNDATIONS = numbered("t", 8), numbered("f", 8)

_GROUPS_RULES = {
    "any": "Any face-up card may move, with every card on top of it, in order or not. "
    "Only the lowest-lying card has to fit where it lands.",
    "sequences": "Several cards move together only if they run down in alternating colours. "
    "The lowest-lying card has to fit where it lands.",
}


def _fits(card: Card, base: Card) -> bool:
    return base.rank == card.rank + 1 and base.color != card.color


# The cards that may be put on each card, and those that it may be put on.
_TAKES = {base: tuple(card for card in DECK if _fits(card, base)) for base in DECK}
_BASES = {card: tuple(base for base in DECK if _fits(card, base)) for card in DECK}
_FIRST_FOUNDATIONS = {suit: 2 * index for suit, index in SUIT_INDEXES.items()}


class OldCarlton(Rulebook):
    """The rules of Old Carlton."""

    name = "old-carlton"
    title = "Old Carlton"
    decks = 2
    pile_count = 8
    has_stock = True
    has_face_down = True
    lift_rule = "face-down"
    shuffling = Shuffling(builds_by=attrgetter("rank", "color"), groups_move=True, last_cards_stay=False)
    choices: ClassVar[Mapping[str, Option]] = {
        "groups": Option("Groups", {"any": "any face-up cards", "sequences": "sequences only"})
    }
    layouts = (
        # With the foundations at the side, the columns have the table's whole height.
        Layout(
            1300,
            790,
            (
                *grid(_COLUMNS, Spot("", 20, 34, "down", step=34, room=604), 8, (114, 0)),
                *grid(_FOUNDATIONS, Spot("", 1068, 34), 2, (112, 174)),
                Spot("stock", 946, 34),
            ),
        ),
        Layout(
            852,
            1300,
            (
                Spot("stock", 5, 32),
                *grid(_FOUNDATIONS, Spot("", 5, 206), 8, (106, 0)),
                *grid(_COLUMNS, Spot("", 5, 382, "down", step=52, room=770), 8, (106, 0)),
            ),
        ),
    )

    def __init__(self, options: Mapping[str, str]) -> None:
        super().__init__(options)
        self._sequences_only = options["groups"] == "sequences"

    def texts(self) -> Mapping[str, str]:
        return {
            "foundation": SHARED_RULES["foundation"],
            "two-decks": "There are two decks, so every card appears twice and each suit has two foundations.",
            "build": "A card may go on a top card that is one rank higher and of the other colour.",
            "no-wrap": "Ranks don't wrap round: a King never goes on an Ace.",
            "face-down": "Only face-up cards move. A face-down card turns up by itself when it is uncovered.",
            "groups": _GROUPS_RULES[self.options["groups"]],
            "empty-pile": "An empty pile takes any card, and any group that may move.",
            "deal": "While the stock has cards you may deal at any time: one card face up on each pile, t1 first.",
            "last-deal": "The ninth deal has only four cards, for t1 to t4.",
            "no-redeal": "The stock is dealt only once: there is no redeal.",
            "no-way-back": SHARED_RULES["no-way-back"],
            "end": "You win when every card is on a foundation, and lose when the stock is empty and no card can move.",
        }

    def lay_out(self, cards: list[Card]) -> Opening:
        piles: list[list[Card]] = [[] for _ in range(self.pile_count)]
        stock = iter(cards)
        for first in (*range(1, self.pile_count), 0):
            for pile in piles[first:]:
                pile.append(next(stock))
        return Opening(piles, range(self.pile_count), list(stock))

    def refuse_lift(self, group: Sequence[Card]) -> Reason | None:
        if self._sequences_only:
            for base, card in pairwise(group):
                if not _fits(card, base):
                    because = f"{card.symbol} on {base.symbol} breaks the run down in alternating colours"
                    return Reason(False, "groups", because)
        return None

    def judge_landing(self, card: Card, top: Card | None, height: int) -> Reason:
        if top is None:
            return Reason(True, "empty-pile", "an empty pile takes any card")
        if _fits(card, top):
            return Reason(True, "build", "it is one rank lower and of the other colour")
        if (card.rank, top.rank) == (KING, ACE):
            return Reason(False, "no-wrap", "ranks don't wrap round from Ace to King")
        if top.rank == card.rank + 1:
            return Reason(False, "build", f"both are {card.color}, and colours must alternate")
        return Reason(False, "build", "a card goes only on one that is one rank higher and of the other colour")

    def legal_moves(self, spread: AnySpread) -> tuple[Move, ...]:
        tableau, face_down, heights = spread.tableau, spread.face_down, spread.heights
        sequences_only = self._sequences_only
        # By rank, the piles that take a red card, and those that take a black one.
        take_red: list[tuple[int, ...]] = [()] * (KING + 1)
        take_black = take_red.copy()
        empty: tuple[int, ...] = ()
        source = -1
        for pile in tableau:
            source += 1  # enumerate would cost a twentieth of the engine's speed
            if not pile:
                empty += (source,)
            elif (card := pile[-1]).color == "red":
                take_black[card.rank - 1] += (source,)
            else:
                take_red[card.rank - 1] += (source,)
        moves = []
        source = -1
        for pile in tableau:
            source += 1
            if not pile:
                continue
            card = pile[-1]
            below, first = card.rank - 1, _FIRST_FOUNDATIONS[card.suit]
            if heights[first] == below or heights[first + 1] == below:
                moves.append(self.routes[source][HOME][1][card])
            count, showing = 1, len(pile) - face_down[source]
            while True:
                takers = take_red[card.rank] if card.color == "red" else take_black[card.rank]
                if takers or empty:
                    routes = self.routes[source]
                    for target in takers + empty:
                        if target != source:
                            moves.append(routes[target][count][card])
                if count == showing:
                    break
                count += 1
                rider, card = card, pile[-count]
                if sequences_only and (card.rank != rider.rank + 1 or card.color == rider.color):
                    break
        if spread.stock:
            moves.append(DEAL)
        return tuple(moves)

    def is_safe(self, spread: AnySpread, move: Move) -> bool:
        """Safe when the card can be of no more use in the tableau, and its twin can't need the foundation more.

        A card is of use only by carrying others. If it never will, a winning line still wins without it.
        """
        return starts_safe_sweep(self, spread, move, self._missed)

    def _missed(self, spread: AnySpread, sweep: Sweep) -> list[Card]:
        missed = [card for card, _ in sweep.sent if not self._is_spare(card, sweep.heights)]
        if spread.stock and not self._sequences_only:
            # Whatever is dealt onto a card could ride with it onto another. To an empty pile it can go by itself.
            missed += [
                card for card, _ in sweep.sent if not all(_both_home(base, spread.heights) for base in _BASES[card])
            ]
        return missed

    def _is_spare(self, card: Card, heights: Sequence[int]) -> bool:
        """Whether both copies of `card` are home or have a foundation waiting, and no card will need them as a base."""
        if _lower_foundation(card, heights) < card.rank - 1:
            return False
        # A spare card can go home instead of onto this one. Only where any group moves can it have a load to shed.
        return all(
            _both_home(rider, heights) or (self._sequences_only and self._is_spare(rider, heights))
            for rider in _TAKES[card]
        )


def _lower_foundation(card: Card, heights: Sequence[int]) -> int:
    return heights[_FIRST_FOUNDATIONS[card.suit] + 1]


def _both_home(card: Card, heights: Sequence[int]) -> bool:
    return _lower_foundation(card, heights) >= card.rank
