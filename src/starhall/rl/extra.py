"""Imports the parts that need the `rl` extra, and says how to install it."""

from importlib import import_module
from typing import Any

from starhall.system.extras import MissingExtra, missing

LIBRARIES = ("gymnasium", "numpy", "PIL", "pettingzoo", "pyspiel")
LEFT_OUT = {
    "pettingzoo": "PettingZoo needs Python 3.14 or older.",
    "pyspiel": "OpenSpiel needs Python 3.14 or older, and has no wheel for Intel Macs or Windows "
    "on ARM. There, try `pip install open_spiel`, which builds it.",
}
"""Why the extra may come without a library."""


def needing(module: str) -> Any:
    """A module of this package."""
    try:
        return import_module(f"starhall.rl.{module}")
    except ModuleNotFoundError as error:
        library = (error.name or "").partition(".")[0]
        if library not in LIBRARIES:
            raise
        advice = missing("rl", f"This uses {library}, and so")
        raise MissingExtra(f"{advice} {LEFT_OUT.get(library, '')}".rstrip()) from None
