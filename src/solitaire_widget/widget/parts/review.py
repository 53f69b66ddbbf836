"""The review of a game on the board, and going back to the last position that could be won.

The review judges by what the player could see, so that it spoils no game. Only going back looks at hidden cards.
"""

from typing import NamedTuple, TypedDict

from solitaire_widget.advice.odds import chance_in_words
from solitaire_widget.advice.reviews import FairReview, Review, better_line, reviewing
from solitaire_widget.engine.marks import find_marks
from solitaire_widget.engine.moves import Move
from solitaire_widget.engine.records.record import MOST_MOVES
from solitaire_widget.engine.tree.nodes import Node, moves_of, onward, walk
from solitaire_widget.engine.tree.tree import Bookmark, Tree
from solitaire_widget.solver.lasting_moves import hides_cards
from solitaire_widget.widget.actions import Offer, action, offer
from solitaire_widget.widget.board import Board, Part, Update
from solitaire_widget.widget.parts.advice import REWIND, Advice, Win
from solitaire_widget.widget.parts.thinking import Thinking
from solitaire_widget.words import phrase, sentence_of, sentences


class CurvePoint(NamedTuple):
    """The chance at one step, and how much of it the next move gave up."""

    chance: float
    cost: float
    words: str


class ReviewMarks(TypedDict):
    """The review of the steps up to `end`. One by chances has a `curve`, with a point for each step.

    In one by proofs, the steps up to `winnable` are winnable, and those from `unwinnable` on are not.
    """

    winnable: int
    unwinnable: int
    end: int
    curve: list[CurvePoint]


_NOT_REVIEWED = ReviewMarks(winnable=-1, unwinnable=0, end=-1, curve=[])


class ReviewState(TypedDict):
    _review: ReviewMarks


class Reviews(Part):
    def __init__(self, board: Board, thinking: Thinking, advice: Advice) -> None:
        super().__init__(board)
        self._thinking, self._advice = thinking, advice
        self._review_marks = _NOT_REVIEWED
        self._reviewed: Node | None = None
        # Where the latest review by chances found a mistake, and the better move there.
        self._better: tuple[Node, Move] | None = None

    def follow(self, update: Update) -> None:
        if update.is_new_game:
            self._reviewed = self._better = None

    def state(self) -> ReviewState:
        # The marks come back when the player returns from a side line.
        is_on_show = self._reviewed is not None and self.board.tree.has_in_line(self._reviewed)
        return ReviewState(_review=self._review_marks if is_on_show else _NOT_REVIEWED)

    @action(positional=True, help="advice")
    def review(self) -> None:
        board = self.board
        sees_all = board.settings.reveal or not hides_cards(board.tree.root.position)
        show = self._show_review if sees_all else self._show_chances
        self._thinking.ask(phrase("Reviewing the game"), reviewing(board.game, peek=sees_all), show)

    @action(positional=True, help="advice")
    def rewind(self) -> None:
        self._thinking.ask(phrase("Looking for the last winnable position"), reviewing(self.board.game), self._rewind)

    @action(positional=True, help="advice")
    def try_better(self) -> None:
        """Go back to the mistake and make the better move, as a side line of the player's own."""
        tree = self.board.tree
        if self._better is not None and tree.has_in_line(self._better[0]):
            # In one change, so that the way back leads to where the player is now.
            tree.change(_branch_at, tree, *self._better)

    def _show_chances(self, review: Review) -> None:
        self._mark_timeline(review)
        self._better = None
        if isinstance(review, FairReview) and review.mistake_number and review.better:
            self._better = self.board.tree.line[review.mistake_number - 1], review.better
        offers = [offer(phrase("Try the better move"), "try_better")] if self._better else []
        self.board.say(sentence_of(review), "info", *offers)

    def _show_review(self, review: Review) -> None:
        self._mark_timeline(review)
        rewind = [] if review.last_winnable in (None, self.board.game.step) else [REWIND]
        self.board.say(sentence_of(review), "info", *self._add_better_line(review), *rewind)
        if review.verdicts[-1] == "unknown":
            self._advice.note_answer(self.review, self.board.game.position)

    def _rewind(self, review: Review) -> None:
        self._mark_timeline(review)
        board, step = self.board, self.board.game.step
        if review.last_winnable is None or review.last_winnable == step:
            board.say(sentence_of(review))
            return
        board.game.goto(review.last_winnable)
        board.annotate(find_marks(board.game.position, review.better or ()))
        text = sentences(phrase("This is the last position known to be winnable."), sentence_of(review))
        way_back = offer(phrase("Back to where I was"), "goto", step=step)
        board.say(text, "info", *self._add_better_line(review), way_back)

    def _add_better_line(self, review: Review) -> list[Offer]:
        """Keep the win that the player has left as a side line, and offer to show it."""
        tree, step = self.board.tree, review.last_winnable
        if step is None or step == len(review.verdicts) - 1:
            return []
        moves = better_line(self.board.game, review)
        if not moves:
            return []
        # A game that was opened from a record may have the line of an earlier review.
        win = Win(step, _win_through(tree.line[step].child(moves[0])) or moves)
        self._advice.offer_win(win)
        tree.change(_add_side_line, tree, win)
        return [offer(phrase("Show the better line"), "show_me")]

    def _mark_timeline(self, review: Review) -> None:
        self._reviewed = node = self.board.tree.node
        self._review_marks = ReviewMarks(
            winnable=-1 if review.last_winnable is None else review.last_winnable,
            unwinnable=node.step + 1 if review.first_unwinnable is None else review.first_unwinnable,
            end=node.step,
            curve=_curve_of(review) if isinstance(review, FairReview) else [],
        )


def _branch_at(tree: Tree, node: Node, move: Move) -> None:
    tree.goto(node.step)
    tree.branch(move, "player")


def _curve_of(review: FairReview) -> list[CurvePoint]:
    points = zip(review.chances, (*review.costs, 0), strict=True)
    return [CurvePoint(round(chance, 3), round(cost, 3), chance_in_words(chance)) for chance, cost in points]


def _win_through(first: Node | None) -> list[Move]:
    """The moves of a line that begins with `first` and wins, if the game has one."""
    path: list[Node] = []
    for node in walk(first) if first else ():
        path[node.step - (path[0].step if path else node.step) :] = [node]
        if node.position.status == "won":
            return moves_of(path)
    return []


def _add_side_line(tree: Tree, win: Win) -> None:
    """Add a line of the solver's, unless it would lengthen the current one. Every line still goes on as it did."""
    here, own = tree.here, tree.own
    rest = moves_of(tree.line[win.step + 1 :])
    if rest == list(win.moves[: len(rest)]) or tree.size + len(win.moves) > MOST_MOVES:
        return
    ends = [*onward(tree.line[win.step].child(win.moves[0]))][-1:]
    tree.goto(win.step)
    for move in win.moves:
        tree.branch(move, "solver")
    for place in (*(Bookmark(end, end) for end in ends), here):
        tree.go_back_to(place)
    tree.set_own(own)
