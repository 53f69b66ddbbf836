import pickle
import random
from dataclasses import astuple
from functools import cache

import solitaire_widget as sw
from solitaire_widget.advice import commentary, explanations, reasons, temptations
from solitaire_widget.advice.commentary import comments_on
from solitaire_widget.advice.explanations import Explainer
from solitaire_widget.advice.hints import explanation_of
from solitaire_widget.solver.verdicts import Verdicts
from solitaire_widget.solver.work import finish
from tests.advice.test_hints import follow_hints
from tests.advice.told import Sequel, entries_in, sentences_of
from tests.solver.every_line import can_be_won, small_position

# What the board's message space holds on a phone.
MOST_LETTERS = 180


def lasting_moves(it):
    """Of the moves but the deal: those that go home, and those that turn a card up."""
    moves = [move for move in it.now.legal_moves() if move.card]
    return [move for move in moves if move.target == "f"], [move for move in moves if it.now.turned_up(move)]


def hidden_in(it, pile):
    return dict(zip(it.now.tops(), it.now.face_down, strict=True))[pile]


def loses(it, move):
    """Small positions are checked by trying every line. The game itself shows that the hinted move wins."""
    after = it.now.after(it.other(move))
    is_lost = not can_be_won(after) if sum(map(len, after.tableau)) < 13 else sw.solve(after).verdict == "unwinnable"
    return is_lost and it.positions[-1].status == "won" and not any(it.now.face_down) and not it.now.stock_size


def takes_next(it, pile, card):
    step = it.next_at(pile, 0)
    return (it.moved[step], it.moves[step].target) == (card, pile)


def holds(it, pile, card):
    return it.lands(it.card(card), (pile, len(it.now.pile(pile)) - 1))


def is_safe(it, card):
    is_small = sum(map(len, it.now.tableau)) < 13 and not it.now.stock_size
    return it.goes_home(it.card(card), 0) and (not is_small or can_be_won(it.after) == can_be_won(it.now))


def follows(it, card):
    return it.move.target == "f" and (it.face(card).suit, it.face(card).rank - 1) == (
        it.move.card.suit,
        it.move.card.rank,
    )


def may_need(it, card, guest):
    base = it.face(it.top(card))
    not_home = sum(guest in pile for pile in it.now.foundations) < 2
    return (
        it.can_go_home(it.top(card), it.now) and not_home and guest.rank + 1 == base.rank and guest.color != base.color
    )


def is_instruction(it, card, source, target="f", top=None):
    name = getattr(card, "symbol", card)
    fitting = [move for move in it.now.legal_moves() if (move.source, move.target) == (source, target)]
    if "(" in name:
        fitting = [move for move in fitting if move.count == len(it.now.pile(source)) - it.card(name)[1]]
    fitting = [move for move in fitting if move.card.symbol == name.split()[0]]
    return fitting == [it.move] and top is it.now.tops().get(target)


def could_go_to(it, pile):
    return pile != it.move.target and it.now.explain(sw.Move(it.move.card, it.move.source, pile, it.move.count)).legal


def frees_after(it, count, card):
    return it.shuffles() == count and it.goes_home(it.card(card), count) and not it.can_go_home(it.card(card), it.now)


def turns_up_after(it, count, pile):
    return it.shuffles() == count - 1 and it.turns_up(pile, count - 1)


