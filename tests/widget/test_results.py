"""The profile, the clock, the results and their statistics."""

import json
import subprocess
import sys
from datetime import date
from pathlib import Path

import pandas as pd
import pytest

import solitaire_widget as sw
from tests.widget.pages import Page, board_of

TRAP = "game: shamrocks\nt1: QH KH\nt2: KC QC"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "me.json"


@pytest.fixture
def wait(monkeypatch):
    """Lets seconds pass. Otherwise time stands still."""
    now = [0]
    monkeypatch.setattr("solitaire_widget.widget.parts.clock.monotonic", lambda: now[0])
    return lambda seconds: now.append(now.pop() + seconds)


@pytest.fixture(scope="module")
def deals():
    """By verdict, a deal that has a move, and its solution."""
    games = (sw.Game("shamrocks", deal) for deal in range(1, 200))
    found = {}
    while len(found) < 2:
        solution = sw.solve(game := next(games), nodes=3000)
        if solution.verdict != "unknown" and game.legal_moves():
            found.setdefault(solution.verdict, (game.deal_number, solution.moves))
    return found


def play(page, moves, wait=lambda seconds: None, pace=1):
    for move in moves:
        page.move(move)
        wait(pace)


def summary(board, *keys):
    return [tuple(row[key] for key in keys) for row in board.results]


def figures(page):
    page.do("statistics")
    return dict(page["_statistics"][0]["figures"])


def test_chosen_settings_survive_and_the_cells_arguments_win(file):
    page = Page(sw.Solitaire(profile=file, one_click=True))
    assert not file.exists()
    for name, value in (("four_color", True), ("coach", True), ("difficulty", "easy"), ("clock", False)):
        page.do("set", name=name, value=value)
    board = sw.Solitaire(deal=1, profile=file, coach=False)
    assert (board.four_color, board.coach, board.one_click, board.difficulty) == (True, False, False, "easy")
    assert not Page(board)["_clock"]["isShown"]
    assert sw.Solitaire(profile=file, difficulty=None).difficulty is None


def test_with_no_profile_nothing_is_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    board, page = board_of(TRAP)
    page.do("set", name="coach", value=True)
    play(page, sw.solve(board.game).moves)
    assert (summary(board, "outcome", "deal"), list(tmp_path.iterdir())) == ([("won", None)], [])


def test_a_win_counts_once_and_shows_its_time_and_any_best(deals, wait, file):
    deal, moves = deals["winnable"]
    notices = []
    for pace in (2, 3, 1):
        board = sw.Solitaire(deal=deal, profile=file)
        page = Page(board)
        wait(500)
        play(page, moves, wait, pace)
        notices.append(page.notice)
        page.do("undo")
        play(page, moves[-1:])
        page.do("new")
    seconds = len(moves) - 1
    assert summary(board, "outcome", "moves", "time", "helped") == [
        ("won", len(moves), pace * seconds, False) for pace in (2, 3, 1)
    ]
    clock = f"{seconds // 60}:{seconds % 60:02}"
    assert notices[2] == f"Won in {clock}, with {len(moves)} moves. That is your best time yet!"
    assert ("first win" in notices[0], "best" in notices[1]) == (True, False)
    wanted = {"game", "options", "deal", "date", "outcome", "moves", "time", "undos", "hints", "winnable"}
    assert wanted <= set(pd.DataFrame(board.results).columns)


def test_a_game_that_is_lost_or_left_and_then_won_has_one_row():
    board, page = board_of(TRAP)
    solution = sw.solve(board.game).moves
    play(page, ["QC t2>f", "KC t2>f"])
    assert summary(board, "outcome") == [("lost",)]
    page.do("undo")
    page.do("undo")
    page.ask("new")
    assert summary(board, "winnable") == [(True,)]
    page.do("previous")
    play(page, solution)
    assert summary(board, "outcome", "undos") == [("won", 2)]


