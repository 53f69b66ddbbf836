"""The middles of the Ace and the number cards."""

from .panel import on_panel
from .pen import OLD_GOLD, dots, group, pair, path, use

_Spots = list[tuple[int, int]]


def _rows(side: int, *heights: int) -> _Spots:
    return [(x, y) for y in heights for x in (-side, side)]


# For each rank: the pips' scale (the fewer, the larger), the spots that recur upside down in the lower half, and the
# spots that appear once. Spots are in the units of a suit sign, from the middle of the panel.
_LAYOUTS: dict[str, tuple[float, _Spots, _Spots]] = {
    "2": (2.7, [(0, -19)], []),
    "3": (2.4, [(0, -26)], [(0, 0)]),
    "4": (2.1, _rows(14, -28), []),
    "5": (2.1, _rows(14, -28), [(0, 0)]),
    "6": (2, _rows(15, -33), _rows(15, 0)),
    "7": (1.8, _rows(18, -40), [(0, -20), *_rows(18, 0)]),
    "8": (1.8, [*_rows(18, -40), (0, -20)], _rows(18, 0)),
    "9": (1.65, _rows(21, -45, -15), [(0, 0)]),
    "T": (1.65, [*_rows(21, -45, -15), (0, -30)], []),
}


def _pips(spots: _Spots) -> str:
    return "".join(use("suit", x=x, y=y) for x, y in spots)


def _number_card(size: float, twice: _Spots, once: _Spots) -> str:
    lower_half = group(_pips(twice), transform="scale(-1)")
    return on_panel(group(_pips(twice + once), lower_half, transform=f"scale({size})"))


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
