"""Squares."""

from collections.abc import Iterable
from typing import Any, NamedTuple, SupportsIndex

from . import _native
from ._values import pair, whole


class Position(NamedTuple):
    """A square. Rows and columns count from 0, and row 0 is at the top."""

    row: int
    col: int

    @classmethod
    def parse(cls, text: str, rows: SupportsIndex | None = None) -> "Position":
        """Read "row,col", or chess notation such as "d5" on a board of so many rows."""
        return cls(*_native.parse_square(text, None if rows is None else whole("rows", rows)))

    def algebraic(self, rows: SupportsIndex) -> str:
        """Give the square in chess notation, in which a1 is the bottom left."""
        name = _native.algebraic(pair("a square", self), whole("rows", rows))
        if name is None:
            raise ValueError(f"row {self.row} is off a board of {rows} rows")
        return name


def positions(pairs: Iterable[Any]) -> list[Position]:
    """Name the parts of each pair."""
    return list(map(Position._make, pairs))
