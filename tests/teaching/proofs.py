"""A plain search that shares nothing with the lessons' own, to hold them to."""

from itertools import count


def fewest_moves(start, reached, most=None):
    """The length of a shortest way to a position that is `reached`, or None if there is none of `most` moves."""
    seen, layer = {start}, [start]
    for moves in count():
        if any(map(reached, layer)):
            return moves
        if not layer or moves == most:
            return None
        layer = list({position.after(move) for position in layer for move in position.legal_moves()} - seen)
        seen.update(layer)
    return None


def is_won(position):
    return position.status == "won"


def can_win(position):
    return fewest_moves(position, is_won) is not None
