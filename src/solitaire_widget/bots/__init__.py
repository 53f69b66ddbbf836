"""Bots: plain functions that take a `Turn` and return a move, or None to resign.

>>> def hasty(turn):
...     return min(turn.fresh_moves(), key=lambda move: move.target != "f", default=None)
>>> sw.simulate(hasty, "shamrocks", deals=range(1, 11))
<Simulation of hasty at Shamrocks (kings: same-suit): won ... of 10>
"""

from solitaire_widget.bots.players import expert, greedy, random
from solitaire_widget.bots.turns import Turn, moves

__all__ = ["Turn", "expert", "greedy", "moves", "random"]
