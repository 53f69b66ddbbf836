"""A call that is nearly right is refused with the fix."""

import pytest

import solitaire_widget as sw

ENDING = "game: shamrocks\nt1: KS QS"
SEMICOLON = "'AH home' follows a semicolon, so it was read as a comment. Put commas between moves."

SLIPS = {
    "a hint as a move": (lambda game: game.move(sw.hint(game)), "Pass its .move."),
    "a hint as moves": (lambda game: game.play(sw.hint(game)), "Pass its .move."),
    "a solution as moves": (lambda game: game.play(sw.solve(game)), "Pass its .moves."),
    "a solution as a move": (lambda game: game.move(sw.solve(game)), "Several moves go to play."),
    "a game as moves": (lambda game: game.play(game.copy()), "Pass its .history."),
    "a bot as moves": (lambda game: game.play(sw.bots.greedy), "For a bot, pass bots.moves(bot, game)."),
    "a record as moves": (lambda game: game.play(ENDING), "Open it with Game.from_text."),
    "a move in two parts": (lambda game: game.move("QS", "home"), "Write the move as one text: 'QS home'."),
    "two cards": (lambda game: game.move(*game.position.tableau[0]), "Write the move as one text: 'KS QS'."),
    "and between moves": (lambda game: game.play("QS home and KS home"), "Put commas between moves."),
    "a position as a name": (lambda game: sw.Game(game.position), "Pass that to Game.from_position."),
    "a record as a name": (lambda game: sw.Game(ENDING), "Pass that to Game.from_text."),
    "a game as a position": (sw.Game.from_position, "Pass its .position."),
    "a lesson as a position": (lambda game: sw.solve(sw.Lesson("End", game)), "Pass its .position."),
    "a record as a position": (lambda game: sw.solve(ENDING), "Open it with Game.from_text."),
    "a whole float": (lambda game: sw.solve(game, nodes=1e4), "not 10000.0. Write it as 10000."),
    "a float out of bounds": (lambda game: game.goto(1.0), "from 0 to 0, not 1.0."),
    "a fraction": (lambda game: sw.solve(game, nodes=1.5), "not 1.5."),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_the_message_ends_with_the_fix(slip):
    call, ending = SLIPS[slip]
    game = sw.Game.from_text(ENDING)
    with pytest.raises(sw.SolitaireError) as raised:
        call(game)
    assert str(raised.value).endswith(ending)
    assert game.last_step == 0


@pytest.mark.parametrize(("comment", "is_blamed"), [("AH home", True), ("AH home; 3H home", True), ("frees AH", False)])
def test_a_move_after_a_semicolon_is_a_comment_and_explains_a_later_failure(comment, is_blamed):
    game, moves = sw.Game("shamrocks", deal=1), f"7D 6H; {comment}"
    for call, start in ((game.play, ""), (sw.Game.from_text, "game: shamrocks\ndeal: 1\nmoves:\n")):
        with pytest.raises(sw.SolitaireError, match="Move 2") as raised:
            call(f"{start}{moves}\n2H home")
        assert str(raised.value).endswith(SEMICOLON) == is_blamed
    game.play(moves)
    assert (game.step, game.comments) == (1, {1: comment})
