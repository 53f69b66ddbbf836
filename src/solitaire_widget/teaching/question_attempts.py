"""Tries at the lessons that ask a question."""

from abc import abstractmethod
from collections.abc import Sequence

from solitaire_widget.engine.errors import SolitaireError, choose
from solitaire_widget.engine.marks import AnyArrow, Highlight
from solitaire_widget.engine.table import Place
from solitaire_widget.teaching.attempt import Attempt, Performer
from solitaire_widget.teaching.lesson import Lesson
from solitaire_widget.teaching.questions import FindQuestion, JudgeQuestion
from solitaire_widget.teaching.wording import where_to_look


class QuestionAttempt(Attempt):
    """The cards stay put until the question is answered. The star is for making no slip."""

    _slipped = False

    @abstractmethod
    def pick(self, place: Place) -> None:
        """Take a click on a face-up card."""

    def _slip(self, message: str) -> None:
        self._slipped = True
        self._tell(message, True)


class FindAttempt(QuestionAttempt):
    """Each click is answered at once, and the last card found ends it."""

    def __init__(self, lesson: Lesson, hunt: FindQuestion) -> None:
        super().__init__(lesson)
        self.found: list[Place] = []
        self._hunt = hunt
        self._pointed: Place | None = None

    @property
    def arrows(self) -> Sequence[AnyArrow]:
        move = self._hunt.a_move_of(self._pointed) if self._pointed and self._hunt.is_for_movable else None
        return [move] if move and not self.game.step else []

    @property
    def highlights(self) -> Sequence[Highlight]:
        return () if self.game.step else [*super().highlights, *self.found, *filter(None, [self._pointed])]

    def pick(self, place: Place) -> None:
        if self.state != "trying":
            return
        remark = self._hunt.remark(place)
        if place not in self._hunt.places:
            self._slip(f"{'Not that one. ' * self._hunt.is_for_movable}{remark} {self._still_to_find()}")
            return
        self.found += [place] * (place not in self.found)
        self._pointed = None
        if self.next_help == "solution":
            self.next_help = "pointer"
        if len(self.found) < len(self._hunt.places):
            self._tell(f"{remark} {self._still_to_find()}")
        else:
            self._pass(f"{remark} That is all of them.", not self._slipped)

    def _still_to_find(self) -> str:
        return f"{len(self._hunt.places) - len(self.found)}{' more' * bool(self.found)} to find."

    def _pointing(self) -> None:
        self._pointed = next(place for place in self._hunt.places if place not in self.found)
        self.next_help = "solution"
        self._tell(f"Look at {self._pointed.card.symbol} in {self._pointed.pile}.")

    def _show_solution(self, perform: Performer) -> None:
        self.state, self.found, self._pointed = "shown", list(self._hunt.places), None
        self._tell(f"They are {self._hunt.named()}.")


class JudgeAttempt(QuestionAttempt):
    """First "legal" or "illegal" is chosen, and then a rule."""

    def __init__(self, lesson: Lesson, query: JudgeQuestion) -> None:
        super().__init__(lesson)
        self._query = query
        self._has_verdict = self._points = False
        self._ruled_out: list[str] = []

    @property
    def arrows(self) -> Sequence[AnyArrow]:
        return () if self.game.step else self._query.arrows

    @property
    def highlights(self) -> Sequence[Highlight]:
        ruling, position = self._query.ruling, self.game.position
        if self.game.step or not self._points:
            return super().highlights
        places = [place for card in ruling.cards for place in position.find(card) if place.face_up]
        return [*ruling.piles, *(place for place in places if place.pile in ruling.piles or not ruling.piles)]

    @property
    def options(self) -> dict[str, str]:
        """What can be answered now, each with its wording."""
        if self.state != "trying":
            return {}
        if not self._has_verdict:
            return {"legal": "Yes, it is legal", "illegal": "No, it is illegal"}
        return {rule: self._query.texts[rule] for rule in self._query.choices if rule not in self._ruled_out}

    def answer(self, option: str) -> None:
        """Take one of `options`."""
        if not self.options:
            raise SolitaireError("This question has been answered.")
        option, ruling = choose("answer", option, self.options), self._query.ruling
        if not self._has_verdict:
            self._has_verdict = True
            verdict = "legal" if ruling.legal else "illegal"
            if option == verdict:
                self._tell(f"Right, it is {verdict}. Which rule says so?")
            else:
                self._slip(f"In fact it is {verdict}. Which rule says so?")
        elif option == ruling.rule:
            self._pass(ruling.text, not self._slipped)
        else:
            self._ruled_out.append(option)
            self._slip("That is a rule too, but it isn't the one that decides here.")

    def pick(self, place: Place) -> None:
        if self.state == "trying":
            self._tell("Answer first. Afterwards you can try it on the table.")

    def _pointing(self) -> None:
        self._points, self.next_help = True, "solution"
        self._tell(where_to_look(self._query.ruling))

    def _show_solution(self, perform: Performer) -> None:
        self.state = "shown"
        ruling = self._query.ruling
        self._tell(f"{ruling.text} The rule: {self._query.texts[ruling.rule]}")
