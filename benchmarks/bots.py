"""How many deals the built-in bots win without peeking, and their CPU time. Run `python -m benchmarks.bots`."""

import sys
import time
from functools import partial
from statistics import mean
from typing import NamedTuple

import solitaire_widget as sw
from benchmarks.studies import command_line, label, measure_each, new_game
from solitaire_widget.bots.players import consulting
from solitaire_widget.bots.results import wilson_interval

DEALS = 500
BOTS = ("random", "greedy", "expert")

# What the expert must reach.
LEAST_WIN_RATES = {"shamrocks": 0.85, "any": 0.99, "sequences": 0.25}
MOST_SECONDS = 2.0


class Outing(NamedTuple):
    """One bot's game."""

    won: bool
    nodes: int
    seconds: float


def play(bot_name: str, key: str, deal: int) -> Outing:
    """Play a deal as `simulate` does, counting the nodes that the expert searches."""
    nodes = 0

    def counting_expert(turn: sw.bots.Turn) -> sw.Move | None:
        nonlocal nodes
        work = consulting(turn)
        try:
            while True:
                next(work)
                nodes += 1
        except StopIteration as finished:
            return finished.value

    game = new_game(key, deal)
    start = time.process_time()
    game.play(sw.bots.moves(counting_expert if bot_name == "expert" else getattr(sw.bots, bot_name), game))
    return Outing(game.status == "won", nodes, time.process_time() - start)


def main() -> int:
    """Print the figures, and fail if one misses its target."""
    parser = command_line(__doc__)
    parser.add_argument("--bots", nargs="+", choices=BOTS, default=BOTS)
    given = parser.parse_args()
    deals = range(given.first, given.first + (given.count or DEALS))
    print(f"Bots: deals {deals[0]} to {deals[-1]}, without peeking. Time and nodes are means for a game.")
    print(f"{'game':24}{'bot':8}{'won':>5}{'win rate':>10}{'95% interval':>16}{'CPU s':>8}{'nodes':>9}{'target':>8}")
    missed = False
    for key in given.games:
        for bot in given.bots:
            games = measure_each(partial(play, bot, key), deals, given.processes, f"{bot} at {label(key)}")
            wins, seconds = sum(game.won for game in games), mean(game.seconds for game in games)
            low, high = wilson_interval(wins, len(games))
            row = (
                f"{label(key):24}{bot:8}{wins:5}{wins / len(games):10.1%}{f'{low:.1%} to {high:.1%}':>16}{seconds:8.2f}"
            )
            if bot == "expert":
                short = not given.count and (wins / len(games) < LEAST_WIN_RATES[key] or seconds > MOST_SECONDS)
                row += f"{mean(game.nodes for game in games):9,.0f}{LEAST_WIN_RATES[key]:8.0%}{'  MISSED' * short}"
                missed |= short
            print(row, flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
