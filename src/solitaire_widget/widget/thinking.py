"""Searches that a board runs in short slices, between a player's clicks."""

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Any, NamedTuple

from solitaire_widget.solver.work import Work, collector_paused

# Each slice costs a round trip. A click may have to wait for one, and for about as long again if the slice ends a
# long search and frees its memory.
SLICE_SECONDS = 0.04


class Job(NamedTuple):
    """A search, what to do with its result, and what the board says meanwhile."""

    work: Work[Any]
    then: Callable[[Any], None]
    label: str
    # Whether its result is only true of the position in which it began.
    positional: bool


class Thinker:
    """A stack of jobs. The newest comes first, since that is the one somebody is waiting for."""

    def __init__(self) -> None:
        self._jobs: list[Job] = []

    @property
    def label(self) -> str | None:
        """What the current job says, or None with no job."""
        return self._jobs[-1].label if self._jobs else None

    def start(self, job: Job) -> None:
        """Add a job. One with a label was asked for, and replaces any other that was."""
        if job.label:
            self.drop(lambda other: bool(other.label))
        self._jobs.append(job)

    def drop(self, unwanted: Callable[[Job], bool]) -> None:
        """Abandon some jobs."""
        self._jobs = [job for job in self._jobs if not unwanted(job)]

    def think(self, seconds: float) -> None:
        """Work on the jobs for about that long. One that fails is dropped."""
        deadline = time.perf_counter() + seconds
        while self._jobs:
            job = self._jobs.pop()
            try:
                with collector_paused(), _ageing() if seconds >= SLICE_SECONDS else nullcontext():
                    next(job.work)
                    while time.perf_counter() < deadline:
                        next(job.work)
            except StopIteration as finished:
                result = finished.value
            else:
                self._jobs.append(job)
                return
            job.then(result)


@contextmanager
def _ageing() -> Iterator[None]:
    """Move what a slice has built to the collector's oldest generation, however the slice ends.

    Left young, it would soon set off a full collection, which takes longer than a slice.
    """
    try:
        yield
    finally:
        gc.freeze()
        gc.unfreeze()
