"""Files and pickles that release 1.0 wrote. They must open whole in every later release."""

import pickle
import shutil
from pathlib import Path

import pytest

import solitaire_widget as sw
from tests.widget.pages import Page

STORED = Path(__file__).parent


def text_of(name):
    return (STORED / name).read_text(encoding="utf-8")


@pytest.fixture(params=[0, 2, 5])
def pickled(request):
    return pickle.loads((STORED / f"protocol-{request.param}.pickle").read_bytes())


def test_pickled_cards_moves_and_positions(pickled):
    position = sw.Position.from_text(text_of("position.txt"))
    assert pickled["card"] is sw.Card.parse("TH")
    assert [str(pickled[name]) for name in ("move", "home", "deal")] == ["9C t3>t5 x4", "AH t6>f", "deal"]
    assert (pickled["position"], pickled["view"]) == (position, position.view())
    assert pickled["view"].legal_moves() == position.legal_moves()
    assert pickled["from_position"].to_text() == text_of("position.txt")


def test_a_pickled_game_keeps_its_title_comments_future_and_undo_grouping(pickled):
    game, saved = pickled["game"], sw.Game.load(STORED / "game.txt")
    assert (game.deal_number, game.step, game.last_step) == (1, 3, 4)
    assert (game.positions(), game.comments) == (saved.positions(), {0: "Dig for A♥", 3: "two\nlines"})
    assert game.to_text().startswith("A first try\nat deal one\n")
    assert pickled["history"] == game.history
    board = sw.Solitaire(game)
    page = Page(board)
    page.do("undo")
    page.do("undo")
    assert game.step == 0
    board.close()


@pytest.mark.parametrize("name", ["game.txt", "position.txt", "comments-like-syntax.txt"])
def test_a_record_is_written_back_as_it_was(name):
    assert sw.Game.load(STORED / name).to_text() == text_of(name)


def test_a_course_is_written_back_as_it_was():
    assert sw.Course.load(STORED / "course.toml").to_text() == text_of("course.toml")


@pytest.mark.parametrize(("name", "title"), [("shamrocks", "Send them home"), ("old-carlton", "Two of everything")])
def test_progress(name, title, tmp_path):
    board = sw.learn(name, progress=shutil.copy(STORED / "progress.json", tmp_path))
    assert {lesson: mark for lesson, mark in board.progress.items() if mark != "new"} == {title: "star"}
    board.close()
