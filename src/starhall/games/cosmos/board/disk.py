"""What lies on the disk, and what will become of it."""

from collections import Counter

from starhall.draw.board import Names
from starhall.engine.views import View
from starhall.games.cosmos.board.labels import LONG_NAMES, Facts, Labels
from starhall.games.cosmos.board.panels import focus


def bodies(view: View) -> dict[str, tuple[int, str]]:
    """For each cell with a body on it, the seat and `planet` or `satellite`."""
    return {
        player[field]: (seat, kind)
        for seat, player in enumerate(view["players"])
        for field, kind in (("satellite", "satellite"), ("cell", "planet"))
        if player[field]
    }


def fates(labels: Labels, view: View) -> dict[str, str]:
    """What the Stellar phase would do now to each token.

    It is `held`, `burns`, is `caught` by a body, `collides` with another token, or just `falls`.
    """
    taken = bodies(view)
    ends = {c: c if c in view["held"] else labels.falls[c] for c in view["cells"]}
    crowd = Counter(ends.values())

    def fate(cell: str, end: str) -> str:
        if end == cell:
            return "held"
        if end == "star":
            return "burns"
        return "caught" if end in taken else "collides" if crowd[end] > 1 else "falls"

    return {cell: fate(cell, end) for cell, end in ends.items()}


def fate_text(labels: Labels, view: View, cell: str, fate: str, names: Names) -> str:
    """A token's fate as the rest of a sentence about it."""
    if fate in ("held", "burns"):
        return "is held in place" if fate == "held" else "will fall into the star"
    target = labels.falls[cell]
    if fate == "caught":
        seat, body = bodies(view)[target]
        return f"will fall onto {names[seat]}'s {body}"
    crash = " and collide, making an Asteroid" if fate == "collides" else ""
    return f"will fall to {labels.cell(target)}{crash}"


def pieces(labels: Labels, view: View, names: Names) -> Facts:
    """The slice for the disk."""
    me = focus(view)
    players = view["players"]
    is_over = view["over"]
    taken, ahead = bodies(view), {} if is_over else fates(labels, view)
    cells = {}
    for cell, target in labels.falls.items():
        token = view["cells"].get(cell)
        seat, body = taken.get(cell, (None, None))
        lines = [labels.cell(cell) + (", within reach" if cell in players[me]["in_reach"] else "")]
        if seat is not None:
            player = players[seat]
            lines.append(f"{names[seat]}'s {body}.")
            if body == "planet" and player["translation"] and not is_over:
                end = labels.cell(player["translation"][-1])
                lines.append(f"It reaches {player['reach']}g, and Translation takes it to {end}.")
        if token:
            fate = "" if is_over else f" It {fate_text(labels, view, cell, ahead[cell], names)}."
            lines.append(f"{LONG_NAMES[token]}.{fate}")
        if cell in view["diamonds"]:
            lines.append("A diamond: if empty, it gets a new token each round.")
        cells[cell] = {
            "token": token,
            "fate": ahead.get(cell),
            "catcher": taken[target][0] if ahead.get(cell) == "caught" else None,
            "seat": seat,
            "body": body,
            "tip": "\n".join(lines),
        }
    fields = ("planet", "cell", "score", "ceiling", "backwards", "translation")
    return {
        "cells": cells,
        "diamonds": view["diamonds"],
        "me": me,
        "reach": [] if is_over else players[me]["in_reach"],
        "is_over": is_over,
        "players": [{field: player[field] for field in fields} for player in players],
        "names": list(names),
        "carried": view["carried"],
    }
