"""The part of proving a foundation move safe that every game shares."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from solitaire_widget.engine.cards import Card
from solitaire_widget.engine.moves import INDEXES, Move
from solitaire_widget.engine.rulebook import Rulebook
from solitaire_widget.engine.spread import AnySpread


class Sweep(NamedTuple):
    """How things would stand after a run of foundation moves."""

    # Each card sent home, with how many cards lay under it.
    sent: list[tuple[Card, int]]
    tableau: list[list[Card]]
    heights: list[int]


def starts_safe_sweep(
    rulebook: Rulebook, spread: AnySpread, move: Move, missed: Callable[[AnySpread, Sweep], Collection[Card]]
) -> bool:
    """Whether `move` starts a run of foundation moves that takes no card which the cards left could miss.

    Cards that are of use only to each other may go home together. So send home all that can go, and try again
    without those that `missed` names, until it names none.
    """
    kept: set[Card] = set()
    while move.card not in kept:
        newly_kept = missed(spread, _sweep(rulebook, spread, INDEXES[move.source], kept))
        if not newly_kept:
            return True
        kept.update(newly_kept)
    return False


def _sweep(rulebook: Rulebook, spread: AnySpread, first: int, kept: Collection[Card]) -> Sweep:
    """Send home the top card of pile `first`, then every face-up card that can follow and isn't `kept`."""
    sweep = Sweep([], [list(pile) for pile in spread.tableau], list(spread.heights))

    def send(source: int) -> bool:
        pile = sweep.tableau[source]
        if len(pile) == spread.face_down[source] or pile[-1] in kept:
            return False
        foundation = rulebook.foundation_for(sweep.heights, pile[-1])
        if foundation is None:
            return False
        sweep.heights[foundation] += 1
        sweep.sent.append((pile.pop(), len(pile)))
        return True

    moved = send(first)
    while moved:
        moved = sum(map(send, range(len(sweep.tableau)))) > 0
    return sweep
