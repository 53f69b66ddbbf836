"""Playing in Firefox and in WebKit, the engine of Safari, in the JupyterLab that the command starts."""

import secrets

import pytest

import solitaire_widget as sw
from tests.browser.hosts import free_port, serving

pytestmark = [pytest.mark.release, pytest.mark.xdist_group("selenium")]

BOARD = "import solitaire_widget as sw\nsw.Solitaire('shamrocks', deal=1, autosave={!r})"
LESSON = "import solitaire_widget as sw\nsw.learn('shamrocks')"


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder, port, token = tmp_path_factory.mktemp("command"), free_port(), secrets.token_hex(16)
    options = ["--no-browser", "--ip=127.0.0.1", f"--port={port}", f"--IdentityProvider.token={token}"]
    options += ["--LabApp.expose_app_in_browser=True", "--LabApp.extension_manager=readonly"]
    with serving(["solitaire_widget", "notebooks", *options], port, folder) as address:
        yield folder / "notebooks", lambda path: f"{address}/{path}?token={token}"


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def _shared_player(request, lab):
    # Imported here, since Selenium comes only with the extra `release`.
    from tests.release import players

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SE_OFFLINE", "true")
        with getattr(players, request.param)() as driver:
            yield players.Player(driver, *lab)


@pytest.fixture
def player(_shared_player):
    yield _shared_player
    _shared_player.leave()


def test_a_game_by_mouse_and_keys(player, tmp_path):
    player.run(BOARD.format(str(tmp_path / "game.txt")))
    player.drag("7D", "t8")
    player.reads("already holds three cards")
    player.drag("7D", "t18")
    player.sees("7D", "t18")
    player.push("Hint")
    player.find(".sw-arrows path")
    player.click("AH")
    player.click("f3")
    player.sees("AH", "f3")
    player.click("2H")
    player.press("f")
    player.sees("2H", "f3")
    player.push("Undo")
    player.sees("2H", "t17")
    # The page is told of a move before it is saved.
    player.wait_for(lambda: sw.Game.load(tmp_path / "game.txt").last_step == 3, "all three moves in the file")


def test_quick_find_takes_no_key_from_the_board(player, tmp_path):
    player.run(BOARD.format(str(tmp_path / "game.txt")))
    player.click("7D")
    # Firefox opens Quick Find on these keys, unless the page has claimed them.
    player.driver.execute_script("window.keys = []; addEventListener('keydown', key => keys.push(key), true)")
    player.press("/'")
    player.until("keys.some(it => it.key === `'`)")
    claimed = player.driver.execute_script("return keys.filter(it => it.defaultPrevented).map(it => it.key)")
    assert claimed == ["/", "'"]


def test_a_copied_game_can_be_pasted(player, tmp_path):
    player.run(BOARD.format(str(tmp_path / "game.txt")))
    player.drag("7D", "t18")
    player.sees("7D", "t18")
    player.push("Shamrocks, deal 1")
    player.push("Copy game")
    player.reads("Copied.")
    assert [str(move) for move in sw.Game.from_text(player.clipboard()).history] == ["7D t6>t18"]


def test_a_lesson_by_mouse(player):
    player.run(LESSON)
    for card in ("AS", "2S", "3S"):
        player.drag(card, "f4")
        player.sees(card, "f4")
    player.reads("Well done!")


def test_a_replay_in_a_cell_plays_in_the_notebooks_theme(player):
    player.run("import solitaire_widget as sw\ngame = sw.Game('shamrocks', 1)\ngame.move('7D on 6H')\nsw.to_html(game)")
    frame = player.find(".jp-OutputArea iframe")
    player.driver.execute_script("document.body.dataset.jpThemeLight = false")
    player.driver.switch_to.frame(frame)
    try:
        # The frame grows to the replay's height, and WebKit's driver doesn't scroll the page around it to a button.
        player.find(".sw-in-cell")
        player.until("Math.abs(innerHeight - document.body.offsetHeight) < 2")
        player.driver.switch_to.default_content()
        player.driver.execute_script("arguments[0].scrollIntoView({block: 'end', behavior: 'instant'})", frame)
        player.driver.switch_to.frame(frame)
        player.push("Last move")
        player.sees("7D", "t18")
        player.until("getComputedStyle(document.documentElement).colorScheme === 'dark'")
    finally:
        player.driver.switch_to.default_content()
