"""Lesson format 1: the TOML text that holds one lesson or a course. Here a lesson is only a dict of its keys."""

import json
import re
import textwrap
import tomllib
from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

from solitaire_widget.engine.notation import reads_as_move
from solitaire_widget.support.errors import SolitaireError, choose, quoted, whole_number

FORMAT = 1
LONGEST_FILE = 1_000_000
# The TOML reader's time grows with the square of a key's length.
LONGEST_LINE = 10_000

LESSON_KEYS = (
    *("title", "text", "position", "goal", "find", "judge", "choices", "solution", "par"),
    *("rules", "arrows", "highlights", "nudge", "takeaway", "coach", "invites", "mistakes"),
)
_COURSE_KEYS = ("title", "puzzles", "lesson")
# Keys that people guess, and that "Did you mean" would miss because the right one is spelt quite differently.
_KEYS_MEANT = {
    **dict.fromkeys(("hint", "hints", "help", "tip"), "nudge"),
    **dict.fromkeys(("description", "instructions", "prompt", "question", "task"), "text"),
    **dict.fromkeys(("answer", "moves"), "solution"),
    **dict.fromkeys(("deal", "game", "start"), "position"),
    "name": "title",
}

_HEADING = re.compile(r"\[\[?(lesson|(?:lesson\.)?mistakes)\]\]?")
_ODD_BLANKS = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
_INVISIBLE = re.compile("[\ufeff\u200b]")
_TO_ESCAPE = re.compile(f"\x7f|{_INVISIBLE.pattern}")


class Contents(NamedTuple):
    """A file's lessons, and the title of their course. A file of one lesson has no course."""

    course: object
    lessons: list[Any]
    has_puzzles: bool = False


def read_lessons(text: object) -> Contents:
    """Split a file into its lessons, which `lesson_values` then reads."""
    lines = _lines(text)
    data = _parsed(lines)
    if not data:
        raise SolitaireError("The file is empty.")
    _check_format(data)
    try:
        return _contents({key: value for key, value in data.items() if key.strip().lower() != "format"})
    except SolitaireError as error:
        raise SolitaireError(_wrong_heading(lines) or str(error)) from None


def _contents(data: dict[str, Any]) -> Contents:
    if not any(isinstance(value, list) and any(isinstance(it, dict) for it in value) for value in data.values()):
        if "lesson" in data:
            raise SolitaireError("Each lesson of a course begins with the line [[lesson]], in double brackets.")
        return Contents(None, [data])
    for key in data:
        if key in LESSON_KEYS and key not in _COURSE_KEYS:
            raise SolitaireError(f"The key {key!r} belongs to a lesson. Put it below a line [[lesson]].")
    course = _known("course key", data, _COURSE_KEYS, required=("title", "lesson"))
    if not isinstance(course["lesson"], list):
        raise SolitaireError("Each lesson of a course begins with the line [[lesson]], in double brackets.")
    if not isinstance(has_puzzles := course.get("puzzles", False), bool):
        raise SolitaireError(f"'puzzles' must be true or false, not {quoted(has_puzzles)}.")
    return Contents(course["title"], course["lesson"], has_puzzles)


def lesson_values(table: object) -> dict[str, Any]:
    """A lesson's values, by the names of `Lesson`'s arguments."""
    if not isinstance(table, dict):
        raise SolitaireError(f"A lesson must be a table of keys, not {quoted(table)}.")
    # In TOML, all that follows the heading of the mistakes is one of them.
    for key in table["mistakes"] if isinstance(table.get("mistakes"), dict) else ():
        if key in LESSON_KEYS:
            raise SolitaireError(f"The key {key!r} stands among the mistakes. Keys go above their heading.")
    values = _known("key", table, LESSON_KEYS, required=("title", "position"))
    # A search may find another solution in another release, or none, but a file must always open the same.
    if not values.keys() & {"solution", "find", "judge"}:
        raise SolitaireError("A lesson needs a 'solution', or else 'find' or 'judge' for a question.")
    return values


def _known(kind: str, table: Mapping[str, Any], keys: Collection[str], required: Iterable[str]) -> dict[str, Any]:
    values = {}
    for given, value in table.items():
        if (meant := _KEYS_MEANT.get(given.lower())) in keys:
            raise SolitaireError(f"Unknown {kind} {given!r}. That goes in {meant!r}.")
        key = choose(kind, given, keys)
        if key in values:
            raise SolitaireError(f"The key {key!r} is given twice.")
        values[key] = value
    for key in required:
        if key not in values:
            raise SolitaireError(f"The {kind} {key!r} is missing.")
    return values


def _lines(text: object) -> list[str]:
    if not isinstance(text, str):
        raise SolitaireError(f"A lesson file must be text, not {quoted(text)}.")
    if len(text) > LONGEST_FILE:
        raise SolitaireError(f"The file is too large: the limit is {LONGEST_FILE:,} characters.")
    lines = re.split(r"\r*\n|\r", _ODD_BLANKS.sub(" ", _INVISIBLE.sub("", text)).rstrip("\x1a"))
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise SolitaireError(f"Line {number} is too long: the limit is {LONGEST_LINE:,} characters.")
    # A file that was copied from a page or a chat may still have its code fence. The lines keep their numbers.
    written = [index for index, line in enumerate(lines) if line.strip()]
    if written and all(lines[index].strip().startswith("```") for index in (written[0], written[-1])):
        lines[written[0]] = lines[written[-1]] = ""
    return lines


