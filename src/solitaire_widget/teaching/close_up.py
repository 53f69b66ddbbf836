"""A table cut down to the piles that a small lesson uses, so that its cards show large."""

from solitaire_widget.drawing.marks import find_marks
from solitaire_widget.engine.layout import Layout
from solitaire_widget.teaching.lesson import Lesson
from solitaire_widget.teaching.questions import Query


def close_up(lesson: Lesson) -> tuple[Layout, ...]:
    """The game's layouts, without the piles at either end that are empty and can never matter."""
    position, rulebook = lesson.position, lesson.position._rulebook
    if rulebook.refills_empty_piles or rulebook.has_stock:
        return rulebook.layouts
    marks = find_marks(position, lesson._task.arrows if isinstance(lesson._task, Query) else (), lesson._highlights)
    marked = {pile for anchors in (*marks["arrows"], marks["highlights"]) for pile, _ in anchors}
    names = rulebook.tableau_names
    used = [index for index, name in enumerate(names) if position.tableau[index] or name in marked] or [0]
    return tuple(_cut(layout, names, names[used[0] : used[-1] + 1]) for layout in rulebook.layouts)


def _cut(layout: Layout, tableau: tuple[str, ...], kept: tuple[str, ...]) -> Layout:
    places = [spot for spot in layout.spots if spot.name in tableau]
    piles = [spot._replace(name=name) for spot, name in zip(places, kept, strict=False)]
    last = piles[-1]
    to_middle = (max(spot.x for spot in places if spot.y == last.y) - last.x) // 2
    piles = [spot._replace(x=spot.x + to_middle) if spot.y == last.y else spot for spot in piles]
    spots = (*(spot for spot in layout.spots if spot.name not in tableau), *piles)
    rows_saved = max(spot.y for spot in layout.spots) - max(spot.y for spot in spots)
    return Layout(layout.width, layout.height - rows_saved, spots)
