"""The reference cases, and the rules that have tables of their own."""

import random

import pytest

import solitaire_widget as sw
from solitaire_widget.engine.registry import find_rulebook
from tests.cases import cases
from tests.engine.positions import DECK, every_variant, laid_out, without_card


def new_game(case):
    return sw.Game(case["position"]["game"], case["deal"], **case["position"]["options"])


@pytest.mark.parametrize("case", cases("deals"), ids=lambda case: f"{case['position']['game']}-{case['deal']}")
def test_deal(case):
    assert new_game(case).position.to_dict() == case["position"]


def test_legal_moves():
    for case in cases("legal-moves"):
        position = sw.Position.from_dict(case["position"])
        assert sorted(map(without_card, position.legal_moves())) == sorted(case["legal"]), position.to_text()
        assert position.to_dict() == case["position"]


@pytest.mark.parametrize("case", cases("won-games"), ids=lambda case: f"{case['position']['game']}-{case['deal']}")
def test_won_game_and_back(case):
    game = new_game(case)
    game.play(case["moves"])
    positions = game.positions()
    assert [without_card(move) for move in game.history] == case["moves"]
    assert positions[40].to_dict() == case["after_40"]
    assert [position.status for position in positions] == ["playing"] * game.step + ["won"]
    assert game.legal_moves() == []
    for position in reversed(positions[:-1]):
        game.undo()
        assert game.position == position
    assert game.position.to_dict() == case["position"]


@pytest.mark.parametrize(
    ("dealt", "same_suit", "bottom"),
    [
        ("3S 7D KS", "KS 3S 7D", "KS 3S 7D"),
        ("3S 9S KS", "KS 3S 9S", "KS 3S 9S"),
        ("7D 3S KS", "7D KS 3S", "KS 7D 3S"),
        ("7D 3C KS", "7D 3C KS", "KS 7D 3C"),
        ("3S KH KS", "KS 3S KH", "KH KS 3S"),
        ("7D KS 3S", "7D KS 3S", "KS 7D 3S"),
        ("KD KH KS", "KD KH KS", "KD KH KS"),
    ],
)
def test_kings(dealt, same_suit, bottom):
    pile = [sw.Card.parse(card) for card in dealt.split()]
    cards = [card for card in DECK if card not in pile]
    for row, card in enumerate(pile):
        cards.insert(17 * row, card)
    for kings, expected in [("same-suit", same_suit), ("bottom", bottom), ("as-dealt", dealt)]:
        opening = find_rulebook("shamrocks", {"kings": kings}).lay_out(cards)
        assert " ".join(map(str, opening.tableau[0])) == expected


def test_defaults():
    assert sw.Game("shamrocks").options == {"kings": "same-suit"}
    assert sw.Game("old-carlton").options == {"groups": "any"}


@every_variant
def test_a_random_deal_has_a_number_and_leaves_random_alone(name, options):
    state = random.getstate()
    games = [sw.Game(name, **options) for _ in range(4)]
    assert random.getstate() == state
    assert len({game.deal_number for game in games}) > 1
    assert games[0].position == sw.Game(name, games[0].deal_number, **options).position


def test_the_ninth_deal_reaches_four_piles_and_is_the_last():
    game = sw.Game("old-carlton", 7)
    game.play(["deal"] * 8)
    before = game.position
    game.move("deal")
    added = [after[len(pile) :] for pile, after in zip(before.tableau, game.position.tableau, strict=True)]
    assert added == [(card,) for card in before.stock] + [()] * 4
    assert game.explain("deal").rule == "no-redeal"


def test_a_deal_fills_empty_piles():
    position = sw.Position.from_text("game: old-carlton\nstock: KH KS")
    assert position.status == "playing"
    assert position.after("deal") == sw.Position.from_text("game: old-carlton\nt1: KH\nt2: KS")


def test_lost_means_no_legal_move():
    assert laid_out("shamrocks", "JS QS KS").status == "lost"
    assert laid_out("shamrocks", "JC KC", "QS KS QC").status == "playing"
    blocked = "game: old-carlton\n" + "\n".join(
        f"t{index}: Q{suit} K{suit}" for index, suit in enumerate("CDHSCDHS", 1)
    )
    assert sw.Position.from_text(blocked + "\ngroups: sequences").status == "lost"
    assert sw.Position.from_text(blocked + "\ngroups: sequences\nstock: JC").status == "playing"
    assert sw.Position.from_text(blocked + "\ngroups: any").status == "playing"
