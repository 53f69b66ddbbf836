"""Everything that `make test` checks. What needs a missing Node or browser is left out, which fails when CI=true."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
JS = ROOT / "js"
BIN = Path(sys.executable).parent

LAUNCH_BROWSER = """
from playwright.sync_api import sync_playwright
from tests.browser.hosts import launch_chromium
with sync_playwright() as playwright:
    launch_chromium(playwright).close()
"""


def succeeds(*command: str | Path, folder: Path = ROOT, quiet: bool = False) -> bool:
    output = subprocess.DEVNULL if quiet else None
    if not quiet:
        print("\n$", Path(command[0]).name, *command[1:], flush=True)
    try:
        return subprocess.run(command, cwd=folder, stdout=output, stderr=output, check=False).returncode == 0
    except OSError:
        return False


def set_up_node() -> str | None:
    """Install the front end's tools, or say why that can't be done."""
    if not (shutil.which("node") and shutil.which("npm")):
        return "Node and npm are not on PATH"
    installed = JS / "node_modules" / ".package-lock.json"
    if installed.exists() and installed.stat().st_mtime >= (JS / "package-lock.json").stat().st_mtime:
        return None
    return None if succeeds("npm", "ci", "--no-audit", "--no-fund", folder=JS) else "npm could not install its packages"


def set_up_browser() -> str | None:
    """Find or install Chromium, or say why that can't be done."""

    def launches() -> bool:
        return succeeds(sys.executable, "-c", LAUNCH_BROWSER, quiet=True)

    if launches():
        return None
    print("Looking for a browser to install.", flush=True)
    if succeeds(BIN / "playwright", "install", "--only-shell", "chromium", quiet=True) and launches():
        return None
    if os.geteuid() == 0 and shutil.which("apt-get"):
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        succeeds("apt-get", "update", "-qq")
        succeeds("apt-get", "install", "-y", "-qq", "-o=Dpkg::Use-Pty=0", "chromium", "fonts-liberation", quiet=True)
        if launches():
            return None
    return "no Chromium is on PATH, Playwright's download failed, and Debian's package could not be installed as root"


def main() -> int:
    no_node, no_browser = set_up_node(), set_up_browser()
    if "--set-up-only" in sys.argv:
        return 0
    results = {
        "ruff": succeeds(BIN / "ruff", "check", "."),
        "formatting": succeeds(BIN / "ruff", "format", "--check", "."),
        "mypy": succeeds(BIN / "mypy"),
        "import rules": succeeds(BIN / "lint-imports"),
    }
    left_out, markers = [], "not release"
    if no_node:
        left_out.append(f"the front end's checks and the tests that need its tools, because {no_node}")
        markers += " and not node"
    else:
        for script in ("lint", "test", "check-bundles"):
            results[f"npm run {script}"] = succeeds("npm", "run", "--silent", script, folder=JS)
    if no_browser:
        left_out.append(f"the browser tests, because {no_browser}")
        markers += " and not browser"
    results["pytest"] = succeeds(BIN / "pytest", "-q", "-n", "2", "--dist", "loadgroup", "-m", markers)
    failed = [name for name, passed in results.items() if not passed]
    for reason in left_out:
        print(f"Left out: {reason}.")
    print(f"Failed: {', '.join(failed)}." if failed else "Every check that ran has passed.")
    return 1 if failed or (left_out and os.environ.get("CI") == "true") else 0


if __name__ == "__main__":
    sys.exit(main())
