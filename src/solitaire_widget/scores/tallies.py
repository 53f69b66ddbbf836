"""What is counted during one game, and the file beside an autosave that carries it over a restart."""

import json
import uuid
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields
from hashlib import sha256
from pathlib import Path

from solitaire_widget.engine.errors import SolitaireError
from solitaire_widget.engine.game import Game, at_own_position, tree_of
from solitaire_widget.engine.textfiles import write_atomically
from solitaire_widget.scores.json_files import FORMAT, checked_fields, read_versioned

# Enough for the game on the board and all the previous ones.
_TALLIES_KEPT = 50


@dataclass
class Tally:
    id: str = field(default_factory=lambda: uuid.uuid4().hex[:16])
    seconds: float = 0
    undos: int = 0
    hints: int = 0
    helped: bool = False
    # Whether a person has made a move.
    is_begun: bool = False
    is_won: bool = False
    # Whether a script made any move of the line that was saved, which the record doesn't tell.
    is_scripted: bool = False
    day: str | None = None


class TallyFile:
    """Tallies by their game's start and line. Nothing in it is vital, so a damaged file counts as empty."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def find(self, game: Game) -> Tally | None:
        return self._read().get(_key(game))

    def store(self, tallies: dict[Game, Tally]) -> None:
        new = {_key(game): tally for game, tally in tallies.items()}
        old = self._read()
        if all(old.get(key) == tally for key, tally in new.items()):
            return
        ids = {tally.id for tally in new.values()}
        kept = [*((key, tally) for key, tally in old.items() if tally.id not in ids), *new.items()]
        data = {"format": FORMAT, "games": {key: asdict(tally) for key, tally in kept[-_TALLIES_KEPT:]}}
        write_atomically(self._path, json.dumps(data))

    def _read(self) -> dict[str, Tally]:
        with suppress(OSError, SolitaireError):
            games = read_versioned(self._path.read_bytes()).get("games")
            if isinstance(games, dict):
                return {key: _tally(data) for key, data in games.items()}
        return {}


def _tally(data: object) -> Tally:
    checked = checked_fields("A tally", data, Tally)
    return Tally(**{it.name: checked[it.name] for it in fields(Tally)})


def _key(game: Game) -> str:
    """It tells two tries at one deal apart, and outlasts an edit of the record's comments."""
    line = tree_of(at_own_position(game)).line
    moves = [str(node.move) for node in line]
    return sha256(json.dumps([line[0].position.to_dict(), moves]).encode()).hexdigest()[:20]
