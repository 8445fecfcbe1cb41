"""The time chamber."""

from typing import TYPE_CHECKING, final

from starhall.engine.steps import Decision
from starhall.games.crafting_the_cosmos.rules import events, powers, words
from starhall.games.crafting_the_cosmos.rules.kinds import CRYSTAL_POINTS, NONE, NUM_COLOURS
from starhall.games.crafting_the_cosmos.rules.placing import PlaceStar

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


@final
class DischargeStar(Decision["CraftState"]):
    """Choose the colour of a discharge's star, to be placed at once. A full galaxy forfeits it."""

    def actions(self, state: "CraftState") -> list[int]:
        if not state.players[self.seat].galaxy.empty_corners(state.rules.chart):
            return []
        return [state.rules.acts.colour.of(colour) for colour in range(NUM_COLOURS)]

    def apply(self, state: "CraftState", action: int) -> None:
        colour = state.rules.acts.colour.first(action)
        state.tray.stars[colour] += 1
        state.push(PlaceStar(self.seat, colour))

    def is_partial(self) -> bool:
        return True


def gain_crystals(state: "CraftState", seat: int, steps: int) -> None:
    """Slide the token up. On reaching the top, take a new one and carry on with that."""
    player = state.players[seat]
    before = player.charged
    taken = 0
    while taken < steps and player.crystal != NONE:
        taken += 1
        player.crystal += 1
        if player.crystal == state.rules.track_length:
            player.charged += 1
            player.crystal = 0 if state.crystals else NONE
            state.crystals = max(state.crystals - 1, 0)
    events.gained(state, seat, "crystal", taken, steps - taken)
    if player.charged > before:
        events.charged(state, seat, player.charged - before)


def discharge_points(state: "CraftState", earlier: int) -> int:
    """What a discharge pays after so many earlier ones."""
    points = state.rules.discharge_points
    return points[earlier] if earlier < len(points) else 0


def discharge(state: "CraftState", seat: int) -> None:
    """Move a token from the top of the track to the next scoring space, and gain a star."""
    player = state.players[seat]
    points = discharge_points(state, player.discharges)
    player.charged -= 1
    player.discharges += 1
    player.add_points(CRYSTAL_POINTS, points)
    events.discharged(state, seat, points)
    powers.trigger(state, seat, words.ON_DISCHARGE)
    state.push(DischargeStar(seat))
