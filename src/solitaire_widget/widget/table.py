"""A widget that shows one game, follows it, and lets it be stepped through."""

from __future__ import annotations

from typing import Any, ClassVar

import traitlets

from solitaire_widget.drawing.svg import to_svg
from solitaire_widget.engine.errors import duration, quoted
from solitaire_widget.engine.game import Game, tree_of
from solitaire_widget.engine.marks import NO_MARKS, Arrows, Highlights, find_marks
from solitaire_widget.engine.moves import Move
from solitaire_widget.engine.position import Position
from solitaire_widget.engine.scripts import Script
from solitaire_widget.engine.table import Place
from solitaire_widget.engine.textfiles import storable
from solitaire_widget.widget import scenes
from solitaire_widget.widget.channel import BOARD_LOCK, Channel, synced
from solitaire_widget.widget.playback import Playback
from solitaire_widget.widget.protocol import Action, Revisions
from solitaire_widget.widget.settings import SettingError, StepNumber, Switch


class TableWidget(Channel):
    """The game on display. Its traits always agree with the game, whoever changes either."""

    status = traitlets.Unicode("playing", read_only=True).tag(sync=True)
    last_step = traitlets.Int(0, read_only=True).tag(sync=True)
    step = StepNumber().tag(sync=True, echo_update=False)
    last_move = traitlets.Instance(Move, allow_none=True, read_only=True)
    selection = traitlets.Instance(Place, allow_none=True, read_only=True)
    four_color = Switch(False).tag(sync=True)
    reveal = Switch(False).tag(sync=True)

    _plan = synced(None)
    _scene = synced(None)
    _moves = synced(None)
    _marks = synced(scenes.marks(NO_MARKS))
    _film = synced(None)

    # The actions that only make sense in the position that the page was showing.
    _POSITIONAL: ClassVar[frozenset[str]] = frozenset({"goto", "back", "forward"})

    _game: Game
    _playback: Playback | None = None
    # The page whose action is being applied.
    _author: str | None = None
    _shown: tuple[int, int, Position] | None = None
    _games_shown = 0
    _own_layout: Any = None

    def __init__(self, game: Game, **traits: Any) -> None:
        self._revisions = Revisions()
        self._game = game
        super().__init__(**traits)
        # ipywidgets would keep it for ever. One that was passed in may serve other widgets too.
        self._own_layout = None if self.layout is traits.get("layout") else self.layout
        self._show_game(game)

    @property
    def game(self) -> Game:
        """The game on the board. Whatever changes it shows at once; assigning another game replaces it."""
        return self._game

    @game.setter
    def game(self, game: Game) -> None:
        if not isinstance(game, Game):
            raise SettingError(f"A board's game must be a Game, not {quoted(game)}.")
        self._show_game(game)

    def play(self, moves: Script, delay: float = 0.5) -> None:
        """Make all of `moves` now, or on an error none. The page then shows them `delay` seconds apart.

        >>> board = sw.Solitaire("shamrocks", deal=1)
        >>> board.play("7D on 6H, AH home", delay=1)
        >>> board.step, board.last_move
        (2, <Move AH t6>f>)
        """
        delay = duration("The delay", delay)
        with self._batch():
            playback = self._playback or Playback(self._revisions.current, self._game.step)
            before = self._game.position
            self._game.play(moves)
            # A generator may have undone moves too, and then there is no line to show.
            went_on = self._game.step > playback.end and tree_of(self._game).line[playback.end].position is before
            if delay and went_on:
                self._playback = playback.extended(self._game.step, delay)
                self._send_film(playback.start)

    def annotate(self, arrows: Arrows = (), highlights: Highlights = (), caption: str = "") -> None:
        """Draw on the board until the position changes. Each call replaces the last, so `annotate()` clears it.

        An arrow is a move, legal or not, or a pair of cards or piles. A highlight is a card or a pile.

        >>> board = sw.Solitaire("shamrocks", deal=1)
        >>> board.annotate(arrows=["7D on 6H", ("AH", "f")], highlights=["AH", "t18"], caption="Free the Ace")
        """
        with self._batch():
            self._marks = scenes.marks(
                find_marks(self._game.position, arrows, highlights, self.reveal), storable("A caption", caption)
            )

    def close(self) -> None:
        """Remove the board from every page. Its game lives on."""
        if hasattr(self, "_game"):
            tree_of(self._game).unwatch(self._follow_game)
        if self._own_layout is not None:
            self._own_layout.close()
            self._own_layout = None
        super().close()

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """Take what a page has written. It writes `step` only through a `jslink`."""
        with BOARD_LOCK:
            if "step" in sync_data and "_actions" not in sync_data:
                with self._showing_errors():
                    self.step = sync_data["step"]
            super().set_state(sync_data)

    def notify_change(self, change: Any) -> None:
        """Bring the game into line with a trait that was set from outside, before any observer hears of it."""
        name = change["name"]
        if self._shown is None or name not in ("step", "reveal"):
            super().notify_change(change)
            return
        with self._batch():
            super().notify_change(change)
            if name == "step":
                self._game.goto(change["new"])
            else:
                self._marks = scenes.marks(NO_MARKS)
                self._follow_game()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {self._game!r}>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """The widget, with a picture and a text board for when there is no kernel."""
        bundle = super()._repr_mimebundle_(**options)
        if bundle is not None:
            data = bundle[0] if isinstance(bundle, tuple) else bundle
            data["text/plain"] = str(self._game)
            data["image/svg+xml"] = str(to_svg(self._game, reveal=self.reveal, four_color=self.four_color))
        return bundle

    def _show_game(self, game: Game) -> None:
        with self._batch():
            old, self._game = self._game, game
            tree_of(old).unwatch(self._follow_game)
            if old is not game:
                self.notify_change(traitlets.Bunch(type="change", owner=self, name="game", old=old, new=game))
            tree_of(game).watch(self._follow_game, BOARD_LOCK)
            self._games_shown += 1
            self._plan = scenes.plan(game, self._games_shown)
            self._follow_game()

    def _follow_game(self, _: object = None) -> None:
        """Bring every trait up to date with the game."""
        with self._batch():
            game, before = self._game, self._shown
            self._shown = self._games_shown, game.step, game.position
            moved_on = self._shown != before
            if moved_on:
                self._revisions.advance(self._author)
                self._playback = self._film = self._notice = None
                self._marks = scenes.marks(NO_MARKS)
                self.set_trait("selection", None)
            elif self._playback is not None:
                self._send_film(self._playback.start)
            self._scene = scenes.scene(game, self._revisions.current, self.reveal)
            self._moves = scenes.rows_around(game, game.step)
            self.set_trait("last_step", game.last_step)
            self.step = game.step
            self.set_trait("last_move", tree_of(game).line[game.step].move)
            self.set_trait("status", game.status)
            self._after_change(moved_on)

    def _after_change(self, moved_on: bool) -> None:
        """Called within the batch of every change. `moved_on` is false if the position and step are as they were."""

    def _send_film(self, first: int) -> None:
        if self._playback is not None:
            self._film = self._playback.window(self._game, first, self.reveal)

    def _apply(self, action: Action) -> None:
        if action.text("type") in self._POSITIONAL and self._revisions.is_stale(action):
            if action.fields["type"] != "select":
                self._say("The game had changed in the meantime, so that was not done.", "refusal")
            # Jupyter drops messages that come too fast, so the page may never have heard of the change.
            self._resend()
            return
        self._author = action.page
        try:
            super()._apply(action)
        finally:
            self._author = None

    def _do_goto(self, action: Action) -> None:
        self._game.goto(action.number("step"))
        self._playback = self._film = None

    def _do_back(self, action: Action) -> None:
        self._game.goto(max(self._game.step - 1, 0))

    def _do_forward(self, action: Action) -> None:
        self._game.goto(min(self._game.step + 1, self._game.last_step))

    def _do_rows(self, action: Action) -> None:
        self._moves = scenes.rows_around(self._game, min(action.number("step"), self._game.last_step))

    def _do_shown(self, action: Action) -> None:
        """A page has shown the playback up to a step, and needs the next frames if there are any."""
        playback, step = self._playback, action.number("step")
        if playback is None or playback.serial != action.number("serial"):
            return
        if step >= playback.end:
            self._playback = self._film = None
        elif step >= playback.start:
            self._send_film(step)
