"""The lessons that ask a question: which cards, and whether a move is legal."""

from solitaire_widget.drawing.text import counted
from solitaire_widget.engine.cards import Card, plain
from solitaire_widget.engine.errors import SolitaireError, choose, listed, quoted
from solitaire_widget.engine.marks import find_marks
from solitaire_widget.engine.moves import PILE_INDEXES, Move, move_between
from solitaire_widget.engine.position import Position
from solitaire_widget.engine.ruling import Ruling
from solitaire_widget.engine.table import Place, rulebook_of, spread_of
from solitaire_widget.teaching.fields import within, words
from solitaire_widget.teaching.grade import Grade
from solitaire_widget.teaching.wording import as_question

_CHOICES = 3

# Every card is refused by these somewhere, so they don't tell why one particular card is stuck.
_EVERYDAY_RULES = ("build", "empty-pile")


class Hunt:
    """Find every card that can move, or else every one of some given cards."""

    def __init__(self, position: Position, wanted: object) -> None:
        self.position = position
        self.is_for_movable = isinstance(wanted, str) and plain(wanted).strip() == "movable"
        if self.is_for_movable:
            self.places = tuple(position.movable())
        else:
            with within("'find' is \"movable\" or a list of cards"):
                cards = dict.fromkeys(map(Card.parse, words("find", wanted)))
            self.places = tuple(place for card in cards for place in self._required_places(card))
        if not self.places:
            raise SolitaireError(f"There is no card to find{': none can move' if self.is_for_movable else ''}.")
        self.cards = tuple(dict.fromkeys(place.card for place in self.places))

    def _required_places(self, card: Card) -> list[Place]:
        if places := self._showing(card):
            return places
        raise SolitaireError(f"{card.symbol} can't be found: it isn't face up in the tableau.")

    def _showing(self, card: Card) -> list[Place]:
        return [place for place in self.position.find(card) if place.face_up and place.pile in PILE_INDEXES]

    def instruction(self) -> str:
        return f"Click {'every card that can move' if self.is_for_movable else self.named()}."

    def named(self) -> str:
        return listed(card.symbol for card in self.cards)

    def a_move_of(self, place: Place) -> Move | None:
        """One legal move of the card that lies there."""
        moves = self.position.legal_moves()
        return next((move for move in moves if (move.source, move.count) == (place.pile, place.depth + 1)), None)

    def remark(self, place: Place) -> str:
        """Why the face-up card that lies there is one of those wanted, or isn't."""
        card = place.card
        if not self.is_for_movable:
            return f"{card.symbol} is {'' if place in self.places else 'not '}one of them."
        if place.pile not in PILE_INDEXES:
            return self.position.explain(f"{card} {place.pile}>t1").text
        if move := self.a_move_of(place):
            return self.position.explain(move).text
        rulebook, source = rulebook_of(self.position), PILE_INDEXES[place.pile]
        tries = (move_between(card, source, target, place.depth + 1) for target in range(rulebook.pile_count))
        rulings = [
            it for move in tries if (it := rulebook.judge(spread_of(self.position), move)).rule not in _EVERYDAY_RULES
        ]
        if rulings:
            # A move that very nearly works says more than one that wraps round.
            return min(rulings, key=lambda ruling: ruling.rule == "no-wrap").text
        return f"{card.symbol} has nowhere to go: it fits on no pile and no foundation."

    def check(self, answer: object) -> Grade:
        given = sorted(answer, key=str) if isinstance(answer, set | frozenset) else answer
        if isinstance(given, dict | list | tuple) and any(isinstance(it, Place) for it in (given, *given)):
            return Grade(False, "Answer with a list of cards. Of each Place, pass its .card.")
        try:
            named = words("answer", () if given is None else given)
        except SolitaireError:
            return Grade(False, f"Answer with a list of cards, not {quoted(answer)}.")
        try:
            cards = [Card.parse(word) for word in named]
        except SolitaireError as error:
            return Grade(False, f"Answer with a list of cards. {error}")
        for card in cards:
            if card not in self.cards:
                places = self._showing(card)
                return Grade(
                    False, self.remark(places[0]) if places else f"{card.symbol} isn't face up in the tableau."
                )
        if missing := len(set(self.cards) - set(cards)):
            return Grade(False, f"{counted(missing, 'card')} still to find.")
        return Grade(True, f"Right: {self.named()}.", star=True)


class Query:
    """Say whether a move is legal, and which of a few rules decides that."""

    def __init__(self, position: Position, move: Move | str, choices: object) -> None:
        with within("'judge'"):
            self.ruling = position.explain(move)
            self.move = " ".join(str(move).split())
            # The learner is shown the move as an arrow, unless there is no stock for it to start from.
            self.arrows = () if self.ruling.rule == "no-stock" else (self.move,)
            find_marks(position, self.arrows)
        self.texts = rulebook_of(position).texts()
        self.choices = self._default_choices() if choices is None else self._checked_choices(choices)

    def instruction(self) -> str:
        return f"{as_question(self.move)} Which rule decides?"

    def _default_choices(self) -> tuple[str, ...]:
        # A move that wraps round also fails to build, and only one choice may be right.
        unfair = (self.ruling.rule, "build" if self.ruling.rule == "no-wrap" else "")
        others = [rule for rule in self.texts if rule not in unfair][: _CHOICES - 1]
        return tuple(sorted([self.ruling.rule, *others]))

    def _checked_choices(self, choices: object) -> tuple[str, ...]:
        rules = tuple(dict.fromkeys(choose("rule", rule, self.texts) for rule in words("choices", choices)))
        if self.ruling.rule not in rules or len(rules) < 2:
            raise SolitaireError(
                f"'choices' needs the rule that decides, {self.ruling.rule!r}, and at least one other."
            )
        return rules

    def check(self, answer: object) -> Grade:
        match (answer.legal, answer.rule) if isinstance(answer, Ruling) else answer:
            case [bool() as legal, str() as typed]:
                try:
                    rule = choose("rule", typed, self.texts)
                except SolitaireError as error:
                    return Grade(False, str(error))
            case _:
                example = f"(False, {self.choices[0]!r})"
                return Grade(False, f"Answer with True or False and a rule id, like {example}, not {quoted(answer)}.")
        if legal != self.ruling.legal:
            return Grade(False, f"No. {self.ruling.text}")
        if rule != self.ruling.rule:
            return Grade(False, f"It is {'legal' if legal else 'illegal'}, but not by that rule. {self.ruling.text}")
        return Grade(True, f"Right. {self.ruling.text}", star=True)
