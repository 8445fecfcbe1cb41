"""Imports the parts that need the `rl` extra, and says how to install it."""

from importlib import import_module
from typing import Any

from starhall.engine.extras import missing

LIBRARIES = ("gymnasium", "numpy", "pettingzoo", "pyspiel")


def needing(module: str) -> Any:
    """A module of this package."""
    try:
        return import_module(f"starhall.rl.{module}")
    except ModuleNotFoundError as error:
        library = (error.name or "").partition(".")[0]
        if library not in LIBRARIES:
            raise
        raise missing("rl", f"This uses {library}, and so") from None
