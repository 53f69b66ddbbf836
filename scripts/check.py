"""Everything that `make test` checks, or with --release the slow checks.

What needs a missing tool is left out, which fails when CI=true.
"""

import os
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from scripts.set_up import (
    BIN,
    JS,
    PYTHONS,
    ROOT,
    set_up_browser,
    set_up_firefox,
    set_up_node,
    set_up_orca,
    set_up_python,
    set_up_quarto,
    set_up_webkit,
    succeeds,
)

# The slowest comes first.
PYTHON_CHECKS: dict[str, Sequence[str | Path]] = {
    "mypy": (BIN / "mypy",),
    "ruff": (BIN / "ruff", "check", "."),
    "formatting": (BIN / "ruff", "format", "--check", "."),
    "the catalogue and its translations": (BIN / "python", "-m", "scripts.words", "--check"),
    "import rules": (BIN / "lint-imports",),
}
NPM_SCRIPTS = ("lint", "test", "check-bundles")


def pytest(markers: str, *options: str) -> bool:
    return succeeds(BIN / "pytest", "-q", "-n", "2", "--dist", "loadgroup", "-m", markers, *options)


def passes(command: Sequence[str | Path], folder: Path = ROOT) -> bool:
    """Run a check and print its output in one piece, so that several can run at once."""
    done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    print(f"\n$ {' '.join([Path(command[0]).name, *map(str, command[1:])])}\n{done.stdout}", end="", flush=True)
    return done.returncode == 0


def main() -> int:
    is_release, is_set_up_only = "--release" in sys.argv, "--set-up-only" in sys.argv
    checks = {}
    # The quick checks run while the tools are being installed.
    with ThreadPoolExecutor(2) as pool:
        if not (is_release or is_set_up_only):
            checks = {name: pool.submit(passes, command) for name, command in PYTHON_CHECKS.items()}
        no_node = set_up_node()
        for script in NPM_SCRIPTS if checks and not no_node else ():
            checks[f"npm run {script}"] = pool.submit(passes, ("npm", "run", "--silent", script), JS)
        no_browser = set_up_browser()
    if is_set_up_only:
        return 0
    results = {name: check.result() for name, check in checks.items()}
    missing = {"the front end's checks and the tests that need Node": no_node, "the tests in Chromium": no_browser}
    markers = " and not node" * bool(no_node) + " and not browser" * bool(no_browser)
    if is_release:
        missing |= {"the tests in Firefox": set_up_firefox(), "the tests in WebKit": set_up_webkit()}
        missing |= {"the test of Quarto": set_up_quarto()}
        missing |= {"the tests with a screen reader": set_up_orca()}
        missing |= {f"the tests on Python {version}": set_up_python(version) for version in PYTHONS}
        results["pytest"] = pytest(f"release{markers}", "-ra", "--durations=10")
    else:
        results["pytest"] = pytest(f"not release{markers}")
    left_out = [f"Left out: {what}, because {reason}." for what, reason in missing.items() if reason]
    failed = [name for name, passed in results.items() if not passed]
    print(*left_out, f"Failed: {', '.join(failed)}." if failed else "Every check that ran has passed.", sep="\n")
    return 1 if failed or (left_out and os.environ.get("CI") == "true") else 0


if __name__ == "__main__":
    sys.exit(main())
