"""Finding wins: one search for each deal, each starting from the best positions of the one before."""

from heapq import nsmallest

from solitaire_widget.solver.old_carlton.costs import Costs, Weights
from solitaire_widget.solver.old_carlton.explorer import Explorer, Node, steps_of
from solitaire_widget.solver.old_carlton.piles import DEAL_STEP, State, Step, dealt
from solitaire_widget.solver.work import Work


def finding_win(state: State) -> Work[list[Step] | None]:
    """A winning line, or None once the widest attempt has failed."""
    width = 60
    while width < 3000:
        if (steps := (yield from _attempt(state, width))) is not None:
            return steps
        width = width * 3 // 2
    return None


def _attempt(state: State, width: int) -> Work[list[Step] | None]:
    starts: list[Node] = [(0, state.piles, state.heights, None)]
    for row in (*state.deals, ()):
        costs = Costs(Weights())
        explorer = Explorer(costs, state.sequences_only)
        for _, piles, heights, trail in starts:
            explorer.add(piles, heights, trail)
        ends: list[Node] = []
        for _ in range(width if row else 6 * width):
            if not explorer.queue:
                break
            yield
            _, piles, heights, trail = explorer.expand()
            if row:
                after = dealt(piles, row)
                ends.append((sum(map(costs.__getitem__, after)), after, heights, (DEAL_STEP, trail)))
            elif not any(piles):
                return steps_of(trail)
        starts = nsmallest(width // 6, ends)
    return None
