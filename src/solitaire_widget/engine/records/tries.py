"""A try: one person's go at one deal. It is saved with its game, as one line of the record."""

import json
from dataclasses import asdict, dataclass
from typing import Literal

from solitaire_widget.support.errors import SolitaireError
from solitaire_widget.support.json_files import checked_fields
from solitaire_widget.words import phrase


@dataclass(slots=True)
class Try:
    # Given when a person first moves.
    id: str = ""
    seconds: float = 0
    undos: int = 0
    hints: int = 0
    helped: bool = False
    # A lesson's help has shown a move. That costs the star, so every copy and record of the game says so.
    pointed: bool = False
    # False if it is to have no result, as for a game that was pasted in.
    counts: bool = True
    # In a game that came with moves, the step up to which the person has played it from its start without a gap.
    played_to: int | None = None
    # The difficulty that the deal was chosen for.
    difficulty: str = ""
    # The day whose deal it is.
    day: str | None = None
    # How the person's own play has ended, when, after how many moves, and with what share of the cards home.
    ending: Literal["", "won", "lost"] = ""
    ended_at: str = ""
    moves: int = 0
    home: float = 0


_BLANK = asdict(Try())


def write_try(try_: Try) -> str:
    """Only what has been counted, as JSON. Empty if nothing has."""
    counted = {key: value for key, value in asdict(try_).items() if value != _BLANK[key]}
    return json.dumps(counted) if counted else ""


def read_try(text: str) -> Try:
    try:
        fields = _BLANK | json.loads(text or "{}")
    except (ValueError, TypeError, RecursionError):
        cause = phrase("The try is damaged. Delete this line to open the game without its clock.")
        raise SolitaireError(cause) from None
    checked_fields("The try", fields, Try)
    return Try(**{key: fields[key] for key in _BLANK})
