"""Empty Python environments to install the project in."""

import os
import shutil
import subprocess
import sys

import pytest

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


def find_python(version):
    """An installed Python of that version, on PATH or under pyenv."""
    variables = os.environ | {"PYENV_VERSION": version}
    if found := shutil.which(f"python{version}"):
        command = [found, "-c", "import sys; print(sys.executable)"]
        done = subprocess.run(command, capture_output=True, text=True, env=variables, check=False)
        if not done.returncode:
            return done.stdout.strip()
    return lack(f"Python {version} is not installed")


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
