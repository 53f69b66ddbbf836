"""Reading a record as people save, type and paste it."""

import re
from collections.abc import Mapping, Sequence

from solitaire_widget.engine.arrangement import check_copies, check_pile
from solitaire_widget.engine.cards import Card, plain
from solitaire_widget.engine.deals import check_deal
from solitaire_widget.engine.errors import SolitaireError, choose, listed, quoted, suggestion, whole_number
from solitaire_widget.engine.mark_text import MARK_KEYS
from solitaire_widget.engine.moves import MOST_CARDS
from solitaire_widget.engine.notation import Written, split_moves
from solitaire_widget.engine.records import (
    FORMAT,
    MAIN_TAG,
    MOST_MOVES,
    TAGGED_ORIGINS,
    Entry,
    Field,
    Record,
    at_line,
    key_and_value,
    line_error,
    option_without_colon,
    tidy_comment,
    tidy_title,
)
from solitaire_widget.engine.registry import GAMES, find_game, find_rulebook
from solitaire_widget.engine.rulebook import Opening, Rulebook
from solitaire_widget.engine.textfiles import check_size

_COMMON_KEYS = ("format", "game", "deal", "step", "moves")
_PILE_TOKEN = re.compile(r"[()]|[^\s,()]+(?: [♣♦♥♠])?")
_BACK_TO = re.compile(r"back to (?:(?:step|move) )?([0-9]{1,9})")
_TAG = re.compile(r"\[([^][]*)]")
_COLON = re.compile("[:：]")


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
    fields, entries = sections.fields, sections.entries
    rulebook = _read_rulebook(fields)
    start, entries[0].line = _read_start(rulebook, fields)
    for index, comment in sections.comments.items():
        entries[index].comment = tidy_comment("\n".join(comment))
    return Record(rulebook, start, entries, fields.get("step"), tidy_title("\n".join(sections.title)))


def is_record(text: object) -> bool:
    """Whether `text` is meant as a record, and not as a name or as moves alone."""
    pairs = map(key_and_value, text.splitlines() if isinstance(text, str) else ())
    return any(pair and pair[0] in ("format", "game") for pair in pairs)


def as_number(value: str) -> int | str:
    """The int that `value` spells, or else `value`, for the caller's check to refuse."""
    return int(value) if re.fullmatch("[0-9]{1,40}", value) else value


def _check_format(lines: Sequence[str]) -> None:
    """Comes first, since a newer format may hold anything at all."""
    for number, line in enumerate(lines, 1):
        if (pair := key_and_value(line)) and pair[0] == "format":
            with at_line(number):
                version = whole_number("The format", as_number(pair[1]), 1)
                if version > FORMAT:
                    raise SolitaireError(
                        f"This record has format {version}, which is newer than format {FORMAT}. "
                        "Upgrade solitaire-widget to open it."
                    )
            return


