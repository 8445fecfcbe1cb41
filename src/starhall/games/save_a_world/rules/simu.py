"""SiMu, the automatic rival of the solo game. The rulebook omits its rules; these are ours."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from starhall.effects.words import Args, Verb
from starhall.engine.steps import Step
from starhall.games.save_a_world.rules import events, landers, market, names, projects
from starhall.games.save_a_world.rules.names import SIMU
from starhall.games.save_a_world.rules.parts import Tile
from starhall.locale import N_

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState

AIMS: Final[dict[str, str]] = {
    "busiest": N_("the project with the most cubes"),
    "contested": N_("the project on which you are furthest along"),
    "weakest": N_("its own least advanced project"),
}
"""Where SiMu may advance, apart from a named project. `_aim` has the merits in this order."""


@final
class SimuTurn(Step["WorldState"]):
    """Turn up a card, block its site if that is free, and resolve it either way."""

    def run(self, state: WorldState) -> None:
        state.beat()
        card = _turn_up(state)
        locations = [state.rules.locations[number] for number in card.locations]
        blocks = not [location for location in locations if location.bit & state.taken]
        player = state.players[SIMU]
        player.ready[names.PLANET] -= 1
        player.passed = player.ready[names.PLANET] == 0
        if state.listener:
            events.SIMU_CARD.emit(state, SIMU, {"card": card.key, "blocks": blocks}, "", "simu")
        if blocks:
            landers.occupy(state, SIMU, locations[0])
        state.push(Pause())
        state.resolve(SIMU, card.effect, card.source)


@final
class Pause(Step["WorldState"]):
    """Show SiMu's turn before the next one."""

    def run(self, state: WorldState) -> None:
        state.beat()


def _turn_up(state: WorldState) -> Tile:
    deck = state.decks[names.SIMU_DECK]
    if deck.is_empty():
        deck.shuffle(state.simu_played)
        state.simu_played = []
        if state.listener:
            events.RESHUFFLED.emit(state, names.NONE, {"deck": names.DECKS[names.SIMU_DECK]})
    number = deck.draw(state.chance)
    state.simu_played = [*state.simu_played, number]
    return state.rules.simu_cards[number]


@final
class Advance(Verb["WorldState"]):
    """Work without paying and without a Reward. Cubes, bonuses and removals are as usual."""

    pattern = "advance {target} {n=1}"
    text = "advance {n:1 step|# steps} on {target}"
    icons = "{n} work-{target}"

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        project = _aim(state, args[0])
        start = state.players[SIMU].steps[project]
        steps = min(args[1], state.rules.tracks[project].length - start)
        if steps:
            projects.advance_freely(state, SIMU, project, steps, source)


@final
class Cycle(Verb["WorldState"]):
    pattern = "cycle"
    text = "discard the rightmost card of each row"

    def perform(self, state: WorldState, seat: int, args: Args, times: int, source: int) -> None:
        market.cycle(state)


def _aim(state: WorldState, target: int) -> int:
    """The project that a card means. Ties go to the Laser, and then the Shield."""
    count = len(names.PROJECTS)
    if target < count:
        return target
    cubes = [state.bag[each] + state.filled(each) for each in range(count)]
    lags = [-steps for steps in state.players[SIMU].steps]
    merits = [cubes, state.players[0].steps, lags][target - count]
    return merits.index(max(merits))
