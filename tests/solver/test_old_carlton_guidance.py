"""What steers the search for a win: the outlook on the stock, and the choice of positions to deal on."""

import pytest

from solitaire_widget.engine.cards import DECK, Card
from solitaire_widget.solver.old_carlton.outlook import Outlook, OutlookCosts
from solitaire_widget.solver.old_carlton.piles import DOWN
from solitaire_widget.solver.old_carlton.pools import Pool

NO_WEIGHTS = OutlookCosts(*[0] * len(OutlookCosts._fields))


def cards(text):
    return bytes(DECK.index(Card.parse(word.strip("()"))) + DOWN * word.startswith("(") for word in text.split())


def outlook_by(weight):
    """The last deal. Its Nine can move to its Ten, and its Queen to its King."""
    row = tuple(map(cards, ("9H", "TS", "KC", "QD", "", "", "", "")))
    return Outlook(NO_WEIGHTS._replace(**{weight: 1}), [row])


@pytest.mark.parametrize(
    ("weight", "pile", "column", "expected"),
    [
        ("emptied", "JS", 0, 1),
        ("emptied", "(QH) JS TH", 0, 1),
        ("emptied", "JH", 0, 0.3),
        ("emptied", "JS", 2, 0.05),
        ("emptied", "JS", 7, 1),
        ("moves_after_next_deal", "(QH) JS TH", 0, 2),
        ("base_for_next_deal", "(JH) JS", 0, 1),
        ("base_for_next_deal", "(JC) JS", 0, 0),
        ("top_run_moves", "JS", 0, 1),
        ("top_run_grows_and_moves", "JS", 0, 0),
        ("under_kings", "AS", 2, 1),
        ("under_kings", "AS", 0, 0),
    ],
)
def test_the_outlook_reads_the_column_of_the_stock(weight, pile, column, expected):
    assert outlook_by(weight).of_pile(column, cards(pile)) == pytest.approx(expected)


def test_the_outlook_counts_the_foundations_that_the_next_deal_feeds():
    assert outlook_by("wanted_in_next_deal").of_foundations((13, 12, 3, 0, 8, 7, 10, 0)) == 2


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