CLAIMS = {
    "Hint: deal.": lambda it: it.move.card is None,
    "Hint: move {card} home from {source}.": is_instruction,
    "Hint: move {card} from {source} to {target}.": is_instruction,
    "Hint: move {card} from {source} onto {top} in {target}.": is_instruction,
    "It is the first of {count} move that frees the {card}.": frees_after,
    "It is the first of {count} move that turns up a card in {pile}.": turns_up_after,
    "It is the only move left.": lambda it: it.now.legal_moves() == [it.move],
    "It comes now because no move turns up a card or sends one home.": lambda it: lasting_moves(it) == ([], []),
    "It comes now because no move turns up a card.": lambda it: not lasting_moves(it)[1],
    "It comes now because the plan has no use for the other moves yet.": lambda it: it.move.card is None,
    "It turns up a card in {pile}.": lambda it, pile: it.turns_up(pile, 0),
    "It turns up the last hidden card in {pile}, a step towards an empty pile.": lambda it, pile: (
        it.turns_up(pile, 0) and hidden_in(it, pile) == 1
    ),
    "It turns up a card in {pile}, the pile that hides the most.": lambda it, pile: (
        it.turns_up(pile, 0) and hidden_in(it, pile) > sorted(it.now.face_down)[-2]
    ),
    "It wins the game.": lambda it: it.after.status == "won",
    "It is all that is left to do: the last {count} card can go home in turn.": lambda it, count: (
        [move.target for move in it.moves] == ["f"] * count and it.positions[-1].status == "won"
    ),
    "It lets the {card} follow it home.": lambda it, card: (
        it.can_go_home(it.card(card), it.after) and not it.can_go_home(it.card(card), it.now)
    ),
    "It makes the {card} the next to dig for, under {count} card in {pile}.": lambda it, card, count, pile: (
        follows(it, it.card(card, pile)) and len(it.after.pile(pile)) - 1 - it.card(card, pile)[1] == count
    ),
    "It starts a foundation of {suit}.": lambda it, suit: (
        (str(it.move.card), it.move.target) == (f"A{suit[0].upper()}", "f")
    ),
    "It builds {suit} up to the {card}.": lambda it, suit, card: (
        (it.move.card, it.move.card.suit, it.move.target) == (card, suit[0].upper(), "f")
    ),
    "It empties {pile} to make room for the {card}.": lambda it, pile, card: (
        not it.after.pile(pile) and it.moved[it.next_at(pile)] == it.card(card)
    ),
    "It empties {pile}, and an empty pile takes any card.": lambda it, pile: (
        it.now.pile(pile) and not it.after.pile(pile) and it.now.name == "old-carlton"
    ),
    "It frees the {card}.": lambda it, card: (
        it.uncovered[0] == it.card(card) and it.can_go_home(it.card(card), it.after)
    ),
    "It makes room for the {card} on the {base}.": lambda it, card, base: (
        it.uncovered[0] == it.card(base) and it.lands(it.card(card), it.card(base))
    ),
    "It digs towards the {card}.": lambda it, card: (
        it.card(card) < it.moved[0] and it.card(card)[0] == it.move.source and it.goes_home(it.card(card))
    ),
    "It digs towards the hidden cards in {pile}.": lambda it, pile: (
        it.move.source == pile and it.turns_up(pile, len(it.moved) - 1)
    ),
    "It uncovers the {card}, which the plan moves on to {pile}.": lambda it, card, pile: (
        it.uncovered[0] == it.card(card) and it.moves[it.moved.index(it.card(card))].target == pile
    ),
    "It gives the {card} a place on the {base}.": lambda it, card, base: (
        it.card(base)[0] == it.move.source and it.card(base) >= it.moved[0] and it.lands(it.card(card), it.card(base))
    ),
    "It lifts a higher card off the {card}: low cards go home first.": lambda it, card: (
        it.card(card)[0] == it.move.source
        and it.card(card) < it.moved[0]
        and it.face(it.card(card)).rank < it.move.card.rank
    ),
    "It prepares to send the {card} home.": lambda it, card: it.goes_home(it.card(card)),
    "It prepares to turn up a card in {pile}.": lambda it, pile: it.turns_up(pile, len(it.moved) - 1),
    "It takes the {card} off the {base} and puts it in sequence.": lambda it, card, base: (
        (it.card(card), it.card(base)) == (it.moved[0], it.uncovered[0])
        and it.bases[0]
        and not it.after.explain(sw.Move(it.move.card, it.move.target, it.move.source, it.move.count)).legal
    ),
    "It uncovers the {card}.": lambda it, card: it.uncovered[0] == it.card(card),
    "It moves the {card} out of {pile}.": lambda it, card, pile: it.card(card, pile) == it.moved[0],
    "It is safe, since no card needs the {card} as a place.": is_safe,
    "Do that before you deal, since a deal covers the top cards.": lambda it: it.move.card and it.now.stock_size,
    "{move} would lose: the plan needs that card as a place for the {card}.": lambda it, move, card: (
        loses(it, move) and holds(it, it.other(move).source, card)
    ),
    "{move} would lose: the plan needs that place for the {card}.": lambda it, move, card: (
        loses(it, move) and holds(it, it.other(move).target, card)
    ),
    "{move} looks good, but it is proven to lose.": loses,
    "Don't send the {card} home yet: the plan puts the {guest} on it.": lambda it, card, guest: (
        it.can_go_home(it.top(card), it.now) and it.lands(it.card(guest), it.top(card))
    ),
    "The {card} stays, as a place for any {guest} that needs one.": may_need,
    "The {card} can go home later: see the new card first.": lambda it, card: (
        it.shows(0) and it.can_go_home(it.top(card), it.now) and it.can_go_home(it.top(card), it.after)
    ),
    "Not to {pile}: the plan needs that place for the {card}.": lambda it, pile, card: (
        could_go_to(it, pile) and takes_next(it, pile, it.card(card)) and it.card(card) != it.moved[0]
    ),
    "Not to {pile}: the plan moves that pile's top card soon.": lambda it, pile: (
        could_go_to(it, pile) and it.moved[it.next_at(pile)] == (pile, len(it.now.pile(pile)) - 1)
    ),
    "Not to {pile}: that would use up an empty pile.": lambda it, pile: (
        could_go_to(it, pile) and not it.now.pile(pile) and it.bases[0]
    ),
}


