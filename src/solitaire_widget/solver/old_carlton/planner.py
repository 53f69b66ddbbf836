"""The player that never peeks."""

from collections.abc import Collection, Mapping
from types import MappingProxyType

from solitaire_widget.engine.moves import Move
from solitaire_widget.engine.position import View
from solitaire_widget.solver.old_carlton.costs import Costs, Weights
from solitaire_widget.solver.old_carlton.explorer import Explorer, Node, steps_of
from solitaire_widget.solver.old_carlton.piles import BLANK, DEAL_STEP, moved, moves_of, piles_of, state_of
from solitaire_widget.solver.work import Work

HINT_NODES: Mapping[str, int] = MappingProxyType({"any": 400, "sequences": 400})
EXPERT_NODES: Mapping[str, int] = MappingProxyType({"any": 400, "sequences": 600})


def plan(view: View, seen: Collection[View], nodes: int) -> Work[list[Move]]:
    """Moves up to the first that turns a card up, deals or wins. Empty if no such line turns up within `nodes`."""
    state = state_of(view)
    stage = view.face_down, view.stock_size
    avoid = [piles_of(other) for other in seen if (other.face_down, other.stock_size) == stage and other != view]
    explorer = Explorer(Costs(Weights()), state.sequences_only, avoid)
    explorer.add(state.piles, state.heights, None)
    best: Node | None = None
    for _ in range(nodes):
        if not explorer.queue:
            break
        yield
        node = explorer.expand()
        ends = state.deals or not any(node[1]) or any(BLANK in pile for pile in node[1])
        if ends and (best is None or node < best):
            best = node
        if not state.deals and not any(node[1]):
            break
    steps = steps_of(best[3]) if best else []
    piles = state.piles
    for length, step in enumerate(steps, 1):
        piles = moved(piles, step)
        if BLANK in piles[step[0]]:
            return moves_of(state, steps[:length])
    return moves_of(state, steps + [DEAL_STEP] * bool(state.deals))
