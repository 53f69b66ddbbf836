"""Old Carlton: two decks in eight columns built down in alternating colours, with a stock dealt across them."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import ClassVar

from solitaire_widget.engine.cards import ACE, DECK, KING, Card
from solitaire_widget.engine.layout import Layout, Spot, grid, numbered
from solitaire_widget.engine.moves import DEAL, HOME, MOVES, Move
from solitaire_widget.engine.rulebook import SHARED_RULES, Opening, Option, Reason, Rulebook
from solitaire_widget.engine.table import AnyTable

_COLUMNS, _FOUNDATIONS = numbered("t", 8), numbered("f", 8)

_GROUPS_RULES = {
    "any": "Any face-up card may move, with every card on top of it, in order or not. "
    "Only the lowest-lying card has to fit where it lands.",
    "sequences": "Several cards move together only if they run down in alternating colours. "
    "The lowest-lying card has to fit where it lands.",
}


def _fits(card: Card, base: Card) -> bool:
    return base.rank == card.rank + 1 and base.color != card.color


# The cards that may be put on each card.
_TAKES = {base: tuple(card for card in DECK if _fits(card, base)) for base in DECK}


class OldCarlton(Rulebook):
    """The rules of Old Carlton."""

    name = "old-carlton"
    title = "Old Carlton"
    decks = 2
    pile_count = 8
    has_stock = True
    has_face_down = True
    lift_rule = "face-down"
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
                Spot("stock", 5, 26),
                *grid(_FOUNDATIONS, Spot("", 5, 198), 8, (106, 0)),
                *grid(_COLUMNS, Spot("", 5, 378, "down", step=52, room=774), 8, (106, 0)),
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

    def legal_moves(self, table: AnyTable) -> tuple[Move, ...]:
        tableau, heights, sequences_only = table._tableau, table._heights, self._sequences_only
        takers: dict[Card, tuple[int, ...]] = {}
        empty: tuple[int, ...] = ()
        for index, pile in enumerate(tableau):
            if not pile:
                empty += (index,)
                continue
            for card in _TAKES[pile[-1]]:
                takers[card] = (*takers[card], index) if card in takers else (index,)
        moves = []
        for source, pile in enumerate(tableau):
            if not pile:
                continue
            card = pile[-1]
            below, first = card.rank - 1, 2 * card._suit_index
            if heights[first] == below or heights[first + 1] == below:
                moves.append(MOVES[card, source, HOME, 1])
            count, showing = 1, len(pile) - table._face_down[source]
            while True:
                if card in takers:
                    for target in takers[card]:
                        if target != source:
                            moves.append(MOVES[card, source, target, count])
                for target in empty:
                    moves.append(MOVES[card, source, target, count])
                if count == showing:
                    break
                count += 1
                base = pile[-count]
                if sequences_only and card not in _TAKES[base]:
                    break
                card = base
        if table._stock:
            moves.append(DEAL)
        return tuple(moves)

    def is_safe(self, table: AnyTable, move: Move) -> bool:
        """Safe when the card can be of no more use in the tableau, and its twin can't need the foundation more.

        A card is of use by carrying others. Nothing can be built on it once both copies of both cards that fit on it
        are home. A card dealt onto it could still ride along with it, though only if any group may move. (Taking
        away a card that lies between a pile and what is dealt onto it breaks no sequence, as nothing fits on it.)
        Its twin loses nothing if it is home already, or if the other foundation of the suit is ready for it too.
        """
        if table._stock and not self._sequences_only:
            return False
        card, heights = table._tableau[move._from][-1], table._heights
        lower_foundation = 2 * card._suit_index + 1
        return heights[lower_foundation] == card.rank - 1 and all(
            heights[2 * rider._suit_index + 1] >= rider.rank for rider in _TAKES[card]
        )
