"""Every line that a game has tried, the current one among them, and the step that it stands at."""

from __future__ import annotations

import re
import threading
import weakref
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from itertools import pairwise
from operator import attrgetter
from typing import Any, NamedTuple, TypeAlias, TypeVar

from solitaire_widget.engine.marks import NO_MARKS, Marks
from solitaire_widget.engine.moves import Move
from solitaire_widget.engine.position import Position
from solitaire_widget.engine.records.record import MOST_MOVES, Origin
from solitaire_widget.engine.records.replay import Row
from solitaire_widget.engine.records.tries import Try
from solitaire_widget.engine.tree.nodes import Node, count, next_serial, onward, paths, walk
from solitaire_widget.support.errors import SolitaireError

Result = TypeVar("Result")

TOO_MANY_MOVES = f"A game holds at most {MOST_MOVES:,} moves in all its lines. Is a generator of moves endless?"


class Change(NamedTuple):
    """What a watcher is told. It compares this with what it was told before, so hearing it twice does no harm."""

    node: Node
    # Counts changes to anything that is stored, which a change of step alone is not.
    edits: int


Watcher: TypeAlias = Callable[[Change], None]


class Bookmark(NamedTuple):
    """A step of one line."""

    node: Node
    end: Node


class _Savepoint(NamedTuple):
    """All that it takes to undo a change."""

    here: Bookmark
    own: Bookmark | None
    size: int
    title: str
    # Newer nodes than this need no undoing.
    serial: int
    old_values: dict[tuple[Node, str], Any]


