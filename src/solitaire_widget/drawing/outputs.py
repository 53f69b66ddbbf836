"""The text and bytes that the picture functions return. As a cell's result, each shows as its picture."""

from base64 import b64encode
from html import escape
from typing import TypeVar

from solitaire_widget.engine.errors import SolitaireError, quoted
from solitaire_widget.engine.textfiles import FilePath, as_path, write_atomically

Content = TypeVar("Content", bound=str | bytes)

_FORMAT_ENDINGS = (".png", ".gif", ".svg", ".html", ".jpg", ".jpeg", ".webp", ".bmp", ".tif", ".tiff", ".pdf", ".mp4")


class Svg(str):
    """SVG text."""

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return {"image/svg+xml": str(self), "text/plain": f"<SVG, {len(self):,} characters>"}


class Html(str):
    """A whole web page."""

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        style = "width:100%;height:640px;border:0"
        frame = f'<iframe title="Replay" sandbox="allow-scripts" style="{style}" srcdoc="{escape(self)}"></iframe>'
        return {"text/html": frame, "text/plain": f"<HTML, {len(self):,} characters>"}


class Image(bytes):
    """A PNG or a GIF."""

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        kind = "gif" if self.startswith(b"GIF") else "png"
        return {f"image/{kind}": b64encode(self).decode(), "text/plain": f"<{kind.upper()}, {len(self):,} bytes>"}


def check_ending(path: FilePath | None, kind: str) -> None:
    """Refuse a file name that promises another format."""
    file = None if path is None else as_path(path)
    if file and file.suffix.lower() in _FORMAT_ENDINGS and file.suffix.lower() != f".{kind}":
        name = quoted(f"{file.stem}.{kind}")
        raise SolitaireError(f"to_{kind} writes only {kind.upper()}. Name the file {name}, not {quoted(file.name)}.")


def delivered(content: Content, path: FilePath | None) -> Content:
    """`content`, after writing it to `path` if there is one."""
    if path is not None:
        write_atomically(path, content)
    return content
