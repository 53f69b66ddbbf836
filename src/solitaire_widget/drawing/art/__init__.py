"""The playing cards as vector art: the one source for the live board and for still pictures.

A card is 100 by 140 units, with its origin at the top left. A face is the part `blank`, then `middles[rank]`, `corners`
and `index`, in a group whose `color` and `fill` are the suit's. In those three, `#rank` and `#suit` stand for the
card's own parts, such as `#rT` and `#H`.
"""

from typing import TypedDict

from .back import BACK, BLANK
from .courts import COURT_MIDDLES, HAND, HEAD
from .panel import FRAME, GROUND, PANEL
from .pen import group, place, use
from .pips import FLOURISH, PIP_MIDDLES
from .ranks import RANK_GLYPHS
from .suits import SUIT_COLORS, SUIT_SIGNS


class Art(TypedDict):
    """Everything needed to draw a card, as SVG markup that can be sent as JSON."""

    parts: dict[str, str]
    """Shapes by id, to be defined once and referred to by `<use href='#id'/>`."""
    index: str
    """The rank and the suit beside it, above y = 30; it may be scaled about the origin to fit a thinner strip."""
    corners: str
    """The suit beneath the rank, left of x = 30, for cards fanned sideways; and a small index at the bottom right."""
    middles: dict[str, str]
    """The pips or the figure, by rank letter; all below y = 32."""
    colors: dict[str, dict[str, str]]
    """Each suit's colour in the palettes "two" and "four"."""


_FAR_CORNER = group(use("rank"), use("suit", y=27), transform=place(89, 125.2, -0.54))

ART: Art = {
    "parts": {
        **SUIT_SIGNS,
        **RANK_GLYPHS,
        "blank": BLANK,
        "back": BACK,
        "panel": PANEL,
        "ground": GROUND,
        "frame": FRAME,
        "flourish": FLOURISH,
        "head": HEAD,
        "hand": HAND,
    },
    "index": use("rank", x=14.5, y=17.4) + use("suit", transform=place(43.5, 17.4, 1.1)),
    "corners": use("suit", transform=place(12.6, 42.6, 0.86)) + _FAR_CORNER,
    "middles": PIP_MIDDLES | COURT_MIDDLES,
    "colors": SUIT_COLORS,
}
