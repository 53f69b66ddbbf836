"""Choosing the positions to deal on: good ones, but not the same thing again and again."""

from collections import defaultdict
from heapq import heappop, heappush, heapreplace

from solitaire_widget.solver.old_carlton.explorer import Node
from solitaire_widget.solver.old_carlton.piles import Heights, Piles

# A position's cost is raised by a *toll* for each of its piles, and for the start that it was found from. A toll goes
# up by this much each time that the number of positions taken with that pile, or from that start, doubles.
_SAME_PILE = 120
_SAME_START = 170
# Sorting the pool anew whenever a toll changes would be slow. So an entry is moved down only when it comes to the
# front, and only if its tolls have risen by more than this.
_SLACK = 500
_DEMOTIONS_PER_NODE = 32


class Pool:
    """Positions that wait for a deal: the cheapest come out first, unless their likes came out before.

    The cheapest positions are mostly near copies, which all jam for the same reason. The way out tends to be
    one pile that was left differently, so a pile gets dearer each time that it is dealt on.
    """

    def __init__(self) -> None:
        # The priority, the four parts of the node, and its start.
        self.entries: list[tuple[int, int, int, Piles, Heights, int]] = []
        # Both are by pile, and by start.
        self._taken: defaultdict[bytes | int, int] = defaultdict(int)
        self._tolls: defaultdict[bytes | int, int] = defaultdict(int)

    def add(self, node: Node, start: int) -> None:
        """`start` is the number of the first position of the search that found `node`."""
        cost, number, piles, heights = node
        heappush(self.entries, (cost, cost, number, piles, heights, start))

    def take(self) -> Node | None:
        """The best entry, or None if a node's worth of time went on moving down entries that had lost their place."""
        entries, toll = self.entries, self._tolls.__getitem__
        for _ in range(_DEMOTIONS_PER_NODE):
            priority, cost, number, piles, heights, start = entries[0]
            due = sum(map(toll, piles), cost + toll(start))
            if due <= priority + _SLACK:
                heappop(entries)
                self._count(start, _SAME_START)
                for pile in piles:
                    self._count(pile, _SAME_PILE)
                return cost, number, piles, heights
            heapreplace(entries, (due, cost, number, piles, heights, start))
        return None

    def _count(self, pile_or_start: bytes | int, toll: int) -> None:
        self._taken[pile_or_start] = count = self._taken[pile_or_start] + 1
        self._tolls[pile_or_start] = toll * count.bit_length()
