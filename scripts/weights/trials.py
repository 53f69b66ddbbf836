"""Fitting weights by trial, for searches that are quick enough to run thousands of times.

Each trial nudges every weight up or down at random, and plays one deal with those weights and with the opposite nudges.
After a batch of trials, each weight moves towards the side that did better. (The method is known as SPSA.)
"""

import math
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import islice
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple, TypeAlias

from solitaire_widget.solver.work import Work

Weights: TypeAlias = dict[str, float]
# Like `map`, but perhaps on several cores.
Mapper: TypeAlias = Callable[..., Iterable]

_TRIALS_PER_BATCH = 100
_LEARNING_RATE = 2.0


class Guess(NamedTuple):
    """Where a weight starts, and how far a trial nudges it."""

    start: float
    nudge: float


class Fit(NamedTuple):
    """Weights, and for each feature a sentence on how much it is needed."""

    weights: Mapping[str, Any]
    merits: dict[str, str]


def effort(work: Work[object], most_nodes: int, overhead: int = 0) -> float:
    """The logarithm of a search's nodes, so that no one hard deal outweighs the rest. Not finishing counts double.

    An `overhead` is added to the nodes, which makes a saving on an easy deal count for less.
    """
    nodes = sum(1 for _ in islice(work, most_nodes))
    return math.log(overhead + (nodes if nodes < most_nodes else 2 * nodes))


def fit_by_trial(
    loss: Callable[[Weights, int], float], guesses: Mapping[str, Guess], deals: range, each: Mapper
) -> Weights:
    """Weights that make the mean of `loss(weights, deal)` small. Each deal is used for one trial."""
    weights = {name: guess.start for name, guess in guesses.items()}
    history = []
    for first in range(0, len(deals), _TRIALS_PER_BATCH):
        batch = deals[first : first + _TRIALS_PER_BATCH]
        gains = list(each(partial(_trial, loss, guesses, weights), batch))
        weights = {
            name: round(weight + _LEARNING_RATE * guesses[name].nudge * fmean(gain[name] for gain in gains), 3)
            for name, weight in weights.items()
        }
        history.append(weights)
    # The weights keep wandering about their best values, so their mean is better than their last.
    settled = history[len(history) // 2 :]
    return {name: round(fmean(batch[name] for batch in settled), 1) for name in guesses}


def _trial(loss: Callable[[Weights, int], float], guesses: Mapping[str, Guess], weights: Weights, deal: int) -> Weights:
    """For each weight, how much smaller the loss was on the side where it was raised."""
    random = Random(f"trial on deal {deal}").random
    signs = {name: 1 if random() < 0.5 else -1 for name in guesses}
    one_way, other_way = (
        loss({name: weights[name] + side * sign * guesses[name].nudge for name, sign in signs.items()}, deal)
        for side in (1, -1)
    )
    return {name: sign * (other_way - one_way) for name, sign in signs.items()}


def merits(loss: Callable[[Weights, int], float], weights: Weights, deals: range, each: Mapper) -> dict[str, str]:
    """For each weight, how many more nodes a typical deal takes without it."""
    with_all = list(each(partial(loss, weights), deals))
    found = {}
    for name in weights:
        without = each(partial(loss, weights | {name: 0}), deals)
        extra = [worse - usual for worse, usual in zip(without, with_all, strict=True)]
        found[name] = f"{math.expm1(fmean(extra)):+.0%} ± {stdev(extra) / math.sqrt(len(extra)):.0%} nodes without it"
    return found
