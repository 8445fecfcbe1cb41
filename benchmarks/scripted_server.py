"""The `starhall` command of any release, with chance read from standard input.

Each line holds a move's actions and its outcomes, as JSON. `move_cpu.py` writes them.
"""

import json
import runpy
import sys
from collections.abc import Sequence
from typing import Any

import starhall

unscripted = starhall.Match._attempt


def scripted(match: starhall.Match, actions: Sequence[Any], chance: Any, **options: bool) -> Any:
    """Work out a move, skipping the lines of any that were refused before they came this far."""
    wanted = None
    while wanted != list(actions):
        wanted, chance = json.loads(sys.stdin.readline())
    return unscripted(match, actions, chance, **options)


if __name__ == "__main__":
    starhall.Match._attempt = scripted  # type: ignore[method-assign,assignment]
    runpy.run_module("starhall", run_name="__main__")
