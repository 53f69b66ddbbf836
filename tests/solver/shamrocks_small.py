"""Small Shamrocks positions, and the truth about them from the engine's own moves with no cut at all."""

import random
from collections import defaultdict
from functools import cache

import solitaire_widget as sw
from solitaire_widget.engine.cards import RANKS, SUITS


def small_position(seed):
    """Ten to fourteen cards, from few ranks of many suits to many ranks of one, mostly in full piles."""
    rng = random.Random(seed)
    suits = rng.sample(SUITS, rng.choice((1, 2, 2, 3, 3, 4)))
    left = dict.fromkeys(suits, 0)
    for _ in range(rng.randint(10, 13 if len(suits) == 1 else 14)):
        left[rng.choice(suits)] += 1
    cards = [rank + suit for suit, count in left.items() for rank in RANKS[::-1][:count]]
    rng.shuffle(cards)
    tableau = []
    while cards:
        height = rng.choice((1, 2, 2, 3, 3, 3, 3))
        tableau.append(cards[:height])
        del cards[:height]
    return sw.Position.from_dict({"game": "shamrocks", "tableau": tableau})


def every_verdict(start, most=700):
    """Whether each position that can be reached is winnable, or None if there are more than `most` of them."""
    parents, found = defaultdict(list, {start: []}), [start]
    for position in found:
        for move in position.legal_moves():
            after = position.after(move)
            if after not in parents:
                found.append(after)
            parents[after].append(position)
        if len(found) > most:
            return None
    verdicts = dict.fromkeys(found, False)
    winners = [position for position in found if position.status == "won"]
    while winners:
        position = winners.pop()
        if not verdicts[position]:
            verdicts[position] = True
            winners += parents[position]
    return verdicts


@cache
def small_games():
    """Some hundreds of starts, each with `every_verdict`."""
    games = [(start, every_verdict(start)) for start in map(small_position, range(450))]
    return [(start, verdicts) for start, verdicts in games if verdicts]


@cache
def small_cases():
    """Pairs of a position and whether it is winnable: each start, and a few wins and losses that it leads to."""
    rng = random.Random(0)
    cases = []
    for start, verdicts in small_games():
        cases.append((start, verdicts[start]))
        for truth in (True, False):
            alike = [position for position in list(verdicts)[1:200] if verdicts[position] is truth]
            cases += [(position, truth) for position in rng.sample(alike, min(3, len(alike)))]
    return cases


def wins(position, moves):
    """Whether `moves` are legal and end in a win."""
    for move in moves:
        if move not in position.legal_moves():
            return False
        position = position.after(move)
    return position.status == "won"
