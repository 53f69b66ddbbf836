"""An exact search for Shamrocks. "A worked position" in docs/solver.md explains its terms with real cards."""

from solitaire_widget.solver.shamrocks.solving import search

__all__ = ["search"]
