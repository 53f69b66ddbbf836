"""Moves that the game has already made, and that pages are still to show one by one."""

from dataclasses import dataclass
from typing import Any

from solitaire_widget.drawing.frames import film
from solitaire_widget.engine.game import Game

_FRAMES_SYNCED = 200


@dataclass(frozen=True)
class Playback:
    """The steps from `start` on. Each call of `play` adds a stretch: the step it ends at, and its delay."""

    serial: int
    start: int
    stretches: tuple[tuple[int, float], ...] = ()

    @property
    def end(self) -> int:
        """The last step to show."""
        return self.stretches[-1][0] if self.stretches else self.start

    def extended(self, end: int, delay: float) -> "Playback":
        """This playback, going on to `end`."""
        earlier = self.stretches[:-1] if self.stretches and self.stretches[-1][1] == delay else self.stretches
        return Playback(self.serial, self.start, (*earlier, (end, delay)))

    def window(self, game: Game, first: int, reveal: bool) -> dict[str, Any]:
        """The frames from step `first` on, as many as are synced at once."""
        steps = range(first, min(first + _FRAMES_SYNCED, self.end + 1))
        frames = [
            {**frame, "delay": next(delay for end, delay in self.stretches if frame["step"] <= end)}
            for frame in film(game, steps, reveal)
        ]
        return {"serial": self.serial, "end": self.end, "frames": frames}
