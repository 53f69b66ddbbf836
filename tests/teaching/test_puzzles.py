import pytest

import solitaire_widget as sw
from tests.teaching.proofs import can_win, fewest_moves, is_won

# These may never change: people pass puzzles on by number.
PINNED = {
    (1, 8): "QS QC | QD KD KH | KC KS JC",
    (1, 12): "QS QD KD | JH JD TD | QC QH TH | KS KC KH",
    (2, 12): "QC QS TD | KS KH JS | QD KD KC | JD TS JC",
    (2026, 16): "TC QD | QS TS KC | JC QC QH | 9S JH | KS KD JS | KH 8S TH",
    (10**20, 10): "9D QC 9C | TC TD | KC JC | QD KD JD",
    (3, 20): "KC KD 7H | QH KH KS | JC JH 8H | TH QC QS | 9H JS JD | TD 9D | TS QD 9S",
    (4, 9): "QS KS JS | KD TS QD | KH KC QC",
    (5, 11): "TS QS 9S | KH QC QH | JH TH | KC KS JS",
    (6, 13): "QC KC JC | QD QS JD | TD | QH JH JS | KD KS KH",
    (7, 14): "9C 7C | QS TC QH | KC JC QC | KD KS KH | QD 8C 6C",
    (8, 15): "QC | QD KD JD | QH 9C | KC KS KH | JS JH JC | QS TD TC",
    (31337, 12): "QC TS JH | KD QH QD | KC JS JC | QS KS KH",
    (9, 17): "TD QD 8D | KC TH QC | 9D 7H | QH 9H 7D | KH KD JD | JH 8H 6H",
    (10, 18): "KS JC JS | QH 9D 7C | KD KH KC | QC QD QS | TD TS JD | 9C 8C TC",
    (11, 19): "QH QD TS | 9C | JH JC JS | TC TH TD | QS QC 8C | KH KC KD | 9S JD KS",
}


@pytest.mark.parametrize(("number", "size"), PINNED)
def test_a_number_and_a_size_give_the_same_cards_for_ever(number, size):
    piles = sw.puzzle(number, size).position.tableau
    assert " | ".join(" ".join(map(str, pile)) for pile in piles if pile) == PINNED[number, size]


def wins_by_sending_home_all_that_can_go(start):
    seen, stack = {start}, [start]
    while stack:
        position = stack.pop()
        moves = position.legal_moves()
        fresh = {position.after(move) for move in [move for move in moves if move.target == "f"] or moves} - seen
        seen |= fresh
        stack += fresh
    return any(map(is_won, seen))


@pytest.mark.parametrize("size", [8, 9, 10, 12])
@pytest.mark.parametrize("number", [101, 102, 103])
def test_a_puzzle_is_winnable_in_par_and_no_fewer_and_is_hard(number, size):
    lesson = sw.puzzle(number, size)
    assert sum(map(len, lesson.position.tableau)) == size
    assert fewest_moves(lesson.position, is_won) == lesson.par
    assert not wins_by_sending_home_all_that_can_go(lesson.position)
    game = sw.Game.from_position(lesson.position)
    game.play(lesson.solution)
    assert game.status == "won"
    traps = [any(not can_win(position.after(move)) for move in position.legal_moves()) for position in game.positions()]
    assert sum(traps) >= 3


def test_numbers_give_different_puzzles():
    assert len({sw.puzzle(number, 10).position for number in range(1, 21)}) == 20


@pytest.mark.parametrize("arguments", [(0,), ("1",), (True,), (1, 7), (1, 21), (1, 12.0)])
def test_bad_numbers_are_refused(arguments):
    with pytest.raises(sw.SolitaireError, match="whole number"):
        sw.puzzle(*arguments)
