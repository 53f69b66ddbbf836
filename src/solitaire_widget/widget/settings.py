"""A board's settings. Each is declared here, and its type says which values it takes."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple, get_args, get_type_hints

import traitlets

from solitaire_widget.engine.errors import SolitaireError, choose, quoted


class Settings(NamedTuple):
    four_color: bool = False
    one_click: bool = False
    auto_play: Literal["off", "aces", "safe"] = "off"
    coach: bool = False
    winnable_only: bool = False
    analysis: bool = False
    reveal: bool = False
    interactive: bool = True


_KINDS = get_type_hints(Settings)


class SettingError(SolitaireError, traitlets.TraitError):
    """A value that a board's trait can't take."""


@contextmanager
def as_setting_error() -> Iterator[None]:
    try:
        yield
    except SolitaireError as error:
        raise SettingError(str(error)) from None


def checked_setting(name: str, value: Any) -> Any:
    """`value` as the setting holds it."""
    if _KINDS[name] is not bool:
        with as_setting_error():
            return choose(f"{name} value", value, get_args(_KINDS[name]))
    # NumPy's True is no bool, but its item is. An array is not hashable.
    plain = value.item() if isinstance(value, Hashable) and hasattr(value, "item") else value
    if not isinstance(plain, bool):
        raise SettingError(f"{name} must be True or False, not {quoted(value)}.")
    return plain


def checked_settings(**values: object) -> Settings:
    return Settings(**{name: checked_setting(name, value) for name, value in values.items()})
