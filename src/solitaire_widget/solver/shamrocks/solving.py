"""The whole search, which alternates between looking for a win and looking for a proof that there is none."""

from solitaire_widget.engine.position import Position
from solitaire_widget.solver.shamrocks.exhaustive import Exhaustive
from solitaire_widget.solver.shamrocks.ladder import Ladder
from solitaire_widget.solver.shamrocks.outline import Outline
from solitaire_widget.solver.shamrocks.piles import Piles, Shift, move_of, piles_of
from solitaire_widget.solver.shamrocks.scores import WEIGHTS, event_scores
from solitaire_widget.solver.shamrocks.shortening import shortening
from solitaire_widget.solver.shamrocks.win_search import WinSearch
from solitaire_widget.solver.work import Finding, Verdict, Work

# The nodes of one search for a win.
FIRST_TRY_NODES = 200
_GROWTH = 1.05
_LONGEST_TRY_NODES = 2000

# How many nodes the other searches get for each of those, which take about five times as long. The ladder's share goes
# by its floor. If a high rung takes long it is probably lost, while the lowest are seldom finished in time.
_LADDER_SHARES = dict.fromkeys(range(3, 11), 10) | {2: 4, 1: 1, 0: 1}
_EXHAUSTIVE_SHARE = 4

# About 200 MB.
MOST_STATES = 2_000_000


def search(position: Position) -> Work[Finding]:
    """Find a win from `position`, or prove that there is none. Only a full memory leaves it unknown."""
    piles = piles_of(position)
    verdict, line = yield from deciding(piles)
    if line:
        line = yield from shortening(piles, line)
    return Finding(verdict, tuple(map(move_of, line)))


def deciding(piles: Piles, most_states: int = MOST_STATES) -> Work[tuple[Verdict, list[Shift]]]:
    """The verdict, and the first win that turns up."""
    scores = event_scores(piles)
    outline = Outline(piles, scores)
    win_search = WinSearch(piles, outline, scores, WEIGHTS)
    ladder = Ladder(piles, scores)
    exhaustive = Exhaustive(piles, outline, scores, ladder)
    climbing, trying_all = _Rationed(ladder.climbing()), _Rationed(exhaustive.trying_all())
    nodes = FIRST_TRY_NODES
    while ladder.size() + exhaustive.size() <= most_states:
        if (line := (yield from win_search.trying(nodes))) is not None:
            return "winnable", line

        # If that search ran out of things to try, there are probably so few positions that all can be tried.
        if win_search.ran_dry or climbing.is_over:
            yield from trying_all.going_on(nodes * _EXHAUSTIVE_SHARE)
            if trying_all.is_over:
                return ("unwinnable", []) if exhaustive.line is None else ("winnable", exhaustive.line)

        share = 0
        while share < _LADDER_SHARES[ladder.floor] and not climbing.is_over:
            yield from climbing.going_on(nodes)
            share += 1
        if ladder.is_lost:
            return "unwinnable", []
        nodes = min(round(nodes * _GROWTH), _LONGEST_TRY_NODES)
    return "unknown", []


class _Rationed:
    """Work that is done a few nodes at a time."""

    def __init__(self, work: Work[None]) -> None:
        self._work = work
        self.is_over = False

    def going_on(self, nodes: int) -> Work[None]:
        """Go on for up to `nodes` nodes."""
        try:
            for _ in range(nodes):
                yield next(self._work)
        except StopIteration:
            self.is_over = True