def _parsed(lines: list[str]) -> dict[str, Any]:
    try:
        return tomllib.loads("\n".join(lines))
    except RecursionError:
        raise SolitaireError("The file is not valid TOML: its brackets are nested too deeply.") from None
    except ValueError as error:
        raise SolitaireError(_toml_trouble(str(error), lines)) from None


def _wrong_heading(lines: list[str]) -> str:
    """What is wrong with the first faulty heading, if any. TOML itself only notices further down, or not at all."""
    bare = ["".join(line.partition("#")[0].lower().split()) for line in lines]
    headings = {number: match for number, line in enumerate(bare, 1) if (match := _HEADING.fullmatch(line))}
    is_course = any(line.startswith(("[[", "[lesson]")) and "mistakes" not in line for line in bare)
    for number, match in headings.items():
        if match[1] == "lesson":
            right, advice = "[[lesson]]", "Each lesson of a course begins with [[lesson]], in double brackets"
        else:
            right, file = ("[lesson.mistakes]", "a course") if is_course else ("[mistakes]", "a file of one lesson")
            advice = f"In {file}, mistakes go under {right}"
        if match[0] != right:
            return f"Line {number}: {advice}, not {match[0]}."
    return ""


def _toml_trouble(complaint: str, lines: list[str]) -> str:
    # tomllib says "Cannot declare" or "Cannot overwrite" of a key or heading that is given twice.
    is_clash = complaint.startswith("Cannot")
    if is_clash and (trouble := _wrong_heading(lines)):
        return trouble
    place = re.search(r" \(at line (\d+), column \d+\)", complaint)
    if place is None:
        advice = " Is a closing quote or bracket missing?" if "end of document" in complaint else ""
        return f"The file is not valid TOML: {complaint[:200]}.{advice}"
    line = lines[int(place[1]) - 1].strip()
    if re.search("=\\s*\\[?\\s*[“”‘’„]|^[“”‘’„]|[“”‘’]$", line):
        advice = ' Use straight quotes ("), not curly ones.'
    elif is_clash:
        advice = " It is given twice. Is a line [[lesson]] missing above it?"
    elif "=" in line and reads_as_move(move := line.partition("=")[0].strip()):
        advice = f' Put the move in quotes: "{move}".'
    elif "=" not in line and not line.startswith("["):
        advice = ' Write key = "value", and begin a comment with #.'
    elif re.search(r"=\s*(True|False)", line):
        advice = " Write true and false in lower case."
    elif re.search(r"=\s*[^\s\"'\[{]", line):
        advice = " Text goes in quotes."
    else:
        advice = ""
    return f"Line {place[1]} is not valid TOML: {complaint[: place.start()][:200]} in {quoted(line)}.{advice}"


def _check_format(data: Mapping[str, Any]) -> None:
    """Comes first, since a newer format may hold anything at all."""
    for key, value in data.items():
        if key.strip().lower() == "format":
            version = whole_number("'format', written without quotes,", value, 1)
            if version > FORMAT:
                raise SolitaireError(
                    f"This file has format {quoted(version)}, which is newer than format {FORMAT}. "
                    "Upgrade solitaire-widget to open it."
                )


def write_lessons(course: str | None, lessons: Iterable[Mapping[str, Any]], has_puzzles: bool = False) -> str:
    """The text of a file that holds a course or, with no course, one lesson."""
    lines = [
        f"format = {FORMAT}",
        *([f"title = {_value(course)}"] if course else []),
        *["puzzles = true"] * has_puzzles,
    ]
    for values in lessons:
        lines += ["", "[[lesson]]"] if course else []
        lines += [f"{key} = {_value(values[key])}" for key in LESSON_KEYS if key in values and key != "mistakes"]
        if "mistakes" in values:
            lines += ["", "[lesson.mistakes]" if course else "[mistakes]"]
            lines += [f"{_value(move)} = {_value(reason)}" for move, reason in values["mistakes"].items()]
    text = "\n".join(lines) + "\n"
    # Never write what couldn't be read back.
    _parsed(_lines(text))
    return text


def moves_as_lines(moves: Iterable[object]) -> str:
    """Moves with commas between them, on lines that break only between moves."""
    joined = ", ".join(str(move).replace(" ", "_") for move in moves)
    lines = textwrap.wrap(joined, 100, break_on_hyphens=False)
    return ("\n".join(lines) + "\n" * (len(lines) > 1)).replace("_", " ")


def _value(value: object) -> str:
    # Only positions and solutions have several lines, and neither has anything to escape.
    if isinstance(value, str) and "\n" in value:
        return f'"""\n{value}"""'
    # JSON writes the rest as TOML does, but leaves bare what TOML forbids and what reading would drop.
    return _TO_ESCAPE.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(value, ensure_ascii=False))
