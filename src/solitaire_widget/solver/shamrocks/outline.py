"""The outline of a game: only the moves that can't be taken back, with all shuffling left out.

A card that lies on a neighbouring rank, under none but such cards, is *loose*: it can leave and come back. The other
cards are *fixed*. Two things happen for good: a fixed card is *lifted* to another pile and is loose from then on, or a
card goes home. A state of the outline says only which cards have been lifted and which are home. It allows a step when
*some* arrangement of the loose cards would, whether or not shuffling can bring that about.

A real move is thus a step or changes no state, so where the outline is lost the real game is lost. A win in the outline
is only a plan, but one that can nearly always be carried out.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias

from solitaire_widget.solver.shamrocks.piles import (
    ACES,
    ALL_CARDS,
    MASK_BITS,
    RANK,
    Piles,
    are_neighbours,
    cards_home,
    cards_in,
)
from solitaire_widget.solver.shamrocks.room import BASE, HOST, LOOSE, MOVING, RANK_BITS, Room

# A state is the mask of the lifted cards, and above it the mask of the cards that are home.
HOMES = ALL_CARDS << MASK_BITS

# A state, and what follows from it: the mask of the cards that no fixed card covers, and the tally of the room.
Node: TypeAlias = tuple[int, int, int]


class Step(NamedTuple):
    """A lift or a move home, as what it adds to a node."""

    events: int
    uncovered: int
    change: int


# What the tally changes by while a step is under way, and the step.
_Option: TypeAlias = tuple[int, Step]


class Outline:
    """The outline of the game from `piles`. With a `floor` above 0 it is an easier game still, and far smaller.

    Then a card below that rank steps aside as soon as it is uncovered, needs no room, and goes home in its turn. A card
    of that rank, unless it is a base, steps aside to an imaginary base, where it is a host until it goes home. Those
    cards are out of the way no later than in the real game, and they carry all that they could carry there: lower
    cards carry only cards that need no room. So a win at one floor is a win at every higher floor.

    `start` is the first node, `liftable` the mask of the cards that have a lift, and `events` all bits of a state.
    """

    def __init__(self, piles: Piles, worths: Mapping[int, float], floor: int = 0) -> None:
        self._floor = floor
        self._room = Room(floor, spare_bases=4 if floor else 0)
        home = cards_home(piles)
        low = ACES * ((1 << floor) - 1)
        self._counted = ALL_CARDS & ~low
        self._bases = sum(1 << pile[0] for pile in piles if pile)
        self._passed = self._bases | low
        self._goal = (ALL_CARDS & ~self._passed) << MASK_BITS
        self.liftable = 0
        self._lifts: dict[int, _Option] = {}
        self._homes: dict[int, tuple[_Option, ...]] = {}
        self._tallies_gone: dict[int, int] = {}
        uncovered, tally = home & low, 0
        for pile in piles:
            shown, counts = self._lay_out(pile)
            uncovered |= shown
            tally += counts
        self._lift_trials = [self._lift_trial(card) for card in sorted(self._lifts, key=lambda card: worths[1 << card])]
        self.events = self.liftable | self._counted << MASK_BITS
        self.start: Node = (home & self._counted) << MASK_BITS, uncovered, tally

    def _count(self, card: int, kind: int) -> int:
        return kind << RANK_BITS * (RANK[card] - self._floor) if RANK[card] >= self._floor else 0

    def _lay_out(self, pile: tuple[int, ...]) -> tuple[int, int]:
        """Note the pile's lifts. Return the cards in it that no fixed card covers, and their tally."""
        shown = counts = 0
        for level, card in enumerate(pile):
            if level == 0:
                shown, counts = 1 << card, self._count(card, BASE)
            elif are_neighbours(card, pile[level - 1]) or (self._floor and RANK[card] <= self._floor):
                shown |= 1 << card
                counts += self._count(card, LOOSE)
            else:
                place = self._count(card, HOST) if level == 1 else 0
                lift = Step(1 << card, shown, counts + self._count(card, LOOSE) - place)
                self._lifts[card] = self._count(card, MOVING) - place, lift
                self.liftable |= 1 << card
                shown, counts = 1 << card, place
        return shown, counts

    def _lift_trial(self, card: int) -> tuple[int, int, int, Step]:
        trial, lift = self._lifts[card]
        index = RANK[card] - self._floor
        return 1 << card, index, trial >> RANK_BITS * index, lift

    def is_won(self, state: int) -> bool:
        """Whether only bases are left, which can go home in order."""
        return state & self._goal == self._goal

    def node(self, state: int) -> Node:
        """The node for a state of this outline, or of one with a lower floor."""
        start, uncovered, tally = self.start
        state &= self.events
        for bit, _, _, (_, shown, change) in self._lift_trials:
            if state & bit:
                uncovered |= shown
                tally += change
        gone = (state ^ start) >> MASK_BITS
        if gone not in self._tallies_gone:
            kinds = ((card, BASE if self._bases >> card & 1 else LOOSE) for card in cards_in(gone))
            self._tallies_gone[gone] = sum(self._count(card, kind) for card, kind in kinds)
        return state, uncovered, tally - self._tallies_gone[gone]

    def steps(self, state: int, uncovered: int, tally: int) -> list[Step]:
        """The steps allowed at a node: the lifts in rising order of `worths`, and then the steps home."""
        steps = self._room.fitting(tally, self._lift_trials, uncovered & ~state)
        # Adding an Ace carries along each suit's lane, to the first card that is neither home nor passed over.
        passed = state >> MASK_BITS | uncovered & self._passed
        if playable := (passed + ACES) & ~passed & uncovered:
            key = (state & (HOMES | playable)) << MASK_BITS | playable
            if key not in self._homes:
                self._homes[key] = tuple(self._home_options(state, playable))
            for trial, step in self._homes[key]:
                if self._room.fits(tally + trial):
                    steps.append(step)
        return steps

    def _home_options(self, state: int, playable: int) -> Iterator[_Option]:
        """A step home for each playable card, which takes along the bases that its foundation is waiting for.

        A base goes home no sooner than that. This loses no win, since a base that lingers alone is in nobody's way.
        """
        for card in cards_in(playable):
            run = ((2 << card) - (1 << card - RANK[card])) & self._counted & ~(state >> MASK_BITS)
            bases = sum(self._count(base, BASE) for base in cards_in(run & self._bases))
            loose = self._count(card, LOOSE)
            moving = self._count(card, MOVING)
            if (self.liftable & ~state) >> card & 1:
                trial, lift = self._lifts[card]
                step = Step(run << MASK_BITS | lift.events, lift.uncovered, lift.change - loose - bases)
                yield trial - moving - bases, step
            else:
                yield moving - loose - bases, Step(run << MASK_BITS, 0, -loose - bases)
