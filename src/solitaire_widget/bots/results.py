"""The results of a simulation."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from html import escape
from typing import Any, NamedTuple

from solitaire_widget.drawing.text import counted
from solitaire_widget.engine.deals import check_deal
from solitaire_widget.engine.errors import SolitaireError
from solitaire_widget.engine.game import Game
from solitaire_widget.engine.moves import Move
from solitaire_widget.engine.registry import describe
from solitaire_widget.engine.rulebook import Rulebook

_OUTCOMES = ("won", "lost", "resigned", "looped", "error")
_MOST_ERRORS_SHOWN = 3

# How many standard deviations hold 95% of a normal distribution.
_Z = 1.959964


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The win rates that these results don't rule out, at 95% confidence."""
    centre = (wins + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * math.sqrt(wins * (games - wins) / max(games, 1) + _Z**2 / 4) / (games + _Z**2)
    return centre - reach if wins else 0.0, centre + reach if wins < games else 1.0


class Played(NamedTuple):
    """One game of a simulation. `home` counts the cards on the foundations at its end."""

    deal: int
    outcome: str
    moves: tuple[Move, ...]
    home: int
    error: str | None = None


class Simulation:
    """What `simulate` found. It displays as a summary, and `pandas.DataFrame` takes it, or its `rows`, as it is.

    `interrupted` says whether Ctrl+C cut it short.

    >>> result = sw.simulate(sw.bots.greedy, "old-carlton", deals=[7])
    >>> result.rows
    [{'deal': 7, 'won': True, 'outcome': 'won', 'moves': ..., 'home': 104, 'error': None}]
    >>> result.game(7)
    <Game old-carlton deal 7, step ..., won>
    """

    def __init__(self, bot_name: str, rulebook: Rulebook, games: Sequence[Played], planned: int) -> None:
        self._title = f"{bot_name} at {describe(rulebook)}"
        self._name, self._options = rulebook.name, dict(rulebook.options)
        self._games = games
        self._planned = planned
        self._outcomes = Counter(game.outcome for game in games)

    @property
    def interrupted(self) -> bool:
        """Whether Ctrl+C left some deals unplayed."""
        return len(self) < self._planned

    @property
    def win_rate(self) -> float:
        """The share of its games that the bot won, from 0 to 1. A game that ended in an error is not won."""
        return self._outcomes["won"] / max(len(self), 1)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval of the win rate: Wilson's, which also holds near 0 and 1."""
        return wilson_interval(self._outcomes["won"], len(self))

    @property
    def rows(self) -> list[dict[str, Any]]:
        """A dict for each deal, in the order given: "deal", "won", "outcome", "moves", "home" and "error"."""
        return list(self)

    def game(self, deal: int) -> Game:
        """A new `Game` with the bot's moves in this deal, standing at their end. A board can open it."""
        number = check_deal(deal)
        played = next((game for game in self._games if game.deal == number), None)
        if played is None:
            raise SolitaireError(f"Deal {number} is not among the {counted(len(self), 'deal')} of this simulation.")
        game = Game(self._name, number, **self._options)
        game.play(played.moves)
        return game

    def __iter__(self) -> Iterator[dict[str, Any]]:
        for deal, outcome, moves, home, error in self._games:
            won = outcome == "won"
            yield {"deal": deal, "won": won, "outcome": outcome, "moves": len(moves), "home": home, "error": error}

    def __len__(self) -> int:
        return len(self._games)

    def __repr__(self) -> str:
        return f"<Simulation of {self._title}: won {self._outcomes['won']} of {len(self)}>"

    def __str__(self) -> str:
        facts = self._facts()
        width = max(len(label) for label, _ in facts)
        return "\n".join([self._title, *(f"{label:{width}}  {fact}" for label, fact in facts)])

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        left = "style='text-align:left'"
        rows = "".join(
            f"<tr><th {left}>{label}</th><td {left}>{escape(fact)}</td></tr>" for label, fact in self._facts()
        )
        head = f"<thead><tr><th colspan='2' {left}>{escape(self._title)}</th></tr></thead>"
        # The classes keep MathJax from typesetting an error that has dollar signs.
        html = f"<table class='tex2jax_ignore mathjax_ignore'>{head}<tbody>{rows}</tbody></table>"
        return {"text/plain": str(self), "text/html": html}

    def _facts(self) -> list[tuple[str, str]]:
        played = f"{len(self):,}" + (f" of {self._planned:,} (interrupted)" if self.interrupted else "")
        if not self._games:
            return [("deals", played)]
        low, high = self.interval
        outcomes = ", ".join(f"{self._outcomes[name]:,} {name}" for name in _OUTCOMES if self._outcomes[name])
        moves = sum(len(game.moves) for game in self._games) / len(self)
        home = sum(game.home for game in self._games) / len(self)
        errors = [(f"deal {game.deal}", game.error) for game in self._games if game.error]
        return [
            ("deals", played),
            ("win rate", f"{self.win_rate:.1%} (95% interval: {low:.1%} to {high:.1%})"),
            ("outcomes", outcomes),
            ("on average", f"{moves:.1f} moves, {home:.1f} cards home"),
            *errors[:_MOST_ERRORS_SHOWN],
        ]
