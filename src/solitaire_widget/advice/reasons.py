"""What the first move of a plan achieves, in sentences that are true of what the player can see.

Each sentence starts with "It", which is the move. Where several are true, the one that looks furthest ahead is chosen.
"""

from itertools import takewhile

from solitaire_widget.advice.plans import Plan, Step
from solitaire_widget.engine.cards import ACE, CARD_NUMBERS, DECK, KING, Card
from solitaire_widget.engine.moves import INDEXES, Move
from solitaire_widget.engine.position import View
from solitaire_widget.engine.table import Place, rulebook_of
from solitaire_widget.solver.lasting_moves import is_lasting, shows_cards
from solitaire_widget.words import SUIT_WORDS, phrase, plural


def reason_for(plan: Plan) -> str:
    """What the first move does for the moves after it, or else what it does by itself."""
    first = plan.steps[0]
    if first.card is None:
        return _for_dealing(plan.view)
    if first.shows:
        return _for_turning_up(plan.view, first.move.source)
    if first.move.target == "f":
        return _for_going_home(plan, first, first.card.card)
    return _for_leaving(plan, first) or _for_landing(plan, first) or _for_shuffling(plan, first, first.card)


def purpose_of_run(plan: Plan) -> str:
    """What a run of two or more shuffles is for, if it ends by freeing a card or turning one up."""
    goal, count = plan.goal, plan.shuffles
    if count < 2 or goal is None or goal.card is None or goal is not plan.steps[count]:
        return ""
    if goal.move.target != "f":
        # Translators: In this and all the reasons of hints, "It" is the hinted move. Keep them short.
        return plural(
            "It is the first of {count} move that turns up a card in {pile}.",
            "It is the first of {count} moves that turn up a card in {pile}.",
            count + 1,
            pile=goal.move.source,
        )
    if not goal.card.depth:
        return ""
    # Translators: To free a card is to uncover it so that it can go to its foundation.
    return plural(
        "It is the first of {count} move that frees the {card}.",
        "It is the first of {count} moves that free the {card}.",
        count,
        card=plan.name(goal.card),
    )


def _for_dealing(view: View) -> str:
    others = [move for move in view.legal_moves() if move.card]
    if not others:
        # Translators: In this and the next reasons, "It" is dealing from the stock.
        return phrase("It is the only move left.")
    if not any(is_lasting(view, move) for move in others):
        return phrase("It comes now because no move turns up a card or sends one home.")
    if not any(shows_cards(view, move) for move in others):
        return phrase("It comes now because no move turns up a card.")
    return phrase("It comes now because the plan has no use for the other moves yet.")


def _for_turning_up(view: View, pile: str) -> str:
    hidden = view.face_down[INDEXES[pile]]
    if hidden == 1:
        return phrase("It turns up the last hidden card in {pile}, a step towards an empty pile.", pile=pile)
    if sum(other >= hidden for other in view.face_down) == 1:
        return phrase("It turns up a card in {pile}, the pile that hides the most.", pile=pile)
    return phrase("It turns up a card in {pile}.", pile=pile)


def _for_going_home(plan: Plan, first: Step, card: Card) -> str:
    view = plan.view
    if plan.finishes:
        if len(plan.line) == 1:
            return phrase("It wins the game.")
        return plural(
            "It is all that is left to do: the last {count} card can go home in turn.",
            "It is all that is left to do: the last {count} cards can go home in turn.",
            len(plan.line),
        )
    if reason := _for_leaving(plan, first):
        return reason
    follower = _follower(card)
    places = [place for place in view.find(follower) if place.pile in view.tops()] if follower else []
    # If the other foundation of its suit takes that card already, this move does nothing for it.
    if places and follower not in view.needs().values():
        place = min(places, key=lambda place: place.depth)
        covers = place.depth - (place.pile == first.move.source)
        if not covers:
            return phrase("It lets the {card} follow it home.", card=plan.name(place))
        return plural(
            "It makes the {card} the next to dig for, under {count} card in {pile}.",
            "It makes the {card} the next to dig for, under {count} cards in {pile}.",
            covers,
            card=plan.name_in_pile(place),
            pile=place.pile,
        )
    if card.rank == ACE:
        return phrase("It starts a foundation of {suit}.", suit=SUIT_WORDS[card.suit])
    return phrase("It builds {suit} up to the {card}.", suit=SUIT_WORDS[card.suit], card=card)


