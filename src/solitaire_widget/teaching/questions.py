"""The lessons that ask a question: which cards, and whether a move is legal."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from solitaire_widget.engine.cards import Card, plain
from solitaire_widget.engine.game import Game
from solitaire_widget.engine.marks import find_marks
from solitaire_widget.engine.moves import PILE_INDEXES, Move, move_between
from solitaire_widget.engine.position import Position, face_up_in_tableau
from solitaire_widget.engine.ruling import Ruling
from solitaire_widget.engine.table import Place, rulebook_of, spread_of
from solitaire_widget.support.errors import SolitaireError, choose, counted, quoted
from solitaire_widget.support.values import truth
from solitaire_widget.teaching.course_texts import translatable
from solitaire_widget.teaching.fields import as_list, reasons, within, words
from solitaire_widget.teaching.grade import NO_STAR_AFTER_HELP, Grade
from solitaire_widget.teaching.lesson_try import LessonTry
from solitaire_widget.teaching.task import Task
from solitaire_widget.teaching.wording import as_question, contrast
from solitaire_widget.words import all_of, name_card, phrase, plural, sentence_of, sentences

_CHOICES = 3

# Every card is refused by these somewhere, so they don't tell why one particular card is stuck.
_EVERYDAY_RULES = ("build", "empty-pile")

VERDICTS = {"legal": phrase("Yes, it is legal"), "illegal": phrase("No, it is illegal")}
WHICH_RULE = phrase("Which rule decides?")


class Question(Task):
    """On a board it is answered a click at a time, and each click is kept as a text."""

    @abstractmethod
    def right_answers(self) -> Sequence[str]:
        """The clicks that answer it without a slip."""

    @abstractmethod
    def is_answered(self, answers: Sequence[str]) -> bool: ...

    @abstractmethod
    def confirmation(self) -> str:
        """What a learner is told after the last right answer."""

    def wrong_answers(self, answers: Sequence[str]) -> list[str]:
        right = self.right_answers()
        return [answer for answer in answers if answer not in right]

    def grade(self, tried: LessonTry, game: Game) -> Grade:
        if "solution" in tried["help"]:
            return Grade(False, "Help showed the answer, so this try doesn't pass.")
        if not self.is_answered(tried["answers"]):
            return Grade(False, "The question is not fully answered yet.")
        no_star = NO_STAR_AFTER_HELP if "pointer" in tried["help"] else ""
        if wrong := len(self.wrong_answers(tried["answers"])):
            no_star = plural("No star, after {count} wrong answer.", "No star, after {count} wrong answers.", wrong)
        return Grade(True, sentences(self.confirmation(), no_star), star=not no_star)

    def _read_mistakes(self, mistakes: object, read_answer: Callable[[str], str]) -> None:
        read = self.mistakes = {}
        for answer, reason in reasons(mistakes).items():
            with within(f"The mistake {quoted(answer)}"):
                read[read_answer(answer)] = reason


class FindQuestion(Question):
    """Find every card that can move, or else every one of some given cards."""

    kind = "find"

    def __init__(self, position: Position, wanted: object, mistakes: object) -> None:
        self.start = position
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
        self._read_mistakes(mistakes, self._wrong_card)

    def _wrong_card(self, text: str) -> str:
        card = Card.parse(text)
        if set(self._required_places(card)) <= set(self.places):
            raise SolitaireError("It is one of the cards to find.")
        return str(card)

    def _required_places(self, card: Card) -> list[Place]:
        if places := face_up_in_tableau(self.start, card):
            return places
        raise SolitaireError(f"{card.symbol} can't be found: it isn't face up in the tableau.")

    @property
    def answer(self) -> tuple[Card, ...]:
        return self.cards

    def to_keys(self) -> dict[str, Any]:
        return {"find": "movable" if self.is_for_movable else list(map(str, self.cards))}

    def instruction(self) -> str:
        if self.is_for_movable:
            return phrase("Click every card that can move.")
        return phrase("Click {cards}.", cards=self._named())

    def answer_in_words(self) -> str:
        return phrase("The answer is {cards}.", cards=self._named())

    def name(self, place: Place) -> str:
        return name_card(self.start, *place[:3])

    def _named(self) -> str:
        return all_of(map(self.name, self.places))

    def right_answers(self) -> Sequence[str]:
        return tuple(map(click_on, self.places))

    def is_answered(self, answers: Sequence[str]) -> bool:
        return set(self.right_answers()) <= set(answers)

    def confirmation(self) -> str:
        if len(self.places) == 1:
            return phrase("It is the only one.")
        return phrase("That is all of them: {cards}.", cards=self._named())

    def a_move_of(self, place: Place) -> Move | None:
        """One legal move of the card that lies there."""
        moves = self.start.legal_moves()
        return next((move for move in moves if (move.source, move.count) == (place.pile, place.depth + 1)), None)

    def remark(self, place: Place) -> str:
        """Why the face-up card that lies there is one of those wanted, or isn't."""
        card = place.card
        if place not in self.places and place.pile in PILE_INDEXES and str(card) in self.mistakes:
            return translatable(self.mistakes[str(card)])
        if self.is_for_movable:
            return self._whether_it_moves(place)
        if place in self.places:
            return phrase("{card} is one of them.", card=self.name(place))
        return contrast(self.name(place), place, self.places)

    def _whether_it_moves(self, place: Place) -> str:
        card = place.card
        if place.pile not in PILE_INDEXES:
            return sentence_of(self.start.explain(f"{card} {place.pile}>t1"))
        if move := self.a_move_of(place):
            return sentence_of(self.start.explain(move))
        rulebook, source = rulebook_of(self.start), PILE_INDEXES[place.pile]
        tries = (move_between(card, source, target, place.depth + 1) for target in range(rulebook.pile_count))
        rulings = [
            it for move in tries if (it := rulebook.judge(spread_of(self.start), move)).rule not in _EVERYDAY_RULES
        ]
        if rulings:
            # "That pile is full" tells more than "an Ace doesn't go on a King".
            return sentence_of(min(rulings, key=lambda ruling: ruling.rule == "no-wrap"))
        return phrase("{card} has nowhere to go: it fits on no pile and no foundation.", card=self.name(place))

    def check(self, answer: object) -> Grade:
        given = [] if answer is None else answer if isinstance(answer, Place) else as_list(answer)
        if isinstance(given, dict | list | tuple) and any(isinstance(it, Place) for it in (given, *given)):
            return Grade(False, "Answer with a list of cards. Of each Place, pass its .card.")
        try:
            named = words("answer", given)
        except SolitaireError:
            return Grade(False, f"Answer with a list of cards, not {quoted(answer)}.")
        try:
            cards = [Card.parse(word) for word in named]
        except SolitaireError as error:
            return Grade(False, f"Answer with a list of cards. {error}")
        for card in cards:
            if card not in self.cards:
                places = face_up_in_tableau(self.start, card)
                return Grade(
                    False, self.remark(places[0]) if places else f"{card.symbol} isn't face up in the tableau."
                )
        if missing := len(set(self.cards) - set(cards)):
            return Grade(False, f"{counted(missing, 'card')} still to find.")
        return Grade(True, f"Right: {self._named()}.", star=True)


