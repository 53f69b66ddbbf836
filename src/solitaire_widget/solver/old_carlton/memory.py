"""What the searches remember, kept so that neither collecting garbage nor freeing it stalls the board."""

from array import array
from collections.abc import Callable
from typing import Any, TypeVar

from solitaire_widget.solver.old_carlton.piles import DEAL_STEP, Step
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


class Trails:
    """How each position was reached. Positions are numbered, and the start is number 0.

    Numbers stand in for references because the garbage collector would walk a chain of those again and again.
    """

    def __init__(self) -> None:
        self._parents = array("i", [0])
        self._steps = array("b", DEAL_STEP)

    def add(self, parent: int, step: Step) -> int:
        """The number of the position that `step` leads to from position `parent`."""
        self._parents.append(parent)
        self._steps.extend(step)
        return len(self._parents) - 1

    def line_to(self, number: int) -> list[Step]:
        """The steps from the start."""
        line = []
        while number:
            source, count, target = self._steps[3 * number : 3 * number + 3]
            line.append((source, count, target))
            number = self._parents[number]
        return line[::-1]


def releasing(*stores: list[Any] | set[Any] | dict[Any, Any]) -> Work[None]:
    """Empty the big stores a little at a time. Freeing a long search all at once would freeze the board."""
    for store in stores:
        drop = store.popitem if isinstance(store, dict) else store.pop
        while len(store) > _FREED_PER_NODE:
            yield
            for _ in range(_FREED_PER_NODE):
                drop()
        store.clear()
