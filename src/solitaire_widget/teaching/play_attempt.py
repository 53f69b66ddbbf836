"""A try at a lesson that asks for moves."""

from collections.abc import Sequence

from solitaire_widget.engine.marks import AnyArrow, Highlight
from solitaire_widget.engine.moves import Move
from solitaire_widget.solver.work import Work
from solitaire_widget.teaching.attempt import Attempt, Performer
from solitaire_widget.teaching.exercise import Exercise, Failure, route
from solitaire_widget.teaching.goal_search import finding_verdict, finding_way
from solitaire_widget.teaching.lesson import Lesson
from solitaire_widget.teaching.wording import as_advice


class PlayAttempt(Attempt):
    """Moves are made in `game`, by anyone. A pass stands, whatever is done with the cards afterwards."""

    def __init__(self, lesson: Lesson, exercise: Exercise) -> None:
        super().__init__(lesson)
        self.failure: Failure | None = None
        # The step from which help played the solution out, if it has.
        self.shown_from: int | None = None
        self._exercise = exercise
        self._route = dict(exercise.route)
        self._failed_line: list[Move] = []
        self._points = self._is_performing = False

    @property
    def arrows(self) -> Sequence[AnyArrow]:
        move = self._route.get(self.game.position)
        wanted = self._points or self.game.step < self.content.arrows
        return [move] if move and wanted and self.state == "trying" else []

    @property
    def highlights(self) -> Sequence[Highlight]:
        if self.failure is None:
            return super().highlights
        places = [place for card in self.failure.stuck for place in self.game.position.find(card)]
        return [place for place in places if place.face_up and place.pile.startswith("t")]

    def following(self) -> Work[None] | None:
        game = self.game
        if self.state == "passed" or self._is_performing:
            return None
        self._points = False
        if self.next_help == "solution":
            self.next_help = "pointer"
        if self._exercise.goal.test(game.position):
            self.failure = None
            grade = self._exercise.pass_in(game.step)
            self._pass(grade.feedback, grade.star and self.shown_from is None)
        elif self.failure is None or game.history[: self.failure.step] != self._failed_line:
            self.state, self.failure = "trying", None
            self._tell("")
            # In a coached game the coach speaks, who unlike this search never looks at hidden cards.
            if game.position not in self._route and (not self.content.coach or game.status == "lost"):
                return self._looking_for_failure()
        return None

    def take_back(self) -> None:
        """Go back to just before the move that went wrong."""
        if self.failure is not None:
            self.game.goto(self.failure.step - 1)

    def show_failure(self, perform: Performer) -> None:
        """Play on from the move that went wrong, as well as it can be done."""
        if failure := self.failure:
            self.game.goto(failure.step)
            perform(failure.line)

    def _looking_for_failure(self) -> Work[None]:
        if failure := (yield from self._exercise.finding_failure(self.game.positions(), self.game.history)):
            self._fail(failure)

    def _fail(self, failure: Failure) -> None:
        self.state, self.failure, self._failed_line = "failed", failure, self.game.history[: failure.step]
        self._tell(("" if failure.step == self.game.step else f"Move {failure.step}: ") + failure.why, True)

    def _pointing(self) -> Work[None] | None:
        self.take_back()
        self.following()
        if self.game.position not in self._route:
            return self._finding_pointer()
        self._point()
        return None

    def _point(self) -> None:
        position = self.game.position
        move = self._route[position]
        self._points, self.next_help = True, "solution"
        self._tell(as_advice(position, move))

    def _finding_pointer(self) -> Work[None]:
        position = self.game.position
        way = yield from (finding_verdict if self.content.coach else finding_way)(position, self._exercise.goal)
        if way.verdict == "winnable":
            self._route |= route(position, way.moves)
            self._point()
            return
        yield from self._looking_for_failure()
        if self.failure is None:
            known = max(step for step, earlier in enumerate(self.game.positions()) if earlier in self._route)
            self._fail(Failure(known + 1, "From this move on, I can't find a way to the goal.", (), ()))

    def _show_solution(self, perform: Performer) -> None:
        """From where the learner stands, for which the pointer has just found a way."""
        self.state, self.shown_from = "shown", self.game.step
        self._tell("This is how it is done. Then try it yourself.")
        moves, position = [], self.game.position
        while move := self._route.get(position):
            moves.append(move)
            position = position.after(move)
        self._is_performing = True
        try:
            perform(moves)
        finally:
            self._is_performing = False
