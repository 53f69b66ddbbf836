"""Playing a bot through many deals, here or in joblib's workers."""

import pickle
import traceback
import warnings
from collections.abc import Generator, Iterable, Mapping, Sequence
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path

from solitaire_widget.bots.results import Played, Simulation
from solitaire_widget.bots.turns import Bot, Seat, check_bot
from solitaire_widget.drawing.progress import progress
from solitaire_widget.drawing.text import counted
from solitaire_widget.engine.deals import check_deal
from solitaire_widget.engine.errors import SolitaireError, quoted, whole_number
from solitaire_widget.engine.extras import require
from solitaire_widget.engine.game import Game
from solitaire_widget.engine.moves import Move
from solitaire_widget.engine.registry import find_rulebook, register
from solitaire_widget.engine.rulebook import Rulebook
from solitaire_widget.engine.table import spread_of

MOST_DEALS = 1_000_000
_MOST_JOBS = 100_000
_MOST_ERROR_LETTERS = 500

_PACKAGE = Path(__file__).parents[1]


def simulate(bot: Bot, name: str, deals: Iterable[int] = range(1, 101), n_jobs: int = 1, **options: str) -> Simulation:
    """Play `bot` through each of the deal numbers in `deals`. Ctrl+C ends it early, with the results so far.

    Any `n_jobs` but 1 goes to joblib, where -1 means every core. A bot's error or illegal move ends only that game:
    it is in the deal's row, and a warning names the first.

    >>> result = sw.simulate(sw.bots.greedy, "old-carlton", deals=range(1, 6), groups="any")
    >>> result
    <Simulation of greedy at Old Carlton (groups: any): won ... of 5>
    >>> result.interval[0] <= result.win_rate <= result.interval[1]
    True
    """
    check_bot(bot)
    rulebook = find_rulebook(name, options)
    numbers = _checked_deals(deals)
    jobs = whole_number("n_jobs", n_jobs, -_MOST_JOBS, _MOST_JOBS)
    if jobs == 0:
        raise SolitaireError("n_jobs can't be 0. Give a number of workers, or -1 for every core.")
    bot_name = str(getattr(bot, "__name__", type(bot).__name__))
    by_deal: dict[int, Played] = {}
    distinct = list(dict.fromkeys(numbers))
    playing = _playing(bot, rulebook, distinct, jobs)
    with suppress(KeyboardInterrupt), closing(playing):
        for played in progress(playing, len(distinct), bot_name):
            by_deal[played.deal] = played
    games = [by_deal[number] for number in numbers if number in by_deal]
    if failed := [game for game in games if game.error]:
        first = f"Deal {failed[0].deal}: {failed[0].error}"
        warnings.warn(f"{bot_name} failed in {counted(len(failed), 'game')}. {first}", RuntimeWarning, stacklevel=2)
    return Simulation(bot_name, rulebook, games, len(numbers))


def _checked_deals(deals: object) -> list[int]:
    try:
        if isinstance(deals, str | bytes):
            raise TypeError
        given = iter(deals)  # type: ignore[call-overload]  # anything else is refused just below
    except TypeError:
        raise SolitaireError(f"deals must hold deal numbers, as range(1, 101) does, not {quoted(deals)}.") from None
    numbers = list(islice(given, MOST_DEALS + 1))
    if not 0 < len(numbers) <= MOST_DEALS:
        raise SolitaireError(f"deals must hold from 1 to {MOST_DEALS:,} deal numbers.")
    return list(map(check_deal, numbers))


def _playing(bot: Bot, rulebook: Rulebook, deals: Sequence[int], jobs: int) -> Generator[Played, None, None]:
    """The games, in the order in which they end."""
    table = type(rulebook), dict(rulebook.options)
    if jobs == 1:
        yield from (_play(bot, *table, deal) for deal in deals)
        return
    joblib = require("joblib", "simulate", "n_jobs")
    tasks = (joblib.delayed(_play)(bot, *table, deal) for deal in deals)
    try:
        with warnings.catch_warnings():
            # After Ctrl+C joblib would warn that it has cancelled tasks, which is what was asked for.
            warnings.filterwarnings("ignore", r"\d+ tasks ", UserWarning)
            yield from joblib.Parallel(n_jobs=jobs, return_as="generator_unordered")(tasks)
    except pickle.PicklingError as error:
        raise SolitaireError(
            "This bot can't be sent to other processes, as it uses something that can't be pickled, such as a board "
            "or an open file. Leave that out, or leave out n_jobs."
        ) from error


def _play(bot: Bot, solitaire: type[Rulebook], options: Mapping[str, str], deal: int) -> Played:
    # A worker knows only the built-in games.
    register(solitaire)
    seat = Seat(bot, Game(solitaire.name, deal, **options))
    moves: list[Move] = []
    try:
        while isinstance(step := seat.advance(), Move):
            moves.append(step)
    except Exception as error:
        return Played(
            deal, "error", tuple(moves), sum(spread_of(seat.position).heights), _report(error, len(moves) + 1)
        )
    return Played(deal, step, tuple(moves), sum(spread_of(seat.position).heights))


def _report(error: Exception, move_number: int) -> str:
    """An error in one line, with the last place in the bot's own code that it passed."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not Path(frame.filename).is_relative_to(_PACKAGE)]
    where = f", in {own[-1].name} at line {own[-1].lineno}" if own else ""
    message = " ".join(f"{type(error).__name__}: {error}".split())[:_MOST_ERROR_LETTERS]
    return f"Move {move_number}{where}: {message.removesuffix(':')}"
