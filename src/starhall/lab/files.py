"""Writes a result without costing the user any file but an earlier result of its kind."""

import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from starhall.engine.errors import SetupError, quote
from starhall.locale import either
from starhall.packs.formats.files import is_sheet
from starhall.system.files import claim_beside, keep_copy, new_draft, put_in_place, real


class Draft:
    """A file in the making, beside its target. Making one proves, before a long run, that the
    result can be written."""

    def __init__(self, target: Path, flag: str, suffixes: Sequence[str]) -> None:
        self.target = target
        self._is_whole = False
        self.suffix = target.suffix.lower()
        if self.suffix not in suffixes:
            endings = either(suffixes)
            raise SetupError(f"{flag} takes a name that ends in {endings}: {quote(target.name)}.")
        with self.writing():
            self.path = new_draft(target)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Turn the system's errors into messages."""
        try:
            yield
        except OSError as error:
            raise SetupError(f"Cannot write {self.target}: {error.strerror or error}.") from error

    def write(self, text: str) -> None:
        """Make this the draft's content."""
        with self.writing():
            self.path.write_text(text, encoding="utf-8")

    def replace(self, is_result: Callable[[Path], bool]) -> str:
        """Take the target's place, and say so. A file there that is no earlier result is copied."""
        with self._publishing():
            is_foreign = self._is_taken() and not is_result(self.target)
            copy = keep_copy(self.target) if is_foreign else None
            put_in_place(self.path, self.target)
        kept = f" The file of that name held something else, and is kept as {copy}." if copy else ""
        return f"Wrote {self.target}.{kept}"

    def add(self, label: str) -> str:
        """Take the target's place if it is free, or else a name with this label, and say which."""
        with self._publishing():
            if not self._is_taken():
                put_in_place(self.path, self.target)
                return f"Wrote {self.target}."
            beside = claim_beside(self.target, label)
            # Behind a link, the draft may lie on another disk.
            shutil.move(self.path, beside)
        return f"Wrote {beside}, and left {self.target} as it was."

    def _is_taken(self) -> bool:
        return self.target.is_file() and self.target.stat().st_size > 0

    @contextmanager
    def _publishing(self) -> Iterator[None]:
        self._is_whole = True
        try:
            yield
        except OSError as error:
            # On Windows, a file that is open in a spreadsheet cannot be replaced.
            cause = f"Cannot write {self.target}: {error.strerror}."
            raise SetupError(f"{cause} The result is in {self.path}.") from error

    def close(self) -> None:
        """Remove a draft that was never finished."""
        if not self._is_whole:
            self.path.unlink(missing_ok=True)


def check_apart(outputs: Iterable[Path], packs: Sequence[Path]) -> None:
    """Refuse outputs that would change a pack that is being played, or replace each other."""
    earlier: list[Path] = []
    for output in outputs:
        if pack := next((each for each in packs if _is_part(output, each)), None):
            raise SetupError(f"Writing {output} would change the pack {pack}. Name another file.")
        if twin := next((each for each in earlier if _is_same(output, each)), None):
            raise SetupError(f"{twin} and {output} are the same file. Name another for one.")
        earlier.append(output)


def _is_part(output: Path, pack: Path) -> bool:
    if not pack.is_dir():
        return _is_same(output, pack)
    if any(is_sheet(each.name) and _is_same(each.parent, pack) for each in (output, real(output))):
        return True
    return any(is_sheet(sheet.name) and _is_same(output, sheet) for sheet in pack.iterdir())


def _is_same(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return real(one) == real(other)
