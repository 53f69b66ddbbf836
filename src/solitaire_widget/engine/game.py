"""A game in progress: its line of moves, and the step it stands at."""

from __future__ import annotations

import copy
import threading
import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeAlias

from solitaire_widget.engine.cards import Card
from solitaire_widget.engine.deals import check_deal, random_deal
from solitaire_widget.engine.display import Displayable
from solitaire_widget.engine.errors import SolitaireError, part_to_pass, quoted, suggestion, whole_number
from solitaire_widget.engine.history import History, Step
from solitaire_widget.engine.moves import Move
from solitaire_widget.engine.notation import Written, check_undivided, semicolon_advice, split_moves
from solitaire_widget.engine.position import Position, dealt, opening_of, replay
from solitaire_widget.engine.records import (
    MOST_MOVES,
    Record,
    at_line,
    is_record,
    read_record,
    tidy_comment,
    write_record,
)
from solitaire_widget.engine.registry import find_game, find_rulebook
from solitaire_widget.engine.ruling import Ruling
from solitaire_widget.engine.table import Status, rulebook_of
from solitaire_widget.engine.textfiles import FilePath, as_path, read_text, write_atomically

Script: TypeAlias = str | Move | Iterable[Move | str]

# Some hosts handle clicks on another thread while a cell runs. Boards and the games they watch all share this one
# lock, so no two locks can ever be taken in opposite orders.
BOARD_LOCK = threading.RLock()

_TOO_MANY_MOVES = f"A game holds at most {MOST_MOVES:,} moves. Is a generator of moves endless?"


