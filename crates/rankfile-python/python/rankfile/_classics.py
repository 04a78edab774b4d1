"""The functions of the classroom's first exercise."""

from typing import SupportsIndex

from . import _native
from ._position import Position, positions
from ._values import Square, Squares, square, squares, whole


def is_safe_rook(placed: Squares, candidate: Square) -> bool:
    """Say whether a square is safe from the placed rooks. An occupied square is not."""
    return _native.is_safe_rook(squares("placed", placed), square("candidate", candidate))


def is_safe_queen(placed: Squares, candidate: Square) -> bool:
    """Say whether a square is safe from the placed queens. An occupied square is not."""
    return _native.is_safe_queen(squares("placed", placed), square("candidate", candidate))


def get_queens_problem_solution(size: SupportsIndex) -> list[Position]:
    """Give one solution, in order of row.

    Below 4 the list is empty, 1 included, as the exercise demands. `queens.solve` gives the
    mathematical answer, in which one queen on a 1x1 board is a solution.
    """
    return positions(enumerate(_native.get_queens_problem_solution(whole("size", size))))
