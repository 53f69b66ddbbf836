"""Choosing the next moves of one game, for hints and for the expert bot."""

from collections import deque
from collections.abc import Collection, Mapping
from random import Random
from typing import NamedTuple

from solitaire_widget.engine.position import Position, View
from solitaire_widget.engine.table import rulebook_of
from solitaire_widget.solver.dead_ends import MOST_SHUFFLES
from solitaire_widget.solver.headway import Line, after_shuffle, hides_cards, is_headway, seeking_headway, shows_cards
from solitaire_widget.solver.searches import UNKNOWN, search, solver_for
from solitaire_widget.solver.work import Work, limited

# A second look, after a full search has failed or to better a line already found, gets this part of the usual budget.
_GLANCES_PER_USUAL_BUDGET = 100
_CUT_AFTER_A_FAILURE = 3


def stand_in(view: View) -> Position:
    """A position to make moves on, which depends on the view alone. If nothing is hidden, it is the true one."""
    return view.sample(Random(0))


class Route(NamedTuple):
    """A line, with the step at which it meets each position. Unless hidden cards were seen, those are views."""

    line: Line
    steps: Mapping[Position | View, int]
    wins: bool

    def onward_from(self, table: Position | View) -> Line:
        """The rest of the line, or no moves if `table` isn't on it."""
        return self.line[self.steps.get(table, len(self.line)) :]


class Adviser:
    """Finds a line for one game, and keeps to it for as long as the player does.

    Following it never loops: each line wins, or ends in headway, or meets no position that the game has had.
    Advisers that are given the same `wins` take up each other's winning lines, the newest first.
    """

    def __init__(self, plan_nodes: Mapping[str, int], wins: deque[Route] | None = None) -> None:
        self._plan_nodes = plan_nodes
        self._wins = deque(maxlen=0) if wins is None else wins
        self._route = Route((), {}, wins=False)
        self._proven_lost: set[Position] = set()
        self._undecided: set[Position] = set()

    def advising(self, table: Position | View, seen: Collection[View], past: Collection[Position] = ()) -> Work[Line]:
        """The moves to make next, or none if there is no use in going on. Given a view, it uses nothing more.

        `seen` has the views met since the last headway, and `past` any positions that led here.
        """
        route = next((route for route in (self._route, *self._wins) if route.onward_from(table)), None)
        if route is None:
            route = yield from self._routing(table, seen, past)
            if route.wins:
                self._wins.appendleft(route)
        self._route = route
        return route.onward_from(table)

    def _routing(self, table: Position | View, seen: Collection[View], past: Collection[Position]) -> Work[Route]:
        view = table if isinstance(table, View) else table.view()
        position = stand_in(view) if isinstance(table, View) else table
        peeking = table is position
        line: Line = ()
        if (peeking or not hides_cards(view)) and self._proven_lost.isdisjoint((position, *past)):
            line = yield from self._winning(position, seen, self._budget(table, past))
        wins = bool(line)
        if not line and hides_cards(view) and (plan := solver_for(rulebook_of(view)).plan):
            line = tuple((yield from plan(view, seen, self._plan_nodes[view.options["groups"]])))
        if not line:
            line = yield from limited(seeking_headway(view), MOST_SHUFFLES, ())
        steps = {table: 0}
        for step, move in enumerate(line, 1):
            yield
            if not peeking and shows_cards(position, move):
                return Route(line[:step], steps, wins)
            position = position.after(move)
            steps[position if peeking else position.view()] = step
        return Route(line, steps, wins)

    def _budget(self, table: Position | View, past: Collection[Position]) -> int:
        """The usual budget, unless the solver has failed earlier in this game and would most likely fail again."""
        if table in self._route.steps:
            # This is the end of a line that was only second best to winning.
            return _glance(table)
        failures = len(self._undecided.intersection(past))
        budget: int = solver_for(rulebook_of(table)).usual_nodes // _CUT_AFTER_A_FAILURE**failures
        return max(budget, _glance(table))

    def _winning(self, position: Position, seen: Collection[View], nodes: int) -> Work[Line]:
        finding = yield from limited(search(position), nodes, UNKNOWN)
        if finding.verdict == "winnable":
            self._undecided.clear()
        else:
            (self._proven_lost if finding.verdict == "unwinnable" else self._undecided).add(position)
        if not _goes_back(position, finding.moves, seen):
            return finding.moves
        # Going back is sometimes the only way to win, but a way forward makes better advice.
        glance = _glance(position)
        return (yield from limited(_winning_afresh(position, seen, glance), 4 * glance, ())) or finding.moves


def _glance(table: Position | View) -> int:
    return solver_for(rulebook_of(table)).usual_nodes // _GLANCES_PER_USUAL_BUDGET


def _goes_back(position: Position, line: Line, seen: Collection[View]) -> bool:
    view = position.view()
    for move in line:
        if is_headway(view, move):
            break
        view = after_shuffle(view, move)
        if view in seen:
            return True
    return False


def _winning_afresh(position: Position, seen: Collection[View], nodes: int) -> Work[Line]:
    """A winning line that meets none of `seen`, if the solver finds one within `nodes` of some first move."""
    for move in sorted(position.legal_moves(), key=lambda move: not is_headway(position, move)):
        if not _goes_back(position, (move,), seen):
            finding = yield from limited(search(position.after(move)), nodes, UNKNOWN)
            line = (move, *finding.moves)
            if finding.verdict == "winnable" and not _goes_back(position, line, seen):
                return line
    return ()
