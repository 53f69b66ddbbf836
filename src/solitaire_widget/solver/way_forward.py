"""The verdict on the position that a game stands at, and the one winning line that all advice follows from there."""

from collections.abc import Collection, Sequence

from solitaire_widget.engine.position import Position, View
from solitaire_widget.solver.lasting_moves import Line, after_shuffle, is_lasting, since_lasting_move
from solitaire_widget.solver.searches import UNKNOWN, UNWINNABLE, quick_nodes, search
from solitaire_widget.solver.verdicts import Verdicts
from solitaire_widget.solver.work import Finding, Work, limited

# How many quick searches may go into finding a line that takes no move back.
_TRIES_TO_GO_FORWARD = 4


def listing_views(past: Sequence[Position]) -> Work[set[View]]:
    """The views that a game has had since its latest lasting move: the only ones that it can come back to."""
    views = set()
    for position in since_lasting_move(past):
        yield
        views.add(position.view())
    return views


def finding_way_forward(
    verdicts: Verdicts, position: Position, nodes: int, seen: Collection[View] = (), past: Sequence[Position] = ()
) -> Work[Finding]:
    """Decide `position`, which `past` led to. Its winning line meets none of `seen` if that is easily avoided."""
    if line := verdicts.recommended(position):
        return Finding("winnable", line)
    if any(verdicts.verdict(earlier) == "unwinnable" for earlier in past):
        verdicts.remember(position, UNWINNABLE)
    finding = yield from verdicts.deciding_afresh(position, nodes)
    if finding.verdict != "winnable":
        return finding
    line = finding.moves
    if _goes_back(position, line, seen):
        # Going back is sometimes the only way to win, but a way forward makes better advice.
        most = _TRIES_TO_GO_FORWARD * quick_nodes(position)
        line = (yield from limited(_winning_without_going_back(position, seen), most, ())) or line
    return Finding("winnable", (yield from verdicts.recommending(position, line)))


def _goes_back(position: Position, line: Line, seen: Collection[View]) -> bool:
    view = position.view()
    for move in line:
        if is_lasting(view, move):
            break
        view = after_shuffle(view, move)
        if view in seen:
            return True
    return False


def _winning_without_going_back(position: Position, seen: Collection[View]) -> Work[Line]:
    """A winning line that meets none of `seen`, if a quick search after some first move finds one."""
    for move in sorted(position.legal_moves(), key=lambda move: not is_lasting(position, move)):
        if not _goes_back(position, (move,), seen):
            finding = yield from limited(search(position.after(move)), quick_nodes(position), UNKNOWN)
            line = (move, *finding.moves)
            if finding.verdict == "winnable" and not _goes_back(position, line, seen):
                return line
    return ()
