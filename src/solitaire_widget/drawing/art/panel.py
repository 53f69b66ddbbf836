"""The framed panel that holds a face's pips or figure, and keeps them apart from the suits of the index."""

from .pen import IVORY, OLD_GOLD, element, group, place, use

_CENTER_X, _CENTER_Y = 63.5, 83.5

# Pictures are drawn at twice the card's scale, so that whole numbers are fine enough: x -60..60, y -100..100.
PANEL = element("rect", x=-60, y=-100, width=120, height=200, rx=8, fill=IVORY, stroke=OLD_GOLD, stroke_width=1.6)


def on_panel(*picture: str) -> str:
    """Return the middle of a card: the panel with a picture on it."""
    return group(use("panel"), *picture, transform=place(_CENTER_X, _CENTER_Y, 0.5))
