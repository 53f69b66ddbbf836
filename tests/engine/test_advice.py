"""A call that is nearly right is refused with the fix."""

import pytest

import solitaire_widget as sw

ENDING = "game: shamrocks\nt1: KS QS"

SLIPS = {
    "a hint as a move": (lambda game: game.move(sw.hint(game)), "hint.move"),
    "a hint as moves": (lambda game: game.play(sw.hint(game)), "hint.move"),
    "a solution as moves": (lambda game: game.play(sw.solve(game)), "solution.moves"),
    "a solution as a move": (lambda game: game.move(sw.solve(game)), "Several moves go to play."),
    "a game as moves": (lambda game: game.play(game.copy()), "game.history"),
    "a bot as moves": (lambda game: game.play(sw.bots.greedy), "bots.moves(bot, game)"),
    "a record as moves": (lambda game: game.play(ENDING), "Game.from_text"),
    "a move in two parts": (lambda game: game.move("QS", "home"), "Write the move as one text: 'QS home'."),
    "two cards": (lambda game: game.move(*game.position.tableau[0]), "Write the move as one text: 'KS QS'."),
    "and between moves": (lambda game: game.play("QS home and KS home"), "'7D on 6H, AH home"),
    "a position as a name": (lambda game: sw.Game(game.position), "Pass that to Game.from_position."),
    "a record as a name": (lambda game: sw.Game(ENDING), "Pass that to Game.from_text."),
    "a game as a position": (sw.Game.from_position, "game.position"),
    "a lesson as a position": (lambda game: sw.solve(sw.Lesson("End", game)), "lesson.position"),
    "a record as a position": (lambda game: sw.solve(ENDING), "Game.from_text"),
    "a whole float": (lambda game: sw.solve(game, nodes=1e4), "not 10000.0. Write it as 10000."),
    "a float out of bounds": (lambda game: game.goto(1.0), "from 0 to 0, not 1.0."),
    "a fraction": (lambda game: sw.solve(game, nodes=1.5), "not 1.5."),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_the_message_has_the_fix(slip):
    call, fix = SLIPS[slip]
    game = sw.Game.from_text(ENDING)
    with pytest.raises(sw.SolitaireError) as raised:
        call(game)
    assert fix in str(raised.value)
    assert game.last_step == 0
