"""A game in progress. Its moves are kept in a Tree, and this is what users may do with them."""

from __future__ import annotations

import copy
from collections.abc import Callable, Mapping
from operator import attrgetter
from typing import Any

from solitaire_widget.engine.cards import Card
from solitaire_widget.engine.deals import check_deal, random_deal
from solitaire_widget.engine.display import Displayable
from solitaire_widget.engine.history import History, Step
from solitaire_widget.engine.marks import NO_MARKS, Arrows, Highlights, NamedMarks, find_marks, name_marks
from solitaire_widget.engine.move_lists import move_list
from solitaire_widget.engine.moves import Move
from solitaire_widget.engine.notation import check_undivided
from solitaire_widget.engine.position import Position, dealt
from solitaire_widget.engine.records.faults import at_line
from solitaire_widget.engine.records.reader import is_record
from solitaire_widget.engine.records.record import tidy_comment, tidy_title, write_record
from solitaire_widget.engine.records.replay import Row
from solitaire_widget.engine.registry import find_game, find_rulebook
from solitaire_widget.engine.ruling import Ruling
from solitaire_widget.engine.table import Status
from solitaire_widget.engine.tree.nodes import Node, moves_of, paths
from solitaire_widget.engine.tree.scripts import Script, run_script
from solitaire_widget.engine.tree.storage import from_record, from_state, to_record, to_state
from solitaire_widget.engine.tree.tree import Tree
from solitaire_widget.support.errors import SolitaireError, quoted, suggestion, whole_number
from solitaire_widget.support.textfiles import FilePath, as_path, read_text, write_atomically
from solitaire_widget.support.warning import collected_warnings, warn
from solitaire_widget.words import phrase


