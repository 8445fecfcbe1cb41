"""The libraries that only some features need."""

from importlib.util import find_spec

from starhall.engine.errors import SetupError


class MissingExtra(SetupError, ImportError):
    """An optional library is not installed."""


def missing(extra: str, purpose: str) -> MissingExtra:
    """The error that says how to install an extra."""
    return MissingExtra(
        f"{purpose} needs the extra {extra!r}. In Starhall's source folder, run "
        f'`pip install ".[{extra}]"`, or `python -m bootstrap {extra}` if you use run.py.'
    )


def require(module: str, extra: str, purpose: str) -> None:
    """Say how to install an optional library, if it is missing."""
    if find_spec(module) is None:
        raise missing(extra, purpose)
