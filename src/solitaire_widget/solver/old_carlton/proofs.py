"""Proving losses: a search of every position that can be reached, but for cuts that lose no win."""

from collections.abc import Container, Iterator
from heapq import heappop, heappush
from typing import TypeAlias

from solitaire_widget.engine.moves import HOME
from solitaire_widget.solver.old_carlton.blocks import is_blocked
from solitaire_widget.solver.old_carlton.memory import Trails, releasing
from solitaire_widget.solver.old_carlton.piles import (
    DEAL_STEP,
    DOWN,
    KIND,
    NEEDS,
    PILE_COUNT,
    Heights,
    Piles,
    State,
    Step,
    dealt,
    face_down_count,
    goes_home,
    is_spent,
    moved,
    raised,
)
from solitaire_widget.solver.work import Verdict, Work

Outcome: TypeAlias = tuple[Verdict, list[Step]]

MOST_POSITIONS = 250_000

_BETWEEN_PILES = b"\xff"
# One big set would stall the search each time it grew.
_SHARDS = 64
# A queue entry is one int: a priority in this unit, plus the number of a position.
_PRIORITY_UNIT = 1 << 32


def legal_steps(piles: Piles, heights: Heights, sequences_only: bool) -> Iterator[Step]:
    """Every legal step but the deal."""
    takers: dict[int, list[int]] = {}
    empty = []
    for index, pile in enumerate(piles):
        if pile:
            takers.setdefault(KIND[pile[-1]], []).append(index)
        else:
            empty.append(index)
    for source, pile in enumerate(piles):
        if pile and goes_home(pile[-1], heights):
            yield source, 1, HOME
        above = None
        for count, card in enumerate(reversed(pile), 1):
            if card >= DOWN or (sequences_only and above is not None and NEEDS[above] != KIND[card]):
                break
            for target in takers.get(NEEDS[card], []) + empty:
                if target != source:
                    yield source, count, target
            above = card


def safe_step(piles: Piles, heights: Heights, sequences_only: bool, has_stock: bool) -> Step | None:
    """A foundation move that loses no win, so that no other move need be tried.

    Take a winning line, and leave a spent card out of it. Nothing is built on that card, since all that fit on it are
    home. Its twin can't miss the foundation, since it is home or has one of its own. Only a deal can cover the card.
    What is dealt is out of sequence with it, so it rides along only if any group may move: then the cut waits until
    the stock is empty. In every other case the card only ever rides on top of a group, moves alone or is in the way.
    The card that it lay on turns up sooner, which forbids nothing.
    """
    if sequences_only or not has_stock:
        for source, pile in enumerate(piles):
            if pile and is_spent(pile[-1], heights):
                return source, 1, HOME
    return None


def likeness(piles: Piles, deals_left: int) -> bytes:
    """A key that positions share only if they are won or lost together.

    Only a deal tells one pile's place from another's, so with no stock the order of the piles doesn't count.
    The cards in play settle the foundations.
    """
    return _BETWEEN_PILES.join(piles if deals_left else sorted(piles)) + bytes([deals_left])


def exhausting(state: State, avoid: Container[Piles] = (), most_positions: int = MOST_POSITIONS) -> Work[Outcome]:
    """Search until a win turns up, nothing is left to try, or `most_positions` are in memory.

    No line passes through the piles in `avoid`, so "unwinnable" is a proof only if there are none.
    """
    # Flat storage, in the order of discovery: it is small, and gives the garbage collector nothing to follow.
    packed = [_pack(state.piles, state.heights, len(state.deals))]
    trails = Trails()
    met: list[set[bytes]] = [set() for _ in range(_SHARDS)]
    queue = [0]
    outcome: Outcome = "unwinnable", []
    while queue:
        if len(packed) > most_positions:
            outcome = "unknown", []
            break
        yield
        number = heappop(queue) % _PRIORITY_UNIT
        piles, heights, deals_left = _unpack(packed[number])
        if not deals_left and not any(piles):
            outcome = "winnable", trails.line_to(number)
            break
        for step in _steps_to_try(piles, heights, deals_left, state.sequences_only):
            source, count, target = step
            after = moved(piles, step) if count else dealt(piles, state.deals[-deals_left])
            left = deals_left if count else deals_left - 1
            key = likeness(after, left)
            shard = met[hash(key) % _SHARDS]
            if key not in shard and after not in avoid:
                shard.add(key)
                heappush(queue, _work_left(key, left) * _PRIORITY_UNIT + trails.add(number, step))
                packed.append(_pack(after, raised(heights, piles[source][-1]) if target == HOME else heights, left))
    yield from releasing(packed, queue, *met)
    return outcome


def _steps_to_try(piles: Piles, heights: Heights, deals_left: int, sequences_only: bool) -> list[Step]:
    if not deals_left and is_blocked(piles, heights, sequences_only):
        return []
    if safe := safe_step(piles, heights, sequences_only, has_stock=deals_left > 0):
        return [safe]
    steps = list(legal_steps(piles, heights, sequences_only))
    return [*steps, DEAL_STEP] if deals_left else steps


def _work_left(cards: bytes, deals_left: int) -> int:
    """Only orders the search: the cards in play, and the face-down ones once more."""
    return len(cards) + face_down_count(cards) + PILE_COUNT * deals_left


def _pack(piles: Piles, heights: Heights, deals_left: int) -> bytes:
    return _BETWEEN_PILES.join((*piles, bytes((*heights, deals_left))))


def _unpack(packed: bytes) -> tuple[Piles, Heights, int]:
    *piles, counts = packed.split(_BETWEEN_PILES)
    return tuple(piles), tuple(counts[:-1]), counts[-1]
