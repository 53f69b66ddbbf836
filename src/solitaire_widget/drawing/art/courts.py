"""The Jack, Queen and King: half-length portraits, each painted from the back to the front."""

from .panel import on_panel
from .pen import GOLD, INK, SUIT_COLOR, WHITE, dots, group, pair, path, place, symmetric, use

_SKIN = "#fdb"
_BLUSH = "#fba"
_LIPS = "#c44"
_SILVER = "#dde"
_STEEL = "#99a"
_AUBURN = "#a53"
_BROWN = "#753"
_LEAF = "#5a6"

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

HAND = _shape("M-5-8H5Q9-6 7-3Q9 0 7 2Q9 7 4 8H-4Q-11 0-5-8M7-3H0M7 2H0", _SKIN)

_JACK_SPEAR = [
    _trim("M-48-56V96", 5.6, INK),
    _trim("M-48-56V96", 3, _AUBURN),
    _shape("M-48-90Q-36-64-48-54Q-60-64-48-90V-54", _SILVER),
    dots("-48 -52", 7, GOLD),
    use("hand", x=-48, y=74),
]
_JACK_DOUBLET = [
    _shape(symmetric(f"M0 10 L16 12 C40 20 60 20 60 46 {_HEM}"), SUIT_COLOR),
    _shape(pair("M31 17 C48 21 60 26 60 46 L60 58 Q44 54 31 62 Q26 40 31 17"), GOLD),
    _trim(pair("M38 25 Q35 40 38 54 M47 28 Q46 40 47 52 M55 35 L55 52"), 3.6, SUIT_COLOR),
    _trim(pair("M31 63 L29 98") + "M-29 87H29", 3),
    _shape("M-7 81H7V93H-7Z", GOLD),
    _shape(symmetric("M0 -4 L11 -4 L12 12 L0 22"), _SKIN),
    _shape(pair("M12 4 L28 15 Q26 28 14 32 L0 19 Q10 13 12 4"), WHITE),
]
_JACK_HEAD = [
    use("head"),
    _trim("M-6-8Q0-4 7-9", 2, _LIPS),
    _shape("M-24-28Q-15-36-13-46Q6-41 19-48L24-30L27-56H-26Z", _BROWN),
]
_JACK_CAP = [
    _shape("M14-64C14-86 34-95 53-91Q51-84 44-82L48-79Q44-72 36-71L38-67Q28-62 14-64", WHITE),
    _shape("M-26-48C-46-58-28-82 2-78C32-78 42-62 26-54Z", SUIT_COLOR),
    _shape("M-27-45Q0-56 27-51V-59Q0-64-27-53Z", GOLD),
]
_JACK_HAIR = _shape(symmetric("M0 -58 L26 -54 C34 -36 28 -24 35 -12 Q32 0 0 -4"), _BROWN)

