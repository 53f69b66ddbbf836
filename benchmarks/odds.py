"""Whether `odds` and the fair review tell the truth under groups="sequences". Run `python -m benchmarks.odds`."""

import os
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import fmean, median, stdev
from typing import NamedTuple

import solitaire_widget as sw
from benchmarks.studies import command_line, measure_each, new_game
from solitaire_widget.bots.turns import Bot, Turn
from solitaire_widget.solver.lasting_moves import hides_cards
from solitaire_widget.solver.searches import estimating
from solitaire_widget.solver.work import finish

DEALS = 2000
# Every move's chance is worked out at this share of the steps, and every bot is reviewed on one deal in so many.
SHARE_OF_STEPS = 1 / 50
REVIEWED_EVERY = 5
BANDS = (0, 0.05, 0.15, 0.3, 0.5, 0.75, 1)
COST_BANDS = (0.1, 0.2, 1)

MOST_ERROR = 0.05
LEAST_BRIER_GAIN = 0.3
MOST_COST_ERROR = 1 / 3
# In the expert's games: 0.3 and 3 seconds on a machine where it takes 0.2 for one.
MOST_ODDS_TIME, MOST_REVIEW_TIME = 1.5, 15
MOST_EXPERT_COST = 0.02


class Claim(NamedTuple):
    """What was said of a position or a move, and what came of it."""

    said: float
    real: float


class Reviewed(NamedTuple):
    won: bool
    luck: float
    cost: float
    seconds: float


class Findings(NamedTuple):
    """All that is measured on one deal."""

    expert_seconds: float
    before_deals: list[Claim]
    # At steps chosen at random, while cards are hidden.
    anywhere: list[Claim]
    odds_seconds: list[float]
    # For a move that is said to be dear: its chance, and its cost beside the expert's own game.
    careless: list[Claim]
    costs: list[Claim]
    reviews: dict[str, Reviewed]


def hasty(rate: float, turn: Turn) -> sw.Move | str | None:
    """The expert, but at this share of its turns it deals at once."""
    return "deal" if turn.view.stock_size and turn.rng.random() < rate else sw.bots.expert(turn)


# The hasty expert deals too soon about once a game, and the rash one at most deals.
BOTS: dict[str, Bot] = {
    "expert": sw.bots.expert,
    "hasty": partial(hasty, 0.01),
    "rash": partial(hasty, 0.1),
    "greedy": sw.bots.greedy,
}
# Each bot's cost must be less than the other's. Rash and greedy both lose nearly every game, and so their whole chance.
COST_ORDER = (("expert", "hasty"), ("hasty", "rash"), ("hasty", "greedy"))


def played(bot: Bot, game: sw.Game) -> sw.Game:
    game.play(sw.bots.moves(bot, game))
    return game


def reviewed(game: sw.Game) -> Reviewed:
    start = time.process_time()
    review = sw.review(game, peek=False)
    if len(review.chances) != game.step + 1 or review.cost < 0:
        raise AssertionError(f"The review is wrong about\n{game.to_text()}")
    return Reviewed(game.status == "won", review.luck, review.cost, time.process_time() - start)


def measure(deal: int) -> Findings:
    """The expert's game. From some of its steps, the expert also plays on after a dear move."""
    start, random = time.process_time(), Random(f"odds at deal {deal}")
    game = played(sw.bots.expert, new_game("sequences", deal))
    found, won = Findings(time.process_time() - start, [], [], [], [], [], {}), game.status == "won"
    for position, move in zip(game.positions(), game.history, strict=False):
        if move.card is None:
            found.before_deals.append(Claim(finish(estimating(position.view())), won))
        if hides_cards(position) and random.random() < SHARE_OF_STEPS:
            start = time.process_time()
            odds = sw.odds(position)
            found.odds_seconds.append(time.process_time() - start)
            found.anywhere.append(Claim(odds.chance, won))
            if dear := [move for move, chance in odds.items() if odds.chance - chance >= COST_BANDS[0]]:
                slip = dear[int(random.random() * len(dear))]
                still_won = played(sw.bots.expert, sw.Game.from_position(position.after(slip))).status == "won"
                found.careless.append(Claim(odds[slip], still_won))
                found.costs.append(Claim(odds.chance - odds[slip], won - still_won))
    if deal % REVIEWED_EVERY == 0:
        for name, bot in BOTS.items():
            found.reviews[name] = reviewed(game if name == "expert" else played(bot, new_game("sequences", deal)))
    return found


