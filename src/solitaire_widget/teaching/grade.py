"""The result of checking an answer."""

from dataclasses import dataclass

from solitaire_widget.words import Worded, phrase

NO_STAR_AFTER_HELP = phrase("No star, since help pointed the way.")


@dataclass(frozen=True, slots=True)
class Grade(Worded):
    """Whether an answer passed, whether it earned the star, and why. It is true if it passed.

    >>> grade = sw.Lesson("Two to go", "game: shamrocks\\nt1: KS QS").check("QS home, KS home")
    >>> grade.passed, grade.star
    (True, True)
    >>> grade
    <Grade passed: Done in 2 moves, within par.>
    """

    passed: bool
    feedback: str
    star: bool = False

    _sentence_field = "feedback"

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        return self.feedback

    def __repr__(self) -> str:
        return f"<Grade {'passed' if self.passed else 'failed'}: {self.feedback}>"
