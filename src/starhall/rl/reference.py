"""Writes the reference of the observations: `python -m starhall.rl.reference [GAME ...]`."""

import ast
import re
import sys
from collections.abc import Iterator
from importlib import import_module
from itertools import pairwise
from pathlib import Path

from starhall.engine.definition import definition, game_names
from starhall.games import load
from starhall.rl.arrays import layout

OPENING = """# Observation reference

`python -m starhall.rl.reference` writes this page. It explains the fields of each game's
[observation](../research.md#observations), in every mode. `print(layout)` gives their offsets,
scales, shapes and labels, which depend on the options and the pack.

`N` stands for a number. Players are counted from the observer, so `player-0` is the seat itself.
A field that names one thing has a 1 at that thing's label, and is all 0 if there is none. A field
that lists things counts them by label. The `asked` fields are empty unless the seat is to act.
Those that begin with `*.` appear only where a pack's effects need them. The `*.` stands for their
section, if they have one.
"""
WRITERS = (
    "flag",
    "number",
    "numbers",
    "choice",
    "player",
    "counts",
    "zeros",
    "sizes",
    "grid",
    "bits",
)


def declared(name: str) -> Iterator[tuple[str, str]]:
    """The name and the meaning of each field in the source of a game's hook, whatever the pack."""
    module = definition(name).observation.partition(":")[0]
    if not module:
        return
    loaded = Path(import_module(module).__file__ or "")
    source = loaded.with_name(f"{loaded.name.partition('.')[0]}.py").read_bytes()
    calls = sorted(
        (node.lineno, node.func.attr, _literal(node.args[0]))
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)
        if ast.unparse(node.func.value) == "sheet" and node.func.attr in (*WRITERS, "explain")
    )
    for (_, method, field), (_, then, meaning) in pairwise([*calls, (0, "", "")]):
        if method in WRITERS:
            yield field, meaning if then == "explain" else ""


def _literal(node: ast.expr) -> str:
    return str(node.value) if isinstance(node, ast.Constant) else "*"


def section(name: str) -> str:
    """A game's fields in all of its modes, as a table."""
    game = definition(name)
    meanings: dict[str, str] = {}
    modes: dict[str, dict[str, None]] = {}
    for mode in game.modes:
        for field in layout(load(name, mode=mode.name)).fields.values():
            key = re.sub(r"-\d+\.", "-N.", field.name)
            meanings[key] = field.meaning
            modes.setdefault(key, {})[mode.name] = None
    lines = [f"## {game.title}", "", "| Field | Meaning |", "| --- | --- |"]
    for key, meaning in meanings.items():
        only = f" Only in {' and '.join(modes[key])}." if len(modes[key]) < len(game.modes) else ""
        lines.append(f"| `{key}` | {meaning}{only} |")
    for key, meaning in declared(name):
        if meaning not in meanings.values():
            lines.append(f"| `*.{key}` | {meaning} Only with some packs. |")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    print(OPENING, *map(section, sys.argv[1:] or game_names()), sep="\n", end="")
