"""The functions of the classroom's first exercise."""

from collections.abc import Iterable, Mapping
from typing import Any, SupportsIndex

from . import _native
from ._position import Position, positions
from ._values import Square, Squares, is_whole, shown, square, squares, whole


def _placed(placed: Squares) -> list[tuple[int, int] | str]:
    """Refuse the columns of the first rows, of which two would pass for one square."""
    if isinstance(placed, Iterable) and not isinstance(placed, str | tuple | Mapping):
        items: list[Any] = list(placed)
        if any(map(is_whole, items)):
            raise TypeError(
                f"placed must be squares such as [(0, 1), (3, 2)], not {shown(items)}: "
                "for the column of each row, give enumerate(columns)"
            )
        placed = items
    return squares("placed", placed)


def is_safe_rook(placed: Squares, candidate: Square) -> bool:
    """Say whether a square is safe from the placed rooks. An occupied square is not."""
    return _native.is_safe_rook(_placed(placed), square("candidate", candidate))


def is_safe_queen(placed: Squares, candidate: Square) -> bool:
    """Say whether a square is safe from the placed queens. An occupied square is not."""
    return _native.is_safe_queen(_placed(placed), square("candidate", candidate))


def get_queens_problem_solution(size: SupportsIndex) -> list[Position]:
    """Give one solution, in order of row.

    Below 4 the list is empty, 1 included, as the exercise demands. `queens.solve` gives the
    mathematical answer, in which one queen on a 1x1 board is a solution.
    """
    return positions(enumerate(_native.get_queens_problem_solution(whole("size", size))))
