"""Clicks on the disk."""

from starhall.games.cosmos.board import questions
from starhall.games.cosmos.board.labels import amount, orbit_of
from starhall.games.cosmos.board.prompts.draft import Draft
from starhall.games.cosmos.rules import events, tokens
from starhall.locale import _, sentences

RANGED = ("absorb", "scatter", "nudge")


def cells(draft: Draft) -> None:
    """A token to act on, or a space to go to."""
    for cell, action in draft.offered("cell").items():
        hint = draft.describe(action)
        # The first event puts the token there, and the second is a collision if there is one.
        for merged in events.MERGED.among(draft.preview(action).events[1:2]):
            other = amount(merged["tokens"][0])
            hint = sentences(hint, _("It merges with {token} into one Asteroid.", token=other))
        draft.spots[cell] = draft.act(
            action, hint=hint, foretell=draft.step not in ("absorb", "absorb-from")
        )
    if draft.asking["step"] == "nudge-to":
        draft.selected.append(draft.asking["cell"])
    if (targeting := questions.targeting_of(draft.asking)) and targeting["cell"]:
        draft.selected.append(targeting["cell"])
    if draft.step in RANGED:
        reach = _("It is too far. You reach {n} {n:space|spaces}.", n=draft.player["reach"])
        draft.why_not.update(dict.fromkeys(draft.view["cells"], reach))
        player, disk = draft.state.players[draft.seat], draft.state.disk
        for near in tokens.within(draft.state, player, draft.player["reach"]):
            if disk.names[near] not in draft.player["in_reach"]:
                draft.why_not[disk.names[near]] = _("A rival guards it.")


def moves(draft: Draft) -> None:
    """Each place to stop. A way that laps the orbit to the same place goes in the tray."""
    for move in questions.ways(draft.asking):
        control = draft.act(f"move {move['steps']}", marks=move["path"])
        if move["cell"] in draft.spots:
            draft.add_choice(_("{n} {n:space|spaces}", n=move["steps"]), control)
        else:
            draft.spots[move["cell"]] = control
        draft.why_not.update(dict.fromkeys(move["path"], _("You cannot stop here.")))


def orbits(draft: Draft) -> None:
    """An orbit, by name or by any token on it."""
    for name, action in draft.offered("orbit").items():
        falling = [cell for cell in draft.view["cells"] if orbit_of(cell) == name]
        control = draft.act(action, marks=falling)
        draft.add_choice(draft.labels.pack.orbits[name].shown_name, control)
        draft.spots.update(dict.fromkeys(falling, control))
