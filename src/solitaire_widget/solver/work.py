"""Resumable searches: generators that pause before each position, so that a caller can ration them without threads."""

from collections.abc import Generator
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from solitaire_widget.engine.moves import Move

Result = TypeVar("Result")

Verdict: TypeAlias = Literal["winnable", "unwinnable", "unknown"]

# Yields once before each node it searches, so a node is the unit of budgets and must stay well under a millisecond.
Work: TypeAlias = Generator[None, None, Result]


class Finding(NamedTuple):
    """How a search ended. It is "unknown" only when the search has reached its memory bound."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()


def limited(work: Work[Result], nodes: int, otherwise: Result) -> Work[Result]:
    """Do `work`, but settle for `otherwise` if it needs more than `nodes` nodes."""
    try:
        next(work)
        for _ in range(nodes):
            yield
            next(work)
    except StopIteration as finished:
        result: Result = finished.value
        return result
    finally:
        work.close()
    return otherwise


def finish(work: Work[Result]) -> Result:
    """Do all of `work` now."""
    try:
        while True:
            next(work)
    except StopIteration as finished:
        result: Result = finished.value
        return result
