"""Choosing the positions to deal on: good ones, but not the same thing again and again."""

from collections import defaultdict
from heapq import heappop, heappush, heapreplace

from solitaire_widget.solver.old_carlton.explorer import Node
from solitaire_widget.solver.old_carlton.memory import releasing
from solitaire_widget.solver.old_carlton.piles import Heights, Piles
from solitaire_widget.solver.work import Work

# What a position's cost gains whenever the number of those taken before it doubles, counting those that had one of
# its piles, and those that were found from its start.
_SAME_PILE = 160
_SAME_START = 170
# Tolls creep up on all entries alike, so an entry keeps its place until its priority is this far out of date.
_SLACK = 500
_DEMOTIONS_PER_NODE = 32


class Pool:
    """Positions that wait for a deal: the cheapest come out first, unless their likes came out before.

    The cheapest positions are mostly near copies, which all jam for the same reason. The way out of a jam tends to be
    one pile that was left otherwise, so each pile pays a toll that grows as it recurs.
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

    def _count(self, trait: bytes | int, toll: int) -> None:
        self._taken[trait] = count = self._taken[trait] + 1
        self._tolls[trait] = toll * count.bit_length()

    def releasing(self) -> Work[None]:
        """Forget everything."""
        return releasing(self.entries, self._taken, self._tolls)
