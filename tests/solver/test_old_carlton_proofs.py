"""Every cut that a proof of a loss rests on, against brute force."""

import random
from collections import Counter

import pytest

import solitaire_widget as sw
from solitaire_widget.engine.moves import DEAL
from solitaire_widget.solver.old_carlton import search
from solitaire_widget.solver.old_carlton.lost_endgames import no_pile_can_be_emptied
from solitaire_widget.solver.old_carlton.piles import moves_of, piles_of, state_of
from solitaire_widget.solver.old_carlton.proofs import exhausting, legal_shifts, position_key, safe_shift
from solitaire_widget.solver.work import finish
from tests.solver.old_carlton_positions import GROUPS, brute_force, cramped, positions_along, wandering, written

pytestmark = pytest.mark.parametrize("groups", GROUPS)

# The size of the stock, and whether some cards lie face down.
KINDS = ((0, False), (0, True), (3, False), (3, True), (9, True))


def small_positions(groups, count=50, kinds=KINDS):
    return [cramped(seed, groups, stock, face_down) for stock, face_down in kinds for seed in range(count)]


def along_random_play(groups, count, kinds=KINDS):
    for seed, start in enumerate(small_positions(groups, count, kinds)):
        yield from dict.fromkeys(positions_along(start, wandering(start, seed, 6)))


def can_be_won(position):
    """A win counts once the engine has replayed it, and a loss once brute force has tried everything."""
    verdict, moves = finish(search(position))
    if verdict == "winnable":
        assert positions_along(position, moves)[-1].status == "won"
        return True
    assert brute_force(position, 50_000) is False, position.to_text()
    return False


def check_both_searches(positions):
    verdicts = Counter()
    for position in positions:
        state = state_of(position)
        verdict, shifts = finish(exhausting(state))
        assert verdict == ("winnable" if can_be_won(position) else "unwinnable"), position.to_text()
        assert (positions_along(position, moves_of(state, shifts))[-1].status == "won") == (verdict == "winnable")
        verdicts[verdict, bool(position.stock)] += 1
    assert len(verdicts) == 4


def test_verdicts_agree_with_brute_force(groups):
    check_both_searches(small_positions(groups, 30))


@pytest.mark.release
def test_verdicts_agree_with_brute_force_on_many_positions(groups):
    check_both_searches(small_positions(groups, 500))


def test_the_shifts_are_the_engines_moves(groups):
    opening = sw.Game("old-carlton", deal=100_001, groups=groups).position
    for position in (*along_random_play(groups, 6), *positions_along(opening, wandering(opening, 0, 80))):
        state = state_of(position)
        shifts = legal_shifts(state.piles, state.heights, state.sequences_only)
        moves = [move for move in position.legal_moves() if move is not DEAL]
        assert Counter(moves_of(state, [shift])[0] for shift in shifts) == Counter(moves)


def test_a_position_where_no_pile_can_be_emptied_is_lost(groups):
    with_moves = 0
    for position in along_random_play(groups, 150, KINDS[:2]):
        state = state_of(position)
        if no_pile_can_be_emptied(state.piles, state.heights, state.sequences_only):
            assert brute_force(position, 50_000) is False, position.to_text()
            with_moves += position.status == "playing"
    assert with_moves >= 10


def test_a_safe_shift_loses_no_win(groups):
    outcomes = Counter()
    for position in along_random_play(groups, 30):
        state = state_of(position)
        shift = safe_shift(state.piles, state.heights, state.sequences_only, bool(state.deals))
        if shift and not can_be_won(position.after(*moves_of(state, [shift]))):
            assert brute_force(position, 50_000) is False, position.to_text()
        outcomes[bool(shift)] += 1
    assert outcomes[True] >= 30


def test_the_order_of_the_piles_counts_only_while_there_is_a_stock(groups):
    rng = random.Random(0)
    for position in small_positions(groups, 30):
        data = position.to_dict()
        order = rng.sample(range(8), 8)
        for key in ("tableau", "face_down"):
            data[key] = [data[key][index] for index in order]
        other, deals_left = sw.Position.from_dict(data), len(state_of(position).deals)
        alike = position_key(piles_of(position), deals_left) == position_key(piles_of(other), deals_left)
        assert alike == (not position.stock)
        if alike:
            assert can_be_won(position) == can_be_won(other)


def test_the_search_gives_up_only_at_its_memory_bound(groups):
    state = state_of(written(groups, "QS KS", "QH KH", "QD KD"))
    assert finish(exhausting(state, most_positions=3)) == ("unknown", [])
    assert finish(exhausting(state))[0] == "winnable"
