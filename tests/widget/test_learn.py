"""The lesson board, driven by a page without a browser."""

import json
import random

import pytest

import solitaire_widget as sw
from tests.widget.pages import Page


def at(title, name="shamrocks", **options):
    board = sw.learn(name, **options)
    board.lesson = next(lesson for lesson in board.course.lessons if lesson.title == title)
    return board, Page(board)


def take(page, lesson):
    for move in lesson.solution:
        page.move(move)
    if lesson.kind == "judge":
        page.do("answer", option="legal" if lesson.answer[0] else "illegal")
        page.do("answer", option=lesson.answer[1])
    for card in lesson.answer if lesson.kind == "find" else ():
        for _, pile, depth, face_up in lesson.position.find(card):
            if face_up and pile.startswith("t"):
                page.do("pick", pile=pile, index=len(lesson.position.pile(pile)) - 1 - depth)


@pytest.mark.parametrize("name", ["shamrocks", "old-carlton"])
def test_a_whole_course_is_kept_in_a_file(name, tmp_path):
    board = sw.learn(name, progress=tmp_path / "progress.json")
    page, changes = Page(board), []
    board.observe(changes.append, "progress")
    for index, lesson in enumerate(board.course.lessons):
        page.do("open", index=index)
        assert board.coach == (lesson is board.course.lessons[-1])
        take(page, lesson)
        assert (page["_lesson"]["state"], page.notice) == ("passed", None)
    assert set(board.progress.values()) == {"star"}
    assert len(changes) == len(board.course.lessons) < len(page.messages)
    assert sw.learn(name, progress=tmp_path / "progress.json").progress == board.progress


def test_an_illegal_try_gets_its_rule_and_the_lesson_goes_on():
    _board, page = at("Three is a crowd")
    page.move("KD t2>t3")
    assert (page["_notice"]["rule"], page["_lesson"]["state"]) == ("three-cards", "trying")


def test_a_losing_try_is_played_out_to_its_end():
    board = sw.learn(sw.Lesson("Wait", "game: shamrocks\nt1: QH KH\nt2: KC QC"))
    page = Page(board)
    page.move("QC t2>f")
    page.think()
    assert page["_lesson"]["canShowFailure"]
    page.do("show_failure")
    assert (board.status, page["_lesson"]["state"], len(page.film)) == ("lost", "failed", 2)
    page.do("take_back")
    assert (board.step, page["_lesson"]["state"], page["_marks"]["highlights"]) == (0, "trying", [])


def test_a_search_for_a_move_that_was_undone_is_dropped():
    _board, page = at("Up works too")
    page.move("KC t4>t3")
    page.do("undo")
    page.think()
    assert page["_lesson"]["state"] == "trying"


def test_the_solution_is_played_out_and_earns_nothing():
    board, page = at("Clear the table")
    for _ in range(3):
        page.do("help")
    assert (page["_lesson"]["state"], page["_film"]["end"]) == ("shown", 5)
    assert board.progress["Clear the table"] == "new"
    page.do("try_myself")
    assert (page["_lesson"]["state"], board.step, page.film) == ("trying", 0, [])


def test_watching_the_solution_in_the_middle_of_a_game_loses_no_move():
    board, page = at("Your first game")
    page.move(board.game.legal_moves()[-1])
    mine = board.game.history
    for _ in range(3):
        page.do("help")
        page.think()
    assert (page["_lesson"]["state"], board.status) == ("shown", "won")
    page.do("try_myself")
    assert (page["_lesson"]["state"], board.game.history) == ("trying", mine)


def test_a_questions_cards_move_only_once_it_is_answered():
    board, page = at("Just like that?")
    page.move("9D t2>t4")
    assert board.step == 0
    take(page, board.lesson)
    page.move("9D t2>t4")
    assert (board.step, page["_lesson"]["state"]) == (1, "passed")


def test_picking_a_face_down_card_tells_nothing():
    _board, page = at("What can move?", "old-carlton")
    page.do("pick", pile="t1", index=0)
    page.do("pick", pile="f1", index=0)
    assert "7♠" not in json.dumps([page["_lesson"], page["_notice"]], ensure_ascii=False)


