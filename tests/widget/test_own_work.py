"""Nothing that a person made is deleted unless they ask."""

import errno
import os
import pickle

import pytest

import solitaire_widget as sw
from tests.widget.pages import Page

STUDY = "My study\ngame: shamrocks\ndeal: 1\nmoves:\n7D on 6H ; Frees the Ace\nAH home\n"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.txt"


def comment(page, text, **fields):
    page.do("comment", revision=page["_scene"]["revision"], text=text, **fields)


def lines(game):
    return {", ".join(map(str, line)) for line in game.lines()}


def test_a_study_outlasts_any_number_of_new_deals_and_its_cell_finds_it_again(file):
    file.write_text(STUDY)
    page = Page(sw.Solitaire(autosave=file))
    for deal in range(1, 24):
        page.do("new", game="old-carlton", options={}, deal=str(deal))
        page.do("deal")
    game = sw.Solitaire(deal=1, autosave=file).game
    assert (game.title, game.comments) == ("My study", {1: "Frees the Ace"})


def test_without_autosave_a_persons_games_are_kept_and_a_scripts_old_ones_are_not():
    board = sw.Solitaire("old-carlton", deal=100)
    page = Page(board)
    page.do("deal")
    for deal in range(1, 50):
        board.new_game(deal=deal)
        board.game.move("deal")
    page.do("list_previous", page=1)
    assert [game["title"] for game in page["_previous"]] == ["Old Carlton, deal 100"]


@pytest.mark.parametrize("play", [lambda board, moves: board.play(moves), lambda board, moves: board.game.play(moves)])
@pytest.mark.parametrize(("undoes", "way_back"), [(False, "Back to where I was"), (True, "Back to that line")])
def test_a_cell_with_a_script_keeps_what_was_played_on_by_hand(file, play, undoes, way_back):
    def run_cell():
        board = sw.Solitaire(deal=1, autosave=file)
        board.game.restart()
        play(board, "7D on 6H, AH home")
        return board, Page(board)

    board, page = run_cell()
    if undoes:
        page.do("undo")
    page.move("8H t3>t18")
    comment(page, "Mine")
    history = board.game.history
    for _ in range(2):
        board.close()
        board, page = run_cell()
        assert (board.step, "kept" in page.notice) == (2, True)
        page.take_offer(way_back)
        assert (board.game.history, board.game.comments) == (history, {len(history): "Mine"})


@pytest.mark.parametrize("carry", ["same", "copy", "pickle", "file"])
def test_a_script_replaces_only_what_scripts_alone_made(file, carry):
    board = sw.Solitaire(deal=1)
    board.game.play("7D on 6H, AH home ; The script's\n2H home")
    page = Page(board)
    page.do("goto", step=2)
    page.do("draw", **{"from": "t1", "to": "t2", "color": "green"})
    board.game.save(file)
    game = {"same": board.game, "copy": board.game.copy(), "pickle": pickle.loads(pickle.dumps(board.game))}
    game = game.get(carry) or sw.Game.load(file)
    game.goto(1)
    game.move("8H on 7D")
    assert lines(game) == {"7D t6>t18, AH t6>f", "7D t6>t18, 8H t3>t18"}
    game.restart()
    game.play("7D on 6H, AH home")
    assert (lines(game), list(game.annotations)) == ({"7D t6>t18, AH t6>f"}, [2])


def test_a_script_adds_to_a_persons_comment_and_marks_once():
    board = sw.Solitaire(deal=1)
    page = Page(board)
    comment(page, "Mine")
    page.do("draw", **{"from": "t1", "to": "t2", "color": "green"})
    for _ in range(2):
        board.game.comment("The script's")
        board.game.annotate(highlights=["AH"])
    marks = board.game.annotations[0]
    assert (board.game.comments, len(marks["arrows"]), len(marks["highlights"])) == ({0: "Mine\nThe script's"}, 1, 1)


@pytest.mark.parametrize(
    ("mine", "together"),
    [("ok", "ok\nLook first"), ("Look", "Look\nLook first"), ("Look first, then move", "Look first, then move")],
)
def test_a_persons_comment_stays_even_if_its_letters_occur_in_a_scripts(file, mine, together):
    board = sw.Solitaire(deal=1, autosave=file)
    comment(Page(board), mine)
    board.close()
    for _ in range(2):
        board = sw.Solitaire(sw.Game.from_text("game: shamrocks\ndeal: 1\nmoves:\n; Look first"), autosave=file)
        assert board.game.comments == {0: together}
        board.game.comment("Look first")
        assert board.game.comments == {0: together}
        board.close()


@pytest.mark.parametrize(
    ("mine", "together"),
    [("One\nMine\nTwo", "One\nMine\nTwo"), ("So: One\nTwo, I think", "So: One\nTwo, I think"), ("On", "On\nOne\nTwo")],
)
def test_a_script_that_is_run_again_adds_only_the_lines_that_a_persons_comment_lacks(mine, together):
    board, script = sw.Solitaire(deal=1), "7D on 6H ; One\n; Two"
    board.play(script, delay=0)
    comment(Page(board), mine)
    for play in (board.play, board.game.play):
        board.game.restart()
        play(script)
        assert board.game.comments == {1: together}


