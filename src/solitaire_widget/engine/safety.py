"""The part of proving a foundation move safe that every game shares."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from solitaire_widget.engine.cards import Card
from solitaire_widget.engine.moves import Move
from solitaire_widget.engine.table import AnyTable


class Sweep(NamedTuple):
    """How things would stand after a run of foundation moves."""

    # Each card sent home, with how many cards lay under it.
    sent: list[tuple[Card, int]]
    tableau: list[list[Card]]
    heights: list[int]


def starts_safe_sweep(table: AnyTable, move: Move, missed: Callable[[AnyTable, Sweep], Collection[Card]]) -> bool:
    """Whether `move` starts a run of foundation moves that takes no card which the cards left could miss.

    Cards that are of use only to each other may go home together. So send home all that can go, and try again
    without those that `missed` names, until it names none.
    """
    kept: set[Card] = set()
    while move.card not in kept:
        newly_kept = missed(table, _sweep(table, move._from, kept))
        if not newly_kept:
            return True
        kept.update(newly_kept)
    return False


def _sweep(table: AnyTable, first: int, kept: Collection[Card]) -> Sweep:
    """Send home the top card of pile `first`, then every face-up card that can follow and isn't `kept`."""
    sweep = Sweep([], [list(pile) for pile in table._tableau], list(table._heights))

    def send(source: int) -> bool:
        pile = sweep.tableau[source]
        if len(pile) == table._face_down[source] or pile[-1] in kept:
            return False
        foundation = table._rulebook.foundation_for(sweep.heights, pile[-1])
        if foundation is None:
            return False
        sweep.heights[foundation] += 1
        sweep.sent.append((pile.pop(), len(pile)))
        return True

    moved = send(first)
    while moved:
        moved = sum(map(send, range(len(sweep.tableau)))) > 0
    return sweep
