"""How compiling can turn out, and the settings that bear on it."""

import os
from enum import IntEnum

_NO = ("0", "false", "no", "off")


class Outcome(IntEnum):
    """Also the exit status of `bootstrap.compiler`."""

    COMPILED = 0
    FAILED = 1
    NO_COMPILER = 3
    UNWANTED = 4


def compiling_wanted() -> bool:
    """True unless `STARHALL_COMPILE=0`."""
    return os.environ.get("STARHALL_COMPILE", "").strip().lower() not in _NO


def failure_is_fatal() -> bool:
    """On CI, a failed compile must not hide behind the fallback."""
    return os.environ.get("CI", "").strip().lower() not in ("", *_NO)
