"""Real notebook hosts, started on a free port with folders of their own, and the Chromium that visits them."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import nbformat

from tests.browser.boards import BoardOnPage

START_SECONDS = 180
QUIET_CHROMIUM = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
LAB_SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "docmanager-extension/plugin": {"autosave": False},
}
SESSION = "jupyterapp.shell.currentWidget.sessionContext.session"
LOADS = 4
# It asks the kernel, because the status that the host shows can stay "busy" or "unknown" after a start.
KERNEL_ANSWERS = f"""async patience => {{
    const pause = milliseconds => new Promise(resolve => setTimeout(resolve, milliseconds));
    for (const end = Date.now() + patience; Date.now() < end; await pause(100)) {{
        const kernel = window.{SESSION.replace(".", "?.")}?.kernel;
        if (kernel?.connectionStatus !== "connected") continue;
        const answer = kernel.requestExecute({{code: "", silent: true}}).done.catch(() => null);
        if (await Promise.race([answer, pause(5000)])) return true;
    }}
    return false;
}}"""


def launch_chromium(playwright):
    """Chromium from PATH, else the one that Playwright has downloaded."""
    found = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    return playwright.chromium.launch(executable_path=found, args=QUIET_CHROMIUM)


def write_notebook(path, *sources):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def private_environment(folder):
    """An environment in which Jupyter and marimo keep everything in `folder`."""
    home = Path(folder, "home")
    for plugin, settings in LAB_SETTINGS.items():
        file = home / "JUPYTERLAB_SETTINGS_DIR" / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(settings))
    names = [f"JUPYTER_{kind}_DIR" for kind in ("CONFIG", "DATA", "RUNTIME")]
    names += ["JUPYTERLAB_SETTINGS_DIR", "JUPYTERLAB_WORKSPACES_DIR", "IPYTHONDIR", "XDG_CONFIG_HOME", "XDG_STATE_HOME"]
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return {**os.environ, **{name: str(home / name) for name in names}, "PATH": path, "MARIMO_SKIP_UPDATE_CHECK": "1"}


@contextmanager
def serving(arguments, port, folder):
    """Run `python -m ARGUMENTS` until the block ends, once it answers on `port`."""
    log = Path(folder, "server.log")
    with log.open("w") as output:
        command = [sys.executable, "-m", *arguments]
        process = subprocess.Popen(command, cwd=folder, env=private_environment(folder), stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + START_SECONDS
        while not _answers(port):
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{arguments[0]} did not start:\n{log.read_text()}")
            time.sleep(0.2)
        yield f"http://127.0.0.1:{port}"
    finally:
        process.terminate()
        try:
            process.wait(15)
        except subprocess.TimeoutExpired:
            process.kill()


def _answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def jupyter_server(folder):
    """One server for both JupyterLab and Notebook 7. Yields a function that opens a new notebook in either."""
    port, token = free_port(), secrets.token_hex(16)
    options = ["--no-browser", "--ip=127.0.0.1", f"--port={port}", "--ServerApp.port_retries=0", "--allow-root"]
    options += [f"--IdentityProvider.token={token}", "--LabApp.expose_app_in_browser=True"]
    options += ["--JupyterNotebookApp.expose_app_in_browser=True", "--LabApp.extension_manager=readonly"]
    with serving(["jupyterlab", *options], port, folder) as address:

        def open_notebook(page, host="lab"):
            name = f"{secrets.token_hex(4)}.ipynb"
            write_notebook(Path(folder, name), "")
            route = f"lab/workspaces/{name[:8]}/tree" if host == "lab" else "notebooks"
            return Notebook(page, f"{address}/{route}/{name}?token={token}", Path(folder, name))

        yield open_notebook


@contextmanager
def voila_server(folder, source):
    port = free_port()
    write_notebook(Path(folder, "app.ipynb"), source)
    with serving(["voila", "app.ipynb", "--no-browser", "--Voila.ip=127.0.0.1", f"--port={port}"], port, folder) as url:
        yield url


@contextmanager
def marimo_server(folder, source):
    port = free_port()
    Path(folder, "app.py").write_text(source, encoding="utf-8")
    with serving(
        ["marimo", "run", "app.py", "--headless", "--no-token", "--host", "127.0.0.1", "-p", str(port)], port, folder
    ) as url:
        yield url


def eventually(page, holds):
    """Whether `holds()` comes true within half a minute."""
    deadline = time.monotonic() + 30
    while not holds():
        if time.monotonic() > deadline:
            return False
        page.wait_for_timeout(30)
    return True


class Notebook:
    """An open notebook in JupyterLab or Notebook 7, whose kernel knows `sw`."""

    def __init__(self, page, url, path):
        self.page, self.url, self.path = page, url, path
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(error) if "blob:" in (error.stack or "") else None)
        self.open()
        self.python("import json, ipywidgets, solitaire_widget as sw")

    def open(self):
        """Load or reload the page, and wait for the kernel. Now and then a host never connects, and needs a reload."""
        for _ in range(LOADS):
            self.page.goto(self.url, timeout=START_SECONDS * 1000)
            if self.page.evaluate(KERNEL_ANSWERS, START_SECONDS * 1000 / LOADS):
                break
        else:
            raise RuntimeError("The notebook's kernel never answered.")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")
        self.page.evaluate("jupyterapp.shell.collapseLeft?.()")

    def command(self, name, **arguments):
        """Run one of the host's commands."""
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }", [name, arguments]
        )

    def start_cell(self, source, keep=False):
        """Run `source` in a new cell, without waiting for it. Unless `keep`, the cells before it are removed."""
        self.page.evaluate(
            """([source, keep]) => {
                const notebook = jupyterapp.shell.currentWidget.content;
                const model = notebook.model.sharedModel;
                model.addCell({cell_type: 'code', source, metadata: {trusted: true}});
                if (!keep) model.deleteCellRange(0, model.cells.length - 1);
                notebook.activeCellIndex = model.cells.length - 1;
                notebook.deselectAll();
                jupyterapp.commands.execute('notebook:run-cell');
            }""",
            [source, keep],
        )

    def show(self, source):
        """Make `source` the only cell, run it, and return the first board that it shows."""
        self.python("ipywidgets.Widget.close_all()")
        self.page.wait_for_selector(".solitaire-widget", state="detached")
        self.start_cell(source)
        return BoardOnPage(self.page, self.page.locator(".solitaire-widget").first)

    def python(self, code, expression="None"):
        """Run code in the kernel, outside any cell, and return the value of `expression` through JSON."""
        reply = self.page.evaluate(
            f"async request => (await {SESSION}.kernel.requestExecute(request).done).content",
            {
                "code": code,
                "store_history": False,
                "user_expressions": {"value": f"json.dumps({expression}, default=str).encode().hex()"},
            },
        )
        result = reply if reply["status"] != "ok" else reply["user_expressions"]["value"]
        assert result["status"] == "ok", f"{result.get('ename')}: {result.get('evalue')}"
        return json.loads(bytes.fromhex(result["data"]["text/plain"].strip("'")))

    def value(self, expression):
        return self.python("", expression)

    def expect(self, expression, wanted):
        """Wait until `expression` has the value `wanted` in the kernel."""
        assert eventually(self.page, lambda: self.value(expression) == wanted), self.value(expression)

    def set_theme(self, name):
        """Switch to the "Light" or "Dark" theme."""
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        self.page.wait_for_function(f"document.body.dataset.jpThemeName === 'JupyterLab {name}'")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def cell_count(self):
        return self.page.evaluate("jupyterapp.shell.currentWidget.content.widgets.length")
