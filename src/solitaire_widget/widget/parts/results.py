"""Keeping each try's result in the profile."""

from contextlib import suppress
from datetime import datetime
from typing import Literal, TypedDict

from solitaire_widget.engine.game import Game, tree_of
from solitaire_widget.engine.position import Position
from solitaire_widget.engine.table import rulebook_of
from solitaire_widget.scores.examining import examining, start_of
from solitaire_widget.scores.results import StoredResult, end_try, result_of
from solitaire_widget.scores.statistics import Statistics, congratulations, statistics
from solitaire_widget.solver.searches import has_solver
from solitaire_widget.solver.verdicts import Verdicts, verdicts_of
from solitaire_widget.support.errors import SolitaireError
from solitaire_widget.widget.actions import action
from solitaire_widget.widget.board import Board, Part
from solitaire_widget.widget.events import Acted, Closing, GameLeft, Moved, Stuck
from solitaire_widget.widget.parts.clock import Clock
from solitaire_widget.widget.parts.profile_saving import ProfileSaving
from solitaire_widget.widget.parts.thinking import Thinking, Urgency
from solitaire_widget.widget.saving.shelf import Shelf
from solitaire_widget.words import phrase

# A board that was closed at once may not have looked at its last deals. The next one looks back this far.
_RESULTS_CAUGHT_UP = 10

_FINISHED_BY = {
    "script": phrase("Every card is home, but a script finished this line, so it is not your win."),
    "solver": phrase("Every card is home, but the solver finished this line, so it is not your win."),
}


class ResultsState(TypedDict):
    # Changes with every result. The statistics are only worked out when a page asks.
    _results_version: int
    _statistics: list[Statistics]
    # In a won position that the player didn't reach, what is said in place of "You won!".
    _not_won: str


class Results(Part):
    """`clock` is asked for only so that it is made first: it must count a move before the result is worked out.

    With `resumes`, a board that closes leaves its game to be resumed, and so doesn't abandon it.
    """

    def __init__(
        self, board: Board, clock: Clock, thinking: Thinking, saving: ProfileSaving, shelf: Shelf, resumes: bool
    ) -> None:
        super().__init__(board)
        self._thinking, self._shelf, self._resumes = thinking, shelf, resumes
        self._saver, self._profile = saving.saver, saving.profile
        self._statistics: list[Statistics] = []
        self._version = 0
        # The game on the board, if the board has gone from its page.
        self._left: Game | None = None
        board.on(Moved, self._note_move)
        board.on(Stuck, self._note_dead_end)
        board.on(Acted, lambda _: self._note_help(board.game))
        board.on(GameLeft, self._note_change_of_game)
        board.on(Closing, lambda _: self.leave())
        for result in list(self._profile.results.values())[-_RESULTS_CAUGHT_UP:]:
            if not result["examined"] and (start := start_of(result)):
                self._examine(result, start, Verdicts())

    def rows(self) -> list[StoredResult]:
        """A game that is back on the board is not given up."""
        self._profile.refresh()
        going_on = "" if self._left is self.board.game else self.board.tree.try_.id
        return [it for it in self._profile.results.values() if it["id"] != going_on or it["outcome"] != "abandoned"]

    def state(self) -> ResultsState:
        tree = self.board.tree
        return ResultsState(
            _results_version=self._version,
            _statistics=self._statistics,
            _not_won=_FINISHED_BY.get(tree.node.origin, "") if tree.step and self.board.game.status == "won" else "",
        )

    @action(watcher=True, unasked=True)
    def leave(self) -> None:
        """The board has gone from a page, as when its cell is run again."""
        if not self._resumes and self.board.settings.interactive:
            self._left = self.board.game
            self._record(self._left, _now())

    @action(passive=True)
    def statistics(self) -> None:
        self._statistics = statistics(self.rows())

    def _note_move(self, _: Moved) -> None:
        game, try_, profile = self.board.game, self.board.tree.try_, self._profile
        self._left = None
        if profile.outcome_of(try_.id) == "abandoned":
            self._note_change()
        profile.take_up(try_.id)
        if game.status != "playing" and try_.ending != "won":
            self._end(game.status)

    def _note_dead_end(self, _: Stuck) -> None:
        tree = self.board.tree
        if tree.try_.id and tree.own_place is None:
            self._end("lost")

    def _note_change_of_game(self, left: GameLeft) -> None:
        self._left = None
        self._note_help(left.game)
        # Another version of the same game, as from a second window, goes on with its try.
        if tree_of(left.game).try_.id != self.board.tree.try_.id:
            self._record(left.game, _now())

    def _note_help(self, game: Game) -> None:
        if tree_of(game).try_.helped and self._profile.note_help(game):
            self._saver.request(may_wait=True)

    def _end(self, ending: Literal["won", "lost"]) -> None:
        end_try(self.board.game, ending, _now())
        result = self._record(self.board.game)
        if ending == "won":
            others = [it for it in self._profile.results.values() if it["id"] != self.board.tree.try_.id]
            self.board.say(congratulations(result, others))

    def _record(self, game: Game, left_at: str = "") -> StoredResult | None:
        result, recorded = result_of(game, left_at), self._profile.outcome_of(tree_of(game).try_.id)
        if result and result["outcome"] == "won" != recorded:
            self._weigh_earlier_tries(game)
            result = result_of(game, left_at)
        # A lost try can go on after Undo, so its row may change and still be a loss.
        if result and (result["outcome"] != recorded or recorded == "lost"):
            self._keep(result)
            self._examine(result, tree_of(game).root.position, verdicts_of(game))
        return result

    def _weigh_earlier_tries(self, game: Game) -> None:
        """Help that was seen on a deal stays seen, and a won deal isn't won again by a game that was handed over."""
        tree, try_, profile = tree_of(game), tree_of(game).try_, self._profile
        with suppress(SolitaireError):
            profile.refresh()
        try_.helped = try_.helped or profile.has_seen_help(game)
        try_.helped = try_.helped or any(tree_of(it).try_.helped for it in self._shelf.versions_of(game))
        had_head_start = try_.played_to is not None and try_.played_to < (tree.own_place or tree.here).node.step
        try_.counts &= not (had_head_start and any(it["outcome"] == "won" for it in profile.of_deal(game)))

    def _examine(self, result: StoredResult, start: Position, verdicts: Verdicts) -> None:
        def is_wanted() -> bool:
            return self._profile.results.get(result["id"]) == result

        if has_solver(rulebook_of(start)):
            work = examining(result, start, verdicts)
            self._thinking.consider(
                work, lambda found: self._keep(found) if is_wanted() else None, Urgency.IDLE, is_wanted
            )

    def _keep(self, result: StoredResult) -> None:
        self._profile.record(result)
        self._note_change()

    def _note_change(self) -> None:
        self._version += 1
        self._saver.request(may_wait=True)


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="milliseconds")
