"""Making a winning line short and tidy, since "Show me" teaches by it."""

from solitaire_widget.engine.moves import HOME
from solitaire_widget.solver.shamrocks.piles import Pile, Piles, Shift, cards_home, next_home, shifted, takes
from solitaire_widget.solver.shamrocks.shortcuts import finding_shortcut
from solitaire_widget.solver.work import Work


def shortening(piles: Piles, line: list[Shift]) -> Work[list[Shift]]:
    """A win no longer than `line`, in which no position recurs and no card makes two moves where one would do."""
    line = yield from finding_shortcut(piles, _home_early(piles, _without_loops(piles, line)))
    while True:
        yield
        line = _home_early(piles, _without_loops(piles, line))
        shorter = yield from _merging(piles, line)
        if len(shorter) == len(line):
            return line
        line = shorter


def _without_loops(piles: Piles, line: list[Shift]) -> list[Shift]:
    start = piles
    last_move_from = {}
    for shift in line:
        after = shifted(piles, shift)
        last_move_from[piles] = shift, after
        piles = after
    kept = []
    while start in last_move_from:
        shift, start = last_move_from[start]
        kept.append(shift)
    return kept


def _home_early(piles: Piles, line: list[Shift]) -> list[Shift]:
    """Send each card home as soon as it can go, unless the line puts another card on it later."""
    needed_until = {}
    tableau = [list(pile) for pile in piles]
    for index, (card, source, target) in enumerate(line):
        tableau[source].pop()
        if target != HOME:
            needed_until[tableau[target][-1]] = index
            tableau[target].append(card)

    kept = []
    home = cards_home(piles)
    tableau = [list(pile) for pile in piles]
    for index, (card, source, target) in enumerate(line):
        while not home >> card & 1:
            playable = next_home(home)
            early = [
                (pile[-1], place, HOME)
                for place, pile in enumerate(tableau)
                if pile and playable >> pile[-1] & 1 and needed_until.get(pile[-1], -1) < index
            ]
            if not early:
                kept.append((card, source, target))
                tableau[target].append(tableau[source].pop())
                break
            kept += early
            home += sum(1 << tableau[place].pop() for _, place, _ in early)
    return kept


def _merging(piles: Piles, line: list[Shift]) -> Work[list[Shift]]:
    """Make one move, or none, of a card's two successive moves, wherever the moves between them allow it."""
    line = list(line)
    first = 0
    while first < len(line):
        card, source, stop = line[first]
        if stop != HOME:
            yield
            second = next(index for index in range(first + 1, len(line)) if line[index][0] == card)
            between, target = line[first + 1 : second], line[second][2]
            direct = [] if target == source else [(card, source, target)]
            # Going home sooner is left to `_home_early`.
            tries = [between + direct] if target == HOME else [between + direct, direct + between]
            if shorter := _ending_alike(piles, line[first : second + 1], tries):
                line[first : second + 1] = shorter[0]
                continue
        piles = shifted(piles, line[first])
        first += 1
    return line


def _ending_alike(piles: Piles, moves: list[Shift], tries: list[list[Shift]]) -> list[list[Shift]]:
    """Those of `tries` that can be played, and end where `moves` do."""
    return [tried for tried in tries if (end := _played(piles, tried)) and end == _played(piles, moves)]


def _played(piles: Piles, shifts: list[Shift]) -> list[Pile] | None:
    """The piles after `shifts`, or None if a card is not on top or doesn't fit. The foundations are taken on trust."""
    tableau = list(piles)
    for card, source, target in shifts:
        if tableau[source][-1:] != (card,) or not (target == HOME or takes(tableau[target], card)):
            return None
        tableau[source] = tableau[source][:-1]
        if target != HOME:
            tableau[target] += (card,)
    return tableau
