"""What boards and results share: text, pictures and files."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from . import _native
from ._values import File, flag, text

PICTURES = ("svg", "png", "pdf")


class Style(NamedTuple):
    """What to change in a picture."""

    title: str | None = None
    no_caption: bool = False
    no_coordinates: bool = False
    no_letters: bool = False
    plain: bool = False
    paper: str | None = None


class Shown(ABC):
    """Something that prints, draws itself in a notebook, and is saved."""

    @abstractmethod
    def _write(self, format: str | None, style: Style) -> bytes:
        """Give the bytes in this format. With none, give what a terminal would show."""

    def _verdicts(self) -> Sequence[_native.Report]:
        """Give the reports on its inputs. If all of them are errors, it replaces no file."""
        return []

    def __str__(self) -> str:
        return self._write(None, Style()).decode().rstrip("\n")

    def __format__(self, format: str) -> str:
        """Give a text format by name, as in f"{solution:fen}"."""
        if format in ("png", "pdf"):
            raise ValueError(f"a {format.upper()} is not text: use save()")
        return self._write(format, Style()).decode().rstrip("\n") if format else str(self)

    def _repr_svg_(self) -> str | None:
        try:
            return self._write("svg", Style()).decode() or None
        except ValueError:
            # It has no picture, or too large a one, and the notebook falls back on its repr.
            return None

    def save(
        self,
        path: File,
        format: str | None = None,
        *,
        title: str | None = None,
        no_caption: bool = False,
        no_coordinates: bool = False,
        no_letters: bool = False,
        plain: bool = False,
        paper: str | None = None,
    ) -> None:
        """Write a file whole. Its extension picks the format, unless `format` names one.

        The other arguments change a picture. `plain` draws a board with lines only. A PDF of
        several puzzles is a booklet, whose `paper` is "a4" or "letter".
        """
        style = Style(
            None if title is None else text("title", title),
            flag("no_caption", no_caption),
            flag("no_coordinates", no_coordinates),
            flag("no_letters", no_letters),
            flag("plain", plain),
            None if paper is None else text("paper", paper),
        )
        format = format or _native.format_of_path(path)
        written = self._write(format, style)
        if not written:
            raise ValueError(f"there is nothing to write as {format}: {self!r}")
        _native.save(path, written, self._verdicts())
