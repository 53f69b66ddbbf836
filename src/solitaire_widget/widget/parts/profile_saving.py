"""Keeping the profile in its file, with the settings that a person chooses."""

import atexit
from typing import TypedDict
from weakref import WeakSet

from solitaire_widget.scores.profile import Profile
from solitaire_widget.widget.board import Board, Part
from solitaire_widget.widget.events import SettingChosen
from solitaire_widget.widget.saving.saver import Saver
from solitaire_widget.words import phrase

_OPEN: WeakSet[Board] = WeakSet()


class ProfileState(TypedDict):
    _has_profile: bool


class ProfileSaving(Part):
    def __init__(self, board: Board, profile: Profile) -> None:
        super().__init__(board)
        self.profile, self.saver = profile, Saver(board, profile.save, _complaint)
        board.on(SettingChosen, self._note_setting)
        if profile.path is not None:
            _OPEN.add(board)

    def state(self) -> ProfileState:
        return ProfileState(_has_profile=self.profile.path is not None)

    def close(self) -> None:
        _OPEN.discard(self.board)

    def _note_setting(self, chosen: SettingChosen) -> None:
        self.profile.choose(chosen.name, getattr(self.board.settings, chosen.name))
        self.saver.request()


@atexit.register
def _close_all() -> None:
    """A kernel that shuts down closes no widget."""
    for board in list(_OPEN):
        board.close()


def _complaint(cause: str) -> str:
    # Translators: {cause} is the system's own message.
    return phrase("Your profile could not be saved. {cause}", cause=cause)
