"""A page without a browser: it writes actions to a real board as the front end does, and keeps what is sent back."""

import json


class Page:
    def __init__(self, board, name="page"):
        self.board, self.name = board, name
        self.count = 0

    def numbered(self, type, **fields):
        self.count += 1
        return {"n": self.count, "seen": self.board.get_state("_scene")["_scene"]["revision"], "type": type, **fields}

    def write(self, *actions):
        self.board.set_state({"_actions": {"page": self.name, "actions": list(actions)}})

    def do(self, type, **fields):
        self.write(self.numbered(type, **fields))

    def move(self, move):
        """Drop cards as a typed move says, legal or not: "7D t6>t18", "9C t3>t5 x4" or "deal"."""
        if str(move) == "deal":
            self.do("deal")
        else:
            self.do("move", **dropped(move))

    def think(self):
        """Ask for slices until the board has finished thinking."""
        while self.board._thinking is not None:
            self.do("think")

    def take_offer(self, label):
        self.do(**dict(self.board._notice["offers"])[label])
        self.think()

    @property
    def notice(self):
        return self.board._notice["text"] if self.board._notice else None


def dropped(move):
    card, route, *group = str(move).split()
    source, target = route.split(">")
    return {"card": card, "from": source, "to": target, "count": int(group[0][1:]) if group else 1}


def record_messages(board):
    """A list that gets every message the board sends from now on, as it would look on the wire."""
    messages = []
    board.comm.send = lambda data, **_: messages.append(json.loads(json.dumps(data)))
    return messages
