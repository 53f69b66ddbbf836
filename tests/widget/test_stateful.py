"""Anything that scripts and pages may do, in any order, leaves every card in play and the board true to its game."""

import tempfile
from collections import Counter
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import solitaire_widget as sw
from tests.widget.pages import Page, dropped

TYPES = [name.removeprefix("_do_") for name in dir(sw.Solitaire) if name.startswith("_do_")]
FIELDS = ["seen", "card", "from", "to", "count", "step", "serial", "name", "value", "game", "options", "deal"]
PLAUSIBLE = ["t1", "t2", "f", "f1", "stock", "AS", "KH", "coach", "auto_play", "safe", "old-carlton", "7", "²", ""]
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 9)
    | st.integers()
    | st.floats()
    | st.text(max_size=8)
    | st.sampled_from(PLAUSIBLE),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["page", "actions", "n", "kings"]), inner)
    ),
    max_leaves=5,
)
ODD_FIELDS = st.dictionaries(st.sampled_from(FIELDS), JSON, max_size=5)
CHOICE = st.integers(0, 1000)
SEEDED = settings(derandomize=True, database=None, deadline=None)


class BoardMachine(RuleBasedStateMachine):
    @initialize(name=st.sampled_from(["shamrocks", "old-carlton"]), deal=st.integers(1, 50))
    def begin(self, name, deal):
        self.folder = tempfile.TemporaryDirectory()
        self.file = Path(self.folder.name, "game.txt")
        self.board = sw.Solitaire(name, deal, autosave=self.file)
        self.pages = [Page(self.board, "one"), Page(self.board, "other")]
        self.outboxes = [[], []]

    def teardown(self):
        if hasattr(self, "board"):
            self.board.close()
            self.folder.cleanup()

    def legal_move(self, choice):
        moves = self.board.game.legal_moves()
        return moves[choice % len(moves)]

    def queue(self, page, type, **fields):
        self.outboxes[page].append(self.pages[page].numbered(type, **fields))

    @precondition(lambda self: self.board.status == "playing")
    @rule(choice=CHOICE, animated=st.booleans())
    def script_moves(self, choice, animated):
        self.board.play(self.legal_move(choice), delay=float(animated))

    @rule(choice=CHOICE)
    def script_goes_to_a_step(self, choice):
        self.board.step = choice % (self.board.last_step + 1)

    @rule(mode=st.sampled_from(["off", "aces", "safe"]))
    def script_sets_auto_play(self, mode):
        self.board.auto_play = mode

    @rule()
    def script_loads_the_saved_game(self):
        self.board.game = sw.Game.load(self.file)

    @precondition(lambda self: self.board.status == "playing")
    @rule(page=st.integers(0, 1), choice=CHOICE, at_once=st.booleans())
    def page_moves(self, page, choice, at_once):
        move = self.legal_move(choice)
        self.queue(page, "move", **dropped(move)) if move.card else self.queue(page, "deal")
        if at_once:
            self.pages[page].write(*self.outboxes[page])

    @rule(page=st.integers(0, 1), type=st.sampled_from(["undo", "redo", "restart", "back", "forward", "finish"]))
    def page_presses_a_button(self, page, type):
        self.queue(page, type)

    @rule(page=st.integers(0, 1), type=st.sampled_from(TYPES), fields=ODD_FIELDS)
    def page_sends_nonsense(self, page, type, fields):
        # A random deal, or a timed slice, would make the run unrepeatable.
        if type not in ("new", "think"):
            self.queue(page, type, **fields)

    @rule(page=st.integers(0, 1), random=st.randoms(use_true_random=False))
    def host_delivers_some_actions_in_any_order(self, page, random):
        outbox = self.outboxes[page]
        self.pages[page].write(*random.sample(outbox, random.randint(0, len(outbox))))

    @rule(page=st.integers(0, 1))
    def host_delivers_everything_twice(self, page):
        self.pages[page].write(*self.outboxes[page])
        record = self.board.game.to_text()
        self.pages[page].write(*self.outboxes[page])
        assert self.board.game.to_text() == record
        assert self.pages[page]["_acks"].get(self.pages[page].name, 0) == len(self.outboxes[page])

    @invariant()
    def every_card_is_there(self):
        position = self.board.game.position
        copies = Counter(card for pile in (*position.tableau, *position.foundations, position.stock) for card in pile)
        assert (len(copies), set(copies.values())) == (52, {len(position.foundations) // 4})

    @invariant()
    def the_board_and_the_file_agree_with_the_game(self):
        board, game, page = self.board, self.board.game, self.pages[0]
        assert not page.has_crashed, page.notice
        assert (board.step, board.last_step, board.status) == (game.step, game.last_step, game.status)
        assert board.last_move == (game.history[-1] if game.step else None)
        for name, cards in page["_scene"]["piles"].items():
            assert cards.split() == [str(card or "?") for card in game.position.view().pile(name)]
        assert sw.Game.load(self.file).positions() == game.positions()


TestBoardMachine = BoardMachine.TestCase
TestBoardMachine.settings = settings(SEEDED, max_examples=30, stateful_step_count=40)


@settings(SEEDED, max_examples=120)
@given(payload=JSON, actions=st.lists(st.tuples(st.sampled_from(TYPES), ODD_FIELDS), max_size=12))
def test_fuzzed_actions_only_ever_get_a_refusal(payload, actions):
    board = sw.Solitaire("old-carlton", deal=7)
    page = Page(board, "the fuzzed page")
    board.set_state({"_actions": payload})
    page.send(payload)
    assert not page.has_crashed, page.notice
    for type, fields in actions:
        page.do(type, **fields)
        assert not page.has_crashed, page.notice
    board.close()
