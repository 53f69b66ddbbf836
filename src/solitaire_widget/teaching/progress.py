"""Which lessons a learner has passed, and the JSON file that keeps that. One file serves any number of courses."""

import json
from pathlib import Path
from typing import Literal, TypeAlias

from solitaire_widget.engine.errors import SolitaireError
from solitaire_widget.engine.textfiles import FilePath, as_path, read_text, write_atomically
from solitaire_widget.teaching.fields import within

FORMAT = 1

Mark: TypeAlias = Literal["new", "done", "star"]
_WORST_FIRST = ("new", "done", "star")


class Progress:
    """The best mark earned in each lesson of one course, by the lesson's title."""

    def __init__(self, course: str, path: FilePath | None = None) -> None:
        self._course = course
        # Absolute, so that a later change of folder doesn't move the file.
        self._path = None if path is None else as_path(path).absolute()
        self.marks = _read(self._path).get(course, {}) if self._path else {}

    def mark(self, title: str) -> Mark:
        return self.marks.get(title, "new")

    def record(self, title: str, mark: Mark) -> None:
        self.marks[title] = max(self.mark(title), mark, key=_WORST_FIRST.index)

    def save(self) -> None:
        """Add the marks to the file, which another course or notebook may have written to meanwhile."""
        if self._path is None:
            return
        courses = _read(self._path)
        for title, mark in courses.get(self._course, {}).items():
            self.record(title, mark)
        data = {"format": FORMAT, "courses": {**courses, self._course: self.marks}}
        write_atomically(self._path, json.dumps(data, indent=2) + "\n")


def _read(path: Path) -> dict[str, dict[str, Mark]]:
    with within(str(path)):
        text = read_text(path) if path.exists() else ""
        if not text.strip():
            return {}
        try:
            data = json.loads(text)
        except (ValueError, RecursionError):
            data = None
        match data:
            case {"format": int(version)} if version > FORMAT:
                raise SolitaireError("This progress file has a newer format. Upgrade solitaire-widget to open it.")
            case {"format": 1, "courses": dict(courses)} if all(map(_holds_marks, courses.values())):
                return courses
        raise SolitaireError("This is not a progress file, or it is damaged. It is left as it is: choose another name.")


def _holds_marks(marks: object) -> bool:
    return isinstance(marks, dict) and all(mark in _WORST_FIRST for mark in marks.values())
