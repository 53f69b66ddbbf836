"""The solver's baseline: depth-first search over the engine's positions, with no cut but never visiting one twice."""

from solitaire_widget import Move, Position
from solitaire_widget.solver.work import Finding, Work


def search(start: Position) -> Work[Finding]:
    """Try the foundations first and dealing last."""
    met = {start}
    line: list[Move] = []
    stack = [(start, _untried(start))]
    while stack:
        position, moves = stack[-1]
        if not any(position.tableau) and not position.stock:
            return Finding("winnable", tuple(line))
        if not moves:
            stack.pop()
            del line[-1:]
            continue
        move = moves.pop()
        if (after := position.after(move)) not in met:
            yield
            met.add(after)
            line.append(move)
            stack.append((after, _untried(after)))
    return Finding("unwinnable")


def _untried(position: Position) -> list[Move]:
    return sorted(position.legal_moves(), key=lambda move: (move.target == "f", move.card is not None))
