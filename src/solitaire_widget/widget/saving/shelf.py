"""The games that a board has had before. With an autosave file, each is also a record in the folder beside it."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from itertools import islice

from solitaire_widget.engine.game import Game, tree_of
from solitaire_widget.engine.marks import NO_MARKS
from solitaire_widget.support.errors import SolitaireError
from solitaire_widget.support.textfiles import write_atomically
from solitaire_widget.support.warning import collected_warnings
from solitaire_widget.widget.saving.autosave import AutosaveFile, content_of, saved_form

PAGE_SIZE = 20

# A name begins with the time in UTC, so names sort by age. Any other file in the folder is left alone.
_TIME = "%Y%m%d-%H%M%S-%f"
_NAME = re.compile(r"([0-9]{8}-[0-9]{6}-[0-9]{6})-[a-z0-9-]+\.txt")


@dataclass
class _Kept:
    game: Game
    # Its file as we wrote or read it, or None while it has none.
    content: bytes | None = None
    is_due: bool = False


def has_work(game: Game) -> bool:
    """Whether there is more to a game than its deal."""
    tree = tree_of(game)
    return bool(tree.size or tree.title or tree.root.comment or tree.root.marks != NO_MARKS)


def time_of(name: str) -> datetime | None:
    """When the game of this name was put away. None for a name that isn't ours."""
    match = _NAME.fullmatch(name)
    with suppress(ValueError):
        return datetime.strptime(match[1], _TIME).replace(tzinfo=UTC) if match else None
    return None


class Shelf:
    """`put` and `take` write nothing. A save calls `write_due` before it replaces a game, and `tidy` after."""

    def __init__(self, file: AutosaveFile | None = None) -> None:
        self._file = file
        self._kept: dict[str, _Kept] = {}
        # The files that are to go once their game is saved elsewhere, each with its content. They aren't listed.
        self._outdated: dict[str, bytes] = {}
        # The time in the newest name. It is looked up now, so that no click waits for a large folder to be listed.
        self._latest = datetime.min.replace(tzinfo=UTC)
        with suppress(OSError):
            self._latest = next(filter(None, map(time_of, self.names())), self._latest)

    def names(self, ending: str | tuple[str, ...] = ".txt") -> Iterator[str]:
        """Newest first. Other boards may have changed the folder, so it is listed each time."""
        listed = os.listdir(self._file.folder) if self._file and self._file.folder.is_dir() else []
        unwritten = [name for name, kept in self._kept.items() if kept.content is None]
        names = sorted([name for name in listed + unwritten if name.endswith(ending)], reverse=True)
        return (name for name in names if _NAME.fullmatch(name) and name not in self._outdated)

    def games(self, names: Iterable[str]) -> dict[str, Game]:
        """A page of games from the first name on, by name. A file that can't be read is passed over."""
        return dict(islice(((name, game) for name in names if (game := self._read(name))), PAGE_SIZE))

    def versions_of(self, game: Game) -> list[Game]:
        """The latest games of the same deal, under any options, or from the same position."""
        start = tree_of(game).root.position
        # Older releases wrote only "position" in a name, so such games have to be read and compared.
        games = self.games(self.names((_name_ending(game), f"-{game.name}-{game.deal_number or 'position'}.txt")))
        return [it for it in games.values() if game.deal_number or tree_of(it).root.position == start]

    def put(self, game: Game) -> None:
        self.take(game)
        self._kept[self._new_name(game)] = _Kept(game, is_due=True)
        for name in sorted(self._kept)[:-PAGE_SIZE]:
            kept = self._kept[name]
            # A script's loop over thousands of deals must not fill the memory.
            if (kept.content and not kept.is_due) or not (self._file or tree_of(kept.game).has_persons_work):
                del self._kept[name]

    def take(self, game: Game) -> None:
        """Stop keeping a game, since it is on the board again."""
        for name in [name for name, kept in self._kept.items() if kept.game is game]:
            if content := self._kept.pop(name).content:
                self._outdated[name] = content

    def write_due(self, last_saved: Game | None, last_content: bytes) -> list[Exception]:
        """Write the games that have no file yet, and return the errors of those that fail.

        If `last_saved` fails, the autosave file's content is written in its place, since that is about to be replaced.
        """
        errors: list[Exception] = []
        for name, kept in [item for item in self._kept.items() if item[1].is_due]:
            try:
                content = saved_form(kept.game)
                self._write(name, content)
                for twin in [it.game for it in self._kept.values() if it.content == content and it is not kept]:
                    self.take(twin)
                kept.content, kept.is_due = content, False
            except (OSError, SolitaireError) as error:
                errors.append(error)
                if kept.game is last_saved and last_content:
                    self._write(name, last_content)
                    kept.content = last_content
                # A game that is too big stays too big.
                kept.is_due = isinstance(error, OSError)
        return errors

    def write_copy(self, game: Game, content: bytes) -> str:
        """Add a file as it is, even one that can't be read, and return its name. `game` only gives it that name."""
        name = self._new_name(game)
        self._write(name, content)
        return name

    def tidy(self, spare: tuple[str, bytes] | None = None) -> None:
        """Delete the outdated files, unless someone has changed them. `spare` is one that the next call deletes."""
        for name, content in self._outdated.items():
            if self._file and content_of(self._file.folder / name) == content:
                (self._file.folder / name).unlink()
        self._outdated = dict([spare] if spare else [])

    def _new_name(self, game: Game) -> str:
        """A name that sorts after all the others, even if the clock has been set back."""
        self._latest = max(datetime.now(UTC), self._latest + timedelta(microseconds=1))
        return f"{self._latest:{_TIME}}{_name_ending(game)}"

    def _write(self, name: str, content: bytes) -> None:
        if self._file is not None:
            self._file.folder.mkdir(exist_ok=True)
            write_atomically(self._file.folder / name, content)

    def _read(self, name: str) -> Game | None:
        kept = self._kept.get(name)
        if self._file is None or (kept and kept.content is None):
            return kept.game if kept else None
        with suppress(OSError, SolitaireError), collected_warnings():
            content = content_of(self._file.folder / name)
            if kept is None or kept.content != content:
                kept = self._kept[name] = _Kept(self._file.read(self._file.folder / name), content)
            return kept.game
        return None


def _name_ending(game: Game) -> str:
    """The end of a file's name. It tells the deal or the position, so that a search need not read every file."""
    start = game.deal_number or f"position-{sha256(tree_of(game).root.position.to_text().encode()).hexdigest()[:8]}"
    return f"-{game.name}-{start}.txt"
