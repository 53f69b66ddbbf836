"""Every way of installing gives a package that works, with no Node."""

import zipfile
from pathlib import Path

import pytest

from tests.release.environments import Environment, run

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
    files |= {f"solitaire_widget/examples/{path.name}" for path in source.glob("examples/*.ipynb")}
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == files
    assert "solitaire_widget/py.typed" in files
    assert wheel.name.endswith("-py3-none-any.whl")


@pytest.mark.parametrize("extra", NEED_EXTRAS)
def test_an_extra_works_alone(extra, wheel, tmp_path):
    environment = Environment(tmp_path)
    environment.install(f"{wheel}[{extra}]")
    for statement in NEED_EXTRAS[extra]:
        assert environment.run("-c", ATTEMPT.format(statement)) == "worked\n"


@pytest.mark.parametrize("installer", ["pip", "uv"])
def test_the_advice_for_a_missing_extra_works_when_pasted_into_a_terminal(installer, wheel, tmp_path):
    (tmp_path / "my class").mkdir()
    environment = Environment(tmp_path / "my class")
    environment.install(wheel, installer)
    for first, *others in NEED_EXTRAS.values():
        advice = environment.run("-c", ATTEMPT.format(first)).partition("in a terminal: ")[2]
        run(advice, shell=True, cwd=tmp_path, env=environment.variables)
        for statement in (first, *others):
            assert environment.run("-c", ATTEMPT.format(statement)) == "worked\n"


def test_a_checkout_with_the_line_ends_of_windows_has_the_same_files(source, tmp_path):
    run("git", "clone", "--config", "core.autocrlf=true", source, tmp_path)
    for name in run("git", "ls-files", "-z", cwd=source).strip("\0").split("\0"):
        assert (tmp_path / name).read_bytes() == (source / name).read_bytes(), name
