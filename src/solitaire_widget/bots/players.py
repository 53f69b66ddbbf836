"""The built-in bots."""

from itertools import pairwise

from solitaire_widget.bots.turns import Turn, views_met
from solitaire_widget.engine.cards import Card
from solitaire_widget.engine.moves import Move
from solitaire_widget.engine.position import View
from solitaire_widget.engine.rulebook import Rulebook
from solitaire_widget.engine.table import rulebook_of, spread_of
from solitaire_widget.solver import old_carlton
from solitaire_widget.solver.advisers import Adviser
from solitaire_widget.solver.headway import shows_cards
from solitaire_widget.solver.searches import solver_for
from solitaire_widget.solver.work import Work, finish

# What the greedy bot gains by a move. A card is freed when it is uncovered and can go home.
_HOME_GAIN = 10
_TURN_UP_GAIN = 10
_FREEING_GAIN = 6
# What it counts against the table. A break is a card on any but the next higher rank.
_BREAK_COST = 4
_FULL_PILE_COST = 1
_FILLED_SPACE_COST = 5
_LOST_PILE_COST = 100


def random(turn: Turn) -> Move | None:
    """Any move that doesn't return to an earlier position.

    >>> sw.simulate(sw.bots.random, "shamrocks", deals=range(1, 6)).win_rate
    0.0
    """
    moves = turn.fresh_moves()
    # Unlike `choice`, `random` gives the same numbers on every version of Python.
    return moves[int(turn.rng.random() * len(moves))] if moves else None


def greedy(turn: Turn) -> Move | None:
    """The fresh move that looks best one move deep. It deals when no other move gains anything.

    >>> sw.simulate(sw.bots.greedy, "old-carlton", deals=[7]).win_rate
    1.0
    """
    return max(turn.fresh_moves(), key=lambda move: (_gain(turn.view, move), move.card is None), default=None)


def expert(turn: Turn) -> Move | None:
    """The solver's move when no card is hidden, and otherwise a planner's. It never peeks, and budgets by nodes.

    >>> sw.simulate(sw.bots.expert, "shamrocks", deals=[2]).win_rate
    1.0
    """
    return finish(consulting(turn))


def consulting(turn: Turn) -> Work[Move | None]:
    """The expert's choice, node by node."""
    solver_for(rulebook_of(turn.view))
    adviser = turn.memory.setdefault(Adviser, Adviser(old_carlton.EXPERT_NODES))
    line = yield from adviser.advising(turn.view, views_met(turn))
    return line[0] if line else None


def _gain(view: View, move: Move) -> int:
    if move.card is None:
        return 0
    rulebook, source = rulebook_of(view), view.pile(move.source)
    left, lifted = source[: -move.count], source[-move.count :]
    gain = _cost(rulebook, source) - _cost(rulebook, left) + _TURN_UP_GAIN * shows_cards(view, move)
    if move.target == "f":
        return gain + _HOME_GAIN
    if left and left[-1] and rulebook.foundation_for(spread_of(view).heights, left[-1]) is not None:
        gain += _FREEING_GAIN
    target = view.pile(move.target)
    gain += _cost(rulebook, target) - _cost(rulebook, target + lifted)
    return gain - _LOST_PILE_COST * (not left and not rulebook.refills_empty_piles)


def _cost(rulebook: Rulebook, pile: tuple[Card | None, ...]) -> int:
    breaks = sum(base.rank != card.rank + 1 for base, card in pairwise(filter(None, pile)))
    return (
        _BREAK_COST * breaks
        + _FULL_PILE_COST * (len(pile) == rulebook.pile_limit)
        + _FILLED_SPACE_COST * (bool(pile) and rulebook.refills_empty_piles)
    )
