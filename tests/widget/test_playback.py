import itertools

import pytest

import solitaire_widget as sw
from tests.widget.pages import Page

SHUFFLE = "game: shamrocks\nt1: JC KC\nt2: QS KS QC"


def shown_steps(page):
    return [frame["step"] for frame in page.film]


@pytest.mark.parametrize("form", [list, ", ".join, iter])
def test_play_makes_every_move_at_once_and_leaves_a_film(form):
    board = sw.Solitaire("shamrocks", deal=1)
    page = Page(board)
    board.play(form(["7D on 6H", "AH home"]), delay=0.25)
    assert (board.game.step, len(page.messages), shown_steps(page)) == (2, 1, [0, 1, 2])
    assert page.film[1]["piles"] == {"t6": "7H AH", "t18": "6H 7D"}


def test_a_second_play_extends_the_film_with_its_own_delay():
    board = sw.Solitaire("shamrocks", deal=1)
    page = Page(board)
    board.play("7D on 6H", delay=1)
    board.play("AH home ; The first card home", delay=2)
    assert [frame["delay"] for frame in page.film[1:]] == [1, 2]
    assert page.film[2]["comment"] == "The first card home"


def test_an_illegal_move_is_reported_with_its_number_and_rule_and_nothing_changes():
    board = sw.Solitaire("shamrocks", deal=1)
    page = Page(board)
    with pytest.raises(sw.IllegalMoveError, match=r"Move 2.*Rule: foundation"):
        board.play("7D on 6H, 4S home")
    with pytest.raises(sw.SolitaireError, match="delay"):
        board.play("7D on 6H", delay=-1)
    assert (board.game.last_step, page.messages) == (0, [])


def test_an_endless_generator_is_refused():
    board = sw.Solitaire(sw.Game.from_text(SHUFFLE))
    there_and_back = [sw.Move("QC", "t2", "t1"), sw.Move("QC", "t1", "t2")]
    with pytest.raises(sw.SolitaireError, match="endless"):
        board.play(itertools.cycle(there_and_back))
    assert board.last_step == 0


def test_a_long_film_comes_in_windows_and_ends_when_shown():
    board = sw.Solitaire(sw.Game.from_text(SHUFFLE))
    board.play(["QC t2>t1", "QC t1>t2"] * 250)
    page = Page(board)
    serial = page["_film"]["serial"]
    assert shown_steps(page) == list(range(200))
    page.do("shown", serial=serial, step=400)
    assert shown_steps(page) == list(range(400, 501))
    page.do("shown", serial=serial, step=500)
    assert (page.film, board.step) == ([], 500)


def test_pausing_goes_to_the_step_shown_and_a_new_move_starts_another_line():
    board = sw.Solitaire("shamrocks", deal=1)
    board.play("7D on 6H, AH home, 2H home")
    page = Page(board)
    page.do("goto", step=1)
    assert (page.film, board.step, board.last_step) == ([], 1, 3)
    page.move("8C t13>t18")
    assert (board.step, board.last_step) == (2, 2)
    assert len(board.game.lines()) == 2


def test_shown_step_follows_the_cards_on_every_board_of_the_game():
    board = sw.Solitaire("shamrocks", deal=1)
    twin = sw.Solitaire(board.game)
    page, twin_page, heard = Page(board), Page(twin), []
    board.observe(lambda change: heard.append(change.new), "shown_step")
    board.play("7D on 6H, AH home, 2H home")
    assert (board.step, board.shown_step, shown_steps(twin_page)) == (3, 0, [0, 1, 2, 3])
    for step in (1, 3):
        page.do("shown", serial=page["_film"]["serial"], step=step)
    board.game.undo()
    assert (heard, twin.shown_step, twin_page.film) == ([1, 3, 2], 2, [])


def test_marks_show_with_their_step_of_a_playback():
    board = sw.Solitaire("shamrocks", deal=1)
    board.game.annotate(highlights=["t1"])
    for move, card in (("7D on 6H", "7D"), ("AH home", "AH")):
        board.annotate(highlights=[card], caption=move)
        board.play(move)
    shown = [(frame["caption"], frame["highlights"]) for frame in Page(board).film]
    assert shown == [("7D on 6H", [["t1", -1], ["t6", 2]]), ("AH home", [["t6", 1]]), ("", [])]


def test_a_bot_plays_on_the_board():
    board = sw.Solitaire("shamrocks", deal=2)
    board.play(sw.bots.moves(sw.bots.greedy, board.game))
    assert Page(board)["_film"]["end"] == board.game.step > 0


def test_what_was_drawn_for_a_step_stays_on_pause_and_shows_on_playing_on():
    board = sw.Solitaire("shamrocks", deal=1)
    for move in ("7D on 6H", "AH home", "2H home"):
        board.annotate(arrows=[move], caption=move)
        board.play(move)
    page = Page(board)
    page.do("goto", step=0)
    assert (page["_marks"]["caption"], len(page["_marks"]["arrows"])) == ("7D on 6H", 1)
    page.do("forward", steps=2)
    assert page["_marks"]["caption"] == "2H home"
    page.do("undo")
    page.do("forward")
    assert page["_marks"]["caption"] == ""
