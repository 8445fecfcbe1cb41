"""The libraries that only some commands need."""

from importlib.util import find_spec

from starhall.engine.errors import SetupError


def require(module: str, extra: str, purpose: str) -> None:
    """Say how to install an optional library, if it is missing."""
    if find_spec(module) is None:
        raise SetupError(
            f"{purpose} needs the extra {extra!r}. In Starhall's source folder, run "
            f'`pip install ".[{extra}]"`, or `python -m bootstrap {extra}` if you use run.py.'
        )
