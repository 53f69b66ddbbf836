"""A table cut down to the room that a small lesson needs, so that its cards show large."""

from solitaire_widget.engine.layout import Layout, Spot
from solitaire_widget.engine.marks import find_marks
from solitaire_widget.engine.table import rulebook_of
from solitaire_widget.teaching.lesson import Lesson, content_of
from solitaire_widget.teaching.questions import JudgeQuestion


def close_up(lesson: Lesson) -> tuple[Layout, ...]:
    """The game's layouts, without room that no column can fill, or empty piles at either end that never matter."""
    position, rulebook = lesson.position, rulebook_of(lesson.position)
    if rulebook.refills_empty_piles or rulebook.has_stock:
        cards = sum(map(len, position.tableau)) + position.stock_size
        return tuple(_shortened(layout, cards) for layout in rulebook.layouts)
    content = content_of(lesson)
    marks = find_marks(
        position, content.task.arrows if isinstance(content.task, JudgeQuestion) else (), content.highlights
    )
    marked = {
        pile for anchors in (*((it.tail, it.tip) for it in marks.arrows), marks.highlights) for pile, _ in anchors
    }
    names = rulebook.tableau_names
    used = [index for index, name in enumerate(names) if position.tableau[index] or name in marked] or [0]
    return tuple(_cut(layout, names, names[used[0] : used[-1] + 1]) for layout in rulebook.layouts)


def _shortened(layout: Layout, cards: int) -> Layout:
    spots = tuple(spot._replace(room=min(spot.room, max(cards - 1, 0) * spot.step)) for spot in layout.spots)
    return Layout(layout.width, layout.height - _lowest(layout.spots) + _lowest(spots), spots)


def _lowest(spots: tuple[Spot, ...]) -> int:
    return max(spot.y + spot.room * (spot.fan == "down") for spot in spots)


def _cut(layout: Layout, tableau: tuple[str, ...], kept: tuple[str, ...]) -> Layout:
    places = [spot for spot in layout.spots if spot.name in tableau]
    piles = [spot._replace(name=name) for spot, name in zip(places, kept, strict=False)]
    last = piles[-1]
    to_middle = (max(spot.x for spot in places if spot.y == last.y) - last.x) // 2
    piles = [spot._replace(x=spot.x + to_middle) if spot.y == last.y else spot for spot in piles]
    spots = (*(spot for spot in layout.spots if spot.name not in tableau), *piles)
    rows_saved = max(spot.y for spot in layout.spots) - max(spot.y for spot in spots)
    return Layout(layout.width, layout.height - rows_saved, spots)
