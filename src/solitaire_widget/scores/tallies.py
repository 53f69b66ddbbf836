"""What is counted during one game, and the file beside an autosave that carries it over a restart."""

import json
import uuid
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields
from hashlib import sha256
from pathlib import Path

from solitaire_widget.engine.errors import SolitaireError
from solitaire_widget.engine.game import Game, tree_of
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
    """The latest tally of each deal. It holds nothing that can't be done without, so a damaged one counts as empty."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def find(self, game: Game) -> Tally | None:
        return self._read().get(_key(game))

    def store(self, tallies: dict[Game, Tally]) -> None:
        new = {_key(game): tally for game, tally in tallies.items()}
        old = self._read()
        if all(old.get(key) == tally for key, tally in new.items()):
            return
        kept = [*((key, tally) for key, tally in old.items() if key not in new), *new.items()]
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
    start = game.deal_number or sha256(tree_of(game).root.position.to_text().encode()).hexdigest()[:16]
    return " ".join([game.name, *game.options.values(), str(start)])
