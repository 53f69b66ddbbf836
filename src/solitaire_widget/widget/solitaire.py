"""The board that users make."""

from functools import partial
from typing import Any

import traitlets

from solitaire_widget.drawing import bundles
from solitaire_widget.engine.errors import choose
from solitaire_widget.engine.game import Game
from solitaire_widget.engine.position import Position
from solitaire_widget.engine.registry import GAMES, find_game
from solitaire_widget.engine.textfiles import FilePath
from solitaire_widget.widget.board import BOARD_LOCK, Board
from solitaire_widget.widget.opening import Start, make_game
from solitaire_widget.widget.parts.advice import Advice
from solitaire_widget.widget.parts.analysis import LiveAnalysis
from solitaire_widget.widget.parts.coach import Coach
from solitaire_widget.widget.parts.controls import Controls
from solitaire_widget.widget.parts.dead_ends import DeadEnds
from solitaire_widget.widget.parts.dealer import Dealer
from solitaire_widget.widget.parts.lines import Lines
from solitaire_widget.widget.parts.notes import Notes
from solitaire_widget.widget.parts.play import Play
from solitaire_widget.widget.parts.saving import Saving
from solitaire_widget.widget.parts.table import Table
from solitaire_widget.widget.parts.thinking import Thinking
from solitaire_widget.widget.parts.timeline import Timeline
from solitaire_widget.widget.settings import Settings, checked_settings
from solitaire_widget.widget.transport import BoardWidget, setting

_CONTROLS = ("four_color", "one_click", "auto_play", "coach", "winnable_only", "analysis")


class Solitaire(BoardWidget):
    """A game of solitaire in a notebook cell. `game` is a name, a `Game` or a `Position`.

    The settings are also traits. `status`, `step`, `last_step`, `shown_step`, `last_move`, `last_refusal` and
    `selection` can be observed, and `step` can be set.

    >>> board = sw.Solitaire("shamrocks", deal=1, auto_play="aces")
    >>> board.game.move("7D on 6H")
    <Move 7D t6>t18>
    >>> board.step, board.status
    (1, 'playing')
    """

    _esm = traitlets.Unicode(bundles.script("board")).tag(sync=True)
    _css = traitlets.Unicode(bundles.style("board")).tag(sync=True)

    winnable_only: bool = setting()
    analysis: bool = setting()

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
        analysis: bool = False,
        **options: str,
    ) -> None:
        # Everything is checked before the widget opens, so that a mistake leaves nothing half made.
        settings = checked_settings(
            four_color=four_color,
            one_click=one_click,
            auto_play=auto_play,
            coach=coach,
            winnable_only=winnable_only,
            analysis=analysis,
            reveal=reveal,
            interactive=interactive,
        )
        known = (*(find_game(game).choices if isinstance(game, str) else ()), *Settings._fields, "autosave")
        for keyword in options:
            if not any(keyword in other.choices for other in GAMES.values()):
                choose("keyword", keyword, known)
        start = Start(game, deal, options, settings, autosave)
        board = Board(start.game, settings)
        board.add(
            *(Table, Timeline, Play, Lines, Thinking, DeadEnds, Coach, Advice, LiveAnalysis, Notes),
            partial(Controls, names=_CONTROLS),
            partial(Dealer, shelf=start.shelf),
            *([partial(Saving, file=start.file, is_saved=start.is_saved)] if start.file else []),
        )
        start.greet(board)
        super().__init__(board, layout)

    @property
    def previous_games(self) -> list[Game]:
        """The last 20 games that had moves, newest first. With `autosave` they outlast the kernel."""
        with BOARD_LOCK:
            return list(self._board.part(Dealer).shelf.games().values())

    def new_game(self, game: str | Game | Position | None = None, deal: int | None = None, **options: str) -> None:
        """Replace `board.game`. By default it is a random deal of the same game, with the same options.

        >>> board = sw.Solitaire("shamrocks")
        >>> board.new_game("old-carlton", deal=7, groups="sequences")
        >>> board.game
        <Game old-carlton deal 7, step 0 of 0, playing>
        """
        current = self.game
        if game is None or (isinstance(game, str) and find_game(game).name == current.name):
            game, options = current.name, {**current.options, **options}
        self.game = make_game(game, deal, options, self._board.settings)
