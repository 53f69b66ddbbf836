"""The live analysis."""

from solitaire_widget.widget.board import Part


class LiveAnalysis(Part):
    pass
