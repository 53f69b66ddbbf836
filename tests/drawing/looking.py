"""Ways to look at a picture, and positions to draw."""

import io
import random
import re
from xml.etree import ElementTree

import resvg_py
from PIL import Image, ImageChops, ImageStat

import solitaire_widget as sw

SVG = "{http://www.w3.org/2000/svg}"
ARROW_COLORS = {"yellow": "#ffd166", "green": "#5ee08a", "red": "#ff6b6b", "blue": "#6cb8ff", "grey": "#c3cbd1"}
PUZZLE = sw.Position.from_dict({"game": "shamrocks", "tableau": [["QH", "KH"], [], ["KC", "QC"]]})


def texts(svg):
    return [element.text for element in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def size_of(svg):
    root = ElementTree.fromstring(svg)
    return int(root.get("width")), int(root.get("height"))


def opened(data):
    """A PNG, or a GIF's first frame, on white."""
    image = Image.open(io.BytesIO(data)).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def rendered(svg):
    return opened(bytes(resvg_py.svg_to_bytes(svg_string=str(svg))))


def distance(one, other):
    """The mean difference of two images, from 0 to 255."""
    assert one.size == other.size
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def pixels_like(image, color):
    difference = ImageChops.difference(image, Image.new("RGB", image.size, color)).convert("L")
    return sum(difference.histogram()[:6])


def framed_texts(svg):
    """Each rectangle that has text right on it, as (left, top, right, bottom) and the lines."""
    for group in ElementTree.fromstring(svg).iter(f"{SVG}g"):
        frame, lines = group.find(f"{SVG}rect"), [it.text for it in group.iter(f"{SVG}text")]
        if (
            frame is not None
            and frame.get("stroke")
            and lines
            and not group.findall(f".//{SVG}g/{SVG}rect[@stroke][@x]")
        ):
            x, y = map(float, re.findall(r"[\d.]+", group.get("transform", "0 0"))[:2])
            x, y = x + float(frame.get("x", 0)), y + float(frame.get("y", 0))
            yield (x, y, x + float(frame.get("width")), y + float(frame.get("height"))), lines


def overlap(one, other):
    return min(one[2], other[2]) > max(one[0], other[0]) and min(one[3], other[3]) > max(one[1], other[1])


def random_game(name, seed, length):
    game, rng = sw.Game(name, deal=seed), random.Random(seed)
    while game.step < length and game.legal_moves():
        game.move(rng.choice(game.legal_moves()))
    return game
