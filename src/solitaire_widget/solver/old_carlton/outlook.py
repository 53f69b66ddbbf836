"""What the coming deals will do for a pile or a foundation. Only a search that sees the stock can know this."""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire_widget.engine.cards import ACE, KING
from solitaire_widget.solver.old_carlton.costs import LOWNESS
from solitaire_widget.solver.old_carlton.piles import BLANK, DOWN, KIND, NEEDS, PILE_COUNT, RANK, Heights, Piles

# Rough chances that a card is moved away soon after the deal, if the deal itself brings no base for it.
_CHANCE = 0.3
_KINGS_CHANCE = 0.05


class OutlookCosts(NamedTuple):
    """Weights that add to the usual costs. The reach of a card is the chance of uncovering it after the next deal."""

    # For each run, times the reach of its top card.
    base_for_next_deal: float
    base_for_deal_after: float
    moves_after_next_deal: float
    moves_after_deal_after: float
    # Times the reach of the pile's floor.
    emptied: float
    # For a top run that fits on a card of the next deal, and for one that also takes the card dealt on it.
    top_run_moves: float
    top_run_grows_and_moves: float
    # For the lowness of a pile, times the number of such cards that will be dealt on it.
    under_kings: float
    under_baseless: float
    # For each foundation, by where the card is that it takes next.
    wanted_in_stock: float
    wanted_in_next_deal: float
    wanted_in_deal_after: float


def _chances(row: bytes) -> list[float]:
    """For each card, the chance that it can be moved once this row has been dealt."""
    bases = {KIND[card] for card in row}
    return [
        1 if NEEDS[card] in bases or RANK[card] == ACE else _KINGS_CHANCE if RANK[card] == KING else _CHANCE
        for card in range(BLANK)
    ]


class Outlook:
    """The costs that come of the rows in `deals`. There is at least one."""

    def __init__(self, weights: OutlookCosts, deals: Sequence[Piles]) -> None:
        self._weights = weights
        rows = [b"".join(row) for row in deals]
        self._row, row_after = rows[0], b"".join(rows[1:2])
        self._chances = _chances(self._row)
        self._bases = {KIND[card] for card in self._row}

        # By kind: what it is worth to uncover a card, and to uncover a run that needs it.
        self._as_base = [0.0] * (max(NEEDS) + 1)
        self._as_need = self._as_base.copy()
        for kind in {NEEDS[card] for card in self._row if self._chances[card] < 1}:
            self._as_base[kind] += weights.base_for_next_deal
        for kind in {NEEDS[card] for card in row_after}:
            self._as_base[kind] += weights.base_for_deal_after
        for kind in {KIND[card] for card in row_after} - self._bases:
            self._as_need[kind] = weights.moves_after_deal_after

        self._burial = [0.0] * PILE_COUNT
        for row in rows:
            bases = {KIND[card] for card in row}
            for column, card in enumerate(row):
                if RANK[card] == KING:
                    self._burial[column] += weights.under_kings
                elif RANK[card] != ACE and NEEDS[card] not in bases:
                    self._burial[column] += weights.under_baseless

        self._as_wanted = [0.0] * BLANK
        for cards, weight in (
            (b"".join(rows), weights.wanted_in_stock),
            (self._row, weights.wanted_in_next_deal),
            (row_after, weights.wanted_in_deal_after),
        ):
            for card in set(cards):
                self._as_wanted[card] += weight

    def of_pile(self, column: int, pile: bytes) -> float:
        if not pile:
            return 0
        weights, chances = self._weights, self._chances
        # The last deal misses some piles.
        reach, grows = 1.0, False
        if column < len(self._row):
            grows = NEEDS[self._row[column]] == KIND[pile[-1]]
            reach = max(chances[self._row[column]], _CHANCE * grows)
        cost = self._burial[column] * sum(map(LOWNESS.__getitem__, pile))
        top, is_top_run = pile[-1], True
        for card, base in zip(pile[::-1], (*pile[-2::-1], BLANK), strict=True):
            if NEEDS[card] != KIND[base]:
                need = NEEDS[card % DOWN]
                if is_top_run and need in self._bases:
                    cost += weights.top_run_moves + weights.top_run_grows_and_moves * grows
                cost += reach * (self._as_base[KIND[top % DOWN]] + self._as_need[need])
                reach *= chances[card % DOWN]
                cost += reach * weights.moves_after_next_deal
                top, is_top_run = base, False
        return cost + reach * weights.emptied

    def of_foundations(self, heights: Heights) -> float:
        return sum(self._as_wanted[index // 2 * KING + height] for index, height in enumerate(heights) if height < KING)
