"""Still pictures of one position, or of several side by side."""

import hashlib
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple, TypeAlias

from solitaire_widget.drawing.frames import Frame, game_frame, table_frame
from solitaire_widget.drawing.outputs import Svg, check_ending, delivered
from solitaire_widget.drawing.svg_cards import with_shapes
from solitaire_widget.drawing.svg_table import DARK_FELT, FELT, Drawn, as_text, draw_caption, draw_table
from solitaire_widget.drawing.text import heading, to_text_board
from solitaire_widget.engine.errors import SolitaireError, quoted, whole_number
from solitaire_widget.engine.game import Game, position_of, tree_of
from solitaire_widget.engine.marks import Arrows, Highlights, find_marks
from solitaire_widget.engine.position import Position, View
from solitaire_widget.engine.table import rulebook_of
from solitaire_widget.engine.textfiles import FilePath, storable

Subject: TypeAlias = Game | Position | View

_MOST_PIXELS = 8000
_MOST_TABLES = 2000
_PANELS_IN_A_ROW = 3
_GAP = 24
# Named fonts, because renderers outside a browser often know no generic family.
_FONTS = "Segoe UI, Helvetica, Arial, Liberation Sans, DejaVu Sans, Aileron, sans-serif"


class Panel(NamedTuple):
    """One table in a picture."""

    table: Position | View
    frame: Frame
    caption: str


def to_svg(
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
) -> str:
    """A picture of a position or a game, `size` pixels wide, with annotations as in `Solitaire.annotate`.

    Several positions, or a game and some `steps`, stand side by side, each with one of `captions`.

    >>> game = sw.Game("shamrocks", deal=1)
    >>> svg = sw.to_svg(game, arrows=["7D on 6H"], highlights=["AH"], caption="Free the Ace", path="first.svg")
    >>> svg.startswith("<svg"), "Free the Ace" in svg
    (True, True)
    """
    check_ending(path, "svg")
    panels = _panels(subject, steps, reveal)
    if captions is not None:
        texts = [storable("A caption", text) for text in _listed("captions", captions)]
        if len(texts) != len(panels):
            raise SolitaireError(f"There must be a caption for each position: {len(panels)}, not {len(texts)}.")
        panels = [panel._replace(caption=text) for panel, text in zip(panels, texts, strict=True)]
    elif len(panels) > 1:
        panels = [panel._replace(caption=panel.caption or str(number)) for number, panel in enumerate(panels, 1)]
    elif caption is not None:
        panels = [panels[0]._replace(caption="")]
    if len(panels) > 1 and (arrows or highlights):
        raise SolitaireError("Arrows and highlights need a picture of one position.")
    marks = find_marks(panels[0].table, arrows, highlights, reveal)
    caption = storable("A caption", "" if caption is None else caption)
    tables = [draw_table(rulebook_of(table), frame, marks, four_color) for table, frame, _ in panels]
    font_size = 16 + 8 * min(len(panels), _PANELS_IN_A_ROW)
    picture = _side_by_side(tables, [panel.caption for panel in panels], font_size)
    if caption:
        picture = captioned(picture, draw_caption(caption, picture.width, font_size))
    pixels = 400 + 300 * min(len(panels), 2) if size is None else size
    description = "\n\n".join(to_text_board(panel.table) for panel in panels)
    return delivered(svg_document(picture, pixels, description), path)


def step_panel(game: Game, step: int, reveal: bool) -> Panel:
    """A step of a game, captioned with its move and comment."""
    frame = game_frame(game, step, reveal)
    title = f"{step}. {frame['story']}" if step else "The start"
    return Panel(tree_of(game).line[step].position, frame, f"{title}\n{frame['comment']}")


def checked_steps(game: Game, steps: Iterable[int]) -> list[int]:
    """Steps that the game has."""
    return [whole_number("A step", step, 0, game.last_step) for step in _listed("steps", steps)]


def captioned(picture: Drawn, caption: Drawn) -> Drawn:
    """`picture` on felt, above its caption."""
    height = picture.height + caption.height
    markup = (
        f"<rect width='{picture.width}' height='{height}' rx='14' fill='{DARK_FELT}'/>{picture.markup}"
        f"<g transform='translate(0 {picture.height})'>{caption.markup}</g>"
    )
    return Drawn(markup, picture.width, height)


def on_felt(table: Drawn, width: float, height: float) -> Drawn:
    """A table on felt of this size."""
    return Drawn(f"<rect width='{width}' height='{height}' rx='14' fill='{FELT}'/>{table.markup}", width, height)


def svg_document(picture: Drawn, pixels: int, description: str = "") -> Svg:
    """A whole SVG file."""
    pixels = whole_number("The size", pixels, 16, _MOST_PIXELS)
    prefix = f"s{hashlib.sha256(picture.markup.encode()).hexdigest()[:6]}-"
    return Svg(
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {picture.width} {picture.height}' width='{pixels}' "
        f"height='{round(pixels * picture.height / picture.width)}' font-family='{_FONTS}' role='img' "
        f"aria-label='A solitaire table' class='tex2jax_ignore mathjax_ignore'>"
        f"<desc>{as_text(description)}</desc>{with_shapes(picture.markup, prefix)}</svg>"
    )


def _listed(what: str, items: Iterable[object]) -> list[object]:
    if not isinstance(items, Iterable) or isinstance(items, str | bytes):
        raise SolitaireError(f"The {what} must be a list, not {quoted(items)}.")
    if not (found := list(islice(items, _MOST_TABLES + 1))):
        raise SolitaireError(f"The list of {what} is empty, so there is nothing to draw.")
    if len(found) > _MOST_TABLES:
        raise SolitaireError(f"One picture or animation takes at most {_MOST_TABLES:,} {what}. Pass fewer.")
    return found


def _panels(subject: Subject | Iterable[Subject], steps: Iterable[int] | None, reveal: bool) -> list[Panel]:
    if steps is not None:
        if not isinstance(subject, Game):
            raise SolitaireError(f"Steps need a Game, not {quoted(subject)}.")
        return [step_panel(subject, step, reveal) for step in checked_steps(subject, steps)]
    several = isinstance(subject, Iterable) and not isinstance(subject, str)
    return [_panel(item, reveal) for item in (_listed("positions", subject) if several else [subject])]  # type: ignore[arg-type]


def _panel(subject: object, reveal: bool) -> Panel:
    if isinstance(subject, Game):
        frame = game_frame(subject, subject.step, reveal)
        return Panel(subject.position, frame, f"{heading(subject)}\n{frame['comment']}")
    table = subject if isinstance(subject, View) else position_of(subject)
    return Panel(table, table_frame(table, reveal), "")


def _side_by_side(tables: Sequence[Drawn], texts: Sequence[str], font_size: int) -> Drawn:
    width, height = max(table.width for table in tables), max(table.height for table in tables)
    captions = [draw_caption(text, width, font_size) for text in texts]
    caption_height = max(caption.height for caption in captions)
    pitch = width + _GAP, height + caption_height + _GAP
    columns = 2 if len(tables) == 4 else min(len(tables), _PANELS_IN_A_ROW)
    markup = "".join(
        f"<g transform='translate({index % columns * pitch[0]} {index // columns * pitch[1]})'>"
        f"{captioned(on_felt(table, width, height), caption._replace(height=caption_height)).markup}</g>"
        for index, (table, caption) in enumerate(zip(tables, captions, strict=True))
    )
    return Drawn(markup, columns * pitch[0] - _GAP, -(-len(tables) // columns) * pitch[1] - _GAP)
