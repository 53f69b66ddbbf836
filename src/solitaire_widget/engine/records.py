"""Record format 1: the text in which games and positions are saved, typed and pasted."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from solitaire_widget.engine.arrangement import check_copies, check_pile
from solitaire_widget.engine.cards import Card, plain
from solitaire_widget.engine.deals import check_deal
from solitaire_widget.engine.errors import RecordError, SolitaireError, listed, quoted, suggestion, whole_number
from solitaire_widget.engine.moves import MOST_CARDS
from solitaire_widget.engine.notation import Written, split_moves
from solitaire_widget.engine.registry import GAMES, find_game, find_rulebook
from solitaire_widget.engine.rulebook import Opening, Rulebook
from solitaire_widget.engine.textfiles import check_size

FORMAT = 1
MOST_MOVES = 100_000

_COMMON_KEYS = ("format", "game", "deal", "step", "moves")
_PILE_TOKEN = re.compile(r"[()]|[^\s,()]+(?: [♣♦♥♠])?")


@dataclass
class Record:
    """A record's content. Its moves are still text: only playing them tells whether they are legal."""

    rulebook: Rulebook
    start: int | Opening
    moves: Sequence[str] = ()
    step: int = 0
    comments: Mapping[int, str] = field(default_factory=dict)
    title: str = ""
    # Where things stood in the text, for error messages.
    start_line: int = 0
    move_lines: Sequence[int] = ()


class _Field(NamedTuple):
    line: int
    value: str


@contextmanager
def at_line(line: int | None, prefix: str = "") -> Iterator[None]:
    """Report any bad input within as a fault of the record's line."""
    try:
        yield
    except RecordError:
        raise
    except SolitaireError as cause:
        raise line_error(line, f"{prefix}{cause}") from None


def line_error(line: int | None, cause: str) -> RecordError:
    """The error for a fault on a record's line."""
    error = RecordError(f"Line {line}: {cause}" if line else cause)
    error.line = line
    return error


def write_record(record: Record) -> str:
    """The text of a record."""
    rulebook = record.rulebook
    lines = [*record.title.splitlines(), f"format: {FORMAT}", f"game: {rulebook.name}"]
    lines += [f"{key}: {value}" for key, value in rulebook.options.items()]
    lines += [f"deal: {record.start}"] if isinstance(record.start, int) else _pile_lines(rulebook, record.start)
    if record.moves or record.comments:
        lines += [f"step: {record.step}", "moves:"]
        lines += _comment_lines(record.comments.get(0, ""))
    for number, move in enumerate(record.moves, 1):
        comment = _comment_lines(record.comments.get(number, ""))
        lines += [" ".join([f"{number}. {move}", *comment[:1]]), *comment[1:]]
    text = "\n".join(lines) + "\n"
    # Never write what couldn't be read back.
    with at_line(None):
        check_size(len(text.encode()))
    return text


def _comment_lines(comment: str) -> list[str]:
    return [f"; {line}".rstrip() for line in comment.splitlines()]


def _pile_lines(rulebook: Rulebook, opening: Opening) -> list[str]:
    lines = []
    for name, pile, hidden in zip(rulebook.tableau_names, opening.tableau, opening.face_down, strict=True):
        words = [f"({card})" if index < hidden else str(card) for index, card in enumerate(pile)]
        lines += [f"{name}: {' '.join(words)}"] if pile else []
    lines += [f"stock: {' '.join(map(str, opening.stock))}"] if opening.stock else []
    # A won position has no cards left to list, but a record needs a deal or a pile.
    return lines or ["t1:"]


def read_record(text: object) -> Record:
    """Read a record, refusing anything whose meaning is in doubt."""
    with at_line(None):
        if not isinstance(text, str):
            raise SolitaireError(f"A record must be text, not {quoted(text)}.")
        check_size(len(text))
    # Windows text that was converted once too often ends its lines in \r\r\n, and DOS text ends in \x1a.
    lines = text.removeprefix("\ufeff").rstrip("\x1a").replace("\r\r\n", "\n").splitlines()
    _check_format(lines)
    sections = _Sections(lines)
    fields, moves = sections.fields, sections.moves
    rulebook = _read_rulebook(fields)
    start, start_line = _read_start(rulebook, fields)
    step = len(moves)
    if "step" in fields:
        with at_line(fields["step"].line):
            step = whole_number("The step", _number(fields["step"].value), 0, len(moves))
    tidied = {number: tidy_comment("\n".join(comment)) for number, comment in sections.comments.items()}
    comments = {number: comment for number, comment in tidied.items() if comment}
    title = tidy_comment("\n".join(sections.title))
    return Record(rulebook, start, moves, step, comments, title, start_line, sections.move_lines)


