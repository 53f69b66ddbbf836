"""Typed cards, moves, names and options."""

import pickle
from itertools import product

import pytest

import solitaire_widget as sw
from tests.engine.positions import DECK, laid_out

DEAL_1 = sw.Game("shamrocks", 1).position
TWINS = laid_out("old-carlton", "(4D) 9C 2H 7S 3D", "TH", "TH", "9C", "TD", "5C 8D 5C", "6H")
JOINS = [" ", ">", " > ", "-", " - ", "->", " -> ", "→", " → ", " to ", " ON ", " onto ", "\t", "\u00a0", " – "]


@pytest.mark.parametrize("text", ["TH", "th", "10H", "10h", "10♥", "T♥", "10♡", "10♥️", " 10 ♥ ", "１０Ｈ", "10❤️"])
def test_card_spellings(text):
    assert sw.Card.parse(text) is sw.Card(10, "H")


def test_cards():
    assert all(sw.Card.parse(str(card)) is sw.Card.parse(card.symbol) is card for card in DECK)
    assert {len(str(card)) for card in DECK} == {2}
    assert {(card.suit, card.color) for card in DECK} == {("C", "black"), ("D", "red"), ("H", "red"), ("S", "black")}
    assert sw.Card(10, "hearts") is sw.Card(10, "♥") is sw.Card(10, "h")
    assert [card.rank for card in sorted(DECK)] == sorted(card.rank for card in DECK)


def test_every_form_of_a_move():
    sources = ["7D", "7d", "7♦", "7♢", "7♦️", "t6", "T6", "7D t6", "7D from t6", "from t6"]
    for source, join, target in product(sources, JOINS, ["6H", "6h", "6♥", "6♡", "6♥️", "t18", "T18"]):
        assert str(DEAL_1.parse_move(source + join + target)) == "7D t6>t18"


@pytest.mark.parametrize(
    "text", ["AH f", "ah HOME", "A♥ to foundation", "t6>f", "AH t6>f", "AH f3", "AH f1", "t6 f x1"]
)
def test_foundation_forms(text):
    assert str(DEAL_1.after("7D 6H").parse_move(text)) == "AH t6>f"


def test_a_foundation_can_be_named_by_its_top_card():
    assert str(DEAL_1.after("7D 6H").after("AH f").parse_move("2H on AH")) == "2H t17>f"


@pytest.mark.parametrize("text", ["t1>t5 x4", "T1-T5 X4", "t1>t5 ×4", "t1>t5 x 4", "9C t1>t5", "9C t1 TD", "9C 10♦ x4"])
def test_group_forms(text):
    assert str(TWINS.parse_move(text)) == "9C t1>t5 x4"


def test_a_pile_means_its_top_card():
    assert TWINS.explain("t1>t5").cards[0] == sw.Card.parse("3D")


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("9C TD", ["9C t4>t5", "9C t1>t5 x4"]),
        ("t4 TH", ["9C t4>t2", "9C t4>t3"]),
        ("5C 6H", ["5C t6>t7", "5C t6>t7 x3"]),
    ],
)
def test_an_ambiguous_move_lists_its_readings(text, moves):
    with pytest.raises(sw.AmbiguousMoveError) as caught:
        TWINS.after(text)
    assert [str(move) for move in caught.value.moves] == moves
    assert all(move in str(caught.value) and str(TWINS.parse_move(move)) == move for move in moves)
    assert pickle.loads(pickle.dumps(caught.value)).moves == caught.value.moves


def test_a_twin_that_cannot_move_is_no_ambiguity():
    position = laid_out("old-carlton", "9C 2H", "TD", "9C", groups="sequences")
    assert str(position.parse_move("9C TD")) == "9C t3>t2"