_QUEEN_HAIR = _shape(symmetric("M0 -64 C44 -64 28 -24 40 -6 C52 14 40 34 24 36 L0 36"), _AUBURN)
_QUEEN_GOWN = [
    _shape(symmetric(f"M0 20 L24 18 C48 20 60 30 60 56 {_HEM}"), SUIT_COLOR),
    _shape(pair("M34 40 Q38 76 18 100 L30 100 Q48 74 42 34 Z"), GOLD),
    _shape(symmetric("M0 20 L34 18 Q48 20 45 31 Q46 43 35 42 Q32 54 21 49 Q14 59 7 52 Q3 56 0 56"), WHITE),
    _shape(symmetric("M0 -4 L9 -4 C8 14 16 16 29 19 Q24 41 0 42"), _SKIN),
    _trim(pair("M31 20 Q26 43 0 44"), 3.4),
    dots(pair("12 15 9 20 5 24"), 4.4, GOLD),
    dots("0 29", 7, SUIT_COLOR),
]
_QUEEN_HEAD = [
    use("head"),
    path("M-6-9Q-3-12 0-10Q3-12 6-9Q0-1-6-9", fill=_LIPS, stroke="none"),
    path(pair("M17 -28 L20 -31 M29 -22 C27 -6 38 0 36 12")),
    _shape(pair("M0 -52 Q8 -42 20 -39 Q22 -26 22 -17 C36 -32 28 -62 0 -62 Z"), _AUBURN),
    dots(pair("23 -11"), 6, GOLD),
]
_QUEEN_TIARA = [
    _shape(symmetric("M0 -86 Q4 -70 10 -68 L17 -80 Q17 -68 21 -64 L31 -71 L23 -52 Q12 -58 0 -58"), GOLD),
    dots(pair("17 -81 31 -72") + " 0 -88 0 -66", 6, SUIT_COLOR),
]
_QUEEN_ROSE = [
    _trim("M44 54Q40 76 43 96", 3, _LEAF),
    _shape("M42 74Q28 74 27 62Q40 62 42 74Q44 62 56 62Q54 73 42 74", _LEAF),
    _shape("M38 41C38 31 52 31 52 41C61 43 58 55 51 54C49 63 37 61 38 54C29 53 29 42 38 41", _BLUSH),
    path("M45 47C40 46 43 40 47 42C54 46 47 55 41 51", stroke=_LIPS),
    use("hand", x=43, y=85),
]

_KING_HAIR = _shape(symmetric("M0 -56 L26 -54 C36 -40 28 -28 36 -16 C42 -2 30 6 0 6"), _SILVER)
_KING_ROBE = [
    _shape(symmetric(f"M0 2 L24 2 Q54 10 60 30 {_HEM}"), SUIT_COLOR),
    _trim("M-22 36Q0 56 22 36M-26 92H26", 4),
    _shape(pair("M20 0 Q52 4 60 24 L60 38 Q44 38 40 50 L38 100 L26 100 Q28 40 10 20 Z"), WHITE),
    path(pair("M32 13 L32 18 M46 23 L46 28 M31 34 L31 39 M32 60 L32 65 M32 82 L32 87"), stroke_width=3),
]
_KING_HEAD = [
    use("head"),
    _shape(symmetric("M0 -12 Q16 -8 23 -26 C30 4 16 26 0 36"), _SILVER),
    path(pair("M15 2 Q14 12 9 19") + "M0 6V24", stroke=_STEEL),
    _trim("M-3-4H3", 3, _LIPS),
    _shape(pair("M0 -13 C10 -17 12 -8 21 -11 C16 0 4 -4 0 -9 Z"), WHITE),
]
_KING_CROWN = [
    _shape("M-26-60C-28-92 28-92 26-60Z", SUIT_COLOR),
    _shape(symmetric("M0 -92 L8 -80 L4 -72 Q14 -60 20 -70 L34 -82 L26 -46 Q12 -49 0 -49"), GOLD),
    path("M-28-57Q0-62 28-57"),
    dots(pair("34 -83") + " 0 -79", 6, SUIT_COLOR),
    dots(pair("9 -54 19 -53") + " 0 -54", 4, WHITE),
]
_KING_SWORD = [
    _shape("M48-68L53-56V60H43V-56Z", _SILVER),
    _trim("M48-54V58", 1.3, _STEEL),
    _shape("M37 58H58V64H51V86Q56 93 48 94Q40 93 45 86V64H37Z", GOLD),
    use("hand", x=48, y=75),
]

COURT_MIDDLES = {
    "J": _portrait(_JACK_HAIR, *_JACK_DOUBLET, *_JACK_HEAD, *_JACK_CAP, *_JACK_SPEAR, badge_y=56),
    "Q": _portrait(_QUEEN_HAIR, *_QUEEN_GOWN, *_QUEEN_HEAD, *_QUEEN_TIARA, *_QUEEN_ROSE, badge_y=77),
    "K": _portrait(_KING_HAIR, *_KING_ROBE, *_KING_HEAD, *_KING_CROWN, *_KING_SWORD, badge_y=69),
}
