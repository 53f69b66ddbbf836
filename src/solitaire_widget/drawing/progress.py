"""A progress bar for long jobs, which stays out of sight for short ones."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from solitaire_widget.engine.extras import MissingExtraError, require

Item = TypeVar("Item")

_QUIET_SECONDS = 1.0
_SECONDS_BETWEEN_DRAWINGS = 0.2
_BAR_WIDTH = 24


def progress(items: Iterable[Item], total: int, label: str) -> Iterator[Item]:
    """Pass `items` on. Once that has taken a second, draw a bar: tqdm's if it is installed, else a plain one."""
    try:
        tqdm = require("tqdm.auto", "simulate", "A progress bar").tqdm
    except MissingExtraError:
        return _plain_progress(items, total, label)
    # tqdm's monitor is a thread, which Pyodide can't start.
    bar = type("Bar", (tqdm,), {"monitor_interval": 0})
    counted: Iterable[Item] = bar(items, total=total, desc=label, delay=_QUIET_SECONDS)
    return iter(counted)


def _plain_progress(items: Iterable[Item], total: int, label: str) -> Iterator[Item]:
    due = time.monotonic() + _QUIET_SECONDS
    drawn = False
    try:
        for done, item in enumerate(items, 1):
            yield item
            if time.monotonic() >= due or (drawn and done == total):
                bar = "█" * (_BAR_WIDTH * done // max(total, done))
                print(f"\r{label}: |{bar:<{_BAR_WIDTH}}| {done}/{total}", end="", file=sys.stderr, flush=True)
                due, drawn = time.monotonic() + _SECONDS_BETWEEN_DRAWINGS, True
    finally:
        if drawn:
            print(file=sys.stderr)
