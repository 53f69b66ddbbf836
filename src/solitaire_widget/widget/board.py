"""A board without its widget: a game, the settings, a notice and marks, and the parts that do everything else."""

from __future__ import annotations

import atexit
import threading
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple, TypeAlias, TypedDict, TypeVar
from weakref import WeakSet

from solitaire_widget.engine.game import Game, tree_of
from solitaire_widget.engine.marks import NO_MARKS, Anchor, Marks, Pointer
from solitaire_widget.engine.tree.tree import Change, Tree
from solitaire_widget.support.errors import SolitaireError, quoted
from solitaire_widget.widget.actions import Action, ActionType, Offer, action_types, checked_field
from solitaire_widget.widget.events import Acted, Closing, GameLeft, Helped
from solitaire_widget.widget.inbox import Revisions
from solitaire_widget.widget.settings import Settings, checked_setting
from solitaire_widget.words import Language, aloud, find_language, phrase, words_of

Event = TypeVar("Event")

NoticeKind: TypeAlias = Literal["info", "refusal", "warning", "error"]

_STARTED: WeakSet[Board] = WeakSet()

# Some hosts handle clicks on another thread while a cell runs. Boards and the games they watch all share this one
# lock, so no two locks can ever be taken in opposite orders.
BOARD_LOCK = threading.RLock()


class Notice(TypedDict):
    """A line of text above the table. With no text there is none."""

    id: int
    text: str
    spoken: str
    kind: NoticeKind
    offers: list[Offer]
    # Only for screen readers.
    quiet: bool
    # For a refused move: the rule's id, and the cards that it is about.
    rule: str
    concerns: list[Anchor]


class Annotations(TypedDict):
    """What is drawn on the table until the position changes."""

    arrows: list[Pointer]
    highlights: list[Anchor]
    caption: str


class BoardState(TypedDict):
    _notice: Notice
    _marks: Annotations


_NO_NOTICE = Notice(id=0, text="", spoken="", kind="info", offers=[], quiet=False, rule="", concerns=[])


class Update(NamedTuple):
    """What has happened since the parts last heard. If it is neither of these, it is an edit or a setting."""

    is_new_game: bool
    has_moved: bool


