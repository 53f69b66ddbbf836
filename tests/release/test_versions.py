"""The tests that need no browser and no Node pass on each Python, and with the oldest dependencies that we declare."""

import tomllib

import pytest

from tests.release.environments import Environment, find_python, run

pytestmark = pytest.mark.release


def requirements(source):
    """What users install, and what only the tests need."""
    project = tomllib.loads((source / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    left_out = ("solitaire-widget", "mypy", "ruff", "voila")
    tools = [name for name in (*extras["dev"], *extras["examples"]) if not name.startswith(left_out)]
    return [*project["dependencies"], *extras["images"], *extras["simulate"], *extras["lab"]], tools


def run_tests(environment, source):
    environment.install("--no-deps", source)
    options = (
        "-q",
        "-p",
        "no:cacheprovider",
        "--tb=short",
        "--continue-on-collection-errors",
        "-m",
        "not release and not browser and not node",
    )
    variables = environment.variables | {"PYTHONDONTWRITEBYTECODE": "1"}
    assert " passed" in run(environment.python, "-m", "pytest", *options, cwd=source, env=variables)


@pytest.mark.parametrize("version", ["3.12", "3.13"])
def test_newer_python(version, source, tmp_path):
    needed, tools = requirements(source)
    environment = Environment(tmp_path, find_python(version))
    environment.install(*needed, *tools)
    run_tests(environment, source)


def test_oldest_python_and_dependencies(source, tmp_path):
    needed, tools = requirements(source)
    assert all(">=" in requirement for requirement in needed)
    environment = Environment(tmp_path, find_python("3.11"))
    # Not uv's lowest-direct, which would also take the oldest release of every tool.
    environment.install(*(requirement.replace(">=", "==") for requirement in needed), *tools)
    run_tests(environment, source)
