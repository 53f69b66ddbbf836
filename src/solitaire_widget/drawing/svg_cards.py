"""Cards as SVG, sharing each shape that they use."""

import re
from collections.abc import Iterable

from solitaire_widget.drawing.art import ART
from solitaire_widget.drawing.frames import HIDDEN
from solitaire_widget.drawing.placement import INDEX_HEIGHT, Box

_REFERENCE = re.compile(r"<use href='#([\w-]+)'")
_SHAPES = ART["parts"]
_REVEALED = "#ccd6ea"


def card_markup(card: str, box: Box, four_color: bool, tint: str = "") -> str:
    """A card of a frame, at its place, on paper of the colour `tint`. A revealed one is tinted like a back."""
    shadow = "<rect x='-0.8' y='-0.4' width='101.6' height='142.6' rx='9' fill='#000' opacity='.2'/>"
    if card == HIDDEN:
        return f"<g transform='translate({box.x:.1f} {box.y:.1f})'>{shadow}<use href='#back'/></g>"
    rank, suit = card[-2], card[-1]
    # In a thin strip the index loses more height than width, which keeps it readable.
    squeeze = min(1, box.height / INDEX_HEIGHT)
    index = f"<g transform='scale({(1 + squeeze) / 2:.2f} {squeeze:.2f})'>{ART['index']}</g>"
    # Below its index, a card in a column is out of sight.
    middle = ART["middles"][rank] + ART["corners"] if box.height > INDEX_HEIGHT else ""
    face = (middle + index).replace("#rank", f"#r{rank}").replace("#suit", f"#{suit}")
    tint = tint or (_REVEALED if card[0] == HIDDEN else "")
    paper = f"<rect x='.8' y='.8' width='98.4' height='138.4' rx='7.6' fill='{tint}'/>" if tint else ""
    place = f"transform='translate({box.x:.1f} {box.y:.1f})' {suit_paint(suit, four_color)}"
    return f"<g {place}>{shadow}<use href='#blank'/>{paper}{face}</g>"


def suit_paint(suit: str, four_color: bool) -> str:
    """The attributes that colour a suit's shapes."""
    color = ART["colors"]["four" if four_color else "two"][suit]
    return f"color='{color}' fill='{color}'"


def with_shapes(markup: str, prefix: str) -> str:
    """`markup` after the shapes it refers to, whose ids get `prefix` so that pictures on one page don't clash."""
    shapes = "".join(f"<g id='{prefix}{name}'>{_SHAPES[name]}</g>" for name in sorted(_needed(markup)))
    return _REFERENCE.sub(rf"<use href='#{prefix}\1'", f"<defs>{shapes}</defs>{markup}")


def _needed(markup: str) -> Iterable[str]:
    names = set(_REFERENCE.findall(markup))
    return names.union(*(_needed(_SHAPES[name]) for name in names))
