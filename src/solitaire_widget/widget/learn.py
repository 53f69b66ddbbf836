"""The board that takes a learner through a course."""

import os
from collections.abc import Sequence
from functools import partial
from typing import Any

import traitlets

from solitaire_widget.drawing import bundles
from solitaire_widget.drawing.frames import layout_data
from solitaire_widget.engine.errors import SolitaireError, quoted
from solitaire_widget.engine.game import Game
from solitaire_widget.engine.marks import find_marks
from solitaire_widget.engine.moves import Move
from solitaire_widget.engine.table import Place
from solitaire_widget.engine.textfiles import FilePath
from solitaire_widget.solver.work import Work
from solitaire_widget.teaching.close_up import close_up
from solitaire_widget.teaching.course import Course
from solitaire_widget.teaching.lesson import Lesson, content_of
from solitaire_widget.teaching.play_attempt import PlayAttempt
from solitaire_widget.teaching.question_attempts import FindAttempt, JudgeAttempt, QuestionAttempt
from solitaire_widget.teaching.runner import Runner
from solitaire_widget.widget import scenes
from solitaire_widget.widget.advisor import AdvisedBoard
from solitaire_widget.widget.channel import synced
from solitaire_widget.widget.protocol import Action
from solitaire_widget.widget.settings import SettingError

# Seconds between moves that are played out. A whole game goes faster, to be over in about a minute.
_DELAY = 0.8
_LONGEST_SHOW = 60
# In a lesson with fewer moves than this, sending the cards home is the lesson, and not a chore to be spared.
_MOVES_WORTH_FINISHING = 10


def learn(
    subject: str | Course | Lesson = "shamrocks", *, progress: FilePath | None = None, four_color: bool = False
) -> "Classroom":
    """A board that teaches a game by its name, or takes a learner through a `Course` or one `Lesson`.

    With `progress`, the marks are kept in that file, and the board opens at the first lesson not yet passed.
    `four_color` gives each suit its own colour.

    >>> board = sw.learn("shamrocks", progress="progress.json")
    >>> board.game.play(board.lesson.solution)
    >>> board.progress["Send them home"]
    'star'
    """
    if isinstance(subject, Lesson):
        subject = Course(subject.title, [subject])
    elif isinstance(subject, os.PathLike) or (isinstance(subject, str) and subject.lower().endswith(".toml")):
        raise SolitaireError("To take the lessons in a file, write sw.learn(sw.Course.load(path)).")
    elif isinstance(subject, str):
        subject = Course.builtin(subject)
    elif not isinstance(subject, Course):
        maker = "Course(title, lessons)" if isinstance(subject, list | tuple) else "Lesson(title, position)"
        raise SolitaireError(
            f"learn needs a game's name, a Course or a Lesson, not {quoted(subject)}. Make one with sw.{maker}."
        )
    return Classroom(Runner(subject, progress), four_color)


