"""A player's settings and results, and the file that keeps them."""

import json
from dataclasses import dataclass
from typing import Any, TypedDict, cast

from solitaire_widget.engine.game import Game
from solitaire_widget.scores.results import Outcome, Result, StoredResult
from solitaire_widget.support.errors import SolitaireError, quoted
from solitaire_widget.support.json_files import Document, checked_fields
from solitaire_widget.support.store import Form, Store
from solitaire_widget.support.textfiles import FilePath, decode

FORMAT = 1

_BEST_LAST = ("abandoned", "lost", "won")


@dataclass
class _Content:
    settings: dict[str, Any]
    # By the id of their try, oldest first.
    results: dict[str, StoredResult]
    # The deals on which help was seen, each as "shamrocks 7".
    helped: dict[str, None]


class _Optional(TypedDict):
    helped: list[str]


def _read(document: Document) -> _Content:
    data = {"helped": [], **(document.data or {"settings": {}, "results": []})}
    with document.at("helped"):
        checked_fields("The profile", data, _Optional)
    for key, kind, words in (("settings", dict, "an object"), ("results", list, "a list")):
        if not isinstance(data.get(key), kind):
            with document.at(key):
                raise SolitaireError(f'Its "{key}" must be {words}, not {quoted(data.get(key))}.')
    rows = (checked_fields(f"Result {number}", row, StoredResult) for number, row in enumerate(data["results"], 1))
    return _Content(data["settings"], {it["id"]: cast(StoredResult, it) for it in rows}, dict.fromkeys(data["helped"]))


def _write(content: _Content) -> str:
    # A line for each result keeps the file readable and its diffs small.
    rows = ",\n".join(map(json.dumps, content.results.values()))
    helped = f'"helped": {json.dumps([*content.helped])},\n' if content.helped else ""
    return f'{{"format": {FORMAT},\n"settings": {json.dumps(content.settings)},\n{helped}"results": [\n{rows}\n]}}\n'


# Years of results may pass the limit of size that other files have.
_FORM = Form("profile", FORMAT, _read, _write, load=lambda path: decode(path.read_bytes())[0])


class Profile(Store[_Content]):
    def __init__(self, path: FilePath | None = None) -> None:
        super().__init__(_FORM, path)

    @property
    def results(self) -> dict[str, StoredResult]:
        return self.content.results

    def outcome_of(self, try_id: str) -> Outcome | None:
        return self.results[try_id]["outcome"] if try_id in self.results else None

    def choose(self, name: str, value: object) -> None:
        self.change(("setting", name), lambda content: content.settings.update({name: value}))

    def record(self, result: StoredResult) -> None:
        """Add a result, or replace that of the same try."""

        def edit(content: _Content) -> None:
            old = content.results.get(result["id"])
            if old and old["date"] != result["date"]:
                # Another window may have had the same game open, and given it up.
                if old["outcome"] == "won" or _BEST_LAST.index(old["outcome"]) > _BEST_LAST.index(result["outcome"]):
                    return
                del content.results[result["id"]]
            content.results[result["id"]] = result

        self.change((result["id"], result["outcome"]), edit)

    def take_up(self, try_id: str) -> None:
        """Someone has gone on with a try, so it was not given up after all."""

        def edit(content: _Content) -> None:
            if try_id in content.results and content.results[try_id]["outcome"] == "abandoned":
                del content.results[try_id]

        self.change((try_id, "abandoned"), edit)

    def note_help(self, game: Game) -> bool:
        """Remember that help was seen on a deal, and tell whether that is news."""
        key = _deal_key(game)
        if game.deal_number is None or key in self.content.helped:
            return False
        self.change(key, lambda content: content.helped.setdefault(key))
        return True

    def has_seen_help(self, game: Game) -> bool:
        return _deal_key(game) in self.content.helped or any(it["helped"] for it in self.of_deal(game))

    def of_deal(self, game: Game) -> list[StoredResult]:
        """The results of a game's deal, under any options."""
        deal = game.name, game.deal_number
        return [it for it in self.results.values() if it["deal"] and (it["game"], it["deal"]) == deal]


def _deal_key(game: Game) -> str:
    return f"{game.name} {game.deal_number}"


def public_row(result: StoredResult) -> dict[str, Any]:
    """A copy for `board.results`."""
    fields = cast(dict[str, Any], result)
    return {key: fields[key] for key in Result.__annotations__} | {"options": dict(result["options"])}
