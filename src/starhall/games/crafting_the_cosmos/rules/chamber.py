"""The time chamber."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.games.crafting_the_cosmos.rules import events, powers, rewards, triggers
from starhall.games.crafting_the_cosmos.rules.names import CRYSTAL_POINTS, NONE, NUM_COLOURS, place
from starhall.games.crafting_the_cosmos.rules.placing import PlaceStar
from starhall.games.crafting_the_cosmos.rules.steps import Pick

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.game import CraftGame
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


@final
class DischargeStar(Pick):
    """Choose the colour of a discharge's star, to be placed at once. A full galaxy forfeits it."""

    def actions(self, state: CraftState) -> list[int]:
        if not state.players[self.seat].galaxy.empty_corners(state.rules.chart):
            return []
        return [state.rules.do.colour.of(colour) for colour in range(NUM_COLOURS)]

    def apply(self, state: CraftState, action: int) -> None:
        colour = state.rules.do.colour.first(action)
        state.tray.stars[colour] += 1
        state.push(PlaceStar(self.seat, colour))


def gain_crystals(state: CraftState, seat: int, steps: int) -> None:
    """Slide the token up. On reaching the top, take a new one and carry on with that."""
    player = state.players[seat]
    taken = min(steps, room(state.rules, player.crystal, state.crystals))
    reached, length = player.crystal + taken, state.rules.track_length
    tokens = reached // length if taken else 0
    player.charged += tokens
    if taken:
        player.crystal = reached % length if tokens <= state.crystals else NONE
    state.crystals = max(state.crystals - tokens, 0)
    if state.listener:
        rewards.emit_gain(state, seat, "crystal", taken, steps - taken)
        if tokens:
            replaced = player.crystal != NONE
            facts = events.Charge(tokens=tokens, replaced=replaced, supply=state.crystals)
            origin = "crystals" if replaced else ""
            events.CHARGE.emit(state, seat, facts, origin, place(seat, "chamber"))


def room(rules: CraftGame, token: int, supply: int) -> int:
    """How many crystals a seat can gain with its token on this space, and those in the supply."""
    return 0 if token == NONE else (1 + supply) * rules.track_length - token


def discharge_points(state: CraftState, earlier: int) -> int:
    """What a discharge pays after so many earlier ones."""
    points = state.rules.discharge_points
    return points[earlier] if earlier < len(points) else 0


def discharge(state: CraftState, seat: int) -> None:
    """Move a token from the top of the track to the next scoring space, and gain a star."""
    player = state.players[seat]
    points = discharge_points(state, player.discharges)
    player.charged -= 1
    player.discharges += 1
    player.add_points(CRYSTAL_POINTS, points)
    if state.listener:
        facts = events.Discharge(number=player.discharges, points=points)
        events.DISCHARGE.emit(state, seat, facts, place(seat, "chamber"), place(seat, "score"))
    powers.trigger(state, seat, triggers.DISCHARGE)
    state.push(DischargeStar(seat))
