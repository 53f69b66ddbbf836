"""The lesson that asks for moves: its solution, its known mistakes, and the grading of a line of play."""

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any

from solitaire_widget.engine.game import Game, tree_of
from solitaire_widget.engine.moves import Move
from solitaire_widget.engine.position import Position
from solitaire_widget.engine.records.reader import is_record
from solitaire_widget.engine.ruling import AmbiguousMoveError, IllegalMoveError
from solitaire_widget.solver.work import Work, finish
from solitaire_widget.support.errors import SolitaireError, counted, quoted, whole_number
from solitaire_widget.support.warning import collected_warnings
from solitaire_widget.teaching.course_texts import translatable
from solitaire_widget.teaching.fields import reasons, within
from solitaire_widget.teaching.goal_search import finding_verdict, finding_way, trying_every_move
from solitaire_widget.teaching.goals import Goal, parts_of
from solitaire_widget.teaching.grade import NO_STAR_AFTER_HELP, Grade
from solitaire_widget.teaching.lesson_files import moves_as_lines
from solitaire_widget.teaching.lesson_try import LessonTry, had_help, had_more_than_nudges
from solitaire_widget.teaching.losses import NO_WAY, Loss, blame, obstacle
from solitaire_widget.teaching.task import Task
from solitaire_widget.words import in_a_row, name_move, phrase, plural, sentence_of, sentences

LONGEST_SOLUTION = 2_000

# Never raise this: a deeper look could refuse a file that loads today.
_MISTAKE_NODES = 2_000


