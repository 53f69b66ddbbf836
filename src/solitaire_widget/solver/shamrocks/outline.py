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
from solitaire_widget.solver.shamrocks.room import BASE, HOST, LOOSE, MOVING, RANK_BITS, SPARE, Room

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

    Then a *low* card, one below that rank, steps aside as soon as it is uncovered and needs no room. A card of that
    rank, unless it is a base, steps aside to an imaginary base, where it is a host. Those cards are out of the way no
    later than in the real game, and they carry all that they could carry there: low cards carry only cards that need no
    room. As they are in nobody's way, they go home only when the card above the floor in their suit does.

    A fixed card with only low cards under it is *perched*. Lifting it would uncover no room, so it has no lift, and the
    cards under it count as uncovered. It is counted as the better of lifted and not: on a base as a HOST, which needs
    no place and carries as much as a loose card can, and higher up as SPARE. Once a card under it has gone home it must
    have been lifted, and is loose. So there is never less room than in the real game, whenever that made the lift.

    For the same reasons a win at one floor is a win at every higher floor.

    `start` is the first node, `liftable` the mask of the cards that have a lift, and `events` all bits of a state.
    """

    def __init__(self, piles: Piles, worths: Mapping[int, float], floor: int = 0) -> None:
        self._floor = floor
        self._room = Room(floor, spare_bases=4 if floor else 0)
        home = cards_home(piles)
        aside = ACES * ((2 << floor) - 1) if floor else 0
        self._in_play = ALL_CARDS & ~home
        self._counted = ALL_CARDS & ~aside
        self._bases = sum(1 << pile[0] for pile in piles if pile)
        self._passed = self._bases | aside
        self._goal = (ALL_CARDS & ~self._passed) << MASK_BITS
        self.liftable = 0
        self._lifts: dict[int, _Option] = {}
        # For each perched card, the mask of the cards that go home only after one that is under it.
        self._perches: dict[int, int] = {}
        self._perch_endings: list[tuple[int, int]] = []
        self._homes: dict[int, tuple[_Option, ...]] = {}
        self._tallies: dict[int, int] = {}
        uncovered, tally = home & aside, 0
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
        """Note the pile's lifts and perches. Return the cards in it that no fixed card covers, and their tally."""
        shown = counts = 0
        for level, card in enumerate(pile):
            if level == 0:
                shown, counts = 1 << card, self._count(card, BASE)
            elif are_neighbours(card, pile[level - 1]) or not self._counted >> card & 1:
                shown |= 1 << card
                counts += self._count(card, LOOSE)
            elif RANK[pile[0]] < self._floor and RANK[pile[level - 1]] < self._floor:
                perch = self._count(card, HOST if level == 1 else SPARE)
                self._perches[card] = sum({2 << low - RANK[low] + self._floor for low in pile[:level]})
                self._perch_endings.append((self._perches[card] | 1 << card, self._count(card, LOOSE) - perch))
                shown |= 1 << card
                counts += perch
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
        """Whether only bases and cards that have stepped aside are left, which can go home in order."""
        return state & self._goal == self._goal

    def node(self, state: int) -> Node:
        """The node for a state of this outline, or of one with a lower floor."""
        _, uncovered, tally = self.start
        state &= self.events
        for bit, _, _, (_, shown, change) in self._lift_trials:
            if state & bit:
                uncovered |= shown
                tally += change
        home = state >> MASK_BITS
        return state, uncovered, tally + self._unperched(home) - self._tally_of(home)

    def _tally_of(self, home: int) -> int:
        """What the tally loses when the cards of a mask go home, none of them being fixed or perched."""
        if home not in self._tallies:
            # The cards at the floor go along, having no bit of their own.
            cards = cards_in((home | home >> 1 & ~self._counted) & self._in_play)
            self._tallies[home] = sum(self._count(card, BASE if self._bases >> card & 1 else LOOSE) for card in cards)
        return self._tallies[home]

    def _unperched(self, home: int) -> int:
        """What the tally changes by as perched cards become loose, on the way to the foundations `home`."""
        total = 0
        for ended_by, change in self._perch_endings:
            if home & ended_by:
                total += change
        return total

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
        home = state >> MASK_BITS
        unperched = self._unperched(home)
        for card in cards_in(playable):
            run = ((2 << card) - (1 << card - RANK[card])) & self._counted & ~home
            change = self._unperched(home | run) - unperched - self._tally_of(run)
            step = Step(run << MASK_BITS, 0, change)
            if (self.liftable & ~state) >> card & 1:
                trial, lift = self._lifts[card]
                step = Step(step.events | lift.events, lift.uncovered, change + lift.change)
                yield change + trial + self._count(card, LOOSE - MOVING), step
            elif card in self._perches and not (home | run) & self._perches[card]:
                yield change, step
            else:
                yield change + self._count(card, MOVING), step
