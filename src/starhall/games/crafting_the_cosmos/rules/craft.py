"""The craft phase: any actions in any order, until the player ends the turn."""

from typing import TYPE_CHECKING, final

from starhall.effects import tree
from starhall.engine.piles import Card
from starhall.engine.steps import Decision
from starhall.games.crafting_the_cosmos.rules import (
    cards,
    chamber,
    events,
    nebulae,
    placing,
    powers,
)
from starhall.games.crafting_the_cosmos.rules.kinds import (
    DNA_SLIDER,
    GRAVITON_SLIDER,
    NONE,
    NUM_COLOURS,
    NUM_ENERGIES,
    SUPERNOVA_SLIDER,
)
from starhall.games.crafting_the_cosmos.rules.player import Player, empty_tray

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


@final
class Craft(Decision["CraftState"]):
    """What to do next in the craft phase."""

    def actions(self, state: "CraftState") -> list[int]:
        player = state.players[self.seat]
        actions: list[int] = []
        _placements(state, player, actions)
        _slider_actions(state, player, actions)
        _scoring_actions(state, player, actions)
        _card_actions(state, self.seat, actions)
        actions.append(state.rules.acts.end)
        return actions

    def apply(self, state: "CraftState", action: int) -> None:
        rules = state.rules
        acts = rules.acts
        seat = self.seat
        if action == acts.end:
            end_turn(state, seat)
            return
        state.push(self)
        if acts.place_star.has(action):
            state.push(placing.PlaceStar(seat, acts.place_star.first(action)))
        elif action == acts.place_life:
            state.push(placing.PlaceLife(seat))
        elif acts.place_nebula.has(action):
            state.push(placing.PlaceNebula(seat, acts.place_nebula.first(action)))
        elif action == acts.supernova:
            state.push(placing.MakeSupernova(seat))
        elif action == acts.stabilise:
            state.push(placing.Stabilise(seat))
        elif action == acts.move:
            state.push(placing.PickMover(seat))
        elif acts.complete.has(action):
            state.push(nebulae.Complete(seat, acts.complete.first(action)))
        elif acts.advance.has(action):
            nebulae.advance(state, seat, rules.chart.hexagons[acts.advance.first(action)])
        elif action == acts.discharge:
            chamber.discharge(state, seat)
        elif acts.trade.has(action):
            cards.trade(state, seat, acts.trade.first(action))
        elif acts.buy.has(action):
            powers.buy(state, seat, acts.buy.first(action), rules.prices[acts.buy.second(action)])
        else:
            powers.use(state, seat, acts.use.first(action))

    def waits(self, state: "CraftState") -> bool:
        return True


def end_turn(state: "CraftState", seat: int) -> None:
    """Whatever is unplaced is lost. Nebulae go under their stacks."""
    sliders = state.players[seat].sliders
    expired = sliders[SUPERNOVA_SLIDER] if state.rules.supernovae_expire else 0
    sliders[SUPERNOVA_SLIDER] -= expired
    events.turn_ended(state, seat, expired)
    for nebula in state.tray.nebulae:
        state.supply.stacks[state.rules.nebulae[nebula].level].bury(Card(nebula))
    state.tray = empty_tray()
    state.active = NONE
    state.renew(tree.TURN)


def _placements(state: "CraftState", player: Player, actions: list[int]) -> None:
    acts, chart = state.rules.acts, state.rules.chart
    tray, galaxy = state.tray, player.galaxy
    if galaxy.empty_corners(chart):
        for colour in range(NUM_COLOURS):
            if tray.stars[colour]:
                actions.append(acts.place_star.of(colour))
    if tray.life and galaxy.life() != chart.all_sides:
        actions.append(acts.place_life)
    if tray.nebulae and galaxy.has_empty_hexagon():
        for nebula in tray.nebulae:
            if acts.place_nebula.of(nebula) not in actions:
                actions.append(acts.place_nebula.of(nebula))


def _slider_actions(state: "CraftState", player: Player, actions: list[int]) -> None:
    rules, galaxy = state.rules, player.galaxy
    if player.sliders[SUPERNOVA_SLIDER] and galaxy.ordinary():
        actions.append(rules.acts.supernova)
    if player.sliders[DNA_SLIDER] and galaxy.proto:
        actions.append(rules.acts.stabilise)
    movable = placing.movable_stars(rules, galaxy) | placing.movable_life(rules, galaxy)
    if player.sliders[GRAVITON_SLIDER] and movable:
        actions.append(rules.acts.move)


def _scoring_actions(state: "CraftState", player: Player, actions: list[int]) -> None:
    rules, galaxy = state.rules, player.galaxy
    for hexagon in rules.chart.hexagons:
        if nebulae.can_complete(rules, galaxy, hexagon):
            actions.append(rules.acts.complete.of(hexagon.index))
        elif galaxy.can_advance(hexagon) and state.life_left() > 0:
            actions.append(rules.acts.advance.of(hexagon.index))
    if player.charged:
        actions.append(rules.acts.discharge)


def _card_actions(state: "CraftState", seat: int, actions: list[int]) -> None:
    rules, player = state.rules, state.players[seat]
    for energy in range(NUM_ENERGIES):
        held = player.cards_of(energy)
        if held >= rules.set_size:
            actions.append(rules.acts.trade.of(energy))
        if state.supply.power_decks[energy].is_empty():
            continue
        for position, price in enumerate(rules.prices):
            if held >= price and powers.open_slot(state, seat, price) != NONE:
                actions.append(rules.acts.buy.pair(energy, position))
    for slot, power in enumerate(player.slots):
        if power != NONE and powers.usable_slot(state, seat, power) == slot:
            actions.append(rules.acts.use.of(power))
