"""A game's side lines."""

import pickle
import random
import tracemalloc

import pytest

import solitaire_widget as sw
from tests.engine.positions import every_variant, laid_out

THERE, BACK = "QC t2>t1", "QC t1>t2"


def texts(moves):
    return [str(move) for move in moves]


def shuttle():
    """A game in which a Queen can go there and back for ever."""
    return sw.Game.from_position(laid_out("shamrocks", "JC KC", "QS KS QC", "KH", "KD"))


@pytest.fixture
def game():
    """Two lines that part after the first move. It stands at the end of the second."""
    game = sw.Game("shamrocks", 1)
    game.play("7D 6H ; first\nAH f ; home\n2H f")
    game.goto(1)
    game.branch("2H on AH ; aside")
    return game


def test_a_new_move_starts_a_line_and_a_known_one_is_followed(game):
    assert (game.step, game.last_step, game.comments) == (2, 2, {1: "first", 2: "aside"})
    assert texts(game.branches(1)) == ["AH t6>f", "2H t17>t6"]
    assert list(map(texts, game.lines())) == [["7D t6>t18", "2H t17>t6"], ["7D t6>t18", "AH t6>f", "2H t17>f"]]
    game.restart()
    game.branch("7D 6H, AH f")
    assert (game.step, game.last_step, game.comments) == (2, 3, {1: "first", 2: "home"})
    assert len(game.lines()) == 2


def test_a_move_replaces_only_the_current_future(game):
    game.undo()
    game.move("8H t3>t18")
    assert texts(game.branches(1)) == ["AH t6>f", "8H t3>t18"]
    game.undo()
    game.move("AH f")
    assert (texts(game.branches(1)), game.last_step, game.comments) == (["AH t6>f"], 2, {1: "first"})


def test_pruning_leaves_the_other_line(game):
    assert str(game.prune()) == "2H t17>t6"
    assert (game.step, game.last_step, len(game.lines())) == (1, 3, 1)
    game.prune()
    assert game.lines() == [[]]
    with pytest.raises(sw.SolitaireError, match="no move to prune"):
        game.prune()


def test_a_script_played_again_doubles_no_comment():
    game, script = sw.Game("shamrocks", 1), "; Opening\n; words\n7D 6H ; first"
    for make in (game.play, game.play, game.branch):
        game.restart()
        make(script)
        assert game.comments == {0: "Opening\nwords", 1: "first"}
    game.branch("; more")
    assert game.comments[1] == "first\nmore"


@pytest.mark.parametrize("method", ["play", "branch"])
def test_a_failed_script_leaves_every_line_as_it_was(game, method):
    def script():
        game.prune()
        game.title = "meddling"
        game.annotate(highlights=["AH"])
        yield "AH f ; again"
        game.restart()
        yield "7D 6H"
        yield "KS f"

    before = game.to_text()
    with pytest.raises(sw.IllegalMoveError):
        getattr(game, method)(script())
    assert game.to_text() == before


def test_a_search_that_moves_and_undoes_stays_flat():
    game = shuttle()

    def search(rounds):
        for _ in range(rounds):
            game.play([THERE, BACK])
            game.restart()
            game.move("QC t2>t3")
            game.undo()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        assert -search(200) + search(2000) < 20_000
    finally:
        tracemalloc.stop()
    assert len(game.lines()) == 1


@pytest.mark.release
def test_the_limit_counts_all_lines_and_a_long_game_needs_no_recursion():
    game = shuttle()
    game.play([THERE, BACK] * 49_999)
    game.restart()
    game.branch("QC t2>t3, QC t3>t2")
    with pytest.raises(sw.SolitaireError, match="100,000 moves"):
        game.branch(THERE)
    assert list(map(len, pickle.loads(pickle.dumps(game)).lines())) == [2, 99_998]
    game.prune()
    game.branch("QC t3>t4")


@pytest.mark.parametrize(
    "title", ["Plain", "Two\nlines", "At 14:30", "game: x", "groups any", "; so", "\ufeffx", "é 日"]
)
def test_any_title_is_kept(game, title):
    game.title = f" {title}\n\n"
    assert game.title == sw.Game.from_text(game.to_text()).title == game.copy().title == title


