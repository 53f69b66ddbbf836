"""Nothing that was meant as a part of a record is passed over as prose, and what can't be read is quoted whole."""

import random
import textwrap

import pytest

import solitaire_widget as sw

CARLTON = "game: old-carlton\ndeal: 7\n"
SHAMROCKS = "game: shamrocks\ndeal: 1\nmoves:\n"
PILES = "game: old-carlton\nt2: KS\n"

SEMICOLONS = [
    "1. 7D on 6H; 2. AH home; 3. 2H home",
    "7D on 6H;AH home",
    "7D 6H; AH home, 2H home;",
    "7D 6H ; the only move; AH home",
    "7D 6H; AH hoem; 2H home",
    "1) 7♦ on 6♥ ; 2) A♥ home, 3) 2♥ hoem",
]
NO_TITLES = [
    "groups - sequences",
    "Group = Sequence",
    "Groups are sequences only",
    "Mine; groups sequences",
    "4H on 5S",
    "1. 4H on 5S 2. deal",
    "- deal",
    "moves 4H on 5S, deal",
    "t1 KH QH",
    "T1 - (K♥) 10 ♥",
    "stock KH",
    "KH QH JH",
    "step 0",
]
NO_TITLES_WITH_COLONS = [
    "grops: sequences",
    "Rules: sequences",
    "Old Carlton (groups: sequences)",
    "Move 1: 4H on 5S",
    "Pile 1: KH",
    "setp: 0",
]


def refusal(text):
    with pytest.raises(sw.RecordError) as caught:
        sw.Game.from_text(text)
    message, typed = str(caught.value), text.splitlines()[caught.value.line - 1].strip()
    assert f"Can't read {typed!r}." in message
    return caught.value.line, message


@pytest.mark.parametrize("line", SEMICOLONS)
def test_semicolons_between_moves(line):
    number, message = refusal(SHAMROCKS + line)
    assert (number, "follows a semicolon" in message) == (4, True)
    game = sw.Game("shamrocks", 1)
    with pytest.raises(sw.NotationError, match="follows a semicolon"):
        game.play(line)
    assert game.last_step == 0
    assert sw.Game.from_text(f"format: 1\n{SHAMROCKS}{line}").comments == {1: line.partition(";")[2].strip()}


@pytest.mark.parametrize(
    "comment", ["; frees AH", "; AH home, then the rest", "; 2 cards; step 3", "; KS QS JS", ";", "\n; 2. AH home"]
)
def test_a_comment_may_speak_of_moves(comment):
    game = sw.Game("shamrocks", 1)
    game.play(f"7D 6H {comment}")
    assert sw.Game.from_text(f"{SHAMROCKS}7D 6H {comment}").to_text() == game.to_text()
    assert (game.last_step, game.comments.get(1, "")) == (1, comment.partition(";")[2].strip())


@pytest.mark.parametrize(
    "line",
    [
        "deal: 7; groups: sequences",
        "deal: 7 ; hard; groups sequences",
        "deal: 7; moves: deal",
        "t1: KH; t2: KS",
        "t1: KH; KS",
        "deal: 7\nmoves: deal; step: 0",
    ],
)
def test_semicolons_between_keys(line):
    assert "A semicolon starts a comment" in refusal(f"game: old-carlton\n{line}")[1]
    assert sw.Game.from_text(f"format: 1\ngame: old-carlton\n{line}").comments


@pytest.mark.parametrize("line", NO_TITLES + NO_TITLES_WITH_COLONS)
def test_a_part_of_the_record_is_no_title(line):
    for start in (CARLTON, PILES):
        number, message = refusal(f"Mine\n{line}\n{start}")
        assert (number, "write 'title:' before it" in message) == (2, True)
    assert sw.Game.from_text(f"title: {line}\n{CARLTON}").title == line
    if line in NO_TITLES:
        assert sw.Game.from_text(f"{line}\nformat: 1\n{CARLTON}").title == line


@pytest.mark.parametrize(
    "title",
    [
        "Played at 14:30",
        "Name: Ada",
        "Date: 2024-01-02",
        "Game 3: the best",
        "Deal 7",
        "See https://example.org/7",
        "Kings at the bottom",
        "Groups of three",
        "Long sequences",
        "4H on 5S wins",
        "Stock taking",
        "; groups: sequences",
        "> A quotation",
    ],
)
def test_an_ordinary_title(title):
    game = sw.Game.from_text(f"{title}\n{CARLTON}")
    assert (game.title, game.options, game.last_step) == (title, {"groups": "any"}, 0)


@pytest.mark.parametrize("line", ["groups: sequences", "1. deal", "t1: KH"])
def test_nothing_is_lost_outside_a_fence_or_a_quote(line):
    for record in (f"```\n{CARLTON}```\n", textwrap.indent(CARLTON, "> ")):
        assert "outside" in refusal(f"{line}\n{record}")[1]
        assert "outside" in refusal(f"{record}{line}")[1]


@pytest.mark.parametrize(
    "script", ["* 7D 6H\n* AH f", "1. 7D 6H\n1. AH f", "> 1. 7D 6H\n>\n> 2. AH f", "```\n7D 6H, AH f\n```"]
)
def test_a_pasted_script(script):
    game = sw.Game("shamrocks", 1)
    game.play(script)
    assert list(map(str, game.history)) == ["7D t6>t18", "AH t6>f"]


@pytest.mark.parametrize(
    "line",
    [
        "7 of diamonds on 6 of hearts",
        "1. Move the 7 of Diamonds from the sixth pile onto the 6 of Hearts in the last pile",
        "7D, 6H",
        "6 to 18",
        "7D on 6.",
        "7D on 6) AH home",
        "7D 6H,  AH hoem ; home",
    ],
)
def test_an_unreadable_move_is_quoted_whole_beside_a_right_one(line):
    with pytest.raises(sw.NotationError) as caught:
        sw.Game("shamrocks", 1).play(line)
    for message in (refusal(SHAMROCKS + line)[1], str(caught.value)):
        assert repr(line) in message
        assert message.endswith("'7D on 6H, AH home ; frees the Ace'.")


@pytest.mark.parametrize("line", ["KH QH JH", "(QH) KS", "t1 KH QH", "T1: K? QH", "t1: king of hearts"])
def test_an_unreadable_pile_is_shown_a_right_one(line):
    assert "A pile looks like 't1: (QH) KS'" in refusal(PILES + line)[1]


@pytest.mark.parametrize("text", ["game.txt", '{"game": "shamrocks"}', CARLTON + "Hello", "Game: Klondike"])
def test_anything_else_is_shown_a_record_that_opens(text):
    advice, _, example = refusal(text)[1].partition(":\n")
    assert all(call in advice for call in ("Game.from_text", "Game.load", "to_text", "save"))
    assert sw.Game.from_text(example).comments == {1: "a comment"}


def test_any_title_and_comment_come_back():
    rng = random.Random(1)
    scraps = [
        *NO_TITLES,
        *NO_TITLES_WITH_COLONS,
        *SEMICOLONS,
        "```",
        "~~~",
        ">",
        "> game: x",
        "format: 9",
        "title:",
        ";",
    ]
    for _ in range(500):
        title, comment = ("".join(rng.choice(scraps) + rng.choice(" \n\n") for _ in range(3)) for _ in range(2))
        game = sw.Game("old-carlton", 7)
        game.title = title
        game.move("deal", comment)
        twin = sw.Game.from_text(game.to_text())
        assert (twin.title, twin.comments, twin.options) == (game.title, game.comments, game.options)
