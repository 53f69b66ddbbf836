import itertools
import random
import re

import pytest

import solitaire_widget as sw
from solitaire_widget.drawing.cropping import layout_in_play
from solitaire_widget.drawing.frames import table_frame
from solitaire_widget.drawing.placement import place_cards
from solitaire_widget.engine.table import rulebook_of
from tests.drawing.looking import PUZZLE, opened, overlap, pixels_like, random_game, texts


def piles(svg):
    return [text for text in texts(svg) if re.fullmatch(r"[tf]\d+|stock", text)]


def test_only_the_piles_in_play_are_drawn_and_keep_their_names():
    assert piles(sw.to_svg(PUZZLE, crop=True)) == ["f1", "f3", "t1", "t3"]
    marked = sw.to_svg(PUZZLE, crop=True, arrows=[("KH", "t9")], highlights=["f2"])
    assert piles(marked) == ["f1", "f2", "f3", "t1", "t3", "t9"]


def test_one_empty_column_stands_for_all():
    position = sw.Position.from_text("game: old-carlton\nt1: (QH) KS\nstock: KH")
    assert piles(sw.to_svg(position, crop=True)) == ["stock", "f6", "f8", "t1", "t2"]


def test_cropped_cards_are_larger():
    whole, cropped = (opened(sw.to_png(PUZZLE, crop=crop, size=400)) for crop in (False, True))
    assert pixels_like(cropped, "white") > 4 * pixels_like(whole, "white")


def test_a_strip_keeps_its_piles_and_a_won_game_shows_its_foundations():
    game = sw.Game.from_position(PUZZLE)
    game.play(sw.solve(PUZZLE).moves)
    assert game.status == "won"
    assert piles(sw.to_svg(game, crop=True)) == ["f1", "f2", "f3", "f4"]
    assert piles(sw.to_svg(game.positions()[:-1], crop=True)) == ["f1", "f3", "t1", "t3"] * game.step


@pytest.mark.parametrize("name", ["shamrocks", "old-carlton"])
@pytest.mark.parametrize("seed", range(1, 11))
def test_cropped_piles_hold_every_card_in_play_and_never_touch(name, seed):
    position = random_game(name, seed, 15 * seed).position
    frame, rulebook = table_frame(position), rulebook_of(position)
    layout = layout_in_play(rulebook, [frame])
    assert {it for it in rulebook.tableau_names if position.pile(it)} <= {spot.name for spot in layout.spots}
    extents = []
    for spot in layout.spots:
        top = (place_cards(spot, frame["piles"][spot.name].split()) or [spot])[-1]
        extents.append((spot.x, spot.y - 22, top.x + 100, top.y + 140))
        assert spot.x >= 0
        assert top.x + 100 <= layout.width
        assert top.y + 140 <= layout.height
    assert not any(overlap(*pair) for pair in itertools.combinations(extents, 2))


def test_cropping_tells_no_hidden_card():
    position = random_game("old-carlton", 3, 40).position
    assert sw.to_svg(position, crop=True) == sw.to_svg(position.view().sample(random.Random(0)), crop=True)
