"""Every way of installing gives a package that works, with no Node."""

import zipfile
from pathlib import Path

import pytest

from tests.release.environments import Environment

pytestmark = pytest.mark.release

FIRST_USE = Path(__file__).with_name("first_use.py")

NEED_EXTRAS = {
    "images": ["assert sw.to_png(game).startswith(b'\\x89PNG')", "assert sw.to_gif(game).startswith(b'GIF')"],
    "simulate": ["sw.simulate(sw.bots.greedy, 'shamrocks', deals=range(1, 9), n_jobs=2)"],
}
ATTEMPT = """
import solitaire_widget as sw
game = sw.Game("shamrocks", 1)
game.move("7D on 6H")
try:
    {}
    print("worked")
except sw.SolitaireError as error:
    print(error)
"""


@pytest.mark.parametrize("way", ["wheel", "sdist", "source"])
def test_an_install_plays_and_teaches(way, request, tmp_path):
    path = request.getfixturevalue(way)
    environment = Environment(tmp_path)
    environment.install(f"git+{path.as_uri()}" if way == "source" else path)
    assert f"All worked, from {tmp_path / 'venv'}" in environment.run(FIRST_USE)


def test_the_wheel_is_pure_and_holds_the_whole_package(wheel, source):
    package = source / "src" / "solitaire_widget"
    files = {path.relative_to(package.parent).as_posix() for path in package.rglob("*") if path.is_file()}
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == files
    assert "solitaire_widget/py.typed" in files
    assert wheel.name.endswith("-py3-none-any.whl")


@pytest.mark.parametrize("installed", NEED_EXTRAS)
def test_an_extra_works_alone_and_a_missing_one_says_how_to_install_it(installed, wheel, tmp_path):
    environment = Environment(tmp_path)
    environment.install(f"{wheel}[{installed}]")
    for extra, statements in NEED_EXTRAS.items():
        for statement in statements:
            expected = "worked" if extra == installed else f'pip install ".[{extra}]"'
            assert expected in environment.run("-c", ATTEMPT.format(statement))


def test_the_lab_extra_finds_the_widget_extensions(wheel, tmp_path):
    environment = Environment(tmp_path)
    environment.install(f"{wheel}[lab]")
    script = (
        "from jupyter_core.paths import jupyter_path\n"
        "from jupyterlab_server.config import get_federated_extensions\n"
        "import jupyterlab\n"
        "print(*get_federated_extensions(jupyter_path('labextensions')))"
    )
    assert {"anywidget", "@jupyter-widgets/jupyterlab-manager"} <= set(environment.run("-c", script).split())
