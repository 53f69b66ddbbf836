"""The questions that a player can put to the solver: a hint, "Can I still win?" and the review."""

from typing import TypedDict

from solitaire_widget.engine.marks import find_marks
from solitaire_widget.engine.moves import Move
from solitaire_widget.engine.nodes import Node
from solitaire_widget.engine.table import rulebook_of
from solitaire_widget.engine.wording import route
from solitaire_widget.solver.headway import hides_cards
from solitaire_widget.solver.hints import Hint, hinting
from solitaire_widget.solver.reviews import Review, reviewing
from solitaire_widget.solver.searches import has_solver
from solitaire_widget.solver.solving import answering
from solitaire_widget.solver.work import Finding
from solitaire_widget.widget.actions import action, offer
from solitaire_widget.widget.board import Board, Part, Update
from solitaire_widget.widget.parts.thinking import Thinking
from solitaire_widget.widget.parts.timeline import Timeline

_SOLUTION_DELAY = 0.6
_REWIND = offer("Back to the last winnable position", "rewind")


class Verdicts(TypedDict):
    """The steps up to `winnable` are winnable, and those from `unwinnable` to `end` are not."""

    winnable: int
    unwinnable: int
    end: int


_NO_VERDICTS = Verdicts(winnable=-1, unwinnable=0, end=-1)


class AdviceState(TypedDict):
    _has_solver: bool
    _review: Verdicts


class Advice(Part):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._thinking = board.part(Thinking)
        self._solution: tuple[Move, ...] = ()
        self._verdicts = _NO_VERDICTS
        self._reviewed: Node | None = None

    def follow(self, update: Update) -> None:
        node = self._reviewed
        if node is not None and not self.board.tree.has_in_line(node):
            self._verdicts, self._reviewed = _NO_VERDICTS, None
        if update.has_moved:
            self._solution = ()

    def state(self) -> AdviceState:
        return AdviceState(_has_solver=has_solver(rulebook_of(self.board.game.position)), _review=self._verdicts)

    @action(positional=True)
    def hint(self) -> None:
        self._thinking.ask("Looking for a good move", hinting(self.board.game), self._show_hint)

    @action(positional=True)
    def can_win(self) -> None:
        self._thinking.ask("Looking for a win", answering(self.board.game), self._answer)

    @action(positional=True)
    def show_me(self) -> None:
        self.board.part(Timeline).demonstrate(self._solution, _SOLUTION_DELAY)

    @action(positional=True)
    def review(self) -> None:
        self._thinking.ask("Reviewing the game", reviewing(self.board.game), self._show_review)

    @action(positional=True)
    def rewind(self) -> None:
        self._thinking.ask("Looking for the last winnable position", reviewing(self.board.game), self._rewind)

    def _show_hint(self, hint: Hint | None) -> None:
        board, position = self.board, self.board.game.position
        if hint is None:
            board.say("No hint: I can't find a move that leads anywhere.")
            return
        board.annotate(find_marks(position, hint.move))
        advice = f"move {hint.move.card.symbol} {route(position, hint.move)}" if hint.move.card else "deal"
        board.say(f"Hint: {advice}. It {hint.reason}.")

    def _answer(self, finding: Finding) -> None:
        board, self._solution = self.board, finding.moves
        limit = "" if finding.verdict == "unwinnable" else ", and can prove a loss only in a small endgame"
        peeked = f" This answer looks at the hidden cards{limit}." if hides_cards(board.game.position) else ""
        rewind = [_REWIND] * (board.game.step > 0)
        if finding.verdict == "winnable":
            show = [offer("Show me", "show_me")] * bool(finding.moves)
            board.say(f"Yes, this game can still be won.{peeked}", "info", *show)
        elif finding.verdict == "unwinnable":
            board.say(f"No, it is proven that this position can't be won.{peeked}", "warning", *rewind)
        else:
            board.say(f"I can't tell: I found no win, and no proof that there is none.{peeked}", "info", *rewind)

    def _show_review(self, review: Review) -> None:
        self._mark_timeline(review)
        rewind = [] if review.last_winnable in (None, self.board.game.step) else [_REWIND]
        self.board.say(review.summary, "info", *rewind)

    def _rewind(self, review: Review) -> None:
        self._mark_timeline(review)
        board, step = self.board, self.board.game.step
        if review.last_winnable is None or review.last_winnable == step:
            board.say(review.summary)
            return
        board.game.goto(review.last_winnable)
        board.annotate(find_marks(board.game.position, review.better or ()))
        text = f"This is the last position known to be winnable. {review.summary}"
        board.say(text, "info", offer("Back to where I was", "goto", step=step))

    def _mark_timeline(self, review: Review) -> None:
        self._reviewed = node = self.board.tree.node
        self._verdicts = Verdicts(
            winnable=-1 if review.last_winnable is None else review.last_winnable,
            unwinnable=node.step + 1 if review.first_unwinnable is None else review.first_unwinnable,
            end=node.step,
        )
