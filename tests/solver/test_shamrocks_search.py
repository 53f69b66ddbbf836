"""The Shamrocks search as a whole."""

import random
from collections import Counter
from itertools import combinations

import pytest

import solitaire_widget as sw
from solitaire_widget.solver.shamrocks import search
from solitaire_widget.solver.shamrocks.ladder import Ladder
from solitaire_widget.solver.shamrocks.piles import cards_home, move_of, piles_of, useful_shifts
from solitaire_widget.solver.shamrocks.scores import event_scores
from solitaire_widget.solver.shamrocks.shortening import shortening
from solitaire_widget.solver.shamrocks.solving import deciding
from solitaire_widget.solver.work import Finding, finish, limited
from tests.cases import cases
from tests.solver.shamrocks_small import small_cases, small_games, wins

# Neither won nor shown to be lost in the first 100,000 nodes.
HARD_DEAL = 100006


def deal(number, **options):
    return sw.Game("shamrocks", deal=number, **options).position


def check(position, winnable):
    finding = finish(search(position))
    assert finding.verdict == ("winnable" if winnable else "unwinnable"), position.to_text()
    assert wins(position, finding.moves) if winnable else finding.moves == ()


def assert_nothing_is_needless(position, moves):
    """No position recurs, and no move from pile to pile can be left out, alone or with another of the same card."""
    positions = [position]
    for move in moves:
        positions.append(positions[-1].after(move))
    assert positions[-1].status == "won"
    assert len(set(positions)) == len(positions)
    for first, second in combinations(range(len(moves)), 2):
        card = moves[first].card
        between = moves[first + 1 : second]
        if moves[second].card is card and all(move.card is not card for move in between):
            source, target = moves[first].source, moves[second].target
            direct = [] if source == target else [sw.Move(card, source, target)]
            assert not wins(positions[first], [*between, *direct, *moves[second + 1 :]])


@pytest.mark.parametrize("name", ["shamrocks-verdicts", "shamrocks-traps"])
def test_the_reference_verdicts(name):
    for case in cases(name):
        check(sw.Position.from_dict(case["position"]), case["verdict"] == "winnable")


def test_small_positions_agree_with_brute_force():
    assert min(Counter(winnable for _, winnable in small_cases())[truth] for truth in (True, False)) > 200
    for position, winnable in small_cases():
        check(position, winnable)


def test_a_won_position_needs_no_moves():
    assert finish(search(sw.Position.from_dict({"game": "shamrocks", "tableau": []}))) == Finding("winnable")


@pytest.mark.parametrize("kings", ["same-suit", "bottom", "as-dealt"])
def test_most_deals_take_few_nodes_and_their_wins_have_no_needless_moves(kings):
    verdicts = Counter()
    for number in range(100001, 100031):
        position = deal(number, kings=kings)
        finding = finish(limited(search(position), 3000, Finding("unknown")))
        verdicts[finding.verdict] += 1
        if finding.verdict == "winnable":
            assert_nothing_is_needless(position, finding.moves)
    assert verdicts["winnable"] >= 15
    assert verdicts["unknown"] <= 10


def test_a_position_on_the_way_to_a_win_is_never_called_lost():
    for number in range(100041, 100045):
        position = deal(number)
        for move in finish(limited(search(position), 3000, Finding("unknown"))).moves[:20]:
            position = position.after(move)
            piles = piles_of(position)
            ladder = Ladder(piles, event_scores(piles))
            finish(limited(ladder.climbing(), 1000, None))
            assert not ladder.is_lost, position.to_text()


def test_a_wandering_win_is_cut_down():
    rng = random.Random(0)
    cut = 0
    for start, verdicts in small_games():
        position, line = start, []
        while verdicts[position] and position.status != "won":
            piles = piles_of(position)
            shifts = [
                each for each in useful_shifts(piles, cards_home(piles)) if verdicts[position.after(move_of(each))]
            ]
            line.append(rng.choice(shifts))
            position = position.after(move_of(line[-1]))
        if line:
            shorter = finish(shortening(piles_of(start), line))
            assert_nothing_is_needless(start, list(map(move_of, shorter)))
            cut += len(line) - len(shorter)
    assert cut > 200


def test_an_ace_that_carries_nothing_goes_home_first():
    position = deal(100002)
    moves = finish(search(position)).moves
    carriers, game = set(), sw.Game.from_position(position)
    for move in moves:
        carriers.add(game.position.tops().get(move.target))
        game.move(move)
    aces = {card for card in position.tops().values() if card and card.rank == 1} - carriers
    assert aces
    assert aces <= {move.card for move in moves[: len(aces)] if move.target == "f"}


def test_the_same_position_gives_the_same_moves_after_the_same_nodes():
    def outcome(position):
        return sw.solve(position, nodes=3000)

    positions = [deal(number) for number in range(100001, 100021)]
    first = [outcome(position) for position in positions]
    # Only a search that goes on for a while makes random choices.
    assert any(solution.moves and solution.nodes > 400 for solution in first)
    assert [outcome(position) for position in reversed(positions)] == first[::-1]


def test_a_full_memory_ends_the_search_as_unknown():
    work = deciding(piles_of(deal(HARD_DEAL)), most_states=2000)
    assert finish(limited(work, 10_000, None)) == ("unknown", [])


def test_wins_are_short():
    lengths = []
    for number in range(100101, 100131):
        piles = piles_of(deal(number))
        _, line = finish(limited(deciding(piles), 1000, ("unknown", [])))
        if line:
            shorter = finish(shortening(piles, line))
            assert wins(deal(number), map(move_of, shorter))
            lengths.append(len(shorter))
    assert len(lengths) >= 20
    # A win takes 52 moves home. The first line found has about 30 others.
    assert sum(lengths) / len(lengths) <= 75
