"""Checkpoints, added up."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import SupportsIndex, Unpack

from ._job import Job
from ._options import Limits
from ._values import File


def merge(
    files: File | Iterable[File],
    *,
    unique: bool = False,
    recheck: SupportsIndex | None = None,
    seed: SupportsIndex | None = None,
    checkpoint: File | None = None,
    **options: Unpack[Limits],
) -> int:
    """Give the count of queens that checkpoints add up to. A folder stands for the files in it.

    Missing units raise `Unfinished`, and units that disagree `ValueError`. `recheck` computes so
    many units again, drawn by `seed`. `checkpoint` is a file to gather all the units in.
    """
    given = dict(locals())
    del given["files"]
    given["boards"] = list(map(Path, [files] if isinstance(files, str | PathLike) else files))
    if not given["boards"]:
        raise ValueError("there is nothing to merge: give files")
    for path in given["boards"]:
        path.stat()  # A missing file raises FileNotFoundError, as anywhere in Python.
    return Job("queens", "merge", given).count()
