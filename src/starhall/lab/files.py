"""Writes a result so that a failure leaves an earlier file at that path whole."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from starhall.draw.words import listed
from starhall.engine.errors import SetupError, quote
from starhall.engine.files import draft_of


class Draft:
    """A file in the making, beside its target. Making one proves, before a long run, that the
    result can be written."""

    def __init__(self, target: Path, flag: str, suffixes: Sequence[str]) -> None:
        self.target = target
        self._is_whole = False
        self.suffix = target.suffix.lower()
        if self.suffix not in suffixes:
            endings = listed(suffixes, "or")
            raise SetupError(f"{flag} takes a name that ends in {endings}: {quote(target.name)}.")
        self.path = draft_of(target)
        with self.writing():
            if target.is_dir():
                raise SetupError(f"Cannot write {target}: it is a folder.")
            self.path.touch()

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Turn the system's errors into messages."""
        try:
            yield
        except OSError as error:
            raise SetupError(f"Cannot write {self.target}: {error.strerror or error}.") from error

    def publish(self, text: str | None = None) -> None:
        """Put the draft, or this text, in the target's place."""
        with self.writing():
            if text is not None:
                self.path.write_text(text, encoding="utf-8")
        self._is_whole = True
        try:
            self.path.replace(self.target)
        except OSError as error:
            # On Windows, a file that is open in a spreadsheet cannot be replaced.
            cause = f"Cannot write {self.target}: {error.strerror}."
            raise SetupError(f"{cause} The result is in {self.path}.") from error

    def close(self) -> None:
        """Remove a draft that was never finished."""
        if not self._is_whole:
            self.path.unlink(missing_ok=True)
