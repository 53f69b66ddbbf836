"""What saving costs a player: each save's own time, and what many old games add. `python -m benchmarks.saving`"""

import asyncio
import json
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import solitaire_widget as sw
from benchmarks.checks import require
from tests.widget.pages import Page

ROUNDS = 15
# Long enough for a board to take it for a pause.
PAUSE_SECONDS = 1.7
# Opening lists the folder once, which takes a few milliseconds. No click here does.
MOST_OPENING_RATIO, MOST_CLICK_RATIO = 2, 1.5
SHUTTLE = ["6D t6>t18", "6D t18>t6"]


def long_game(moves: int) -> sw.Game:
    """A game in which 6♦ can go there and back for ever."""
    game = sw.Game("shamrocks", deal=1)
    game.play(["7D on 6H", "AH home", "6D on 7H", *SHUTTLE * (moves // 2)])
    return game


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def plain_write(content: bytes, path: Path) -> None:
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


async def longest_hold_up(click: Callable[[], object]) -> float:
    """The most milliseconds for which a click and its save block the event loop, and so could keep the next waiting."""
    longest, end = milliseconds(click), time.perf_counter() + PAUSE_SECONDS
    while (start := time.perf_counter()) < end:
        await asyncio.sleep(0)
        longest = max(longest, 1000 * (time.perf_counter() - start))
    return longest


def save_figures(page: Page, file: Path, change: Callable[[int], object]) -> tuple[float, float, float]:
    """The medians of a change with its save and of a plain write of the same bytes, and the longest hold-up."""
    saves, writes = [], []
    for number in range(ROUNDS):
        before = file.read_bytes()
        # With no event loop, a board saves at once.
        saves.append(milliseconds(lambda: change(number)))  # noqa: B023
        content = file.read_bytes()
        require(content != before, "the change was saved")
        writes.append(milliseconds(lambda: plain_write(content, file.with_suffix(".plain"))))  # noqa: B023
    waits = []
    for number in range(ROUNDS, ROUNDS + 3):
        before = file.read_bytes()
        waits.append(asyncio.run(longest_hold_up(lambda: change(number))))  # noqa: B023
        require(file.read_bytes() != before, "the change was saved in the pause")
    page.board.close()
    return statistics.median(saves), statistics.median(writes), max(waits)


def autosave_figures(folder: Path, moves: int) -> tuple[float, float, float]:
    file = folder / f"{moves}.txt"
    page = Page(sw.Solitaire(long_game(moves), autosave=file))
    return save_figures(page, file, lambda number: page.move(SHUTTLE[number % 2]))


def profile_figures(folder: Path, results: int) -> tuple[float, float, float]:
    file = folder / f"{results}.json"
    page = Page(sw.Solitaire("old-carlton", profile=file))
    page.do("deal")
    page.board.close()
    data = json.loads(file.read_text())
    data["results"] = [{**data["results"][0], "id": str(number), "examined": True} for number in range(results)]
    file.write_text(json.dumps(data))
    page = Page(sw.Solitaire("old-carlton", profile=file))
    return save_figures(page, file, lambda number: page.do("set", name="coach", value=number % 2 == 0))


def library_of(games: int, folder: Path) -> Path:
    file = folder / f"library-{games}.txt"
    previous = file.with_name(f"{file.name}.previous")
    previous.mkdir()
    for number in range(games):
        record = f"format: 1\ngame: old-carlton\ndeal: {number + 1}\nmoves:\n1. deal\n"
        (previous / f"20200101-000000-{number:06}-old-carlton-{number + 1}.txt").write_text(record)
    long_game(0).save(file)
    return file


def library_times(file: Path) -> dict[str, float]:
    """The milliseconds that one board takes for each thing. It leaves the file with the game that it found there."""
    boards: list[sw.Solitaire] = []
    times = {"opening": milliseconds(lambda: boards.append(sw.Solitaire(deal=1, autosave=file)))}
    page = Page(boards[0])
    for name in ("the first New deal", "a later New deal"):
        times["a move"] = milliseconds(lambda: page.move(SHUTTLE[0]))
        page.move(SHUTTLE[1])
        require(sw.Game.load(file).step == page.board.step > 3, "the moves were saved")
        times[name] = milliseconds(lambda: page.do("new"))
        require(sw.Game.load(file).step == 0, "the new deal was saved")
        page.do("previous")
    page.board.close()
    return times


def library_medians(folder: Path) -> list[dict[str, float]]:
    """With 5,000 previous games and with 20, taking turns."""
    files = [library_of(games, folder) for games in (5000, 20)]
    rounds = [[library_times(file) for file in files] for _ in range(ROUNDS)]
    require(len(sw.Solitaire(autosave=files[0]).previous_games) == 20, "the previous games can be read")
    return [
        {what: statistics.median(times[what] for times in its_rounds) for what in its_rounds[0]}
        for its_rounds in zip(*rounds, strict=True)
    ]


def main() -> int:
    """Print the figures, and fail if a ratio misses its target."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        rows = {f"autosave, a move at step {moves:,}": autosave_figures(folder, moves) for moves in (200, 20_000)}
        rows |= {
            f"profile, a setting beside {count:,} results": profile_figures(folder, count) for count in (100, 10_000)
        }
        many, few = library_medians(folder)
    print(f"{'Saving, in ms':44}{'with its save':>14}{'plain write':>13}{'ratio':>7}{'longest wait':>14}")
    for label, (save, write, wait) in rows.items():
        print(f"{label:44}{save:14.1f}{write:13.1f}{save / write:7.1f}{wait:14.1f}")
    print(f"\n{'Previous games, in ms':44}{'5,000':>8}{'20':>8}{'ratio':>7}{'at most':>9}")
    missed = []
    for what in many:
        ratio, limit = many[what] / few[what], MOST_OPENING_RATIO if what == "opening" else MOST_CLICK_RATIO
        missed.append(ratio > limit)
        print(f"{what:44}{many[what]:8.1f}{few[what]:8.1f}{ratio:7.2f}{limit:9.2f}{'  MISSED' * missed[-1]}")
    return int(any(missed))


if __name__ == "__main__":
    sys.exit(main())
