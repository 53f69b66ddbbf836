"""Choosing the game that a new board starts with, which an autosave file may already hold."""

from collections.abc import Mapping
from pathlib import Path

from solitaire_widget.engine.errors import SolitaireError
from solitaire_widget.engine.game import Game, tree_of
from solitaire_widget.engine.registry import describe
from solitaire_widget.engine.table import rulebook_of


def resumed(path: Path, asked_for: Game, fixed_options: Mapping[str, str] | None) -> Game:
    """The game in the file, if there is one.

    `fixed_options` is None when any game will do. Otherwise the file must hold the same deal, under those options.
    """
    try:
        saved = Game.load(path)
    except FileNotFoundError:
        return asked_for
    except OSError as error:
        raise SolitaireError(f"The autosave file {path} can't be read: {error.strerror}.") from error
    if fixed_options is not None and not _same_deal(saved, asked_for, fixed_options):
        raise SolitaireError(
            f"{path} holds {_named(saved)}, not {_named(asked_for)}, and is left as it is. "
            "Leave the deal out to resume that game, or autosave to another file."
        )
    return saved


def catch_up(game: Game, saved: Game, path: Path) -> None:
    """Bring a game that the caller holds to where the file has got, unless either would lose moves."""
    if [step.move for step in tree_of(saved).line[: game.last_step + 1]] != [step.move for step in tree_of(game).line]:
        raise SolitaireError(f"{path} holds other moves than this game, and is left as it is. Choose another file.")
    tree = tree_of(game)
    tree.change(lambda: (tree.graft([tree_of(saved).root]), tree.goto(saved.step)))  # type: ignore[func-returns-value]


def _same_deal(saved: Game, asked_for: Game, options: Mapping[str, str]) -> bool:
    if asked_for.deal_number is None:
        return tree_of(saved).line[0].position == tree_of(asked_for).line[0].position
    same_number = (saved.name, saved.deal_number) == (asked_for.name, asked_for.deal_number)
    return same_number and all(saved.options[key] == asked_for.options[key] for key in options)


def _named(game: Game) -> str:
    start = f"deal {game.deal_number}" if game.deal_number else "a set position"
    return f"{start} of {describe(rulebook_of(game.position))}"
