"""The board that users make."""

from collections import deque
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import traitlets

from solitaire_widget.drawing import bundles
from solitaire_widget.engine.errors import SolitaireError, choose, quoted
from solitaire_widget.engine.game import Game, game_of
from solitaire_widget.engine.position import Position
from solitaire_widget.engine.registry import GAMES, describe, find_game, find_rulebook
from solitaire_widget.engine.table import rulebook_of
from solitaire_widget.engine.textfiles import FilePath, as_path
from solitaire_widget.solver.searches import has_solver
from solitaire_widget.solver.winnable import finding_winnable_deal, winnable_deal
from solitaire_widget.widget.advisor import AdvisedBoard
from solitaire_widget.widget.autosave import catch_up, resumed
from solitaire_widget.widget.channel import synced
from solitaire_widget.widget.protocol import Action
from solitaire_widget.widget.settings import Switch

_GAMES_KEPT = 20
_SETTINGS = ("four_color", "one_click", "auto_play", "coach", "winnable_only", "reveal", "interactive")


class Solitaire(AdvisedBoard):
    """A game of solitaire in a notebook cell. `game` is a name, a `Game` or a `Position`.

    The settings are also traits. `status`, `step`, `last_step`, `last_move` and `selection` can be observed, and
    `step` can be set.

    >>> board = sw.Solitaire("shamrocks", deal=1, auto_play="aces")
    >>> board.game.move("7D on 6H")
    <Move 7D t6>t18>
    >>> board.step, board.status
    (1, 'playing')
    """

    _esm = traitlets.Unicode(bundles.script("board")).tag(sync=True)
    _css = traitlets.Unicode(bundles.style("board")).tag(sync=True)

    winnable_only = Switch(False).tag(sync=True)

    _catalogue = synced([])
    _has_previous = synced(False)

    _CONTROLS = (*AdvisedBoard._CONTROLS, "winnable_only")

    _autosave: Path | None = None
    _unsaved = False

    def __init__(
        self,
        game: str | Game | Position = "shamrocks",
        deal: int | None = None,
        *,
        four_color: bool = False,
        one_click: bool = False,
        auto_play: str = "off",
        coach: bool = False,
        winnable_only: bool = False,
        reveal: bool = False,
        interactive: bool = True,
        autosave: FilePath | None = None,
        layout: Any = None,
        **options: str,
    ) -> None:
        values = (four_color, one_click, auto_play, coach, winnable_only, reveal, interactive)
        # Everything is checked before the widget opens, so that a mistake leaves nothing half made.
        settings = {
            name: getattr(Solitaire, name).validate(self, value) for name, value in zip(_SETTINGS, values, strict=True)
        }
        known = (*(find_game(game).choices if isinstance(game, str) else ()), *_SETTINGS, "autosave")
        for keyword in options:
            if not any(keyword in other.choices for other in GAMES.values()):
                choose("keyword", keyword, known)
        start = asked_for = _make_game(game, deal, options, winnable_only)
        if autosave is not None:
            # Absolute, so that a later change of folder doesn't move the file.
            self._autosave = as_path(autosave).absolute()
            start = _resume(self._autosave, start, game, deal, options)
        self._previous: deque[Game] = deque(maxlen=_GAMES_KEPT)
        super().__init__(start, _catalogue=_catalogue(), **settings, **({} if layout is None else {"layout": layout}))
        if start is not asked_for:
            self._say_resumed(asked_for, options)

    def new_game(self, game: str | Game | Position | None = None, deal: int | None = None, **options: str) -> None:
        """Replace `board.game`. By default it is a random deal of the same game, with the same options.

        >>> board = sw.Solitaire("shamrocks")
        >>> board.new_game("old-carlton", deal=7, groups="sequences")
        >>> board.game
        <Game old-carlton deal 7, step 0 of 0, playing>
        """
        if game is None or (isinstance(game, str) and find_game(game).name == self._game.name):
            game, options = self._game.name, {**self._game.options, **options}
        self.game = _make_game(game, deal, options, self.winnable_only)

    def _say_resumed(self, asked_for: Game, options: Mapping[str, str]) -> None:
        game, offers = self._game, []
        if game.name != asked_for.name or any(game.options[key] != asked_for.options[key] for key in options):
            start = {"type": "new", "game": asked_for.name, "options": asked_for.options}
            offers.append((f"Start {describe(rulebook_of(asked_for.position))}", start))
        if self._notice is None:
            self._say("This is the saved game, as you left it.", "info", *offers)

    def _show_game(self, game: Game) -> None:
        with self._batch():
            old = self._game
            self._thinker.drop(lambda job: True)
            super()._show_game(game)
            if old is not game:
                self._previous.append(old)
                self._has_previous = True
                self._say(
                    f"New game: {self._plan['title']}.", "info", ("Back to the previous game", {"type": "previous"})
                )

    def _after_change(self, moved_on: bool) -> None:
        super()._after_change(moved_on)
        self._unsaved = True

    def _after_sending(self) -> None:
        """Saving comes after sending, so that a slow disk never delays a move."""
        if self._unsaved and self._autosave is not None:
            self._unsaved = False
            try:
                self._game.save(self._autosave)
            except (OSError, SolitaireError) as error:
                self._say(f"The game goes on, but it could not be saved: {error}", "error")
        super()._after_sending()

    def _do_new(self, action: Action) -> None:
        name, options = action.text("game", self._game.name), action.fields.get("options", self._game.options)
        if not isinstance(options, Mapping):
            raise SolitaireError(f"The options must be a dict, not {quoted(options)}.")
        rulebook = find_rulebook(name, options)

        def begin(deal: Any) -> None:
            self.game = Game(rulebook.name, deal, **rulebook.options)

        if typed := "".join(action.text("deal", "").replace(",", "").split()):
            begin(int(typed) if typed.isdecimal() and len(typed) < 100 else typed)
        elif self.winnable_only and has_solver(rulebook):
            self._think_about(finding_winnable_deal(rulebook), begin, "Finding a winnable deal", positional=False)
        else:
            begin(None)

    def _do_previous(self, action: Action) -> None:
        if not self._previous:
            raise SolitaireError("There is no previous game.")
        self.game = self._previous.pop()
        # The game just left goes to the far end, so that going back again goes further back, and none is lost.
        self._previous.rotate(1)
        self._say("This is the previous game, as you left it.", "info", ("Further back", {"type": "previous"}))

    def _do_copy(self, action: Action) -> None:
        self.send({"page": action.page, "record": self._game.to_text()})


def _make_game(game: str | Game | Position, deal: int | None, options: dict[str, str], winnable_only: bool) -> Game:
    if isinstance(game, Game | Position):
        if deal is not None or options:
            raise SolitaireError("A Game or a Position has its own cards and options, so it takes no deal or option.")
        return game_of(game)
    if deal is None and winnable_only and has_solver(find_rulebook(game, options)):
        deal = winnable_deal(game, **options)
    return Game(game, deal, **options)


def _resume(path: Path, start: Game, given: object, deal: int | None, options: dict[str, str]) -> Game:
    if isinstance(given, str):
        return resumed(path, start, None if deal is None else options)
    saved = resumed(path, start, start.options)
    if saved is not start:
        catch_up(start, saved, path)
    return start


def _catalogue() -> list[dict[str, Any]]:
    """The games and their options, for the board's form."""
    return [
        {
            "name": name,
            "title": game.title,
            "options": [
                {"key": key, "label": option.label, "choices": list(option.choices.items())}
                for key, option in game.choices.items()
            ],
        }
        for name, game in GAMES.items()
    ]
