"""The whole search, in which looking for a win and looking for a proof that there is none take turns."""

from solitaire_widget.engine.position import Position
from solitaire_widget.solver.shamrocks.exhaustive import Exhaustive
from solitaire_widget.solver.shamrocks.hunt import Hunt
from solitaire_widget.solver.shamrocks.ladder import Ladder
from solitaire_widget.solver.shamrocks.outline import Outline
from solitaire_widget.solver.shamrocks.piles import move_of, piles_of
from solitaire_widget.solver.shamrocks.shortening import shortening
from solitaire_widget.solver.shamrocks.worths import worths_of
from solitaire_widget.solver.work import Finding, Work

FIRST_HUNT_NODES = 200
HUNT_GROWTH = 1.05
LONGEST_HUNT_NODES = 2000
# A proof's nodes cost less than a hunt's, so this many for each gives the two about equal time.
PROOF_NODES_PER_HUNT_NODE = 4

# About 250 MB.
MOST_STATES = 2_000_000


def search(position: Position) -> Work[Finding]:
    """Find a win from `position`, or prove that there is none. Only a full memory leaves it unknown."""
    piles = piles_of(position)
    worths = worths_of(piles)
    outline = Outline(piles, worths)
    hunt, ladder, exhaustive = Hunt(piles, outline, worths), Ladder(piles, worths), Exhaustive(piles, outline)
    climbing, trying_all = _Turns(ladder.climbing()), _Turns(exhaustive.trying_all())
    nodes = float(FIRST_HUNT_NODES)
    while (line := (yield from hunt.trying(int(nodes)))) is None:
        # A hunt that runs dry is a sign of so few positions that they can all be tried.
        prover = trying_all if hunt.ran_dry or climbing.is_over else climbing
        yield from prover.taking(int(nodes * PROOF_NODES_PER_HUNT_NODE))
        if ladder.is_lost or (trying_all.is_over and exhaustive.line is None):
            return Finding("unwinnable")
        if (line := exhaustive.line) is not None:
            break
        if ladder.size() + exhaustive.size() > MOST_STATES:
            return Finding("unknown")
        nodes = min(nodes * HUNT_GROWTH, LONGEST_HUNT_NODES)
    line = yield from shortening(piles, line)
    return Finding("winnable", tuple(map(move_of, line)))


class _Turns:
    """Work that is done a turn at a time."""

    def __init__(self, work: Work[None]) -> None:
        self._work = work
        self.is_over = False

    def taking(self, nodes: int) -> Work[None]:
        try:
            for _ in range(nodes):
                yield next(self._work)
        except StopIteration:
            self.is_over = True