def _for_leaving(plan: Plan, first: Step) -> str:
    """What is gained in the pile that the cards leave."""
    pile, top = first.move.source, first.uncovered
    later = plan.later_at(pile)
    guest = later[0].card if later and later[0].move.target == pile else None
    if top is None:
        if not rulebook_of(plan.view).refills_empty_piles or (first.base is None and first.move.target != "f"):
            return ""
        if guest:
            return phrase("It empties {pile} to make room for the {card}.", pile=pile, card=plan.name(guest))
        return phrase("It empties {pile}, and an empty pile takes any card.", pile=pile)
    if top.card in _needed_after(plan.view, first.move):
        return phrase("It frees the {card}.", card=plan.name(top))
    if guest and _lacks_a_place(plan, guest):
        return phrase("It makes room for the {card} on the {base}.", card=plan.name(guest), base=plan.name(top))
    digging = list(takewhile(lambda step: step.move.source == pile, later))
    if find := next((step for step in digging if step.is_lasting), None):
        if find.card and find.move.target == "f":
            return phrase("It digs towards the {card}.", card=plan.name(find.card))
        return phrase("It digs towards the hidden cards in {pile}.", pile=pile)
    if digging and digging[0].card == top:
        onward = digging[0].move.target
        return phrase("It uncovers the {card}, which the plan moves on to {pile}.", card=plan.name(top), pile=onward)
    return ""


def _for_landing(plan: Plan, first: Step) -> str:
    """What is gained in the pile that the cards go to."""
    for step in plan.later_at(first.move.target)[:1]:
        if step.move.target == first.move.target and step.card and step.base and _lacks_a_place(plan, step.card):
            return phrase(
                "It gives the {card} a place on the {base}.", card=plan.name(step.card), base=plan.name(step.base)
            )
    return ""


def _for_shuffling(plan: Plan, first: Step, card: Place) -> str:
    """A shuffle that no next move is waiting for tidies up, or else serves a goal that is further off."""
    view, top, goal = plan.view, first.uncovered, plan.goal
    pile = view.pile(card.pile)
    under = [Place(it, card.pile, len(pile) - above) for above, it in enumerate(pile[: -card.depth - 1], 1) if it]
    lowest = min(reversed(under), key=lambda place: place.card.rank, default=None)
    if lowest and lowest.card.rank < card.card.rank:
        return phrase("It lifts a higher card off the {card}: low cards go home first.", card=plan.name(lowest))
    if goal and goal.card:
        if goal.move.target == "f":
            return phrase("It prepares to send the {card} home.", card=plan.name(goal.card))
        return phrase("It prepares to turn up a card in {pile}.", pile=goal.move.source)
    if top and first.base and not rulebook_of(view).judge_landing(card.card, top.card, 1).legal:
        return phrase(
            "It takes the {card} off the {base} and puts it in sequence.", card=plan.name(card), base=plan.name(top)
        )
    if top:
        return phrase("It uncovers the {card}.", card=plan.name(top))
    return phrase("It moves the {card} out of {pile}.", card=plan.name_in_pile(card), pile=card.pile)


def _lacks_a_place(plan: Plan, place: Place) -> bool:
    """A new place is no gain for a card that could go on another card already."""
    view = plan.view
    return not any(
        move.source == place.pile and move.count == place.depth + 1 and move.target != "f" and view.pile(move.target)
        for move in view.legal_moves()
    )


def _needed_after(view: View, move: Move) -> list[Card | None]:
    """The cards that the foundations take once a move has been made."""
    needs = list(view.needs().values())
    if move.card and move.target == "f":
        needs[needs.index(move.card)] = _follower(move.card)
    return needs


def _follower(card: Card) -> Card | None:
    return None if card.rank == KING else DECK[CARD_NUMBERS[card] + 1]
