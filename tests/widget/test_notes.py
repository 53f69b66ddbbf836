"""Comments and marks that are made on the board."""

from random import Random

import pytest

import solitaire_widget as sw
from tests.widget.pages import Page


@pytest.fixture
def board():
    return sw.Solitaire("shamrocks", deal=1)


def draw(page, tail, tip, color="green"):
    """Each end is a pile, or a pile and the index of a card."""
    fields = {}
    for name, end in (("from", tail), ("to", tip)):
        fields |= {name: end} if isinstance(end, str) else {name: end[0], f"{name}_index": end[1]}
    page.do("draw", color=color, **fields)


def write(page, text):
    page.do("comment", revision=page["_scene"]["revision"], text=text)


def bring_back(page, words):
    ids = {words: id for id, words in page["_removed"]}
    page.do("bring_back", id=ids[words])


def test_marks_stay_with_their_step_in_every_line(board):
    page = Page(board)
    board.game.play("7D on 6H, 2H on AH")
    draw(page, ("t13", 2), ("t18", 1))
    draw(page, ("t6", 0), ("t6", 0), "yellow")
    page.do("undo")
    page.move("AH t6>f")
    assert (board.game.annotations, page["_scene"]["arrows"]) == ({}, [])
    page.do("undo")
    page.move("2H t17>t6")
    assert "arrow: 8C t13>t18, green" in board.game.to_text()
    assert page["_scene"]["highlights"] == [["t6", 0]]


def test_drawing_a_mark_again_removes_it_and_another_colour_replaces_it(board):
    board.game.annotate(arrows=[sw.Arrow("7D on 6H", "green", "frees the Ace")])
    page, record = Page(board), board.game.to_text()
    draw(page, ("t6", 2), ("t18", 0))
    assert (board.game.annotations, page.notice) == ({}, "Removed 1 arrow.")
    page.take_offer("Bring back")
    assert (board.game.to_text(), page.notice, page["_removed"]) == (record, None, [])
    draw(page, ("t6", 2), "t18", "red")
    assert [arrow[2:] for arrow in page["_scene"]["arrows"]] == [["red", ""]]
    page.take_offer("Bring back")
    assert board.game.to_text() == record


def test_cleared_marks_come_back_later_beside_newer_ones(board):
    board.game.annotate(arrows=["7D on 6H"], highlights=["AH", "t1"])
    page = Page(board)
    page.do("erase")
    page.move("7D t6>t18")
    assert page["_removed"] == []
    page.do("undo")
    draw(page, "t2", "t3")
    bring_back(page, "1 arrow and 2 highlights")
    assert (len(page["_scene"]["arrows"]), len(page["_scene"]["highlights"])) == (2, 2)


def test_no_comment_is_lost_however_often_it_is_replaced(board):
    page = Page(board)
    for text in ("First", "First, and more", "Second", ""):
        write(page, text)
    assert (board.game.comments, page.notice) == ({}, "Removed the comment “Second”.")
    write(page, "Third")
    bring_back(page, "“First, and more”")
    assert board.game.comments == {0: "First, and more"}
    assert [words for _, words in page["_removed"]] == ["“Third”", "“Second”"]


def test_a_comment_reaches_the_step_that_it_was_typed_for(board):
    board.game.play("7D on 6H")
    page = Page(board)
    late = page.numbered("comment", revision=page["_scene"]["revision"], text=" Frees the Ace \r\n; back to 0:")
    board.game.play("AH home")
    page.write(late)
    assert sw.Game.from_text(board.game.to_text()).comments == {1: "Frees the Ace\n; back to 0:"}
    late = page.numbered("comment", revision=page["_scene"]["revision"], text="Home at last")
    board.game.prune()
    page.write(late)
    assert page.notice.endswith("could not be kept: Home at last")


@pytest.mark.parametrize("name", ["shamrocks", "old-carlton"])
def test_any_marks_survive_a_record_which_names_no_hidden_card(name):
    random, board = Random(name), sw.Solitaire(name, deal=7, reveal=True)
    page = Page(board)
    for _ in range(25):
        board.game.move(random.choice(board.game.legal_moves()))
        piles = {pile: cards.split() for pile, cards in page["_scene"]["piles"].items()}
        places = [*piles, *((pile, index) for pile in piles for index in range(len(piles[pile])))]
        for _ in range(6):
            tail = random.choice(places)
            draw(page, tail, random.choice([tail, random.choice(places)]), random.choice(["yellow", "red"]))
            assert page["_notice"]["kind"] == "info"
        scene = page["_scene"]
        for pile, index in [*scene["highlights"], *(end for arrow in scene["arrows"] for end in arrow[:2])]:
            assert index == -1 or not piles[pile][index].startswith("?")
    assert sw.Game.from_text(board.game.to_text()).annotations == board.game.annotations


@pytest.mark.parametrize(
    ("tail", "color", "cause"), [("t99", "red", "pile"), (("t1", 3), "red", "from 0 to 2"), ("t1", "pink", "colour")]
)
def test_a_bad_mark_is_refused(board, tail, color, cause):
    page = Page(board)
    draw(page, tail, "t2", color)
    assert (cause in page.notice, page["_notice"]["kind"], board.game.annotations) == (True, "refusal", {})


def test_a_board_for_watching_takes_no_notes(board):
    board.interactive = False
    page, record = Page(board), board.game.to_text()
    write(page, "A remark")
    draw(page, "t1", "t2")
    assert (page.notice, board.game.to_text()) == ("This board is for watching only.", record)
