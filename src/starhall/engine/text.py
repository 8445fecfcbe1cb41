"""Reads text files as people really save them."""

import codecs
from pathlib import Path

from starhall.engine.errors import StarhallError


def decode(content: bytes) -> str:
    """Text in UTF-8 or UTF-16, with or without a byte-order mark, or else in Windows-1252."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", errors="replace")
    if b"\0" in content[:2]:
        return content.decode("utf-16-le" if content[0] else "utf-16-be", errors="replace")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")


def read_start(path: Path, limit: int, failure: type[StarhallError]) -> bytes:
    """At most one byte more than the limit, so that a huge file is refused without being read."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise failure(f"Cannot read {path}: {error.strerror}.") from error
