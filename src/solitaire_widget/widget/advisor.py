"""A board with the solver behind it: hints, dead ends, "Can I still win?", the review and the coach."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from solitaire_widget.engine.game import Game, tree_of
from solitaire_widget.engine.marks import find_marks
from solitaire_widget.engine.moves import Move
from solitaire_widget.engine.position import Position
from solitaire_widget.engine.wording import route
from solitaire_widget.solver.dead_ends import proving_stuck
from solitaire_widget.solver.headway import hides_cards
from solitaire_widget.solver.hints import Hint, hinting
from solitaire_widget.solver.reviews import Review, reviewing
from solitaire_widget.solver.solving import answering
from solitaire_widget.solver.work import Finding, Work
from solitaire_widget.teaching.coach import judging
from solitaire_widget.widget import scenes
from solitaire_widget.widget.board import Board, goto
from solitaire_widget.widget.channel import synced
from solitaire_widget.widget.protocol import Action
from solitaire_widget.widget.settings import Switch
from solitaire_widget.widget.thinking import SLICE_SECONDS, Job, Thinker

Result = TypeVar("Result")

# Most positions are plainly no dead end, and this settles them without another round trip.
_GLANCE_SECONDS = 0.0005
_SOLUTION_DELAY = 0.6
_REWIND = ("Back to the last winnable position", {"type": "rewind"})


class AdvisedBoard(Board):
    """Thinks whenever a page asks for a slice, and drops the result for a position that has gone."""

    coach = Switch(False).tag(sync=True)

    # None, or what to say while thinking, which may be nothing.
    _thinking = synced(None)
    _stuck = synced(False)
    _detour = synced(False)
    # The steps up to "winnable" are winnable, and those from "unwinnable" to "end" are not.
    _review = synced(None)

    _POSITIONAL = Board._POSITIONAL | {"hint", "can_win", "show_me", "review", "rewind"}
    _CONTROLS: tuple[str, ...] = (*Board._CONTROLS, "coach")

    _solution: tuple[Move, ...] = ()
    _reviewed: Position | None = None
    # While the timeline holds a solution: the game as the player left it, and where the solution ends.
    _own_game: Game | None = None
    _solution_end: Position | None = None

    def __init__(self, game: Game, **traits: Any) -> None:
        self._thinker = Thinker()
        super().__init__(game, **traits)

    def close(self) -> None:
        """Remove the board from every page. Its game lives on."""
        self._thinker = Thinker()
        super().close()

    def _think_about(
        self, work: Work[Result], then: Callable[[Result], None], label: str = "", positional: bool = True
    ) -> None:
        self._thinker.start(Job(work, then, label, positional))
        self._thinking = self._thinker.label

    def _think(self, seconds: float) -> None:
        try:
            self._thinker.think(seconds)
        finally:
            self._thinking = self._thinker.label

    def _after_change(self, moved_on: bool) -> None:
        super()._after_change(moved_on)
        game = self._game
        if self._review and tree_of(game).line[min(self._review["end"], game.last_step)].position is not self._reviewed:
            self._review = None
        if tree_of(game).line[-1].position is not self._solution_end:
            self._own_game, self._detour = None, False
        if moved_on:
            self._stuck, self._solution = False, ()
            self._thinker.drop(lambda job: job.positional)
            if game.status == "playing":
                self._think_about(proving_stuck(game.position), partial(setattr, self, "_stuck"))
            self._think(_GLANCE_SECONDS)

    def _player_moves(self, move: Move | str) -> None:
        game, before, step = self._game, self._game.position, self._game.step
        super()._player_moves(move)
        if self.coach and game.step > step and (made := tree_of(game).line[step + 1].move):
            self._think_about(judging(before, made), self._warn)

    def _warn(self, remark: str | None) -> None:
        if remark:
            self._say(remark, "warning", ("Undo", {"type": "undo"}))

    def _do_think(self, action: Action) -> None:
        # What a search leads to, the page couldn't foresee, so it doesn't count as the page's own action.
        self._author = None
        self._think(SLICE_SECONDS)

    def _do_stop(self, action: Action) -> None:
        self._thinker.drop(lambda job: bool(job.label))
        self._thinking = self._thinker.label

    def _do_hint(self, action: Action) -> None:
        self._think_about(hinting(self._game), self._show_hint, "Looking for a good move")

    def _show_hint(self, hint: Hint | None) -> None:
        if hint is None:
            self._say("No hint: I can't find a move that leads anywhere.")
            return
        position = self._game.position
        self._marks = scenes.marks(find_marks(position, hint.move))
        advice = f"move {hint.move.card.symbol} {route(position, hint.move)}" if hint.move.card else "deal"
        self._say(f"Hint: {advice}. It {hint.reason}.")

    def _do_can_win(self, action: Action) -> None:
        self._think_about(answering(self._game.position), self._answer, "Looking for a win")

    def _answer(self, finding: Finding) -> None:
        self._solution = finding.moves
        limit = "" if finding.verdict == "unwinnable" else ", and can prove a loss only in a small endgame"
        peeked = f" This answer looks at the hidden cards{limit}." if hides_cards(self._game.position) else ""
        rewind = [_REWIND] * (self._game.step > 0)
        if finding.verdict == "winnable":
            show = [("Show me", {"type": "show_me"})] * bool(finding.moves)
            self._say(f"Yes, this game can still be won.{peeked}", "info", *show)
        elif finding.verdict == "unwinnable":
            self._say(f"No, it is proven that this position can't be won.{peeked}", "warning", *rewind)
        else:
            self._say(f"I can't tell: I found no win, and no proof that there is none.{peeked}", "info", *rewind)

    def _do_show_me(self, action: Action) -> None:
        if self._solution:
            game = self._game
            own = self._own_game or game.copy()
            self.play(self._solution, _SOLUTION_DELAY)
            self._own_game, self._solution_end, self._detour = own, tree_of(game).line[-1].position, True

    def _do_return(self, action: Action) -> None:
        if self._own_game is not None:
            own, self._own_game, self._detour = self._own_game, None, False
            tree = tree_of(self._game)
            tree.change(lambda: (tree.graft([tree_of(own).root]), tree.goto(own.step)))  # type: ignore[func-returns-value]

    def _do_review(self, action: Action) -> None:
        self._think_about(reviewing(self._game), self._show_review, "Reviewing the game")

    def _show_review(self, review: Review) -> None:
        self._mark_timeline(review)
        step = review.last_winnable
        rewind = [] if step in (None, self._game.step) else [_REWIND]
        self._say(review.summary, "info", *rewind)

    def _do_rewind(self, action: Action) -> None:
        self._think_about(reviewing(self._game), self._rewind, "Looking for the last winnable position")

    def _rewind(self, review: Review) -> None:
        self._mark_timeline(review)
        step = self._game.step
        if review.last_winnable not in (None, step):
            self._game.goto(review.last_winnable or 0)
            self._marks = scenes.marks(find_marks(self._game.position, review.better or ()))
            text = f"This is the last position known to be winnable. {review.summary}"
            self._say(text, "info", ("Back to where I was", goto(step)))
        else:
            self._say(review.summary)

    def _mark_timeline(self, review: Review) -> None:
        self._reviewed = self._game.position
        self._review = {"winnable": review.last_winnable, "unwinnable": review.first_unwinnable, "end": self._game.step}