@pytest.mark.parametrize("text", ["t18 from t6", "to t18 from t6", "on 7D 6H", "7D from t18", "t6 t18 to", "6H <- 7D"])
def test_a_move_is_never_read_backwards(text):
    with pytest.raises(sw.NotationError):
        DEAL_1.explain(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "says what moves and where to"),
        ("7D", "says what moves and where to"),
        ("7D 6H AH f", "and no more"),
        ("deal deal", "'deal' stands where a card"),
        ("dael", "Did you mean 'deal'"),
        ("AH hoem", "Did you mean 'home'"),
        ("D7 6H", "Did you mean '7D'"),
        ("12H t1", "Did you mean 'QH'"),
        ("t6>t19", "t1 to t18"),
        ("t0>t1", "t1 to t18"),
        ("t6>f5", "f1 to f4"),
        ("t6>t18 x0", "at least one card"),
        ("t6>t1⁸", "where a card or a pile should"),
        ("t" * 1000, "too long"),
        (None, "not None"),
        (("t6", "t18"), "a Move or text"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_unreadable_move(text, words):
    for read in (DEAL_1.parse_move, DEAL_1.explain, DEAL_1.after):
        with pytest.raises(sw.NotationError, match=words):
            read(text)


@pytest.mark.parametrize("name", ["Old Carlton", "old_carlton", "OLD-CARLTON", " old carlton ", "OldCarlton"])
def test_game_names(name):
    assert sw.Game(name, 1).name == "old-carlton"


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: sw.Game("shamrock"), "Did you mean 'shamrocks'"),
        (lambda: sw.Game("carlton"), "Did you mean 'old-carlton'"),
        (lambda: sw.Game(None), "Choose 'shamrocks' or 'old-carlton'"),
        (lambda: sw.Game("shamrocks", king="bottom"), "Did you mean 'kings'"),
        (lambda: sw.Game("shamrocks", dael=1), "Did you mean 'deal'"),
        (lambda: sw.Game("shamrocks", groups="any"), "Unknown Shamrocks option 'groups'"),
        (lambda: sw.Game("old-carlton", groups="sequence"), "Did you mean 'sequences'"),
        (lambda: sw.Game("old-carlton", groups=["any"]), "Choose 'any' or 'sequences'"),
        (lambda: sw.rules("shamrocks", kings="botom"), "Did you mean 'bottom'"),
        (lambda: sw.Card.parse("H10"), "Did you mean 'TH'"),
        (lambda: sw.Card.parse(7), "7 is not a card"),
        (lambda: sw.Card(14, "H"), "from 1 to 13"),
        (lambda: sw.Card(1, "X"), "Unknown suit"),
        (lambda: sw.Move("7D", "f", "t1"), "not a tableau pile"),
        (lambda: sw.Move("7D", "t1", "t2", 0), "from 1"),
        (lambda: sw.Move(None, "t1", "t2"), "needs a card"),
        (lambda: DEAL_1.pile("stock"), "Unknown pile"),
        (lambda: sw.Game.from_position(DEAL_1.view()), "needs a Position"),
        (lambda: DEAL_1.view().sample(1), "random.Random"),
    ],
)
def test_bad_argument(call, words):
    with pytest.raises(sw.SolitaireError, match=words):
        call()


@pytest.mark.parametrize(
    "text",
    [
        "12345",
        " 012345\n",
        "#12345",
        "# 12,345",
        "12.345",
        "12 345",
        "12\u202f345",
        "12’345",
        "＃１２３４５",
        "Deal No. 12345",
    ],
)
def test_a_deal_number_may_be_text(text):
    assert sw.Game("shamrocks", text).deal_number == 12345
    assert sw.Game.from_text(f"game: shamrocks\ndeal: {text}").deal_number == 12345


BAD_DEALS = ["", "#", "0", "-7", "1,2", "1.5", "7.0", "0.125", "1,234.567", "1234,567", "1e5", "10²", "seven"]


@pytest.mark.parametrize(
    "deal", [0, -1, 10**20 + 1, 1.0, 1.5, True, [1], b"7", pytest.param(10**5000, id="huge"), *BAD_DEALS]
)
def test_bad_deal_number(deal):
    with pytest.raises(sw.SolitaireError, match="A deal number must be a whole number from 1 to 100,"):
        sw.Game("shamrocks", deal)


def test_a_deal_number_may_be_any_kind_of_integer():
    class Integer:
        def __index__(self):
            return 10**20

    assert sw.Game("shamrocks", Integer()).deal_number == 10**20


def test_the_family_of_errors():
    kinds = (sw.IllegalMoveError, sw.AmbiguousMoveError, sw.NotationError, sw.RecordError)
    assert issubclass(sw.SolitaireError, ValueError)
    assert all(kind.__bases__ == (sw.SolitaireError,) for kind in kinds)
