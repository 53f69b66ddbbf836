"""Build a JupyterLite site that holds Python, this package and the example notebooks, and needs only a file host.

Run it in an environment of its own that has the extra `site`, as `make site` does. It needs npm, to fetch Pyodide.
"""

import argparse
import json
import os
import shutil
import sys
import sysconfig
import tempfile
from pathlib import Path

from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL, PYODIDE_KERNEL_PLUGIN_ID
from packaging.requirements import Requirement

from scripts.site_python import ROOT, gather_python, run

SETTINGS = {
    "appName": "Solitaire",
    # For the browser tests, which drive the very site that is published.
    "exposeAppInBrowser": True,
    # There is one kernel, so a notebook that was saved with another needn't ask.
    "settingsOverrides": {"@jupyterlab/notebook-extension:tracker": {"autoStartDefaultKernel": True}},
    "litePluginSettings": {PYODIDE_KERNEL_PLUGIN_ID: {"disablePyPIFallback": True}},
}
# JupyterLite's own pages read their first settings from this script element.
FRONT_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Solitaire</title>
<script id="jupyter-config-data" type="application/json" data-jupyter-lite-root=".">{}</script>
<meta http-equiv="refresh" content="0; url=lab/index.html?path=play.ipynb">
<a href="lab/index.html?path=play.ipynb">Play solitaire</a>
</html>
"""


def gather_notebooks(own: Path | None, folder: Path) -> None:
    for notebook in (ROOT / "examples").glob("*.ipynb"):
        shutil.copy(notebook, folder)
    if own:
        shutil.copytree(own, folder / own.name, ignore=shutil.ignore_patterns(".*", "__pycache__"))


def check_folders(own: Path | None, site: Path) -> None:
    if own and not own.is_dir():
        sys.exit(f"{own} is not a folder.")
    if own and (site.is_relative_to(own) or own.is_relative_to(site)):
        sys.exit(
            f"The site, {site}, is built afresh each time. Keep your folder apart from it, neither in nor around it."
        )
    if site.exists() and not (site.is_dir() and ((site / "jupyter-lite.json").exists() or not any(site.iterdir()))):
        sys.exit(f"{site} is not an earlier site, so it is left as it is. Move it, or name another with --output.")


def full_path(name: str) -> Path:
    return Path(name).expanduser().resolve()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=full_path, help="your own notebooks and courses, to publish with the examples")
    parser.add_argument("--packages", nargs="+", type=Requirement, default=[], help="what else the notebooks import")
    parser.add_argument("--output", type=full_path, default=ROOT / "site", help="default: site/ in the project")
    parser.add_argument("--pyodide-url", default=PYODIDE_CDN_URL, help="where Pyodide's compiled packages are")
    options = parser.parse_args()
    check_folders(options.folder, options.output)
    npm = shutil.which("npm") or sys.exit("npm is needed, to fetch Pyodide. It comes with Node.js.")
    with tempfile.TemporaryDirectory() as scratch:
        # JupyterLite finds these two by their names.
        work = Path(scratch)
        python, files = work / "static" / "pyodide", work / "files"
        python.mkdir(parents=True)
        files.mkdir()
        gather_notebooks(options.folder, files)
        print("Fetching Python and the packages.", flush=True)
        gather_python(npm, options.packages, options.pyodide_url, python)
        settings = {"jupyter-lite-schema-version": 0, "jupyter-config-data": SETTINGS}
        (work / "jupyter-lite.json").write_text(json.dumps(settings), encoding="utf-8")
        print("Building the site.", flush=True)
        os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), os.environ.get("PATH", "")])
        build = ("-m", "jupyterlite_core", "build", "--output-dir=built", "--no-sourcemaps")
        run(sys.executable, *build, folder=work, failure="JupyterLite could not build the site.")
        (work / "built" / "index.html").write_text(FRONT_PAGE, encoding="utf-8")
        shutil.rmtree(options.output, ignore_errors=True)
        shutil.copytree(work / "built", options.output)
    size = sum(file.stat().st_size for file in options.output.rglob("*")) / 1e6
    print(f"The site is in {options.output} ({size:.0f} MB). Put that folder on any file host, or try it with:")
    print(f'  python3 -m http.server --bind 127.0.0.1 --directory "{options.output}"')


if __name__ == "__main__":
    main()
