"""One table as SVG: its places, cards and annotations."""

import re
import textwrap
from html import escape
from typing import NamedTuple

from solitaire_widget.drawing import themes
from solitaire_widget.drawing.frames import HIDDEN, Frame, pile_kinds
from solitaire_widget.drawing.placement import Box, place_cards
from solitaire_widget.drawing.svg_arrows import draw_arrows
from solitaire_widget.drawing.svg_cards import card_markup, suit_paint
from solitaire_widget.engine.layout import CARD_HEIGHT, CARD_WIDTH, Spot
from solitaire_widget.engine.marks import WHOLE_PILE, Anchor, Marks
from solitaire_widget.engine.rulebook import Rulebook

FELT, DARK_FELT, CHALK, ACCENT = "#1d6647", "#14503a", "#e2f1e8", "#ffd166"
MOVED_TINT, _MARKED_TINT = "#fff6d9", "#ffe9a8"

_CHIP_PITCH, _CHIP_ROW, _MARGIN = 29, 64, 20
_MOST_CAPTION_LINES = 30
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Drawn(NamedTuple):
    """SVG markup with its origin at the top left, and its size in the layout's units."""

    markup: str
    width: float
    height: float


def as_text(text: str) -> str:
    """Any text, made safe to stand in XML."""
    return escape(_NOT_IN_XML.sub("\ufffd", text))


def draw_table(rulebook: Rulebook, frame: Frame, marks: Marks, four_color: bool) -> Drawn:
    """The table in the game's first layout, and beneath it the stock's order if the frame reveals that."""
    marks = marks.joined(Marks(tuple(frame["arrows"]), tuple(frame["highlights"])))
    layout, kinds = rulebook.layouts[0], pile_kinds(rulebook)
    piles = {name: cards.split() for name, cards in frame["piles"].items()}
    boxes = {spot.name: place_cards(spot, piles[spot.name]) for spot in layout.spots}
    spots = {spot.name: spot for spot in layout.spots}
    parts = []
    for name, spot in spots.items():
        color = ACCENT if name == frame["source"] else CHALK
        parts.append(f"<text x='{spot.x + 3}' y='{spot.y - 8}' font-size='17' fill='{color}'>{name}</text>")
        if not piles[name]:
            parts.append(_empty_place(spot, kinds[name]))
        for index, (card, box) in enumerate(zip(piles[name], boxes[name], strict=True)):
            depth = len(piles[name]) - 1 - index
            if spot.fan != "none" or depth == 0 or (name == "stock" and depth % 8 == 0):
                tint, ring = _emphasis((name, index), frame, marks)
                parts.append(card_markup(HIDDEN if name == "stock" else card, box, four_color, tint))
                parts += [_ring(box, ring)] * (ring > 0)
        if name == "stock":
            parts.append(_stock_badge((boxes[name] or [Box(spot.x, spot.y)])[-1], frame["deals"]))
    parts += [_pile_ring(spots[name], boxes[name]) for name, index in marks.highlights if index == WHOLE_PILE]
    ends = {name: boxes[name] or [Box(spot.x, spot.y)] for name, spot in spots.items()}
    parts.append(draw_arrows(marks.arrows, ends, layout.width, layout.height, themes.FELT))
    order = _stock_order(piles.get("stock", []), rulebook, four_color)
    parts.append(f"<g transform='translate(0 {layout.height})'>{order.markup}</g>")
    return Drawn("".join(parts), layout.width, layout.height + order.height)


def draw_caption(text: str, width: float, font_size: float) -> Drawn:
    """Wrapped text. SVG can't wrap by itself, so this goes by a generous guess at the width of a letter."""
    letters = int((width - 2 * _MARGIN) / (0.58 * font_size))
    start = text[: 2 * _MOST_CAPTION_LINES * letters]
    lines = [piece for line in start.splitlines() for piece in textwrap.wrap(line, letters)]
    if len(lines) > _MOST_CAPTION_LINES:
        lines[_MOST_CAPTION_LINES:] = ["…"]
    markup = "".join(
        f"<text x='{_MARGIN}' y='{(1.35 * row + 1.4) * font_size:.0f}' font-size='{font_size:.0f}' fill='#fff'>"
        f"{as_text(line)}</text>"
        for row, line in enumerate(lines)
    )
    return Drawn(markup, width, round((1.35 * len(lines) + 0.75) * font_size) if lines else 0)


def _empty_place(spot: Spot, kind: str) -> str:
    if kind == "gone":
        inside = "<path d='M40 60l20 20m0-20l-20 20' stroke='#000' opacity='.22' stroke-width='5'/>"
    else:
        inside = f"<rect width='100' height='140' rx='8' fill='{DARK_FELT}' stroke='#669079' stroke-width='2'/>"
    if len(kind) == 1:
        inside += f"<use href='#{kind}' transform='translate(50 70) scale(2.4)' fill='{CHALK}' opacity='.3'/>"
    return f"<g transform='translate({spot.x} {spot.y})'>{inside}</g>"


def _stock_badge(box: Box, deals: str) -> str:
    return (
        f"<g transform='translate({box.x + CARD_WIDTH / 2:.0f} {box.y + 108:.0f})'>"
        "<rect x='-48' width='96' height='24' rx='7' fill='#10241c'/>"
        f"<text y='17' font-size='15' text-anchor='middle' fill='#fff'>{deals}</text></g>"
    )


def _emphasis(anchor: Anchor, frame: Frame, marks: Marks) -> tuple[str, float]:
    """The tint of a card's paper, and the thickness of the ring around it."""
    if anchor in marks.highlights:
        return _MARKED_TINT, 7
    return (MOVED_TINT, 3) if anchor in frame["moved"] else ("", 0)


def _ring(box: Box, thickness: float) -> str:
    return (
        f"<rect x='{box.x:.1f}' y='{box.y:.1f}' width='{CARD_WIDTH}' height='{CARD_HEIGHT}' rx='8' "
        f"fill='none' stroke='{ACCENT}' stroke-width='{thickness}'/>"
    )


def _pile_ring(spot: Spot, boxes: list[Box]) -> str:
    top = boxes[-1] if boxes else Box(spot.x, spot.y)
    size = f"width='{top.x - spot.x + CARD_WIDTH + 10:.0f}' height='{top.y - spot.y + CARD_HEIGHT + 10:.0f}'"
    return f"<rect x='{spot.x - 5}' y='{spot.y - 5}' {size} rx='12' fill='none' stroke='{ACCENT}' stroke-width='5'/>"


def _stock_order(stock: list[str], rulebook: Rulebook, four_color: bool) -> Drawn:
    """The revealed stock as small chips in dealing order, a group for each deal."""
    width, per_deal = rulebook.layouts[0].width, rulebook.pile_count
    group_width = per_deal * _CHIP_PITCH + _MARGIN
    groups_in_row = max((width - _MARGIN) // group_width, 1)
    chips, height = [], 0
    for index, (rank, suit) in enumerate((card[1], card[2]) for card in reversed(stock) if card != HIDDEN):
        row, group = divmod(index // per_deal, groups_in_row)
        x = _MARGIN + group * group_width + index % per_deal * _CHIP_PITCH
        chips.append(
            f"<g transform='translate({x} {row * _CHIP_ROW})' {suit_paint(suit, four_color)}>"
            "<rect width='27' height='54' rx='4' fill='#e4e9f3'/>"
            f"<g transform='translate(12.5 15) scale(.85)'>"
            f"<use href='#r{rank}'/><use href='#{suit}' x='1' y='29'/></g></g>"
        )
        height = (row + 1) * _CHIP_ROW
    return Drawn("".join(chips), width, height)
