"""Trying a winning line again from a position that differs by a move. If it still wins, that saves a search."""

from collections import deque
from itertools import pairwise
from typing import NamedTuple

from solitaire_widget.engine.cards import Card
from solitaire_widget.engine.moves import Move
from solitaire_widget.engine.position import Position
from solitaire_widget.engine.table import rulebook_of
from solitaire_widget.solver.lasting_moves import Line
from solitaire_widget.solver.searches import UNKNOWN
from solitaire_widget.solver.work import Finding, Work

# How many positions may be looked at to clear the way for one move, and how often that may fail in one line.
_MOST_LOOKS = 60
_MOST_FAILURES = 3


class Aim(NamedTuple):
    """A move of a line, with the card that it lands on, if any."""

    move: Move
    base: Card | None


def listing_aims(position: Position, line: Line) -> Work[list[Aim]]:
    """A line in the form that `replaying` takes."""
    aims = []
    for move in line:
        yield
        aims.append(Aim(move, _base_of(position, move)))
        position = position.after(move)
    return aims


def replaying(position: Position, aims: list[Aim]) -> Work[Finding]:
    """Put each card where the line puts it, clearing the way if need be. That ends in a win, or proves nothing."""
    made: list[Move] = []
    failures = 0
    for aim in aims:
        yield
        moves: Line = ()
        if direct := _move_for(position, aim):
            moves = (direct,)
        elif not _is_met(position, aim):
            moves = yield from _clearing_the_way(position, aim)
            failures += not moves
            # A shuffle may turn out to be needless, but a card that can't go home holds up its whole suit.
            if not moves and (aim.move.target == "f" or failures == _MOST_FAILURES):
                break
        for move in moves:
            made.append(move)
            position = position.after(move)
    return Finding("winnable", tuple(made)) if position.status == "won" else UNKNOWN


def _base_of(position: Position, move: Move) -> Card | None:
    pile = position.pile(move.target) if move.card and move.target != "f" else ()
    return pile[-1] if pile else None


def _move_for(position: Position, aim: Aim) -> Move | None:
    legal = position.legal_moves()
    if aim.move in legal:
        return aim.move
    card, goes_home = aim.move.card, aim.move.target == "f"
    for move in legal:
        if move.card is card and (move.target == "f") == goes_home and _base_of(position, move) is aim.base:
            return move
    return None


def _is_met(position: Position, aim: Aim) -> bool:
    """Whether the card is home, or lies where it should already."""
    piles = [pile for pile in position.tableau if aim.move.card in pile]
    return not piles or any(
        under is aim.base and over is aim.move.card for pile in piles for under, over in pairwise(pile)
    )


def _clearing_the_way(start: Position, aim: Aim) -> Work[Line]:
    """A few moves that uncover the aim's card and its base, and then its own move. No moves if none are found."""
    rulebook, cards = rulebook_of(start), (aim.move.card, aim.base)
    piles = zip(rulebook.tableau_names, start.tableau, strict=True)
    in_the_way = {name for name, pile in piles if aim.move.card in pile or aim.base in pile}
    queue: deque[tuple[Position, Line]] = deque([(start, ())])
    met = {start}
    while queue and len(met) < _MOST_LOOKS:
        yield
        position, line = queue.popleft()
        for move in position.legal_moves():
            gives_up_pile = not rulebook.refills_empty_piles and len(position.pile(move.source)) == 1
            if move.card in (*cards, None) or move.target in in_the_way or (gives_up_pile and move.target != "f"):
                continue
            after = position.after(move)
            if after in met:
                continue
            met.add(after)
            uncovers = move.source in in_the_way
            if (uncovers or move.target == "f") and (last := _move_for(after, aim)):
                return (*line, move, last)
            (queue.appendleft if uncovers else queue.append)((after, (*line, move)))
    return ()
