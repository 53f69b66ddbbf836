"""An exact search for Shamrocks."""

from solitaire_widget.solver.shamrocks.turns import search

__all__ = ["search"]