class Game(Displayable):
    """A game with every line tried. With no `deal` it takes a random one. A call that fails changes nothing.

    >>> game = sw.Game("shamrocks", deal=1)
    >>> game.play("7D on 6H, AH home")
    >>> game.undo()
    <Move AH t6>f>
    >>> game.step, game.history
    (1, [<Move 7D t6>t18>])
    """

    _deal_number: int | None
    _tree: Tree

    def __init__(self, name: str, deal: int | str | None = None, **options: str) -> None:
        if isinstance(name, Position) or is_record(name):
            maker = "from_position" if isinstance(name, Position) else "from_text"
            raise SolitaireError(f"Game needs a game's name, not {quoted(name)}. Pass that to Game.{maker}.")
        for key in options:
            if key not in find_game(name).choices and (advice := suggestion(key, ["deal"])):
                raise SolitaireError(f"Unknown option {quoted(key)}.{advice}")
        rulebook = find_rulebook(name, options)
        number = random_deal() if deal is None else check_deal(deal)
        self._deal_number, self._tree = number, _tree_at(dealt(rulebook, number))

    @classmethod
    def from_position(cls, position: Position) -> Game:
        """A game that starts at `position`, and has no deal number."""
        if not isinstance(position, Position):
            raise SolitaireError(f"from_position needs a Position, such as game.position, not {quoted(position)}.")
        return cls._restored(None, _tree_at(position))

    @property
    def name(self) -> str:
        """The game's name, such as "old-carlton"."""
        return self.position.name

    @property
    def options(self) -> Mapping[str, str]:
        """Every option of the game, with its value."""
        return self.position.options

    @property
    def deal_number(self) -> int | None:
        """The number of the deal, or None for a game that began from a position."""
        return self._deal_number

    @property
    def title(self) -> str:
        """The title of the game's record. It can be set."""
        return self._tree.title

    @title.setter
    def title(self, title: str) -> None:
        self._tree.change(self._tree.retitle, tidy_title(title))

    @property
    def position(self) -> Position:
        """The position at the current step."""
        with self._tree.lock:
            return self._tree.node.position

    @property
    def status(self) -> Status:
        """The status of the current position: "playing", "won" or "lost"."""
        return self.position.status

    @property
    def step(self) -> int:
        """How many moves lead to the current position."""
        return self._tree.step

    @property
    def last_step(self) -> int:
        """The end of the current line: the furthest step that `redo` and `goto` can reach."""
        return len(self._tree.line) - 1

    @property
    def history(self) -> list[Move]:
        """The moves up to the current step, as a list that displays as a table."""
        return History([Step(node.move, node.position, node.comment) for node in self._past()])

    @property
    def comments(self) -> dict[int, str]:
        """The comments of the current line by step, also on moves that could be redone. Step 0 is the start."""
        return {node.step: str(node.comment) for node in self._tree.line if node.comment}

    @property
    def annotations(self) -> dict[int, NamedMarks]:
        """The marks of the current line by step, each a dict of "arrows" and "highlights"."""
        return {it.step: name_marks(it.position, it.marks) for it in self._tree.line if it.marks != NO_MARKS}

    def positions(self) -> list[Position]:
        """The positions from the start up to the current step."""
        return [node.position for node in self._past()]

    def legal_moves(self) -> list[Move]:
        """Every legal move in the current position."""
        return self.position.legal_moves()

    def explain(self, move: Move | str) -> Ruling:
        """The ruling on a move in the current position, legal or not."""
        return self.position.explain(move)

    def turned_up(self, step: int | None = None) -> list[Card]:
        """The hidden cards shown by the move that led to `step`, by default the latest."""
        with self._tree.lock:
            node = self._node_at(step)
            return self._tree.line[node.step - 1].position.turned_up(node.move) if node.move else []

    def branches(self, step: int | None = None) -> list[Move]:
        """The moves tried from `step` of the current line, by default the current one, oldest first."""
        with self._tree.lock:
            node = self._node_at(step)
            return move_list(node.position, moves_of(node.children))

    def lines(self) -> list[list[Move]]:
        """Every line from the start to an end, the current one first."""
        with self._tree.lock:
            line = self._tree.line
            others = (path for path in paths(line[0]) if not path[-1].children and path[-1] is not line[-1])
            return [moves_of(line), *map(moves_of, others)]

    def move(self, move: Move | str, comment: str = "") -> Move:
        """Make a move and return it. It replaces the moves that could have been redone, except a person's."""
        check_undivided(move, comment)
        return self._tree.change(self._move, move, comment)

    def play(self, moves: Script) -> None:
        """Make all of `moves` or, on any error, none. They replace the moves that could have been redone.

        What a person has made on a board is never replaced: it stays as a side line.

        `moves` is a list, a generator, or text with moves and comments as in a record. Each move is made before the
        next is asked for, so a generator can look at the game.
        """
        self._tree.change(run_script, self._tree, moves, self._tree.replace)

    def branch(self, moves: Script) -> None:
        """As `play`, but drop nothing. A move that is already there is followed, and another starts a new line.

        >>> game = sw.Game("shamrocks", deal=1)
        >>> game.play("7D on 6H, AH home")
        >>> game.goto(1)
        >>> game.branch("2H on AH")
        >>> game.branches(1)
        [<Move AH t6>f>, <Move 2H t17>t6>]
        """
        self._tree.change(run_script, self._tree, moves, self._tree.branch)

    def prune(self) -> Move:
        """Remove the latest move with all that follows it, go back one step, and return the move."""
        with self._tree.lock:
            move = self._latest_move("prune")
            self._tree.change(self._tree.remove, self._tree.node)
            return move

    def comment(self, text: str, step: int | None = None) -> None:
        """Set the comment on the move that led to `step`, by default the latest. Empty text removes it.

        A comment that a person wrote on a board is added to, and not replaced.
        """
        with self._tree.lock:
            self._tree.change(self._tree.comment, self._node_at(step), tidy_comment(text), "script")

    def annotate(self, arrows: Arrows = (), highlights: Highlights = (), step: int | None = None) -> None:
        """Set the marks that are kept with `step`, by default the current one. With none, it removes them.

        An arrow is an `Arrow`, a move, legal or not, or a pair of cards or piles. A highlight is a card or a pile.
        Marks that a person drew on a board are added to, and not replaced.
        """
        with self._tree.lock:
            node = self._node_at(step)
            self._tree.change(self._tree.mark, node, find_marks(node.position, arrows, highlights), "script")

    def undo(self) -> Move:
        """Take the latest move back and return it."""
        with self._tree.lock:
            move = self._latest_move("undo")
            self._tree.change(self._tree.goto, self.step - 1)
            return move

    def redo(self) -> Move:
        """Make the next undone move again and return it."""
        with self._tree.lock:
            following = self._tree.node.followed
            if following is None or following.move is None:
                raise SolitaireError("There is no move to redo: the game is at its last step.")
            self._tree.change(self._tree.goto, following.step)
            return following.move

    def goto(self, step: int) -> None:
        """Go to any step from 0 to `last_step`, keeping every move."""
        with self._tree.lock:
            self._tree.change(self._tree.goto, whole_number("The step", step, 0, self.last_step))

    def restart(self) -> None:
        """Go to step 0. The moves can still be redone."""
        self.goto(0)

    def copy(self) -> Game:
        """An independent game with the same lines, on no board."""
        return copy.copy(self)

    def to_text(self) -> str:
        """The game as a record, with all its lines, comments and marks."""
        return text_of(self, has_authors=self._tree.try_.pointed)

    @classmethod
    def from_text(cls, text: str) -> Game:
        """The game in a record. A fault is a `RecordError` that gives the line, and a likely slip is a warning."""
        return cls._restored(*from_record(text, "script"))

    def save(self, path: FilePath) -> None:
        """Write the record to a file, all at once: a crash can't leave half of it.

        If a person has played or written in the game, the file also tells their work from a script's.
        """
        write_atomically(path, text_of(self, has_authors=self._tree.has_persons_work or self._tree.try_.pointed))

    @classmethod
    def load(cls, path: FilePath) -> Game:
        """The game in a record file, in any encoding that an editor may have saved it in."""
        return loaded(path, cls.from_text)

    def __repr__(self) -> str:
        deal = f" deal {self._deal_number}" if self._deal_number else ""
        return f"<Game {self.name}{deal}, step {self.step} of {self.last_step}, {self.status}>"

    def __getstate__(self) -> dict[str, Any]:
        with self._tree.lock:
            return to_state(self._deal_number, self._tree)

    def __setstate__(self, state: Any) -> None:
        self._deal_number, self._tree = from_state(state)

    @classmethod
    def _restored(cls, deal_number: int | None, tree: Tree) -> Game:
        game: Game = cls.__new__(cls)
        game._deal_number, game._tree = deal_number, tree
        return game

    def _past(self) -> list[Node]:
        with self._tree.lock:
            return self._tree.line[: self.step + 1]

    def _node_at(self, step: int | None) -> Node:
        return self._tree.line[self.step if step is None else whole_number("The step", step, 0, self.last_step)]

    def _latest_move(self, purpose: str) -> Move:
        move = self._tree.node.move
        if move is None:
            raise SolitaireError(f"There is no move to {purpose}: the game is at its start.")
        return move

    def _move(self, move: Move | str, comment: str) -> Move:
        tree = self._tree
        legal = tree.node.position.parse_move(move)
        tree.replace(legal, "script")
        if comment != "":
            tree.comment(tree.node, tidy_comment(comment), "script")
        return legal


