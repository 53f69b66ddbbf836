"""An exact search for Shamrocks."""

from solitaire_widget.solver.shamrocks.best_first import search

__all__ = ["search"]
