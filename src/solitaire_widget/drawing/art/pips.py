"""The middles of the Ace and the number cards."""

from .panel import on_panel
from .pen import OLD_GOLD, dots, group, pair, path, use

_Spots = list[tuple[int, int]]

_SIDE = 14
_END = -35


def _row(y: int) -> _Spots:
    return [(-_SIDE, y), (_SIDE, y)]


_CORNERS = _row(_END)
_TWO_ROWS = [*_CORNERS, *_row(-12)]

# For each rank: the pips that recur upside down in the lower half, and those that appear once.
_LAYOUTS: dict[str, tuple[_Spots, _Spots]] = {
    "2": ([(0, -30)], []),
    "3": ([(0, -32)], [(0, 0)]),
    "4": (_row(-30), []),
    "5": (_row(-30), [(0, 0)]),
    "6": (_CORNERS, _row(0)),
    "7": (_CORNERS, [(0, -17), *_row(0)]),
    "8": ([*_CORNERS, (0, -17)], _row(0)),
    "9": (_TWO_ROWS, [(0, 0)]),
    "T": ([*_TWO_ROWS, (0, -24)], []),
}


def _pips(spots: _Spots) -> str:
    return "".join(use("suit", x=x, y=y) for x, y in spots)


def _number_card(twice: _Spots, once: _Spots) -> str:
    lower_half = group(_pips(twice), transform="scale(-1)")
    return on_panel(group(_pips(twice + once), lower_half, transform="scale(2)"))


FLOURISH = group(
    path(pair("M0 -56 C6 -76 30 -74 28 -61 C27 -54 17 -55 19 -62"), fill="none", stroke=OLD_GOLD, stroke_width=2.4),
    path("M0-90Q11-77 0-64Q-11-77 0-90", fill=OLD_GOLD),
    dots(pair("36 -55 43 -48"), 4, OLD_GOLD),
    stroke_linecap="round",
)

_ACE = on_panel(
    use("flourish"),
    use("flourish", transform="scale(-1)"),
    use("suit", transform="scale(4.6)"),
)

PIP_MIDDLES = {"A": _ACE} | {rank: _number_card(*layout) for rank, layout in _LAYOUTS.items()}
