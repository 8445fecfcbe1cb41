"""Keeps a terminal game on disk, and writes over nothing but its own earlier moves."""

from pathlib import Path

from starhall.cli.console import note
from starhall.engine.errors import RecordError
from starhall.locale import _, sentences
from starhall.records.match import Match
from starhall.system.files import claim_beside, keep_copy, new_draft


class SaveFile:
    """A match's file. It is new, or the one from which the match was `resumed`."""

    def __init__(self, match: Match, path: Path, *, resumed: bool = False) -> None:
        self.path = path
        self._match = match
        self._saved = match.to_record() if resumed else None
        self._needs_copy = resumed and bool(match.notice)
        """The file holds moves under other rules, which saving may rewrite or drop."""
        self._content: bytes | None = None
        if resumed and not match.result():
            try:
                new_draft(path).unlink()
                self._content = path.read_bytes()
            except OSError as error:
                cause = _("Cannot write {path}: {reason}.", path=path, reason=error.strerror)
                advice = _("Add --save FILE to go on in another.")
                raise RecordError(sentences(cause, advice)) from error

    def save(self) -> None:
        """Write the record if it has changed, or if the file has."""
        record = self._match.to_record()
        try:
            is_ours = self.path.is_file() and self.path.read_bytes() == self._content
            if record == self._saved and (is_ours or self._content is None):
                return
            if not is_ours and self.path.exists():
                taken, self.path = self.path, claim_beside(self.path, "other")
                self._content = b""
                note(
                    _(
                        "Something else wrote {taken}, so this game goes to {path}.",
                        taken=taken,
                        path=self.path,
                    ),
                    "yellow",
                )
            elif is_ours and self._needs_copy:
                note(
                    _("The record as it was is kept as {path}.", path=keep_copy(self.path)),
                    "yellow",
                )
            self._needs_copy = False
            self._match.save(self.path)
            self._saved, self._content = record, self.path.read_bytes()
        except OSError as error:
            raise RecordError(
                _("Cannot write {path}: {reason}.", path=self.path, reason=error.strerror)
            ) from error
