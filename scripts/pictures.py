"""Retake the README's pictures: a screenshot from real JupyterLab, and an animation made by `to_gif`."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import solitaire_widget as sw
from tests.browser.hosts import jupyter_server, launch_chromium

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def take_screenshot() -> None:
    with tempfile.TemporaryDirectory() as folder, jupyter_server(folder) as open_notebook, sync_playwright() as tool:
        page = launch_chromium(tool).new_page(viewport={"width": 1150, "height": 800})
        board = open_notebook(page).show('board = sw.Solitaire("shamrocks", deal=1)\nboard')
        for card, target in [("7D", "t18"), ("AH", "f"), ("2H", "f"), ("6D", "t6"), ("JH", "t14")]:
            board.drag(card, target)
            board.wait_until_still()
        board.status.get_by_text("can't go").wait_for()
        board.click("8C")
        page.locator(".jp-Cell").screenshot(path=IMAGES / "board.png")


def make_animation() -> None:
    game = sw.Game("old-carlton", deal=7)
    game.play(sw.bots.moves(sw.bots.expert, game))
    sw.to_gif(game, steps=range(41), size=640, path=IMAGES / "old-carlton.gif")


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    take_screenshot()
    make_animation()
