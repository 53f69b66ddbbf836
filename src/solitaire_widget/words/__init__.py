"""The catalogue of everything that a player or learner sees or hears, and the languages that it is shown in."""

from solitaire_widget.words.figures import day, number, percent
from solitaire_widget.words.language import ENGLISH, Language, aloud
from solitaire_widget.words.naming import name_card, name_move, name_moved, name_pile, name_top, name_within_pile
from solitaire_widget.words.phrases import (
    Phrase,
    all_of,
    course_text,
    fill_in,
    in_a_row,
    one_of,
    phrase,
    plural,
    sentences,
    words_of,
)
from solitaire_widget.words.shipped import find_language, languages
from solitaire_widget.words.suits import SUIT_WORDS
from solitaire_widget.words.worded import Worded, sentence_of

__all__ = [
    "ENGLISH",
    "SUIT_WORDS",
    "Language",
    "Phrase",
    "Worded",
    "all_of",
    "aloud",
    "course_text",
    "day",
    "fill_in",
    "find_language",
    "in_a_row",
    "languages",
    "name_card",
    "name_move",
    "name_moved",
    "name_pile",
    "name_top",
    "name_within_pile",
    "number",
    "one_of",
    "percent",
    "phrase",
    "plural",
    "sentence_of",
    "sentences",
    "words_of",
]
