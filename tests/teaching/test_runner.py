"""Attempts and progress, with no interface."""

import json

import pytest

import solitaire_widget as sw
from solitaire_widget.engine.table import rulebook_of
from solitaire_widget.solver.work import finish
from solitaire_widget.teaching.close_up import close_up
from solitaire_widget.teaching.progress import Progress
from solitaire_widget.teaching.runner import Runner, attempt_at

WAIT = "game: shamrocks\nt1: QH KH\nt2: KC QC"


def settle(work):
    if work is not None:
        finish(work)


def move(attempt, moves):
    attempt.game.play(moves)
    settle(attempt.following())


def ask(attempt):
    settle(attempt.helping(attempt.game.play))


def test_a_losing_move_is_shown_to_fail_and_can_be_taken_back():
    attempt = attempt_at(sw.Lesson("Wait", WAIT))
    move(attempt, "QC home")
    assert (attempt.state, attempt.is_correction) == ("failed", True)
    assert [str(place.card) for place in attempt.highlights] == ["QH", "KH"]
    attempt.show_failure(attempt.game.play)
    settle(attempt.following())
    assert (attempt.game.status, attempt.state) == ("lost", "failed")
    attempt.take_back()
    settle(attempt.following())
    assert (attempt.game.step, attempt.state, attempt.message) == (0, "trying", "")
    move(attempt, attempt.lesson.solution)
    assert (attempt.state, attempt.star) == ("passed", True)


def test_arrows_fade():
    attempt = attempt_at(sw.Lesson("Wait", WAIT, arrows=2))
    shown = []
    for right_move in attempt.lesson.solution:
        shown.append(list(attempt.arrows) == [right_move])
        move(attempt, right_move)
    assert shown == [True, True, False, False, False]


def test_help_comes_in_steps_and_watching_is_no_pass():
    attempt = attempt_at(sw.Lesson("Wait", WAIT, nudge="Think."))
    ask(attempt)
    assert (attempt.message, attempt.arrows) == ("Think.", [])
    ask(attempt)
    assert attempt.message == "Take K♥ from pile t1, and put it on Q♣ in pile t2."
    assert attempt.arrows == [attempt.lesson.solution[0]]
    ask(attempt)
    assert (attempt.state, attempt.game.status) == ("shown", "won")
    attempt.game.undo()
    settle(attempt.following())
    move(attempt, "KC home")
    assert (attempt.state, attempt.star) == ("passed", False)


@pytest.mark.parametrize("name", ["shamrocks", "old-carlton"])
def test_pointers_lead_to_the_goal_after_any_first_move(name):
    for lesson in sw.Course.builtin(name).lessons:
        for first in lesson.position.legal_moves()[-2:] if lesson.kind == "play" else []:
            attempt = attempt_at(lesson)
            move(attempt, first)
            attempt.next_help = "pointer"
            while attempt.state != "passed":
                assert attempt.game.step < 1000
                ask(attempt)
                if attempt.arrows:
                    move(attempt, attempt.arrows)


def test_finding_cards_tells_twins_apart():
    lesson = sw.Lesson("Twins", "game: old-carlton\ngroups: sequences\nt1: KH KS\nt2: KH", find="movable")
    attempt = attempt_at(lesson)
    covered, free = lesson.position.find("KH")
    attempt.pick(covered)
    assert (attempt.is_correction, attempt.found) == (True, [])
    assert attempt.message.endswith(" 2 to find.")
    attempt.pick(free)
    attempt.pick(free)
    assert attempt.message.endswith("1 more to find.")
    attempt.pick(*lesson.position.find("KS")[:1])
    assert (attempt.state, attempt.star) == ("passed", False)


def test_judging_asks_for_the_verdict_and_then_the_rule():
    lesson = sw.Lesson("Judge", sw.Game("shamrocks", deal=1), judge="7D on 8S", choices="build three-cards")
    for answers, star in ((["illegal", "three-cards"], True), (["legal", "three-cards"], False)):
        attempt = attempt_at(lesson)
        for answer in answers:
            attempt.answer(answer)
        assert (attempt.state, attempt.star) == ("passed", star)
    attempt = attempt_at(lesson)
    attempt.answer("illegal")
    attempt.answer("build")
    assert list(attempt.options) == ["three-cards"]


@pytest.mark.parametrize("name", ["shamrocks", "old-carlton"])
def test_help_ends_in_the_answer_in_every_lesson(name):
    for lesson in sw.Course.builtin(name).lessons:
        attempt = attempt_at(lesson)
        messages = []
        for _ in range(3):
            ask(attempt)
            messages.append(attempt.message)
        assert (attempt.state, len(set(messages))) == ("shown", 3)


def test_a_close_up_leaves_columns_just_the_room_for_every_card_in_play():
    small = sw.Lesson("Small", "game: old-carlton\nt1: KH QH\nstock: KS", find="movable")
    upright, whole = close_up(small)[1], rulebook_of(small.position).layouts[1]
    column = upright.spots[-1]
    assert column.room == 2 * column.step
    assert whole.height - upright.height == whole.spots[-1].room - column.room
    assert close_up(sw.Lesson("Whole", sw.Game("old-carlton", deal=7), find="movable"))[1] == whole


def test_a_close_up_keeps_every_pile_that_matters():
    lesson = sw.Lesson("Far", "game: shamrocks\nt2: QH KH\nt3: KC", judge="KH t5")
    for layout, whole in zip(close_up(lesson), rulebook_of(lesson.position).layouts, strict=True):
        assert [spot.name for spot in layout.spots] == ["f1", "f2", "f3", "f4", "t2", "t3", "t4", "t5"]
        assert max(spot.y for spot in layout.spots) + 140 < layout.height < whole.height


def test_a_course_resumes_at_the_first_lesson_not_passed_and_then_at_the_puzzles(tmp_path):
    course, path = sw.Course.builtin("shamrocks"), tmp_path / "progress.json"
    progress = Progress(course.title, path)
    for title in ("Send them home", "Dig one out"):
        progress.record(title, "done")
    progress.save()
    assert Runner(course, path).index == 1
    for title in (*(lesson.title for lesson in course.lessons), "Puzzle 1 (8 cards)"):
        progress.record(title, "star")
    progress.save()
    assert Runner(course, path).attempt.lesson.title == "Puzzle 2 (9 cards)"
    assert Runner(sw.Course(course.title, course.lessons), path).index == 0


def test_boards_that_share_a_file_keep_each_others_best_marks(tmp_path):
    path = tmp_path / "progress.json"
    boards = [Progress("A", path), Progress("A", path), Progress("B", path)]
    for progress, mark in zip(boards, ("star", "done", "done"), strict=True):
        progress.record("one", mark)
        progress.save()
    assert json.loads(path.read_text()) == {"format": 1, "courses": {"A": {"one": "star"}, "B": {"one": "done"}}}


@pytest.mark.parametrize(
    "content",
    [
        "my essay",
        "[]",
        '{"format": 2}',
        '{"format": 1, "courses": {"A": {"one": []}}}',
        '{"format": 1, "cour',
        "[" * 9999,
    ],
    ids=lambda content: content[:20],
)
def test_a_file_that_cant_be_read_is_left_untouched(content, tmp_path):
    path = tmp_path / "progress.json"
    opened_earlier = Progress("A", path)
    path.write_text(content)
    for use in (opened_earlier.save, lambda: Progress("A", path)):
        with pytest.raises(sw.SolitaireError, match=r"progress\.json: This"):
            use()
    assert path.read_text() == content
