"""With two decks, no sentence about a position fits two different cards or moves."""

import random
import re
from collections import defaultdict

import pytest

import solitaire_widget as sw
from solitaire_widget.advice.hints import explanation_of
from solitaire_widget.drawing.stories import story
from solitaire_widget.words import find_language, name_card, name_move, sentence_of
from tests.engine.positions import laid_out
from tests.words.accented import plain_words

PAIRS = laid_out("old-carlton", "QH JS", "KS", "QS KH", "JS QH", "KH", "KS", "QS", groups="sequences")


def crowded_with_twins(count):
    """Endgames of few ranks, so that most cards have their twin in sight."""
    rng = random.Random(1)
    for _ in range(count):
        cards = [rank + suit for suit in "CH" for rank in "TJQK"[rng.randrange(3) :]] * 2
        rng.shuffle(cards)
        piles = [[] for _ in range(rng.randint(3, 8))]
        for card in cards:
            rng.choice(piles).append(card)
        for pile in piles:
            if len(pile) > 1 and rng.random() < 0.3:
                pile[0] = f"({pile[0]})"
        yield laid_out("old-carlton", *map(" ".join, piles), groups=rng.choice(["any", "sequences"]))


def with_one_empty_pile(count):
    """Endgames in which no card goes on another, so that the wrong card in the empty pile loses."""
    rng = random.Random(1)
    for _ in range(count):
        cards = [rank + suit for suit in "CS" for rank in "89TJQK"] * 2
        rng.shuffle(cards)
        yield laid_out("old-carlton", *(" ".join(cards[start::7]) for start in range(7)), groups="sequences")


def places(position):
    for name, pile, hidden in zip(position.tops(), position.tableau, position.face_down, strict=True):
        yield from ((pile[-1 - depth], name, depth) for depth in range(len(pile) - hidden))


def assert_each_fits_one(said):
    meanings = defaultdict(set)
    for text, meaning in said:
        meanings[text].add(meaning)
    assert {text: found for text, found in meanings.items() if len(found) > 1} == {}


def test_no_name_story_or_ruling_fits_two(accented):
    language = find_language(accented)
    for position in crowded_with_twins(40):
        legal = position.legal_moves()
        said = [(name_card(position, *place), place) for place in places(position)]
        said += [(name_move(position, move), move) for move in legal]
        said += [(story(position, move, position.after(move)), move) for move in legal]
        for card, pile, depth in places(position):
            for target in (*position.tops(), "f"):
                ruling = position.explain(move := sw.Move(card, pile, target, depth + 1))
                # "It can't move" is about the card, wherever it was to go.
                said.append((sentence_of(ruling), (pile, depth) if ruling.rule == "groups" else move))
        assert_each_fits_one(said)
        assert not plain_words(" ".join(language.show(text) for text, _ in said))


def unclear_cards(position, text):
    """Each card in `text` that a reader can't tell from its twin, with its sentence."""
    moves = sorted((name_move(position, move) for move in position.legal_moves()), key=len, reverse=True)
    for sentence in re.split(r"(?<=\.) ", text):
        # The name of a move fits only that move, and a foundation needs either copy.
        rest = re.sub("|".join([*map(re.escape, moves), r"needs? \S+( or \S+)?"]), "", sentence)
        for symbol, bracket in re.findall(r"(\w+[♣♦♥♠])( \()?", rest):
            piles = [pile for card, pile, _ in places(position) if card.symbol == symbol]
            named = [pile for pile in piles if re.search(rf"\b{pile}\b", sentence)]
            if len(piles) > 1 and not bracket and len(named) != 1:
                yield symbol, sentence


def test_no_hint_review_or_answer_leaves_a_twin_unclear():
    said = []
    for position in (*crowded_with_twins(30), *with_one_empty_pile(20)):
        game = sw.Game.from_text(position.to_text())
        if hint := sw.hint(game):
            said.append((position, explanation_of(hint).in_full()))
        if position.movable():
            lesson = sw.Lesson("Which?", position, find="movable")
            said.append((position, lesson.check(lesson.answer).feedback))
        for move in position.legal_moves()[:3]:
            game.goto(0)
            game.move(move)
            if (review := sw.review(game)).mistake:
                said.append((position, review.summary))
    assert sum("threw the win away" in text for _, text in said) > 3
    assert [found for position, text in said for found in unclear_cards(position, text)] == []


@pytest.mark.parametrize(
    ("position", "move", "name"),
    [
        (PAIRS, "QH t4>t2", "Q♥ (t4) on K♠ (t2)"),
        (PAIRS, "QS t7>t5", "Q♠ on K♥ (t5)"),
        (PAIRS, "KS t2>t8", "K♠ (t2) to t8"),
        (laid_out("old-carlton", "KH QS KH"), "KH t1>t2", "K♥ (t1, nearer the top) to t2"),
        (laid_out("old-carlton", "KH QS KH"), "KH t1>t2 x3", "K♥ (t1, deeper) to t2"),
        (laid_out("old-carlton", "(KH) QS", "KH"), "KH t2>t3", "K♥ to t3"),
    ],
)
def test_the_pile_is_added_just_where_it_is_needed(position, move, name):
    assert name_move(position, position.parse_move(move)) == name


def test_a_card_that_is_home_is_told_from_its_twin_on_the_table():
    position = sw.Position.from_text("game: old-carlton\nt1: KH")
    assert position.explain("f5>t2").text == "K♥ (f5) can't move: no card ever leaves a foundation."
