"""Firefox and WebKit, driven by Selenium. Playwright can drive only its own patched builds of them."""

import os
import secrets
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.hosts import KERNEL_ANSWERS, LOADS, write_notebook
from tests.release.environments import lack

PATIENCE = 90


def tool(*names):
    return next(filter(None, map(shutil.which, names)), None) or lack(f"{names[0]} is not on PATH")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = tool("firefox", "firefox-esr")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(tool("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    driver_path, options = tool("WebKitWebDriver"), webdriver.WebKitGTKOptions()
    found = next(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"), None) or lack("WebKit's MiniBrowser is missing")
    options.binary_location = str(found)
    options.add_argument("--automation")
    # It has no way to run without a screen. Xvfb prints the number of the one that it has made.
    command = [tool("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1100x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen, ExitStack() as stack:
        stack.callback(screen.terminate)
        variables = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
        with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver_path, env=variables)) as driver:
            yield driver


class Player:
    """A person at a browser, who knows a board by its DOM hooks and the names of its buttons."""

    def __init__(self, driver, folder, address):
        self.driver, self.folder, self.address = driver, folder, address
        driver.set_window_size(1300, 1000)
        driver.set_script_timeout(2 * PATIENCE)

    def run(self, source):
        """Open a new notebook of this one cell, and run it."""
        name = secrets.token_hex(4)
        write_notebook(self.folder / f"{name}.ipynb", source)
        for _ in range(LOADS):
            self.driver.get(self.address(f"lab/workspaces/{name}/tree/{name}.ipynb"))
            if self.driver.execute_script(f"return ({KERNEL_ANSWERS})({PATIENCE * 500})"):
                break
        self.until("!document.querySelector('#jupyterlab-splash')")
        self.driver.execute_script("jupyterapp.shell.collapseLeft(); jupyterapp.commands.execute('notebook:run-cell')")

    def leave(self):
        """Save, so that the browser doesn't ask whether to leave the page."""
        self.driver.execute_script("return window.jupyterapp?.commands.execute('docmanager:save').then(() => null)")

    def wait_for(self, holds, what):
        WebDriverWait(self.driver, PATIENCE, 0.1).until(lambda _: holds(), what)

    def until(self, condition):
        self.wait_for(lambda: self.driver.execute_script(f"return {condition}"), condition)

    def find(self, selector):
        self.until(f"!!document.querySelector(`{selector}`)")
        return self.driver.find_element("css selector", selector)

    def sees(self, card, pile):
        self.find(f'[data-card="{card}"][data-in="{pile}"]')

    def reads(self, words):
        self.until(f"document.querySelector('.solitaire-widget')?.innerText.includes(`{words}`)")

    def point(self, place):
        """Where a card's corner or the middle of a pile is, once nothing has moved for eight frames."""
        is_pile = place[0] in "tf"
        element = self.find(f'[data-{"pile" if is_pile else "card"}="{place}"]')
        return self.driver.execute_script(
            """return (async (element, across, down) => {
                const box = () => element.getBoundingClientRect();
                for (let calm = 0; calm < 8; ) {
                    const before = JSON.stringify(box());
                    await new Promise(requestAnimationFrame);
                    calm = before === JSON.stringify(box()) ? calm + 1 : 0;
                }
                return [box().x + box().width * across, box().y + box().height * down].map(Math.round);
            })(...arguments)""",
            element,
            *((0.5, 0.5) if is_pile else (0.16, 0.07)),
        )

    def drag(self, *places):
        """Press at the first place and let go at the last. With one place, that is a click."""
        (x, y), (to_x, to_y) = self.point(places[0]), self.point(places[-1])
        actions = webdriver.ActionChains(self.driver, duration=0)
        pointer = actions.w3c_actions.pointer_action
        pointer.move_to_location(x, y).pointer_down()
        if len(places) > 1:
            pointer.move_to_location((x + to_x) // 2, (y + to_y) // 2).move_to_location(to_x, to_y)
        pointer.pointer_up()
        actions.perform()

    click = drag

    def press(self, keys):
        webdriver.ActionChains(self.driver).send_keys(keys).perform()

    def push(self, name):
        buttons = "[...document.querySelectorAll('.solitaire-widget button')].filter(it => it.offsetWidth)"
        button = f"{buttons}.find(it => (it.ariaLabel ?? it.textContent).trim() === `{name}`)"
        self.until(f"!!{button}")
        self.driver.execute_script(f"return {button}").click()

    def clipboard(self):
        self.driver.execute_script(
            "document.body.append(Object.assign(document.createElement('textarea'), {id: 'pasted'}));"
            "pasted.dataset.lmSuppressShortcuts = true; pasted.style.position = 'fixed'; pasted.focus()"
        )
        webdriver.ActionChains(self.driver).key_down(Keys.CONTROL).send_keys("v").key_up(Keys.CONTROL).perform()
        self.until("!!pasted.value")
        return self.driver.execute_script("return pasted.value")