@pytest.mark.parametrize("winner", ["script", "show_me"])
def test_a_win_by_a_script_or_the_solver_is_not_the_players(winner):
    board, page = board_of(TRAP)
    if winner == "script":
        board.play(sw.solve(board.game).moves)
    else:
        page.ask("can_win")
        page.take_offer("Show me")
    solution = board.game.history
    assert (board.results, "not your win" in page["_not_won"]) == ([], True)
    page.do("undo")
    page.move(solution[-1])
    assert (summary(board, "outcome", "helped"), page["_not_won"]) == ([("won", True)], "")


@pytest.mark.parametrize("help", ["hint", "analysis", "reveal", "coach"])
def test_a_win_with_help_is_marked(help):
    board, page = board_of(TRAP)
    if help == "hint":
        page.ask("hint")
    else:
        setattr(board, help, True)
        setattr(board, help, help == "coach")
    play(page, sw.solve(board.game).moves)
    assert summary(board, "helped", "hints") == [(True, int(help == "hint"))]


def test_the_clock_stands_out_of_sight_and_when_long_idle(deals, wait):
    deal, moves = deals["winnable"]
    page = Page(sw.Solitaire(deal=deal))
    assert not page["_clock"]["isRunning"]
    play(page, moves[:1], wait, 10)
    page.do("sight", visible=False)
    wait(100)
    page.do("sight", visible=True)
    wait(5)
    play(page, moves[1:2], wait, 100_000)
    assert page["_clock"]["seconds"] == 15
    play(page, moves[2:3])
    assert page["_clock"]["seconds"] == 15 + page["_clock"]["limit"]


@pytest.mark.parametrize("scripted", [False, True])
def test_the_clock_and_who_played_survive_a_restart_with_autosave(deals, wait, tmp_path, scripted):
    deal, moves = deals["winnable"]
    board = sw.Solitaire(deal=deal, autosave=tmp_path / "game.txt")
    board.game.play(moves[:scripted])
    page = Page(board)
    page.ask("hint")
    play(page, moves[scripted:10], wait)
    board.close()
    wait(1000)
    board = sw.Solitaire(autosave=tmp_path / "game.txt")
    play(Page(board), moves[10:], wait)
    assert summary(board, "time", "hints") == [(len(moves) - 2 - scripted, 1)]


def test_another_try_at_a_deal_has_a_clock_of_its_own(deals, wait, tmp_path):
    deal, moves = deals["winnable"]
    page = Page(sw.Solitaire(deal=deal, autosave=tmp_path / "game.txt"))
    for length in (5, 3):
        page.do("new", deal=str(deal))
        play(page, moves[:length], wait)
    page = Page(sw.Solitaire(autosave=tmp_path / "game.txt"))
    assert page["_clock"]["seconds"] == 2
    page.do("previous")
    assert page["_clock"]["seconds"] == 5


def test_an_unwinnable_deal_breaks_no_streak_and_a_lost_one_can_be_dealt_again(deals):
    (good, moves), (bad, _) = deals["winnable"], deals["unwinnable"]
    board = sw.Solitaire()
    page, streaks = Page(board), []
    for deal, wins in ((good, True), (bad, False), (good, True), (good, False)):
        page.do("new", deal=str(deal))
        play(page, moves if wins else board.game.legal_moves()[:1])
        page.ask("new")
        streaks.append(figures(page)["Streak"])
    shown = figures(page)
    assert streaks == ["1", "1", "2", "0"]
    assert (shown["Won"], shown["Of winnable deals"], shown["Longest streak"]) == ("2 of 4 (50%)", "2 of 3 (67%)", "2")
    assert [game["outcome"] for game in page["_statistics"][0]["recent"]][1:3] == ["unwinnable", "won"]