class Classroom(AdvisedBoard):
    """What `learn` returns. `progress` is a trait that maps each lesson's title to "new", "done" or "star"."""

    _esm = traitlets.Unicode(bundles.script("learn")).tag(sync=True)
    _css = traitlets.Unicode(bundles.style("learn")).tag(sync=True)

    progress = traitlets.Dict(read_only=True)

    _course = synced(None)
    _lesson = synced(None)

    _POSITIONAL = AdvisedBoard._POSITIONAL | {"help", "pick", "answer", "take_back", "show_failure"}

    _CONTROLS = ("four_color", "one_click")

    _unsaved = False

    def __init__(self, runner: Runner, four_color: bool) -> None:
        # Checked before the widget opens, so that a mistake leaves nothing half made.
        Classroom.four_color.validate(self, four_color)
        self._runner = runner
        super().__init__(runner.attempt.game, coach=content_of(runner.attempt.lesson).coach, four_color=four_color)

    @property
    def course(self) -> Course:
        """The course being taken."""
        return self._runner.course

    @property
    def lesson(self) -> Lesson:
        """The lesson or puzzle on the board. Assigning one of `course.lessons` starts it afresh."""
        return self._runner.attempt.lesson

    @lesson.setter
    def lesson(self, lesson: Lesson) -> None:
        if not isinstance(lesson, Lesson) or lesson not in self.course.lessons:
            raise SettingError(f"The lesson must be one of course.lessons, not {quoted(lesson)}.")
        self._start(self.course.lessons.index(lesson), lesson)

    def __repr__(self) -> str:
        return f"<Classroom of {self.course.title!r} at {self.lesson.title!r}>"

    def _start(self, index: int, lesson: Lesson) -> None:
        with self._batch():
            self._thinker.drop(lambda job: True)
            self._runner.start(index, lesson)
            self.coach = content_of(lesson).coach
            self.game = self._runner.attempt.game

    def _show_game(self, game: Game) -> None:
        if game is not self._runner.attempt.game:
            raise SettingError("A lesson's game can't be replaced. Assign to `lesson` instead.")
        with self._batch():
            super()._show_game(game)
            self._plan = {**self._plan, "layouts": layout_data(close_up(self.lesson))}

    def _after_change(self, moved_on: bool) -> None:
        super()._after_change(moved_on)
        if len(self.lesson.solution) < _MOVES_WORTH_FINISHING:
            self._scene = {**self._scene, "canFinish": False}
        if moved_on:
            self._show_attempt_after(self._runner.attempt.following())

    def _player_moves(self, move: Move | str) -> None:
        attempt = self._runner.attempt
        if isinstance(attempt, QuestionAttempt) and attempt.state == "trying":
            raise SolitaireError("The cards stay where they are until the question is answered.")
        super()._player_moves(move)

    def _show_attempt_after(self, work: Work[None] | None, label: str = "") -> None:
        self._show_attempt()
        if work is not None:
            self._think_about(work, lambda _: self._show_attempt(), label)

    def _show_attempt(self) -> None:
        runner = self._runner
        self._unsaved |= runner.note_pass()
        self.set_trait("progress", runner.marks)
        self._course, self._lesson = _course_state(runner), _lesson_state(runner, self._games_shown)
        self._marks = scenes.marks(find_marks(self._game.position, runner.attempt.arrows, runner.attempt.highlights))

    def _after_sending(self) -> None:
        if self._unsaved:
            self._unsaved = False
            try:
                self._runner.progress.save()
            except (OSError, SolitaireError) as error:
                self._say(f"Your progress could not be saved. {error}", "error")
        super()._after_sending()

    def _perform(self, moves: Sequence[Move]) -> None:
        self.play(moves, min(_DELAY, _LONGEST_SHOW / max(len(moves), 1)))

    def _open(self, index: int) -> None:
        if index < len(self.course.lessons):
            self._start(index, self.course.lessons[index])
        else:
            self._think_about(self._runner.fetching(index), partial(self._start, index), "Making a puzzle", False)

    def _do_open(self, action: Action) -> None:
        self._open(action.number("index", 0, None if self._runner.has_puzzles else len(self.course.lessons) - 1))

    def _do_retry(self, action: Action) -> None:
        self._start(self._runner.index, self.lesson)

    def _do_try_myself(self, action: Action) -> None:
        """After watching the solution. Moves that the learner had made before it are kept."""
        attempt = self._runner.attempt
        if isinstance(attempt, PlayAttempt) and attempt.shown_from:
            self._game.goto(attempt.shown_from)
        else:
            self._do_retry(action)

    def _do_help(self, action: Action) -> None:
        self._notice = None
        self._show_attempt_after(self._runner.attempt.helping(self._perform), "Looking for a way")

    def _do_take_back(self, action: Action) -> None:
        if isinstance(attempt := self._runner.attempt, PlayAttempt):
            attempt.take_back()

    def _do_show_failure(self, action: Action) -> None:
        if isinstance(attempt := self._runner.attempt, PlayAttempt):
            attempt.show_failure(self._perform)

    def _do_pick(self, action: Action) -> None:
        attempt, name = self._runner.attempt, action.text("pile")
        cards = self._game.position.view().pile(name)
        index = action.number("index", 0, len(cards) - 1)
        if isinstance(attempt, QuestionAttempt) and (card := cards[index]):
            attempt.pick(Place(card, name, len(cards) - 1 - index))
            self._show_attempt()

    def _do_answer(self, action: Action) -> None:
        if isinstance(attempt := self._runner.attempt, JudgeAttempt):
            attempt.answer(action.text("option"))
            self._show_attempt()


def _course_state(runner: Runner) -> dict[str, Any]:
    lessons = runner.course.lessons
    return {
        "title": runner.course.title,
        "lessons": [[lesson.title, runner.progress.mark(lesson.title)] for lesson in lessons],
        "nextPuzzle": runner.first_new(len(lessons)) if runner.has_puzzles else None,
    }


def _lesson_state(runner: Runner, serial: int) -> dict[str, Any]:
    attempt = runner.attempt
    lesson = attempt.lesson
    failure = attempt.failure if isinstance(attempt, PlayAttempt) else None
    found = attempt.found if isinstance(attempt, FindAttempt) else []
    return {
        "serial": serial,
        "index": runner.index,
        "hasNext": runner.has_next,
        "kind": lesson.kind,
        "title": lesson.title,
        "text": lesson.text,
        "par": lesson.par,
        "state": attempt.state,
        "star": attempt.star,
        "message": attempt.message,
        "isCorrection": attempt.is_correction,
        "takeaway": content_of(lesson).takeaway if attempt.state == "passed" else "",
        "help": attempt.next_help,
        "canShowFailure": bool(failure and failure.line),
        "options": list(attempt.options.items()) if isinstance(attempt, JudgeAttempt) else [],
        "found": find_marks(lesson.position, highlights=found).highlights,
    }