def test_a_title_must_be_text(game):
    with pytest.raises(sw.SolitaireError, match="A title must be text"):
        game.title = 7


def test_marks_are_kept_with_a_step_and_can_be_given_again(game):
    arrows = [sw.Arrow("AH home", "Green", "sure; 62%, \n say"), ("KS", "t2"), "4S home"]
    game.annotate(arrows, ["7D", "t3"], step=1)
    marks = game.annotations[1]
    assert marks["arrows"][0] == sw.Arrow(sw.Move("AH", "t6", "f"), "green", "sure; 62%, say")
    assert texts(marks["highlights"]) == ["7D", "t3"]
    game.annotate(**marks, step=1)
    assert game.annotations == sw.Game.from_text(game.to_text()).annotations == {1: marks}
    game.annotate(step=1)
    assert game.annotations == {}


def test_a_dict_gives_labels_and_a_deal_with_no_stock_points_at_nothing(game):
    game.annotate({"8H on 7D": "62%"})
    assert game.annotations[2]["arrows"][0].label == "62%"
    game.annotate(["deal"])
    assert game.annotations == {}


@pytest.mark.parametrize("arguments", [(7,), ("7D 6H", "pink"), ("7D 6H", "red", 62), (("7D", "6H", "5H"),)])
def test_a_bad_arrow_is_refused(arguments):
    with pytest.raises(sw.SolitaireError):
        sw.Arrow(*arguments)


class Model:
    """A game as the set of its paths."""

    def __init__(self):
        self.paths, self.followed, self.path = [()], {}, ()

    def drop(self, path):
        self.paths = [other for other in self.paths if other[: len(path)] != path]
        self.followed = {key: move for key, move in self.followed.items() if (*key, move) in self.paths}

    def branches(self, path):
        return [other[-1] for other in self.paths if other and other[:-1] == path]

    def line(self):
        path = ()
        while moves := self.branches(path):
            path += (self.followed.get(path, moves[-1]),)
        return path

    def branch(self, move):
        self.followed[self.path] = move
        self.path += (move,)
        self.paths += [self.path] * (self.path not in self.paths)

    def move(self, move):
        for dropped in (*self.line()[len(self.path) :][:1], move):
            self.drop((*self.path, dropped))
        self.branch(move)


@every_variant
@pytest.mark.parametrize("seed", range(3))
def test_random_edits_agree_with_a_model_and_survive_storing(name, options, seed):
    rng, game, model = random.Random(seed), sw.Game(name, 20 + seed, **options), Model()
    for _ in range(150):
        what, moves = rng.random(), game.legal_moves()[:3]
        if what < 0.6 and moves:
            move, method = rng.choice(moves), "move" if what < 0.06 else "branch"
            getattr(game, method)(move)
            getattr(model, method)(move)
        elif what < 0.65 and game.step:
            game.prune()
            model.drop(model.path)
            model.path = model.path[:-1]
        elif what < 0.8:
            game.goto(rng.randint(0, game.last_step))
            model.path = model.line()[: game.step]
        else:
            game.comment(rng.choice(["", "back to 0:", "[auto]\narrow: t1 to t2", "title: x; y"]))
            places = [
                place
                for pile in game.position.view().tableau
                for card in pile
                if card
                for place in game.position.view().find(card)
            ]
            ends = [*places, "t1", "f2"]
            arrows = [*moves[:1], tuple(rng.sample(ends, 2))]
            game.annotate(
                [sw.Arrow(it, rng.choice(["red", "yellow"]), rng.choice(["", "a, b"])) for it in arrows],
                rng.sample(ends, 2),
            )
        assert (game.history, game.branches()) == (list(model.path), model.branches(model.path))
        assert game.lines()[0] == list(model.line())
    assert sorted(map(texts, game.lines())) == sorted(texts(path) for path in model.paths if not model.branches(path))
    text = game.to_text()
    assert sw.Position.from_text(text) == game.position
    for twin in (game.copy(), pickle.loads(pickle.dumps(game)), sw.Game.from_text(text)):
        assert (twin.to_text(), twin.lines(), twin.annotations) == (text, game.lines(), game.annotations)
