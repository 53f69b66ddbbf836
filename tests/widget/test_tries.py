"""What each way of playing a deal leaves in the statistics."""

import random
from functools import cache

import pytest

import solitaire_widget as sw
from tests.widget.pages import Page

DEAL = 1


@cache
def solution():
    return sw.solve(sw.Game("shamrocks", DEAL)).moves


class Player:
    """Someone who knows how to win the deal. Each method is one thing that they do."""

    def __init__(self, folder):
        self.files = {"autosave": folder / "game.txt", "profile": folder / "me.json"}
        self.board = None
        self.rerun(deal=DEAL)

    def rerun(self, **arguments):
        if self.board:
            self.board.close()
        self.board = sw.Solitaire(**arguments, **self.files)
        self.page = Page(self.board)

    def move(self):
        self.page.move(solution()[self.board.step])

    def nearly(self):
        while not self.page["_scene"]["canFinish"]:
            self.move()

    def finish(self):
        self.page.do("finish")

    def win(self):
        self.nearly()
        self.finish()

    def lose(self):
        rng = random.Random(0)
        while self.board.status == "playing" and not self.page["_stuck"]:
            self.page.move(rng.choice(self.board.game.legal_moves()))
            self.page.think()

    def undo(self):
        self.page.do("undo")

    def new(self):
        self.page.do("new", deal="2")

    def again(self):
        self.page.do("new", deal=str(DEAL))

    def previous(self):
        self.page.do("previous")

    def watch(self):
        self.page.ask("can_win")
        self.page.take_offer("Show me")

    def pause(self):
        self.page.do("goto", step=2)

    def hint(self):
        self.page.ask("hint")

    def ask(self):
        self.page.ask("can_win")

    def coach(self):
        self.board.coach = True

    def script(self):
        self.board.play(solution()[self.board.step :])

    def restart(self):
        self.page.do("restart")

    def skip(self):
        self.page.do("goto", step=self.board.last_step)

    def paste(self):
        self.page.do("open_record", text=self.nearly_won().to_text())

    def assign(self):
        self.board.game = self.nearly_won()

    def nearly_won(self):
        game = sw.Game("shamrocks", DEAL)
        game.play(solution()[:-1])
        return game


WON, HELPED, LOST, GIVEN_UP = ("won", False), ("won", True), ("lost", False), ("abandoned", False)

CASES = {
    "new": [],
    "move rerun": [],
    "move new": [GIVEN_UP],
    "move new previous": [],
    "move new previous rerun move": [],
    "move new previous new": [GIVEN_UP],
    "move new rerun previous win": [WON],
    "ask win": [WON],
    "win undo hint rerun move new": [WON],
    "nearly new": [WON],
    "nearly new previous finish": [WON],
    "nearly undo new": [GIVEN_UP],
    "lose undo rerun new": [LOST],
    "coach win": [HELPED],
    "watch": [],
    "watch new": [],
    "move watch new": [("abandoned", True)],
    "watch pause move rerun win": [HELPED],
    "watch again win": [HELPED],
    "hint new rerun again win": [HELPED],
    "script again win": [HELPED],
    "move script new": [("abandoned", True)],
    "paste finish paste finish paste finish": [],
    "win paste finish paste new": [WON],
    "assign finish assign finish assign finish": [HELPED],
    "paste finish restart move new": [("abandoned", True)],
    "paste finish restart win": [HELPED],
    "win paste restart win": [WON, HELPED],
    "win paste restart move skip rerun finish": [WON],
    "win assign restart move skip move": [WON],
    "win assign finish restart move new": [WON, ("abandoned", True)],
}


@pytest.mark.parametrize(("doings", "rows"), CASES.items(), ids=CASES)
def test_the_rows_that_a_way_of_playing_leaves(tmp_path, doings, rows):
    player = Player(tmp_path)
    for doing in doings.split():
        getattr(player, doing)()
        assert not player.page.has_crashed, player.page.notice
    for _ in range(2):
        assert [(row["outcome"], row["helped"]) for row in player.board.results] == rows
        player.rerun()


def test_a_solution_that_was_watched_is_remembered_by_the_autosave_alone(tmp_path):
    player = Player(tmp_path)
    del player.files["profile"]
    for doing in (player.rerun, player.watch, player.new, player.rerun, player.again, player.win):
        doing()
    assert [row["helped"] for row in player.board.results] == [True]


def test_a_rerun_opens_where_the_player_had_got_to_in_the_solvers_line(tmp_path):
    player = Player(tmp_path)
    for doing in (player.watch, player.pause, player.rerun):
        doing()
    assert player.board.step == 0
    for doing in (player.watch, player.pause, player.move, player.move, player.rerun):
        doing()
    assert (player.board.step, player.page.detour) == (4, None)


@pytest.mark.parametrize("choice", ["open_theirs", "keep_mine"])
def test_two_boards_on_one_file_make_one_try(tmp_path, choice):
    first, second = Player(tmp_path), Player(tmp_path)
    for action in (first.move, first.move, second.move):
        action()
    assert second.page["_conflict"]
    second.page.do(choice)
    assert second.board.results == []
    second.new()
    first.new()
    assert [row["outcome"] for row in first.board.results] == ["abandoned"]


def test_a_deal_of_the_day_that_is_won_says_so():
    board = sw.Solitaire()
    page, notices = Page(board), []
    for _ in range(2):
        page.ask("today", day="2031-02-03", game="shamrocks", options={})
        notices.append(page.notice)
        for move in sw.solve(board.game, nodes=10**6).moves:
            page.move(move)
        page.do("new")
    day = "This is the deal of the day for 3 February 2031."
    assert notices == [f"{day} It can be won.", f"{day} You have won it."]


@pytest.mark.parametrize(
    ("make", "cause"), [("mkdir", "It is a folder"), ("record", "isn't JSON"), ("lesson", "is a progress file")]
)
def test_another_kind_of_file_as_the_profile_is_named(tmp_path, make, cause):
    path = tmp_path / "file"
    if make == "lesson":
        board = sw.learn(progress=path)
        board.game.play(board.lesson.solution)
    else:
        path.mkdir() if make == "mkdir" else sw.Game("shamrocks", 1).save(path)
    with pytest.raises(sw.SolitaireError, match=cause):
        sw.Solitaire(profile=path)