# Lines that hints seldom follow.
ODD_LINES = [("t1: (KS) KH\nstock: KD", "deal"), ("t1: KH\nstock: KD", "KH t1>t2, deal")]


def check(text, sequel, claims):
    """Check each sentence, and give their entries."""
    for said in sentences_of(text):
        assert claims[said.entry](sequel, **said.values), f"{text}\n{sequel.now}"
    return {said.entry for said in sentences_of(text)}


def hints_with_sequels(game, peek):
    hints = follow_hints(game, peek)
    positions, moves = game.positions(), game.history
    return [(hint, Sequel(positions[step:], moves[step:])) for step, hint in hints]


def analysed(puzzle):
    """A game that knows which moves lose along its hints, as one on a board with the analysis does."""
    game = sw.Game.from_position(puzzle.position)
    while hint := sw.hint(game):
        sw.analyse(game)
        game.move(hint.move)
    game.restart()
    return game


@cache
def hinted_games():
    games = [(sw.Game("shamrocks", deal), False) for deal in (4, *range(100002, 100005))]
    games += [(sw.Game("old-carlton", 100002), peek) for peek in (False, True)]
    games += [(sw.Game("old-carlton", deal, groups="sequences"), False) for deal in range(100002, 100005)]
    games += [(sw.Game.from_position(small_position(seed, "shamrocks", 11, 5)), False) for seed in range(15)]
    games += [(analysed(sw.puzzle(number, 12)), False) for number in (2, 5, 13)]
    return [hints_with_sequels(*game) for game in games]


def test_every_kind_of_reason_is_true_of_its_position_and_names_one_card():
    said = set()
    for hints in hinted_games():
        for hint, sequel in hints:
            text = explanation_of(hint).in_full()
            said |= check(text, sequel, CLAIMS)
            assert len(text) <= MOST_LETTERS
            assert text.endswith(f". It {hint.reason}.")
    for piles, moves in ODD_LINES:
        game = sw.Game.from_text(f"game: old-carlton\n{piles}\nmoves: {moves}")
        text = explained(game.positions()[0], *game.history).in_full()
        said |= check(text, Sequel(game.positions(), game.history), CLAIMS)
    assert entries_in(reasons, temptations, explanations) - said == set()


def test_a_run_of_shuffles_is_announced_once_and_its_next_moves_are_faint_arrows():
    runs = 0
    for hints in hinted_games():
        under_way = 0
        for hint, sequel in hints:
            if "is the first of" in hint.reason:
                assert under_way <= 0
                under_way, runs = sequel.shuffles(), runs + 1
            under_way -= 1
            faint = [arrow for arrow in explanation_of(hint).plan.marks().arrows if arrow.color == "faint"]
            following = sequel.moves[1 : min(sequel.shuffles(), 3) + 1] if sequel.shuffles() > 1 else []
            assert [(arrow.label, arrow.tail[0]) for arrow in faint] == [
                (str(number), move.source) for number, move in enumerate(following, 2)
            ]
            for arrow, move in zip(faint, following, strict=True):
                assert arrow.tip[0].startswith({"f": "f", "tableau": "stock"}.get(move.target, move.target))
    assert runs > 30


