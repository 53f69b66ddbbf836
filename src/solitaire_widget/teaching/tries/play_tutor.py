"""The tutor of a lesson that asks for moves."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import cast

from solitaire_widget.engine.game import Game, tree_of
from solitaire_widget.engine.marks import AnyArrow, Highlight
from solitaire_widget.engine.moves import Move
from solitaire_widget.engine.position import face_up_in_tableau
from solitaire_widget.solver.work import Work
from solitaire_widget.teaching.exercise import Exercise, next_moves_in, own_positions
from solitaire_widget.teaching.goal_search import finding_verdict, finding_way
from solitaire_widget.teaching.lesson import Lesson
from solitaire_widget.teaching.lesson_try import Help, LessonTry, had_more_than_nudges, note_pointer
from solitaire_widget.teaching.losses import Loss
from solitaire_widget.teaching.tries.tutor import Performer, Tutor
from solitaire_widget.teaching.wording import as_advice, as_nudge
from solitaire_widget.words import phrase, sentence_of, sentences

_NODES_AT_ONCE = 300

_SHOWN = phrase("This is how it is done. Watching doesn't pass the lesson, so try it yourself.")
_NOT_OWN = phrase("Help made some of the moves that led here, so they can't pass the lesson. Try it yourself.")


class PlayTutor(Tutor):
    """Moves are made in `game`. A pass stands, whatever is done with the cards afterwards."""

    def __init__(self, lesson: Lesson, tried: LessonTry) -> None:
        super().__init__(lesson, tried)
        self._exercise = cast(Exercise, self.content.task)
        # The solution, and every other way to the goal that help has found since.
        self._next_moves = dict(self._exercise.next_moves)
        self._lost_line: list[Move] = []
        self._is_pointing = False
        # The game as it was when it earned its grade, since a script may go on to replace those moves.
        self._passed_game: Game | None = None
        if had_more_than_nudges(self.tried):
            note_pointer(self.game)
        self.leave_solution()
        self._grade_game()
        self.next_help = self._first_help()

    @property
    def arrows(self) -> Sequence[AnyArrow]:
        move = self._next_moves.get(self.game.position)
        wanted = self._is_pointing or self.game.step < self.content.arrows
        return [move] if move and wanted and self.state == "trying" else []

    @property
    def highlights(self) -> Sequence[Highlight]:
        if self.loss is None:
            return super().highlights
        return face_up_in_tableau(self.game.position, *self.loss.stuck)

    def following(self) -> Work[None] | None:
        game, tree = self.game, tree_of(self.game)
        self._grade_game()
        if self.state == "passed":
            return None
        self._is_pointing, self.next_help = False, self._first_help()
        if self.loss and game.history[: self.loss.step] == self._lost_line:
            self._fail(self.loss)
            return None
        self.loss = None
        last_own = own_positions(game)[-1]
        if not tree.is_after_solver:
            self.state = "trying"
            self._tell("")
        else:
            self.state = "shown"
            self._tell(_SHOWN if tree.node.origin == "solver" and last_own in self._next_moves else _NOT_OWN)
        # In a coached game the coach speaks, who unlike this search never looks at hidden cards.
        if last_own not in self._next_moves and (not self.content.coach or game.status == "lost"):
            work = self._looking_for_loss()
            # A small lesson is settled at once, so that a losing move is kept also if it is undone straight away.
            return work if len(list(islice(work, _NODES_AT_ONCE))) == _NODES_AT_ONCE else None
        return None

    def _first_help(self) -> Help:
        """Each position begins with a free nudge, until a pointer has cost the star anyway."""
        has_nudge = self.texts.nudge or self.game.position != self.lesson.position
        return "nudge" if has_nudge and not had_more_than_nudges(self.tried) else "pointer"

    def _grade_game(self) -> None:
        grade = self._exercise.grade(self.tried, self.game)
        if (grade.passed, grade.star) > (self.grade.passed, self.grade.star):
            self.state, self.grade, self.loss, self._passed_game = "passed", grade, None, self.game.copy()
            self._tell(sentence_of(grade))

    def _game_to_keep(self) -> Game:
        return self._passed_game or self.game

    def _looking_for_loss(self) -> Work[None]:
        if loss := (yield from self._exercise.finding_loss(self.game)):
            self.note_losing_move(loss.step)
            self._fail(loss)

    def _fail(self, loss: Loss) -> None:
        self.state, self.loss, self._lost_line = "failed", loss, self.game.history[: loss.step]
        earlier = phrase("Move {step}: {reason}", step=loss.step, reason=loss.why)
        self._tell(loss.why if loss.step == self.game.step else earlier, True)

    def _nudging(self) -> Work[None] | None:
        # The lesson's own nudge was written for its start, and may be untrue anywhere else.
        if self.game.position == self.lesson.position and not self.loss:
            return super()._nudging()
        if self.loss is None:
            return self._with_next_move(self._nudge)
        self._gave("nudge")
        self._tell(sentences(self.message, phrase("Take the move back, and look for another.")), True)
        return None

    def _nudge(self, move: Move) -> None:
        self._gave("nudge")
        self._tell(as_nudge(self.game.position, move))

    def _pointing(self) -> Work[None] | None:
        self.take_back()
        self.following()
        self.next_help = "pointer"
        return self._with_next_move(self._point)

    def _point(self, move: Move) -> None:
        note_pointer(self.game)
        self._gave("pointer")
        self._is_pointing = True
        self._tell(as_advice(self.game.position, move))

    def _with_next_move(self, tell: Callable[[Move], None]) -> Work[None] | None:
        if move := self._next_moves.get(self.game.position):
            tell(move)
            return None
        return self._finding_next_move(tell)

    def _finding_next_move(self, tell: Callable[[Move], None]) -> Work[None]:
        """Tell of a move towards the goal or, if there is none, of the move that lost."""
        position = self.game.position
        way = yield from (finding_verdict if self.content.coach else finding_way)(position, self._exercise.goal)
        if way.verdict == "winnable":
            self._next_moves |= next_moves_in(position, way.moves)
            tell(self._next_moves[position])
            return
        yield from self._looking_for_loss()
        if self.loss is None:
            known = max(step for step, earlier in enumerate(self.game.positions()) if earlier in self._next_moves)
            self._fail(Loss(known + 1, phrase("From this move on, I can't find a way to the goal.")))
        self.next_help = "pointer"

    def _show_solution(self, perform: Performer) -> None:
        """From where the learner stands, for which the pointer has just found a way."""
        moves, position = [], self.game.position
        while move := self._next_moves.get(position):
            moves.append(move)
            position = position.after(move)
        perform(moves)
