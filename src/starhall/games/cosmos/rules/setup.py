"""Preparation: planets, microorganisms, the first event, the disk and the market."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.engine.audience import EVERYONE, only
from starhall.engine.ids import ids_of
from starhall.games.cosmos.components import DRAFTED
from starhall.games.cosmos.rules import events, market, phases, traits, triggers
from starhall.games.cosmos.rules.names import NONE, PLAYER_PHASE, SETUP, TOKENS
from starhall.games.cosmos.rules.steps import Ask, Task

if TYPE_CHECKING:
    from starhall.games.cosmos.rules.state import System


def set_up(state: System) -> None:
    """Settle the first player and the variable deck, and plan the rest."""
    rules = state.rules
    phases.enter(state, SETUP)
    if len(state.players) > 1:
        phases.make_first(state, state.chance.roll(rules.seat_source))
    decks = rules.variable_decks
    variable = decks[state.chance.pick(rules.variable_source, decks) if len(decks) > 1 else 0]
    market.open_market(state, variable)
    if state.listener:
        events.DECK_CHOSEN.emit(state, NONE, {"deck": rules.deck_names[variable]})
    state.offers = [[] for _ in state.players]
    state.push(Launch())
    for player in state.last_to_first():
        state.push(KeepMicrobe(player.seat))
    for player in state.last_to_first():
        state.push(ChooseLevel(player.seat))
    for player in state.last_to_first():
        state.push(ChoosePlanet(player.seat))


@final
class ChoosePlanet(Ask):
    """Take a protoplanet, with its board and its starting hand."""

    def actions(self, state: System) -> list[int]:
        taken = [player.planet for player in state.players]
        return [state.do.planet.of(n) for n in state.rules.planets_on_offer if n not in taken]

    def apply(self, state: System, action: int) -> None:
        player = state.players[self.seat]
        player.planet = state.do.planet.first(action)
        planet = state.rules.planets[player.planet]
        player.cell = planet.cell
        player.temperature = planet.temperature
        player.hand = planet.cards
        if state.listener:
            facts = events.Planet(planet=state.rules.planet_names[player.planet])
            events.PLANET_CHOSEN.emit(state, self.seat, facts, "box", state.disk.names[player.cell])

    def is_partial(self) -> bool:
        return False


@final
class ChooseLevel(Ask):
    """Take the basic microorganism, or draw two advanced ones."""

    def actions(self, state: System) -> list[int]:
        drafting = state.rules.drafting
        if drafting == "mixed":
            return [state.do.basic, state.do.draft]
        return [state.do.basic if drafting == "basic" else state.do.draft]

    def apply(self, state: System, action: int) -> None:
        if action == state.do.draft:
            audience = only(self.seat)
            offer = [state.microbes.deal(state.chance, audience) for _ in range(DRAFTED)]
            state.offers[self.seat] = offer
            if state.listener:
                names = [state.rules.microbe_names[card.face] for card in offer]
                events.OFFERED.emit(state, self.seat, {"microorganisms": names}, audience=audience)

    def is_partial(self) -> bool:
        return False


@final
class KeepMicrobe(Ask):
    """Keep one in secret. It goes first in the offer; the other stays there, for sampling."""

    def actions(self, state: System) -> list[int]:
        return [state.do.keep.of(card.face) for card in state.offers[self.seat]]

    def apply(self, state: System, action: int) -> None:
        offer = state.offers[self.seat]
        if offer[0].face != state.do.keep.first(action):
            offer.reverse()

    def is_partial(self) -> bool:
        return False

    def is_secret(self) -> bool:
        return True


@final
class Launch(Task):
    """Show the microorganisms and lay out the first round, which has no Maintenance."""

    def run(self, state: System) -> None:
        rules = state.rules
        for player in reversed(state.last_to_first()):
            kept = state.offers[player.seat][:1]
            if kept:
                state.reveal(kept, EVERYONE)
            player.microbe = kept[0].face if kept else rules.basic_microbe
            brought: list[int] = []
            for element in rules.microbes[player.microbe].elements:
                if state.bag[element] > 0:
                    state.bag[element] -= 1
                    player.matter[element] += 1
                    brought.append(element)
            if state.listener:
                name, target = rules.microbe_names[player.microbe], f"matter-{player.seat}"
                facts = events.Microorganism(microorganism=name, tokens=ids_of(TOKENS, brought))
                events.MICROORGANISM.emit(state, player.seat, facts, "space", target)
        state.offers = []
        state.microbes.shuffle([])
        phases.show_event(state)
        phases.refill(state)
        state.push(phases.Open(NONE, PLAYER_PHASE))
        traits.fire_for_all(state, triggers.ON_START)
