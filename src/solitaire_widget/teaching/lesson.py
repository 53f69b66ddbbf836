"""A lesson: one position, one idea, and something to do."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from solitaire_widget.engine.cards import Card
from solitaire_widget.engine.game import Game, position_of
from solitaire_widget.engine.marks import find_marks
from solitaire_widget.engine.moves import Move
from solitaire_widget.engine.position import Position
from solitaire_widget.engine.table import rulebook_of
from solitaire_widget.engine.tree.scripts import Script
from solitaire_widget.support.errors import SolitaireError, choose, listed, quoted, whole_number
from solitaire_widget.support.textfiles import FilePath, read_text, write_atomically
from solitaire_widget.support.values import Immutable, truth
from solitaire_widget.teaching.course_texts import translatable, translatable_title
from solitaire_widget.teaching.exercise import LONGEST_SOLUTION, Exercise
from solitaire_widget.teaching.fields import items, prose, title_of, within, words
from solitaire_widget.teaching.goals import WIN, Test, read_goal
from solitaire_widget.teaching.grade import Grade
from solitaire_widget.teaching.lesson_files import lesson_values, read_lessons, write_lessons
from solitaire_widget.teaching.lesson_try import LessonTry, checked_try, game_in, looks_like_try
from solitaire_widget.teaching.questions import FindQuestion, JudgeQuestion
from solitaire_widget.teaching.task import Task
from solitaire_widget.words import Language, find_language


class Content(NamedTuple):
    """What a lesson holds beyond its public attributes."""

    task: Task
    # How many of the first moves get an arrow.
    arrows: int
    highlights: tuple[str, ...]
    nudge: str
    takeaway: str
    coach: bool
    # Illegal moves that the learner is asked to try.
    invites: tuple[str, ...] = ()


class Texts(NamedTuple):
    """A lesson's texts, ready for any language to show."""

    title: str
    text: str
    nudge: str
    takeaway: str


