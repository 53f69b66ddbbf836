import gc
import json
import random
import re
import weakref

import ipywidgets
import pytest
import traitlets

import solitaire_widget as sw
from tests.cases import cases
from tests.widget.pages import Page, board_of

SHUFFLE = "game: shamrocks\nt1: JC KC\nt2: QS KS QC"


def test_the_board_follows_its_game_and_two_boards_are_apart():
    board, other = sw.Solitaire("shamrocks", deal=1), sw.Solitaire("shamrocks", deal=1)
    twin = sw.Solitaire(board.game)
    move = board.game.move("7D on 6H")
    assert (board.step, board.last_move, twin.step, other.step) == (1, move, 1, 0)
    board.game.undo()
    assert (board.step, board.last_step, board.last_move) == (0, 1, None)


def test_a_refusal_is_the_engines_and_names_the_rule_and_the_cards():
    board = sw.Solitaire("shamrocks", deal=1)
    page = Page(board)
    page.move("7D t6>t8")
    notice = page["_notice"]
    assert notice["text"] == "7♦ can't go on 8♠: that pile already holds three cards."
    assert (notice["rule"], notice["concerns"]) == ("three-cards", [["t6", 2], ["t8", 2]])


@pytest.mark.parametrize(
    ("fields", "text"),
    [
        ({"card": "KS", "from": "t1", "count": 2}, "K♠ can't move: it lies under 4♠, and only a top card moves."),
        ({"card": "4S", "from": "t1", "count": 1}, "4♠ can't move: no pile or foundation takes it now."),
        ({"card": "?", "from": "t1", "count": 9}, "That card can't move: it lies face down"),
        ({"card": "AH", "from": "f3", "count": 1}, "A♥ can't move: no card ever leaves a foundation."),
    ],
)
def test_a_click_on_a_card_that_cannot_move_is_explained(fields, text):
    board, page = board_of("game: shamrocks\ndeal: 1\nmoves: 7D 6H, AH f")
    page.do("move", **fields)
    assert page.notice.startswith(text)
    assert board.step == 2


def test_one_click_never_moves_a_card_that_came_after_the_click():
    board, page = board_of("game: old-carlton\nt1: KH\nstock: KS")
    page.write(page.numbered("deal"), page.numbered("move", card="KH", count=1, **{"from": "t1"}))
    assert board.step == 1
    assert page.notice.startswith("K♥ can't move")


def test_one_click_prefers_home_then_a_card_then_an_empty_pile():
    board, page = board_of("game: old-carlton\nt2: KS\nt3: QH\nt4: QD\nt5: KH\nt6: KD\nt7: JD QD KD")
    for source in ("t3", "t4", "t6"):
        page.do("move", **{"from": source, "count": 1})
    assert [str(move) for move in board.game.history] == ["QH t3>f", "QD t4>f", "KD t6>f"]
    board, page = board_of("game: old-carlton\nt2: KS\nt3: QD\nt4: JD KD\nt5: JD QD KD")
    page.do("move", **{"from": "t3", "count": 1})
    page.do("move", **{"from": "t4", "count": 1})
    assert [str(move) for move in board.game.history] == ["QD t3>t2", "KD t4>t1"]


def test_auto_play_follows_only_a_persons_move_and_is_undone_with_it():
    board = sw.Solitaire("shamrocks", deal=1, auto_play="aces")
    page = Page(board)
    board.game.move("7D on 6H")
    assert board.step == 1
    page.do("undo")
    page.do("redo")
    assert board.step == 1
    page.do("undo")
    page.move("7D t6>t18")
    assert [str(move) for move in board.game.history] == ["7D t6>t18", "AH t6>f"]
    page.do("undo")
    assert board.step == 0
    page.do("redo")
    assert board.step == 2


def test_safe_auto_play_never_springs_a_trap():
    winnable = [
        sw.Position.from_dict(case["position"]) for case in cases("shamrocks-traps") if case["verdict"] == "winnable"
    ]
    auto_played = 0
    for position in winnable:
        board = sw.Solitaire(position, auto_play="safe")
        page = Page(board)
        while board.status != "won":
            solution = sw.solve(board.game, nodes=200_000)
            assert solution.verdict == "winnable"
            step = board.step
            page.move(solution.moves[0])
            auto_played += board.step - step - 1
    assert auto_played > 0


def test_finish_appears_only_when_nothing_else_is_left_and_is_one_undo():
    board, page = board_of("game: shamrocks\nt1: JD QD\nt2: KD")
    assert not page["_scene"]["canFinish"]
    page.do("finish")
    assert "more left to do" in page.notice
    page.move("QD t1>t2")
    assert page["_scene"]["canFinish"]
    page.do("finish")
    assert board.status == "won"
    page.do("undo")
    assert board.step == 1
    assert not board_of("game: old-carlton\nt1: (KS) QS")[1]["_scene"]["canFinish"]


def test_a_stray_restart_or_new_deal_loses_nothing():
    board, page = board_of("game: shamrocks\nkings: bottom\ndeal: 1\nmoves: 7D 6H, AH f")
    game = board.game
    page.do("restart")
    assert (board.step, board.last_step) == (0, 2)
    page.take_offer("Back to where I was")
    page.do("new")
    page.do("new")
    assert board.game is not game
    assert (board.step, board.game.options) == (0, {"kings": "bottom"})
    page.take_offer("Back to the previous game")
    page.take_offer("Further back")
    assert (board.game, board.step) == (game, 2)


