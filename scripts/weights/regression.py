"""Linear least squares, from sums that can be gathered a game at a time."""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum
from operator import mul
from typing import NamedTuple


class Samples(NamedTuple):
    """All that a regression needs of its rows: the dot product of each two columns. The last column is the target."""

    products: list[list[float]]

    @classmethod
    def of(cls, rows: Sequence[Sequence[float]]) -> Samples:
        columns = list(zip(*rows, strict=True))
        return cls([[fsum(map(mul, one, other)) for other in columns] for one in columns])

    @classmethod
    def pooled(cls, parts: Sequence[Samples]) -> Samples:
        rows = zip(*(part.products for part in parts), strict=True)
        return cls([list(map(fsum, zip(*same_rows, strict=True))) for same_rows in rows])

    def counting(self, share: float) -> Samples:
        """The same rows, but counting only for `share` of a row each."""
        return Samples([[share * product for product in row] for row in self.products])

    def fit(self, ridges: dict[int, float]) -> tuple[dict[int, float], float]:
        """The best weights for some of the columns, and the share of the target's variance that they explain.

        `ridges` has those columns, each with how hard its weight is pulled towards 0.
        """
        products = self.products
        equations = [[products[row][column] for column in (*ridges, -1)] for row in ridges]
        for index, ridge in enumerate(ridges.values()):
            # The constant gives a weight of 0 to a column that never varied.
            equations[index][index] = equations[index][index] * (1 + ridge) + 1e-6
        # Gauss-Jordan elimination. The matrix is positive definite, so no pivot is 0.
        for index, pivot in enumerate(equations):
            for equation in equations:
                if equation is not pivot:
                    factor = equation[index] / pivot[index]
                    equation[:] = [value - factor * other for value, other in zip(equation, pivot, strict=True)]
        weights = {column: equations[index][-1] / equations[index][index] for index, column in enumerate(ridges)}
        return weights, fsum(weight * products[column][-1] for column, weight in weights.items()) / products[-1][-1]
