import gc
import itertools

import solitaire_widget as sw
from solitaire_widget.widget.thinking import SLICE_SECONDS, Job, Thinker
from tests.widget.pages import Page

# Sending the Queen home at once leaves the King of hearts nowhere to go.
TRAP = "game: shamrocks\nt1: QH KH\nt2: KC QC"


def board_of(record, **settings):
    board = sw.Solitaire(sw.Game.from_text(record), **settings)
    return board, Page(board)


def test_a_hint_is_an_arrow_and_a_reason():
    _board, page = board_of("game: shamrocks\nt1: JD QD\nt2: KD")
    page.ask("hint")
    assert page.notice == "Hint: move Q♦ from t1 onto K♦ in t2. It frees the J♦."
    assert page["_marks"]["arrows"] == [[["t1", 1], ["t2", None]]]


def test_a_result_for_an_old_position_is_dropped():
    board = sw.Solitaire("shamrocks", deal=1)
    page = Page(board)
    page.do("can_win")
    assert page.thinking == "Looking for a win"
    page.move("7D t6>t18")
    page.think()
    assert page.notice is None


def test_thinking_can_be_stopped():
    board = sw.Solitaire("shamrocks", deal=1)
    page = Page(board)
    page.do("can_win")
    page.do("stop")
    page.think()
    assert page.notice is None


def test_a_slice_ends_while_its_job_goes_on():
    thinker, nodes = Thinker(), itertools.count()
    thinker.start(Job((None for _ in nodes), print, "Endless", True))
    thinker.think(0)
    thinker.think(0)
    assert (thinker.label, next(nodes)) == ("Endless", 2)


def test_the_slice_that_ends_a_job_sets_off_no_garbage_collection():
    def building():
        return [[] for _ in range(50_000)]
        yield

    def collections():
        return sum(generation["collections"] for generation in gc.get_stats())

    thinker, results = Thinker(), []
    thinker.start(Job(building(), results.append, "Building", True))
    gc.collect()
    before = collections()
    thinker.think(SLICE_SECONDS)
    assert (collections(), len(results)) == (before, 1)


def test_a_dead_end_is_announced_and_undo_leaves_it():
    board, page = board_of("game: shamrocks\nt1: JC KC\nt2: QS KS QC\nt3: KH")
    page.think()
    assert not page["_stuck"]
    page.move("KH t3>f")
    page.think()
    assert (page["_stuck"], board.status) == (True, "playing")
    page.do("undo")
    page.think()
    assert not page["_stuck"]


def test_show_me_plays_the_solution_and_the_way_back_restores_every_move():
    board, page = board_of(f"{TRAP}\nstep: 0\nmoves: QC f ; Hasty")
    own = board.game.to_text()
    page.ask("can_win")
    assert page.notice == "Yes, this game can still be won."
    page.take_offer("Show me")
    assert (board.status, page["_film"]["end"]) == ("won", board.step)
    page.do("goto", step=1)
    assert page["_detour"]
    page.do("return")
    assert (board.game.to_text(), page["_detour"]) == (own, False)


def test_playing_on_from_within_a_solution_makes_it_ones_own():
    board, page = board_of(TRAP)
    page.ask("can_win")
    page.take_offer("Show me")
    page.do("goto", step=1)
    page.move("QH t1>f")
    page.do("return")
    assert (board.step, page["_detour"]) == (2, False)


def test_a_lost_game_goes_back_to_the_last_winnable_position():
    board, page = board_of(f"{TRAP}\nmoves: QC f")
    page.ask("can_win")
    assert page.notice.startswith("No, it is proven")
    page.take_offer("Back to the last winnable position")
    assert (board.step, page["_review"]) == (0, {"winnable": 0, "unwinnable": 1, "end": 1})
    page.move("KH t1>t2")
    assert page["_review"] is None


def test_old_carlton_says_that_it_looks_at_hidden_cards():
    _, page = board_of("game: old-carlton\nt1: (QH) KS\nt2: KH\nstock: KD\nmoves: KS f")
    for question in ("can_win", "review"):
        page.ask(question)
        assert "hidden cards" in page.notice


def test_the_coach_speaks_only_after_a_losing_move():
    board, page = board_of(TRAP, coach=True)
    page.move("QC t2>f")
    page.think()
    assert page["_notice"]["kind"] == "warning"
    page.take_offer("Undo")
    page.move("KH t1>t2")
    page.think()
    assert (board.step, page.notice) == (1, None)


def test_winnable_deals_only():
    board = sw.Solitaire("shamrocks", winnable_only=True, kings="as-dealt")
    page, first = Page(board), board.game
    page.do("new")
    assert page.thinking == "Finding a winnable deal"
    page.think()
    assert board.game is not first
    assert [sw.solve(game, nodes=2_000_000).verdict for game in (first, board.game)] == ["winnable"] * 2