def print_bands(
    title: str, games: Sequence[list[Claim]], bands: Sequence[float], allowed: Callable[[float], float]
) -> bool:
    """Print what was said and what was real in each band. Return whether they agree, but for luck."""
    print(f"\n{title:34}{'count':>7}{'said':>8}{'real':>8}{'noise':>8}")
    agree = True
    for low, high in pairwise(bands):
        inside = [[claim for claim in game if low < claim.said <= high] for game in games]
        claims = [claim for game in inside for claim in game]
        if claims:
            said, real = map(fmean, zip(*claims, strict=True))
            # Twice the standard error. The claims of one game share its outcome, so each game counts as one sample.
            errors = (sum(claim.real - claim.said - real + said for claim in game) for game in inside)
            noise = 2 * sqrt(sum(error**2 for error in errors)) / len(claims)
            is_right = abs(real - said) <= max(allowed(said), noise)
            band = f"  {low:.0%} to {high:.0%}"
            print(f"{band:34}{len(claims):7}{said:8.1%}{real:8.1%}{noise:8.1%}{'  MISSED' * (not is_right)}")
            agree &= is_right
    return agree


def brier_gain(games: Sequence[list[Claim]]) -> float:
    """How much less the mean squared error is than that of always saying the average."""
    claims = [claim for game in games for claim in game]
    average = fmean(claim.real for claim in claims)
    return 1 - fmean((real - said) ** 2 for said, real in claims) / (average * (1 - average) or 1)


def print_reviews(findings: Sequence[Findings], game_seconds: float) -> bool:
    """Print each bot's mean luck and cost. Return whether luck is nil, the costs in order, and every review quick."""
    print(f"\n{'Reviews':34}{'games':>7}{'won':>8}{'luck':>8}{'noise':>8}{'cost':>8}{'longest s':>11}")
    is_met, cost = True, {}
    for name in BOTS:
        rows = [found.reviews[name] for found in findings if found.reviews]
        if len(rows) < 2:
            return True
        wins, lucks, costs, seconds = zip(*rows, strict=True)
        luck, noise, cost[name] = fmean(lucks), 2 * stdev(lucks) / sqrt(len(rows)), fmean(costs)
        is_right = abs(luck) <= max(noise, MOST_EXPERT_COST) and max(seconds) <= MOST_REVIEW_TIME * game_seconds
        is_right &= all(cost[better] < cost[name] for better, worse in COST_ORDER if worse == name)
        is_right &= name != "expert" or cost[name] <= MOST_EXPERT_COST
        figures = f"{len(rows):7}{fmean(wins):8.1%}{luck:+8.1%}{noise:8.1%}{cost[name]:8.1%}{max(seconds):11.2f}"
        print(f"  {name:32}{figures}{'  MISSED' * (not is_right)}")
        is_met &= is_right
    return is_met


def main() -> int:
    """Print the figures, and fail if one misses its target."""
    parser = command_line(__doc__, games=False)
    parser.set_defaults(processes=os.cpu_count())
    given = parser.parse_args()
    deals = range(given.first, given.first + (given.count or DEALS))
    print(f"Odds: the expert's games of deals {deals[0]} to {deals[-1]}. Noise is twice the standard error.")
    findings = measure_each(measure, deals, given.processes, "odds")
    game_seconds, before_deals, anywhere, seconds, careless, costs, _ = zip(*findings, strict=True)
    calibrated = partial(print_bands, bands=BANDS, allowed=lambda _: MOST_ERROR)
    met = [
        calibrated("Chance just before a deal", before_deals),
        calibrated("Chance at any step", anywhere),
        calibrated("Chance after a dear move", careless),
        print_bands("Cost of a dear move", costs, COST_BANDS, lambda said: MOST_COST_ERROR * said),
        print_reviews(findings, fmean(game_seconds)),
    ]
    print()
    for title, claims in (("just before a deal", before_deals), ("at any step", anywhere)):
        met.append((gain := brier_gain(claims)) >= LEAST_BRIER_GAIN)
        print(f"Brier score {title}: {gain:.1%} better than the average's{'  MISSED' * (not met[-1])}")
    times = sorted(each for game in seconds for each in game)
    met.append(median(times) <= MOST_ODDS_TIME * fmean(game_seconds))
    print(
        f"All of a position's moves: median {median(times):.3f} s, longest {times[-1]:.2f} s. "
        f"The expert: {fmean(game_seconds):.2f} s a game{'  MISSED' * (not met[-1])}"
    )
    return int(not all(met) and not given.count)


if __name__ == "__main__":
    sys.exit(main())
