"""The solver that sees every card: the search for a win and the search for a proof, taking turns."""

from solitaire_widget.engine.position import Position
from solitaire_widget.solver.old_carlton.piles import State, Step, moves_of, state_of
from solitaire_widget.solver.old_carlton.proofs import exhausting
from solitaire_widget.solver.old_carlton.stages import finding_win
from solitaire_widget.solver.work import Finding, Verdict, Work


def search(position: Position) -> Work[Finding]:
    """Whether the position can be won, and how."""
    state = state_of(position)
    verdict, steps = yield from _deciding(state)
    return Finding(verdict, tuple(moves_of(state, steps)))


def _deciding(state: State) -> Work[tuple[Verdict, list[Step]]]:
    finder, prover = finding_win(state), exhausting(state)
    while True:
        try:
            for _ in range(16 if state.deals else 2):
                yield next(finder)
        except StopIteration as found:
            if found.value is None:
                return (yield from prover)
            return "winnable", found.value
        try:
            yield next(prover)
        except StopIteration as proved:
            outcome: tuple[Verdict, list[Step]] = proved.value
            if outcome[0] != "unknown":
                return outcome
            prover = exhausting(state, 0)
            steps = yield from finder
            return outcome if steps is None else ("winnable", steps)
