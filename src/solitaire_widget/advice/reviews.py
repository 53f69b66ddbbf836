"""Reviews of a game: by the solver's proofs, or by what the player could know."""

from dataclasses import dataclass, field
from itertools import pairwise
from math import fsum
from typing import Literal, overload

from solitaire_widget.advice.bisection import proving
from solitaire_widget.advice.chance_curve import luck_of, tracing
from solitaire_widget.advice.hints import check_peek
from solitaire_widget.advice.oddsmaker import CHANCES
from solitaire_widget.advice.review_chart import curve_chart, verdicts_chart
from solitaire_widget.advice.review_summaries import dearest_move, summary_of_chances, summary_of_proofs
from solitaire_widget.engine.game import Game, game_of
from solitaire_widget.engine.moves import Move
from solitaire_widget.engine.position import Position
from solitaire_widget.solver.lasting_moves import hides_cards
from solitaire_widget.solver.searches import usual_nodes
from solitaire_widget.solver.verdicts import Verdicts, verdicts_of
from solitaire_widget.solver.work import Verdict, Work, finish
from solitaire_widget.support.collector import collector_paused
from solitaire_widget.words import Worded


@dataclass(frozen=True, slots=True)
class Review(Worded):
    """A verdict for each step of a game. It displays as a chart, with the position where the win was last seen.

    `last_winnable` and `first_unwinnable` are steps, or None. If they are neighbours, `mistake` is the move between
    them and `better` one that keeps the win; otherwise both are None. `summary` says it all in words.

    >>> game = sw.Game.from_text("game: shamrocks\\nt1: QH KH\\nt2: KC QC\\nmoves: QC home")
    >>> review = sw.review(game)
    >>> review.verdicts, review.mistake, review.better
    (('winnable', 'unwinnable'), <Move QC t2>f>, <Move KH t1>t2>)
    """

    verdicts: tuple[Verdict, ...]
    last_winnable: int | None
    first_unwinnable: int | None
    mistake: Move | None
    better: Move | None
    summary: str
    _shown: Position = field(compare=False)

    _sentence_field = "summary"

    def __str__(self) -> str:
        return self.summary

    def __repr__(self) -> str:
        return f"<Review: {self.summary}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return {"text/plain": self.summary, "image/svg+xml": self._chart()}

    def _chart(self) -> str:
        return verdicts_chart(self.verdicts, self.summary, self._shown, self.mistake, self.better)


@dataclass(frozen=True, slots=True, repr=False)
class FairReview(Review):
    """A review by what the player could know. It displays as a curve of the chance, with luck and errors told apart.

    `chances` has one for each step, and `costs` one for each move. The first chance, plus `luck`, less `cost`, is the
    last. `mistake` is the dearest move if any was dear, `mistake_number` says which move that was, and `better` is
    the hint in its place. A step has a verdict only where the cards on show prove it.

    A move is dear if it cost over 3 points, or at least 1 point and over a fifth of the game's highest chance. No move
    is blamed for a fall that later moves made good before new cards showed, so a step's chance can differ from its
    `odds`. A game that starts with no hidden card has chances of 1 and 0, and no luck.
    """

    chances: tuple[float, ...]
    costs: tuple[float, ...]
    mistake_number: int | None

    @property
    def cost(self) -> float:
        """The chance that the player's choices gave up."""
        return fsum(self.costs)

    @property
    def luck(self) -> float:
        """The chance that the turned and dealt cards gave, or took if it is negative."""
        return luck_of(self.chances, self.costs)

    def _chart(self) -> str:
        step = None if self.mistake_number is None else self.mistake_number - 1
        return curve_chart(self.chances, self.costs, self.summary, step, self._shown, self.mistake, self.better)


@overload
def review(game: Game, peek: Literal[False]) -> FairReview: ...
@overload
def review(game: Game, peek: bool = True) -> Review: ...
def review(game: Game, peek: bool = True) -> Review:
    """Mark each step up to the current one winnable, unwinnable or unknown, and name the move that lost the game.

    It sees every card, so in Old Carlton it may blame a move that nobody could have known was wrong. With `peek=False`
    it judges each move by what could be seen then, and also has `chances`, `cost` and `luck`.

    >>> game = sw.Game.from_text("game: shamrocks\\nt1: QH KH\\nt2: KC QC\\nmoves: QC home")
    >>> print(sw.review(game))
    Move 1, Q♣ home, threw the win away. K♥ on Q♣ would have kept it.
    >>> fair = sw.review(game, peek=False)
    >>> fair.chances, fair.cost, fair.luck
    ((1.0, 0.0), 1.0, 0.0)
    """
    with collector_paused():
        return finish(reviewing(game, peek))


def reviewing(game: Game, peek: bool = True) -> Work[Review]:
    """`review` of the game as it stands now, in slices."""
    game = game_of(game)
    check_peek(peek)
    snapshot = game.copy()
    positions, moves, usual = snapshot.positions(), snapshot.history, usual_nodes(snapshot.position)
    if not peek and hides_cards(positions[0]):
        return _by_chances(positions, moves)
    # Proving can take four times its budget, and a fair review is to be ready in about three seconds.
    return _by_proofs(verdicts_of(game), positions, moves, usual if peek else usual // 4, peek)


def better_line(game: Game, review: Review) -> tuple[Move, ...]:
    """The moves that win from the last winnable step of a review of `game` just made. The first is its `better`."""
    if review.last_winnable is None:
        return ()
    return verdicts_of(game).known(game.positions()[review.last_winnable]).moves


def _by_proofs(store: Verdicts, positions: list[Position], moves: list[Move], usual: int, peek: bool) -> Work[Review]:
    verdicts, line = yield from proving(store, positions, moves, usual)
    won, lost = _last_winnable(verdicts), _first_unwinnable(verdicts)
    step = won if won is not None and won + 1 == lost else None
    mistake, better = (None, None) if step is None else (moves[step], line[0])
    summary = summary_of_proofs(positions, won, lost, mistake, better)
    found = verdicts, won, lost, mistake, better, summary, positions[won or 0]
    if peek:
        return Review(*found)
    chances = tuple(CHANCES[verdict] for verdict in verdicts)
    costs = tuple(before - after for before, after in pairwise(chances))
    return FairReview(*found, chances, costs, lost if mistake else None)


def _by_chances(positions: list[Position], moves: list[Move]) -> Work[Review]:
    curve = yield from tracing(positions, moves)
    verdicts = tuple(map(_proven_by, curve.chances))
    step = dearest_move(curve)
    return FairReview(
        verdicts,
        _last_winnable(verdicts),
        _first_unwinnable(verdicts),
        None if step is None else moves[step],
        None if step is None else curve.better[step],
        summary_of_chances(positions, moves, curve),
        positions[-1 if step is None else step],
        tuple(curve.chances),
        tuple(curve.costs),
        None if step is None else step + 1,
    )


def _proven_by(chance: float) -> Verdict:
    return "winnable" if chance == 1 else "unwinnable" if chance == 0 else "unknown"


def _last_winnable(verdicts: tuple[Verdict, ...]) -> int | None:
    return max((step for step, verdict in enumerate(verdicts) if verdict == "winnable"), default=None)


def _first_unwinnable(verdicts: tuple[Verdict, ...]) -> int | None:
    return verdicts.index("unwinnable") if "unwinnable" in verdicts else None
