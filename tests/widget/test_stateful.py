"""Anything that scripts and pages may do, in any order, leaves every card in play and the board true to its game."""

import tempfile
from collections import Counter
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import solitaire_widget as sw
from scripts.protocol import part_classes
from solitaire_widget.widget.actions import action_types
from tests.widget.pages import Page, dropped

TYPES = [action.name for part in part_classes() for action in action_types(part)]
FIELDS = [
    "seen",
    "card",
    "from",
    "to",
    "count",
    "step",
    "serial",
    "name",
    "value",
    "game",
    "options",
    "deal",
    "node",
    "text",
]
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


def contents(game):
    """Every move of a game and every line of its comments, since a script may add one, each with the way to it."""
    found, game = set(), game.copy()
    for line in game.lines():
        game.restart()
        game.branch(line)
        deal = game.name, game.deal_number
        found |= {(deal, *line[:step]) for step in range(1, len(line) + 1)}
        found |= {(deal, *line[:step], it) for step, comment in game.comments.items() for it in comment.splitlines()}
    return found


class BoardMachine(RuleBasedStateMachine):
    @initialize(name=st.sampled_from(["shamrocks", "old-carlton"]), deal=st.integers(1, 50))
    def begin(self, name, deal):
        self.folder = tempfile.TemporaryDirectory()
        self.file = Path(self.folder.name, "game.txt")
        self.reachable, self.deals = set(), 0
        self.open(sw.Solitaire(name, deal, autosave=self.file))

    def open(self, board):
        self.board = board
        self.pages = [Page(self.board, "one"), Page(self.board, "other")]
        self.outboxes = [[], []]
        # Its actions arrive as it makes them.
        self.prompt_page = Page(self.board, "prompt")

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

    @precondition(lambda self: self.board.status == "playing")
    @rule(choice=CHOICE, comment=st.sampled_from(["", " ; a remark", " ; back to 0:"]))
    def script_branches(self, choice, comment):
        self.board.game.branch(f"{self.legal_move(choice)}{comment}")

    @precondition(lambda self: self.board.step)
    @rule()
    def script_prunes(self):
        self.board.game.prune()
        self.reachable = set()

    @rule()
    def the_cell_is_run_again(self):
        name, own = self.board.game.name, sw.Game.load(self.file).to_text()
        self.board.close()
        self.open(sw.Solitaire(name, autosave=self.file))
        assert (self.board.game.to_text(), self.pages[0].detour) == (own, None)

    @rule()
    def page_is_shown_a_win(self):
        page = self.prompt_page
        page.ask("can_win")
        page.do("show_me")

    @rule(type=st.sampled_from(["return", "way_back", "restore", "previous"]))
    def page_goes_back(self, type):
        self.prompt_page.do(type)

    @rule()
    def page_deals_anew(self):
        self.deals += 1
        self.prompt_page.do("new", deal=str(50 + self.deals))

    @precondition(lambda self: self.board.last_step)
    @rule(step=CHOICE, choice=CHOICE, then=st.sampled_from(["stay", "delete", "restore"]))
    def page_chooses_a_line(self, step, choice, then):
        page, step = self.prompt_page, 1 + step % min(self.board.last_step, 4)
        nodes = list(page.branches(step).values())
        before = self.board.game.to_text()
        page.do("switch" if then == "stay" else "delete", step=step, node=nodes[choice % len(nodes)])
        if then == "restore":
            page.do("restore")
            assert self.board.game.to_text() == before
        elif then == "delete":
            self.reachable = set()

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
        if type not in ("new", "think", "delete", "comment"):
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
        saved = sw.Game.load(self.file)
        assert contents(saved) == contents(game)
        assert page.detour == "Back to my game" or saved.positions() == game.positions()

    @invariant()
    def only_a_deletion_makes_a_move_or_a_comment_unreachable(self):
        before = self.reachable
        self.reachable = {item for game in (self.board.game, *self.board.previous_games) for item in contents(game)}
        assert before <= self.reachable


TestBoardMachine = BoardMachine.TestCase
TestBoardMachine.settings = settings(SEEDED, max_examples=20, stateful_step_count=40)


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
