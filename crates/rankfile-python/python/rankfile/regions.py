"""Regions puzzles: one queen to each row, column and colour, and none touching.

A `board` is a grid of colours: a text, a `pathlib.Path`, a list of rows, an array or a result.
`options` are the limits `timeout`, `max_steps`, `threads` and `memory`.
"""

from typing import SupportsIndex, Unpack

from ._job import Job
from ._options import Limits
from ._results import Check, Placement, Puzzle
from ._sources import Source
from ._values import Squares

__all__ = ["check", "count", "puzzle", "solve"]


def solve(
    board: Source, *, place: Squares = (), explain: bool = False, **options: Unpack[Limits]
) -> Placement:
    """Solve a grid. With `explain` the result has the `deductions` that a person would make."""
    return Job("regions", "solve", locals()).one(Placement)


def count(board: Source, *, place: Squares = (), **options: Unpack[Limits]) -> int:
    """Count the solutions, or raise `Unfinished` if a limit is reached first."""
    return Job("regions", "count", locals()).count()


def check(board: Source, *, place: Squares = ()) -> Check:
    """Check the queens that `place` gives, or that a result holds."""
    return Job("regions", "check", locals()).one(Check)


def puzzle(
    size: SupportsIndex = 8,
    *,
    difficulty: str = "medium",
    seed: SupportsIndex | None = None,
    solution: bool = False,
    **options: Unpack[Limits],
) -> Puzzle:
    """Make a grid with exactly one solution. With `solution` it is shown solved."""
    return Job("regions", "puzzle", locals()).finished(Puzzle)
