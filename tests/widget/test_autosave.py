import pytest

import solitaire_widget as sw
from tests.widget.pages import Page


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.txt"


def test_every_change_is_saved_and_resumed(file):
    board = sw.Solitaire("shamrocks", deal=1, autosave=file)
    Page(board).move("7D t6>t18")
    board.game.move("AH home", comment="Home")
    board.step = 1
    for arguments in ({}, {"deal": 1}):
        assert sw.Solitaire("shamrocks", autosave=file, **arguments).game.to_text() == board.game.to_text()


def test_the_file_follows_new_deals_and_is_resumed_whatever_it_holds(file):
    board = sw.Solitaire("shamrocks", autosave=str(file))
    assert sw.Game.load(file).deal_number == board.game.deal_number
    Page(board).do("new", game="old-carlton", options={"groups": "sequences"}, deal=" 7 ")
    board = sw.Solitaire("shamrocks", autosave=file)
    game = board.game
    assert (game.name, game.deal_number, game.options) == ("old-carlton", 7, {"groups": "sequences"})
    Page(board).take_offer("Start Shamrocks (kings: same-suit)")
    assert board.game.name == "shamrocks"


def test_a_game_object_catches_up_with_its_file(file):
    sw.Solitaire("shamrocks", deal=1, autosave=file).game.move("7D on 6H")
    game = sw.Game("shamrocks", deal=1)
    assert sw.Solitaire(game, autosave=file).game is game
    assert game.step == 1


@pytest.mark.parametrize(
    ("content", "arguments", "cause"),
    [
        ("game: shamrocks\ndael: 1\n", {}, "Line 2"),
        ("game: shamrocks\ndeal: 1\n", {"deal": 2}, "holds deal 1 of Shamrocks"),
        ("game: shamrocks\ndeal: 1\n", {"deal": 1, "kings": "bottom"}, "not deal 1 of Shamrocks .kings: bottom"),
        ("game: old-carlton\ndeal: 1\n", {"deal": 1}, "holds deal 1 of Old Carlton"),
        (
            "game: shamrocks\ndeal: 1\n",
            {"game": sw.Game.from_text("game: shamrocks\ndeal: 1\nmoves: 7D 6H")},
            "other moves",
        ),
    ],
)
def test_an_unreadable_or_conflicting_file_is_left_untouched(file, content, arguments, cause):
    file.write_text(content)
    with pytest.raises(sw.SolitaireError, match=cause):
        sw.Solitaire(autosave=file, **arguments)
    assert file.read_text() == content


def test_a_failed_write_shows_on_the_board_and_play_goes_on(tmp_path):
    file = tmp_path / "missing" / "game.txt"
    board = sw.Solitaire("shamrocks", deal=1, autosave=file)
    page = Page(board)
    page.move("7D t6>t18")
    assert board.step == 1
    assert "could not be saved" in page.notice
    file.parent.mkdir()
    page.move("AH t6>f")
    assert (page.notice, sw.Game.load(file).step) == (None, 2)
