"""The four suit signs, centred on the origin and about 20 units tall, and their colours."""

from .pen import path, symmetric

# Deep notches between the leaves tell a club from a spade when both are tiny.
_CLUB = (
    "M-1 2.8A4.4 4.4 0 1 1-1.8-.9L-1.6-1.8A4.4 4.4 0 1 1 1.6-1.8L1.8-.9A4.4 4.4 0 1 1 1 2.8Q1 8 3.8 10H-3.8Q-1 8-1 2.8Z"
)
_DIAMOND = symmetric("M0 -10.6 Q3.6 -4.8 8.4 0 Q3.6 4.8 0 10.6")
_HEART = symmetric("M0 -5 C1.6 -11 9.6 -10.6 9.6 -3.8 C9.6 1.2 3.4 4.6 0 10")
_SPADE = symmetric("M0 -10.4 C3 -5.6 9 -2.6 9 2.2 C9 7 3.2 7.8 1 4.2 Q1.2 8 3.8 10 L0 10")

SUIT_SIGNS = {"C": path(_CLUB), "D": path(_DIAMOND), "H": path(_HEART), "S": path(_SPADE)}

_RED = "#c8102e"
_BLACK = "#1b2130"

# With four colours the red suits stay warm and the black ones cool, since Old Carlton builds in alternate colours.
SUIT_COLORS = {
    "two": {"C": _BLACK, "D": _RED, "H": _RED, "S": _BLACK},
    "four": {"C": "#124f9c", "D": "#c75200", "H": "#c20a38", "S": _BLACK},
}
