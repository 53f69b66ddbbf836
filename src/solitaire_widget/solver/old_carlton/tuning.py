"""The weights of the searches.

Those for sequences were fitted to games on shuffles of their own, by regression: of several positions reached before
one deal, how much better did each do afterwards? The solver's were then adjusted by random trials, for the fewest
nodes to a win. The features overlap, so a weight's sign means little by itself.
"""

from collections.abc import Sequence

from solitaire_widget.solver.old_carlton.costs import AnyCosts, Costs, SequencesCosts
from solitaire_widget.solver.old_carlton.outlook import Outlook, OutlookCosts
from solitaire_widget.solver.old_carlton.piles import Piles

# In a numbered deal. A position that someone lays out may have more.
_DEALS = 9

_ANY = AnyCosts(card=40, face_down=200, ranks_above_lowest=3, pile=50, founded_on_king=-30)

# "Early" is before the first deal, "late" before the last, and the endgame after it.
_SOLVER_EARLY = SequencesCosts(
    card=12,
    face_down=138,
    lowness=102,
    pile=448,
    hides_cards=165,
    founded_on_king=39,
    face_up_break=117,
    face_up_beneath=-8,
    face_down_beneath=1,
    king_break=144,
    ace_break=130,
    ranks_above_lowest=10,
    lowness_beneath=30,
    height_squared=4,
    second_height=220,
    lead_over_other_colour=5,
)
_SOLVER_LATE = SequencesCosts(
    card=16,
    face_down=121,
    lowness=166,
    pile=215,
    hides_cards=-17,
    founded_on_king=47,
    face_up_break=142,
    face_up_beneath=-7,
    face_down_beneath=2,
    king_break=41,
    ace_break=156,
    ranks_above_lowest=7,
    lowness_beneath=30,
    height_squared=9,
    second_height=-12,
    lead_over_other_colour=-40,
)
_SOLVER_ENDGAME = SequencesCosts(
    card=239,
    face_down=262,
    lowness=3,
    pile=441,
    hides_cards=51,
    founded_on_king=48,
    face_up_break=203,
    face_up_beneath=-12,
    face_down_beneath=2,
    king_break=34,
    ace_break=-49,
    ranks_above_lowest=0,
    lowness_beneath=54,
    height_squared=0,
    second_height=60,
    lead_over_other_colour=-11,
)
_OUTLOOK_EARLY = OutlookCosts(
    base_for_next_deal=-331,
    base_for_deal_after=-83,
    moves_after_next_deal=-30,
    moves_after_deal_after=-104,
    emptied=-682,
    top_run_moves=-38,
    top_run_grows_and_moves=-398,
    under_kings=115,
    under_baseless=16,
    wanted_in_stock=-197,
    wanted_in_next_deal=-234,
    wanted_in_deal_after=-147,
)
_OUTLOOK_LATE = OutlookCosts(
    base_for_next_deal=-168,
    base_for_deal_after=0,
    moves_after_next_deal=-135,
    moves_after_deal_after=-177,
    emptied=-568,
    top_run_moves=-45,
    top_run_grows_and_moves=-202,
    under_kings=20,
    under_baseless=5,
    wanted_in_stock=-29,
    wanted_in_next_deal=-22,
    wanted_in_deal_after=88,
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
_PLANNER_ENDGAME = SequencesCosts(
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
    return _for_stage(_SOLVER_EARLY, _SOLVER_LATE, _SOLVER_ENDGAME, deals_left) if sequences_only else _ANY


def solver_outlook(deals: Sequence[Piles]) -> Outlook:
    """What a search that sees every card adds to its costs when only sequences move, and `deals` are to come."""
    return Outlook(OutlookCosts(*_blend(_OUTLOOK_EARLY, _OUTLOOK_LATE, len(deals))), deals)


def planner_costs(sequences_only: bool, deals_left: int) -> Costs:
    """The costs for a search that sees only the face-up cards."""
    return _for_stage(_PLANNER_EARLY, _PLANNER_LATE, _PLANNER_ENDGAME, deals_left) if sequences_only else _ANY


def _for_stage(early: SequencesCosts, late: SequencesCosts, endgame: SequencesCosts, deals_left: int) -> SequencesCosts:
    return SequencesCosts(*_blend(early, late, deals_left)) if deals_left else endgame


def _blend(early: Sequence[float], late: Sequence[float], deals_left: int) -> list[float]:
    earliness = (min(deals_left, _DEALS) - 1) / (_DEALS - 1)
    return [last + (first - last) * earliness for first, last in zip(early, late, strict=True)]