class Tree:
    """Its attributes are for reading. Each method that changes it is called within `change`."""

    def __init__(self, rows: Sequence[Row[Position]], step: int = 0, title: str = "") -> None:
        nodes: list[Node] = []
        self._savepoints: tuple[_Savepoint, ...] = ()
        for index, row in enumerate(rows):
            parent = nodes[row.parent] if nodes else None
            notes = row.comment, row.marks, row.comment_by, row.marks_by
            node = Node(parent.step + 1 if parent else 0, row.move, row.position, row.origin, *notes)
            nodes.append(node)
            if parent:
                setattr(parent, "children", (*parent.children, node))  # noqa: B010  # Final to everyone else
                if rows[row.parent].followed == index:
                    setattr(parent, "followed", node)  # noqa: B010
        self.root = nodes[0]
        # From the root to an end, by the children that were followed last.
        self.line: list[Node] = [self.root]
        self.step = step
        self.title = title
        # The number of moves in all lines.
        self.size = len(nodes) - 1
        self.edits = 0
        # Counts the moves that scripts have made, so that a watcher can tell one from a change of step.
        self.scripted = 0
        # Only boards use these two, and save them with the game. `given` is a fingerprint of the game as a cell first
        # passed it in, which tells a cell that is run again from one that was edited.
        self.try_, self.given = Try(), ""
        # The step of the first move in the line that the solver made.
        self.solver_step: int | None = None
        # Where the player was before they entered the solver's line, until they go back or play on by themselves.
        self.own: Bookmark | None = None
        self.lock: AbstractContextManager[Any] = threading.RLock()
        self._watchers: list[weakref.WeakMethod[Watcher]] = []
        self._trace_line(0)
        if self.solver_step is not None and step >= self.solver_step:
            self.own = self._before_solver(self.solver_step)

    @property
    def node(self) -> Node:
        """Where the game stands."""
        return self.line[self.step]

    @property
    def here(self) -> Bookmark:
        return Bookmark(self.line[self.step], self.line[-1])

    @property
    def is_changing(self) -> bool:
        return bool(self._savepoints)

    @property
    def is_after_solver(self) -> bool:
        """Whether the solver made any of the moves that led here."""
        return self.solver_step is not None and self.step >= self.solver_step

    @property
    def own_place(self) -> Bookmark | None:
        """Where the player's own game stands while the solver's line is on show. None while it is their own."""
        if self.own is None or self.solver_step is None:
            return None
        latest = next((node for node in reversed(self.line[self.solver_step :]) if node.origin != "solver"), None)
        if latest is None:
            return self.own
        # They have played on from the solver's moves, which made those a part of their game.
        return Bookmark(latest, self.line[-1]) if self.step > latest.step else None

    @property
    def has_persons_work(self) -> bool:
        return any(node.has_persons_work for node in walk(self.root))

    @property
    def latest(self) -> Change:
        """Equal to an earlier one only if the game has neither moved nor been edited since."""
        return Change(self.node, self.edits)

    def has_in_line(self, node: Node) -> bool:
        return node.step < len(self.line) and self.line[node.step] is node

    def change(self, work: Callable[..., Result], *arguments: Any) -> Result:
        """Do all of `work` or, on any error, none of it. Watchers hear of it when the outermost change is over.

        This is no context manager, since Ctrl+C can strike between one's entry and its body.
        """
        with self.lock:
            outer = self._savepoints
            savepoint = _Savepoint(self.here, self.own, self.size, self.title, next_serial(), {})
            try:
                try:
                    self._savepoints = (*outer, savepoint)
                    result = work(*arguments)
                    if not outer:
                        self._keep_own(savepoint.here)
                except BaseException:
                    self._roll_back(savepoint)
                    raise
                finally:
                    self._savepoints = outer
                self._tell_watchers()
            except BaseException:
                # A watcher may have been waiting for the change to end, or been interrupted itself.
                self._tell_watchers()
                raise
            return result

    def watch(self, watcher: Watcher, lock: AbstractContextManager[Any]) -> None:
        """Call a method after every change, without keeping its object alive. From now on changes hold `lock`."""
        with self.lock:
            self.lock = lock
            self._watchers.append(weakref.WeakMethod(watcher))

    def unwatch(self, watcher: Watcher) -> None:
        self._watchers = [reference for reference in self._watchers if reference() not in (None, watcher)]

    def goto(self, step: int) -> None:
        self.step = step

    def retitle(self, title: str) -> None:
        self.edits += title != self.title
        self.title = title

    def comment(self, node: Node, text: str, by: Origin) -> None:
        """Set a comment, or with no text remove it. A script only adds to a person's, and the solver changes none."""
        old, old_by = node.comment, node.comment_by
        if old and by == "solver" != old_by:
            return
        if old and text and old_by == "player" != by:
            text, by = _both_comments(old, text), "player"
        if text != old:
            self._edit(node, "comment", text)
            self._edit(node, "comment_by", by)

    def mark(self, node: Node, marks: Marks, by: Origin) -> None:
        """Set a step's marks, or with none remove them. A script only adds to a person's."""
        if NO_MARKS not in (node.marks, marks) and node.marks_by == "player" != by:
            marks, by = node.marks.joined(marks), "player"
        if marks != node.marks:
            self._edit(node, "marks", marks)
            self._edit(node, "marks_by", by)

    def branch(self, move: Move, origin: Origin) -> None:
        """Make a legal move and drop nothing. If it has been tried here before, its line is followed."""
        parent = self.node
        child = parent.child(move)
        is_own_move = origin != "solver" and not self.is_after_solver
        if child is None:
            child = Node(parent.step + 1, move, parent.position.after(move), origin)
            self._attach(parent, child)
        elif origin in ("player", "auto") or (is_own_move and child.origin == "solver"):
            # It counts as made by whoever made it last, except that a script takes over only the solver's moves.
            self._edit(child, "origin", origin)
        self.scripted += origin == "script"
        if is_own_move:
            self.own = None
        if parent.followed is not child or len(self.line) == child.step or self.solver_step == child.step:
            self._edit(parent, "followed", child)
            self._trace_line(parent.step)
        self.step = child.step

    def replace(self, move: Move, origin: Origin) -> None:
        """Make a legal move in place of the current line's future, and of any other line that began with it.

        What a person made there stays, and so do the moves that lead to it.
        """
        parent = self.node
        if parent.children:
            for child in parent.children:
                if child is parent.followed or child.move is move:
                    self._drop_scripts_work(parent, child)
            self._trace_line(parent.step)
            if (kept := parent.child(move)) and kept.comment_by == "script":
                self.comment(kept, "", "script")
        self.branch(move, origin)

    def remove(self, node: Node) -> None:
        """Take away a child of one of the line's nodes, with all that follows it."""
        parent = self.line[node.step - 1]
        was_followed = parent.followed is node
        self._detach(parent, [node])
        if was_followed:
            self.step = min(self.step, parent.step)
            self._trace_line(parent.step)

    def switch(self, node: Node) -> None:
        """Go to a child of one of the line's nodes."""
        self._follow([self.line[node.step - 1], node])
        self.step = node.step

    def graft(self, path: Sequence[Node]) -> None:
        """Take in the last node of `path` and all below it, from another tree or from `remove`, and go there.

        Where this tree has the same moves already, nothing that a person made in either is lost.
        """
        self.step = 0
        for node in path[1:-1]:
            if node.move is not None:
                self.branch(node.move, node.origin)
        top = path[-1]
        waiting = [(self.node, top)] if top.step else self._merge(self.root, top)
        while waiting:
            parent, node = waiting.pop()
            if twin := parent.child(node.move):
                waiting += self._merge(twin, node)
            else:
                self._attach(parent, node)
        line = [self.node]
        for node in onward(top if top.step else top.followed):
            line.append(line[-1].child(node.move) or node)
        self._follow(line)
        self.step = top.step

    def become(self, other: Tree) -> None:
        """Take over all that another tree with the same start holds. That one must not be used again."""
        for name in ("comment", "comment_by", "marks", "marks_by", "children", "followed"):
            self._edit(self.root, name, getattr(other.root, name))
        self._trace_line(0)
        self.step, self.size, self.own = other.step, other.size, other.own
        self.retitle(other.title)

    def go_back_to(self, bookmark: Bookmark) -> bool:
        """Go to a step of any line, and tell whether it was still there."""
        for wanted in (bookmark.end, bookmark.node):
            if path := next((path for path in paths(self.root) if path[-1] is wanted), None):
                self._follow(path)
                self.step = bookmark.node.step
                return True
        return False

    def set_own(self, own: Bookmark | None) -> None:
        self.own = own

    def leave_solver(self) -> None:
        """Go back to the player's own game."""
        if self.own and not self.go_back_to(self.own) and self.solver_step is not None:
            self.go_back_to(self._before_solver(self.solver_step))
        self.own = None

    def _merge(self, twin: Node, node: Node) -> list[tuple[Node, Node]]:
        if node.comment:
            if twin.comment and twin.comment_by == "player":
                text = _both_comments(twin.comment, node.comment)
            else:
                text = _both_comments(node.comment, twin.comment) if node.comment_by == "player" else node.comment
            self.comment(twin, text, node.comment_by)
        if node.marks != NO_MARKS:
            self.mark(twin, twin.marks.joined(node.marks), node.marks_by)
        if node.origin == "player":
            self._edit(twin, "origin", "player")
        return [(twin, child) for child in reversed(node.children)]

    def _drop_scripts_work(self, parent: Node, top: Node) -> None:
        """Take away each part of a child's lines that holds nothing of a person's."""
        mover = next(node for node in reversed(self.line[: parent.step + 1]) if node.origin != "auto")
        if top.origin == "player" or (top.origin == "auto" and mover.step > 0 and mover.origin == "player"):
            return
        nodes, kept = list(walk(top)), set[Node]()
        for node in nodes:
            # Auto-play's moves belong to the move that set them off.
            if node.origin == "player" or (node.origin == "auto" and node in kept):
                kept.update(child for child in node.children if child.origin == "auto")
        for node in reversed(nodes):
            if node.has_persons_work or not kept.isdisjoint(node.children):
                kept.add(node)
        if top not in kept:
            self._detach(parent, [top])
        for node in kept:
            self._detach(node, [child for child in node.children if child not in kept])

    def _attach(self, parent: Node, child: Node) -> None:
        self.size += count(child)
        if self.size > MOST_MOVES:
            raise SolitaireError(TOO_MANY_MOVES)
        siblings = parent.children
        self._edit(
            parent, "children", (*sorted((*siblings, child), key=attrgetter("serial")),) if siblings else (child,)
        )
        if parent.followed is None:
            self._edit(parent, "followed", child)

    def _detach(self, parent: Node, children: Sequence[Node]) -> None:
        self.size -= sum(map(count, children))
        left = tuple([child for child in parent.children if child not in children])
        self._edit(parent, "children", left)
        if parent.followed in children:
            self._edit(parent, "followed", left[-1] if left else None)

    def _follow(self, path: Sequence[Node]) -> None:
        for parent, child in pairwise(path):
            self._edit(parent, "followed", child)
        self._trace_line(path[0].step)

    def _trace_line(self, step: int) -> None:
        """Work out the line again from `step` on."""
        rest = list(onward(self.line[step].followed))
        self.line[step + 1 :] = rest
        if self.solver_step is None or self.solver_step > step:
            self.solver_step = next((node.step for node in rest if node.origin == "solver"), None)

    def _edit(self, node: Node, name: str, value: object) -> None:
        old = getattr(node, name)
        if old != value:
            for savepoint in self._savepoints:
                if node.serial < savepoint.serial:
                    savepoint.old_values.setdefault((node, name), old)
            self.edits += 1
            setattr(node, name, value)

    def _roll_back(self, savepoint: _Savepoint) -> None:
        for (node, name), value in savepoint.old_values.items():
            setattr(node, name, value)
        if savepoint.old_values:
            self._trace_line(0)
        self.step, self.own = savepoint.here.node.step, savepoint.own
        self.size, self.title = savepoint.size, savepoint.title

    def _keep_own(self, before: Bookmark) -> None:
        if self.solver_step is None:
            self.own = None
        elif self.own is None and self.step >= self.solver_step:
            self.own = before

    def _before_solver(self, solver_step: int) -> Bookmark:
        """The step at which the solver's line begins, in the newest line that isn't the solver's."""
        node = self.line[solver_step - 1]
        own = [child for child in node.children if child.origin != "solver"]
        return Bookmark(node, [*onward(own[-1])][-1] if own else node)

    def _tell_watchers(self) -> None:
        if self._watchers and not self._savepoints:
            for reference in self._watchers.copy():
                if watcher := reference():
                    watcher(self.latest)


def _both_comments(persons: str, other: str) -> str:
    """A person's comment, and those lines of another that it lacks. They may have written before or after a line."""
    # From the start of a word, since "Look" doesn't say "ok".
    lacking = (line for line in other.splitlines() if line and not re.search(rf"(?<!\w){re.escape(line)}", persons))
    return "\n".join([persons, *lacking])
