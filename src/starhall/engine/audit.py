"""Helps a game write `State.faults`."""

Checks = dict[str, bool]
"""For each fault that a position could have, whether the position is free of it."""


def broken(checks: Checks, whose: str = "") -> list[str]:
    """The faults that were found, each after the words that say `whose` it is."""
    return [whose + fault for fault, holds in checks.items() if not holds]
