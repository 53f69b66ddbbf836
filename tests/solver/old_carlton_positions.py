"""Small Old Carlton positions, and the truth about them from the engine's own moves."""

import random
from functools import cache
from itertools import pairwise

import solitaire_widget as sw
from solitaire_widget.engine.cards import DECK, KING
from solitaire_widget.engine.moves import DEAL
from solitaire_widget.engine.spread import Spread
from solitaire_widget.engine.table import rulebook_of

GROUPS = ("any", "sequences")
PILE_COUNT = 8


def written(groups, *lines):
    """The position with these piles, from t1 on. A line that starts with "stock:" is the stock."""
    keyed = [line if ":" in line else f"t{number}: {line}" for number, line in enumerate(lines, 1)]
    return sw.Position.from_text("\n".join(["game: old-carlton", f"groups: {groups}", *keyed]))


def opening(deal, groups):
    return sw.Game("old-carlton", deal=deal, groups=groups).position


def endless_shuffle(groups):
    """The Jack can go from Queen to Queen for ever, and nothing else can move."""
    kings = "(KC) KD", "(KC) KD", "(KS) (QS) KH", "(KS) (TS) KH"
    return written(groups, *kings, "(JH) QH JS", "(JH) QH", "(JD) QD", "(JD) QD")


@cache
def cramped(seed, groups, stock=0, face_down=True):
    """A random endgame. Cards are swapped until it has few moves, because a roomy one is hardly ever lost."""
    rng = random.Random(seed)
    heights = [rng.choice((8, 9, 10)) for _ in range(PILE_COUNT)]
    heights = tuple(height for suit in range(4) for height in sorted(heights[2 * suit : 2 * suit + 2], reverse=True))
    cards = [DECK[index // 2 * KING + rank] for index, height in enumerate(heights) for rank in range(height, KING)]
    rng.shuffle(cards)
    ends = [(len(cards) - stock) * pile // PILE_COUNT for pile in range(PILE_COUNT + 1)]
    hidden = tuple(max(0, end - start - rng.choice((1, 1, 2, 3))) * face_down for start, end in pairwise(ends))
    rulebook = rulebook_of(written(groups, "KS"))

    def laid_out():
        tableau = tuple(tuple(cards[start:end]) for start, end in pairwise(ends))
        return sw.Position(rulebook, Spread(tableau, hidden, heights, tuple(cards[ends[-1] :])))

    def room(position):
        return len(position.legal_moves()) + (room(position.after(DEAL)) - 1 if position.stock else 0)

    least, enough = room(laid_out()), rng.choice((1, 2))
    for _ in range(200):
        if least <= enough:
            break
        one, other = rng.sample(range(len(cards)), 2)
        cards[one], cards[other] = cards[other], cards[one]
        if (now := room(laid_out())) <= least:
            least = now
        else:
            cards[one], cards[other] = cards[other], cards[one]
    return laid_out()


@cache
def brute_force(start, most_positions=1500):
    """Whether `start` can be won, by trying every legal move with no cut. None if there are too many positions."""
    met, stack = {start}, [start]
    while stack and len(met) < most_positions:
        position = stack.pop()
        if position.status == "won":
            return True
        # Moves home are pushed last, and so tried first.
        for move in sorted(position.legal_moves(), key=lambda move: (move.target == "f", move.card is None)):
            after = position.after(move)
            if after not in met:
                met.add(after)
                stack.append(after)
    return None if stack else False


def positions_along(position, moves):
    """Each position of a line, the first too. An illegal move raises."""
    positions = [position]
    for move in moves:
        positions.append(positions[-1].after(move))
    return positions


def wandering(position, seed, length):
    """The moves of random play."""
    rng, moves = random.Random(seed), []
    while len(moves) < length and position.legal_moves():
        moves.append(rng.choice(position.legal_moves()))
        position = position.after(moves[-1])
    return moves


def counted(work):
    """The result of some work, and its number of nodes."""
    nodes = 0
    try:
        while True:
            next(work)
            nodes += 1
    except StopIteration as finished:
        return finished.value, nodes
