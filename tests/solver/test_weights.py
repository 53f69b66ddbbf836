"""The program that fits the solvers' weights."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from scripts.weights.__main__ import SOLVERS, store
from scripts.weights.regression import Samples
from scripts.weights.trials import Fit, Guess, fit_by_trial

FILES = ("shamrocks/weights.json", "old_carlton/weights.json")


def fitted(folder, *options):
    command = [sys.executable, "-m", "scripts.weights", "--into", folder, *options]
    subprocess.run(command, cwd=Path(__file__).parents[2], check=True, capture_output=True)
    return stored(folder)


def stored(folder):
    return {name: weights for file in FILES for name, weights in json.loads((folder / file).read_bytes()).items()}


def test_regression_finds_the_weights_that_made_the_data_and_which_column_matters():
    rng = Random(0)
    inputs = [[rng.gauss(0, 1), rng.gauss(0, 1), rng.gauss(0, 1), 0] for _ in range(600)]
    rows = [[*row, 3 * row[0] - row[1] + rng.gauss(0, 0.1)] for row in inputs]
    samples = Samples.pooled([Samples.of(rows[:100]).counting(0.5), Samples.of(rows[100:])])
    weights, explained = samples.fit(dict.fromkeys(range(4), 0))
    assert weights == pytest.approx({0: 3, 1: -1, 2: 0, 3: 0}, abs=0.02)
    assert explained > 0.99
    assert samples.fit({1: 0, 2: 0})[1] < 0.2


def test_trials_find_the_bottom_of_a_noisy_bowl():
    def loss(weights, deal):
        noise = Random(f"{weights} {deal}").gauss(0, 0.3)
        return ((weights["a"] - 30) / 40) ** 2 + ((weights["b"] + 2) / 4) ** 2 + noise

    guesses = {"a": Guess(0, 10), "b": Guess(0, 1), "fixed": Guess(7, 0)}
    assert fit_by_trial(loss, guesses, range(4000), map) == pytest.approx({"a": 30, "b": -2, "fixed": 7}, rel=0.1)


@pytest.mark.release
def test_any_number_of_processes_gives_the_same_weights_for_the_shipped_features(tmp_path):
    one, two = (fitted(tmp_path / count, "--share", "0.002", "--processes", count) for count in "12")
    assert one == two
    assert {name: list(weights) for name, weights in one.items()} == {
        name: list(weights) for name, weights in stored(SOLVERS).items()
    }


def test_fitting_one_game_keeps_the_weights_of_the_other(tmp_path):
    path = tmp_path / "weights.json"
    store(path, {"any": Fit({"cards": 1}, {}), "solver": Fit({"cards": [2, 3]}, {})})
    store(path, {"any": Fit({"piles": 4}, {})})
    assert json.loads(path.read_bytes()) == {"any": {"piles": 4}, "solver": {"cards": [2, 3]}}
