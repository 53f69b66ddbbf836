"""Proofs of the built-in lessons."""

import pytest

import solitaire_widget as sw
from solitaire_widget.teaching.lesson import content_of
from tests.teaching.proofs import can_win, fewest_moves

NAMES = ["shamrocks", "old-carlton"]
LESSONS = [lesson for name in NAMES for lesson in sw.Course.builtin(name).lessons]


def each(lessons):
    return pytest.mark.parametrize("lesson", lessons, ids=lambda lesson: f"{lesson.position.name}: {lesson.title}")


def titled(name, title):
    return next(lesson for lesson in sw.Course.builtin(name).lessons if lesson.title == title)


def end_of(lesson):
    game = sw.Game.from_position(lesson.position)
    game.play(lesson.solution)
    return game.position


@each(LESSONS)
def test_the_answer_passes_and_doing_nothing_fails(lesson):
    assert lesson.check(lesson.answer).star
    for short in ([], lesson.answer[:-1]):
        grade = lesson.check(short)
        assert not grade.passed
        assert grade.feedback


@each([lesson for lesson in LESSONS if lesson.kind == "play" and not content_of(lesson).coach])
def test_par_is_the_true_minimum(lesson):
    assert lesson.par == len(lesson.solution)
    assert fewest_moves(lesson.position, content_of(lesson).task.goal.test, most=lesson.par - 1) is None


@each([lesson for lesson in LESSONS if lesson.kind == "play" and content_of(lesson).task.mistakes])
def test_a_move_called_losing_loses_the_goal_and_the_game(lesson):
    assert sw.solve(lesson.position, nodes=50_000).verdict == "winnable"
    for move, reason in content_of(lesson).task.mistakes.items():
        after = lesson.position.after(move)
        assert fewest_moves(after, content_of(lesson).task.goal.test) is None
        assert not can_win(after)
        assert reason in lesson.check([move]).feedback


@pytest.mark.parametrize(
    ("name", "title", "moves", "untrue"),
    [
        ("shamrocks", "Up works too", "KD on QC, QD home, KD home, KC on QC", "K♦ needed"),
        ("old-carlton", "Tidy before dealing", "QH on KS, 9S to t6, deal", "Q♥ can't leave"),
    ],
)
def test_the_same_move_in_another_position_gets_another_reason(name, title, moves, untrue):
    feedback = titled(name, title).check(moves).feedback
    assert "out of reach" in feedback
    assert untrue not in feedback


@pytest.mark.parametrize("name", NAMES)
def test_a_word_is_explained_where_a_learner_first_meets_it(name):
    texts = [text for it in sw.Course.builtin(name).lessons for text in (it.text, it.nudge, it.takeaway)]
    explained = {
        "rank": "number or letter is its rank",
        "stock": "face down in",
        "Ace": "Ace (A)",
        "Jack": "Jack (J)",
        "Queen": "Queen (Q)",
        "King": "King (K)",
    }
    for word, explanation in explained.items():
        assert explanation in next(text for text in texts if word in text)


def rules_met(lesson):
    """The rules that decide a question, a move of the solution, or any other try at moving a card."""
    if lesson.kind == "judge":
        return {lesson.answer[1]}
    game = sw.Game.from_position(lesson.position)
    piles = [name for name, top in lesson.position.tops().items() if top]
    cards = [(card, name) for name in piles for card in lesson.position.view().pile(name) if card]
    met = {game.explain(f"{card} {name}>{target}").rule for card, name in cards for target in [*piles, "f"]}
    for move in lesson.solution:
        met.add(game.explain(move).rule)
        met.update(["groups"] * (move.count > 1))
        met.update(["last-deal"] * (move.card is None and game.position.stock_size == 4))
        game.move(move)
        met.update(["face-down"] * bool(move.card and game.turned_up()))
    sent_home = [move.card for move in lesson.solution if move.target == "f"]
    met.update(["two-decks"] * (len(set(sent_home)) < len(sent_home)))
    met.update(["end"] * (game.status != "playing"))
    return met


@pytest.mark.parametrize("name", NAMES)
def test_every_rule_is_taught_by_a_lesson_in_which_it_decides_something(name):
    lessons = sw.Course.builtin(name).lessons
    assert len(lessons) >= 10
    assert {rule for lesson in lessons for rule in lesson.rules} == set(sw.rules(name))
    # The Kings rule acts before play, and has a test of its own.
    assert {rule for lesson in lessons for rule in rules_met(lesson) & set(lesson.rules)} == set(sw.rules(name)) - {
        "kings"
    }


def test_the_kings_to_find_are_those_that_the_deal_moves():
    before, after = titled("shamrocks", "Kings step down"), titled("shamrocks", "What can move?")
    assert before.position.options == after.position.options
    kings = [card for pile in before.position.tableau for card in pile if card.rank == 13]
    assert set(before.answer) == {king for king in kings if before.position.find(king) != after.position.find(king)}
    assert [sorted(pile) for pile in before.position.tableau] == [sorted(pile) for pile in after.position.tableau]


def test_groups_are_taught_under_both_options():
    lessons = [lesson for lesson in LESSONS if "groups" in lesson.rules and lesson.kind == "play"]
    assert {lesson.position.options["groups"] for lesson in lessons} == {"any", "sequences"}


def test_texts_that_say_nothing_can_move_are_true():
    assert titled("shamrocks", "Any more cards?").position.status == "lost"
    assert titled("old-carlton", "Once more?").position.status == "lost"
    assert list(map(str, titled("old-carlton", "Deal a row").position.legal_moves())) == ["deal"]
    assert can_win(titled("shamrocks", "Lose on purpose").position)


@pytest.mark.parametrize("name", NAMES)
def test_a_course_begins_with_arrows_and_ends_in_a_whole_coached_deal(name):
    lessons = sw.Course.builtin(name).lessons
    assert content_of(lessons[0]).arrows == len(lessons[0].solution)
    assert not any(content_of(lesson).arrows for lesson in lessons[len(lessons) // 2 :])
    assert {lesson.kind for lesson in lessons} == {"play", "find", "judge"}
    assert {lesson.answer[0] for lesson in lessons if lesson.kind == "judge"} == {True, False}
    assert content_of(lessons[-1]).coach
    assert not any(lessons[-1].position.foundations)
    assert end_of(lessons[-1]).status == "won"
