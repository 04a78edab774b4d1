"""What boards and results share: text, pictures and files."""

from abc import ABC, abstractmethod
from pathlib import Path
from tempfile import TemporaryDirectory

from . import _native
from ._values import File


class Shown(ABC):
    """Something that prints, draws itself in a notebook, and is saved."""

    @abstractmethod
    def _write(self, format: str | None) -> bytes:
        """Give the bytes in this format. With none, give what a terminal would show."""

    def __str__(self) -> str:
        return self._write(None).decode().rstrip("\n")

    def __format__(self, format: str) -> str:
        """Give a text format by name, as in f"{solution:fen}"."""
        if format == "png":
            raise ValueError("a PNG is not text: use save()")
        return self._write(format).decode().rstrip("\n") if format else str(self)

    def _repr_svg_(self) -> str | None:
        try:
            return self._write("svg").decode() or None
        except ValueError:
            # It has no picture, or too large a one, and the notebook falls back on its repr.
            return None

    def save(self, path: File, format: str | None = None) -> None:
        """Write a file whole. Its extension picks the format, unless `format` names one."""
        format = format or _native.format_of_path(path)
        written = self._write(format)
        if not written:
            raise ValueError(f"there is nothing to write as {format}: {self!r}")
        target = Path(path).resolve()
        with TemporaryDirectory(prefix=".rankfile-", dir=target.parent) as folder:
            draft = Path(folder, "draft")
            draft.write_bytes(written)
            draft.replace(target)
