"""Where the user's files are kept, and how one is replaced."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """The folder of the user's tables, records and networks. It may not exist yet."""
    return platformdirs.user_data_path("starhall", appauthor=False)


def draft_of(target: Path) -> Path:
    """Where this process writes a file that is to take the target's place."""
    return target.parent / f"{target.name}.{os.getpid()}.part"


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """A path to write in the target's stead. A failure leaves an earlier file there whole."""
    draft = draft_of(target)
    try:
        yield draft
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
