"""The built-in bots."""

from collections.abc import Sequence

from solitaire_widget.bots.turns import Turn
from solitaire_widget.engine.cards import Card
from solitaire_widget.engine.moves import HOME, Move
from solitaire_widget.engine.position import View
from solitaire_widget.solver import old_carlton
from solitaire_widget.solver.advisers import Adviser
from solitaire_widget.solver.headway import shows_cards
from solitaire_widget.solver.searches import solver_for
from solitaire_widget.solver.work import finish

# What the greedy bot gains by a move, and what it counts against a pile.
_HOME_GAIN = 10
_TURN_UP_GAIN = 10
_COVERING_COST = 1
_OVER_LOWER_RANK_COST = 2
_OVER_OWN_SUIT_COST = 2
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
    solver_for(turn.view._rulebook)
    adviser = turn.memory.setdefault(Adviser, Adviser(old_carlton.EXPERT_NODES))
    line = finish(adviser.advising(turn.view, turn._seen))
    return line[0] if line else None


def _gain(view: View, move: Move) -> int:
    if move.card is None:
        return 0
    source = view.tableau[move._from]
    left, lifted = source[: -move.count], source[-move.count :]
    gain = _cost(source) - _cost(left) + _TURN_UP_GAIN * shows_cards(view, move)
    if move._to == HOME:
        return gain + _HOME_GAIN
    target = view.tableau[move._to]
    gain += _cost(target) - _cost(target + lifted)
    return gain - _LOST_PILE_COST * (not left and not view._rulebook.refills_empty_piles)


def _cost(pile: Sequence[Card | None]) -> int:
    """How much a pile's cards are in the way of those that must go home before them."""
    cards = [card for card in pile if card]
    cost = _COVERING_COST * max(len(pile) - 1, 0)
    for index, card in enumerate(cards):
        lower = [under.suit for under in cards[:index] if under.rank < card.rank]
        cost += _OVER_LOWER_RANK_COST * bool(lower) + _OVER_OWN_SUIT_COST * (card.suit in lower)
    return cost
