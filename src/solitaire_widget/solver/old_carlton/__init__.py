"""Old Carlton's solver, which sees every card, and its planner, which sees only what a player sees."""

from solitaire_widget.solver.old_carlton.planner import EXPERT_NODES, HINT_NODES, plan
from solitaire_widget.solver.old_carlton.solving import search

__all__ = ["EXPERT_NODES", "HINT_NODES", "plan", "search"]
