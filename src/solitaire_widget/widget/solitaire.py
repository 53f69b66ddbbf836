"""The board that users make."""

from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from typing import Any, TypeVar, cast

import traitlets

from solitaire_widget.drawing import bundles
from solitaire_widget.engine.game import Game
from solitaire_widget.engine.position import Position
from solitaire_widget.engine.registry import GAMES, find_game, name_game
from solitaire_widget.engine.table import rulebook_of
from solitaire_widget.scores.profile import Profile, public_row
from solitaire_widget.support.deferring import finish_all
from solitaire_widget.support.errors import SolitaireError, choose
from solitaire_widget.support.textfiles import FilePath, as_path
from solitaire_widget.support.warning import warn
from solitaire_widget.widget.actions import offer
from solitaire_widget.widget.board import BOARD_LOCK, Board
from solitaire_widget.widget.events import GameLeft
from solitaire_widget.widget.opening import Opening, resumed
from solitaire_widget.widget.parts.advice import Advice
from solitaire_widget.widget.parts.analysis import LiveAnalysis
from solitaire_widget.widget.parts.clock import Clock
from solitaire_widget.widget.parts.coach import Coach
from solitaire_widget.widget.parts.controls import Controls
from solitaire_widget.widget.parts.dead_ends import DeadEnds
from solitaire_widget.widget.parts.dealer import Dealer, make_game
from solitaire_widget.widget.parts.grades import Grades
from solitaire_widget.widget.parts.lines import Lines
from solitaire_widget.widget.parts.notes import Notes
from solitaire_widget.widget.parts.play import Play
from solitaire_widget.widget.parts.profile_saving import ProfileSaving
from solitaire_widget.widget.parts.results import Results
from solitaire_widget.widget.parts.review import Reviews
from solitaire_widget.widget.parts.saving import Saving
from solitaire_widget.widget.parts.scenes import Scenes
from solitaire_widget.widget.parts.thinking import Thinking
from solitaire_widget.widget.parts.timeline import Timeline
from solitaire_widget.widget.parts.wording import Wording
from solitaire_widget.widget.saving.autosave import AutosaveFile
from solitaire_widget.widget.saving.shelf import Shelf, has_work
from solitaire_widget.widget.settings import CONTROLS, Settings, checked_setting, checked_settings
from solitaire_widget.widget.transport import BoardWidget, setting
from solitaire_widget.words import phrase

_SETTINGS = [name for name in Settings._fields if name != "clock"]

Constructor = TypeVar("Constructor", bound=Callable[..., None])


def _noting_keywords(construct: Constructor) -> Constructor:
    """Keep the keywords of the call. `coach=False` in a cell overrides the profile, and the same default doesn't."""

    @wraps(construct)
    def noting(self: Any, *arguments: Any, **keywords: Any) -> None:
        self._keywords = keywords
        construct(self, *arguments, **keywords)
        del self._keywords

    return cast(Constructor, noting)


class Solitaire(BoardWidget):
    """A game of solitaire in a notebook cell. `game` is a name, a `Game` or a `Position`.

    The settings are also traits. `status`, `step`, `last_step`, `shown_step`, `shown_position`, `last_move`,
    `last_refusal` and `selection` can be observed, and `step` can be set. With no `language`, the board takes the
    profile's, or else that of its page.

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
    difficulty: str | None = setting()

    _keywords: Mapping[str, object]

    @_noting_keywords
    def __init__(
        self,
        game: str | Game | Position = "shamrocks",
        deal: int | str | None = None,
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
        difficulty: str | None = None,
        profile: FilePath | None = None,
        language: str | None = None,
        local_ranks: bool = False,
        **options: str,
    ) -> None:
        # Everything is checked before the widget opens, so that a mistake leaves nothing half made.
        finish_all()
        kept = Profile(profile)
        settings = _settings_of(kept, {name: value for name, value in self._keywords.items() if name in _SETTINGS})
        known = (*(find_game(game).choices if isinstance(game, str) else ()), *_SETTINGS, "autosave", "profile")
        for keyword in options:
            if not any(keyword in other.choices for other in GAMES.values()):
                choose("keyword", keyword, known)
        asked_for = make_game(game, deal, options, settings)
        file = None if autosave is None else AutosaveFile(as_path(autosave))
        named = [*options, *["deal"] * (deal is not None)] if isinstance(game, str) else ["game", "deal", *game.options]
        opening = resumed(file, asked_for, named) if file else Opening(asked_for, Shelf())
        for slip in opening.slips:
            warn(slip)

        board, self._shelf = Board(opening.game, settings), opening.shelf
        Scenes(board)
        timeline, thinking = Timeline(board), Thinking(board)
        for simple_part in (Play, Lines, Notes, Controls, Wording):
            simple_part(board)
        clock = Clock(board, DeadEnds(board, thinking))
        Coach(board, thinking)
        Reviews(board, thinking, Advice(board, thinking, timeline))
        LiveAnalysis(board, thinking)
        dealer, profile_saving = Dealer(board, thinking, self._shelf), ProfileSaving(board, kept)
        self._results = Results(board, clock, thinking, profile_saving, self._shelf, resumes=file is not None)
        Grades(board, thinking, self._shelf, self._results)
        if file is not None:
            Saving(board, file, opening)
        board.start()
        if opening.put_away is not None:
            board.tell(GameLeft(opening.put_away))
        _greet(dealer, opening, asked_for, options)
        super().__init__(board, timeline, layout)

    @property
    def previous_games(self) -> list[Game]:
        """The last 20 games that had moves, newest first. With `autosave` they outlast the kernel."""
        with BOARD_LOCK:
            return list(self._shelf.games(self._shelf.names()).values())

    @property
    def results(self) -> list[dict[str, Any]]:
        """A row for each game that a person has finished or abandoned, oldest first. A `profile` keeps them."""
        with BOARD_LOCK:
            return list(map(public_row, self._results.rows()))

    def new_game(
        self, game: str | Game | Position | None = None, deal: int | str | None = None, **options: str
    ) -> None:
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


def _settings_of(profile: Profile, given: Mapping[str, object]) -> Settings:
    """The settings that were given in the cell, and for the others those that were chosen on a board."""
    try:
        chosen = {name: checked_setting(name, it) for name, it in profile.content.settings.items() if name in CONTROLS}
    except SolitaireError as error:
        raise SolitaireError(f"The profile {profile.path} can't be read, and is left as it is. {error}") from None
    language = given.get("language") or chosen.get("language")
    return checked_settings(**{**chosen, **given, "language": language})


def _greet(dealer: Dealer, opening: Opening, asked_for: Game, options: Iterable[str]) -> None:
    """Say what the player might not expect."""
    game, offers = opening.game, []
    if game.name != asked_for.name or any(game.options[key] != asked_for.options[key] for key in options):
        # Translators: A button. {game} is a game's name with its options.
        label = phrase("Start {game}", game=name_game(rulebook_of(asked_for.position)))
        offers.append(offer(label, "new", game=asked_for.name, options=asked_for.options))
    is_resumed = game is not asked_for and bool(has_work(game) or offers)
    said = [phrase("This is the saved game, as you left it.")] * is_resumed + [*opening.slips]
    dealer.board.clear_notice()
    dealer.greet(*said, kind="warning" if opening.slips else "info", offers=offers)
