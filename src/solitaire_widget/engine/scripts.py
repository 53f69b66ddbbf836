"""Making a series of moves that is given as a list, a text or a generator."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from solitaire_widget.engine.errors import SolitaireError, part_to_pass, quoted
from solitaire_widget.engine.moves import Move
from solitaire_widget.engine.notation import Written, semicolon_advice, split_moves
from solitaire_widget.engine.record_reader import is_record
from solitaire_widget.engine.records import MOST_MOVES, Origin, tidy_comment
from solitaire_widget.engine.replay import joined_comments
from solitaire_widget.engine.tree import TOO_MANY_MOVES, Tree

Script: TypeAlias = str | Move | Iterable[Move | str]


def run_script(tree: Tree, moves: Script, make: Callable[[Move, Origin], None]) -> None:
    """Make each move by `make`, and add the script's comments to those that the steps have."""
    number, first = 0, tree.step
    comment: list[str] = []
    for item in _script_items(moves):
        if isinstance(item, Written) and item.comment is not None:
            comment.append(item.comment)
            continue
        _add_comment(tree, comment)
        number += 1
        move = (item.move or "") if isinstance(item, Written) else item
        try:
            make(tree.node.position.parse_move(move), "script")
        except SolitaireError as error:
            shown = f" ({str(move)[:60]})" if isinstance(move, str | Move) else ""
            rule = f" Rule: {error.ruling.rule}." if hasattr(error, "ruling") else ""
            advice = semicolon_advice(node.comment for node in tree.line[first + 1 : tree.step + 1])
            error.args = (f"Move {number}{shown}: {error}{rule}{advice}",)
            raise
    _add_comment(tree, comment)


def _add_comment(tree: Tree, lines: list[str]) -> None:
    """Move `lines` to the end of the current step's comment."""
    if lines:
        tree.comment(tree.node, joined_comments(tree.node.comment, tidy_comment("\n".join(lines))))
        lines.clear()


def _script_items(moves: Script) -> Iterator[Written | Move]:
    items = [moves] if isinstance(moves, str | Move) else moves
    # A set has no order to play in.
    if not isinstance(items, Iterable) or isinstance(items, bytes | set | frozenset):
        advice = part_to_pass(moves, "moves", "move", "game", "history", "solution")
        advice = " For a bot, pass bots.moves(bot, game)." if callable(moves) else advice
        raise SolitaireError(f"Expected a list, a text or a generator of moves, not {quoted(moves)}.{advice}")
    if is_record(moves):
        raise SolitaireError("This is a whole record, and not only moves. Open it with Game.from_text.")
    for count, item in enumerate(items):
        if count > 3 * MOST_MOVES:
            raise SolitaireError(TOO_MANY_MOVES)
        if isinstance(item, str):
            for number, line in enumerate(item.splitlines(), 1):
                yield from split_moves(line, number)
        else:
            yield item
