"""Whether a goal can still be reached. Here "winnable" means that it can, whatever the goal is."""

from collections import deque
from collections.abc import Hashable

from solitaire_widget.engine.moves import Move
from solitaire_widget.engine.position import Position
from solitaire_widget.engine.table import rulebook_of, spread_of
from solitaire_widget.solver.searches import has_solver, search
from solitaire_widget.solver.work import Finding, Work, limited
from solitaire_widget.teaching.goals import WIN, Goal

EXPLORED_NODES = 20_000
SOLVER_NODES = 30_000

_UNKNOWN = Finding("unknown")


def exploring(start: Position, goal: Goal, nodes: int = EXPLORED_NODES) -> Work[Finding]:
    """Try every move, breadth first and with no cuts, so that it serves any game and any goal.

    The moves found are a shortest way to the goal or, failing that, to the furthest that play got.
    """
    if goal.test(start):
        return Finding("winnable")
    came_by: dict[Hashable, tuple[Position, Move] | None] = {_key(start, goal): None}
    queue = deque([start])
    furthest = start

    def line_to(position: Position) -> tuple[Move, ...]:
        moves = []
        while link := came_by[_key(position, goal)]:
            position, move = link
            moves.append(move)
        return tuple(reversed(moves))

    while queue and nodes > 0:
        position = queue.popleft()
        if _advance(position) > _advance(furthest):
            furthest = position
        for move in position.legal_moves():
            yield
            nodes -= 1
            after = position.after(move)
            if (key := _key(after, goal)) not in came_by:
                came_by[key] = position, move
                if goal.test(after):
                    return Finding("winnable", line_to(after))
                queue.append(after)
    return Finding("unknown" if queue else "unwinnable", line_to(furthest))


def _key(position: Position, goal: Goal) -> Hashable:
    """Equal for positions that play alike. Without it, moves between empty piles would swamp the search."""
    if goal.names_piles or position.stock or not rulebook_of(position).refills_empty_piles:
        return position
    # Any fixed order of the piles will do, and hashes are the quickest to compare.
    return tuple(sorted(zip(position.face_down, position.tableau, strict=True), key=hash))


def _advance(position: Position) -> tuple[int, int, int, bool]:
    return sum(spread_of(position).heights), -position.stock_size, -sum(position.face_down), position.status == "lost"


def deciding(position: Position, goal: Goal) -> Work[Finding]:
    """The quickest verdict to be had, with some way to the goal if there is one."""
    if goal.is_win and has_solver(rulebook_of(position)):
        return limited(search(position), SOLVER_NODES, _UNKNOWN)
    return exploring(position, goal)


def finding_way(position: Position, goal: Goal) -> Work[Finding]:
    """A shortest way to the goal where the position is small enough, and otherwise the solver's way to a win.

    That is followed only as far as the goal, and is no help with a goal that it never passes.
    """
    finding = yield from exploring(position, goal)
    if finding.verdict != "unknown" or not has_solver(rulebook_of(position)):
        return finding
    win = yield from deciding(position, WIN)
    if goal.is_win:
        return win
    for count, move in enumerate(win.moves, 1):
        yield
        position = position.after(move)
        if goal.test(position):
            return Finding("winnable", win.moves[:count])
    return finding
