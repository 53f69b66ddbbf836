"""The wheel runs in Pyodide, as in JupyterLite."""

import shutil
import sys
from pathlib import Path

import pytest

from tests.release.environments import lack, run

pytestmark = pytest.mark.release

HERE = Path(__file__).parent


def test_the_wheel_plays_and_teaches_in_pyodide(wheel, tmp_path):
    if not (shutil.which("node") and shutil.which("npm")):
        lack("Node and npm are not on PATH")
    shutil.copytree(HERE / "pyodide", tmp_path, dirs_exist_ok=True)
    run("npm", "ci", "--no-audit", "--no-fund", cwd=tmp_path)
    # Pyodide's own installer needs its download site, so pip fetches the pure wheels.
    pure = ("--platform", "any", "--only-binary", ":all:", "--no-compile")
    run(sys.executable, "-m", "pip", "install", "--quiet", *pure, "--target", tmp_path / "packages", wheel)
    printed = run("node", "run.mjs", tmp_path / "packages", HERE / "first_use.py", cwd=tmp_path)
    assert "All worked, from /packages/solitaire_widget" in printed
