"""What lies on the disk, and what will become of it."""

from typing import Final

from starhall.draw.board import Names
from starhall.games.cosmos.board.labels import LONG_NAMES, Labels
from starhall.games.cosmos.board.regions import Slice, focus
from starhall.games.cosmos.rules import forecast
from starhall.games.cosmos.view import View

SHOWN: Final = ("planet", "cell", "score", "ceiling", "backwards", "translation")
"""What the disk shows of a player."""


def bodies(view: View) -> dict[str, tuple[int, str]]:
    """For each cell with a body on it, the seat and `planet` or `satellite`."""
    return {
        cell: (seat, kind)
        for seat, player in enumerate(view["players"])
        for cell, kind in ((player["satellite"], "satellite"), (player["cell"], "planet"))
        if cell
    }


def fates(labels: Labels, view: View) -> dict[str, str]:
    """What the Stellar phase would do now to each token."""
    places = [(player["cell"], player["satellite"]) for player in view["players"]]
    return forecast.fates(labels.game, view["cells"], view["held"], places)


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


def pieces(labels: Labels, view: View, names: Names) -> Slice:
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
    return {
        "cells": cells,
        "diamonds": view["diamonds"],
        "me": me,
        "reach": [] if is_over else players[me]["in_reach"],
        "is_over": is_over,
        "players": [{field: player[field] for field in SHOWN} for player in players],
        "names": list(names),
        "carried": view["carried"],
    }
