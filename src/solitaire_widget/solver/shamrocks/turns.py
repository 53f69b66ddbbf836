"""The whole search, in which looking for a win and looking for a proof that there is none take turns."""

from solitaire_widget.engine.position import Position
from solitaire_widget.solver.shamrocks.exhaustive import Exhaustive
from solitaire_widget.solver.shamrocks.hunt import Hunt
from solitaire_widget.solver.shamrocks.ladder import Ladder
from solitaire_widget.solver.shamrocks.outline import Outline
from solitaire_widget.solver.shamrocks.piles import Shift, move_of, piles_of
from solitaire_widget.solver.shamrocks.shortening import shortening
from solitaire_widget.solver.shamrocks.worths import worths_of
from solitaire_widget.solver.work import Finding, Verdict, Work

FIRST_HUNT_NODES = 200
HUNT_GROWTH = 1.05
LONGEST_HUNT_NODES = 2000

# A proof's nodes for each of a hunt's, which cost about five times as much. The ladder's share goes by its floor: when
# it is slow on a high one it is likely to end in a proof, and once it has come to a low one it seldom ends soon.
LADDER_SHARES = {10: 10, 9: 10, 8: 10, 7: 8, 6: 6, 5: 4, 4: 3, 3: 2, 2: 1, 1: 1, 0: 1}
EXHAUSTIVE_SHARE = 4

# About 200 MB.
MOST_STATES = 2_000_000


def search(position: Position) -> Work[Finding]:
    """Find a win from `position`, or prove that there is none. Only a full memory leaves it unknown."""
    piles = piles_of(position)
    worths = worths_of(piles)
    outline = Outline(piles, worths)
    ladder = Ladder(piles, worths)
    exhaustive = Exhaustive(piles, outline, worths, ladder)
    verdict, line = yield from _taking_turns(Hunt(piles, outline, worths), ladder, exhaustive)
    yield from ladder.forgetting()
    yield from exhaustive.forgetting()
    if line:
        line = yield from shortening(piles, line)
    return Finding(verdict, tuple(map(move_of, line)))


def _taking_turns(hunt: Hunt, ladder: Ladder, exhaustive: Exhaustive) -> Work[tuple[Verdict, list[Shift]]]:
    climbing, trying_all = _Turns(ladder.climbing()), _Turns(exhaustive.trying_all())
    nodes = FIRST_HUNT_NODES
    while ladder.size() + exhaustive.size() <= MOST_STATES:
        if (line := (yield from hunt.trying(nodes))) is not None:
            return "winnable", line

        # A hunt that runs dry is a sign of so few positions that they can all be tried.
        if hunt.ran_dry or climbing.is_over:
            yield from trying_all.taking(nodes * EXHAUSTIVE_SHARE)
            if trying_all.is_over:
                return ("unwinnable", []) if exhaustive.line is None else ("winnable", exhaustive.line)

        share = 0
        while share < LADDER_SHARES[ladder.floor] and not climbing.is_over:
            yield from climbing.taking(nodes)
            share += 1
        if ladder.is_lost:
            return "unwinnable", []
        nodes = min(round(nodes * HUNT_GROWTH), LONGEST_HUNT_NODES)
    return "unknown", []


class _Turns:
    """Work that is done a turn at a time."""

    def __init__(self, work: Work[None]) -> None:
        self._work = work
        self.is_over = False

    def taking(self, nodes: int) -> Work[None]:
        """Go on for up to `nodes` nodes."""
        try:
            for _ in range(nodes):
                yield next(self._work)
        except StopIteration:
            self.is_over = True
