"""The front end's built files."""

import json
from importlib import resources

from solitaire_widget.drawing.art import ART


def script(name: str) -> str:
    """A bundle's JavaScript, after the card art that it draws with."""
    return f"const DECK={json.dumps(ART, separators=(',', ':'))};\n{_read(f'{name}.js')}"


def style(name: str) -> str:
    """A bundle's CSS."""
    return _read(f"{name}.css")


def _read(file: str) -> str:
    return resources.files("solitaire_widget").joinpath("static", file).read_text(encoding="utf-8")