class _Sections:
    """A record's lines sorted into the title, the keys with their values, the moves, and their comments."""

    def __init__(self, lines: Sequence[str]) -> None:
        self.title: list[str] = []
        self.fields: dict[str, Field] = {}
        self.entries = [Entry(0)]
        # By the index of their entry.
        self.comments: dict[int, list[str]] = {}
        self._marks: dict[int, list[Field]] = {}
        # The indexes of the entries that lead to where the next move is made.
        self._line = [0]
        self._among_moves = False
        for number, line in enumerate(lines, 1):
            try:
                if line and not line.isspace():
                    self._add_line(line, number)
            except SolitaireError as cause:
                raise line_error(number, str(cause)) from None
        for index, marks in self._marks.items():
            self.entries[index].marks = marks

    def _add_line(self, line: str, number: int) -> None:
        content, semicolon, comment = line.partition(";")
        key, value = key_and_value(content) or (None, "")
        if key == "title" or key in MARK_KEYS:
            # These hold people's own words, so they keep their letter case and their semicolons.
            text = _COLON.split(line, maxsplit=1)[1]
            if key == "title":
                self.title.append(text)
            else:
                self._marks.setdefault(self._line[-1], []).append(Field(key, text, number))
            return
        if key and (back := _BACK_TO.fullmatch(key)):
            step = whole_number("The step to go back to", int(back[1]), 0, len(self._line) - 1)
            del self._line[step + 1 :]
            self._among_moves, content = True, value
        elif key is not None and not (self._among_moves and key[:1].isdigit()):
            _check_key(key, self.fields)
            self.fields[key] = Field(key, value, number)
            self._among_moves = key == "moves"
            content = value if self._among_moves else ""
        elif not self.fields:
            if option := option_without_colon(content):
                raise SolitaireError(f"Can't read {quoted(content.strip())}. Did you mean '{': '.join(option)}'?")
            self.title.append(line)
            return
        elif not self._among_moves and plain(content).strip():
            raise SolitaireError(
                f"Can't read {quoted(line.strip())}. Write 'key: value', and put moves below a line 'moves:'."
            )
        for move in split_moves(content, number) if content else ():
            self._add_move(move)
        if semicolon:
            self.comments.setdefault(self._line[-1], []).append(comment)

    def _add_move(self, move: Written) -> None:
        entry = Entry(len(self._line), move.move or "", line=move.line)
        if "[" in entry.move:
            _read_tags(entry)
        if len(self.entries) > MOST_MOVES:
            raise SolitaireError(f"The record is too long: the limit is {MOST_MOVES:,} moves.")
        # A number out of turn means that a line was lost or doubled.
        if move.number not in (None, entry.step):
            raise SolitaireError(f"This is move {entry.step}, but it is numbered {move.number}.")
        self._line.append(len(self.entries))
        self.entries.append(entry)


def _read_tags(entry: Entry) -> None:
    tags = {choose("tag", tag, (*TAGGED_ORIGINS, MAIN_TAG)) for tag in _TAG.findall(entry.move)}
    entry.move = _TAG.sub("", entry.move).strip()
    entry.is_main = MAIN_TAG in tags
    for origin in TAGGED_ORIGINS:
        if origin in tags:
            entry.origin = origin


def _check_key(key: str, fields: Mapping[str, Field]) -> None:
    if key in fields:
        raise SolitaireError(f"The key {key!r} is already on line {fields[key].line}.")
    known = [*_COMMON_KEYS, *(option for game in GAMES.values() for option in game.choices), "stock"]
    if key not in known and not re.fullmatch("t[0-9]{1,2}", key):
        advice = f"The keys are {', '.join(known)}, t1, t2 and so on."
        advice += "" if fields else " Write a title that has a colon after 'title:'."
        raise SolitaireError(f"Unknown key {quoted(key)}.{suggestion(key, known)} {advice}")


def _first_line(fields: Mapping[str, Field]) -> int:
    return min((field.line for field in fields.values()), default=1)


def _read_rulebook(fields: Mapping[str, Field]) -> Rulebook:
    with at_line(fields["game"].line if "game" in fields else _first_line(fields)):
        if "game" not in fields:
            raise SolitaireError(f"A record needs a line {listed((f'game: {name}' for name in GAMES), 'or')}.")
        game = find_game(fields["game"].value)
    options = {}
    for key, value, line in fields.values():
        if key not in _COMMON_KEYS and not _is_pile(key):
            with at_line(line):
                find_rulebook(game.name, {key: value})
            options[key] = value
    return find_rulebook(game.name, options)


def _is_pile(key: str) -> bool:
    return key == "stock" or key[1:].isdigit()


def _read_start(rulebook: Rulebook, fields: Mapping[str, Field]) -> tuple[int | Opening, int]:
    pile_fields = {key: entry for key, entry in fields.items() if _is_pile(key)}
    if "deal" in fields:
        _, value, line = fields["deal"]
        with at_line(line):
            if pile_fields:
                raise SolitaireError(
                    f"A record has a deal number or piles (line {_first_line(pile_fields)}), not both."
                )
            return check_deal(value), line
    if not pile_fields:
        with at_line(fields["game"].line):
            raise SolitaireError("A record needs a deal number, as in 'deal: 1', or piles, as in 't1: QS KS'.")
    piles: dict[str, list[Card]] = {}
    face_down = dict.fromkeys(rulebook.tableau_names, 0)
    for name, value, line in pile_fields.values():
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
