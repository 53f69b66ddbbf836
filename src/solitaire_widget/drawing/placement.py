"""Where each card of a pile lies. The front end's placement.ts does the same sums, and a test holds the two equal."""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire_widget.drawing.frames import HIDDEN
from solitaire_widget.engine.layout import CARD_HEIGHT, CARD_WIDTH, Spot

# The height of the strip that a card's index needs at full size.
INDEX_HEIGHT = 31

_FACE_DOWN_SHARE = 0.36
_LEAST_FACE_DOWN_STEP = 3
_STOCK_RISE = 0.1


class Box(NamedTuple):
    """The part of a card that shows, from its top left corner."""

    x: float
    y: float
    width: float = CARD_WIDTH
    height: float = CARD_HEIGHT


def place_cards(spot: Spot, cards: Sequence[str]) -> list[Box]:
    """A box for each card. In a crowded fan the face-down cards give way first."""
    if spot.fan == "none":
        rise = _STOCK_RISE if spot.name == "stock" else 0
        return [Box(spot.x + index * rise, spot.y + index * rise) for index in range(len(cards))]
    down = cards.count(HIDDEN)
    gaps = max(len(cards) - down - 1, 0)
    spare = (spot.room - gaps * spot.step) / max(down, 1)
    down_step = min(max(spare, _LEAST_FACE_DOWN_STEP), spot.step * _FACE_DOWN_SHARE)
    up_step = min(spot.step, (spot.room - down * down_step) / max(gaps, 1))
    boxes = []
    offset = 0.0
    for index in range(len(cards)):
        step = down_step if index < down else up_step
        covered = index < len(cards) - 1
        if spot.fan == "down":
            boxes.append(Box(spot.x, spot.y + offset, height=step if covered else CARD_HEIGHT))
        else:
            boxes.append(Box(spot.x + offset, spot.y, width=step if covered else CARD_WIDTH))
        offset += step
    return boxes
