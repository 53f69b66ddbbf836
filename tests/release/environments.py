"""Empty Python environments to install the project in."""

import os
import shutil
import subprocess
import sys

import pytest

from scripts.set_up import find_python

GIT_AND_ITS_TOOLS = ("git", "basename", "sed", "uname")


def run(*command, **options):
    """What a command prints. If it fails, so does the test."""
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    if done.returncode:
        pytest.fail(f"{' '.join(map(str, command))}\n{done.stdout[-6000:]}\n{done.stderr[-6000:]}", pytrace=False)
    return done.stdout


def uv(*arguments, **options):
    return run(sys.executable, "-m", "uv", "--quiet", *arguments, **options)


def lack(reason):
    """Skip for want of a tool, which CI must have."""
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


def python_of(version):
    return find_python(version) or lack(f"Python {version} is not installed")


class Environment:
    """A new virtual environment, whose PATH has little more than git: no Node, and no compiler."""

    def __init__(self, folder, python=sys.executable):
        self.folder = folder
        self.python = folder / "venv" / "bin" / "python"
        uv("venv", "--python", python, folder / "venv")
        for tool in GIT_AND_ITS_TOOLS:
            (self.python.parent / tool).symlink_to(shutil.which(tool))
        self.variables = {
            name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "PYTEST"))
        }
        self.variables["PATH"] = str(self.python.parent)

    def install(self, *arguments):
        uv("pip", "install", "--python", self.python, *arguments, cwd=self.folder, env=self.variables)

    def run(self, *arguments):
        return run(self.python, *arguments, cwd=self.folder, env=self.variables)

    def passes_tests(self, source, *arguments):
        """Run the tests that need no browser and no Node."""
        options = ("-q", "-p", "no:cacheprovider", "--tb=short", "--continue-on-collection-errors")
        options += (f"--basetemp={self.folder / 'tests'}", "-m", "not release and not browser and not node")
        variables = self.variables | {"PYTHONPYCACHEPREFIX": str(self.folder / "bytecode")}
        return " passed" in run(
            self.python, "-m", "pytest", *options, *arguments, cwd=source, env=variables, timeout=3600
        )
