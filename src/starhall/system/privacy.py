"""Keeps the files that hold hands and keys from the computer's other users."""

import logging
import stat
import sys
from pathlib import Path

from starhall.system.files import data_folder

OTHERS = stat.S_IRWXG | stat.S_IRWXO

log = logging.getLogger(__name__)


def keep_private(path: Path) -> None:
    """Leave a file or a folder, if it exists, to its owner alone."""
    if sys.platform == "win32":  # There the folder's access list decides, and modes do not.
        return
    try:
        mode = stat.S_IMODE(path.stat().st_mode)
        if mode & OTHERS:
            path.chmod(mode & ~OTHERS)
    except FileNotFoundError:
        pass
    except OSError as error:
        log.warning("Other users may be able to read %s: %s.", path, error.strerror)


def make_folder(folder: Path) -> None:
    """Make a folder for secrets. Of the folders that already exist, only ours is closed."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    if folder.is_relative_to(data_folder()):
        keep_private(data_folder())
