"""Proving at a glance that a position with no stock is lost."""

from solitaire_widget.solver.old_carlton.piles import DOWN, KIND, NEEDS, Heights, Piles, goes_home


def is_blocked(piles: Piles, heights: Heights, sequences_only: bool) -> bool:
    """Whether, with the stock used up, no pile can ever be emptied. Then the position is lost.

    This follows an easier game, in which a card that has once been uncovered stays at hand for ever: any number of
    cards may be built on it, and it may also go home. Take the first real move that parts a card from the one it lies
    on now, or from the bottom of its pile. Until some pile has been empty, that move goes home or onto an uncovered
    card, and by induction the easier game has uncovered that card, or sent home the one before it in its suit. So the
    easier game parts whatever real play can part, and if it empties no pile then neither does real play.
    """
    if not all(piles):
        return False
    bases = {KIND[pile[-1]] for pile in piles}
    uncovered = {pile[-1] for pile in piles}
    homeward: set[int] = set()
    # The places (pile, index) of the cards that can be parted from what they lie on.
    parted: set[tuple[int, int]] = set()
    progress = -1
    while progress < (progress := len(parted) + len(homeward)):
        homeward.update([card for card in uncovered if goes_home(card, heights) or card - 1 in homeward])
        for number, pile in enumerate(piles):
            bare = True
            for index in reversed(range(len(pile))):
                card = pile[index] % DOWN
                if (number, index) not in parted and (NEEDS[card] in bases or (bare and card in homeward)):
                    if index == 0:
                        return False
                    parted.add((number, index))
                    uncovered.add(pile[index - 1] % DOWN)
                    bases.add(KIND[pile[index - 1] % DOWN])
                bare = (number, index) in parted
                below = pile[index - 1]
                if not bare and (below >= DOWN or (sequences_only and NEEDS[card] != KIND[below])):
                    break
    return True
