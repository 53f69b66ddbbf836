"""The solver that sees every card."""

import pytest

import solitaire_widget as sw
from solitaire_widget.engine.moves import DEAL, INDEXES
from solitaire_widget.solver.old_carlton import search, stages
from solitaire_widget.solver.old_carlton.piles import DEAL_SHIFT, moves_of, state_of
from solitaire_widget.solver.old_carlton.shortening import shortening
from solitaire_widget.solver.work import Finding, finish, limited
from tests.solver.old_carlton_positions import (
    GROUPS,
    counted,
    cramped,
    endless_shuffle,
    opening,
    positions_along,
    wandering,
    written,
)

both_options = pytest.mark.parametrize("groups", GROUPS)

# A deal that is soon won under both options.
WINNABLE = 100_004


def shortened(position, moves):
    state = state_of(position)
    shifts = [
        DEAL_SHIFT if move is DEAL else (INDEXES[move.source], move.count, INDEXES[move.target]) for move in moves
    ]
    return moves_of(state, finish(shortening(state, shifts)))


def shortened_text(position, *typed):
    game = sw.Game.from_position(position)
    game.play(typed)
    return [str(move) for move in shortened(position, game.history)]


@pytest.mark.parametrize(("groups", "nodes", "least_wins"), [("any", 1_000, 12), ("sequences", 5_000, 7)])
def test_deals_are_won_without_a_detour(groups, nodes, least_wins):
    wins = 0
    for deal in range(100_001, 100_013):
        start = opening(deal, groups)
        if finding := finish(limited(search(start), nodes, None)):
            positions = positions_along(start, finding.moves)
            assert (finding.verdict, positions[-1].status) == ("winnable", "won")
            steps = {position: step for step, position in enumerate(positions)}
            assert len(steps) == len(positions)
            for step, position in enumerate(positions):
                assert all(steps.get(position.after(move), 0) <= step + 1 for move in position.legal_moves())
            wins += 1
    assert wins >= least_wins


@both_options
def test_it_wins_from_the_middle_of_a_game(groups):
    start = opening(WINNABLE, groups)
    for position in positions_along(start, finish(search(start)).moves)[30::30]:
        assert positions_along(position, finish(search(position)).moves)[-1].status == "won"


@both_options
def test_every_run_is_the_same(groups):
    assert counted(search(opening(WINNABLE, groups))) == counted(search(opening(WINNABLE, groups)))


@both_options
def test_a_won_position_needs_no_moves(groups):
    assert finish(search(written(groups, "KS").after("KS home"))) == Finding("winnable")


@both_options
def test_a_stock_is_dealt_onto_an_empty_table(groups):
    start = written(groups, "stock: QS KS")
    assert [str(move) for move in finish(search(start)).moves] == ["deal", "QS t1>f", "KS t2>f"]


@both_options
def test_an_endless_shuffle_is_proven_lost_at_once(groups):
    start = endless_shuffle(groups)
    finding, nodes = counted(search(start))
    assert start.status == "playing"
    assert finding == Finding("unwinnable")
    assert nodes < 10


def test_the_search_for_a_win_stops_at_its_memory_bound():
    # The bound is checked between sweeps, so it takes a deal that the first sweep doesn't win.
    states = (state_of(opening(deal, "sequences")) for deal in range(100_001, 100_013))
    stopped = (state for state in states if finish(stages.finding_win(state, most_leads=10)) is None)
    assert any(finish(limited(stages.finding_win(state), 3_000, None)) for state in stopped)


def test_a_paused_search_is_resumed_until_it_wins():
    # With no stock there is only one start, and some endgames go on for long without improving.
    longest = 0
    for deal in range(100_001, 100_061):
        start = opening(deal, "sequences")
        moves = finish(limited(search(start), 3_000, Finding("unknown"))).moves
        if endgame := next((it for it in positions_along(start, moves) if not it.stock), None):
            state = state_of(endgame)
            shifts, nodes = counted(stages.finding_win(state))
            assert positions_along(endgame, moves_of(state, shifts))[-1].status == "won"
            longest = max(longest, nodes - len(shifts))
            if longest > 50:
                break
    assert longest > 50


@both_options
def test_shortening_keeps_a_line_legal_and_its_end_the_same(groups):
    saved = 0
    for seed in range(150):
        start = cramped(seed % 30, groups, 3 * (seed % 2))
        moves = wandering(start, seed, 60)
        shorter = shortened(start, moves)
        assert positions_along(start, shorter)[-1] == positions_along(start, moves)[-1]
        assert len(shorter) <= len(moves)
        saved += len(moves) - len(shorter)
    assert saved > 1000


@both_options
def test_shortening_drops_detours(groups):
    start = written(groups, "KS QH", "KC", "KH")
    assert shortened_text(start, "t1>t2", "t2>t1") == []
    assert shortened_text(start, "t1>t4", "KH t3>t5", "t4>t2") == ["KH t3>t5", "QH t1>t2"]
    assert shortened_text(start, "t1>t2", "KS home", "QH home") == ["QH t1>f", "KS t1>f"]


@both_options
def test_shortening_drops_a_swap_of_twins(groups):
    start = written(groups, "KS QH", "KC QH", "KH", "KH")
    assert shortened_text(start, "t1>t5", "t2>t1") == ["QH t2>t5"]
    assert shortened_text(start, "t1>f", "t2>t1") == ["QH t2>f"]


@both_options
def test_shortening_keeps_a_move_that_is_needed(groups):
    assert len(shortened_text(written(groups, "(KS) QH", "KC", "KH"), "t1>t2", "t2>t1")) == 2
    # The Queen can't go home early, since the Jack rests on it in the meantime.
    start = written(groups, "KS QH", "TC JC", "KH", "QC KC")
    line = "QH t1>t5", "KS home", "JC t2>t5", "TC home", "JC home", "QH home"
    assert positions_along(start, shortened_text(start, *line))[-1] == positions_along(start, line)[-1]
