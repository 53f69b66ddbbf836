"""Choosing the next moves of one game, for hints and for the expert bot."""

from collections.abc import Collection, Mapping
from random import Random

from solitaire_widget.engine.position import Position, View
from solitaire_widget.solver import old_carlton
from solitaire_widget.solver.dead_ends import MOST_SHUFFLES
from solitaire_widget.solver.headway import Line, after_shuffle, hides_cards, is_headway, seeking_headway, shows_cards
from solitaire_widget.solver.searches import UNKNOWN, search, solver_for
from solitaire_widget.solver.work import Work, limited

# A second look, after a full search has failed or to better a line already found, gets this part of the usual budget.
_GLANCES_PER_USUAL_BUDGET = 100


def stand_in(view: View) -> Position:
    """A position to make moves on, which depends on the view alone. If nothing is hidden, it is the true one."""
    return view.sample(Random(0))


class Adviser:
    """Finds a line for one game, and keeps to it for as long as the player does.

    Following it never loops: each line wins, or ends in headway, or meets no position that the game has had.
    """

    def __init__(self, plan_nodes: Mapping[str, int]) -> None:
        self._plan_nodes = plan_nodes
        self._line: Line = ()
        # Where each position is on the line. Unless the adviser is shown hidden cards, these are views.
        self._steps: dict[Position | View, int] = {}
        self._line_wins = False
        self._proven_lost: set[Position] = set()

    def advising(self, table: Position | View, seen: Collection[View], past: Collection[Position] = ()) -> Work[Line]:
        """The moves to make next, or none if there is no use in going on. Given a view, it uses nothing more.

        `seen` has the views met since the last headway, and `past` any positions that led here.
        """
        step = self._steps.get(table)
        if step is not None and step < len(self._line):
            return self._line[step:]
        view = table if isinstance(table, View) else table.view()
        position = stand_in(view) if isinstance(table, View) else table
        line: Line = ()
        if (table is position or not hides_cards(view)) and self._proven_lost.isdisjoint((position, *past)):
            line = yield from self._winning(position, seen, in_doubt=step is not None and not self._line_wins)
        wins = bool(line)
        if not line and hides_cards(view):
            line = tuple((yield from old_carlton.plan(view, seen, self._plan_nodes[view.options["groups"]])))
        if not line:
            line = yield from limited(seeking_headway(view), MOST_SHUFFLES, ())
        yield from self._remembering(position, line, wins, peeking=table is position)
        return self._line

    def _winning(self, position: Position, seen: Collection[View], in_doubt: bool) -> Work[Line]:
        usual = solver_for(position._rulebook).usual_nodes
        glance = usual // _GLANCES_PER_USUAL_BUDGET
        finding = yield from limited(search(position), glance if in_doubt else usual, UNKNOWN)
        if finding.verdict == "unwinnable":
            self._proven_lost.add(position)
        if not _goes_back(position, finding.moves, seen):
            return finding.moves
        # Going back is sometimes the only way to win, but a way forward makes better advice.
        return (yield from limited(_winning_afresh(position, seen, glance), 4 * glance, ())) or finding.moves

    def _remembering(self, position: Position, line: Line, wins: bool, peeking: bool) -> Work[None]:
        steps: dict[Position | View, int] = {position if peeking else position.view(): 0}
        for step, move in enumerate(line, 1):
            yield
            if not peeking and shows_cards(position, move):
                line = line[:step]
                break
            position = position.after(move)
            steps[position if peeking else position.view()] = step
        # All at once, since a board may drop this work at any yield.
        self._line, self._steps, self._line_wins = line, steps, wins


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
