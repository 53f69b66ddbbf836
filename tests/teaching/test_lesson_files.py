"""Lesson format 1. The files in samples/ are frozen: every later release must open them."""

import codecs
import random
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import solitaire_widget as sw
from solitaire_widget.teaching.lesson import keys_of
from solitaire_widget.teaching.lesson_files import LESSON_KEYS, write_lessons

SAMPLES = Path(__file__).parent / "samples"
LESSON, COURSE = ((SAMPLES / name).read_text(encoding="utf-8") for name in ("lesson.toml", "course.toml"))


def test_the_frozen_lesson():
    lesson = sw.Lesson.load(SAMPLES / "lesson.toml")
    assert (lesson.title, lesson.par, lesson.rules) == ("Wait for it", 6, ("build", "foundation"))
    assert lesson.text == "Send every card home. Q♣ can go at once – but should she?"
    assert list(map(str, lesson.solution)) == ["KH t1>t2", "QH t1>f", "KH t2>f", "QC t2>f", "KC t2>f"]
    assert lesson.check("QC home").feedback.endswith("K♥ needed that Queen.")
    assert sw.Course.load(SAMPLES / "lesson.toml").title == "Wait for it"


def test_the_frozen_course():
    course = sw.Course.load(SAMPLES / "course.toml")
    assert course.title == "Café course"
    assert [(lesson.kind, " ".join(map(str, lesson.answer))) for lesson in course.lessons] == [
        ("play", "QH t1>t2 QS t1>f deal KC t4>f KC t5>f"),
        ("play", "AH t6>f"),
        ("find", "QH KC"),
        ("find", "KH QC"),
        ("judge", "False three-cards"),
        ("play", "QC t2>f KC t2>f"),
        ("play", "KH t1>t2 QH t1>f"),
    ]


@pytest.mark.parametrize("name", ["shamrocks", "old-carlton", None])
def test_a_saved_course_loads_the_same(name, tmp_path):
    course = sw.Course.builtin(name) if name else sw.Course.from_text(COURSE)
    course.save(tmp_path / "course.toml")
    again = sw.Course.load(tmp_path / "course.toml")
    assert [keys_of(lesson) for lesson in again.lessons] == [keys_of(lesson) for lesson in course.lessons]


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.text(max_size=30))
@example("\ufeff")
@example("a\u200bb\u00a0c\u3000d\x7f")
def test_any_text_survives_saving(text):
    lesson = sw.Lesson("T" + text, "game: shamrocks\nt1: KS", text, nudge=text)
    assert keys_of(sw.Lesson.from_text(lesson.to_text())) == keys_of(lesson)


AS_SAVED = {
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-le"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "carriage returns": lambda text: text.replace("\n", "\r").encode(),
    "doubled returns": lambda text: text.replace("\n", "\r\r\n").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "indented": lambda text: text.replace("\n", "  \n\t").encode(),
    "end-of-file mark": lambda text: text.encode() + b"\x1a",
    "capital keys": lambda text: (
        text.replace("title", "Title").replace("[[lesson", "[[Lesson").replace("[lesson", "[Lesson").encode()
    ),
    "code fence": lambda text: f"```toml\n{text}```\n".encode(),
    "no format": lambda text: text.replace("format = 1", "").encode(),
}


@pytest.mark.filterwarnings("ignore:.*read as Windows-1252")
@pytest.mark.parametrize("way", AS_SAVED)
def test_files_as_editors_save_them(way, tmp_path):
    (tmp_path / "saved.toml").write_bytes(AS_SAVED[way](COURSE))
    assert sw.Course.load(tmp_path / "saved.toml").to_text() == sw.Course.from_text(COURSE).to_text()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("coach =", "caoch =", r"Lesson 1 'Goals': Unknown key 'caoch'\. Did you mean 'coach'"),
        ("t1: (QS) QH", "t1: (QS) QH KC", r"Lesson 1 'Goals': The position: Line 7: K♣ \(KC\) appears 3 times"),
        ("1. AH home", "1. AS home", "Lesson 2 'From a record': The solution fails: Move 1"),
        ('title = "Movable"', "", "Lesson 4: The key 'title' is missing"),
        ('find = "movable"', "", "Lesson 4 'Movable': A lesson needs a 'solution'"),
        ('find = "movable"', 'find = "movable"\nFind = "KH"', "'find' is given twice"),
        ("format = 1", "format = 2\nnovelty = 3", "format 2, which is newer"),
        ("format = 1", 'format = "1"', "'format'.*whole number"),
        ("[[lesson]]", "[[lessons]]", "Did you mean 'lesson'"),
        ('"Movable"', "“Movable”", "Line 39 .* straight quotes"),
        ('"Movable"', "Movable", "Text goes in quotes"),
        ("coach = true", 'hint = "Look"', "Unknown key 'hint'. That goes in 'nudge'"),
        ("coach = true", '[lesson.mistakes]\nQC home = "No"', 'Put the move in quotes: "QC home"'),
        ("coach = true", '[mistakes]\n"QC home" = "No"', r"Line 19: In a course, .* \[lesson.mistakes\], not"),
        ("coach = true", 'title = "Next"', r"Line 19 .* Is a line \[\[lesson\]\] missing"),
        ("format = 1", "par = 3", "'par' belongs to a lesson"),
        ("coach = true", "coach = True", "lower case"),
        ("coach = true", "coach: true", "Write key = "),
        ("coach = true", "coach = " + "[" * 3000, "nested too deeply"),
        ("coach = true", "par = " + "9" * 5000, "not valid TOML"),
        ("coach = true", "#" * 10_001, "Line 19 is too long"),
        ("coach = true", "#\n" * 500_000, "too large"),
    ],
    ids=lambda value: value[:30],
)
def test_errors_name_the_file_the_lesson_and_the_cause(old, new, message, tmp_path):
    text = COURSE.replace(old, new)
    (tmp_path / "faulty.toml").write_text(text, encoding="utf-8")
    with pytest.raises(sw.SolitaireError, match=rf"faulty\.toml: .*{message}"):
        sw.Course.load(tmp_path / "faulty.toml")


