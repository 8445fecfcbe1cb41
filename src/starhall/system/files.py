"""Where the user's files are kept, and how one is replaced."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """The folder of the user's tables, records and networks. It may not exist yet."""
    return platformdirs.user_data_path("starhall", appauthor=False)


def real(path: Path) -> Path:
    """The file that a path stands for, past any symbolic links. It need not exist."""
    return Path(os.path.realpath(path))


def new_draft(target: Path) -> Path:
    """Make an empty file that can take the target's place, and that no more people can read.
    A target that is write-protected, or no ordinary file, raises `OSError`."""
    target = real(target)
    exists = os.path.lexists(target)
    if exists and not target.is_file():
        cause = "it is a folder" if target.is_dir() else "it is not a file"
        raise OSError(errno.EINVAL, cause, str(target))
    if exists and not (target.stat().st_mode & 0o222 and os.access(target, os.W_OK)):
        raise PermissionError(errno.EACCES, "it is write-protected", str(target))
    draft = target.with_name(f"{target.name[:50]}.{secrets.token_hex(4)}.part")
    draft.touch(target.stat().st_mode & 0o777 | 0o600 if exists else 0o666, exist_ok=False)
    return draft


def put_in_place(draft: Path, target: Path) -> None:
    """Let a finished draft become the target. Its permissions stay, and so does a link to it."""
    target = real(target)
    if target.exists():
        # Or a power cut could leave neither the old content nor the new.
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        # Some file systems have no permissions to set.
        with suppress(OSError):
            shutil.copymode(target, draft)
    draft.replace(target)


def claim_beside(path: Path, label: str) -> Path:
    """Make an empty file with a name that was free, such as `rows.partial-1.csv`."""
    for number in count(1):
        free = path.with_name(f"{path.stem}.{label}-{number}{path.suffix}")
        with suppress(FileExistsError):
            free.touch(exist_ok=False)
            break
    return free


def keep_copy(path: Path) -> Path:
    """Copy a file that is about to be replaced, and say where to."""
    copy = claim_beside(path, "backup")
    with suppress(OSError):
        shutil.copymode(path, copy)
    shutil.copyfile(path, copy)
    return copy


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """A path to write in the target's stead. A failure leaves an earlier file there whole."""
    draft = new_draft(target)
    try:
        yield draft
        put_in_place(draft, target)
    finally:
        draft.unlink(missing_ok=True)