class Game(Displayable):
    """A game with its history. With no `deal` it takes a random one. A call that fails changes nothing.

    >>> game = sw.Game("shamrocks", deal=1)
    >>> game.play("7D on 6H, AH home")
    >>> game.undo()
    <Move AH t6>f>
    >>> game.step, game.history
    (1, [<Move 7D t6>t18>])
    """

    _deal_number: int | None
    _line: list[Step]
    _step: int
    _title: str
    # Counts changes to the line, which a change of step alone is not.
    _edits: int

    def __init__(self, name: str, deal: int | None = None, **options: str) -> None:
        if isinstance(name, Position) or is_record(name):
            maker = "from_position" if isinstance(name, Position) else "from_text"
            raise SolitaireError(f"Game needs a game's name, not {quoted(name)}. Pass that to Game.{maker}.")
        for key in options:
            if key not in find_game(name).choices and (advice := suggestion(key, ["deal"])):
                raise SolitaireError(f"Unknown option {quoted(key)}.{advice}")
        rulebook = find_rulebook(name, options)
        number = random_deal() if deal is None else check_deal(deal)
        self.__setstate__((number, [Step(None, dealt(rulebook, number))], 0, ""))

    @classmethod
    def from_position(cls, position: Position) -> Game:
        """A game that starts at `position`, and has no deal number."""
        if not isinstance(position, Position):
            advice = part_to_pass(position, "position")
            raise SolitaireError(f"from_position needs a Position, not {quoted(position)}.{advice}")
        return cls._restored(None, [Step(None, position)], 0, "")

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
    def position(self) -> Position:
        """The position at the current step."""
        with self._lock:
            return self._line[self._step].position

    @property
    def status(self) -> Status:
        """The status of the current position: "playing", "won" or "lost"."""
        return self.position.status

    @property
    def step(self) -> int:
        """How many moves lead to the current position."""
        return self._step

    @property
    def last_step(self) -> int:
        """The furthest step that `redo` and `goto` can reach."""
        return len(self._line) - 1

    @property
    def history(self) -> list[Move]:
        """The moves up to the current step, as a list that displays as a table."""
        return History(self._line[: self._step + 1])

    @property
    def comments(self) -> dict[int, str]:
        """The comments by step, also on moves that could be redone. Step 0 is the start."""
        return {number: step.comment for number, step in enumerate(self._line) if step.comment}

    def positions(self) -> list[Position]:
        """The positions from the start up to the current step."""
        return [step.position for step in self._line[: self._step + 1]]

    def legal_moves(self) -> list[Move]:
        """Every legal move in the current position."""
        return self.position.legal_moves()

    def explain(self, move: Move | str) -> Ruling:
        """The ruling on a move in the current position, legal or not."""
        return self.position.explain(move)

    def turned_up(self, step: int | None = None) -> list[Card]:
        """The hidden cards shown by the move that led to `step`, by default the latest."""
        with self._lock:
            number = self._checked_step(step)
            move = self._line[number].move
            return self._line[number - 1].position.turned_up(move) if move else []

    def move(self, move: Move | str, comment: str = "") -> Move:
        """Make a move and return it. It replaces any moves that could have been redone."""
        check_undivided(move, comment)
        with self._changing():
            return self._push(move, tidy_comment(comment))

    def play(self, moves: Script) -> None:
        """Make all of `moves` or, on any error, none.

        `moves` is a list, a generator, or text with moves and comments as in a record. Each move is made before the
        next is asked for, so a generator can look at the game.
        """
        with self._changing():
            before = self._line.copy(), self._step, self._edits
            try:
                self._play(moves)
            except BaseException:
                self._line, self._step, self._edits = before
                raise

    def comment(self, text: str, step: int | None = None) -> None:
        """Set the comment on the move that led to `step`, by default the latest. Empty text removes it."""
        with self._changing():
            number = self._checked_step(step)
            self._line[number] = self._line[number]._replace(comment=tidy_comment(text))
            self._edits += 1

    def undo(self) -> Move:
        """Take the latest move back and return it."""
        with self._changing():
            move = self._line[self._step].move
            if move is None:
                raise SolitaireError("There is no move to undo: the game is at its start.")
            self._step -= 1
            return move

    def redo(self) -> Move:
        """Make the next undone move again and return it."""
        with self._changing():
            move = self._line[self._step + 1].move if self._step < self.last_step else None
            if move is None:
                raise SolitaireError("There is no move to redo: the game is at its last step.")
            self._step += 1
            return move

    def goto(self, step: int) -> None:
        """Go to any step from 0 to `last_step`, keeping every move."""
        with self._changing():
            self._step = whole_number("The step", step, 0, self.last_step)

    def restart(self) -> None:
        """Go to step 0. The moves can still be redone."""
        self.goto(0)

    def copy(self) -> Game:
        """An independent game with the same moves, on no board."""
        return copy.copy(self)

    def to_text(self) -> str:
        """The game as a record, with its comments and the moves that could be redone."""
        with self._lock:
            start = self._line[0].position
            moves = [str(step.move) for step in self._line[1:]]
            opening = self._deal_number or opening_of(start)
            return write_record(Record(rulebook_of(start), opening, moves, self._step, self.comments, self._title))

    @classmethod
    def from_text(cls, text: str) -> Game:
        """The game in a record. Anything unclear in it is a `RecordError` that gives the line."""
        record = read_record(text)
        line = [Step(*step, record.comments.get(number, "")) for number, step in enumerate(replay(record))]
        return cls._restored(record.start if isinstance(record.start, int) else None, line, record.step, record.title)

    def save(self, path: FilePath) -> None:
        """Write the record to a file, all at once: a crash can't leave half of it."""
        write_atomically(path, self.to_text())

    @classmethod
    def load(cls, path: FilePath) -> Game:
        """The game in a record file, in any encoding that an editor may have saved it in."""
        file = as_path(path)
        try:
            with at_line(None):
                return cls.from_text(read_text(file))
        except SolitaireError as error:
            error.args = (f"{file}: {error}",)
            raise

    def __repr__(self) -> str:
        deal = f" deal {self._deal_number}" if self._deal_number else ""
        return f"<Game {self.name}{deal}, step {self._step} of {self.last_step}, {self.status}>"

    def __getstate__(self) -> tuple[Any, ...]:
        with self._lock:
            return self._deal_number, self._line.copy(), self._step, self._title

    def __setstate__(self, state: tuple[int | None, list[Step], int, str]) -> None:
        self._deal_number, self._line, self._step, self._title = state
        self._lock = threading.RLock()
        self._watchers: list[weakref.WeakMethod[Callable[[], None]]] = []
        self._edits = 0
        self._depth = 0

    @classmethod
    def _restored(cls, deal_number: int | None, line: list[Step], step: int, title: str) -> Game:
        game = cls.__new__(cls)
        game.__setstate__((deal_number, line, step, title))
        return game

    def _become(self, other: Game) -> None:
        """Take on the moves, comments and step of another game of the same deal."""
        with self._changing():
            self._line, self._step, self._title = other._line.copy(), other._step, other._title
            self._edits += 1

    def _checked_step(self, step: int | None) -> int:
        return self._step if step is None else whole_number("The step", step, 0, self.last_step)

    def _push(self, move: Move | str, comment: str = "", automatic: bool = False) -> Move:
        position = self._line[self._step].position
        legal = position.parse_move(move)
        if self._step >= MOST_MOVES:
            raise SolitaireError(_TOO_MANY_MOVES)
        self._line[self._step + 1 :] = [Step(legal, position.after(legal), comment, automatic)]
        self._step += 1
        self._edits += 1
        return legal

    def _play(self, moves: Script) -> None:
        number, first = 0, self._step
        comment: list[str] = []
        for item in _script_items(moves):
            if isinstance(item, Written) and item.comment is not None:
                comment.append(item.comment)
                continue
            self._add_comment(comment)
            number += 1
            move = (item.move or "") if isinstance(item, Written) else item
            try:
                self._push(move)
            except SolitaireError as error:
                shown = f" ({str(move)[:60]})" if isinstance(move, str | Move) else ""
                rule = f" Rule: {error.ruling.rule}." if hasattr(error, "ruling") else ""
                advice = semicolon_advice(step.comment for step in self._line[first + 1 : self._step + 1])
                error.args = (f"Move {number}{shown}: {error}{rule}{advice}",)
                raise
        self._add_comment(comment)

    def _add_comment(self, lines: list[str]) -> None:
        """Move `lines` to the end of the current step's comment."""
        if lines:
            self.comment("\n".join([self._line[self._step].comment, *lines]))
            lines.clear()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Hold the lock, and tell the watchers once, when the outermost change is complete."""
        with self._lock:
            before = self._step, self._edits
            self._depth += 1
            try:
                yield
            finally:
                self._depth -= 1
            if self._watchers and not self._depth and before != (self._step, self._edits):
                for reference in self._watchers.copy():
                    if watcher := reference():
                        watcher()

    def _watch(self, watcher: Callable[[], None]) -> None:
        """Call a board's method after every change. The game doesn't keep the board alive."""
        with self._lock:
            self._lock = BOARD_LOCK
            self._watchers.append(weakref.WeakMethod(watcher))

    def _unwatch(self, watcher: Callable[[], None]) -> None:
        self._watchers = [reference for reference in self._watchers if reference() not in (None, watcher)]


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
            raise SolitaireError(_TOO_MANY_MOVES)
        if isinstance(item, str):
            for number, line in enumerate(item.splitlines(), 1):
                yield from split_moves(line, number)
        else:
            yield item


def position_of(subject: object) -> Position:
    """The position that is meant by a position or a game."""
    if isinstance(subject, Game):
        return subject.position
    if isinstance(subject, Position):
        return subject
    advice = " Open it with Game.from_text." if is_record(subject) else part_to_pass(subject, "game", "position")
    raise SolitaireError(f"Expected a Position or a Game, not {quoted(subject)}.{advice}")


def game_of(subject: object) -> Game:
    """The game itself, or one that starts at a position."""
    return subject if isinstance(subject, Game) else Game.from_position(position_of(subject))
