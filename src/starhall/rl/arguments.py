"""The checks of the arguments that the environments share."""

from collections.abc import Sequence

from starhall.engine.errors import SetupError, unknown

REWARDS = ("result", "score")


def one_of(kind: str, value: str, known: Sequence[str]) -> str:
    """The value, if it is a known one."""
    if value not in known:
        raise SetupError(unknown(kind, value, known))
    return value
