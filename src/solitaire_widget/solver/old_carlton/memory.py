"""Caches for the searches, and a way to free them without a stall."""

from collections.abc import Callable
from typing import Any, TypeVar

from solitaire_widget.solver.work import Work

Key = TypeVar("Key")
Value = TypeVar("Value")

_FREED_PER_NODE = 1000


class Memo(dict[Key, Value]):
    """The values of a function, each worked out when first looked up. A hit costs no call."""

    __slots__ = ("_function",)

    def __init__(self, function: Callable[[Key], Value]) -> None:
        self._function = function

    def __missing__(self, key: Key) -> Value:
        value = self[key] = self._function(key)
        return value


def releasing(*stores: list[Any] | set[Any] | dict[Any, Any]) -> Work[None]:
    """Empty the big stores a little at a time. Freeing a long search all at once would freeze the board."""
    for store in stores:
        drop = store.popitem if isinstance(store, dict) else store.pop
        while len(store) > _FREED_PER_NODE:
            yield
            for _ in range(_FREED_PER_NODE):
                drop()
        store.clear()