def test_two_boards_on_one_file_lose_no_result(file):
    pages = [Page(sw.Solitaire("old-carlton", deal, profile=file)) for deal in (1, 2)]
    for page in pages * 2:
        page.do("deal")
        page.do("new")
    assert len(sw.Solitaire(profile=file).results) == len(pages[0].board.results) == 4


def test_a_saved_game_that_another_deal_replaces_is_abandoned(file, tmp_path):
    for deal in (1, 2):
        board = sw.Solitaire("old-carlton", deal, profile=file, autosave=tmp_path / "game.txt")
        Page(board).do("deal")
        board.close()
    assert summary(board, "deal", "outcome") == [(1, "abandoned")]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-20], "Line 5: .* ends too soon"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "newer"),
        (lambda text: text.replace('"abandoned"', '"drawn"'), "Result 1 can't have 'drawn' as its 'outcome'"),
        (lambda text: text.replace('"undos": 0', '"undos": NaN'), "'undos'"),
        (lambda text: text.replace('"coach": true', '"coach": 1'), "coach must be True or False"),
        (lambda text: json.dumps({"format": 1, "courses": {}}), "is a progress file"),
        (lambda text: "[]", "not a profile"),
    ],
)
def test_a_damaged_profile_is_an_error_and_is_left_untouched(file, damage, cause):
    page = Page(sw.Solitaire("old-carlton", profile=file))
    for action in ({"type": "set", "name": "coach", "value": True}, {"type": "deal"}, {"type": "new"}):
        page.do(**action)
    file.write_text(text := damage(file.read_text()))
    with pytest.raises(sw.SolitaireError, match=f"me.json can't be read.*{cause}"):
        sw.Solitaire(profile=file)
    assert file.read_text() == text


def test_results_wait_in_memory_while_the_file_is_damaged(file):
    page = Page(sw.Solitaire("old-carlton", profile=file))
    file.write_text("{")
    page.do("deal")
    page.do("new")
    assert ("could not be saved" in page.notice, file.read_text()) == (True, "{")
    file.write_bytes(b"\xef\xbb\xbf\r\n")
    page.do("set", name="coach", value=True)
    assert len(sw.Solitaire(profile=file).results) == 1


def test_new_deal_gives_the_difficulty_and_any_deal_can_be_graded():
    board = sw.Solitaire(difficulty="Hard")
    page, first = Page(board), board.game
    page.do("set", name="difficulty", value="easy")
    page.ask("new")
    assert (sw.difficulty(first), sw.difficulty(board.game)) == ("hard", "easy")
    page.ask("grade", game="shamrocks", options={}, deal=str(first.deal_number))
    assert page.notice == f"Deal {first.deal_number} can be won, and is hard."
    page.do("set", name="difficulty", value="")
    assert (board.difficulty, page["difficulty"]) == (None, "")


def test_todays_deal_goes_by_the_pages_date_and_its_win_is_shown():
    board = sw.Solitaire()
    page = Page(board)
    page.ask("today", day="2031-02-03", game="shamrocks", options={})
    assert board.game.deal_number == sw.winnable_deal("shamrocks", seed=date(2031, 2, 3))
    moves = sw.solve(board.game, nodes=10**6).moves
    play(page, moves[:3])
    page.do("new")
    page.ask("today", day="2031-02-03", game="shamrocks", options={})
    play(page, moves[3:])
    page.do("statistics")
    assert page["_statistics"][0]["daysWon"] == ["2031-02-03"]


def test_a_hint_that_no_move_follows_survives_a_rerun(deals, wait, tmp_path):
    deal, moves = deals["winnable"]
    page = Page(sw.Solitaire(deal=deal, autosave=tmp_path / "game.txt"))
    play(page, moves[:3], wait)
    page.ask("hint")
    board = sw.Solitaire(autosave=tmp_path / "game.txt")
    play(Page(board), moves[3:])
    assert summary(board, "hints", "helped", "time") == [(1, True, 3)]


