"""Remembering how a search reached each position."""

from array import array

from solitaire_widget.solver.old_carlton.piles import DEAL_SHIFT, Shift


class Trails:
    """Each position's parent and the shift from there. Positions are numbered, and the start is number 0.

    Two flat arrays take far less memory than an object for each position.
    """

    def __init__(self) -> None:
        self._parents = array("i", [0])
        self._shifts = array("b", DEAL_SHIFT)

    def add(self, parent: int, shift: Shift) -> int:
        """The number of the position that `shift` leads to from position `parent`."""
        self._parents.append(parent)
        self._shifts.extend(shift)
        return len(self._parents) - 1

    def line_to(self, number: int) -> list[Shift]:
        """The shifts from the start."""
        line = []
        while number:
            source, count, target = self._shifts[3 * number : 3 * number + 3]
            line.append((source, count, target))
            number = self._parents[number]
        return line[::-1]
