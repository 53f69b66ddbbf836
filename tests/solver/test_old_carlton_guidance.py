"""What steers the searches under groups="sequences": the costs as shipped, and the choice of positions to deal on."""

import pytest

from solitaire_widget.engine.cards import DECK, Card
from solitaire_widget.solver.old_carlton.costs import planner_costs, solver_costs
from solitaire_widget.solver.old_carlton.piles import DOWN
from solitaire_widget.solver.old_carlton.pools import Pool

# The Nine can move to the Ten, and the Queen to the King. The Fours, the Six and the King have nowhere to go.
ROW = "9H TS KC QD 4C 4S 6S 6C"
NINE, KING, FOUR = 0, 2, 4

any_stage = pytest.mark.parametrize("deals_left", [9, 5, 1])


def cards(text):
    return bytes(DECK.index(Card.parse(word.strip("()"))) + DOWN * word.startswith("(") for word in text.split())


def costs_before(row, deals_left):
    later = tuple(map(cards, ["KH"] * 8))
    return solver_costs(True, [tuple(map(cards, row.split())), *[later] * (deals_left - 1)])


@any_stage
@pytest.mark.parametrize(
    ("better", "worse"),
    [("", "7S"), ("8H 7S", "8C 7S"), ("8H 7S", "(8H) 7S"), ("QH 8S", "2H 8S")],
    ids=["an empty pile", "a run", "a card turned up", "a high card buried"],
)
def test_both_players_prefer(better, worse, deals_left):
    for costs in costs_before(ROW, deals_left), planner_costs(True, deals_left):
        assert costs.of_pile(KING, cards(better)) < costs.of_pile(KING, cards(worse))


@any_stage
def test_the_solver_keeps_the_carrier_within_reach_that_a_dealt_card_needs(deals_left):
    costs = costs_before(ROW, deals_left)
    assert costs.of_pile(NINE, cards("(KD) 7H")) < costs.of_pile(NINE, cards("(KD) 7S"))


@any_stage
def test_the_solver_likes_a_run_that_takes_the_dealt_card_and_can_then_move(deals_left):
    pile = cards("(KD) 5H")
    moving, stuck = (costs_before(row, deals_left) for row in (ROW, ROW.replace("6S 6C", "6H 6D")))
    assert moving.of_pile(FOUR, pile) < stuck.of_pile(FOUR, pile)


@any_stage
def test_the_solver_likes_a_foundation_that_the_next_deal_feeds(deals_left):
    three_of_clubs_home = (3, 0, 0, 0, 0, 0, 0, 0)
    fed, unfed = (costs_before(row, deals_left) for row in (ROW, ROW.replace("4C", "4H")))
    assert fed.of_foundations(three_of_clubs_home) < unfed.of_foundations(three_of_clubs_home)


def test_a_position_unlike_the_others_comes_out_early():
    pool, heights = Pool(), (0,) * 8
    shared = tuple(bytes([card]) for card in range(7))
    for number in range(20):
        pool.add((number, number, (*shared, bytes([20, number])), heights), start=0)
    pool.add((300, 99, tuple(bytes([card]) for card in range(30, 38)), heights), start=1)
    taken = []
    while pool.entries:
        if node := pool.take():
            taken.append(node[1])
    assert taken[:2] == [0, 99]
    assert sorted(taken) == [*range(20), 99]
