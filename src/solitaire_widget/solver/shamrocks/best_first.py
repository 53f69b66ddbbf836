"""A best-first search that tries every position, so an empty queue proves a loss."""

from collections import Counter
from functools import cache
from heapq import heappop, heappush
from itertools import combinations

from solitaire_widget.engine.cards import Card
from solitaire_widget.engine.moves import HOME, Move
from solitaire_widget.engine.position import Position
from solitaire_widget.solver.work import Finding, Work

MOST_POSITIONS = 400_000
PER_CARD, OVER_LOWER, OVER_OWN_SUIT, STALE = 2, 2, 6, 10


@cache
def _cost(pile: tuple[Card, ...]) -> int:
    buried = [(under, over) for under, over in combinations(pile, 2) if under.rank < over.rank]
    return PER_CARD * len(pile) + sum(OVER_LOWER + OVER_OWN_SUIT * (under.suit == over.suit) for under, over in buried)


def search(position: Position) -> Work[Finding]:
    """Find a win from `position`, or prove that there is none."""
    lines: dict[Position, tuple[Move, ...]] = {position: ()}
    made: Counter[object] = Counter()
    queue = [(0, 0, position)]
    while queue:
        yield
        here = heappop(queue)[2]
        if here.status == "won":
            return Finding("winnable", lines[here])
        if len(lines) > MOST_POSITIONS:
            return Finding("unknown")
        moves = here.legal_moves()
        safe = [move for move in moves if move._to == HOME and here._rulebook.is_safe(here, move)]
        for move in safe[:1] or moves:
            if move._to != HOME and len(here._tableau[move._from]) == 1:
                continue
            there = here.after(move)
            if there not in lines:
                lines[there] = (*lines[here], move)
                change = there._heights, there._tableau[move._from if move._to == HOME else move._to]
                cost = sum(map(_cost, there._tableau)) + STALE * made[change].bit_length()
                made[change] += 1
                heappush(queue, (cost, -len(lines), there))
    return Finding("unwinnable")
