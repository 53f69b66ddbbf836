"""Proving losses: a search of every position that can be reached, but for cuts that lose no win."""

from array import array
from collections.abc import Iterator
from heapq import heappop, heappush

from solitaire_widget.engine.moves import HOME
from solitaire_widget.solver.old_carlton.blocks import is_blocked
from solitaire_widget.solver.old_carlton.piles import (
    DEAL_STEP,
    DOWN,
    KIND,
    NEEDS,
    Heights,
    Piles,
    State,
    Step,
    dealt,
    goes_home,
    is_spent,
    moved,
    raised,
)
from solitaire_widget.solver.work import Verdict, Work

MOST_POSITIONS = 400_000

_BETWEEN_PILES = b"\xff"
# One big set would stall the search each time it grew.
_SHARDS = 64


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


def _disorder(piles: Piles, deals_left: int) -> int:
    """Only orders the search: cards in play, and face-down ones once more."""
    cards = b"".join(piles)
    return 2 * len(cards) - len(cards.translate(None, _FACE_DOWN)) + 8 * deals_left


_FACE_DOWN = bytes(range(DOWN, 2 * DOWN))


def exhausting(state: State, most_positions: int = MOST_POSITIONS) -> Work[tuple[Verdict, list[Step]]]:
    """Search until a win turns up, nothing is left to try, or `most_positions` are in memory."""
    sequences_only = state.sequences_only
    # Flat storage, by the order of discovery: it is small, and gives the garbage collector nothing to walk through.
    packed = [_pack(state.piles, state.heights, len(state.deals))]
    parents, steps = array("i", [0]), array("b", DEAL_STEP)
    met: list[set[bytes]] = [set() for _ in range(_SHARDS)]
    queue = [0]
    while queue:
        if len(packed) >= most_positions:
            return "unknown", []
        yield
        number = heappop(queue) % (2 * most_positions + 1000)
        piles, heights, deals_left = _unpack(packed[number])
        if not deals_left:
            if not any(piles):
                return "winnable", _line_to(number, parents, steps)
            if is_blocked(piles, heights, sequences_only):
                continue
        if safe := safe_step(piles, heights, sequences_only, deals_left > 0):
            choices = [safe]
        else:
            choices = [*legal_steps(piles, heights, sequences_only), *[DEAL_STEP] * (deals_left > 0)]
        for step in choices:
            source, count, target = step
            after = moved(piles, step) if count else dealt(piles, state.deals[-deals_left])
            left = deals_left - (not count)
            key = likeness(after, left)
            shard = met[hash(key) % _SHARDS]
            if key not in shard:
                shard.add(key)
                heappush(queue, _disorder(after, left) * (2 * most_positions + 1000) + len(packed))
                packed.append(_pack(after, raised(heights, piles[source][-1]) if target == HOME else heights, left))
                parents.append(number)
                steps.extend(step)
    return "unwinnable", []


def _pack(piles: Piles, heights: Heights, deals_left: int) -> bytes:
    return _BETWEEN_PILES.join((*piles, bytes((*heights, deals_left))))


def _unpack(packed: bytes) -> tuple[Piles, Heights, int]:
    *piles, counts = packed.split(_BETWEEN_PILES)
    return tuple(piles), tuple(counts[:-1]), counts[-1]


def _line_to(number: int, parents: "array[int]", steps: "array[int]") -> list[Step]:
    line = []
    while number:
        source, count, target = steps[3 * number : 3 * number + 3]
        line.append((source, count, target))
        number = parents[number]
    return line[::-1]
