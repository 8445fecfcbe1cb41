"""Imports the parts that need the `rl` extra, and says how to install it."""

from importlib import import_module
from typing import Any

from starhall.engine.errors import SetupError

LIBRARIES = ("gymnasium", "numpy", "pettingzoo", "pyspiel")


class MissingExtra(SetupError, ImportError):
    """A library of the `rl` extra is not installed."""


def needing(module: str) -> Any:
    """A module of this package."""
    try:
        return import_module(f"starhall.rl.{module}")
    except ModuleNotFoundError as error:
        missing = (error.name or "").partition(".")[0]
        if missing not in LIBRARIES:
            raise
        raise MissingExtra(
            f"This needs {missing}, from the extra 'rl'. In Starhall's source folder, run "
            '`pip install ".[rl]"`, or `python -m bootstrap rl` if you use run.py.'
        ) from None
