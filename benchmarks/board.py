"""The board in real JupyterLab: its latency beside a bare anywidget's, and its size. `python -m benchmarks.board`"""

import json
import random
import statistics
import sys
import tempfile

from playwright.sync_api import Page, sync_playwright

import solitaire_widget as sw
from benchmarks.checks import require
from tests.browser.boards import BoardOnPage
from tests.browser.hosts import Notebook, jupyter_server, launch_chromium
from tests.widget.pages import Page as PageWithoutBrowser

ROUNDS = 150
# A fixed pause would tie each kind of release to its own point between two frames, and bias the ratio.
PAUSE_MS = (300, 350)
MOST_LATENCY_RATIO = 1.5
MOST_BYTES = 130_000
MOST_SYNC_GROWTH = 1.5

ECHO_BESIDE_A_BOARD = '''
import anywidget, traitlets

class Echo(anywidget.AnyWidget):
    _esm = """export default {render({model, el}) {
        el.innerHTML = "<div id='echo' style='height:24px'>0</div>";
        el.onpointerup = () => { model.set("sent", model.get("sent") + 1); model.save_changes() };
        model.on("change:answer", () => { el.firstChild.textContent = model.get("answer") });
    }}"""
    sent = traitlets.Int(0).tag(sync=True)
    answer = traitlets.Int(0).tag(sync=True)

echo = Echo()
echo.observe(lambda change: setattr(echo, "answer", change.new), "sent")
board = sw.Solitaire("shamrocks", deal=1)
board.game.play("7D on 6H, AH home, 6D on 7H")
'''

# From the next release of the pointer until the element's text has changed and the frame with that change is painted.
START_STOPWATCH = """selector => {
    window.lap = new Promise(resolve => addEventListener("pointerup", () => {
        const start = performance.now();
        const observer = new MutationObserver(() => {
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        });
        observer.observe(document.querySelector(selector), {childList: true});
    }, {capture: true, once: true}));
}"""


def timed_release(page: Page, selector: str) -> float:
    """Let go of the mouse, after the pause that a hand makes, and time the answer in milliseconds."""
    page.evaluate(START_STOPWATCH, selector)
    page.wait_for_timeout(random.uniform(*PAUSE_MS))
    page.mouse.up()
    milliseconds = page.evaluate("lap")
    page.wait_for_timeout(400)
    return milliseconds


def latencies(notebook: Notebook) -> tuple[float, float]:
    """The median milliseconds of the echo and of a move, which take turns."""
    page = notebook.page
    notebook.python(ECHO_BESIDE_A_BOARD)
    notebook.start_cell("ipywidgets.VBox([echo, board])")
    board = BoardOnPage(page, page.locator(".solitaire-widget"))
    echoes, moves = [], []
    for number in range(ROUNDS):
        page.locator("#echo").hover()
        page.mouse.down()
        echoes.append(timed_release(page, "#echo"))
        page.mouse.move(*board.point("6D"))
        page.mouse.down()
        page.mouse.move(*board.point("t6" if number % 2 else "t18"), steps=3)
        moves.append(timed_release(page, ".sw-tally"))
    notebook.python(f"assert (echo.answer, board.step) == ({ROUNDS}, {3 + ROUNDS}), 'some clicks were not made'")
    return statistics.median(echoes), statistics.median(moves)


def bytes_synced_for_a_move(length: int) -> int:
    """The size of the messages for one more move in a game of this length."""
    board = sw.Solitaire(sw.Game.from_text("game: shamrocks\nt1: JC KC\nt2: QS KS QC"))
    board.game.play(["t2>t1", "t1>t2"] * (length // 2))
    page = PageWithoutBrowser(board)
    page.move("QC t2>t1")
    require(board.step % 2, "the move was made")
    return len(json.dumps(page.messages))


def bytes_synced_beside_lines(lines: int) -> int:
    """The same for a short line, in a game with this many others."""
    board = sw.Solitaire(sw.Game.from_text("game: shamrocks\nt1: JC KC\nt2: QS KS QC\nt3: KH"))
    for _ in range(lines):
        board.game.branch("t2>t3, t3>t2, t2>t1")
        board.game.undo()
    board.game.restart()
    board.game.branch(["t2>t1", "t1>t2"] * 10)
    page = PageWithoutBrowser(board)
    page.move("QC t2>t1")
    require(board.step % 2, "the move was made")
    return len(json.dumps(page.messages))


def main() -> int:
    """Print the figures, and fail if one misses its target."""
    state = sw.Solitaire().get_state()
    size = len((state["_esm"] + state["_css"]).encode())
    short, long = bytes_synced_for_a_move(200), bytes_synced_for_a_move(20_000)
    few, many = bytes_synced_beside_lines(10), bytes_synced_beside_lines(10_000)
    with (
        tempfile.TemporaryDirectory() as folder,
        jupyter_server(folder) as open_notebook,
        sync_playwright() as playwright,
    ):
        page = launch_chromium(playwright).new_page(viewport={"width": 1280, "height": 800})
        echo, move = latencies(open_notebook(page))
    rows = [
        (f"a move, {move:.0f} ms, to a bare echo, {echo:.0f} ms", move / echo, MOST_LATENCY_RATIO),
        (f"synced for move 20,001, {long} B, to move 201, {short} B", long / short, MOST_SYNC_GROWTH),
        (f"synced beside 10,000 lines, {many} B, to 10, {few} B", many / few, MOST_SYNC_GROWTH),
        ("kB of JS, CSS and art", size / 1000, MOST_BYTES / 1000),
    ]
    print(f"{'The board':56}{'figure':>8}{'at most':>9}")
    for label, figure, most in rows:
        print(f"{label:56}{figure:8.2f}{most:9.2f}{'  MISSED' * (figure > most)}")
    return int(any(figure > most for _, figure, most in rows))


if __name__ == "__main__":
    sys.exit(main())
