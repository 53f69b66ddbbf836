"""Keys, touch, screen readers, themes and sizes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.boards import DEAL_1, show_record

ENDGAME = "game: old-carlton\nt1: (KH) QS JH KD\nt2: KS\nt3: QH\nstock: KC"


@pytest.mark.release
def test_a_game_is_won_by_keys_alone_and_every_step_is_spoken(lab):
    board = show_record(lab, ENDGAME)
    speech = board.root.locator("[aria-live]")
    board.felt.focus()
    board.press("ArrowUp ArrowUp")
    expect(board.felt).to_have_attribute("aria-activedescendant", board.card("QS", "t1").get_attribute("id"))
    expect(board.card("QS", "t1")).to_have_accessible_name("Queen of spades, under 2 in t1")
    board.press("Enter ArrowRight Enter")
    expect(speech).to_contain_text("Queen of spades can't go on King of spades: both are black")
    board.press("1 ArrowUp ArrowUp Space m Enter")
    expect(speech).to_contain_text("Queen of spades and 2 cards on it from t1 to t4, turning up King of hearts.")
    board.press("d")
    expect(speech).to_contain_text("Dealt King of clubs.")
    board.press("u")
    expect(speech).to_contain_text("Move taken back")
    board.press("r")
    board.expect_step(2)
    for step, pile in enumerate("1444231", 3):
        board.press(f"{pile} f")
        board.expect_step(step)
    expect(speech).to_contain_text("You won!")


def test_the_table_is_read_out_and_every_pile_has_its_number(lab):
    board = show_record(lab, "game: shamrocks\nt1: KH QH\nt7: KS\nt12: KC QC JC\nt18: KD")
    said, cursor = board.root.locator("[aria-live] > :last-child"), board.root.locator(".sw-cursor")
    board.felt.focus()
    heard_first = lab.page.locator(f"#{board.felt.get_attribute('aria-activedescendant')}")
    expect(heard_first).to_have_accessible_name("Shamrocks table")
    expect(heard_first).to_have_accessible_description(re.compile("K lists all keys"))
    board.press("o")
    expect(said).to_have_text("t1: Queen of hearts, t7: King of spades, t12: Jack of clubs, t18: King of diamonds")
    board.press("1 2 i")
    expect(said).to_have_text("Pile t12, King of clubs, Queen of clubs, Jack of clubs.")
    board.press("x")
    expect(said).to_contain_text("Foundation f1, clubs, up to 10 of clubs. Foundation f2, diamonds")
    board.press("ArrowLeft")
    expect(cursor).to_have_accessible_name("King of spades, on top of t7")
    board.press("1 i 7 Enter")
    expect(said).to_have_text("Picked up King of spades. It can go to f4, t1.")
    expect(board.root.locator("[data-card][aria-pressed]")).to_have_count(0)
    board.press("Enter")
    expect(said).to_have_text("Put back.")
    board.press("0")
    expect(said).to_have_text("There is no pile t0.")


def test_keys_never_reach_the_notebook_until_escape(lab):
    board = lab.show(DEAL_1)
    board.click(board.felt)
    board.press("d d b x k")
    expect(board.root.get_by_role("group", name="Keys")).to_contain_text("Can I still win?")
    board.press("Escape")
    # A button that disappears must not drop the focus into the notebook.
    board.button("Restart").focus()
    board.press("n")
    board.button("Back to the previous game").click()
    expect(board.button("Back to the previous game")).to_have_count(0)
    board.press("d d b")
    expect(board.status).to_contain_text("no stock")
    assert lab.cell_count() == 1
    board.press("Escape b")
    expect(lab.page.locator(".jp-Cell")).to_have_count(2)


def test_no_character_is_left_for_a_browsers_quick_find_except_in_a_field(lab):
    board = lab.show(DEAL_1)
    board.root.evaluate("root => { window.left = ''; root.onkeypress = ({key}) => { left += key } }")
    board.felt.focus()
    board.press("/ ' q g")
    board.root.get_by_label("Deal number").press_sequentially("1'0")
    assert lab.page.evaluate("left") == "1'0"


def test_the_keyboards_cursor_scrolls_into_view(lab):
    lab.page.set_viewport_size({"width": 700, "height": 380})
    board = lab.show(DEAL_1)
    board.felt.focus()
    for keys in ("1 ArrowUp", "ArrowDown " * 5, "1"):
        board.press(keys)
        expect(board.root.locator(".sw-cursor")).to_be_in_viewport(ratio=0.99)


def test_touch_taps_drags_and_scrolls(lab):
    board = lab.show(DEAL_1)
    touches = lab.page.context.new_cdp_session(lab.page)

    def swipe(start, end):
        path = [
            {"x": start[0] + (end[0] - start[0]) * n / 6, "y": start[1] + (end[1] - start[1]) * n / 6} for n in range(7)
        ]
        for number, point in enumerate(path):
            touches.send(
                "Input.dispatchTouchEvent", {"type": "touchMove" if number else "touchStart", "touchPoints": [point]}
            )
        touches.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    swipe(board.point("7D"), board.point("t18"))
    board.expect_step(1)
    lab.page.touchscreen.tap(*board.point("AH"))
    lab.page.touchscreen.tap(*board.point("f"))
    board.expect_step(2)
    felt = board.felt.bounding_box()
    swipe((felt["x"] + 20, felt["y"] + 300), (felt["x"] + 20, felt["y"] + 100))
    lab.page.wait_for_function(
        "top => document.querySelector('.sw-felt').getBoundingClientRect().y < top", arg=felt["y"]
    )


@pytest.mark.node
@pytest.mark.release
def test_axe_finds_nothing_in_either_theme(lab):
    board = show_record(lab, "game: old-carlton\ndeal: 7\nmoves: deal ; A comment", reveal=True, coach=True)
    try:
        for theme in ("Dark", "Light"):
            lab.set_theme(theme)
            assert ("sw-dark" in board.root.get_attribute("class")) == (theme == "Dark")
            board.felt.focus()
            board.press("1 f")
            expect(board.status).to_contain_text("can't go")
            for panel in "?gskl":
                board.felt.focus()
                board.press(panel)
                assert board.violations() == []
    finally:
        lab.set_theme("Light")


@pytest.mark.parametrize("name", ["shamrocks", "old-carlton"])
def test_the_board_fits_any_width_and_keeps_its_height(lab, name):
    board = lab.show(f"board = sw.Solitaire({name!r}, deal=1)\nboard")
    height = board.root.bounding_box()["height"]
    assert height < 640
    board.button("Rules").click()
    lab.python("for _ in range(9): board.game.move(board.game.legal_moves()[-1])")
    board.expect_step(9)
    board.wait_until_still()
    assert board.root.bounding_box()["height"] == pytest.approx(height, abs=1)
    board.button("Close").click()
    lab.python("board.layout.display = 'none'")
    expect(board.root).to_be_hidden()
    lab.python("board.layout.width = '360px'\nboard.layout.display = None")
    expect(board.root).to_have_css("width", "360px")
    board.wait_until_still()
    frame = board.root.bounding_box()
    boxes = board.root.locator("[data-card], button:visible").evaluate_all(
        "all => all.map(it => it.getBoundingClientRect())"
    )
    assert all(frame["x"] <= box["left"] and box["right"] <= frame["x"] + 360 for box in boxes)
    assert board.root.locator("[data-card]").first.bounding_box()["width"] >= 42


def test_a_phones_toolbar_still_fits_after_a_change_of_theme(lab):
    size = lab.page.viewport_size
    lab.page.set_viewport_size({"width": 390, "height": 844})
    try:
        board = lab.show("sw.Solitaire(deal=4)")
        for theme in ("Dark", "Light"):
            board.wait_until_still()
            lab.set_theme(theme)
            lab.page.wait_for_selector("#jupyterlab-splash", state="detached")
            board.wait_until_still()
            expect(board.button("Menu")).to_be_visible()
    finally:
        lab.set_theme("Light")
        lab.page.set_viewport_size(size)


@pytest.mark.parametrize(("preference", "animates"), [("no-preference", True), ("reduce", False)])
def test_moves_flips_and_a_win_animate_unless_motion_is_unwanted(lab, preference, animates):
    board = show_record(lab, "game: old-carlton\nt1: (KS) QS")
    lab.page.emulate_media(reduced_motion=preference)
    board.root.evaluate(
        """root => {
            window.animated = new Set();
            const add = ({effect}) => animated.add(effect.target.dataset.card ?? effect.target.className);
            const note = () => root.getAnimations({subtree: true}).forEach(add);
            new MutationObserver(note).observe(root, {subtree: true, childList: true});
        }"""
    )
    lab.python("board.game.move('QS home')")
    board.expect_step(1)
    assert ({"QS", "KS"} <= set(lab.page.evaluate("[...animated]"))) == animates
    board.button("Finish").click()
    board.expect_step(2)
    assert ("sw-confetti" in lab.page.evaluate("[...animated]")) == animates
