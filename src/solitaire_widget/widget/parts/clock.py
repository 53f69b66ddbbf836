"""The clock, and all else that is counted while a person plays. The page does the ticking, so that needs no message."""

from time import monotonic
from typing import TypedDict
from weakref import WeakKeyDictionary

from solitaire_widget.engine.game import Game, tree_of
from solitaire_widget.engine.nodes import Node, next_serial
from solitaire_widget.scores.tallies import Tally, TallyFile
from solitaire_widget.widget.actions import action
from solitaire_widget.widget.board import Board, Part, Update
from solitaire_widget.widget.parts.dead_ends import DeadEnds
from solitaire_widget.widget.parts.play import Play, Played

IDLE_SECONDS = 180
# The actions that tell a player which move to make.
_HELP = ("hint", "show_me", "review", "rewind")


class ClockFace(TypedDict):
    """While it runs, a page counts on from `seconds`, for at most `limit` more."""

    seconds: float
    isRunning: bool
    limit: int
    isShown: bool


class ClockState(TypedDict):
    _clock: ClockFace


class Sitting:
    """A game's tally, with what tells a person's moves from others while the kernel lives."""

    def __init__(self, tally: Tally) -> None:
        self.tally = tally
        # Older nodes came with the game. They are a script's if they were when it was saved.
        self._scripted_below = next_serial() if tally.is_scripted else 0
        self.made_by_hand: set[int] = set()
        # The time up to which the seconds have been counted, or None while the clock stands.
        self.counted_to: float | None = None

    def stop_clock(self) -> None:
        if self.counted_to is not None:
            self.tally.seconds += min(monotonic() - self.counted_to, IDLE_SECONDS)
            self.counted_to = None

    def is_scripted(self, node: Node) -> bool:
        is_scripts = node.origin == "script" or (node.step > 0 and node.serial < self._scripted_below)
        return is_scripts and node.serial not in self.made_by_hand


# Boards that show one game share its sitting, so that it counts once.
_SITTINGS: WeakKeyDictionary[Game, Sitting] = WeakKeyDictionary()


class Clock(Part):
    def __init__(self, board: Board, file: TallyFile | None) -> None:
        super().__init__(board)
        self._file = file
        self._unstored: dict[Game, Tally] = {}
        self.sitting = self.sitting_of(board.game)
        board.part(Play).after_move.append(self._note_move)
        board.part(DeadEnds).after_finding.append(lambda: self.sitting.stop_clock())
        board.after_action.append(self._note_action)

    def sitting_of(self, game: Game) -> Sitting:
        if game not in _SITTINGS:
            has_moves = tree_of(game).size > 0
            stored = self._file.find(game) if self._file and has_moves else None
            # A game that comes with moves was not timed from its start, so it can set no record.
            _SITTINGS[game] = Sitting(stored or Tally(helped=has_moves))
        return _SITTINGS[game]

    def follow(self, update: Update) -> None:
        board = self.board
        if update.is_new_game:
            self.sitting.stop_clock()
            self.sitting = self.sitting_of(board.game)
        elif board.game.status != "playing":
            self.sitting.stop_clock()
        self.sitting.tally.helped |= board.settings.reveal or board.settings.analysis
        if self._file is not None:
            self._unstored[board.game] = self.sitting.tally

    def state(self) -> ClockState:
        seconds, is_running = self.sitting.tally.seconds, self.sitting.counted_to is not None
        is_shown = self.board.settings.clock and self.board.settings.interactive
        return ClockState(_clock=ClockFace(seconds=seconds, isRunning=is_running, limit=IDLE_SECONDS, isShown=is_shown))

    def store(self) -> None:
        """Write the tallies of the games that are being saved."""
        for game, tally in self._unstored.items():
            tally.is_scripted = any(map(self.sitting_of(game).is_scripted, tree_of(game).line))
        wanted = {game: tally for game, tally in self._unstored.items() if tally.is_begun or tally.is_scripted}
        if self._file is not None and wanted:
            self._file.store(wanted)
        self._unstored = {self.board.game: self.sitting.tally}

    @action(watcher=True, unasked=True)
    def sight(self, visible: bool) -> None:
        """The board has come into a page's view, or gone out of it."""
        (self._run if visible else self.sitting.stop_clock)()

    def _note_move(self, played: Played) -> None:
        self.sitting.tally.is_begun = True
        self.sitting.made_by_hand.update(node.serial for node in played.nodes)

    def _note_action(self, name: str) -> None:
        tally = self.sitting.tally
        tally.undos += name == "undo"
        tally.hints += name == "hint"
        tally.helped |= name in _HELP
        self._run()

    def _run(self) -> None:
        self.sitting.stop_clock()
        tally = self.sitting.tally
        is_over = tally.is_won or self.board.game.status != "playing" or self.board.part(DeadEnds).is_stuck
        if tally.is_begun and not is_over:
            self.sitting.counted_to = monotonic()