def test_a_losing_move_home_is_named_with_its_reason_and_the_hint_draws_itself():
    game = sw.Game("shamrocks", 4)
    game.play("AD home, 2D home, AS home")
    hint = sw.hint(game)
    assert str(hint) == (
        "2H t4>t10 is the first of 4 moves that free the 2♠. "
        "A♣ home would lose: the plan needs that card as a place for the 2♥"
    )
    assert sw.hint(game) == hint
    picture = hint._repr_mimebundle_()["image/svg+xml"]
    assert (picture.count("<g opacity="), "would lose" in picture) == (3, True)


def test_a_hint_is_still_a_move_and_a_reason():
    hint = sw.hint(sw.Game("shamrocks", 4))
    again = pickle.loads(pickle.dumps(hint))
    assert (again, astuple(hint)) == (sw.Hint(hint.move, hint.reason), (hint.move, hint.reason))
    assert again._repr_mimebundle_() == {"text/plain": repr(hint)}


def explained(position, *moves):
    game = sw.Game.from_position(position)
    game.play(moves)
    return finish(Explainer(Verdicts()).explaining(position.view(), tuple(game.history)))


def test_a_place_that_a_card_had_already_is_no_reason():
    position = sw.Position.from_text("game: shamrocks\nt1: TS KH QS\nt2: KS JS\nt3: KD\nt4: JH QH")
    assert position.explain("QH on KD").legal
    assert "room" not in explained(position, "QS on KD", "QH on KH").text


def test_a_line_that_peeks_is_explained_by_what_shows():
    game = sw.Game("old-carlton", 100002)
    line = sw.solve(game).moves
    game.play(line)
    for step, position in list(enumerate(game.positions()))[:100:3]:
        told = finish(Explainer(Verdicts()).explaining(position.view(), line[step:]))
        seen = len(Sequel(game.positions()[step:], line[step:]).moved)
        other = explained(position.view().sample(random.Random(step)), *line[step : step + seen])
        assert (told.text, told.plan.marks()) == (other.text, other.plan.marks())


COMMENTS = {
    "Next, {count} move frees the {card}.": frees_after,
    "Next, {count} move turns up a card in {pile}.": turns_up_after,
    "Next, {count} move gets ready for a deal.": lambda it, count: (
        (it.shuffles(), it.moves[count].card) == (count, None)
    ),
    "Now {count} card goes home in a row.": lambda it, count: (
        [move.target == "f" for move in it.moves[: count + 1]] in ([True] * count, [True] * count + [False])
    ),
    "The {card} could go home, but it holds the {guest} first.": lambda it, card, guest: (
        (it.moved[0], it.bases[0]) == (it.card(guest), it.card(card)) and it.can_go_home(it.card(card), it.now)
    ),
    "The solver knew that the hidden {card} was coming.": lambda it, card: (
        it.card(card) in it.new_cards and it.card(card) in it.moved + it.bases
    ),
}


def test_the_comments_on_a_win_are_true_and_own_up_to_hidden_cards():
    said = set()
    for game in sw.Game("shamrocks", 4), sw.Game("old-carlton", 7):
        line = sw.solve(game).moves
        comments = comments_on(game.position, line)
        game.play(line)
        positions = game.positions()
        for step, comment in enumerate(comments[:-1], 1):
            sequel, before = Sequel(positions[step:], line[step:]), positions[step - 1].view()
            tops = {(pile, len(sequel.now.pile(pile)) - 1) for pile in before.tops() if pile != line[step - 1].target}
            sequel.new_cards = {(pile, at) for pile, at in tops if at >= 0 and not any(before.pile(pile)[at : at + 1])}
            said |= check(comment, sequel, COMMENTS) if comment else set()
            assert "hidden" in comment or not sequel.new_cards & {sequel.moved[0], sequel.bases[0]}
        assert len(line) / 12 < sum(map(bool, comments)) < len(line) / 3
    assert entries_in(commentary) - said == set()
