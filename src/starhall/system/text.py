"""Reads text files as people really save them."""

from pathlib import Path

from starhall.engine.errors import StarhallError

WINDOWS = "cp1252"
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", WINDOWS)
"""No more one-byte code pages: the few accents of a card list cannot tell them apart."""
PADDING = "\x1a\0"
"""What some programs put after the end of a text."""
NO_TEXT = "\ufffd"
DIRECTION_MARKS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
"""The bidirectional classes of the characters that turn round the words after them."""


def encoding_of(content: bytes) -> str | None:
    """One of `ENCODINGS`, or None for what is not text, such as a picture."""
    import chardet

    text = content.rstrip(PADDING.encode())
    return chardet.detect(
        text, max_bytes=len(text) + 1, include_encodings=ENCODINGS, compat_names=False
    )["encoding"]


def decode(content: bytes) -> str:
    """The text of a file. `NO_TEXT` stands for a byte, or a whole file, that is not text."""
    encoding = encoding_of(content)
    return content.decode(encoding, errors="replace") if encoding else NO_TEXT


def read_start(path: Path, limit: int, failure: type[StarhallError]) -> bytes:
    """At most one byte more than the limit, so that a huge file is refused without being read."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise failure(f"Cannot read {path}: {error.strerror}.") from error
