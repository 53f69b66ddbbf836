"""Text serves for a move in the lists of moves that the engine hands out."""

import pickle

import pytest

import solitaire_widget as sw
from tests.engine.positions import every_variant, laid_out, random_game


@every_variant
def test_a_text_is_among_the_legal_moves_just_when_it_is_legal(name, options):
    game = random_game(name, options, 1, 6)
    texts = {str(move) for position in game.positions() for move in position.legal_moves()}
    for subject in (game, game.position, game.position.view()):
        moves = subject.legal_moves()
        assert {text for text in texts if text in moves} == set(filter(subject.explain, texts)) < texts


@pytest.mark.parametrize("other", ["7D on 8S", "7D on 6X", "t6>t19", "", None, 7, ["7D on 6H"]])
def test_anything_else_is_not_in_the_list(other):
    moves = sw.Game("shamrocks", 1).legal_moves()
    assert "7♦ on 6♥" in moves
    assert (other in moves, moves.count(other)) == (False, 0)
    with pytest.raises(ValueError, match="not in list"):
        moves.index(other)


def test_the_list_is_an_ordinary_one_of_the_position_that_it_came_from():
    game = sw.Game("shamrocks", 1)
    moves = game.legal_moves()
    move = game.move("7D on 6H")
    assert (moves[moves.index("7D on 6H")], moves.count("t6>t18")) == (move, 1)
    assert (repr(moves), pickle.loads(pickle.dumps(moves))) == (repr([*moves]), [*moves])
    moves.remove("7D on 6H")
    assert (move in moves, "7D on 6H" in moves) == (False, False)


def test_a_text_that_fits_two_moves_finds_either():
    moves = laid_out("old-carlton", "KH", "KH").legal_moves()
    for _ in range(2):
        assert "KH home" in moves
        moves.remove("KH home")
    assert "KH home" not in moves


def test_the_history_and_the_branches():
    game = sw.Game("shamrocks", 1)
    game.play("7D on 6H, AH home")
    assert [text in game.history for text in ("7D on 6H", "AH home", "2H on AH")] == [True, True, False]
    assert [text in game.branches(1) for text in ("AH home", "2H on AH")] == [True, False]


def test_a_bots_turn():
    answers = []
    list(sw.bots.moves(lambda turn: answers.append("7D on 6H" in turn.legal_moves()), sw.Game("shamrocks", 1)))
    assert answers == [True]
