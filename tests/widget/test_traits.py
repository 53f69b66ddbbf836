"""A board among other widgets: links, batches, interrupts, and what hosts need of its messages."""

import subprocess
import sys
from pathlib import Path

import ipywidgets
import numpy as np
import pytest
import traitlets

import solitaire_widget as sw
from tests.widget.pages import Page, board_of

SHUFFLE = "game: shamrocks\nt1: JC KC\nt2: QS KS QC"


def game_at(step, last_step):
    game = sw.Game.from_text(SHUFFLE)
    game.play((["QC t2>t1", "QC t1>t2"] * last_step)[:last_step])
    game.goto(step)
    return game


@pytest.mark.parametrize("old", [(10, 40), (0, 0), (2, 3), (1, 40)])
@pytest.mark.parametrize("new", [(1, 3), (3, 3), (30, 50), (0, 0), (10, 11)])
def test_a_linked_slider_follows_any_change_of_step_and_last_step(old, new):
    board, slider = sw.Solitaire(game_at(*old)), ipywidgets.IntSlider()
    page = Page(board)
    ipywidgets.dlink((board, "last_step"), (slider, "max"))
    ipywidgets.link((board, "step"), (slider, "value"))
    board.game = game = game_at(*new)
    assert (game.step, game.last_step) == (slider.value, slider.max) == (page["step"], page["last_step"]) == new
    assert not page.has_crashed


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *((name, True) for name in ("four_color", "one_click", "coach", "winnable_only", "reveal")),
        *(("interactive", False), ("auto_play", "safe")),
    ],
)
def test_a_page_can_set_any_setting_through_a_jslink(name, value):
    board = sw.Solitaire("old-carlton", deal=7)
    page, heard = Page(board), []
    board.observe(lambda change: heard.append(change.new), name)
    board.set_state({name: value})
    assert (getattr(board, name), page[name], heard) == (value, value, [value])
    page.messages.clear()
    board.set_state({name: "nonsense"})
    assert page.messages[0]["state"][name] == value
    assert name in page.notice


def test_numpys_booleans_are_settings_but_its_numbers_and_arrays_are_not():
    board = sw.Solitaire(reveal=np.True_)
    board.coach = np.False_
    assert (board.reveal, board.coach) == (True, False)
    assert type(board.reveal) is bool
    for value in (np.int64(1), np.array([True])):
        with pytest.raises(sw.SolitaireError, match="True or False"):
            board.coach = value


def test_moves_within_hold_sync_are_one_message():
    board = sw.Solitaire("shamrocks", deal=1)
    page = Page(board)
    with board.hold_sync():
        board.game.move("7D on 6H")
        board.game.move("AH home")
        board.four_color = True
    assert (len(page.messages), page["_scene"]["step"], page["four_color"]) == (1, 2, True)


def test_observers_wait_within_hold_trait_notifications():
    board, heard = sw.Solitaire(game_at(0, 5)), []
    board.observe(lambda change: heard.append((change.old, change.new)), "step")
    with board.hold_trait_notifications():
        board.step = 2
        board.step = 3
        assert not heard
    assert (heard, board.game.step) == ([(0, 3)], 3)


def test_every_refusal_reaches_an_observer():
    board, heard = sw.Solitaire("shamrocks", deal=1), []
    board.observe(lambda change: heard.append(change.new.rule), "last_refusal")
    page = Page(board)
    for move in ("7D t6>t8", "7D t6>t8", "7D t6>t18"):
        page.move(move)
    assert (heard, board.last_refusal.legal) == (["three-cards"] * 2, False)


@pytest.mark.parametrize("call", [lambda board: board.game.move("QC t2>t1"), lambda board: board.play("QC t2>t1")])
def test_board_and_game_agree_wherever_ctrl_c_strikes(call):
    """Python looks for an interrupt as a function begins, so this raises one at each call in turn."""
    board, page = board_of(SHUFFLE)
    steps, strike = set(), 0
    while True:
        board.game.restart()
        calls, strike = iter(range(strike + 1, 0, -1)), strike + 1

        def interrupt(frame, event, argument, calls=calls):
            code = frame.f_code
            if "solitaire_widget" in code.co_filename and "genexpr" not in code.co_name and next(calls, 0) == 1:
                raise KeyboardInterrupt

        try:
            sys.settrace(interrupt)
            call(board)
            break
        except KeyboardInterrupt:
            steps.add(board.game.step)
        finally:
            sys.settrace(None)
        assert board.step == page["step"] == page["_scene"]["step"] == board.game.step
        assert board.last_step == page["_scene"]["last"] == board.game.last_step == len(board.game.lines()[0])
    assert steps == {0, 1}


def has_none(value):
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return value is None or any(map(has_none, inner))


@pytest.mark.parametrize("make", [lambda: sw.Solitaire("old-carlton", deal=7), sw.learn])
def test_a_board_opens_with_its_whole_state_and_never_syncs_none(make, monkeypatch):
    opened, open_widget = [], ipywidgets.Widget.open
    monkeypatch.setattr(ipywidgets.Widget, "open", lambda self: (opened.append(self.get_state()), open_widget(self)))
    page = Page(make())
    assert opened[-1]["_scene"]["piles"] == page["_scene"]["piles"]
    for action in ("hint", "help", "deal", "review", "can_win", "show_me", "undo", "new", "list_previous"):
        page.ask(action)
    ours = {name: value for name, value in page.state.items() if name not in ipywidgets.DOMWidget.class_traits()}
    assert not has_none([ours, page.messages])


def test_a_lesson_has_no_solver_to_ask():
    board = sw.learn("shamrocks")
    page = Page(board)
    for action in ("can_win", "show_me", "hint", "new"):
        page.ask(action)
        assert page.notice == f"This board has no action {action!r}."
    assert set(board.progress.values()) == {"new"}


def test_the_front_ends_types_are_not_stale():
    subprocess.run([sys.executable, "-m", "scripts.protocol", "--check"], cwd=Path(__file__).parents[2], check=True)


def test_a_subclass_can_validate_a_setting_and_the_step():
    class Strict(sw.Solitaire):
        @traitlets.validate("four_color")
        def _refuse_four_colors(self, proposal):
            raise traitlets.TraitError("Two colours only.")

        @traitlets.validate("step")
        def _keep_first_move(self, proposal):
            return max(proposal["value"], 1)

    board = Strict(deal=1)
    page = Page(board)
    board.play("7D on 6H, AH home")
    board.step = 0
    with pytest.raises(traitlets.TraitError, match="Two colours"):
        board.four_color = True
    page.do("set", name="four_color", value=True)
    assert (board.step, board.four_color, "Two colours" in page.notice) == (1, False, True)


def test_observers_hear_of_a_new_game_before_its_step():
    board, heard = sw.Solitaire(deal=1), []
    board.game.move("7D on 6H")
    board.observe(lambda change: heard.append(change.name), ["game", "step"])
    board.new_game(deal=2)
    assert heard == ["game", "step"]


def test_a_game_whose_class_defines_equality_can_go_on_a_board():
    class SameDeal(sw.Game):
        __hash__ = None

        def __eq__(self, other):
            return self.deal_number == other.deal_number

    board = sw.Solitaire(SameDeal("shamrocks", 1))
    page = Page(board)
    page.ask("hint")
    page.move("7D t6>t18")
    assert not page.has_crashed
    board.game = SameDeal("shamrocks", 1)
    assert (page["step"], len(board.previous_games)) == (0, 1)


def test_the_traits_know_their_defaults():
    board = sw.Solitaire(auto_play="safe")
    assert [board.trait_defaults(name) for name in ("auto_play", "step")] == ["off", 0]
