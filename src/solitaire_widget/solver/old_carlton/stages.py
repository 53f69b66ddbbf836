"""Finding wins: a stage for each deal, swept again and again, ever wider.

Each stage has a pool of positions that the stage before it reached. A sweep takes the best few from each pool in
turn, deals on them, and searches from each for as long as it keeps improving. Nothing is searched twice.
"""

from collections.abc import Container
from math import inf
from typing import NamedTuple

from solitaire_widget.solver.old_carlton.blocks import is_blocked
from solitaire_widget.solver.old_carlton.explorer import Explorer, Lead, Node
from solitaire_widget.solver.old_carlton.memory import Trails
from solitaire_widget.solver.old_carlton.piles import PILE_COUNT, Piles, State, Step, dealt
from solitaire_widget.solver.old_carlton.pools import Pool
from solitaire_widget.solver.old_carlton.tuning import solver_costs, solver_outlook
from solitaire_widget.solver.work import Work

MOST_LEADS = 400_000


class _Pace(NamedTuple):
    """How a sweep spends its nodes. Patience is how many nodes in a row may bring no improvement."""

    first_width: float
    patience: int
    # For a start that has done best so far in this sweep of its stage.
    leader_patience: int
    # For the last stage, where only a win counts.
    final_patience: int


_SEQUENCES_PACE = _Pace(first_width=2.5, patience=7, leader_patience=26, final_patience=76)
_ANY_PACE = _Pace(first_width=1, patience=2, leader_patience=2, final_patience=40)
_WIDENING = 1.3
# Memory is checked between sweeps, so a sweep must stay small beside MOST_LEADS.
_WIDEST = 200
_LONGEST_QUEUE = 2000


class _Stage:
    """The play between two deals. `row` is the deal that opens it."""

    def __init__(self, state: State, row: Piles, deals_left: int, avoid: Container[Piles], trails: Trails) -> None:
        self.pool = Pool()
        costs = solver_costs(state.sequences_only, deals_left)
        outlook = solver_outlook(state.deals[-deals_left:]) if deals_left and state.sequences_only else None
        self.explorer = Explorer(costs, state.sequences_only, not deals_left, avoid, trails, outlook)
        # The queues of searches that ran out of patience. They are taken up again when the pool is empty.
        self.shelf: list[tuple[Lead, ...]] = []
        self._row = row
        self._sequences_only = state.sequences_only
        self._pace = _SEQUENCES_PACE if state.sequences_only else _ANY_PACE

    def sweeping(self, width: int, onward: Pool | None) -> Work[Node | None]:
        """Search from `width` starts. Positions go to the `onward` pool; the last stage has none, and seeks a win."""
        pace, expand, follow = self._pace, self.explorer.expand, self.explorer.follow
        record = inf
        for _ in range(width):
            queue: list[Lead] = []
            if self.pool.entries:
                node = yield from self._opening(is_last=onward is None)
            elif self.shelf:
                queue += self.shelf.pop(0)
                node = follow(queue)
            else:
                break
            best, patience, start = inf, 0, node[1] if node else 0
            while node:
                yield
                if onward:
                    onward.add(node, start)
                elif not any(node[2]):
                    return node
                expand(node, queue)
                if node[0] < best:
                    best = node[0]
                    record = min(record, best)
                    patience = pace.leader_patience if best == record else pace.patience
                    patience = patience if onward else pace.final_patience
                elif (patience := patience - 1) == 0 or len(queue) > _LONGEST_QUEUE:
                    self._shelve(queue)
                    break
                node = follow(queue)
        return None

    def _opening(self, is_last: bool) -> Work[Node | None]:
        """The pool's best position after the deal. None if that is known already, or plainly lost."""
        while (before := self.pool.take()) is None:
            yield
        _, number, piles, heights = before
        piles = dealt(piles, self._row)
        node = self.explorer.enter(piles, heights, number)
        if node is None or (is_last and is_blocked(piles, heights, self._sequences_only)):
            yield
            return None
        return node

    def _shelve(self, queue: list[Lead]) -> None:
        """A long queue is cut in two, the cheaper half first, so that taking one up again is always quick."""
        if len(queue) > _LONGEST_QUEUE:
            queue.sort()
            self.shelf += tuple(queue[: len(queue) // 2]), tuple(queue[len(queue) // 2 :])
        elif queue:
            self.shelf.append(tuple(queue))

    def releasing(self) -> Work[None]:
        freed = 0
        while self.shelf:
            freed += len(self.shelf.pop())
            if freed > _LONGEST_QUEUE:
                freed = 0
                yield
        yield from self.pool.releasing()
        yield from self.explorer.releasing()


def finding_win(state: State, avoid: Container[Piles] = (), most_leads: int = MOST_LEADS) -> Work[list[Step] | None]:
    """A winning line that never has the piles in `avoid`. None when the promising moves or the memory run out."""
    # The first stage opens with a deal of no cards, which is left out of the line.
    rows = ((b"",) * PILE_COUNT, *state.deals)
    trails = Trails()
    stages = [_Stage(state, row, len(state.deals) - number, avoid, trails) for number, row in enumerate(rows)]
    stages[0].pool.add((0, 0, state.piles, state.heights), 0)
    pools = [*(stage.pool for stage in stages[1:]), None]
    width = (_SEQUENCES_PACE if state.sequences_only else _ANY_PACE).first_width
    win = None
    while not win and any(stage.pool.entries or stage.shelf for stage in stages):
        if sum(stage.explorer.lead_count for stage in stages) > most_leads:
            break
        for stage, onward in zip(stages, pools, strict=True):
            win = yield from stage.sweeping(int(width), onward)
        width = min(width * _WIDENING, _WIDEST)
    for stage in reversed(stages):
        yield from stage.releasing()
    return trails.line_to(win[1])[1:] if win else None
