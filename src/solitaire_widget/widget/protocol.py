"""The action protocol: numbered actions from a page, each applied once and in order.

Hosts merge quick writes to a trait, so a page always sends every action that is not yet acknowledged:

    {"page": "k3x9", "actions": [{"n": 7, "seen": 12, "type": "move", "card": "7D", "from": "t6", "to": "t18"}]}

`seen` is the revision of the game that the page was showing.
"""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from solitaire_widget.engine.errors import SolitaireError, quoted, whole_number

# Only the latest pages get acknowledgements synced: each reload of a notebook is a new page.
_PAGES_SYNCED = 8
_LONGEST_PAGE_ID = 64


class Action(NamedTuple):
    """One thing that a page asks for. Its fields come from outside, so they are read through checks."""

    page: str
    fields: Mapping[str, Any]

    def text(self, key: str, default: str | None = None) -> str:
        """A field that must be text."""
        value = self.fields.get(key, default)
        if not isinstance(value, str):
            raise SolitaireError(f"The action's {key!r} must be text, not {quoted(value)}.")
        return value

    def number(self, key: str, lowest: int = 0, highest: int | None = None) -> int:
        """A field that must be a whole number."""
        return whole_number(f"The action's {key!r}", self.fields.get(key), lowest, highest)


class Inbox:
    """Remembers how far each page's actions have been applied."""

    def __init__(self) -> None:
        self._applied: dict[str, int] = {}

    def take(self, payload: object) -> Iterator[Action]:
        """The actions of a payload that are next in turn. Each counts as applied once it is yielded."""
        page, items = (payload.get("page"), payload.get("actions")) if isinstance(payload, dict) else (None, None)
        if not isinstance(page, str) or len(page) > _LONGEST_PAGE_ID or not isinstance(items, list):
            raise SolitaireError(f"The page sent something that isn't a list of actions: {quoted(payload)}.")
        by_number = {item["n"]: item for item in items if isinstance(item, dict) and type(item.get("n")) is int}
        self._applied[page] = self._applied.pop(page, 0)
        while (number := self._applied[page] + 1) in by_number:
            self._applied[page] = number
            yield Action(page, by_number[number])

    def acknowledgements(self) -> dict[str, int]:
        """The number of each recent page's last applied action."""
        return dict(list(self._applied.items())[-_PAGES_SYNCED:])


class Revisions:
    """Counts changes to a game, to tell whether an action was made on a board that was out of date."""

    def __init__(self) -> None:
        self.current = 0
        self._author: str | None = None
        self._before_author = 0

    def advance(self, author: str | None) -> None:
        """Count a change by a page, or by Python if `author` is None."""
        if author != self._author:
            self._author, self._before_author = author, self.current
        self.current += 1

    def is_stale(self, action: Action) -> bool:
        """Whether anything but the page's own actions has changed the game since the action was made."""
        seen = action.number("seen")
        own_changes = action.page == self._author and self._before_author <= seen <= self.current
        return seen != self.current and not own_changes