def is_record(text: object) -> bool:
    """Whether `text` is meant as a record, and not as a name or as moves alone."""
    pairs = map(_key_and_value, text.splitlines() if isinstance(text, str) else ())
    return any(pair and pair[0] in ("format", "game") for pair in pairs)


def _key_and_value(line: str) -> tuple[str, str] | None:
    if ":" not in line and "：" not in line:
        return None
    key, colon, value = plain(line.partition(";")[0]).partition(":")
    return (" ".join(key.split()), " ".join(value.split())) if colon else None


def _number(value: str) -> int | str:
    """The int that `value` spells, or else `value`, for the caller's check to refuse."""
    return int(value) if re.fullmatch("[0-9]{1,40}", value) else value


def _check_format(lines: Sequence[str]) -> None:
    """Comes first, since a newer format may hold anything at all."""
    for number, line in enumerate(lines, 1):
        if (pair := _key_and_value(line)) and pair[0] == "format":
            with at_line(number):
                version = whole_number("The format", _number(pair[1]), 1)
                if version > FORMAT:
                    raise SolitaireError(
                        f"This record has format {version}, which is newer than format {FORMAT}. "
                        "Upgrade solitaire-widget to open it."
                    )
            return


class _Sections:
    """A record's lines sorted into the title, the keys with their values, the moves, and the comments by step."""

    def __init__(self, lines: Sequence[str]) -> None:
        self.title: list[str] = []
        self.fields: dict[str, _Field] = {}
        self.moves: list[str] = []
        self.move_lines: list[int] = []
        self.comments: dict[int, list[str]] = {}
        self._among_moves = False
        for number, line in enumerate(lines, 1):
            try:
                if line and not line.isspace():
                    self._add_line(line, number)
            except SolitaireError as cause:
                raise line_error(number, str(cause)) from None

    def _add_line(self, line: str, number: int) -> None:
        content, semicolon, comment = line.partition(";")
        pair = _key_and_value(content)
        if pair and not (self._among_moves and pair[0][:1].isdigit()):
            key, value = pair
            _check_key(key, self.fields)
            self.fields[key] = _Field(number, value)
            self._among_moves = key == "moves"
            content = value if self._among_moves else ""
        elif not self.fields:
            _check_title(content)
            self.title.append(line)
            return
        elif not self._among_moves and plain(content).strip():
            raise SolitaireError(
                f"Can't read {quoted(line.strip())}. Write 'key: value', and put moves below a line 'moves:'."
            )
        for move in split_moves(content, number) if content else ():
            self._add_move(move)
        if semicolon:
            self.comments.setdefault(len(self.moves), []).append(comment)

    def _add_move(self, move: Written) -> None:
        self.moves.append(move.move or "")
        self.move_lines.append(move.line)
        if len(self.moves) > MOST_MOVES:
            raise SolitaireError(f"The record is too long: the limit is {MOST_MOVES:,} moves.")
        # A number out of turn means that a line was lost or doubled.
        if move.number not in (None, len(self.moves)):
            raise SolitaireError(f"This is move {len(self.moves)}, but it is numbered {move.number}.")


def _check_title(line: str) -> None:
    """An option that lacks its colon would pass for a title, and the game would be played by other rules."""
    key, *rest = plain(line).replace("=", " ").split(maxsplit=2) or [""]
    for game in GAMES.values() if len(rest) == 1 else ():
        if key in game.choices and rest[0] in game.choices[key].choices:
            raise SolitaireError(f"Can't read {quoted(line.strip())}. Did you mean '{key}: {rest[0]}'?")