def test_a_script_replaces_its_own_comment_on_a_move_from_which_a_person_has_played_on():
    board = sw.Solitaire(deal=1)
    board.game.play("7D on 6H ; Fress the Ace")
    Page(board).move("AH t6>f")
    board.game.restart()
    board.game.play("7D on 6H ; Frees the Ace")
    assert (board.game.comments, board.last_step) == ({1: "Frees the Ace"}, 2)


def test_a_profile_given_as_the_autosave_file_is_named_and_left_alone(file):
    Page(sw.Solitaire(profile=file)).do("set", name="coach", value=True)
    content = file.read_bytes()
    with pytest.raises(sw.RecordError, match="JSON, like a profile"):
        sw.Solitaire(autosave=file)
    assert file.read_bytes() == content


def test_an_autosave_that_names_no_authors_is_a_persons(file):
    file.write_text(STUDY)
    for game, count in ((sw.Game.load(file), 1), (sw.Solitaire(autosave=file).game, 2)):
        game.goto(1)
        game.move("8H on 7D")
        assert len(game.lines()) == count


def test_playing_a_script_out_on_a_board_branches():
    board = sw.Solitaire(sw.Game.from_text(STUDY))
    page = Page(board)
    page.do("goto", step=1)
    board.play("2H on AH")
    assert (len(board.game.lines()), page.detour) == (2, "Back to that line")


@pytest.mark.parametrize("edit", ["extend", "rewrite", "branch", "delete"])
def test_a_cell_that_passes_a_game_changes_nothing_when_it_is_run_again(file, edit):
    board = sw.Solitaire(sw.Game.from_text(STUDY), autosave=file)
    page = Page(board)
    page.do("goto", step=1)
    if edit == "branch":
        page.move("2H t17>t6")
        board.game.title = "Another title"
    elif edit == "delete":
        page.do("delete", step=2, node=page.branches(2)["A♥ home"])
    else:
        comment(page, "Frees the Ace, and more" if edit == "extend" else "Quite wrong")
    board.close()
    text, content = board.game.to_text(), file.read_bytes()
    for game in (sw.Game.from_text(STUDY), board.game, sw.Game.from_text(STUDY)):
        again = sw.Solitaire(game, autosave=file)
        again.close()
        assert (again.game is game, game.to_text(), file.read_bytes()) == (True, text, content)


def test_a_change_to_the_cells_game_joins_the_persons_work(file):
    page = Page(sw.Solitaire(sw.Game.from_text(STUDY), autosave=file))
    comment(page, "Mine")
    for _ in range(2):
        edited = STUDY.replace("My study", "Second draft").replace("Frees", "Uncovers") + "2H home"
        game = sw.Solitaire(sw.Game.from_text(edited), autosave=file).game
        assert (game.title, game.comments, game.step) == ("Second draft", {1: "Uncovers the Ace", 2: "Mine"}, 3)


def test_a_comment_is_saved_while_it_is_typed_and_only_the_old_one_is_put_aside(file):
    file.write_text(STUDY)
    page = Page(sw.Solitaire(autosave=file))
    page.do("back")
    for draft in ("Frx", "Fr", "Free"):
        comment(page, draft, typing=True)
        assert (sw.Game.load(file).comments, page.notice) == ({1: draft}, None)
    comment(page, "Free")
    assert [words for _, words in page["_removed"]] == ["“Frees the Ace”"]
    assert page.notice == "Replaced the comment “Frees the Ace”."


@pytest.mark.parametrize("then", ["close", "rerun", "hint"])
def test_a_save_that_found_the_disk_full_is_made_later(file, monkeypatch, then):
    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    profile = file.with_name("me.json")
    board = sw.Solitaire("old-carlton", 1, autosave=file, profile=profile)
    page = Page(board)
    with monkeypatch.context() as full_disk:
        full_disk.setattr(os, "fsync", no_room)
        for action in ("deal", "new", "deal"):
            page.do(action)
        assert "No space left" in page.notice
    if then != "rerun":
        board.close() if then == "close" else page.do("hint")
        assert sw.Game.load(file).step == 1
    later = sw.Solitaire(autosave=file, profile=profile)
    assert (later.step, [game.deal_number for game in later.previous_games], len(later.results)) == (1, [1], 1)


def test_a_game_that_is_too_big_keeps_its_last_version_and_stops_no_other(file):
    board = sw.Solitaire("old-carlton", 1, autosave=file)
    page = Page(board)
    page.do("deal")
    board.game.comment("x" * 5_000_001)
    assert "too large" in page.notice
    for deal in "23":
        page.do("new", deal=deal)
        page.do("deal")
    later = sw.Solitaire(autosave=file)
    assert [(game.deal_number, game.step) for game in (later.game, *later.previous_games)] == [(3, 1), (2, 1), (1, 1)]


def test_the_game_just_left_comes_first_even_if_the_clock_was_set_back(file):
    folder = file.with_name("game.txt.previous")
    folder.mkdir()
    (folder / "29990101-000000-000000-shamrocks-1.txt").write_text(STUDY)
    page = Page(sw.Solitaire("old-carlton", 2, autosave=file))
    page.do("deal")
    page.do("new")
    assert [game.deal_number for game in sw.Solitaire(autosave=file).previous_games] == [2, 1]


def test_a_damaged_try_is_an_error_that_names_its_line(file):
    Page(sw.Solitaire("old-carlton", 1, autosave=file)).do("deal")
    file.write_text(file.read_text().replace('{"id"', '{"id'))
    with pytest.raises(sw.RecordError, match="Line 5: The try is damaged"):
        sw.Solitaire(autosave=file)
