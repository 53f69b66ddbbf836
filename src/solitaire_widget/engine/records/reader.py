"""Reading a record as people save, type and paste it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from solitaire_widget.engine.arrangement import check_copies, check_pile
from solitaire_widget.engine.cards import Card
from solitaire_widget.engine.deals import HIGHEST_DEAL, check_deal
from solitaire_widget.engine.moves import MOST_CARDS
from solitaire_widget.engine.records.faults import (
    PILE_EXAMPLE,
    RECORD_EXAMPLE,
    at_line,
    choose_among,
    choose_between,
    line_error,
    unreadable,
)
from solitaire_widget.engine.records.pasted import is_sure_key, unquoted, unwrapped
from solitaire_widget.engine.records.record import FORMAT, Field, Record, key_and_value
from solitaire_widget.engine.records.sections import COMMON_KEYS, Sections, is_pile_key
from solitaire_widget.engine.records.slips import find_slips
from solitaire_widget.engine.registry import GAMES, find_game, find_rulebook
from solitaire_widget.engine.rules.referee import lack_of_pile
from solitaire_widget.engine.rules.rulebook import Opening, Rulebook
from solitaire_widget.support.errors import SolitaireError, nearest, quoted, whole_number
from solitaire_widget.support.textfiles import MOST_BYTES, check_size
from solitaire_widget.words import one_of, phrase, words_of

_TOO_LARGE = phrase("The text is too large: the limit is {limit} MB.", limit=MOST_BYTES // 1_000_000)
_UNPAIRED = phrase("The parentheses don't pair up.")
_PILE_TOKEN = re.compile(r"[()]|[^\s,()]+(?: [♣♦♥♠])?")


def read_record(text: object, slips: list[str]) -> Record:
    """Read a record, and add to `slips` a warning for all that it may mean otherwise."""
    if not isinstance(text, str):
        raise line_error(None, f"A record must be text, not {quoted(text)}. {RECORD_EXAMPLE}")
    with at_line(None, _TOO_LARGE):
        check_size(len(text))
    # Windows text that was converted once too often ends its lines in \r\r\n, and DOS text ends in \x1a.
    lines, span = unwrapped(text.removeprefix("\ufeff").rstrip("\x1a").replace("\r\r\n", "\n").splitlines())
    version = _stated_format(lines)
    has_authors, is_typed = version >= 3, version == 0
    sections = Sections(lines, span, has_authors)
    fields, entries = sections.fields, sections.entries
    if "game" not in fields:
        raise _lack_of_game(lines, has_keys=bool(fields))
    rulebook = _read_rulebook(fields)
    unset = {key: option for key, option in rulebook.choices.items() if key not in fields}
    slips += find_slips(lines, span, sections, unset, is_typed)
    sections.check_numbers()
    start, entries[0].line = _read_start(rulebook, fields)
    step = fields.get("step")
    return Record(rulebook, start, entries, step, sections.title, has_authors, sections.board_fields, is_typed)


def is_record(text: object) -> bool:
    """Whether `text` is meant as a record, and not as a name or as moves alone."""
    return isinstance(text, str) and any(is_sure_key(unquoted(line)) for line in text.splitlines())


def as_number(value: str) -> int | str:
    """The int that `value` spells, or else `value`, for the caller's check to refuse."""
    return int(value) if re.fullmatch("[0-9]{1,40}", value) else value


def _stated_format(lines: Sequence[str]) -> int:
    """The format, or 0 if none is stated. This comes first, since a newer format may hold anything at all."""
    for number, line in enumerate(lines, 1):
        if (pair := key_and_value(line)) and pair[0] == "format":
            with _reading(Field(*pair, number, line), choose_between(1, FORMAT)):
                version = whole_number("The format", as_number(pair[1]), 1)
            if version > FORMAT:
                cause = phrase(
                    "This record has format {stated}, which is newer than format {known}. "
                    "Upgrade solitaire-widget to open it.",
                    stated=version,
                    known=FORMAT,
                )
                raise line_error(number, cause)
            return version
    return 0


