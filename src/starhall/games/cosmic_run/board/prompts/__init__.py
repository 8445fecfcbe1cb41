"""Turns the legal actions into things to click."""

from collections.abc import Callable

from starhall.draw.board import Names
from starhall.draw.draft import follow
from starhall.draw.prompt import Prompt, Selection
from starhall.engine.perspective import Perspective
from starhall.games.cosmic_run.board.labels import Labels
from starhall.games.cosmic_run.board.prompts import aliens, assigning, powers, team, tools
from starhall.games.cosmic_run.board.prompts.draft import Draft
from starhall.games.cosmic_run.view import View, step_of

STEPS: dict[str, tuple[Callable[[Draft], None], str]] = {
    "choose-tool": (team.choose_tool, "choosing a tool"),
    "lay-out-ships": (team.lay_out_ships, "laying out the team's ships"),
    "before-meteor": (team.before_meteor, "about to flip a meteor"),
    "assign-dice": (assigning.assign_dice, "assigning dice"),
    "pick-dice": (powers.pick_dice, "using a power"),
    "choose-face": (powers.choose_face, "using a power"),
    "place-virtual-die": (assigning.place_virtual_die, "using a power"),
    "choose-warp": (team.choose_warp, "deciding on the Warp Drive"),
    "choose-ship": (team.choose_ship, "choosing a ship to move"),
    "make-room": (aliens.make_room, "making room for an alien"),
    "choose-aliens": (aliens.choose_aliens, "retiring aliens"),
    "retire-last-set": (aliens.retire_last_set, "choosing a last set to retire"),
    "end-turn": (tools.end_turn, "ending the turn"),
}
PARTS = ("pick-dice", "choose-face", "place-virtual-die", "choose-aliens")
"""The decisions that complete an action already begun."""
ANY_TIME = ("before-meteor", "assign-dice", "make-room", "end-turn")


def prompt(labels: Labels, seen: Perspective[View], names: Names, selection: Selection) -> Prompt:
    """The prompt for a seat, or for an onlooker."""
    view = seen.view
    if not seen.legal_actions():
        return Prompt(f"{names[view['acting'] or 0]} is {STEPS[step_of(view)][1]}.")
    seen, staged = follow(seen, selection, lambda after: step_of(after) in PARTS)
    draft = Draft(labels, seen, names, staged, selection)
    step = draft.asking["step"]
    if not (step in ANY_TIME and tools.open_menu(draft)):
        STEPS[step][0](draft)
        if step in ANY_TIME:
            aliens.offer_sets(draft)
            tools.offer(draft)
        if step not in PARTS:
            powers.offer(draft)
    if staged:
        draft.cancel()
    return draft.done()
