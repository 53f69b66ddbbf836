"""Scripts, reruns, second boards and the solver's lines in any order, against a model of the work and the results."""

import tempfile
from dataclasses import dataclass
from functools import cache
from math import inf
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import solitaire_widget as sw
from tests.widget.pages import Page
from tests.widget.test_stateful import CHOICE, SEEDED, contents

DEALS = st.sampled_from([2, 4])


@cache
def solution(deal):
    return sw.solve(sw.Game("shamrocks", deal)).moves


@cache
def contents_of(content):
    return contents(sw.Game.from_text(content))


@dataclass
class Try:
    deal: int
    is_pasted: bool = False
    is_begun: bool = False
    # How far the person has played a game that came with moves.
    played_to: float = inf
    helped: bool = False
    ending: str = ""


class PlayerMachine(RuleBasedStateMachine):
    @initialize(deal=DEALS)
    def begin(self, deal):
        self.folder = tempfile.TemporaryDirectory()
        self.files = {"autosave": Path(self.folder.name, "game.txt"), "profile": Path(self.folder.name, "me.json")}
        self.board, self.try_, self.rows, self.work, self.helped_deals = None, Try(deal), [], set(), set()
        self.run_cell(deal=deal)

    def teardown(self):
        if hasattr(self, "board"):
            self.board.close()
            self.folder.cleanup()

    def run_cell(self, *game, **arguments):
        if self.board:
            self.board.close()
        self.board = sw.Solitaire(*game, **arguments, **self.files)
        self.page = Page(self.board)

    @property
    def is_on_the_way(self):
        """Whether the known solution goes on from here."""
        game = self.board.game
        return game.status == "playing" and game.history == solution(self.try_.deal)[: game.step]

    def place(self):
        return ("shamrocks", self.try_.deal), *self.board.game.history

    def see_help(self):
        if self.try_.ending != "won":
            self.try_.helped = True

    def move(self, move):
        game = self.board.game
        if game.step == 0 and self.try_.is_pasted:
            self.try_ = Try(self.try_.deal)
        try_ = self.try_
        if not try_.is_begun and game.last_step > 0:
            try_.helped, try_.played_to = True, 0
        try_.is_begun = True
        try_.played_to += game.step == try_.played_to
        if self.board.coach:
            self.see_help()
        self.page.move(move)
        self.work.add(self.place())
        self.note_ending()

    def note_ending(self):
        try_ = self.try_
        if self.board.status == "won":
            self.win()
        elif (self.board.status == "lost" or self.page["_stuck"]) and try_.is_begun:
            try_.ending = try_.ending or "lost"

    def win(self):
        try_ = self.try_
        if try_.ending != "won":
            try_.ending = "won"
            try_.helped |= try_.deal in self.helped_deals
            was_won = any(row[:2] == (try_.deal, "won") for row in self.rows)
            try_.is_pasted |= was_won and try_.played_to < self.board.step

    def row(self):
        try_ = self.try_
        counts = try_.is_begun and not try_.is_pasted
        return [(try_.deal, try_.ending, try_.ending == "won" and try_.helped)] if counts and try_.ending else []

    def leave(self, following):
        try_ = self.try_
        self.page.do("return") if self.page.detour == "Back to my game" else None
        is_own_move = self.board.step and self.page["_moves"]["rows"][self.board.step - self.page["_moves"]["first"]][2]
        if try_.is_begun and self.page["_scene"]["canFinish"] and is_own_move in ("player", "auto"):
            self.win()
        try_.ending = try_.ending or ("lost" if self.board.status == "lost" else "abandoned")
        self.helped_deals |= {try_.deal} if try_.helped else set()
        self.rows += self.row()
        self.try_ = following

    @precondition(lambda self: self.is_on_the_way)
    @rule(left_over=st.sampled_from([0, 2, 60, 60]))
    def person_plays_well(self, left_over):
        rest = solution(self.try_.deal)[self.board.step :]
        for move in rest[: max(len(rest) - left_over, 1)]:
            self.move(move)

    @precondition(lambda self: self.board.status == "playing")
    @rule(random=st.randoms(use_true_random=False), count=st.sampled_from([1, 1, 12]))
    def person_plays_anyhow(self, random, count):
        for _ in range(count):
            if self.board.status == "playing":
                self.move(random.choice(self.board.game.legal_moves()))

    @rule(action=st.sampled_from(["undo", "restart"]))
    def person_goes_back(self, action):
        self.page.do(action)
        self.page.do("return") if self.page.detour == "Back to my game" else None
        if self.board.status == "playing":
            self.note_ending()

    @rule(number=CHOICE)
    def person_comments(self, number):
        self.work = {it for it in self.work if not (isinstance(it[-1], str) and it[:-1] == self.place())}
        self.page.do("comment", revision=self.page["_scene"]["revision"], text=f"Remark {number}")
        self.work.add((*self.place(), f"Remark {number}"))

    @precondition(lambda self: self.is_on_the_way)
    @rule(moves_watched=st.integers(1, 3))
    def person_watches_the_solver_and_plays_on(self, moves_watched):
        step = self.board.step
        self.page.ask("can_win")
        self.page.take_offer("Show me")
        self.see_help()
        self.page.do("goto", step=min(step + moves_watched, self.board.last_step - 1))
        self.move(self.board.game.legal_moves()[0])

    @rule(on=st.booleans())
    def person_sets_the_coach(self, on):
        self.page.do("set", name="coach", value=on)

    @rule(deal=DEALS)
    def person_deals(self, deal):
        self.leave(Try(deal))
        self.page.do("new", deal=str(deal))

    @rule(deal=DEALS)
    def person_pastes_a_game_near_its_end(self, deal):
        game = sw.Game("shamrocks", deal)
        game.play(solution(deal)[:-1])
        self.leave(Try(deal, is_pasted=True))
        self.page.do("open_record", text=game.to_text())

    @rule()
    def the_cell_is_run_again(self):
        history = self.board.game.history
        self.run_cell()
        assert self.board.game.history == history

    @rule()
    def a_cell_passes_a_titled_and_commented_game(self):
        history, texts = self.board.game.history, set()
        for _ in range(2):
            self.run_cell(sw.Game.from_text(f"Study\ngame: shamrocks\ndeal: {self.try_.deal}\nmoves:\n; Look first"))
            texts.add(self.board.game.to_text())
        assert (len(texts), self.board.game.history) == (1, history)

    @rule(choice=CHOICE, played_out=st.booleans())
    def a_cell_restarts_the_game_and_plays(self, choice, played_out):
        self.run_cell()
        game = self.board.game
        game.restart()
        (self.board if played_out else game).play(game.legal_moves()[choice % len(game.legal_moves())])
        if self.page["_moves"]["rows"][1][2] == "script":
            self.see_help()
        self.note_ending()

    @precondition(lambda self: len(self.board.game.legal_moves()) > 1 and not self.try_.ending)
    @rule(choice=st.sampled_from(["open_theirs", "keep_mine"]))
    def a_second_board_moves_too(self, choice):
        first, (one, other, *_) = self.board, self.board.game.legal_moves()
        second = sw.Solitaire(**self.files)
        self.move(one)
        self.board, self.page = second, Page(second)
        self.move(other)
        self.page.do(choice)
        first.close()

    @invariant()
    def all_of_the_persons_work_is_in_a_file(self):
        files = Path(self.folder.name).rglob("*.txt")
        assert self.work <= {item for file in files for item in contents_of(file.read_text())}

    @invariant()
    def there_is_one_row_for_each_try_that_has_ended(self):
        assert not self.page.has_crashed, self.page.notice
        rows = [(row["deal"], row["outcome"], row["outcome"] == "won" and row["helped"]) for row in self.board.results]
        assert rows == self.rows + self.row()


TestPlayerMachine = PlayerMachine.TestCase
TestPlayerMachine.settings = settings(SEEDED, max_examples=8, stateful_step_count=20)


@pytest.mark.release
def test_many_more_runs():
    run_state_machine_as_test(PlayerMachine, settings=settings(SEEDED, max_examples=100, stateful_step_count=25))