class Lesson(Immutable):
    """A position with a `goal` to reach, cards to `find`, or a move to `judge`. With none of them, the goal is to win.

    The arguments are the keys of a lesson file, and are checked in the same way. Here `position` may also be a
    `Position` or a `Game`, `goal` may be a function of a position, and a `solution` left out is searched for.

    >>> lesson = sw.Lesson("Wait for it", "game: shamrocks\\nt1: QH KH\\nt2: KC QC", "Send every card home.")
    >>> lesson.check(lesson.solution).passed
    True
    >>> print(lesson.check("QC home"))
    Move 1 (QC t2>f): Sending Q♣ home is legal, but it puts the win out of reach. ... Q♥ shut in under K♥.
    """

    # The language of the public texts, in a built-in course that was asked for in one.
    _language: str | Language | None = None

    def __init__(
        self,
        title: str,
        position: Position | Game | str,
        text: str = "",
        *,
        goal: str | Sequence[str] | Test | None = None,
        find: str | Sequence[Card | str] | None = None,
        judge: Move | str | None = None,
        choices: str | Sequence[str] | None = None,
        solution: Script | None = None,
        par: int | None = None,
        rules: str | Sequence[str] = (),
        arrows: int = 0,
        highlights: str | Sequence[Card | str] = (),
        nudge: str = "",
        takeaway: str = "",
        coach: bool = False,
        mistakes: Mapping[str, str] | None = None,
        invites: str | Sequence[str] = (),
    ) -> None:
        self._title = title_of(title)
        with within("The position"):
            start = self._position = (
                Position.from_text(position) if isinstance(position, str) else position_of(position)
            )
        self._rules = tuple(
            dict.fromkeys(choose("rule", rule, rulebook_of(start).texts()) for rule in words("rules", rules))
        )
        with within("'highlights'"):
            highlights = tuple(words("highlights", highlights))
            find_marks(start, highlights=highlights)
        arrows = whole_number("'arrows', the number of moves that get one,", arrows, 0, LONGEST_SOLUTION)
        nudge, takeaway = prose("nudge", nudge), prose("takeaway", takeaway)
        if truth(coach) is None:
            raise SolitaireError(f"'coach' must be true or false, not {quoted(coach)}.")
        for_moves = {"goal": goal, "solution": solution, "par": par, "arrows": arrows or None, "coach": coach or None}
        with within("'invites'"):
            invites = tuple(items("invites", invites))
            if legal := next(filter(start.explain, invites), None):
                raise SolitaireError(f"{quoted(legal)} is legal. List only illegal moves that the text asks for.")
        for_moves["invites"] = invites or None
        task: Task
        if judge is not None:
            _refuse("a lesson with 'judge'", find=find, **for_moves)
            task = JudgeQuestion(start, judge, choices, mistakes)
        elif find is not None:
            _refuse("a lesson with 'find'", choices=choices, **for_moves)
            task = FindQuestion(start, find, mistakes)
        else:
            _refuse("a lesson without 'judge'", choices=choices)
            aim = WIN if goal is None else read_goal(goal, start)
            task = Exercise(start, aim, solution, par, mistakes)
        self._text = prose("text", text) or task.instruction()
        self._content = Content(task, arrows, highlights, nudge, takeaway, bool(coach), invites)

    @property
    def title(self) -> str:
        """The lesson's name in lists and in saved progress."""
        return self._title

    @property
    def text(self) -> str:
        """What the learner is asked to do."""
        return find_language(self._language).show_plainly(texts_of(self).text)

    @property
    def position(self) -> Position:
        """The position that the lesson starts from."""
        return self._position

    @property
    def kind(self) -> Literal["play", "find", "judge"]:
        """Whether the learner makes moves, finds cards, or judges a move."""
        return self._content.task.kind

    @property
    def goal(self) -> str | Test | None:
        """What the moves must bring about, as a file has it or as the function given. A question has None."""
        return self._content.task.to_keys().get("goal")

    @property
    def judge(self) -> str | None:
        """The move that the learner is asked to judge, or None in the other kinds of lesson."""
        return self._content.task.move

    @property
    def nudge(self) -> str:
        """The first step of help, or an empty text."""
        return find_language(self._language).show_plainly(translatable(self._content.nudge))

    @property
    def takeaway(self) -> str:
        """What to remember, which is shown on passing, or an empty text."""
        return find_language(self._language).show_plainly(translatable(self._content.takeaway))

    @property
    def rules(self) -> tuple[str, ...]:
        """The ids of the rules that it teaches."""
        return self._rules

    @property
    def solution(self) -> tuple[Move, ...]:
        """Moves that reach the goal. A question has none."""
        return self._content.task.solution

    @property
    def answer(self) -> tuple[Move, ...] | tuple[Card, ...] | tuple[bool, str]:
        """Something that `check` passes: the solution, the cards to find, or whether the move is legal and its rule."""
        return self._content.task.answer

    @property
    def par(self) -> int | None:
        """The most moves that still earn a star, or None for a question."""
        return self._content.task.par

    def check(self, moves: object) -> Grade:
        """Grade moves, in any form that `Game.play` takes, or a game that began at `position`, or its record.

        For a question, pass an answer in the form of `answer`. Any lesson also takes a row of a board's `attempts`,
        and grades it as the board did. What can't be read fails, and raises nothing.

        A lesson ends where its goal first holds. Of a game's lines the shortest counts, but none in which the solver
        moved. Feedback on moves never gives the solution away.
        """
        if looks_like_try(moves):
            try:
                return grade_try(self, checked_try(moves), explain=True)
            except SolitaireError as error:
                return Grade(False, str(error))
        if hasattr(moves, "attempts"):
            return Grade(False, "That is a board. Pass its .game, or a row of its .attempts.")
        return self._content.task.check(moves)

    @classmethod
    def from_text(cls, text: str) -> Lesson:
        """The lesson in the text of a lesson file."""
        course, lessons, _ = read_lessons(text)
        if len(lessons) > 1:
            raise SolitaireError(f"This is a course of {len(lessons)} lessons. Open it with Course.load.")
        return lesson_from_keys(lessons[0], None if course is None else 1)

    @classmethod
    def load(cls, path: FilePath) -> Lesson:
        """The lesson in a file, in any encoding that an editor may have saved it in."""
        with within(str(path)):
            return cls.from_text(read_text(path))

    def to_text(self) -> str:
        """The lesson as the text of a lesson file. A goal that is a function can't be written."""
        return write_lessons(None, [keys_of(self)])

    def save(self, path: FilePath) -> None:
        """Write the lesson to a file, all at once."""
        write_atomically(path, self.to_text())

    def __repr__(self) -> str:
        task = f"par {self.par}" if self.par else self.kind
        return f"<Lesson {self._title!r}: {self._position.name}, {task}>"

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        # Older pickles hold each part of the content as an attribute of its own.
        if "_content" not in state:
            self._content = Content(*(vars(self).pop(f"_{name}") for name in Content._fields[:-1]))
        # In older pickles, a question doesn't know its position by this name.
        self._content.task.start = self._position