class Part:
    """One thing that a board can do. Making one adds it to its board.

    It gets the parts that it needs as arguments, so it always comes after them, and hears of everything after them.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        board.parts.append(self)

    def follow(self, update: Update) -> None:
        """Take note of a change. After Ctrl+C it may be told the same again."""

    def state(self) -> Mapping[str, object]:
        """What pages are told, as a TypedDict. Values are replaced, never changed, and hold no None at any depth."""
        return {}

    def traits(self) -> Mapping[str, object]:
        """The values of the public traits that this part keeps."""
        return {}

    def settle(self) -> None:
        """Do slow work, such as saving, now that pages have been told. What it changes needs a batch of its own."""

    def close(self) -> None:
        """The board is going away."""


class Board:
    """Every change is made within `batch`, at whose end `publish` is called once."""

    def __init__(self, game: Game, settings: Settings) -> None:
        self.game, self.settings = game, settings
        self.parts: list[Part] = []
        self.revisions = Revisions()
        # The page whose action is being applied.
        self.author: str | None = None
        # The language of the page that shows the board, if it is one of ours.
        self.page_language: str | None = None
        self.notice = _NO_NOTICE
        self.marks, self.caption = NO_MARKS, ""
        # Set by the widget.
        self.publish: Callable[[], None] = lambda: None
        self.validate: Callable[[str, object], object] = lambda name, value: value
        self.send_to_page: Callable[[Mapping[str, object]], None] = lambda message: None
        self._actions: dict[str, tuple[Part, ActionType]] = {}
        self._listeners: dict[type, list[Callable[[Any], object]]] = {}
        self._followed_game = game
        self._followed: tuple[Tree, Change, Settings] | None = None
        self._notices_given = self._batch_depth = 0
        self._is_closed = False

    @property
    def tree(self) -> Tree:
        return tree_of(self.game)

    @property
    def language(self) -> Language:
        """The language in use. Parts keep their Phrases as they are, and the widget translates what it sends."""
        return find_language(self.settings.language or self.page_language, self.settings.local_ranks)

    def start(self) -> None:
        """Have the parts take in the game, once they are all made."""
        for part in self.parts:
            for kind in action_types(type(part)):
                if self._actions.setdefault(kind.name, (part, kind))[0] is not part:
                    raise TypeError(f"Two parts have the action {kind.name!r}.")
        self.show(self.game)
        keys = Counter(key for part in self.parts for key in (*part.state(), *part.traits()))
        if doubled := [key for key, count in keys.items() if count > 1]:
            raise TypeError(f"Two parts have the state {doubled[0]!r}.")
        _STARTED.add(self)

    def on(self, kind: type[Event], listener: Callable[[Event], object]) -> None:
        """Call `listener` with every event of a kind."""
        self._listeners.setdefault(kind, []).append(listener)

    def tell(self, event: object) -> None:
        for listener in self._listeners.get(type(event), ()):
            listener(event)

    def batch(self, work: Callable[..., object], *arguments: Any) -> None:
        """Do `work`, and publish all that it changed at once. As `Tree.change`, this is safe against Ctrl+C."""
        with BOARD_LOCK:
            depth = self._batch_depth
            try:
                try:
                    self._batch_depth = depth + 1
                    work(*arguments)
                finally:
                    self._batch_depth = depth
                self._end_batch()
            except BaseException:
                self._end_batch()
                raise

    def show(self, game: Game) -> None:
        """Put another game on the board."""
        self.batch(self._show, game)

    def set(self, name: str, value: object) -> None:
        """Change a setting."""
        self.batch(self._set, name, checked_setting(name, self.validate(name, checked_setting(name, value))))

    def annotate(self, marks: Marks, caption: str = "") -> None:
        """Draw on the table until the position changes."""
        self.marks, self.caption = marks, caption

    def say(
        self,
        text: str,
        kind: NoticeKind = "info",
        *offers: Offer,
        quiet: bool = False,
        rule: str = "",
        concerns: Sequence[Anchor] = (),
    ) -> None:
        """Put a notice on the board, where it stays until the position changes or another comes."""
        self._notices_given += 1
        # A file's name may hold what can't be sent. Any other text is left as it is, so that a Phrase stays one.
        sendable = text.encode(errors="replace").decode()
        text = text if sendable == text else sendable
        self.notice = Notice(
            id=self._notices_given,
            text=text,
            spoken=aloud(text),
            kind=kind,
            offers=[*offers],
            quiet=quiet,
            rule=rule,
            concerns=[*concerns],
        )

    def clear_notice(self) -> None:
        self.notice = _NO_NOTICE

    @contextmanager
    def showing_errors(self, source: str = "") -> Iterator[None]:
        """Hosts show a handler's exception nowhere, so put it on the board."""
        try:
            yield
        except Exception as error:
            expected = isinstance(error, SolitaireError) and not source
            text = words_of(error) if expected else f"{source or 'Python'} raised {type(error).__name__}: {error}"
            self.say(text if len(text) <= 1000 else text[:1000], "refusal" if expected else "error")

    def apply(self, page: str, sent: Action) -> bool:
        """Do what a page asks. False means that it was out of date, and may have missed a message."""
        name = checked_field("type", sent.get("type"), str)
        if name not in self._actions:
            raise SolitaireError(f"This board has no action {quoted(name)}.")
        part, kind = self._actions[name]
        if not (self.settings.interactive or kind.watcher):
            raise SolitaireError(phrase("This board is for watching only."))
        if kind.positional and self.revisions.is_stale(page, checked_field("seen", sent.get("seen"), int)):
            if not kind.unasked:
                self.say(phrase("The game had changed in the meantime, so that was not done."), "refusal")
            return False
        try:
            # What an unasked action leads to, the page couldn't foresee, so it doesn't count as the page's own doing.
            self.author = None if kind.unasked else page
            kind.method(part, **kind.arguments(sent))
        finally:
            self.author = None
        if kind.help:
            self.tell(Helped(kind.help))
        if not kind.unasked:
            self.tell(Acted())
        return True

    def state(self) -> BoardState:
        marks = Annotations(arrows=[*self.marks.arrows], highlights=[*self.marks.highlights], caption=self.caption)
        return BoardState(_notice=self.notice, _marks=marks)

    def close(self) -> None:
        if self._is_closed:
            return
        with BOARD_LOCK:
            self._is_closed = True
            self.tree.unwatch(self._hear)
            self.publish = lambda: None
            self.tell(Closing())
            for part in self.parts:
                part.close()

    def _show(self, game: Game) -> None:
        self.tree.unwatch(self._hear)
        tree_of(game).watch(self._hear, BOARD_LOCK)
        self.game = game
        self._follow()

    def _set(self, name: str, value: Any) -> None:
        if name == "reveal" and value != self.settings.reveal:
            # They may point at hidden cards.
            self.annotate(NO_MARKS)
        self.settings = self.settings._replace(**{name: value})
        self._follow()

    def _hear(self, change: Change) -> None:
        self.batch(self._follow)

    def _follow(self) -> None:
        game, now = self.game, (self.tree, self.tree.latest, self.settings)
        before = self._followed
        if before is not None and (now == before or self.tree.is_changing):
            return
        is_new_game = before is None or self._followed_game is not game
        update = Update(is_new_game, before is None or before[1].node is not self.tree.node)
        if update.has_moved:
            self.revisions.advance(self.author)
            self.clear_notice()
            self.annotate(NO_MARKS)
        if self._followed_game is not game:
            self.tell(GameLeft(self._followed_game))
        errors = []
        for part in self.parts:
            try:
                part.follow(update)
            # A teacher's own goal may fail, and the rest of the board must still be right.
            except Exception as error:
                errors.append(error)
        self._followed_game, self._followed = game, now
        if errors:
            raise errors[0]

    def _end_batch(self) -> None:
        # In the midst of a script the game is not yet to be shown. Its end brings another batch.
        if not self._batch_depth and not self.tree.is_changing:
            try:
                self._batch_depth = 1
                self._follow()
            finally:
                self._batch_depth = 0
            self.publish()


@atexit.register
def _close_all() -> None:
    """Otherwise the garbage collector closes boards while Python takes itself apart, which is too late to save."""
    for board in list(_STARTED):
        board.close()
