"""The Jack, Queen and King: half-length portraits, each painted from the back to the front."""

from .panel import on_panel
from .pen import GOLD, INK, SUIT_COLOR, WHITE, dots, group, pair, path, place, symmetric, use

_SKIN = "#fdb"
_BLUSH = "#fba"
_LIPS = "#c44"
_SILVER = "#dde"
_AUBURN = "#b63"
_BROWN = "#753"
_LEAF = "#486"

# Every robe ends along the foot of the panel.
_HEM = "L60 92 Q60 100 52 100 L0 100"


def _shape(outline: str, color: str) -> str:
    return path(outline, fill=color)


def _trim(outline: str, width: float, color: str = GOLD) -> str:
    return path(outline, stroke=color, stroke_width=width)


def _portrait(*layers: str, badge_y: int) -> str:
    """Outline the layers in ink, and put the suit on the figure's chest."""
    figure = group(*layers, fill="none", stroke=INK, stroke_width=1.3, stroke_linecap="round", stroke_linejoin="round")
    return on_panel(figure, use("suit", fill=WHITE, transform=place(0, badge_y, 1.5)))


HEAD = "".join(
    [
        _shape(symmetric("M0 -56 L22 -54 C26 -24 20 0 0 3"), _SKIN),
        dots(pair("14 -17"), 9, _BLUSH),
        _shape(pair("M5 -28 Q11 -35 17 -28 Q11 -24 5 -28"), WHITE),
        dots(pair("10.5 -29"), 5, INK),
        path(pair("M5 -37 Q12 -41 18 -36") + "M-2-26L-4-17Q0-14 3-17"),
    ]
)

_JACK = _portrait(
    _trim("M-47-50V50", 4, _BROWN),
    _shape("M-47-88Q-35-64-47-50Q-59-64-47-88", _SILVER),
    _shape(symmetric("M0 -58 L26 -54 C34 -36 28 -24 35 -12 Q32 0 0 -4"), _BROWN),
    _shape(symmetric(f"M0 10 L16 12 C40 20 58 20 60 46 {_HEM}"), SUIT_COLOR),
    _trim(pair("M33 23 Q26 60 30 98 M43 28 Q40 42 42 54 M52 34 L52 54 M32 62 L58 62") + "M-28 86H28", 3.4),
    _shape(symmetric("M0 -4 L12 -4 L12 12 L0 22"), _SKIN),
    _shape(pair("M13 4 L28 17 L14 33 L0 20 Z"), WHITE),
    use("head"),
    path("M-7-9Q0-4 7-9", stroke=_LIPS, stroke_width=2.2),
    _shape("M-25-30Q-14-36-12-46Q6-40 20-48L25-32L27-56H-26Z", _BROWN),
    _shape("M14-64C14-88 36-96 55-92Q52-84 45-82L49-79Q44-72 36-71L38-67Q28-62 14-64", WHITE),
    _shape("M-26-48C-48-58-28-82 2-78C32-78 42-62 26-54Z", SUIT_COLOR),
    _shape("M-27-45Q0-56 27-51V-59Q0-64-27-53Z", GOLD),
    badge_y=58,
)

_QUEEN = _portrait(
    _shape(symmetric("M0 -64 C44 -64 28 -24 40 -6 C52 14 40 34 24 36 L0 36"), _AUBURN),
    _shape(symmetric(f"M0 20 L24 18 C48 22 56 36 60 66 {_HEM}"), SUIT_COLOR),
    _shape(symmetric("M0 -4 L9 -4 C8 14 16 16 28 19 Q24 42 0 44"), _SKIN),
    _trim(pair("M29 21 Q25 44 0 46 M38 48 Q34 78 18 98"), 4),
    dots(pair("13 17 10 22 5 26") + " 0 28", 5, WHITE),
    use("head"),
    path("M-6-8Q-3-12 0-10Q3-12 6-8Q0-1-6-8", fill=_LIPS, stroke="none"),
    _shape(pair("M0 -52 Q10 -38 23 -35 Q24 -24 28 -18 C34 -48 22 -62 0 -62 Z"), _AUBURN),
    _shape(symmetric("M0 -86 Q4 -70 10 -68 L17 -80 Q17 -68 21 -64 L31 -71 L23 -52 Q12 -58 0 -58"), GOLD),
    dots(pair("17 -81 31 -72") + " 0 -88 0 -66", 6, SUIT_COLOR),
    dots(pair("24 -12"), 6, GOLD),
    badge_y=70,
)

_KING = _portrait(
    _shape(symmetric("M0 -56 L26 -54 C36 -40 28 -28 36 -16 C42 -2 30 6 0 6"), _SILVER),
    _shape(symmetric(f"M0 2 L24 2 Q54 10 60 30 {_HEM}"), SUIT_COLOR),
    _shape(pair("M20 0 Q52 4 60 28 L60 44 Q46 46 42 56 L40 100 L26 100 Q30 40 10 20 Z"), WHITE),
    path(pair("M36 16 L36 21 M48 27 L48 32 M34 38 L34 43 M34 62 L34 67 M33 84 L33 89"), stroke_width=3),
    _trim("M-22 38Q0 56 22 38M-24 92H24", 4),
    use("head"),
    _shape(symmetric("M0 -12 Q16 -8 23 -26 C30 4 16 26 0 36"), _SILVER),
    _trim("M-4-5H4", 3, _LIPS),
    _shape(pair("M0 -14 C10 -18 12 -8 21 -11 C16 0 4 -4 0 -10 Z"), WHITE),
    _shape("M-26-60C-28-92 28-92 26-60Z", SUIT_COLOR),
    _shape(symmetric("M0 -92 L8 -80 L4 -72 Q14 -60 20 -70 L35 -82 L26 -46 Q12 -49 0 -49"), GOLD),
    path("M-28-55Q0-61 28-55"),
    dots(pair("35 -83") + " 0 -79", 6, SUIT_COLOR),
    badge_y=69,
)

COURT_MIDDLES = {"J": _JACK, "Q": _QUEEN, "K": _KING}
