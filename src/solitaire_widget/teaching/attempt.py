"""One try at a lesson, with no interface: what to tell the learner, and what to mark on the table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Literal, TypeAlias

from solitaire_widget.engine.game import Game
from solitaire_widget.engine.marks import AnyArrow, Highlight
from solitaire_widget.engine.moves import Move
from solitaire_widget.solver.work import Work
from solitaire_widget.teaching.lesson import Lesson, content_of

# "failed" lasts until the wrong move is taken back. "shown" means that help gave the whole answer away.
State: TypeAlias = Literal["trying", "failed", "passed", "shown"]
Help: TypeAlias = Literal["nudge", "pointer", "solution"]
# Makes moves in the attempt's game, as slowly as an interface likes.
Performer: TypeAlias = Callable[[Sequence[Move]], None]


class Attempt(ABC):
    """Help comes in steps: the lesson's nudge, then a pointer on the table, then the solution."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.content = lesson, content_of(lesson)
        self.game = Game.from_position(lesson.position)
        self.state: State = "trying"
        self.star = False
        self.message = ""
        # Whether the message is about something that the learner got wrong.
        self.is_correction = False
        self.next_help: Help = "nudge" if self.content.nudge else "pointer"

    @property
    def arrows(self) -> Sequence[AnyArrow]:
        return ()

    @property
    def highlights(self) -> Sequence[Highlight]:
        return () if self.game.step else self.content.highlights

    def following(self) -> Work[None] | None:
        """Take note that the game has changed. If that calls for a search, this returns it."""
        return None

    def helping(self, perform: Performer) -> Work[None] | None:
        """Give the next step of help. If that calls for a search, this returns it."""
        if self.state in ("passed", "shown"):
            return None
        if self.next_help == "nudge":
            self.next_help = "pointer"
            self._tell(self.content.nudge)
        elif self.next_help == "pointer":
            return self._pointing()
        else:
            self._show_solution(perform)
        return None

    @abstractmethod
    def _pointing(self) -> Work[None] | None: ...

    @abstractmethod
    def _show_solution(self, perform: Performer) -> None: ...

    def _tell(self, message: str, is_correction: bool = False) -> None:
        self.message, self.is_correction = message, is_correction

    def _pass(self, message: str, star: bool) -> None:
        self.state, self.star = "passed", star
        self._tell(message)