def test_common_slips_of_structure_are_explained():
    with pytest.raises(sw.SolitaireError, match=r"Course\.load"):
        sw.Lesson.from_text(COURSE)
    with pytest.raises(sw.SolitaireError, match="double brackets"):
        sw.Course.from_text('title = "One"\n[lesson]\ntitle = "Two"')
    first_heading = COURSE.splitlines().index("[[lesson]]") + 1
    with pytest.raises(sw.SolitaireError, match=f"Line {first_heading}: .* double brackets"):
        sw.Course.from_text(COURSE.replace("[[lesson]]", "[lesson]", 1))
    with pytest.raises(sw.SolitaireError, match=r"one lesson, mistakes go under \[mistakes\]"):
        sw.Lesson.from_text(LESSON.replace("[mistakes]", "[lesson.mistakes]"))
    with pytest.raises(sw.SolitaireError, match="Keys go above"):
        sw.Lesson.from_text(LESSON + "coach = true\n")


def test_a_goal_is_never_run_as_code(tmp_path):
    target = tmp_path / "ran"
    with pytest.raises(sw.SolitaireError, match="Can't read the goal"):
        sw.Lesson.from_text(LESSON.replace('"win"', f"'''__import__('os').mkdir('{target}')'''"))
    assert not target.exists()


def loads(text):
    try:
        sw.Course.from_text(text).to_text()
    except sw.SolitaireError:
        return False
    return True


def test_only_a_solitaire_error_comes_out_of_damaged_text():
    rng = random.Random(1)
    pieces = [*'"[]=,.\n\\#{}:;()x0\0\ud800', '"""', "QH", "t1", "stock", "home", "deal", "f1", "true", "-1"]
    results = set()
    for _ in range(1200):
        text = rng.choice([LESSON, COURSE])
        for _ in range(rng.randint(1, 2)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(["", *pieces]) + text[at + rng.choice([0, 1, 2, 12]) :]
        results.add(loads(text))
    assert results == {True, False}


def test_only_a_solitaire_error_comes_out_of_any_value_for_any_key():
    values = [
        '""',
        '"x"',
        '"f"',
        '"deal"',
        '"stock"',
        '"t9 t1"',
        '"f1 t1"',
        '"QH"',
        "0",
        "-1",
        "1.5",
        "true",
        "1979-05-27",
    ]
    values += ["[]", "[1]", '[""]', '[["QH"]]', "[{a = 1}]", "{}", "{a = 1}", '{"QC home" = []}', "0x" + "f" * 5000]
    results = set()
    for lesson in sw.Course.from_text(COURSE).lessons:
        for key in (*LESSON_KEYS, "format", "lesson"):
            others = {name: value for name, value in keys_of(lesson).items() if name not in (key, "mistakes")}
            rest = write_lessons(None, [others]).partition("\n")[2]
            results |= {loads(f"{key} = {value}\n{rest}") for value in values}
    assert results == {True, False}


def test_the_files_in_the_manual_load():
    page = (Path(__file__).parents[2] / "docs" / "lesson-format.md").read_text(encoding="utf-8")
    files = [block.partition("```")[0] for block in page.split("```toml\n")[1:]]
    assert [len(sw.Course.from_text(text).lessons) for text in files] == [1, 3]
    assert all(f"| `{key}` |" in page for key in LESSON_KEYS)
