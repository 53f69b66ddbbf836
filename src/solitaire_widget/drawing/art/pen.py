"""The fixed colours and the few SVG elements that all the art is drawn with.

Markup is terse and single-quoted because it travels to the page as JSON with every board.
"""

import re

WHITE = "#fff"
IVORY = "#fcf4df"
GOLD = "#eb4"
OLD_GOLD = "#cfae66"
INK = "#322"
SUIT_COLOR = "currentColor"

_POINT = re.compile(r"(-?[\d.]+) (-?[\d.]+)")
_STEP = re.compile(r"([MLQC])([^MLQC]+)")


def _attributes(values: dict[str, str | float]) -> str:
    return "".join(f" {name.replace('_', '-')}='{value}'" for name, value in values.items())


def element(tag: str, /, **attributes: str | float) -> str:
    """Return an empty element; underscores in attribute names become hyphens."""
    return f"<{tag}{_attributes(attributes)}/>"


def group(*children: str, **attributes: str | float) -> str:
    """Return a group of elements, painted in the order given."""
    return f"<g{_attributes(attributes)}>{''.join(children)}</g>"


def use(part: str, **attributes: str | float) -> str:
    """Return a reference to a part, or to the placeholder `rank` or `suit`."""
    return element("use", href=f"#{part}", **attributes)


def path(outline: str, **attributes: str | float) -> str:
    """Return a path, without the spaces that SVG can do without."""
    return element("path", d=re.sub(r" (?=[-A-Za-z])", "", outline), **attributes)


def place(x: float, y: float, scale: float) -> str:
    """Return the transform that scales a shape and puts its origin at x, y; a negative scale turns it upside down."""
    return f"matrix({scale} 0 0 {scale} {x} {y})"


def dots(points: str, size: float, color: str) -> str:
    """Return a round dot at each "x y" of `points`, as one path: round caps on strokes of no length."""
    stubs = "".join(f"M{x} {y}h0" for x, y in _POINT.findall(points))
    return path(stubs, stroke=color, stroke_width=size)


def _mirrored(outline: str) -> str:
    return _POINT.sub(lambda point: f"{0 - float(point[1]):g} {point[2]}", outline)


def pair(outline: str) -> str:
    """Return an outline (absolute M, L, Q, C and Z only) and its reflection in x = 0."""
    return f"{outline} {_mirrored(outline)}"


def symmetric(half: str) -> str:
    """Close the right half of an outline (absolute M, L, Q and C only) with its reflection in x = 0.

    One path has no seam down the middle, which two abutting halves would show.
    """
    steps = _STEP.findall(_mirrored(half))
    commands = [command for command, _ in steps]
    points = [[point[0] for point in _POINT.finditer(numbers)] for _, numbers in steps]
    way_back = [
        commands[step] + " ".join([*reversed(points[step][:-1]), points[step - 1][-1]])
        for step in range(len(steps) - 1, 0, -1)
    ]
    return f"{half}{''.join(way_back)}Z"
