"""The tutors of the lessons that ask a question."""

from collections.abc import Sequence
from typing import Generic, TypeVar, cast

from solitaire_widget.engine.game import Game
from solitaire_widget.engine.marks import AnyArrow, Highlight
from solitaire_widget.engine.table import Place
from solitaire_widget.teaching.lesson import Lesson
from solitaire_widget.teaching.lesson_try import LessonTry
from solitaire_widget.teaching.questions import VERDICTS, FindQuestion, JudgeQuestion, Question, click_on
from solitaire_widget.teaching.tries.tutor import Performer, Tutor
from solitaire_widget.teaching.wording import where_to_look
from solitaire_widget.words import name_within_pile, phrase, plural, sentence_of, sentences

Asked = TypeVar("Asked", bound=Question)

_WHICH_RULE = phrase("Which rule says so?")


class QuestionTutor(Tutor, Generic[Asked]):
    """The cards stay put until the question is answered."""

    def __init__(self, lesson: Lesson, tried: LessonTry) -> None:
        super().__init__(lesson, tried)
        self.game = Game.from_position(lesson.position)
        self._question = cast(Asked, self.content.task)
        self._answers = tried["answers"]
        self._grade_answers()

    @property
    def holds_cards(self) -> bool:
        return self.state == "trying"

    def following(self) -> None:
        # All that was said is about the cards as they lay.
        if self.game.step:
            self._tell("")

    def _take(self, answer: str) -> None:
        self._add(self._answers, answer)
        self._grade_answers()

    def _grade_answers(self) -> None:
        self.grade = self._question.grade(self.tried, self.game)
        if self.grade:
            self.state = "passed"
            self._tell(sentence_of(self.grade))

    def _game_to_keep(self) -> Game:
        game = Game.from_position(self.lesson.position)
        game.comment(f"Answers: {', '.join(self._answers) or 'none'}")
        return game

    def _show_solution(self, perform: Performer) -> None:
        self.state = "shown"
        self._tell(self._question.answer_in_words())


class FindTutor(QuestionTutor[FindQuestion]):
    """Each click is answered at once, and the last card found ends it."""

    _pointed: Place | None = None

    @property
    def found(self) -> list[Place]:
        return [it for it in self._question.places if self.state == "shown" or click_on(it) in self._answers]

    @property
    def arrows(self) -> Sequence[AnyArrow]:
        move = self._question.a_move_of(self._pointed) if self._pointed and self._question.is_for_movable else None
        return [move] if move and self.state == "trying" and not self.game.step else []

    @property
    def highlights(self) -> Sequence[Highlight]:
        return () if self.game.step else [*super().highlights, *self.found, *filter(None, [self._pointed])]

    def pick(self, place: Place) -> None:
        if self.state != "trying":
            return
        question = self._question
        is_wrong = place not in question.places
        # A double-click is one answer.
        if place not in self.found and self._answers[-1:] != [click_on(place)]:
            self._take(click_on(place))
        if not is_wrong:
            self._pointed = None
            if self.next_help == "solution":
                self.next_help = "pointer"
        opening = phrase("Not that one.") if is_wrong and question.is_for_movable else ""
        self._tell(
            sentences(opening, question.remark(place), sentence_of(self.grade) if self.grade else self._left()),
            is_wrong,
        )

    def _left(self) -> str:
        count = len(self._question.places) - len(self.found)
        # Translators: How many cards the learner still has to find.
        more = plural("{count} more to find.", "{count} more to find.", count)
        # Translators: How many cards the learner has to find.
        return more if self.found else plural("{count} to find.", "{count} to find.", count)

    def _pointing(self) -> None:
        place = self._pointed = next(place for place in self._question.places if place not in self.found)
        self._gave("pointer")
        card = name_within_pile(self._question.start, place.card, place.pile, place.depth)
        self._tell(phrase("Look at {card} in pile {pile}.", card=card, pile=place.pile))


class JudgeTutor(QuestionTutor[JudgeQuestion]):
    """First "legal" or "illegal" is chosen, and then a rule."""

    def __init__(self, lesson: Lesson, tried: LessonTry) -> None:
        super().__init__(lesson, tried)
        if self._answers and not self.grade:
            self._tell(sentences(self._question.verdict_in_words(), _WHICH_RULE))

    @property
    def arrows(self) -> Sequence[AnyArrow]:
        return () if self.game.step else self._question.arrows

    @property
    def highlights(self) -> Sequence[Highlight]:
        ruling, position = self._question.ruling, self.game.position
        if self.game.step or "pointer" not in self.tried["help"]:
            return super().highlights
        places = [place for card in ruling.cards for place in position.find(card) if place.face_up]
        return [*ruling.piles, *(place for place in places if place.pile in ruling.piles or not ruling.piles)]

    @property
    def options(self) -> dict[str, str]:
        if self.state != "trying":
            return {}
        if not self._answers:
            return dict(VERDICTS)
        return {rule: self._question.texts[rule] for rule in self._question.choices if rule not in self._answers}

    def answer(self, option: str) -> None:
        question = self._question
        # Anything but an option is the second half of a double-click.
        if option not in self.options:
            return
        self._take(option)
        is_legal = question.ruling.legal
        if option == question.verdict:
            self._tell(
                sentences(phrase("Right, it is legal.") if is_legal else phrase("Right, it is illegal."), _WHICH_RULE)
            )
        elif option in VERDICTS:
            truth = phrase("In fact it is legal.") if is_legal else phrase("In fact it is illegal.")
            self._tell(sentences(truth, sentence_of(question.ruling), _WHICH_RULE), True)
        elif not self.grade:
            self._tell(sentences(phrase("That rule doesn't decide here."), question.why_not(option)), True)

    def pick(self, place: Place) -> None:
        if self.state == "trying" and not self._answers:
            self._tell(phrase("Answer with the buttons first. Afterwards you can try it on the table."))

    def _pointing(self) -> None:
        self._gave("pointer")
        self._tell(where_to_look(self._question.start, self._question.ruling))
