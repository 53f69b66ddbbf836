"""From pieces to pixels. Rendering SVG is slow and pasting is quick, so equal pieces are rendered once."""

import io
import math
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from solitaire_widget.drawing.pieces import OVERHANG, Drawn, Piece
from solitaire_widget.drawing.svg import FONTS
from solitaire_widget.drawing.svg_cards import Style, with_shapes
from solitaire_widget.engine.errors import SolitaireError
from solitaire_widget.engine.extras import require

# At four bytes each, and with the copies that rendering makes, this many take about a gigabyte.
MOST_AREA = 100_000_000

# A piece is placed to within one part in this many of a pixel.
_PARTS_OF_A_PIXEL = 4
# Each call of the renderer has a fixed cost, so it gets sheets of many pieces, from several pictures.
_SHEET_SIDE = 2048
_AREA_OF_A_BATCH = 10_000_000


class _Stamp(NamedTuple):
    """A piece as pixels: all that its look depends on."""

    markup: str
    # Where its origin lies in its own image, and that image's size.
    x: float
    y: float
    width: int
    height: int


def check_area(picture: Drawn, pixels: int) -> None:
    """Refuse a picture that could exhaust the memory."""
    if pixels * picture.height_in_pixels(pixels) > MOST_AREA:
        fitting = math.isqrt(int(MOST_AREA * picture.width / picture.height)) - 1
        raise SolitaireError(
            f"This picture would be {pixels:,} by {picture.height_in_pixels(pixels):,} pixels, and the limit is "
            f"{MOST_AREA // 10**6} million. Pass size={fitting} or less, draw fewer positions, or use to_svg."
        )


class Painter:
    """Turns pictures into Pillow's images, at `scale` pixels for each of their units."""

    def __init__(self, style: Style, scale: float, needed_for: str) -> None:
        self._style, self._scale = style, scale
        self._pillow = require("PIL.Image", "images", needed_for)
        self._resvg = require("resvg_py", "images", needed_for)
        # Pillow's own font serves on machines that have none.
        self._font = getattr(require("PIL.ImageFont", "images", needed_for).load_default(12), "font_bytes", b"")

    def paint(self, pictures: Iterable[Drawn], background: str | None = None) -> Iterator[Any]:
        """An image of each picture: RGB on a `background`, or else RGBA."""
        waiting = iter(pictures)
        images: dict[_Stamp, Any] = {}
        for first in waiting:
            count = int(_AREA_OF_A_BATCH / (first.width * first.height * self._scale**2))
            batch = [(it, [*map(self._stamp, it.pieces)]) for it in (first, *islice(waiting, min(count, 50)))]
            needed = dict.fromkeys(stamp for _, stamps in batch for stamp, _ in stamps)
            images = {stamp: image for stamp, image in images.items() if stamp in needed}
            for sheet in _sheets([stamp for stamp in needed if stamp not in images]):
                images |= self._render(sheet)
            for picture, stamps in batch:
                pixels = round(picture.width * self._scale)
                size = pixels, picture.height_in_pixels(pixels)
                canvas = self._pillow.new("RGB" if background else "RGBA", size, background or 0)
                for stamp, corner in stamps:
                    if background:
                        canvas.paste(images[stamp], corner, images[stamp])
                    else:
                        canvas.alpha_composite(images[stamp], corner)
                yield canvas

    def _stamp(self, piece: Piece) -> tuple[_Stamp, tuple[int, int]]:
        """A piece's stamp, and the pixel at which the stamp's top left corner goes."""
        scale = self._scale
        margin = math.ceil(OVERHANG * scale)
        left, x = divmod(round(piece.x * scale * _PARTS_OF_A_PIXEL) / _PARTS_OF_A_PIXEL, 1)
        top, y = divmod(round(piece.y * scale * _PARTS_OF_A_PIXEL) / _PARTS_OF_A_PIXEL, 1)
        width, height = int(piece.width * scale) + 2 * margin + 2, int(piece.height * scale) + 2 * margin + 2
        return _Stamp(piece.markup, x + margin, y + margin, width, height), (int(left) - margin, int(top) - margin)

    def _render(self, sheet: dict[_Stamp, tuple[int, int]]) -> dict[_Stamp, Any]:
        width = max(left + stamp.width for stamp, (left, _) in sheet.items())
        height = max(top + stamp.height for stamp, (_, top) in sheet.items())
        markup = "".join(
            f"<g transform='translate({left + stamp.x} {top + stamp.y}) scale({self._scale})'>{stamp.markup}</g>"
            for stamp, (left, top) in sheet.items()
        )
        svg = (
            f"<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' font-family='{FONTS}'>"
            f"{with_shapes(markup, self._style)}</svg>"
        )
        with tempfile.TemporaryDirectory() as folder:
            font_file = Path(folder, "fallback.ttf")
            font_file.write_bytes(self._font)
            png = bytes(self._resvg.svg_to_bytes(svg_string=svg, font_files=[str(font_file)]))
        image = self._pillow.open(io.BytesIO(png))
        return {it: image.crop((left, top, left + it.width, top + it.height)) for it, (left, top) in sheet.items()}


def _sheets(stamps: Sequence[_Stamp]) -> Iterator[dict[_Stamp, tuple[int, int]]]:
    """Stamps packed in rows, the tallest first, each with its corner."""
    sheet: dict[_Stamp, tuple[int, int]] = {}
    left = top = bottom = 0
    for stamp in sorted(stamps, key=lambda it: -it.height):
        if left + stamp.width > _SHEET_SIDE or 2 * stamp.height < bottom - top:
            left, top = 0, bottom
        if sheet and top + stamp.height > _SHEET_SIDE:
            yield sheet
            sheet, left, top, bottom = {}, 0, 0, 0
        sheet[stamp] = left, top
        left, bottom = left + stamp.width, max(bottom, top + stamp.height)
    if sheet:
        yield sheet