def _lack_of_game(lines: Sequence[str], has_keys: bool) -> SolitaireError:
    """The error quotes a line that nearly is the one for the game, or the first of a text that is no record at all."""
    # Translators: A record is a saved game as text. {lines} is a list such as 'game: shamrocks' or 'game: old-carlton'.
    reason = phrase("A record needs a line {lines}.", lines=one_of(repr(f"game: {name}") for name in GAMES))
    cause = reason + " If this is a text file, save it as UTF-8." * ("\0" in "".join(lines[:3]))
    if "".join(lines[:3]).lstrip().startswith("{"):
        cause = f"This is JSON, like a profile, a progress file or a notebook, and not a record. {cause}"
    for number, line in enumerate(lines[:100], 1):
        if line.strip() and (not has_keys or nearest(line.strip()[:4], ["game"], 0.75)):
            return unreadable(number, line, cause, advice=reason)
    return line_error(1, f"{cause} {RECORD_EXAMPLE}", reason)


@contextmanager
def _reading(field: Field, advice: str = "", example: str = RECORD_EXAMPLE) -> Iterator[None]:
    """Report any bad input within as a value that can't be read."""
    try:
        yield
    except SolitaireError as cause:
        raise unreadable(field.line, field.typed, words_of(cause), example, advice) from None


def _read_rulebook(fields: Mapping[str, Field]) -> Rulebook:
    with _reading(fields["game"], choose_among(GAMES)):
        game = find_game(fields["game"].value)
    options = {}
    for key, field in fields.items():
        if key not in COMMON_KEYS and not is_pile_key(key):
            lack = phrase("{game} has no such option.", game=game.title)
            with _reading(field, choose_among(game.choices[key].choices) if key in game.choices else lack):
                find_rulebook(game.name, {key: field.value})
            options[key] = field.value
    return find_rulebook(game.name, options)


def _read_start(rulebook: Rulebook, fields: Mapping[str, Field]) -> tuple[int | Opening, int]:
    """The deal number or the piles, and the line on which they begin."""
    pile_fields = [field for field in fields.values() if is_pile_key(field.key)]
    if deal := fields.get("deal"):
        if pile_fields:
            cause = phrase("A record has a deal number or piles (line {line}), not both.", line=pile_fields[0].line)
            raise line_error(deal.line, cause)
        with _reading(deal, choose_between(1, HIGHEST_DEAL)):
            return check_deal(deal.value), deal.line
    if not pile_fields:
        cause = phrase("A record needs a deal number or piles.")
        raise line_error(fields["game"].line, f"{cause} {RECORD_EXAMPLE}", cause)
    piles: dict[str, list[Card]] = {}
    face_down = dict.fromkeys(rulebook.tableau_names, 0)
    for field in pile_fields:
        name = field.key
        with _reading(field, example=PILE_EXAMPLE):
            if name not in (*rulebook.tableau_names, "stock"):
                raise SolitaireError(lack_of_pile(rulebook, name))
            piles[name], hidden = _read_pile(field.value, in_stock=name == "stock")
        with at_line(field.line):
            check_pile(rulebook, name, piles[name], hidden)
            check_copies(rulebook, (card for pile in piles.values() for card in pile))
        if name != "stock":
            face_down[name] = hidden
    tableau = [piles.get(name, []) for name in rulebook.tableau_names]
    return Opening(tableau, list(face_down.values()), piles.get("stock", [])), pile_fields[0].line


def _read_pile(value: str, in_stock: bool) -> tuple[list[Card], int]:
    """A pile's cards, and how many of them are in parentheses."""
    cards: list[Card] = []
    hidden, inside = 0, False
    for token in (match[0] for match in _PILE_TOKEN.finditer(value)):
        if len(cards) > MOST_CARDS:
            raise SolitaireError(f"The pile has more than {MOST_CARDS} cards.")
        if token in "()":
            if inside == (token == "("):
                raise SolitaireError(_UNPAIRED)
            inside = not inside
            continue
        cards.append(Card.parse(token.upper()))
        hidden += inside
        if inside and hidden < len(cards) and not in_stock:
            raise SolitaireError(phrase("{card} is face down on top of a face-up card.", card=cards[-1]))
    if inside:
        raise SolitaireError(_UNPAIRED)
    return cards, hidden
