"""The widget's plumbing: actions come in one by one, and each change goes out as one message."""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, Literal, TypeAlias

import anywidget
import traitlets

from solitaire_widget.engine.errors import SolitaireError, quoted
from solitaire_widget.widget.protocol import Action, Inbox

BOARD_LOCK = threading.RLock()

# A button beside a notice: its label, and the action that it sends.
Offer: TypeAlias = tuple[str, dict[str, Any]]
NoticeKind: TypeAlias = Literal["info", "refusal", "warning", "error"]


def synced(default: Any) -> Any:
    """A trait that only Python sets. It is always given a new value, never changed in place."""
    return traitlets.Any(default).tag(sync=True)


class Channel(anywidget.AnyWidget):
    """A widget that answers the action of type "x" with its method `_do_x`."""

    _actions = traitlets.Any(None).tag(sync=True, echo_update=False)
    _acks = synced({})
    _notice = synced(None)

    # Of the traits that a page may write, those that aren't handled as actions.
    _WRITABLE: ClassVar[frozenset[str]] = frozenset({"layout", "tabbable", "tooltip", "_dom_classes", "_view_count"})

    _batch_depth = 0
    _telling_observers = False
    _notices_given = 0

    def __init__(self, **traits: Any) -> None:
        self._inbox = Inbox()
        self._unsent: set[str] = set()
        self._untold: deque[Any] = deque()
        super().__init__(**traits)
        self.on_msg(_take_retry)

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """Take what a page has written."""
        with BOARD_LOCK:
            if written := {name: value for name, value in sync_data.items() if name in self._WRITABLE}:
                with self._showing_errors():
                    super().set_state(written)
            if sync_data.get("_actions") is not None:
                self._receive(sync_data["_actions"])

    def notify_change(self, change: Any) -> None:
        """Within a batch, hold a change back until the whole board is consistent."""
        with BOARD_LOCK:
            if not self._batch_depth:
                super().notify_change(change)
                return
            self._untold.append(change)
            if change["name"] in self.keys:
                self._unsent.add(change["name"])

    def _receive(self, payload: object) -> None:
        with BOARD_LOCK, self._showing_errors():
            for action in self._inbox.take(payload):
                with self._batch(), self._showing_errors():
                    self._acks = self._inbox.acknowledgements()
                    self._apply(action)

    def _apply(self, action: Action) -> None:
        kind = action.text("type")
        handler = getattr(self, f"_do_{kind}", None)
        if handler is None:
            raise SolitaireError(f"This board has no action {quoted(kind)}.")
        handler(action)

    def _resend(self) -> None:
        """Have this batch carry all that ever changes, for a page that may have missed a message."""
        self._unsent.update(set(self.keys) - {"_esm", "_css", "_actions"})

    def _say(self, text: str, kind: NoticeKind = "info", *offers: Offer, **details: Any) -> None:
        """Put a notice on the board, where it stays until the game changes or another comes."""
        self._notices_given += 1
        self._notice = {"id": self._notices_given, "text": text, "kind": kind, "offers": list(offers), **details}

    @contextmanager
    def _showing_errors(self, source: str = "") -> Iterator[None]:
        """Hosts show a handler's exception nowhere, so put it on the board."""
        try:
            yield
        except Exception as error:
            expected = isinstance(error, SolitaireError) and not source
            text = str(error) if expected else f"{source or 'Python'} raised {type(error).__name__}: {error}"
            self._say(text.encode(errors="replace").decode()[:1000], "refusal" if expected else "error")

    @contextmanager
    def _batch(self) -> Iterator[None]:
        """Send all that changes within as one message, and only then tell observers, who may be slow or fail."""
        with BOARD_LOCK:
            self._batch_depth += 1
            try:
                yield
            finally:
                self._batch_depth -= 1
                if not self._batch_depth:
                    unsent, self._unsent = self._unsent, set()
                    self.send_state(sorted(unsent))
                    self._after_sending()

    def _after_sending(self) -> None:
        # An observer that changes the game adds to the queue, which the outermost call works off in order.
        if self._telling_observers:
            return
        self._telling_observers = True
        try:
            while self._untold:
                change = self._untold.popleft()
                with self._showing_errors(f"An observer of {change['name']}"):
                    traitlets.HasTraits.notify_change(self, change)
        finally:
            self._telling_observers = False


def _take_retry(channel: Channel, content: object, _buffers: object) -> None:
    """Take actions that came as a custom message, as they do when a host has stalled the trait."""
    channel._receive(content)
    # A retry may also mean that the page has missed the answer, as after a lost connection.
    if isinstance(content, dict) and content.get("resync"):
        with channel._batch():
            channel._resend()
