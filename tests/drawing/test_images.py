import io
import re

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

import solitaire_widget as sw
from tests.drawing.looking import PUZZLE, distance, opened, random_game, rendered, texts


def frames_of(gif):
    return [(it.convert("RGB"), it.info["duration"]) for it in ImageSequence.Iterator(Image.open(io.BytesIO(gif)))]


@pytest.mark.parametrize(
    ("subject", "arguments"),
    [
        (random_game("shamrocks", 2, 9), {"highlights": ["t1"], "arrows": {("t2", "t9"): "why"}}),
        (random_game("old-carlton", 2, 30), {"reveal": True, "four_color": True}),
        (random_game("old-carlton", 3, 9), {"steps": [0, 5, 9], "theme": "print", "caption": "All"}),
        (PUZZLE, {"size": 2100, "arrows": ["KH on QC"]}),
    ],
)
def test_a_png_looks_like_the_svg(subject, arguments):
    png, svg = opened(sw.to_png(subject, **arguments)), rendered(sw.to_svg(subject, **arguments))
    # The last row may be only partly covered.
    png, svg = (image.crop((0, 0, image.width, image.height - 1 - (image.height - 1) % 10)) for image in (png, svg))
    # Reducing evens out edges that lie a part of a pixel apart. A wrong or missing card would still stand out.
    assert max(high for _, high in ImageChops.difference(png.reduce(10), svg.reduce(10)).getextrema()) < 25


@pytest.mark.parametrize("name", ["shamrocks", "old-carlton"])
def test_each_frame_of_a_gif_is_what_that_step_gives_alone(name):
    game = random_game(name, 5, 24)
    game.annotate([sw.Arrow(("t1", "t5"), "red", "no")], ["t2"], step=7)
    frames = frames_of(sw.to_gif(game, size=333))
    for step in (7, 8, 16, game.step):
        [(alone, _)] = frames_of(sw.to_gif(game, steps=[step], size=333))
        assert distance(frames[step][0].crop((0, 0, *alone.size)), alone) < 0.005


@pytest.mark.parametrize("delay", [0, 400, 1e9])
def test_a_gif_may_repeat_a_step_at_any_delay(delay):
    frames = frames_of(sw.to_gif(random_game("shamrocks", 1, 1), steps=[0, 0, 1], delay=delay, size=100))
    assert [duration for _, duration in frames[:2]] == [1000 * min(max(delay, 0.02), 600)] * 2
    assert distance(frames[0][0], frames[1][0]) == 0 < distance(frames[1][0], frames[2][0])


def test_a_picture_of_too_many_pixels_is_refused_with_a_size_that_fits(tmp_path):
    positions = [sw.Game("shamrocks", deal=1).position] * 173
    with pytest.raises(sw.SolitaireError, match=r"8,000 by 109,\d+ pixels, and the limit is 100 million") as refusal:
        sw.to_png(positions, size=8000, path=tmp_path / "all.png")
    assert not list(tmp_path.iterdir())
    fitting = re.search(r"size=(\d+)", str(refusal.value))[1]
    height = re.search(r" height='(\d+)'", sw.to_svg(positions, size=int(fitting)))[1]
    assert 99e6 < int(fitting) * int(height) <= 100e6


def test_a_gif_has_the_same_limit():
    game = sw.Game("shamrocks", deal=1)
    game.comment("line\n" * 30)
    game.annotate({("t1", f"t{number}"): str(number) for number in range(2, 19)})
    with pytest.raises(sw.SolitaireError, match="the limit is 100 million"):
        sw.to_gif(game, size=8000)


def test_the_print_theme_is_mostly_white_and_its_red_suits_are_hollow():
    page = Image.open(io.BytesIO(sw.to_png(random_game("old-carlton", 1, 9), steps=[0, 9], theme="print")))
    assert page.getextrema()[3] == (255, 255), "opaque, since some programs print what is transparent as black"
    assert ImageStat.Stat(page.convert("L")).mean[0] > 230

    def dark_pixels(suit):
        cards = [[f"{rank}{suit}"] for rank in "89TJQK"]
        position = sw.Position.from_dict({"game": "shamrocks", "tableau": cards})
        image = opened(sw.to_png(position, theme="print", crop=True, size=900)).convert("L")
        return sum(image.crop((0, 0, 900, image.height // 3)).histogram()[:128])

    assert max(dark_pixels("H"), dark_pixels("D")) < 0.85 * min(dark_pixels("S"), dark_pixels("C"))


@pytest.mark.parametrize("words", ["WHY WOULD A MAN MOVE ", "WWWW", "mmmm ", "エースを出す。", "ЩЮЖ щюж ", "♥♠ 🂡 — "])
def test_a_caption_stays_within_the_picture(words):
    svg = sw.to_svg(PUZZLE, caption=words * 40)
    assert "".join(texts(svg)[22:]).replace(" ", "") == words.replace(" ", "") * 40
    if "。" in words:
        # A machine may have no font for these, each of which is as wide as the font is high.
        assert max(map(len, texts(svg))) * 24 <= 1164 - 20
    for font in ("Liberation Sans", "DejaVu Sans"):
        image = rendered(re.sub("font-family='[^']*'", f"font-family='{font}'", svg))
        assert len(image.crop((image.width - 5, 450, image.width - 1, image.height - 12)).getcolors()) == 1