class Exercise(Task):
    """A goal to be reached from a position, checked against its own solution."""

    kind = "play"
    par: int

    def __init__(self, start: Position, goal: Goal, solution: object, par: object, mistakes: object) -> None:
        self.start, self.goal = start, goal
        if goal.test(start):
            raise SolitaireError("The goal is reached before any move is made.")
        self.solution = self._found_solution() if solution is None else self._checked_solution(solution)
        self.par = len(self.solution) if par is None else whole_number("'par'", par, 1, LONGEST_SOLUTION)
        if self.par < len(self.solution):
            raise SolitaireError(f"Par is {self.par}, but the solution takes {len(self.solution)} moves.")
        self.mistakes = reasons(mistakes)
        self._said_to_fail = {position.after(move) for position, move in self._reasons}

    @cached_property
    def next_moves(self) -> dict[Position, Move]:
        """The solution's next move in each of its positions."""
        return next_moves_in(self.start, self.solution)

    def _found_solution(self) -> tuple[Move, ...]:
        finding = finish(finding_way(self.start, self.goal))
        if finding.verdict == "unwinnable":
            raise SolitaireError("The goal can't be reached from this position.")
        if finding.verdict == "unknown":
            raise SolitaireError("A short search found no way to the goal. Give a 'solution'.")
        return finding.moves

    def _checked_solution(self, solution: Any) -> tuple[Move, ...]:
        """The solution up to the move that reaches the goal, since a lesson ends there."""
        game = Game.from_position(self.start)
        # Of a comment that reads as a move there is a warning. Reaching the goal proves that it was a comment.
        with within("The solution fails"), collected_warnings() as slips:
            game.play(solution)
        if game.step > LONGEST_SOLUTION:
            raise SolitaireError(f"The solution is too long: the limit is {LONGEST_SOLUTION:,} moves.")
        for step, position in enumerate(game.positions()):
            if self.goal.test(position):
                return tuple(game.history[:step])
        missed = f"The solution fails: after {counted(game.step, 'move')}, {self._not_reached()}."
        raise SolitaireError(" ".join([missed, *slips]))

    @cached_property
    def _reasons(self) -> dict[tuple[Position, Move], str]:
        """Each written reason, for the one position that it was written about. Elsewhere it may be untrue."""
        return {self._placed(typed): reason for typed, reason in reversed([*self.mistakes.items()])}

    def _placed(self, typed: str) -> tuple[Position, Move]:
        """Where a mistake is made: after the moves written before it, or at the solution's first step that it loses."""
        *leading, last = [move for move in typed.split(",") if move.strip()] or [typed]
        with within(f"The mistake {quoted(typed)}"):
            game = Game.from_position(self.start)
            game.play(leading)
            positions = [game.position] if leading else list(self.next_moves)
            chances = [(position, move) for position in positions if (move := _legal_reading(position, last))]
            if not chances:
                where = "after the moves before it" if leading else "at any step of the solution"
                raise SolitaireError(f"It is not one legal move {where}.")
            for position, move in chances:
                after = position.after(move)
                if after in self.next_moves:
                    continue
                if finish(trying_every_move(after, self.goal, _MISTAKE_NODES)).verdict != "winnable":
                    return position, move
            raise SolitaireError("The goal can still be reached after it.")

    @property
    def answer(self) -> tuple[Move, ...]:
        return self.solution

    def to_keys(self) -> dict[str, Any]:
        return {"goal": self.goal.written or self.goal.test, "solution": moves_as_lines(self.solution), "par": self.par}

    def instruction(self) -> str:
        parts = [part.instruction for part in parts_of(self.goal, self.start)]
        at_once = phrase("All of that must hold at once.") if len(parts) > 1 else ""
        return sentences(*parts, at_once) or phrase("Find the right moves.")

    def answer_in_words(self) -> str:
        positions = accumulate(self.solution, Position.after, initial=self.start)
        # Translators: In an answer key. {moves} is a list of moves.
        return phrase("One way: {moves}.", moves=in_a_row(map(name_move, positions, self.solution)))

    def _not_reached(self) -> str:
        return f"the goal{f' (to {self.goal.words})' if self.goal.words else ''} is not reached"

    def check(self, answer: object) -> Grade:
        try:
            with collected_warnings() as slips:
                game = self._game_of(answer)
        except SolitaireError as error:
            return Grade(False, str(error))
        if game.positions()[0] != self.start:
            return Grade(False, "That game doesn't start from this lesson's position.")
        grade = self.explained(self._grade_game(game, was_helped=False), game)
        return grade if grade else Grade(False, sentences(sentence_of(grade), *slips))

    def explained(self, grade: Grade, game: Game) -> Grade:
        if not grade and (loss := finish(self.finding_loss(game))):
            return Grade(False, f"Move {loss.step} ({game.history[loss.step - 1]}): {loss.why}")
        return grade

    def _game_of(self, answer: Any) -> Game:
        if isinstance(answer, Game):
            return answer.copy()
        if is_record(answer):
            return Game.from_text(answer)
        game = Game.from_position(self.start)
        game.play(() if answer is None else answer)
        return game

    def grade(self, tried: LessonTry, game: Game) -> Grade:
        return self._grade_game(game, was_helped=had_more_than_nudges(tried))

    def _grade_game(self, game: Game, was_helped: bool) -> Grade:
        """A lesson ends where the goal first holds, so later moves and undoing spoil nothing.

        The shortest of the game's lines counts, but no line does from the first move that the solver made in it.
        """
        nodes = [tree_of(game).root]
        while nodes := [child for node in nodes for child in node.children if child.origin != "solver"]:
            if any(self.goal.test(node.position) for node in nodes):
                return self._pass_in(nodes[0].step, was_helped or had_help(game))
        if tree_of(game).is_after_solver:
            step = len(own_positions(game))
            return Grade(False, f"Move {step} ({game.history[step - 1]}): Help made this move, so it doesn't count.")
        so_far = f"After {counted(game.step, 'legal move')}," if game.step else "No move was made, so"
        return Grade(False, f"{so_far} {self._not_reached()} yet.")

    def _pass_in(self, moves: int, was_helped: bool) -> Grade:
        if moves <= self.par:
            done: str = plural("Done in {count} move, within par.", "Done in {count} moves, within par.", moves)
        else:
            # Translators: Par is the most moves that still earn a star.
            done = plural(
                "Done in {count} move. Par is {par}.", "Done in {count} moves. Par is {par}.", moves, par=self.par
            )
        if was_helped:
            return Grade(True, sentences(done, NO_STAR_AFTER_HELP))
        return Grade(True, done, star=moves <= self.par)

    def finding_loss(self, game: Game) -> Work[Loss | None]:
        """The learner's first move after which the goal is known to be out of reach, if there is one."""
        positions = own_positions(game)
        moves = game.history[: len(positions) - 1]
        # Once out of reach the goal stays so. Halving the steps between a good one and a bad one finds the first.
        good = max(step for step, position in enumerate(positions) if position in self.next_moves)
        bad, sure_of_good = len(moves), True
        if good == bad or (yield from self._verdict(positions[bad])) != "unwinnable":
            trusted = [step for step in range(good + 1, bad) if positions[step] in self._said_to_fail]
            if not trusted or (yield from self._verdict(positions[trusted[0]])) != "unwinnable":
                return None
            bad = trusted[0]
        while bad - good > 1:
            middle = (good + bad) // 2
            verdict = yield from self._verdict(positions[middle])
            if verdict == "unwinnable":
                bad = middle
            else:
                good, sure_of_good = middle, verdict == "winnable"
        return (yield from self._explaining(bad, positions[good], moves[good], sure_of_good))

    def _verdict(self, position: Position) -> Work[str]:
        verdict = (yield from finding_verdict(position, self.goal)).verdict
        # Where no search can tell, the teacher's word stands.
        return "unwinnable" if verdict == "unknown" and position in self._said_to_fail else verdict

    def _explaining(self, step: int, before: Position, move: Move, is_the_cause: bool) -> Work[Loss]:
        after = end = before.after(move)
        ending = yield from trying_every_move(after, self.goal)
        for next_move in ending.moves:
            end = end.after(next_move)
        reason, stuck = obstacle(self.goal, self.start, after, end)
        if (before, move) in self._reasons:
            reason = translatable(self._reasons[before, move])
        elif after.status == "lost":
            reason = phrase("No card can move any more.")
        elif ending.verdict != "unwinnable":
            # The search gave up, so its line may not be the best play. The solver, or the teacher, knows of the loss.
            reason = "" if after in self._said_to_fail else NO_WAY
        return Loss(
            step, sentences(blame(before, move if is_the_cause else None, self.goal), reason), ending.moves, stuck
        )


def own_positions(game: Game) -> list[Position]:
    """The positions from the start to the current step, or to the first move that the solver made on the way."""
    return game.positions()[: tree_of(game).solver_step]


def next_moves_in(start: Position, moves: Sequence[Move]) -> dict[Position, Move]:
    """The move to make in each position of a line. Following it never loops, even if the line does."""
    next_moves = {}
    for move in moves:
        next_moves[start] = move
        start = start.after(move)
    return next_moves


def _legal_reading(position: Position, text: str) -> Move | None:
    try:
        return position.parse_move(text)
    except (IllegalMoveError, AmbiguousMoveError):
        return None
