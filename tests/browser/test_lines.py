"""Side lines and saved games, as a person meets them."""

from playwright.sync_api import expect

import solitaire_widget as sw
from tests.browser.boards import BoardOnPage, show_record

STUDY = """A <b>study</b>
game: shamrocks
deal: 1
moves:
; Only one move is possible.
7D 6H
AH f ; The Ace goes home, and the whole of this long comment is shown in the list.
2H f
back to 1: 8H on 7D ; Fills the pile.
"""


def row(board, words):
    return board.root.locator(".sw-move", has_text=words).last


def switch_lines(board):
    expect(row(board, "Start")).to_contain_text("Only one move is possible.")
    expect(row(board, "A♥ home")).to_contain_text("shown in the list.")
    board.button("2 lines at move 2").click()
    row(board, "8♥ on 7♦").click()
    expect(board.card("8H", "t18")).to_be_visible()
    expect(board.root.get_by_label("Move number")).to_have_attribute("max", "2")


def test_a_line_is_chosen_deleted_and_brought_back_by_mouse_and_touch(lab):
    board = show_record(lab, STUDY)
    board.button("Moves").tap()
    switch_lines(board)
    assert board.violations() == []
    board.button("Delete the line A♥ home").tap()
    lab.expect("len(board.game.lines())", 1)
    board.button("Bring it back").tap()
    lab.expect("list(map(len, board.game.lines()))", [2, 3])


def test_the_same_by_keyboard(lab):
    board = show_record(lab, STUDY)
    board.felt.focus()
    board.press("l Tab ArrowUp")
    board.expect_step(2)
    board.press("ArrowRight")
    expect(row(board, "8♥ on 7♦")).to_be_visible()
    board.press("Tab Tab Tab Tab Enter")
    expect(board.card("8H", "t18")).to_be_visible()
    board.press("Tab Enter")
    lab.expect("list(map(len, board.game.lines()))", [3])
    board.button("Bring back the deleted line").press("Enter")
    lab.expect("list(map(len, board.game.lines()))", [2, 3])


def test_the_replay_has_the_lines_the_title_and_its_keys(page, tmp_path):
    sw.to_html(sw.Game.from_text(STUDY), path=tmp_path / "game.html")
    page.goto((tmp_path / "game.html").as_uri())
    board = BoardOnPage(page, page.locator(".solitaire-widget"))
    expect(page.get_by_role("heading")).to_contain_text("A <b>study</b>")
    for keys, step in (("End", 3), ("[ [", 1), ("]", 2), ("Home", 0), ("p", 3)):
        board.press(keys)
        board.expect_step(step)
    switch_lines(board)


def test_show_me_and_a_new_deal_lose_nothing_across_a_rerun(lab, tmp_path):
    cell = f"board = sw.Solitaire(autosave={str(tmp_path / 'game.txt')!r})\nboard"
    (tmp_path / "game.txt").write_text("game: shamrocks\nt1: QH KH\nt2: KC QC\nstep: 0\nmoves: QC f ; Hasty")
    board = lab.show(cell)
    board.button("Can I still win?").click()
    board.button("Show me").click()
    expect(board.button("Back to my game")).to_be_visible()
    board.button("New deal").click()
    expect(board.status).to_contain_text("New game")
    board = lab.show(cell)
    board.felt.press("g")
    board.root.get_by_role("group", name="Previous games").get_by_role("button").click()
    lab.expect("[board.step, board.game.comments, len(board.game.lines())]", [0, {"1": "Hasty"}, 2])


def test_a_file_edited_meanwhile_lets_the_player_choose(lab, tmp_path):
    file = tmp_path / "game.txt"
    board = lab.show(f"board = sw.Solitaire(deal=1, autosave={str(file)!r})\nboard")
    file.write_text(STUDY)
    board.drag("7D", "t18")
    expect(board.status).to_contain_text("game.txt was changed elsewhere")
    board.button("Open the other version").click()
    lab.expect("[board.step, [game.step for game in board.previous_games]]", [3, [1]])


def test_a_pasted_record_opens_or_is_refused_with_its_cause(lab):
    board = lab.show("board = sw.Solitaire('old-carlton')\nboard")
    board.felt.press("g")
    board.button("Open a game").click()
    for text, outcome in ((STUDY.replace("2H f", "3H f"), "Line 8"), (STUDY, "3 moves")):
        board.root.get_by_label("A record to open").fill(text)
        board.button("Open").click()
        expect(board.status).to_contain_text(outcome)
