"""Traits that refuse a bad value with an error that is both a SolitaireError and a TraitError."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import traitlets

from solitaire_widget.engine.errors import SolitaireError, choose, quoted, whole_number


class SettingError(SolitaireError, traitlets.TraitError):
    """A value that a board's trait can't take."""


@contextmanager
def _as_setting_error() -> Iterator[None]:
    try:
        yield
    except SolitaireError as error:
        raise SettingError(str(error)) from None


class Switch(traitlets.TraitType[bool, bool]):
    """True or False."""

    def validate(self, board: Any, value: Any) -> bool:
        if not isinstance(value, bool):
            raise SettingError(f"{self.name} must be True or False, not {quoted(value)}.")
        return value


class Choice(traitlets.TraitType[str, str]):
    """One of some words. The first is the default."""

    def __init__(self, *choices: str) -> None:
        super().__init__(choices[0])
        self._choices = choices

    def validate(self, board: Any, value: Any) -> str:
        with _as_setting_error():
            return choose(f"{self.name} value", value, self._choices)


class StepNumber(traitlets.TraitType[int, int]):
    """A step that the board's game has."""

    default_value = 0

    def validate(self, board: Any, value: Any) -> int:
        with _as_setting_error():
            return whole_number("The step", value, 0, board.game.last_step if value != 0 else 0)
