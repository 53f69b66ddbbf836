"""Public values with a sentence in them. A program gets plain English, and a board gets the Phrase."""

from typing import ClassVar

from solitaire_widget.support.values import Immutable


class Worded(Immutable):
    """A frozen dataclass whose field `_sentence_field` is made a plain `str`, since serialisers refuse a subclass."""

    __slots__ = ("_phrase",)

    _sentence_field: ClassVar[str]

    def __post_init__(self) -> None:
        given = getattr(self, self._sentence_field)
        object.__setattr__(self, "_phrase", given)
        object.__setattr__(self, self._sentence_field, str(given))


def sentence_of(value: Worded) -> str:
    """The sentence as it was given. A pickle keeps only its English."""
    sentence: str = getattr(value, "_phrase", None) or getattr(value, value._sentence_field)  # noqa: SLF001
    return sentence
