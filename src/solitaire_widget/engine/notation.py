"""Reading typed moves, without looking at any position."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from solitaire_widget.engine.cards import CARD_SPELLINGS, Card, card_suggestion, plain, plain_forms
from solitaire_widget.engine.errors import NotationError, part_to_pass, quoted, suggestion

_LONGEST_MOVE = 200
_HOME_WORDS = ("f", "home", "foundation", "foundations")
_TARGET_WORDS = ("to", "on", "onto")
_SEPARATOR = re.compile(r"[\s>\-=→⇒➔➜➡⟶\u2010-\u2015\u2212]+")
_PILE = re.compile(r"[tf][0-9]{1,3}|stock")
_COUNT = re.compile(r"[x×]\s*([0-9]{1,3})$")
_BLANK_BEFORE_SYMBOL = re.compile(r"\s+(?=[♣♦♥♠])")
_EXAMPLES = "Write a move like '7D on 6H', 't6>t18', 't3>t5 x4', 'AS home' or 'deal'."


class Request(NamedTuple):
    """What a typed move says. It names the card or its pile or both, and the target as a pile or a card."""

    card: Card | None
    source: str | None
    target: Card | str
    size: int | None


DEAL_REQUEST = Request(None, "stock", "tableau", None)


def read_move(text: object) -> Request:
    """Read one move in any of the typed forms."""
    if not isinstance(text, str):
        several = isinstance(text, list | tuple) or part_to_pass(text, "moves")
        advice = part_to_pass(text, "move") or f" {_EXAMPLES}{' Several moves go to play.' if several else ''}"
        raise NotationError(f"A move must be a Move or text, not {quoted(text)}.{advice}")
    if len(text) > _LONGEST_MOVE and len(text := " ".join(text.split())) > _LONGEST_MOVE:
        raise NotationError(f"Can't read the move {quoted(text)}: it is far too long. {_EXAMPLES}")
    return _read(text)


def reads_as_move(text: str) -> bool:
    """Whether `text` is a move in some position."""
    try:
        read_move(text)
    except NotationError:
        return False
    return True


def check_undivided(move: object, comment: object) -> None:
    """Refuse a move whose target was passed where its comment goes."""
    if isinstance(move, str | Card) and isinstance(comment, str | Card) and comment:
        whole = f"{move} {comment}"
        if reads_as_move(whole) and not reads_as_move(str(move)):
            raise NotationError(f"The second argument is a comment. Write the move as one text: {quoted(whole)}.")


def semicolon_advice(comments: Iterable[str]) -> str:
    """A sentence about the first comment that looks like a move, to explain a failure, or else nothing."""
    for line in chain.from_iterable(map(str.splitlines, comments)):
        if reads_as_move(start := re.split("[,;]", line, maxsplit=1)[0].strip()):
            return f" {quoted(start)} follows a semicolon, so it was read as a comment. Put commas between moves."
    return ""


@lru_cache(maxsize=4096)
def _read(text: str) -> Request:
    rest = _BLANK_BEFORE_SYMBOL.sub("", plain(text)).strip()
    count = None
    if group := _COUNT.search(rest):
        rest, count = rest[: group.start()], int(group[1])
    words = _without_joining_words([word for word in _SEPARATOR.split(rest) if word])
    if words == ["deal"] and count is None:
        return DEAL_REQUEST
    if count == 0:
        raise NotationError(f"Can't read the move {quoted(text)}: a move takes at least one card.")
    match [_read_end(word, text) for word in words]:
        case [Card() as card, target]:
            return Request(card, None, target, count)
        case [str() as source, target]:
            return Request(None, source, target, count)
        case [Card() as card, str() as source, target]:
            return Request(card, source, target, count)
        case [] | [_]:
            raise NotationError(f"Can't read the move {quoted(text)}: say what moves and where to. {_EXAMPLES}")
    raise NotationError(f"Can't read {quoted(text)} as one move. Put commas between moves. {_EXAMPLES}")


def _without_joining_words(words: list[str]) -> list[str]:
    """Drop "to" only before the target and "from" only before the source, so that no move is read backwards."""
    if len(words) > 2 and words[-2] in _TARGET_WORDS:
        del words[-2]
    if len(words) > 2 and words[-3] == "from":
        del words[-3]
    return words


def _read_end(word: str, text: str) -> Card | str:
    if word in CARD_SPELLINGS:
        return CARD_SPELLINGS[word]
    if word in _HOME_WORDS:
        return "f"
    if _PILE.fullmatch(word):
        return word
    if word == "deal":
        raise NotationError(f"Can't read {quoted(text)} as one move: 'deal' stands alone. Put commas between moves.")
    if word in ("and", "then"):
        raise NotationError(f"Can't read {quoted(text)} as one move. Put commas between moves.")
    if word in (*_TARGET_WORDS, "from"):
        raise NotationError(f"Can't read the move {quoted(text)}: say first what moves, then where to. {_EXAMPLES}")
    advice = card_suggestion(word) or suggestion(word, ("deal", "home", "foundation", "stock"))
    raise NotationError(f"Can't read the move {quoted(text)}: {quoted(word)} is no card or pile.{advice} {_EXAMPLES}")


class Written(NamedTuple):
    """One item in a written list of moves: a move with the number before it, if any, or else a line of comment."""

    line: int
    move: str | None = None
    number: int | None = None
    comment: str | None = None


# "12.", "12)" or "12:", or a bare number that is neither a rank before its suit nor the count in "x 4".
_MOVE_NUMBER = re.compile(r"(?<![^ ,])(?<![xX×] )([0-9]{1,9})(?: ?[.):]| (?![♣♦♥♠]|[cdhsCDHS]\b))")
_BETWEEN_COMMAS = re.compile(r"[^, ][^,]*")


def split_moves(line: str, line_number: int) -> Iterator[Written]:
    """The moves on one line, then its comment, which follows a semicolon."""
    moves, semicolon, comment = line.partition(";")
    if moves := " ".join(plain_forms(moves).split()):
        number, start = None, 0
        for mark in chain(_MOVE_NUMBER.finditer(moves), [None]):
            for piece in _BETWEEN_COMMAS.finditer(moves, start, mark.start() if mark else len(moves)):
                yield Written(line_number, piece[0].rstrip().removesuffix("."), number)
                number = None
            if number is not None:
                raise NotationError(f"The number {number} has no move after it.")
            if mark:
                number, start = int(mark[1]), mark.end()
    if semicolon:
        yield Written(line_number, comment=comment.strip())