def _check_key(key: str, fields: Mapping[str, _Field]) -> None:
    if key in fields:
        raise SolitaireError(f"The key {key!r} is already on line {fields[key].line}.")
    known = [*_COMMON_KEYS, *(option for game in GAMES.values() for option in game.choices), "stock"]
    if key not in known and not re.fullmatch("t[0-9]{1,2}", key):
        advice = f"The keys are {', '.join(known)}, t1, t2 and so on.{'' if fields else ' A title has no colon.'}"
        raise SolitaireError(f"Unknown key {quoted(key)}.{suggestion(key, known)} {advice}")


def _first_line(fields: Mapping[str, _Field]) -> int:
    return min((line for line, _ in fields.values()), default=1)


def _read_rulebook(fields: Mapping[str, _Field]) -> Rulebook:
    with at_line(fields["game"].line if "game" in fields else _first_line(fields)):
        if "game" not in fields:
            raise SolitaireError(f"A record needs a line {listed((f'game: {name}' for name in GAMES), 'or')}.")
        game = find_game(fields["game"].value)
    options = {}
    for key, (line, value) in fields.items():
        if key not in _COMMON_KEYS and not _is_pile(key):
            with at_line(line):
                find_rulebook(game.name, {key: value})
            options[key] = value
    return find_rulebook(game.name, options)


def _is_pile(key: str) -> bool:
    return key == "stock" or key[1:].isdigit()


def _read_start(rulebook: Rulebook, fields: Mapping[str, _Field]) -> tuple[int | Opening, int]:
    pile_fields = {key: entry for key, entry in fields.items() if _is_pile(key)}
    if "deal" in fields:
        line, value = fields["deal"]
        with at_line(line):
            if pile_fields:
                raise SolitaireError(
                    f"A record has a deal number or piles (line {_first_line(pile_fields)}), not both."
                )
            return check_deal(_number(value)), line
    if not pile_fields:
        with at_line(fields["game"].line):
            raise SolitaireError("A record needs a deal number, as in 'deal: 1', or piles, as in 't1: QS KS'.")
    piles: dict[str, list[Card]] = {}
    face_down = dict.fromkeys(rulebook.tableau_names, 0)
    for name, (line, value) in pile_fields.items():
        with at_line(line):
            if name not in (*rulebook.tableau_names, "stock"):
                raise SolitaireError(
                    f"{rulebook.title} has no pile {name}: they run from t1 to t{rulebook.pile_count}."
                )
            piles[name], hidden = _read_pile(value, in_stock=name == "stock")
            check_pile(rulebook, name, piles[name], hidden)
            check_copies(rulebook, (card for pile in piles.values() for card in pile))
            if name != "stock":
                face_down[name] = hidden
    tableau = [piles.get(name, []) for name in rulebook.tableau_names]
    return Opening(tableau, list(face_down.values()), piles.get("stock", [])), _first_line(pile_fields)


def _read_pile(value: str, in_stock: bool) -> tuple[list[Card], int]:
    """A pile's cards, and how many of them are in parentheses."""
    cards: list[Card] = []
    hidden, inside = 0, False
    for token in (match[0] for match in _PILE_TOKEN.finditer(value)):
        if len(cards) > MOST_CARDS:
            raise SolitaireError(f"The pile has more than {MOST_CARDS} cards.")
        if token in "()":
            if inside == (token == "("):
                raise SolitaireError("The parentheses don't pair up.")
            inside = not inside
            continue
        cards.append(Card.parse(token.upper()))
        hidden += inside
        if inside and hidden < len(cards) and not in_stock:
            raise SolitaireError(f"{cards[-1]} is face down on top of a face-up card. Piles are listed bottom first.")
    if inside:
        raise SolitaireError("The parentheses don't pair up.")
    return cards, hidden


def tidy_comment(comment: object) -> str:
    """A comment as a record keeps it: no blanks around its lines, and nothing that UTF-8 can't hold."""
    if not isinstance(comment, str):
        raise SolitaireError(f"A comment must be text, not {quoted(comment)}.")
    lines = comment.encode(errors="replace").decode().splitlines()
    return "\n".join(line.strip() for line in lines).strip()
