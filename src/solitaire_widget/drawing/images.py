"""PNG and GIF, which need the extra `images`."""

import io
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from solitaire_widget.drawing.frames import HIDDEN
from solitaire_widget.drawing.outputs import Image, check_ending, delivered
from solitaire_widget.drawing.placement import Box
from solitaire_widget.drawing.progress import progress
from solitaire_widget.drawing.svg import Subject, captioned, checked_steps, on_felt, step_panel, svg_document, to_svg
from solitaire_widget.drawing.svg_cards import card_markup
from solitaire_widget.drawing.svg_table import ACCENT, CHALK, DARK_FELT, MOVED_TINT, Drawn, draw_caption, draw_table
from solitaire_widget.engine.cards import SUITS
from solitaire_widget.engine.errors import duration
from solitaire_widget.engine.extras import require
from solitaire_widget.engine.game import Game, game_of
from solitaire_widget.engine.marks import NO_MARKS, Arrows, Highlights
from solitaire_widget.engine.position import Position
from solitaire_widget.engine.table import rulebook_of
from solitaire_widget.engine.textfiles import FilePath

_CAPTION_SIZE = 26
_SECONDS_ON_THE_LAST_FRAME = 2
# A GIF counts time in hundredths of a second, in 16 bits, and browsers slow down anything under two of them.
_SHORTEST_FRAME, _LONGEST_FRAME = 0.02, 600


def to_png(
    subject: Subject | Iterable[Subject],
    *,
    steps: Iterable[int] | None = None,
    arrows: Arrows = (),
    highlights: Highlights = (),
    caption: str | None = None,
    captions: Iterable[str] | None = None,
    reveal: bool = False,
    four_color: bool = False,
    size: int | None = None,
    path: FilePath | None = None,
) -> bytes:
    """The picture of `to_svg` as a PNG.

    >>> sw.to_png(sw.Game("old-carlton", deal=7), size=400, path="deal.png")[1:4]
    b'PNG'
    """
    check_ending(path, "png")
    svg = to_svg(
        subject,
        steps=steps,
        arrows=arrows,
        highlights=highlights,
        caption=caption,
        captions=captions,
        reveal=reveal,
        four_color=four_color,
        size=size,
    )
    with _renderer("to_png") as render:
        return delivered(Image(render(svg, None)), path)


def to_gif(
    subject: Game | Position,
    *,
    steps: Iterable[int] | None = None,
    delay: float = 0.6,
    reveal: bool = False,
    four_color: bool = False,
    size: int = 700,
    path: FilePath | None = None,
) -> bytes:
    """An animation with a frame for the start and for each move of the history, or for each of `steps`.

    >>> game = sw.Game("shamrocks", deal=1)
    >>> game.play("7D on 6H, AH home")
    >>> sw.to_gif(game, size=300, path="game.gif")[:3]
    b'GIF'
    """
    check_ending(path, "gif")
    game = game_of(subject).copy()
    numbers = checked_steps(game, range(game.step + 1) if steps is None else steps)
    pause = min(max(duration("The delay", delay), _SHORTEST_FRAME), _LONGEST_FRAME)
    pillow = require("PIL.Image", "images", "to_gif")
    with _renderer("to_gif") as render:
        svgs = progress(_frame_svgs(game, numbers, reveal, four_color, size), len(numbers), "Drawing")

        def picture(svg: str) -> Any:
            return pillow.open(io.BytesIO(render(svg, DARK_FELT))).convert("RGB")

        # With one palette and no dithering, what stays still stays the same, and isn't stored again.
        palette = picture(_specimen(four_color)).quantize(255, pillow.Quantize.FASTOCTREE)
        frames = (picture(svg).quantize(palette=palette, dither=pillow.Dither.NONE) for svg in svgs)
        durations = [pause] * (len(numbers) - 1) + [max(pause, _SECONDS_ON_THE_LAST_FRAME)]
        file = io.BytesIO()
        next(frames).save(
            file, "GIF", save_all=True, append_images=frames, duration=[round(1000 * it) for it in durations], loop=0
        )
    return delivered(Image(file.getvalue()), path)


def _frame_svgs(game: Game, steps: Iterable[int], reveal: bool, four_color: bool, size: int) -> Iterator[str]:
    """A picture of each step, all of one size."""
    rulebook, marks = rulebook_of(game.position), NO_MARKS
    panels = [step_panel(game, step, reveal) for step in steps]
    # A revealed stock takes most room at the earliest step.
    _, width, height = draw_table(rulebook, min((it.frame for it in panels), key=lambda it: it["step"]), marks, False)
    captions = [draw_caption(panel.caption, width, _CAPTION_SIZE) for panel in panels]
    caption_height = max(caption.height for caption in captions)
    for panel, caption in zip(panels, captions, strict=True):
        table = on_felt(draw_table(rulebook, panel.frame, marks, four_color), width, height)
        yield svg_document(captioned(table, caption._replace(height=caption_height)), size)


def _specimen(four_color: bool) -> str:
    """A picture with every colour that a frame may need."""
    cards = [HIDDEN, *(f"{hidden}{rank}{suit}" for hidden in ("", HIDDEN) for rank in "AJQK" for suit in SUITS)]
    markup = "".join(
        card_markup(card, Box(index % 11 * 106 + 4, index // 11 * 146 + 4), four_color, MOVED_TINT * (index % 3 == 2))
        for index, card in enumerate(cards)
    )
    markup += f"<path d='M0 450h600' stroke='{ACCENT}' stroke-width='9'/><path d='M600 450h600' stroke='{CHALK}'/>"
    picture = captioned(on_felt(Drawn(markup, 0, 0), 1170, 470), draw_caption("Colours " * 9, 1170, _CAPTION_SIZE))
    return svg_document(picture, 700)


@contextmanager
def _renderer(needed_for: str) -> Iterator[Callable[[str, str | None], bytes]]:
    """A function from SVG and a background to PNG. It brings Pillow's own font, for machines that have none."""
    resvg = require("resvg_py", "images", needed_for)
    font = require("PIL.ImageFont", "images", needed_for).load_default(12)
    with tempfile.TemporaryDirectory() as folder:
        font_file = Path(folder, "fallback.ttf")
        font_file.write_bytes(getattr(font, "font_bytes", b""))
        yield lambda svg, background: bytes(
            resvg.svg_to_bytes(svg_string=str(svg), background=background, font_files=[str(font_file)])
        )
