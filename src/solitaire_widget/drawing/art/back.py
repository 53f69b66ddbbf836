"""The bare card and its patterned back."""

from .pen import GOLD, IVORY, WHITE, element, group, path, use

_NAVY = "#243f7a"
_LATTICE_BLUE = "#5f7fc0"

_LEFT, _TOP, _RIGHT, _BOTTOM = 8, 7, 92, 133
_MESH = 14

BLANK = element("rect", x=0.4, y=0.4, width=99.2, height=139.2, rx=8, fill=WHITE, stroke="#7f8a85", stroke_width=0.8)


def _lattice() -> str:
    """Return diagonals both ways, each cut to the field, since the art has no clip paths."""
    width, height = _RIGHT - _LEFT, _BOTTOM - _TOP
    lines = []
    for offset in range(_MESH - height, width, _MESH):
        x, y = max(offset, 0), max(-offset, 0)
        run = min(width - x, height - y)
        lines.append(f"M{_LEFT + x} {_TOP + y}l{run} {run}M{_RIGHT - x} {_TOP + y}l-{run} {run}")
    return "".join(lines)


_PETALS = "M0 0Q-9-9 0-19Q9-9 0 0Q9-9 19 0Q9 9 0 0Q9 9 0 19Q-9 9 0 0Q-9 9-19 0Q-9-9 0 0"

BACK = "".join(
    [
        use("blank"),
        element("rect", x=3.5, y=3, width=93, height=134, rx=5.4, fill=_NAVY),
        path(_lattice(), fill="none", stroke=_LATTICE_BLUE),
        element("rect", x=_LEFT, y=_TOP, width=_RIGHT - _LEFT, height=_BOTTOM - _TOP, rx=2, fill="none", stroke=GOLD),
        group(
            element("circle", r=24, fill=_NAVY, stroke=GOLD, stroke_width=1.4),
            element("circle", r=21.4, fill="none", stroke=_LATTICE_BLUE),
            path(_PETALS, fill=IVORY, transform="rotate(45)scale(.95)"),
            path(_PETALS, fill=GOLD, stroke=_NAVY),
            transform="translate(50 70)",
        ),
    ]
)
