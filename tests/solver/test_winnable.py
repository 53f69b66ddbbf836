import itertools

import pytest

import solitaire_widget as sw
from solitaire_widget.solver import winnable


@pytest.mark.parametrize(
    ("name", "options"),
    [("shamrocks", {}), ("shamrocks", {"kings": "as-dealt"}), ("old-carlton", {"groups": "sequences"})],
)
def test_the_deal_can_be_won_with_its_options(monkeypatch, name, options):
    monkeypatch.setattr(winnable, "random_deal", itertools.count(100001).__next__)
    for _ in range(3):
        game = sw.Game(name, sw.winnable_deal(name, **options), **options)
        game.play(sw.solve(game).moves)
        assert game.status == "won"


def test_lost_deals_are_passed_over_but_not_for_ever(monkeypatch):
    def first_deal(verdict):
        games = (sw.Game("shamrocks", deal, kings="as-dealt") for deal in range(100001, 100400))
        return next(game.deal_number for game in games if sw.solve(game, nodes=300).verdict == verdict)

    lost, won = first_deal("unwinnable"), first_deal("winnable")
    monkeypatch.setattr(winnable, "random_deal", iter([lost, lost, won]).__next__)
    assert sw.winnable_deal("shamrocks", kings="as-dealt") == won
    monkeypatch.setattr(winnable, "random_deal", lambda: lost)
    with pytest.raises(sw.SolitaireError, match="won none of 100 deals"):
        sw.winnable_deal("shamrocks", kings="as-dealt")


def test_calls_give_different_deals():
    assert len({sw.winnable_deal("old-carlton") for _ in range(3)}) > 1


def test_an_unknown_option_is_refused():
    with pytest.raises(sw.SolitaireError, match="Unknown Shamrocks option 'groups'"):
        sw.winnable_deal("shamrocks", groups="any")
