"""A Phrase is English wherever Python uses it, and any language at the edge."""

import copy
import json
import pickle
from datetime import date

import pytest

import solitaire_widget as sw
from scripts import translations
from solitaire_widget import words
from solitaire_widget.words import ENGLISH, aloud, find_language, phrase, plural, sentence_of, sentences, shipped
from tests.widget.pages import Page
from tests.words.accented import plain_words, template

QUEEN = sw.Card.parse("QD")
REFUSAL = sw.Game("shamrocks", deal=1).explain("7D on 8S")
RUSSIAN = {
    ("{count} deal left", "{count} deals left"): ("{count} сдача", "{count} сдачи", "{count} сдач"),
    "{thousands},{units}": "{thousands} {units}",
    "{whole}.{fraction}": "{whole},{fraction}",
    "{day} {month} {year}": "{day} {month} {year} г.",
    "March": "марта",
    "{others} and {last}": "{others} и {last}",
    "{card} home": "{card} в дом ({Q})",
    "Q": "Д",
}


@pytest.fixture
def shipping(tmp_path, monkeypatch):
    """Ships the languages that it is given, each with the entries of RUSSIAN."""

    def ship(*codes):
        catalogs = {code: translations.empty_catalog(code) for code in codes}
        for catalog in catalogs.values():
            for entry in template():
                if entry.id in RUSSIAN:
                    catalog.add(entry.id, RUSSIAN[entry.id], context=entry.context)
        for name, content in translations.package_files(catalogs, template()).items():
            (tmp_path / name).write_bytes(content)
        monkeypatch.setattr(shipped, "LOCALE", tmp_path)

    return ship


def test_plurals_numbers_dates_and_lists_follow_the_language(shipping):
    shipping("ru")
    show = find_language("ru").show
    deals = [plural("{count} deal left", "{count} deals left", count) for count in (1, 3, 11, 21)]
    assert deals == ["1 deal left", "3 deals left", "11 deals left", "21 deals left"]
    assert show(deals) == ["1 сдача", "3 сдачи", "11 сдач", "21 сдача"]
    assert show(words.number(1234567.891, 1)) == "1 234 567,9"
    assert show(words.day(date(2026, 3, 7))) == "7 марта 2026 г."
    assert show(words.all_of(["a", "b", QUEEN])) == "a, b и Q♦"
    assert show(sentence_of(REFUSAL)) == REFUSAL.text, "an entry that isn't translated stays English"


def test_sentences_use_the_letters_that_the_cards_show(shipping):
    shipping("ru")
    move = phrase("{card} home", card=QUEEN)
    assert find_language("ru").show(move) == "Q♦ в дом (Q)"
    assert find_language("ru", local_ranks=True).show(move) == "Д♦ в дом (Д)"


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ("de-AT", "de"),
        ("DE_de.UTF-8", "de"),
        ("pt_BR", "pt-BR"),
        ("pt", "pt-BR"),
        ("zh-CN", "zh-Hans"),
        ("en-GB", "en"),
    ],
)
def test_a_code_finds_its_language(shipping, given, code):
    shipping("de", "pt-BR", "zh-Hans")
    assert find_language(given).code == code


@pytest.mark.parametrize("given", ["xx", "", "zh-TW", "../de", 7])
def test_an_unknown_code_lists_the_choices(shipping, given):
    shipping("de", "zh-Hans")
    with pytest.raises(sw.SolitaireError, match=r"no language .* 'en' \(English\), 'de' .* or 'zh-Hans'"):
        sw.rules("shamrocks", language=given)


def test_speech_names_our_cards_and_leaves_an_authors_alone(accented):
    theirs = "Darf die 7♦ auf die 8♠ {card}?"
    text = sentences(sentence_of(REFUSAL), theirs)
    assert aloud(text) == f"7 of diamonds can't go on 8 of spades: that pile already holds three cards. {theirs}"
    assert aloud(theirs) == ENGLISH.speak(theirs) == theirs
    spoken = find_language(accented).show({"said": [aloud(text)]})["said"][0]
    assert spoken.endswith(theirs)
    assert not plain_words(ours := spoken.removesuffix(theirs))
    assert "♦" not in ours


def test_a_ruling_keeps_only_its_english_in_a_pickle():
    assert b"words" not in pickle.dumps(REFUSAL)
    assert pickle.loads(pickle.dumps(REFUSAL)) == copy.deepcopy(REFUSAL) == REFUSAL
    assert json.loads(json.dumps(REFUSAL.text)) == "7♦ can't go on 8♠: that pile already holds three cards."


def test_programs_get_sentences_as_plain_text_which_any_serialiser_takes():
    lesson, board = sw.Course.builtin("shamrocks").lessons[0], sw.Solitaire(deal=2)
    grade, review, page = lesson.check(lesson.answer), sw.review(board.game), Page(board)
    page.ask("can_win")
    page.ask("show_me")
    texts = [REFUSAL.text, grade.feedback, review.summary, *map(str, (REFUSAL, grade, review))]
    texts += [lesson.text, lesson.nudge, lesson.takeaway, sw.puzzle(1).text, next(iter(board.game.comments.values()))]
    assert {type(text) for text in texts} == {str}


@pytest.mark.parametrize("name", ["shamrocks", "old-carlton"])
def test_a_rule_sheet_is_translated_and_keeps_its_ids(name, accented):
    sheet = sw.rules(name, language=accented)
    assert list(sheet) == list(sw.rules(name))
    assert not plain_words(" ".join([str(sheet).splitlines()[0], *sheet.values()]))


def test_a_rule_sheet_names_its_options_in_words():
    assert str(sw.rules("shamrocks")).startswith("Shamrocks (Kings: beneath their own suit)\n")
