"""Positions to test with."""

import random

import pytest

import solitaire_widget as sw

VARIANTS = [
    ("shamrocks", {"kings": "same-suit"}),
    ("shamrocks", {"kings": "bottom"}),
    ("shamrocks", {"kings": "as-dealt"}),
    ("old-carlton", {"groups": "any"}),
    ("old-carlton", {"groups": "sequences"}),
]
DECK = [sw.Card(rank, suit) for suit in "CDHS" for rank in range(1, 14)]

every_variant = pytest.mark.parametrize(
    ("name", "options"), VARIANTS, ids=[next(iter(options.values())) for _, options in VARIANTS]
)


def random_game(name, options, deal, length):
    """Random moves, with a taste for the foundations so that the game gets somewhere."""
    rng = random.Random(deal)
    game = sw.Game(name, deal, **options)
    while game.step < length and (moves := game.legal_moves()):
        home = [move for move in moves if move.target == "f"]
        game.move(rng.choice(home if home and rng.random() < 0.7 else moves))
    return game


def positions_met(name, options, deals, every):
    return [position for deal in deals for position in random_game(name, options, deal, 120).positions()[::every]]


def laid_out(name, *piles, stock="", **options):
    """Piles as in a record. The cards that can't be on a foundation are put out of the way."""
    decks = 2 if name == "old-carlton" else 1
    named = [sw.Card.parse(word.strip("()")) for word in " ".join([*piles, stock]).split()]
    rest = [str(card) for card in DECK for _ in range(decks - named.count(card)) if _above_any(card, named)]
    if decks == 2:
        stock = " ".join([stock, *rest])
    else:
        piles += tuple(" ".join(rest[start : start + 3]) for start in range(0, len(rest), 3))
    lines = [f"game: {name}", *(f"{key}: {value}" for key, value in options.items()), f"stock: {stock}"]
    return sw.Position.from_text("\n".join([*lines, *(f"t{index}: {pile}" for index, pile in enumerate(piles, 1))]))


def _above_any(card, named):
    return any(other.suit == card.suit and other.rank <= card.rank for other in named)


def without_card(move):
    """A move as the reference cases write it."""
    return str(move).removeprefix(f"{move.card} ")
