"""The clock, and all else that is counted in a try. The page does the ticking, so that needs no message."""

from time import monotonic
from typing import TypedDict
from uuid import uuid4
from weakref import WeakKeyDictionary

from solitaire_widget.engine.game import tree_of
from solitaire_widget.engine.records.tries import Try
from solitaire_widget.engine.tree.tree import Tree
from solitaire_widget.widget.actions import action
from solitaire_widget.widget.board import Board, Part, Update
from solitaire_widget.widget.events import Acted, GameLeft, Helped, Moved, Stuck, Undone
from solitaire_widget.widget.parts.dead_ends import DeadEnds

IDLE_SECONDS = 180

# For each game whose clock runs, the time up to which it has been counted. Boards of one game share its clock.
_COUNTED_TO: WeakKeyDictionary[Tree, float] = WeakKeyDictionary()


class ClockFace(TypedDict):
    """While it runs, a page counts on from `seconds`, for at most `limit` more."""

    seconds: float
    isRunning: bool
    limit: int
    isShown: bool


class ClockState(TypedDict):
    _clock: ClockFace


class Clock(Part):
    def __init__(self, board: Board, dead_ends: DeadEnds) -> None:
        super().__init__(board)
        self._dead_ends = dead_ends
        board.on(Moved, self._count_move)
        board.on(Undone, self._count_undo)
        board.on(Helped, self._count_help)
        board.on(Acted, lambda _: self._run())
        board.on(Stuck, lambda _: _stop(board.tree))
        board.on(GameLeft, lambda left: _stop(tree_of(left.game)))

    def follow(self, update: Update) -> None:
        tree, settings = self.board.tree, self.board.settings
        if self.board.game.status != "playing":
            _stop(tree)
        shows_others_move = tree.step > 0 and tree.node.origin in ("script", "solver")
        self._try.helped |= shows_others_move or settings.reveal or settings.analysis

    def state(self) -> ClockState:
        tree, settings = self.board.tree, self.board.settings
        is_shown = settings.clock and settings.interactive
        face = ClockFace(seconds=tree.try_.seconds, isRunning=tree in _COUNTED_TO, limit=IDLE_SECONDS, isShown=is_shown)
        return ClockState(_clock=face)

    @action(watcher=True, unasked=True)
    def sight(self, visible: bool) -> None:
        """The board has come into a page's view, or gone out of it."""
        if visible:
            self._run()
        else:
            _stop(self.board.tree)

    @property
    def _try(self) -> Try:
        """The try to count in. After a win nothing counts, so it is one that is thrown away."""
        try_ = self.board.tree.try_
        return Try() if try_.ending == "won" else try_

    def _count_move(self, moved: Moved) -> None:
        tree, step = self.board.tree, moved.before.node.step
        if step == 0 and not (old := tree.try_).counts:
            # Whoever plays a pasted game from its start begins a try, which hasn't ended as the pasted one did.
            tree.try_ = Try(pointed=old.pointed, difficulty=old.difficulty, day=old.day)
        try_ = self._try
        if not try_.id and moved.before.end.step > 0:
            try_.helped, try_.played_to = True, 0
        if try_.played_to is not None and step <= try_.played_to:
            try_.played_to = max(try_.played_to, tree.step)
        try_.helped |= self.board.settings.coach
        try_.id = try_.id or uuid4().hex[:16]

    def _count_undo(self, _: Undone) -> None:
        self._try.undos += 1

    def _count_help(self, helped: Helped) -> None:
        self._try.helped = True
        self._try.hints += helped.kind == "hint"

    def _run(self) -> None:
        _stop(self.board.tree)
        if self._try.id and self.board.game.status == "playing" and not self._dead_ends.is_stuck:
            _COUNTED_TO[self.board.tree] = monotonic()


def _stop(tree: Tree) -> None:
    if tree in _COUNTED_TO:
        tree.try_.seconds = round(tree.try_.seconds + min(monotonic() - _COUNTED_TO.pop(tree), IDLE_SECONDS), 3)
