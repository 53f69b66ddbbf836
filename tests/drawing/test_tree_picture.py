import itertools
import random
from collections import deque
from xml.etree import ElementTree

import pytest

import solitaire_widget as sw
from tests.drawing.looking import PUZZLE, SVG, framed_texts, overlap, random_game, size_of, texts

ENDING = sw.Position.from_text("""
    game: shamrocks
    t1: JD KS
    t2: JC JS
    t3: KD QD
    t4: KC TS QS
    t5: 9S 8S
    t6: QC
    t7: KH 7S
""")


def searched(start, visits, take):
    """A search that keeps what it visits. `take` picks the next from those waiting."""
    game, seen, waiting = sw.Game.from_position(start), {start}, deque([(start, [])])
    for visit in range(visits):
        if waiting:
            position, line = take(waiting)
            game.restart()
            game.branch(line)
            game.comment(f"visit {visit}")
            for move in position.legal_moves():
                if (after := position.after(move)) not in seen:
                    seen.add(after)
                    waiting.append((after, [*line, move]))
    return game


def most_cards_home(waiting):
    best = max(waiting, key=lambda entry: sum(map(len, entry[0].foundations)))
    waiting.remove(best)
    return best


def moves_told(svg):
    """How many moves the boxes show or count."""
    headings = [lines[0] for _, lines in framed_texts(svg)]
    return sum(int(it.split()[0]) if "more move" in it else it != "The start" for it in headings)


def test_a_tree_shows_the_title_every_line_and_comments_as_text(tmp_path):
    game = sw.Game("shamrocks", deal=1)
    game.title = "<Study>"
    game.play("7D on 6H, AH home")
    game.goto(1)
    game.branch("2H on AH ; </text> & so")
    before = game.to_text()
    svg = sw.to_tree(game, path=tmp_path / "tree.svg")
    assert texts(svg) == ["<Study>", "The start", "1. 7♦ on 6♥", "2. A♥ home", "2. 2♥ on A♥", "</text> & so"]
    assert (tmp_path / "tree.svg").read_text("utf-8") == svg == svg._repr_mimebundle_()["image/svg+xml"]
    assert game.to_text() == before


def test_a_long_stretch_folds_but_not_over_a_comment_or_the_current_step():
    game = random_game("old-carlton", 1, 60)
    game.comment("Here", step=20)
    game.goto(40)
    starts = [text.split()[0] for text in texts(sw.to_tree(game))]
    assert starts == ["The", "1.", "18", "20.", "Here", "19", "40.", "19", "60."]


@pytest.mark.parametrize("take", [deque.pop, deque.popleft, most_cards_home])
@pytest.mark.parametrize(
    "start", [sw.Game("shamrocks", deal=2).position, sw.Game("old-carlton", deal=3).position, ENDING]
)
def test_a_search_of_fifty_nodes_fits_a_page_and_no_boxes_touch(take, start):
    game = searched(start, 50, take)
    svg = sw.to_tree(game)
    boxes = [box for box, _ in framed_texts(svg)]
    assert len(boxes) == sum(text.startswith("visit") for text in texts(svg)) == 1 + moves_told(svg) > 10
    assert not any(overlap(*pair) for pair in itertools.combinations(boxes, 2))
    width, height = size_of(svg)
    assert width <= 1150
    assert all(0 <= left < right <= width and 0 <= top < bottom <= height for left, top, right, bottom in boxes)


def test_a_huge_tree_is_cut_short_and_counts_what_it_leaves_out():
    game = searched(sw.Game("old-carlton", deal=2).position, 900, deque.popleft)
    svg = sw.to_tree(game)
    assert len(list(framed_texts(svg))) < 700
    assert moves_told(svg) == 899


def test_a_line_deeper_than_the_stack_is_drawn():
    game = sw.Game.from_position(sw.Position.from_text("game: old-carlton\nt1: KS"))
    game.play(["KS to t2", "KS to t1"] * 1500)
    assert "2998 more moves" in texts(sw.to_tree(game))


def test_only_small_positions_have_thumbnails_and_they_tell_no_hidden_card():
    def shapes(subject):
        return len(list(ElementTree.fromstring(sw.to_tree(subject)).iter(f"{SVG}use")))

    assert shapes(sw.Game("shamrocks", deal=1)) == 0
    assert shapes(PUZZLE) == 2 * 4, "a rank and a suit for each card"
    hidden = sw.Position.from_text("game: old-carlton\nt1: (QH) (KC) KS\nstock: KH KD")
    assert shapes(hidden) == 2
    assert sw.to_tree(hidden) == sw.to_tree(hidden.view().sample(random.Random(1)))


def test_what_is_no_game_or_no_svg_file_is_refused(tmp_path):
    with pytest.raises(sw.SolitaireError, match="Expected a Position or a Game"):
        sw.to_tree("shamrocks")
    with pytest.raises(sw.SolitaireError, match=r"Name the file 'tree\.svg'"):
        sw.to_tree(PUZZLE, tmp_path / "tree.png")