def click_on(place: Place) -> str:
    """A click on a card, as it is kept: "KS in t5", or "KS in t5 under 2". Twins in one pile differ by the depth."""
    return f"{place.card} in {place.pile}{f' under {place.depth}' if place.depth else ''}"


class JudgeQuestion(Question):
    """Say whether a move is legal, and which of a few rules decides that."""

    kind = "judge"
    move: str

    def __init__(self, position: Position, move: Move | str, choices: object, mistakes: object) -> None:
        self.start = position
        with within("'judge'"):
            position.explain(move)
            self.move = " ".join(str(move).split())
            # The learner is shown the move as an arrow, unless there is no stock for it to start from.
            self.arrows = () if self.rule == "no-stock" else (self.move,)
            find_marks(position, self.arrows)
        self.choices = self._default_choices() if choices is None else self._checked_choices(choices)
        wrong_rules = [rule for rule in self.choices if rule != self.rule]
        self._read_mistakes(mistakes, lambda rule: choose("wrong choice", rule, wrong_rules))

    # The ruling and the rules' texts are never stored, since a pickle would keep only their English.
    @property
    def ruling(self) -> Ruling:
        return self.start.explain(self.move)

    @property
    def texts(self) -> Mapping[str, str]:
        return rulebook_of(self.start).texts()

    @property
    def rule(self) -> str:
        return self.ruling.rule

    @property
    def verdict(self) -> str:
        return "legal" if self.ruling.legal else "illegal"

    @property
    def answer(self) -> tuple[bool, str]:
        return self.ruling.legal, self.rule

    def to_keys(self) -> dict[str, Any]:
        return {"judge": self.move, "choices": self.choices}

    def instruction(self) -> str:
        return sentences(as_question(self.start, self.move), WHICH_RULE)

    def verdict_in_words(self) -> str:
        return phrase("It is legal.") if self.ruling.legal else phrase("It is illegal.")

    def answer_in_words(self) -> str:
        # Translators: {rule} is a rule's whole text.
        rule = phrase("The rule: {rule}", rule=self.texts[self.rule])
        return sentences(self.verdict_in_words(), sentence_of(self.ruling), rule)

    def right_answers(self) -> Sequence[str]:
        return self.verdict, self.rule

    def is_answered(self, answers: Sequence[str]) -> bool:
        # A wrong verdict is put right at once, and the question goes on to the rule.
        return self.rule in answers[1:] and answers[0] in VERDICTS

    def confirmation(self) -> str:
        return sentence_of(self.ruling)

    def why_not(self, rule: str) -> str:
        """Why another rule isn't the one that decides."""
        return translatable(self.mistakes.get(rule, "")) or sentence_of(self.ruling)

    def _default_choices(self) -> tuple[str, ...]:
        # A King on an Ace breaks "build" as well as "no-wrap", and only one choice may be right.
        unfair = (self.rule, "build" if self.rule == "no-wrap" else "")
        others = [rule for rule in self.texts if rule not in unfair][: _CHOICES - 1]
        return tuple(sorted([self.rule, *others]))

    def _checked_choices(self, choices: object) -> tuple[str, ...]:
        rules = tuple(dict.fromkeys(choose("rule", rule, self.texts) for rule in words("choices", choices)))
        if self.rule not in rules or len(rules) < 2:
            raise SolitaireError(f"'choices' needs the rule that decides, {self.rule!r}, and at least one other.")
        return rules

    def check(self, answer: object) -> Grade:
        match (answer.legal, answer.rule) if isinstance(answer, Ruling) else as_list(answer):
            case [verdict, str() as typed] if (legal := _says_legal(verdict)) is not None:
                try:
                    rule = choose("rule", typed, self.texts)
                except SolitaireError as error:
                    return Grade(False, str(error))
            case _:
                example = f"(False, {self.choices[0]!r})"
                return Grade(False, f"Answer with True or False and a rule id, like {example}, not {quoted(answer)}.")
        if legal != self.ruling.legal:
            return Grade(False, f"No. {self.ruling.text}")
        if rule != self.rule:
            return Grade(False, f"It is {self.verdict}, but not by that rule. {self.why_not(rule)}")
        return Grade(True, f"Right. {self.ruling.text}", star=True)


def _says_legal(verdict: object) -> bool | None:
    # An array or a spreadsheet turns (False, "build") into two texts.
    if isinstance(verdict, str):
        return {"true": True, "legal": True, "false": False, "illegal": False}.get(verdict.strip().lower())
    return truth(verdict)


# Older pickles of lessons use these names.
Hunt, Query = FindQuestion, JudgeQuestion
