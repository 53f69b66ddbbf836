"""Looking for a win by many short best-first searches, each with other tastes.

A search that makes an early mistake drowns in the positions that follow, while a different one often wins at once. Each
goes by the steps of the outline, and keeps only the first real position that it reaches for a state.
"""

from __future__ import annotations

import random
from collections.abc import Mapping
from dataclasses import dataclass
from heapq import heappop, heappush

from solitaire_widget.engine.moves import HOME
from solitaire_widget.solver.shamrocks.outline import Outline, Step
from solitaire_widget.solver.shamrocks.piles import MASK_BITS, RANK, Pile, Piles, Shift, cards_in
from solitaire_widget.solver.shamrocks.shuffling import Shuffler
from solitaire_widget.solver.work import Work

# Penalties for each doubling of how often a search has queued these foundations, and this step.
STALE_FOUNDATIONS = 4.5
STALE_STEP = 8.2
# Penalties for a step that was already allowed before the last lift, which then may have been for nothing.
UNRELATED_LIFT = 10.0
UNRELATED_HOME = 7.0
# A penalty for each shuffle that a step needs.
PER_SHUFFLE = 11.0

# Between searches each lift's worth is shaken by up to JITTER, and drifts towards the lifts that were seldom made.
JITTER = 42.0
DRIFT = 24.0
USUAL_SHARE_MADE = 0.6
DRIFT_KEPT = 0.7
_SAMPLES = 24

_STANDING_STILL = Step(0, 0, 0)


@dataclass(slots=True)
class _Visit:
    """A node of the outline and the steps it allows, one real position for it, and the way there from `origin`."""

    state: int
    uncovered: int
    tally: int
    steps: list[Step]
    piles: list[Pile]
    places: list[int]
    shifts: list[Shift]
    origin: _Visit | None


class _StepWorths(dict[int, float]):
    """The worth of each event, and of each set of events that has been asked for."""

    def __missing__(self, events: int) -> float:
        worth = self[events] = sum(self[1 << bit] for bit in cards_in(events))
        return worth


class Hunt:
    """A series of searches for a win. `ran_dry` says that the last one tried all it could, which proves nothing."""

    def __init__(self, piles: Piles, outline: Outline, worths: Mapping[int, float]) -> None:
        self.ran_dry = False
        places = [HOME] * MASK_BITS
        for place, pile in enumerate(piles):
            for card in pile:
                places[card] = place
        self._start = _Visit(*outline.start, [], list(piles), places, [], None)
        self._outline, self._plain_worths = outline, worths
        self._worths = _StepWorths(worths)
        self._drifts = {1 << card: 0.0 for card in cards_in(outline.liftable)}
        self._random = random.Random(0).random

    def trying(self, nodes: int) -> Work[list[Shift] | None]:
        """One search of up to `nodes` nodes."""
        visited: dict[int, None] = {}
        line = yield from self._searching(nodes, visited)
        self._change_tastes(list(visited)[:: len(visited) // _SAMPLES + 1])
        return line

    def _searching(self, nodes: int, visited: dict[int, None]) -> Work[list[Shift] | None]:
        outline, worths = self._outline, self._worths
        times_foundations: dict[int, int] = {}
        times_step: dict[int, int] = {}
        # A step is carried out only when it leaves the queue, as most never do.
        queue = [(0.0, 0, 0.0, _STANDING_STILL, self._start)]
        arrivals = 0
        while queue and nodes:
            _, _, worth, (events, shown, change), origin = heappop(queue)
            state = origin.state | events
            if state in visited:
                continue
            yield
            nodes -= 1
            shuffler = Shuffler(origin.piles[:], origin.places[:])
            if events and not shuffler.carry_out(events):
                continue
            visited[state] = None
            uncovered, tally = origin.uncovered | shown, origin.tally + change
            steps = outline.steps(state, uncovered, tally)
            here = _Visit(state, uncovered, tally, steps, shuffler.piles, shuffler.places, shuffler.shifts, origin)
            if outline.is_won(state):
                return _line_to_the_end(here)

            worth -= PER_SHUFFLE * (len(here.shifts) - (events >> MASK_BITS or events).bit_count())
            earlier = () if events >> MASK_BITS else origin.steps
            for step in steps:
                events = step.events
                if (child := state | events) not in visited:
                    total = worth + worths[events]
                    if step in earlier:
                        total -= UNRELATED_HOME if events >> MASK_BITS else UNRELATED_LIFT
                    home = child >> MASK_BITS
                    crowd = times_foundations[home] = times_foundations.get(home, 0) + 1
                    repeats = times_step[events] = times_step.get(events, 0) + 1
                    staleness = STALE_FOUNDATIONS * crowd.bit_length() + STALE_STEP * repeats.bit_length()
                    arrivals += 1
                    heappush(queue, (staleness - total, -arrivals, total, step, here))
        self.ran_dry = not queue
        return None

    def _change_tastes(self, samples: list[int]) -> None:
        self._worths = _StepWorths(self._plain_worths)
        for lift, drift in self._drifts.items():
            share_made = len([state for state in samples if state & lift]) / len(samples)
            self._drifts[lift] = DRIFT_KEPT * drift + DRIFT * (USUAL_SHARE_MADE - share_made)
            self._worths[lift] += self._drifts[lift] + JITTER * (2 * self._random() - 1)


def _line_to_the_end(last: _Visit) -> list[Shift]:
    """The moves that led to a position with only bases left, and then theirs."""
    line = sorted(((pile[0], place, HOME) for place, pile in enumerate(last.piles) if pile), key=lambda s: RANK[s[0]])
    visit: _Visit | None = last
    while visit:
        line[:0] = visit.shifts
        visit = visit.origin
    return line
