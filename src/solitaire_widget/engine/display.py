"""The one hook through which the drawing layer lets games, positions and views show themselves."""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias

MimeType: TypeAlias = Literal["text/plain", "image/svg+xml"]

PAINTERS: dict[MimeType, Callable[[Any], str]] = {}


class Displayable:
    """Prints as a text board, and shows in a notebook as a picture."""

    __slots__ = ()

    def __str__(self) -> str:
        return PAINTERS["text/plain"](self)

    def _repr_mimebundle_(self, **_: object) -> dict[MimeType, str]:
        return {mime_type: paint(self) for mime_type, paint in PAINTERS.items()}
