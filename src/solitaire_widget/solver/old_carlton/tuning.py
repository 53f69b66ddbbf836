"""The weights of the searches.

Those for sequences were fitted to games on shuffles of their own, by regression: of several positions reached before
one deal, how much better did each stand before the next? A hundred points change the odds of winning by about a
tenth. The features overlap, so a weight's sign means little by itself.
"""

from solitaire_widget.solver.old_carlton.costs import AnyCosts, Costs, SequencesCosts

# In a numbered deal. A position that someone lays out may have more.
_DEALS = 9

_ANY = AnyCosts(card=40, face_down=200, ranks_above_lowest=3, pile=50, founded_on_king=-30)

# "Early" is before the first deal, and "late" before the last.
_SOLVER_EARLY = SequencesCosts(
    card=64,
    face_down=68,
    lowness=10,
    pile=66,
    hides_cards=71,
    founded_on_king=187,
    face_up_break=68,
    face_up_beneath=-13,
    face_down_beneath=-4,
    king_break=100,
    ace_break=-57,
    ranks_above_lowest=7,
    lowness_beneath=15,
    height_squared=-5,
    second_height=24,
    lead_over_other_colour=22,
)
_SOLVER_LATE = SequencesCosts(
    card=24,
    face_down=111,
    lowness=34,
    pile=218,
    hides_cards=153,
    founded_on_king=188,
    face_up_break=156,
    face_up_beneath=-21,
    face_down_beneath=-15,
    king_break=109,
    ace_break=-112,
    ranks_above_lowest=5,
    lowness_beneath=58,
    height_squared=-3,
    second_height=47,
    lead_over_other_colour=13,
)
_PLANNER_EARLY = SequencesCosts(
    card=92,
    face_down=146,
    lowness=-7,
    pile=105,
    hides_cards=11,
    founded_on_king=147,
    face_up_break=59,
    face_up_beneath=-12,
    king_break=98,
    ace_break=-70,
    ranks_above_lowest=4,
    lowness_beneath=14,
    height_squared=2,
    second_height=1,
    lead_over_other_colour=16,
    turned_up=-300,
)
_PLANNER_LATE = SequencesCosts(
    card=77,
    face_down=217,
    lowness=-32,
    pile=143,
    hides_cards=14,
    founded_on_king=178,
    face_up_break=110,
    face_up_beneath=-15,
    face_down_beneath=-3,
    king_break=104,
    ace_break=-67,
    ranks_above_lowest=6,
    lowness_beneath=53,
    height_squared=2,
    second_height=43,
    lead_over_other_colour=8,
    turned_up=-300,
)
# With the stock used up, for both searches. These were tuned on the share of endgames won.
_ENDGAME = SequencesCosts(
    card=210,
    face_down=229,
    lowness=-32,
    pile=409,
    hides_cards=80,
    founded_on_king=95,
    face_up_break=211,
    face_up_beneath=-11,
    face_down_beneath=2,
    king_break=64,
    ace_break=-49,
    ranks_above_lowest=2,
    lowness_beneath=56,
    second_height=123,
    lead_over_other_colour=7,
    turned_up=-300,
)


def solver_costs(sequences_only: bool, deals_left: int) -> Costs:
    """The costs for a search that sees every card."""
    return _for_stage(_SOLVER_EARLY, _SOLVER_LATE, deals_left) if sequences_only else _ANY


def planner_costs(sequences_only: bool, deals_left: int) -> Costs:
    """The costs for a search that sees only the face-up cards."""
    return _for_stage(_PLANNER_EARLY, _PLANNER_LATE, deals_left) if sequences_only else _ANY


def _for_stage(early: SequencesCosts, late: SequencesCosts, deals_left: int) -> SequencesCosts:
    if not deals_left:
        return _ENDGAME
    earliness = (min(deals_left, _DEALS) - 1) / (_DEALS - 1)
    return SequencesCosts(*(last + (first - last) * earliness for first, last in zip(early, late, strict=True)))
