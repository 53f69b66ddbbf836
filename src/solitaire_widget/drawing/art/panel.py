"""The framed panel that holds a face's pips or figure, and keeps them apart from the suits of the index."""

from .pen import IVORY, OLD_GOLD, element, group, place, use

# Pictures have finer units than the card, so that whole numbers will do: x -60..60, y -100..100.
_ONTO_CARD = place(50, 86, 0.45)

PANEL = element("rect", x=-60, y=-100, width=120, height=200, rx=8)
GROUND = use("panel", fill=IVORY)
FRAME = use("panel", fill="none", stroke=OLD_GOLD, stroke_width=2)


def on_panel(*picture: str) -> str:
    """Return the middle of a card: the panel, a picture on it, and the frame over the picture's edge."""
    return group(use("ground"), *picture, use("frame"), transform=_ONTO_CARD)
