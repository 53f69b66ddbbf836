"""Run every benchmark, or those named, each in a process of its own. It fails if any figure misses its target."""

import argparse
import subprocess
import sys
import time

BENCHMARKS = (
    "engine",
    "records",
    "board",
    "slices",
    "saving",
    "pictures",
    "analysis",
    "odds",
    "difficulty",
    "classroom",
    "solver",
    "hints",
    "bots",
)

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
names = parser.parse_args().names or BENCHMARKS
if unknown := [name for name in names if name not in BENCHMARKS]:
    parser.error(f"there is no benchmark {unknown[0]!r}. Choose from {', '.join(BENCHMARKS)}.")

failed = []
for name in names:
    print(f"\n$ python -m benchmarks.{name}", flush=True)
    start = time.monotonic()
    if subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=False).returncode:
        failed.append(name)
    print(f"({name} took {time.monotonic() - start:.0f} s)", flush=True)
sys.exit(f"\nFailed, or missed a target: {', '.join(failed)}." if failed else 0)