def test_the_old_board_going_out_of_sight_after_a_rerun_leaves_the_new_ones_try(deals, wait, tmp_path):
    deal, moves = deals["winnable"]
    old = Page(sw.Solitaire(deal=deal, autosave=tmp_path / "game.txt"))
    play(old, moves[:3], wait)
    play(Page(sw.Solitaire(autosave=tmp_path / "game.txt")), moves[3:6], wait)
    old.do("sight", visible=False)
    board = sw.Solitaire(autosave=tmp_path / "game.txt")
    play(Page(board), moves[6:])
    assert summary(board, "helped", "time") == [(False, 4)]


def test_a_scripts_opening_that_is_made_again_by_hand_after_a_restart_gives_a_helped_win(deals, tmp_path):
    deal, moves = deals["winnable"]
    board = sw.Solitaire(deal=deal, autosave=tmp_path / "game.txt")
    board.game.play(moves[:2])
    play(Page(board), moves[2:-1])
    board = sw.Solitaire(autosave=tmp_path / "game.txt")
    page = Page(board)
    page.do("restart")
    play(page, moves[:2])
    page.do("goto", step=len(moves) - 1)
    page.move(moves[-1])
    assert summary(board, "outcome", "helped") == [("won", True)]


def test_opening_the_files_version_of_the_same_game_abandons_nothing(deals, tmp_path):
    (deal, moves), path = deals["winnable"], tmp_path / "game.txt"
    board = sw.Solitaire(deal=deal, autosave=path)
    page = Page(board)
    play(page, moves[:3])
    path.write_text(f"; Typed in an editor\n{path.read_text()}")
    page.move(moves[3])
    assert (page["_conflict"], board.previous_games) == (True, [])
    page.do("open_theirs")
    play(page, moves[3:])
    assert summary(board, "outcome", "helped") == [("won", False)]


@pytest.mark.parametrize(("autosave", "outcomes"), [(None, [("abandoned",)]), ("game.txt", [])])
def test_a_board_that_leaves_its_page_abandons_a_game_that_cannot_be_resumed(file, tmp_path, autosave, outcomes):
    board = sw.Solitaire("old-carlton", profile=file, autosave=autosave and tmp_path / autosave)
    page = Page(board)
    page.do("deal")
    sw.Solitaire(board.game, interactive=False, profile=file).close()
    assert board.results == []
    page.do("leave")
    assert summary(sw.Solitaire(profile=file), "outcome") == outcomes


def test_a_kernel_that_ends_abandons_its_game(file):
    program = (
        "import sys, solitaire_widget as sw; from tests.widget.pages import Page;"
        "board = sw.Solitaire('old-carlton', profile=sys.argv[1]); Page(board).do('deal')"
    )
    subprocess.run([sys.executable, "-c", program, file], check=True, cwd=Path(__file__).parents[2])
    assert summary(sw.Solitaire(profile=file), "outcome", "moves") == [("abandoned", 1)]


def test_a_script_that_leaves_boards_open_ends_cleanly(file):
    program = (
        "import sys, solitaire_widget as sw; from tests.widget.pages import Page;"
        "boards = sw.Solitaire(), sw.Solitaire('old-carlton', autosave=sys.argv[1]), sw.learn('shamrocks');"
        "Page(boards[1]).do('deal')"
    )
    done = subprocess.run(
        [sys.executable, "-c", program, file], check=False, capture_output=True, cwd=Path(__file__).parents[2]
    )
    assert (done.returncode, done.stderr, sw.Game.load(file).step) == (0, b"", 1)


def test_a_proven_dead_end_is_a_lost_game_at_once():
    board, page = board_of("game: shamrocks\nt1: JC KC\nt2: QS KS QC\nt3: QH\nt4: KH")
    for move in ("QH t3>f", "KH t4>f"):
        page.move(move)
        page.think()
    assert (board.status, summary(board, "outcome")) == ("playing", [("lost",)])
