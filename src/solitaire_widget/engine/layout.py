"""Where a game's piles lie on the table. Lengths are in units of which a card is 100 wide and 140 high."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

CARD_WIDTH, CARD_HEIGHT = 100, 140


class Spot(NamedTuple):
    """One pile's place. Its cards fan out `step` apart, or closer when the last would lie further out than `room`."""

    name: str
    x: int
    y: int
    fan: Literal["none", "right", "down"] = "none"
    step: int = 0
    room: int = 0


class Layout(NamedTuple):
    """One way to arrange all the piles. Each pile's name is written in the 22 units above it."""

    width: int
    height: int
    spots: tuple[Spot, ...]


def grid(names: Iterable[str], first: Spot, columns: int, pitch: tuple[int, int]) -> tuple[Spot, ...]:
    """Spots like `first` for all of `names`, row by row, `pitch` apart."""
    return tuple(
        first._replace(name=name, x=first.x + index % columns * pitch[0], y=first.y + index // columns * pitch[1])
        for index, name in enumerate(names)
    )


def numbered(prefix: str, count: int) -> list[str]:
    """Pile names: `numbered("t", 2)` is t1 and t2."""
    return [f"{prefix}{number}" for number in range(1, count + 1)]
