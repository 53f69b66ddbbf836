"""A game as one web page that replays it."""

import json
from html import escape

from solitaire_widget.drawing import bundles
from solitaire_widget.drawing.frames import film, move_rows, table_plan
from solitaire_widget.drawing.outputs import Html, check_ending, delivered
from solitaire_widget.drawing.text import heading
from solitaire_widget.engine.game import Game, game_of
from solitaire_widget.engine.position import Position
from solitaire_widget.engine.textfiles import FilePath

_PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{style}</style>
</head>
<body>
<main id="replay"></main>
<noscript><pre>{text_board}</pre></noscript>
<script id="game" type="application/json">{data}</script>
<script type="module">{script}</script>
</body>
</html>
"""


def to_html(
    subject: Game | Position, *, reveal: bool = False, four_color: bool = False, path: FilePath | None = None
) -> str:
    """A self-contained web page that replays a game from its start, with the timeline. It needs no network.

    >>> game = sw.Game("shamrocks", deal=1)
    >>> game.move("7D on 6H", comment="Frees the Ace")
    <Move 7D t6>t18>
    >>> "Frees the Ace" in sw.to_html(game, path="game.html")
    True
    """
    check_ending(path, "html")
    game = game_of(subject).copy()
    data = {
        "plan": table_plan(game),
        "frames": list(film(game, range(game.last_step + 1), reveal)),
        "moves": move_rows(game, range(1, game.last_step + 1))["rows"],
        "fourColor": bool(four_color),
    }
    page = _PAGE.format(
        title=escape(heading(game)),
        style=bundles.style("replay"),
        text_board=escape(str(game)),
        # With no "<" left in it, nothing that a comment says can end the script element.
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        script=bundles.script("replay"),
    )
    return delivered(Html(page), path)
