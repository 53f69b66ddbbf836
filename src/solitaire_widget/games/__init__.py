"""The solitaires: one file each, and one line here."""

from solitaire_widget.engine.registry import register
from solitaire_widget.games.old_carlton import OldCarlton
from solitaire_widget.games.shamrocks import Shamrocks

register(Shamrocks)
register(OldCarlton)
