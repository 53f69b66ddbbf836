"""Open examples/play.ipynb in JupyterLab. With no screen, JupyterLab prints the address to open."""

import json
import os
import sys
from pathlib import Path

EXAMPLES = Path(__file__).parents[1] / "examples"


def switch_news_off() -> None:
    """In this environment only: JupyterLab's question about news would cover the board."""
    overrides = Path(sys.prefix, "share", "jupyter", "lab", "settings", "overrides.json")
    if not overrides.exists():
        overrides.parent.mkdir(parents=True, exist_ok=True)
        overrides.write_text(json.dumps({"@jupyterlab/apputils-extension:notification": {"fetchNews": "false"}}))


def main() -> None:
    switch_news_off()
    options = [f"--ServerApp.root_dir={EXAMPLES}", "--LabApp.default_url=/lab/tree/play.ipynb"]
    if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        print("There is no screen here. Open the address below, with its token, in a browser.", flush=True)
        options.append("--no-browser")
    if os.geteuid() == 0:
        options.append("--allow-root")
    # The kernel is started as "python", which must be this environment's.
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ.get('PATH', '')}"
    os.execv(sys.executable, [sys.executable, "-m", "jupyterlab", *options])


if __name__ == "__main__":
    main()
