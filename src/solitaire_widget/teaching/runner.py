"""A learner's way through a course, with no interface. Puzzles follow the built-in Shamrocks course without end."""

from solitaire_widget.engine.errors import whole_number
from solitaire_widget.engine.textfiles import FilePath
from solitaire_widget.solver.work import Work, finish
from solitaire_widget.teaching.attempt import Attempt
from solitaire_widget.teaching.course import Course
from solitaire_widget.teaching.exercise import Exercise
from solitaire_widget.teaching.lesson import Lesson, content_of
from solitaire_widget.teaching.play_attempt import PlayAttempt
from solitaire_widget.teaching.progress import Mark, Progress
from solitaire_widget.teaching.puzzles import SMALLEST, making_puzzle, puzzle_title
from solitaire_widget.teaching.question_attempts import FindAttempt, JudgeAttempt
from solitaire_widget.teaching.questions import FindQuestion

_LARGEST_PUZZLE = 16


class Runner:
    """Lessons are counted from 0, and the puzzles go on counting after them. It starts at the first one not passed."""

    def __init__(self, course: Course, path: FilePath | None = None) -> None:
        self.course = course
        self.has_puzzles = course is Course.builtin("shamrocks")
        self.progress = Progress(course.title, path)
        self.index = self.first_new(0)
        self.attempt = attempt_at(finish(self.fetching(self.index)))

    @property
    def marks(self) -> dict[str, Mark]:
        """The mark of every lesson, and of each puzzle that has been solved."""
        return {**{lesson.title: "new" for lesson in self.course.lessons}, **self.progress.marks}

    @property
    def has_next(self) -> bool:
        return self.has_puzzles or self.index + 1 < len(self.course.lessons)

    def first_new(self, index: int) -> int:
        """The first lesson or puzzle from `index` on that isn't passed. With none, the course starts over."""
        while self.has_puzzles or index < len(self.course.lessons):
            if self.progress.mark(self._title(index)) == "new":
                return index
            index += 1
        return 0

    def fetching(self, index: int) -> Work[Lesson]:
        """The lesson at `index`. A puzzle takes a search to make."""
        lessons = self.course.lessons
        index = whole_number("The lesson's index", index, 0, None if self.has_puzzles else len(lessons) - 1)
        if index < len(lessons):
            return lessons[index]
        return (yield from making_puzzle(*self._puzzle(index)))

    def start(self, index: int, lesson: Lesson) -> None:
        """Begin a fresh attempt at the lesson that was fetched for `index`."""
        self.index, self.attempt = index, attempt_at(lesson)

    def note_pass(self) -> bool:
        """Record the attempt if it has passed, and tell whether that changed a mark."""
        title = self.attempt.lesson.title
        before = self.progress.mark(title)
        if self.attempt.state == "passed":
            self.progress.record(title, "star" if self.attempt.star else "done")
        return self.progress.mark(title) != before

    def _title(self, index: int) -> str:
        lessons = self.course.lessons
        return lessons[index].title if index < len(lessons) else puzzle_title(*self._puzzle(index))

    def _puzzle(self, index: int) -> tuple[int, int]:
        """A puzzle's number and size. Each is a card larger than the last, up to a point."""
        solved = index - len(self.course.lessons)
        return solved + 1, min(SMALLEST + solved, _LARGEST_PUZZLE)


def attempt_at(lesson: Lesson) -> Attempt:
    """A fresh try."""
    task = content_of(lesson).task
    if isinstance(task, Exercise):
        return PlayAttempt(lesson, task)
    return FindAttempt(lesson, task) if isinstance(task, FindQuestion) else JudgeAttempt(lesson, task)
