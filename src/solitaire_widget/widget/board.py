"""A table on which a person can move the cards."""

from typing import Any

from solitaire_widget.drawing.frames import HIDDEN
from solitaire_widget.engine.cards import Card
from solitaire_widget.engine.errors import SolitaireError, choose
from solitaire_widget.engine.game import tree_of
from solitaire_widget.engine.marks import ruling_anchors
from solitaire_widget.engine.moves import DEAL, Move
from solitaire_widget.engine.ruling import IllegalMoveError, Ruling
from solitaire_widget.engine.table import Place, rulebook_of
from solitaire_widget.widget.assists import AUTO_PLAY, finishing_moves, moves_home, one_click_move
from solitaire_widget.widget.protocol import Action
from solitaire_widget.widget.settings import Choice, Switch
from solitaire_widget.widget.table import TableWidget


class Board(TableWidget):
    """Takes a player's moves, and explains those that it refuses."""

    interactive = Switch(True).tag(sync=True)
    one_click = Switch(False).tag(sync=True)
    auto_play = Choice(*AUTO_PLAY).tag(sync=True)

    _POSITIONAL = TableWidget._POSITIONAL | {"move", "deal", "undo", "redo", "restart", "finish", "select"}
    # The settings that a page has controls for.
    _CONTROLS: tuple[str, ...] = ("four_color", "one_click", "auto_play")
    # All that a page may do on a board that is only for watching.
    _WATCHING = frozenset({"goto", "back", "forward", "rows", "shown", "think", "copy"})

    def _apply(self, action: Action) -> None:
        if not self.interactive and action.text("type") not in self._WATCHING:
            raise SolitaireError("This board is for watching only.")
        super()._apply(action)

    def _player_moves(self, move: Move | str) -> None:
        """Make a person's move and what auto-play adds to it, or else show why not."""
        game = self._game
        try:
            legal = game.position.parse_move(move)
            self._make([legal, *moves_home(game.position.after(legal), AUTO_PLAY[self.auto_play])])
        except IllegalMoveError as error:
            self._refuse(error.ruling)

    def _refuse(self, ruling: Ruling) -> None:
        self._say(ruling.text, "refusal", rule=ruling.rule, concerns=ruling_anchors(self._game.position, ruling))

    def _turn_start(self) -> int:
        """The step before the player's latest move, passing over what was auto-played after it."""
        step = self._game.step
        while tree_of(self._game).line[step].origin == "auto":
            step -= 1
        return max(step - 1, 0)

    def _do_move(self, action: Action) -> None:
        """Move `count` cards. With no target it is a single click, which takes the best one."""
        position, source, count = self._game.position, action.text("from"), action.number("count", 1, 999)
        card = action.text("card", "")
        cards = f"{card} {source}"
        if card == HIDDEN:
            text = "That card can't move: it lies face down, and turns up by itself when it is uncovered."
            self._refuse(Ruling(False, rulebook_of(position).lift_rule, text))
        elif "to" in action.fields:
            self._player_moves(f"{cards}>{action.text('to')} x{count}")
        elif move := one_click_move(position, source, count):
            # Named, since an action before this one may have put another card in its place.
            self._player_moves(f"{cards}>{move.target} x{count}")
        # A move to the card's own pile fails only for that reason if the cards may be picked up at all.
        elif (ruling := position.explain(f"{cards}>{source} x{count}")).rule != "build":
            self._refuse(ruling)
        else:
            text = f"{ruling.cards[0].symbol} can't move: no pile or foundation takes it now."
            self._refuse(Ruling(False, ruling.rule, text, ruling.cards, ruling.piles))

    def _do_deal(self, action: Action) -> None:
        self._player_moves(DEAL)

    def _do_undo(self, action: Action) -> None:
        if not self._game.step:
            raise SolitaireError("There is no move to undo.")
        self._game.goto(self._turn_start())
        self._say("Move taken back.", quiet=True)

    def _do_redo(self, action: Action) -> None:
        line, step = tree_of(self._game).line, self._game.step + 1
        while step + 1 < len(line) and line[step + 1].origin == "auto":
            step += 1
        self._game.goto(step)

    def _do_restart(self, action: Action) -> None:
        if step := self._game.step:
            self._game.restart()
            self._say("Back at the start. Redo keeps every move.", "info", ("Back to where I was", goto(step)))

    def _do_finish(self, action: Action) -> None:
        moves = finishing_moves(self._game.position)
        if not moves:
            raise SolitaireError("There is more left to do than sending cards home.")
        self._make(moves)

    def _make(self, moves: list[Move]) -> None:
        tree = tree_of(self._game)
        tree.change(lambda: list(map(tree.branch, moves, ["player", *["auto"] * len(moves)])))  # type: ignore[arg-type]

    def _do_select(self, action: Action) -> None:
        held = None
        if "card" in action.fields:
            held = Place(Card.parse(action.text("card")), action.text("from"), action.number("count", 1) - 1)
        self.set_trait("selection", held if held and held in self._game.position.find(held.card) else None)

    def _do_set(self, action: Action) -> None:
        setattr(self, choose("setting", action.text("name"), self._CONTROLS), action.fields.get("value"))


def goto(step: int) -> dict[str, Any]:
    """The action that goes to a step, for an offer."""
    return {"type": "goto", "step": step}
