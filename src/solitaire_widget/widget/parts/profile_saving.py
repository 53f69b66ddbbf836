"""Keeping the profile in its file, with the settings that a person chooses."""

from typing import TypedDict

from solitaire_widget.scores.profile import Profile
from solitaire_widget.widget.board import Board, Part
from solitaire_widget.widget.events import SettingChosen
from solitaire_widget.widget.saving.saver import Saver
from solitaire_widget.words import phrase


class ProfileState(TypedDict):
    _has_profile: bool


class ProfileSaving(Part):
    def __init__(self, board: Board, profile: Profile) -> None:
        super().__init__(board)
        self.profile, self.saver = profile, Saver(board, profile.save, _complaint)
        board.on(SettingChosen, self._note_setting)

    def state(self) -> ProfileState:
        return ProfileState(_has_profile=self.profile.path is not None)

    def _note_setting(self, chosen: SettingChosen) -> None:
        self.profile.choose(chosen.name, getattr(self.board.settings, chosen.name))
        self.saver.request()


def _complaint(cause: str) -> str:
    # Translators: {cause} is the system's own message.
    return phrase("Your profile could not be saved. {cause}", cause=cause)
