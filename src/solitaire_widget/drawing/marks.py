"""Annotations: turning the cards, piles and moves that someone names into places on the table."""

from collections.abc import Iterable
from typing import TypeAlias, TypedDict

from solitaire_widget.drawing.frames import Anchor, landing_pile
from solitaire_widget.engine.cards import SUIT_INDEXES, Card, plain
from solitaire_widget.engine.errors import SolitaireError, choose, quoted
from solitaire_widget.engine.moves import Move
from solitaire_widget.engine.notation import read_move
from solitaire_widget.engine.referee import resolve
from solitaire_widget.engine.ruling import Ruling
from solitaire_widget.engine.table import AnyTable, Place, rulebook_of, spread_of

Highlight: TypeAlias = Card | Place | str
Arrow: TypeAlias = Move | str | tuple[Highlight, Highlight]
Arrows: TypeAlias = Move | str | Iterable[Arrow]
Highlights: TypeAlias = Highlight | Iterable[Highlight]


class Marks(TypedDict):
    """Annotations, ready to draw."""

    arrows: list[tuple[Anchor, Anchor]]
    highlights: list[Anchor]
    caption: str


def no_marks() -> Marks:
    """A bare table."""
    return Marks(arrows=[], highlights=[], caption="")


def find_marks(
    table: AnyTable, arrows: Arrows = (), highlights: Highlights = (), caption: str = "", reveal: bool = False
) -> Marks:
    """Locate annotations. An arrow needn't be a legal move. Only `reveal` lets a mark find a hidden card."""
    marks = Marks(arrows=[], highlights=[], caption=checked_caption(caption))
    for arrow in _several("arrows", arrows):
        ends = _arrow_ends(table, arrow, reveal)
        if ends[0] == ends[1]:
            marks["highlights"].append(ends[0])
        else:
            marks["arrows"].append(ends)
    for highlight in _several("highlights", highlights):
        marks["highlights"] += _anchors(table, highlight, reveal)
    return marks


def ruling_anchors(table: AnyTable, ruling: Ruling) -> list[Anchor]:
    """The cards that a ruling is about, and its piles where it names no card in them."""
    places = [place for card in ruling.cards for place in table.find(card) if place.face_up]
    cards = [_place_anchor(table, place) for place in places if place.pile in ruling.piles or not ruling.piles]
    marked = {pile for pile, _ in cards}
    return cards + [(pile, None) for pile in ruling.piles if pile not in marked]


def checked_caption(caption: object) -> str:
    """A caption, with anything that UTF-8 can't hold replaced."""
    if not isinstance(caption, str):
        raise SolitaireError(f"A caption must be text, not {quoted(caption)}.")
    return caption.encode(errors="replace").decode()


def _several(what: str, given: object) -> Iterable[object]:
    if isinstance(given, str) and "," in given:
        pieces = [piece.strip() for piece in given.split(",") if piece.strip()]
        raise SolitaireError(f"Several {what} go in a list: {quoted(pieces)}.")
    if isinstance(given, str | Move | Card | Place):
        return [given]
    if not isinstance(given, Iterable):
        raise SolitaireError(f"The {what} must be a list, not {quoted(given)}.")
    return given


def _arrow_ends(table: AnyTable, arrow: object, reveal: bool) -> tuple[Anchor, Anchor]:
    start: object
    if isinstance(arrow, Move | str):
        move = resolve(rulebook_of(table), spread_of(table), tuple(table.legal_moves()), arrow)
        if isinstance(move, Move) and move.card is not None:
            lifted = len(table.pile(move.source)) - move.count
            return (move.source, lifted), (landing_pile(table, move), None)
        card, source, end, _ = read_move(str(arrow))
        if source == "stock":
            return (_anchors(table, source, reveal)[0],) * 2
        start = next((it for it in table.find(card) if it.pile == source and it.face_up), card) if card else source
    elif isinstance(arrow, tuple | list) and len(arrow) == 2:
        start, end = arrow
    else:
        raise SolitaireError(f"An arrow is a move, or a pair of cards or piles, not {quoted(arrow)}.")
    tail = _anchors(table, start, reveal)[0]
    if isinstance(end, str) and plain(end) in ("f", "home"):
        end = _home_of(table, tail)
    return tail, _anchors(table, end, reveal)[0]


def _home_of(table: AnyTable, anchor: Anchor) -> str:
    pile, index = anchor
    rulebook, cards = rulebook_of(table), table.pile(pile)
    if pile == "stock" or not cards:
        raise SolitaireError(f"An arrow can't lead home from {pile}: no card shows there.")
    card = cards[-1 if index is None else index]
    return rulebook.foundation_names[
        rulebook.foundation_for(spread_of(table).heights, card) or SUIT_INDEXES[card.suit] * rulebook.decks
    ]


def _anchors(table: AnyTable, named: object, reveal: bool) -> list[Anchor]:
    if isinstance(named, str) and (word := plain(named).strip()) and (word[0] in "fs" or word[1:].isdigit()):
        return [(choose("pile", named, rulebook_of(table).pile_names), None)]
    if not isinstance(named, Card | Place | str):
        raise SolitaireError(f"A mark goes on a card or a pile, not on {quoted(named)}.")
    card = named.card if isinstance(named, Place) else Card.parse(named)
    places = [place for place in table.find(card) if place.face_up or reveal]
    if isinstance(named, Place):
        places = [place for place in places if place == named]
    if not places:
        raise SolitaireError(f"{card.symbol} can't be marked: it isn't face up there.")
    # Of two copies, an arrow takes the one in the tableau that lies nearer the top.
    places.sort(key=lambda place: (not place.pile.startswith("t"), place.depth))
    return [_place_anchor(table, place) for place in places]


def _place_anchor(table: AnyTable, place: Place) -> Anchor:
    return place.pile, len(table.pile(place.pile)) - 1 - place.depth