content_of: Callable[[Lesson], Content] = attrgetter("_content")


def texts_of(lesson: Lesson) -> Texts:
    content, text = content_of(lesson), vars(lesson)["_text"]
    # A saved lesson has the instruction written out.
    instruction = content.task.instruction()
    return Texts(
        translatable_title(lesson.title, lesson.position),
        instruction if text == instruction else translatable(text),
        translatable(content.nudge),
        translatable(content.takeaway),
    )


def in_language(lesson: Lesson, language: str | Language) -> Lesson:
    """The same lesson, with its public texts in a language."""
    twin = Lesson.__new__(Lesson)
    vars(twin).update(vars(lesson), _language=language)
    return twin


def grade_try(lesson: Lesson, tried: LessonTry, explain: bool = False) -> Grade:
    """Grade a try afresh. To `explain` which move lost takes a search, and changes only the feedback."""
    try:
        if tried["lesson"] != lesson.title:
            raise SolitaireError(f"That is a try at {quoted(tried['lesson'])}, not at {quoted(lesson.title)}.")
        game = game_in(tried, lesson.position)
    except SolitaireError as error:
        return Grade(False, str(error))
    task = content_of(lesson).task
    grade = task.grade(tried, game)
    return task.explained(grade, game) if explain else grade


def keys_of(lesson: Lesson) -> dict[str, Any]:
    """A lesson as the keys of a lesson file, with their values."""
    content, language = content_of(lesson), find_language(vars(lesson).get("_language"))
    if callable(lesson.goal):
        raise SolitaireError(f"Lesson {lesson.title!r}: Its goal is a function, and a lesson file holds no code.")
    values: dict[str, Any] = {
        "title": lesson.title,
        "text": lesson.text,
        "position": lesson.position.to_text().partition("\n")[2],
        "rules": lesson.rules,
        "arrows": content.arrows,
        "highlights": content.highlights,
        "nudge": lesson.nudge,
        "takeaway": lesson.takeaway,
        "coach": content.coach,
        "invites": content.invites,
        "mistakes": {key: language.show(translatable(reason)) for key, reason in content.task.mistakes.items()},
        **content.task.to_keys(),
    }
    return {key: value for key, value in values.items() if value}


def lesson_from_keys(keys: object, number: int | None) -> Lesson:
    """The lesson that some keys of a file describe. Errors name it by its number in the course, and by its title."""
    title = keys.get("title") if isinstance(keys, dict) else None
    name = ["Lesson", *([str(number)] if number else []), *([quoted(title)] if isinstance(title, str) else [])]
    with within(" ".join(name)):
        return Lesson(**lesson_values(keys))


def _refuse(lesson: str, **values: object) -> None:
    if given := [repr(key) for key, value in values.items() if value is not None]:
        raise SolitaireError(f"There is no use for {listed(given)} in {lesson}.")