def test_puzzles_follow_only_the_shamrocks_course():
    board, page = at("Your first game")
    page.do("open", index=page["_course"]["nextPuzzle"])
    page.think()
    assert board.game.position == sw.puzzle(1, 8).position
    take(page, board.lesson)
    assert board.progress["Puzzle 1 (8 cards)"] == "star"
    assert page["_course"]["nextPuzzle"] == len(board.course.lessons) + 1
    _, other = at("Your first game", "old-carlton")
    assert (other["_course"]["nextPuzzle"], other["_lesson"]["hasNext"]) == (0, False)


def test_a_failed_write_shows_and_the_course_goes_on(tmp_path):
    board, page = at("Dig one out", progress=tmp_path / "missing" / "progress.json")
    take(page, board.lesson)
    assert page.notice.startswith("Your progress could not be saved.")
    assert board.progress["Dig one out"] == "star"


def test_an_error_in_a_teachers_goal_shows_on_the_board():
    def goal(position):
        return 1 / len(position.pile("t2")) and not position.pile("t1")

    board = sw.learn(sw.Lesson("Buggy", "game: shamrocks\nt1: KS\nt2: KH", goal=goal, solution="KS home"))
    page = Page(board)
    page.move("KH t2>f")
    assert "ZeroDivisionError" in page.notice
    page.do("retry")
    page.move("KS t1>f")
    assert board.progress == {"Buggy": "star"}


@pytest.mark.parametrize(
    ("subject", "cause"),
    [
        ("shamrock", "Did you mean"),
        ("mine.toml", r"Course\.load"),
        (3, "needs a game's name"),
        ([], r"sw\.Course\(title, lessons\)"),
    ],
)
def test_a_bad_subject_is_refused(subject, cause):
    with pytest.raises(sw.SolitaireError, match=cause):
        sw.learn(subject)


def test_four_colours_last_from_lesson_to_lesson():
    board, _ = at("Three is a crowd", four_color=True)
    assert board.four_color
    with pytest.raises(sw.SolitaireError, match="four_color must be True or False"):
        sw.learn(four_color="yes")


def test_a_board_in_place_of_its_game_is_refused_with_the_fix():
    board = sw.learn()
    assert board.lesson.check(board).feedback.endswith("Pass its .game.")
    with pytest.raises(sw.SolitaireError, match=r"Pass its \.game"):
        sw.solve(board)


def test_the_game_and_the_lesson_cant_be_swapped_for_strangers():
    board = sw.learn()
    with pytest.raises(sw.SolitaireError, match="can't be replaced"):
        board.game = sw.Game("shamrocks")
    with pytest.raises(sw.SolitaireError, match=r"course\.lessons"):
        board.lesson = sw.puzzle(1, 8)
    assert board.game.position == board.lesson.position


@pytest.mark.parametrize("name", ["shamrocks", "old-carlton"])
def test_any_jumble_of_actions_is_at_worst_refused(name):
    rng, board = random.Random(1), sw.learn(name)
    page = Page(board)
    kinds = ["help", "help", "pick", "answer", "take_back", "show_failure", "try_myself"]
    kinds += ["undo", "redo", "think", "retry", "open"]
    for _ in range(900):
        if rng.random() < 0.35 and (moves := board.game.legal_moves()):
            page.move(rng.choice(moves))
        elif rng.random() < 0.05:
            board.game.play(board.game.legal_moves()[:1])
        else:
            option = rng.choice([*dict(page["_lesson"]["options"]), "x", None])
            pile = rng.choice(["t2", "t3", "t7", "f2", "stock", "x"])
            kind = rng.choice(kinds)
            page.do(kind, index=rng.randint(-1, 15 if kind == "open" else 2), option=option, pile=pile)
        assert not page.has_crashed, page.notice
        assert board.game.positions()[0] == board.lesson.position


def test_a_plain_board_carries_none_of_this():
    for trait, trace in (("_esm", "take_back"), ("_css", "sw-classroom")):
        assert trace in sw.learn().get_state()[trait]
        assert trace not in sw.Solitaire().get_state()[trait]
