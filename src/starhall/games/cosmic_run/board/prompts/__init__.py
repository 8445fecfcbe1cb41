"""Turns the legal actions into things to click."""

from collections.abc import Callable

from starhall.draw.draft import follow, waiting
from starhall.draw.prompt import Prompt, Selection
from starhall.draw.readers import Names
from starhall.engine.perspective import Perspective
from starhall.games.cosmic_run.board.labels import Labels
from starhall.games.cosmic_run.board.prompts import aliens, assigning, powers, team, tools
from starhall.games.cosmic_run.board.prompts.draft import Draft
from starhall.games.cosmic_run.view import View, step_of
from starhall.locale import N_

USING_POWER = N_("{name} is using a power.")
STEPS: dict[str, tuple[Callable[[Draft], None], str]] = {
    "choose-tool": (team.choose_tool, N_("{name} is choosing a tool.")),
    "lay-out-ships": (team.lay_out_ships, N_("{name} is laying out the team's ships.")),
    "before-meteor": (team.before_meteor, N_("{name} is about to flip a meteor.")),
    "assign-dice": (assigning.assign_dice, N_("{name} is assigning dice.")),
    "pick-dice": (powers.pick_dice, USING_POWER),
    "choose-face": (powers.choose_face, USING_POWER),
    "place-virtual-die": (assigning.place_virtual_die, USING_POWER),
    "choose-warp": (team.choose_warp, N_("{name} is deciding on the Warp Drive.")),
    "choose-ship": (team.choose_ship, N_("{name} is choosing a ship to move.")),
    "make-room": (aliens.make_room, N_("{name} is making room for an alien.")),
    "choose-aliens": (aliens.choose_aliens, N_("{name} is retiring aliens.")),
    "retire-last-set": (aliens.retire_last_set, N_("{name} may retire one last set.")),
    "end-turn": (tools.end_turn, N_("{name} is ending the turn.")),
}
PARTS = ("pick-dice", "choose-face", "place-virtual-die", "choose-aliens")
"""The decisions that complete an action already begun."""
ANY_TIME = ("before-meteor", "assign-dice", "make-room", "end-turn")


def prompt(labels: Labels, seen: Perspective[View], names: Names, selection: Selection) -> Prompt:
    """The prompt for a seat, or for an onlooker."""
    if not seen.legal_actions():
        return waiting(seen.view, names, STEPS[step_of(seen.view)][1])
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