def test_a_replaced_game_no_longer_moves_the_board():
    board = sw.Solitaire("old-carlton", deal=7, groups="sequences")
    page, old, heard = Page(board), board.game, []
    board.observe(lambda change: heard.append((change.old, change.new)), "game")
    board.new_game(deal=10**20)
    assert heard == [(old, board.game)]
    old.move("deal")
    assert (board.step, board.game.options, page["_plan"]["deal"]) == (0, {"groups": "sequences"}, str(10**20))
    with pytest.raises(sw.SolitaireError, match="Did you mean 'shamrocks'"):
        board.new_game("shamrock")
    assert board.game.deal_number == 10**20


def test_the_selection_is_a_place_until_the_game_changes():
    board = sw.Solitaire("shamrocks", deal=1)
    page = Page(board)
    page.do("select", card="7D", count=1, **{"from": "t6"})
    assert board.selection == sw.Place(sw.Card.parse("7D"), "t6", 0)
    page.move("7D t6>t18")
    assert board.selection is None


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"four_colour": True}, "Did you mean 'four_color'"),
        ({"groups": "any"}, "Unknown Shamrocks option 'groups'"),
        ({"auto_play": "ace"}, "Did you mean 'aces'"),
        ({"one_click": "yes"}, "one_click must be True or False"),
        ({"deal": 0}, "deal number"),
        ({"game": 7}, "Unknown game 7"),
        ({"game": sw.Game("shamrocks"), "deal": 1}, "takes no deal"),
    ],
)
def test_bad_arguments_are_refused(arguments, cause):
    with pytest.raises(sw.SolitaireError, match=cause):
        sw.Solitaire(**arguments)


@pytest.mark.parametrize(
    ("name", "value"), [("auto_play", "all"), ("reveal", 1), ("step", 3), ("step", -1), ("game", "x")]
)
@pytest.mark.parametrize("error", [sw.SolitaireError, traitlets.TraitError])
def test_a_bad_value_leaves_a_trait_as_it_was(name, value, error):
    board = sw.Solitaire("shamrocks", deal=1)
    before = getattr(board, name)
    with pytest.raises(error):
        setattr(board, name, value)
    assert getattr(board, name) == before


def test_step_links_both_ways():
    board, page = board_of("game: shamrocks\ndeal: 1\nmoves: 7D 6H, AH f, 2H f")
    slider = ipywidgets.IntSlider(max=3)
    ipywidgets.link((board, "step"), (slider, "value"))
    steps = []
    board.observe(lambda change: steps.append((change.new, board.game.step)), "step")
    slider.value = 1
    board.game.redo()
    assert (slider.value, steps, page.notice) == (2, [(1, 1), (2, 2)], None)
    board.set_state({"step": 0})
    assert (board.game.step, slider.value) == (0, 0)


def test_a_board_for_watching_can_be_stepped_but_not_played():
    board, page = board_of("game: shamrocks\ndeal: 1\nmoves: 7D 6H", interactive=False)
    page.move("AH t6>f")
    assert (page.notice, board.step) == ("This board is for watching only.", 1)
    page.do("back")
    assert board.step == 0


def test_nothing_synced_tells_a_hidden_card_unless_revealed():
    position = sw.Game("old-carlton", deal=7).position
    states = []
    for same_view in (position, position.view().sample(random.Random(1))):
        board = sw.Solitaire(same_view, coach=True)
        page = Page(board)
        page.do("hint")
        page.think()
        unstable = ("layout", "_acks")
        states.append({name: value for name, value in page.state.items() if name not in unstable})
    assert states[0] == states[1]
    board.reveal = True
    assert page["_scene"]["piles"]["stock"].split()[-1] == f"?{same_view.stock[0]}"
    board.reveal = False
    assert not re.search(r"\?\w", json.dumps(page["_scene"]))


def test_what_is_synced_for_a_move_does_not_grow_with_the_game():
    sizes = []
    for length in (300, 6000):
        board, page = board_of(SHUFFLE)
        board.game.play(["QC t2>t1", "QC t1>t2"] * (length // 2))
        page.messages.clear()
        page.move("QC t2>t1")
        sizes.append(len(json.dumps(page.messages)))
        page.do("rows", step=5)
        assert page["_moves"]["first"] == 0
        assert len(page["_moves"]["rows"]) <= 200
    assert sizes[1] < 1.5 * sizes[0] < 10_000


def test_annotations_last_until_the_position_changes():
    board = sw.Solitaire("shamrocks", deal=1)
    page = Page(board)
    board.annotate(arrows=["7D on 6H"], highlights=["AH", "t3"], caption="Look")
    marks = {
        "arrows": [[["t6", 2], ["t18", -1], "yellow", ""]],
        "highlights": [["t6", 1], ["t3", -1]],
        "caption": "Look",
    }
    assert page["_marks"] == marks
    with pytest.raises(sw.SolitaireError, match="'1Z' is not a card"):
        board.annotate(highlights=["1Z"])
    assert page["_marks"] == marks
    board.game.move("7D on 6H")
    assert page["_marks"] == {"arrows": [], "highlights": [], "caption": ""}


def test_the_display_has_a_picture_and_a_text_board_beside_the_widget():
    board = sw.Solitaire("shamrocks", deal=1)
    data, _ = board._repr_mimebundle_()
    assert data["text/plain"] == str(board.game)
    assert data["image/svg+xml"] == sw.to_svg(board.game)
    assert data["application/vnd.jupyter.widget-view+json"]["model_id"] == board.model_id


def test_closing_a_board_leaves_a_shared_layout_open():
    layout = ipywidgets.Layout(width="400px")
    sw.Solitaire(layout=layout).close()
    assert layout.comm is not None


def test_a_closed_board_is_freed_and_its_game_plays_on():
    game = sw.Game("shamrocks", deal=1)
    board = sw.Solitaire(game)
    Page(board).do("hint")
    references = [weakref.ref(board), weakref.ref(board.layout)]
    board.close()
    del board
    gc.collect()
    assert [reference() for reference in references] == [None, None]
    game.move("7D on 6H")
