"""A person's moves: making them, taking them back, and explaining those that are refused."""

from collections.abc import Mapping, Sequence

from solitaire_widget.advice.assists import AUTO_PLAY, finishing_moves, moves_home, one_click_move
from solitaire_widget.drawing.frames import HIDDEN
from solitaire_widget.engine.cards import Card
from solitaire_widget.engine.marks import ruling_anchors
from solitaire_widget.engine.moves import DEAL, MOST_CARDS, Move
from solitaire_widget.engine.ruling import IllegalMoveError, Ruling
from solitaire_widget.engine.table import Place, rulebook_of
from solitaire_widget.support.errors import SolitaireError, whole_number
from solitaire_widget.widget.actions import action, offer
from solitaire_widget.widget.board import Board, Part, Update
from solitaire_widget.widget.events import Moved, Moving, Refused, Undone
from solitaire_widget.words import name_card, phrase, sentence_of


class Play(Part):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._selection: Place | None = None
        self._refusal: Ruling | None = None

    def follow(self, update: Update) -> None:
        if update.has_moved:
            self._selection = None

    def traits(self) -> Mapping[str, object]:
        return {"selection": self._selection, "last_refusal": self._refusal}

    @action(positional=True)
    def move(self, from_: str, count: int, card: str = "", to: str | None = None) -> None:
        """Move `count` cards. With no target it is a single click, which takes the best one."""
        position, cards = self.board.game.position, f"{card} {from_}"
        whole_number("The action's 'count'", count, 1, MOST_CARDS)
        if card == HIDDEN:
            text = phrase("That card can't move: it lies face down, and turns up by itself when it is uncovered.")
            self._refuse(Ruling(False, rulebook_of(position).lift_rule, text))
        elif to is not None:
            self._try(f"{cards}>{to} x{count}")
        elif move := one_click_move(position, from_, count):
            # Named, since an action before this one may have put another card in its place.
            self._try(f"{cards}>{move.target} x{count}")
        # A move to the card's own pile fails only for that reason if the cards may be picked up at all.
        elif (ruling := position.explain(f"{cards}>{from_} x{count}")).rule != "build":
            self._refuse(ruling)
        else:
            name = name_card(position, ruling.cards[0], ruling.piles[0], count - 1)
            text = phrase("{card} can't move: no pile or foundation takes it now.", card=name)
            self._refuse(Ruling(False, ruling.rule, text, ruling.cards, ruling.piles))

    @action(positional=True)
    def deal(self) -> None:
        self._try(DEAL)

    @action(positional=True)
    def finish(self) -> None:
        moves = finishing_moves(self.board.game.position)
        if not moves:
            raise SolitaireError(phrase("There is more left to do than sending cards home."))
        self._try(moves[0], moves[1:])

    @action(positional=True)
    def undo(self) -> None:
        """Take back the latest move of a person's, with what auto-play added to it."""
        tree, step = self.board.tree, self.board.game.step
        if not step:
            raise SolitaireError(phrase("There is no move to undo."))
        while tree.line[step].origin == "auto":
            step -= 1
        self.board.game.goto(max(step - 1, 0))
        self.board.say(phrase("Move taken back."), quiet=True)
        self.board.tell(Undone())

    @action(positional=True)
    def redo(self) -> None:
        if self.board.tree.node.followed is None:
            raise SolitaireError(phrase("There is no move to redo."))
        self.board.tree.change(self._redo)

    @action(positional=True)
    def restart(self) -> None:
        if step := self.board.game.step:
            self.board.game.restart()
            self.board.say(
                phrase("Back at the start. Redo keeps every move."),
                "info",
                offer(phrase("Back to where I was"), "goto", step=step),
            )

    @action(positional=True, unasked=True)
    def select(self, card: str = "", from_: str = "", count: int = 1) -> None:
        """A page has picked up a card or, with none, put it down."""
        held = Place(Card.parse(card), from_, count - 1) if card else None
        self._selection = held if held and held in self.board.game.position.find(held.card) else None

    def _try(self, move: Move | str, following: Sequence[Move] | None = None) -> None:
        self.board.tell(Moving())
        tree = self.board.tree
        try:
            legal = tree.node.position.parse_move(move)
        except IllegalMoveError as error:
            self._refuse(error.ruling)
            return
        before = tree.here
        tree.change(self._make, legal, following)
        self.board.tell(Moved(before, tree.line[before.node.step + 1 : tree.step + 1]))

    def _make(self, move: Move, following: Sequence[Move] | None) -> None:
        tree = self.board.tree
        tree.branch(move, "player")
        if following is None:
            self._redo_automatic()
            following = moves_home(tree.node.position, AUTO_PLAY[self.board.settings.auto_play])
        for automatic in following:
            tree.branch(automatic, "auto")

    def _redo(self) -> None:
        self.board.game.redo()
        self._redo_automatic()

    def _redo_automatic(self) -> None:
        tree = self.board.tree
        while (node := tree.node.followed) and node.origin == "auto":
            tree.goto(node.step)

    def _refuse(self, ruling: Ruling) -> None:
        self._refusal = ruling
        concerns = ruling_anchors(self.board.game.position, ruling)
        self.board.say(sentence_of(ruling), "refusal", rule=ruling.rule, concerns=concerns)
        self.board.tell(Refused(ruling))