# For our other modules. As an attribute without an underscore, it would be public for ever.
tree_of: Callable[[Game], Tree] = attrgetter("_tree")


def text_of(game: Game, has_authors: bool) -> str:
    """A game's record. With `has_authors` it is in format 3, which tells who made what and holds the try."""
    with tree_of(game).lock:
        return write_record(to_record(game.deal_number, tree_of(game), has_authors))


def persons_game(text: str) -> Game:
    """The game in a record that a person has brought. Whatever it names no author for is theirs."""
    return Game._restored(*from_record(text, "player"))  # noqa: SLF001


def loaded(path: FilePath, read: Callable[[str], Game]) -> Game:
    """What `read` makes of a file's text. An error or a warning names the file."""
    file = as_path(path)
    guessed = phrase(
        "{file} is not UTF-8, so it was read as Windows-1252. Letters of other alphabets will look wrong. "
        "Save it as UTF-8.",
        file=file.name,
    )
    try:
        with at_line(None):
            text = read_text(file, if_guessed=guessed)
        with collected_warnings() as slips:
            game = read(text)
    except SolitaireError as error:
        error.args = (f"{file}: {error}",)
        raise
    for slip in slips:
        # Translators: A file's name, and whole sentences about what is in it.
        warn(phrase("{file}: {reason}", file=file.name, reason=slip))
    return game


def at_own_position(game: Game) -> Game:
    """The game itself or, while it is in a line of the solver's, a copy that has gone back to the player's own."""
    tree = tree_of(game)
    if tree.own_place is None:
        return game
    game = game.copy()
    copied = tree_of(game)
    copied.try_, copied.given, copied.own = tree.try_, tree.given, copied.own_place
    copied.change(copied.leave_solver)
    return game


def _tree_at(position: Position) -> Tree:
    return Tree([Row(-1, -1, None, position)])


def position_of(subject: object) -> Position:
    """The position that is meant by a position or a game."""
    if isinstance(subject, Game):
        return subject.position
    if isinstance(subject, Position):
        return subject
    examples = "board.game, lesson.position or Game.from_text(record)"
    raise SolitaireError(f"Expected a Position or a Game, not {quoted(subject)}. Pass one such as {examples}.")


def game_of(subject: object) -> Game:
    """The game itself, or one that starts at a position."""
    return subject if isinstance(subject, Game) else Game.from_position(position_of(subject))
