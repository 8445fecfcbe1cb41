"""Clicks on the disk."""

from starhall.draw.words import plural
from starhall.games.cosmos.board import wording
from starhall.games.cosmos.board.labels import TOKENS
from starhall.games.cosmos.board.prompts.draft import Draft
from starhall.games.cosmos.rules import events

RANGED = ("absorb", "scatter", "nudge")
PLACING = {
    "nudge-to": "Push it to {}",
    "drop": "Set it down on {}",
    "place-satellite": "Place your Satellite on {}",
    "change-orbit": "Move to {}",
}


def cells(draft: Draft) -> None:
    """A token to act on, or a space to go to."""
    tokens = draft.view["cells"]
    for cell in draft.arguments("cell"):
        action = f"cell {cell}"
        if draft.step not in PLACING:
            draft.spots[cell] = draft.plain(action)
            continue
        hint = PLACING[draft.step].format(draft.labels.cell(cell))
        # The first event puts the token there, and the second is a collision if there is one.
        for merged in events.MERGED.among(draft.preview(action).events[1:2]):
            hint += f", where it collides with {TOKENS[merged['tokens'][0]]} and makes an Asteroid"
        draft.spots[cell] = draft.act(hint, action)
    if draft.asking["step"] == "nudge-to":
        draft.selected.append(draft.asking["cell"])
    if draft.step in RANGED:
        reach = f"Out of reach: your Gravity reaches {plural(draft.player['reach'], 'space')}."
        draft.why_not.update(dict.fromkeys(tokens, reach))


def moves(draft: Draft) -> None:
    """Each place to stop. A way that laps the orbit to the same place goes in the tray."""
    for move in wording.ways(draft.asking):
        steps, cell = move["steps"], move["cell"]
        hint = f"Move {plural(steps, 'space')} to {draft.labels.cell(cell)}" if steps else "Stay"
        control = draft.act(hint, f"move {steps}", marks=move["path"])
        if cell in draft.spots:
            draft.choice(plural(steps, "space"), control)
        else:
            draft.spots[cell] = control
        for passed in move["path"]:
            draft.why_not[passed] = "You cannot stop here."


def orbits(draft: Draft) -> None:
    """An orbit, by name or by any token on it."""
    for name in draft.arguments("orbit"):
        falling = [cell for cell in draft.view["cells"] if cell.rpartition("-")[0] == name]
        action = f"orbit {name}"
        control = draft.act(draft.describe(action), action, marks=falling)
        draft.choice(draft.labels.pack.orbits[name].name, control, "orbit")
        draft.spots.update(dict.fromkeys(falling, control))
