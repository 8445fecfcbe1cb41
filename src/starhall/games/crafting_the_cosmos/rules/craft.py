"""The craft phase: any actions in any order, until the player ends the turn."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from starhall.effects import tree
from starhall.engine.ids import by_id
from starhall.engine.piles import Card
from starhall.engine.steps import Decision, Step
from starhall.games.crafting_the_cosmos.rules import (
    cards,
    chamber,
    events,
    modifiers,
    names,
    nebulae,
    placing,
    powers,
    triggers,
)
from starhall.games.crafting_the_cosmos.rules.choices import SetAside
from starhall.games.crafting_the_cosmos.rules.player import Player, empty_tray

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


class Refusal(Enum):
    """Why a piece cannot be placed, or a slider's step spent."""

    NONE_HELD = "none-held"
    NO_TARGET = "no-target"


@final
class Craft(Decision["CraftState"]):
    """What to do next in the craft phase."""

    def actions(self, state: CraftState) -> list[int]:
        player = state.players[self.seat]
        actions: list[int] = []
        _placements(state, player, actions)
        _slider_actions(state, self.seat, actions)
        _scoring_actions(state, self.seat, actions)
        _card_actions(state, self.seat, actions)
        actions.append(state.rules.do.end)
        return actions

    def apply(self, state: CraftState, action: int) -> None:
        rules = state.rules
        do = rules.do
        seat = self.seat
        if action == do.end:
            if kept := modifiers.change(state, seat, modifiers.KEEP_STARS):
                state.plan([SetAside(seat, kept), EndTurn(seat)])
            else:
                end_turn(state, seat)
            return
        state.push(self)
        if do.place_star.has(action):
            state.push(placing.PlaceStar(seat, do.place_star.first(action)))
        elif action == do.place_life:
            state.push(placing.PlaceLife(seat))
        elif do.place_nebula.has(action):
            state.push(placing.PlaceNebula(seat, do.place_nebula.first(action)))
        elif action == do.supernova:
            state.push(placing.MakeSupernova(seat))
        elif action == do.stabilise:
            state.push(placing.Stabilise(seat))
        elif action == do.move:
            state.push(placing.PickMover(seat))
        elif do.complete.has(action):
            state.push(nebulae.Complete(seat, do.complete.first(action)))
        elif do.advance.has(action):
            nebulae.advance(state, seat, rules.chart.hexagons[do.advance.first(action)])
        elif action == do.discharge:
            chamber.discharge(state, seat)
        elif do.trade.has(action):
            cards.trade(state, seat, do.trade.first(action))
            powers.trigger(state, seat, triggers.TRADE, do.trade.first(action))
        elif do.buy.has(action):
            powers.buy(state, seat, do.buy.first(action), rules.prices[do.buy.second(action)])
        else:
            powers.use(state, seat, do.use.first(action))

    def waits(self, state: CraftState) -> bool:
        return True


@final
class EndTurn(Step["CraftState"]):
    """The turn ends, once stars have been set aside."""

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, state: CraftState) -> None:
        end_turn(state, self.seat)


def end_turn(state: CraftState, seat: int) -> None:
    """Whatever is unplaced is lost. Nebulae go under their stacks."""
    expired = expiring(state, seat)
    state.players[seat].sliders[names.SUPERNOVA_SLIDER] -= expired
    if state.listener:
        lost = by_id(names.COLOURS, state.tray.stars)
        lost |= {"life": state.tray.life, "nebula": len(state.tray.nebulae), "supernova": expired}
        events.END_TURN.emit(state, seat, {"lost": {what: n for what, n in lost.items() if n}})
    for nebula in state.tray.nebulae:
        state.supply.stacks[state.rules.nebulae[nebula].level].bury(Card(nebula))
    state.tray = empty_tray()
    state.active = names.NONE
    powers.trigger(state, seat, triggers.TURN_END)
    state.renew(tree.TURN)


def expiring(state: CraftState, seat: int) -> int:
    """The supernova steps that ending the turn would lose."""
    return (
        state.players[seat].sliders[names.SUPERNOVA_SLIDER] if state.rules.supernovae_expire else 0
    )


def star_refusal(state: CraftState, player: Player, colour: int) -> Refusal | None:
    """Why no star of this colour can be placed."""
    return _refusal(state.tray.stars[colour], player.galaxy.empty_corners(state.rules.chart))


def life_refusal(state: CraftState, player: Player) -> Refusal | None:
    """Why no proto life can be placed."""
    return _refusal(state.tray.life, state.rules.chart.all_sides & ~player.galaxy.life())


def slider_refusal(state: CraftState, seat: int, slider: int) -> Refusal | None:
    """Why a slider's step cannot be spent."""
    galaxy, steps = state.players[seat].galaxy, state.players[seat].sliders[slider]
    if slider == names.GRAVITON_SLIDER:
        movable = placing.movable_stars(state, seat) | placing.movable_life(state.rules, galaxy)
        return _refusal(steps, movable)
    return _refusal(steps, galaxy.proto if slider == names.DNA_SLIDER else galaxy.ordinary())


def _refusal(held: int, targets: i64) -> Refusal | None:
    if not held:
        return Refusal.NONE_HELD
    return None if targets else Refusal.NO_TARGET


def _placements(state: CraftState, player: Player, actions: list[int]) -> None:
    do, tray, galaxy = state.rules.do, state.tray, player.galaxy
    for colour, held in enumerate(tray.stars):
        if held and star_refusal(state, player, colour) is None:
            actions.append(do.place_star.of(colour))
    if tray.life and life_refusal(state, player) is None:
        actions.append(do.place_life)
    if tray.nebulae and galaxy.has_empty_hexagon():
        for nebula in tray.nebulae:
            if do.place_nebula.of(nebula) not in actions:
                actions.append(do.place_nebula.of(nebula))


def _slider_actions(state: CraftState, seat: int, actions: list[int]) -> None:
    for slider, steps in enumerate(state.players[seat].sliders):
        if steps and slider_refusal(state, seat, slider) is None:
            actions.append(state.rules.do.spend_slider[slider])


def _scoring_actions(state: CraftState, seat: int, actions: list[int]) -> None:
    rules, player = state.rules, state.players[seat]
    galaxy, eased = player.galaxy, modifiers.holds_any(state, seat)
    locked: i64 = state.locked
    for hexagon in rules.chart.hexagons:
        if locked & hexagon.bit:
            continue
        if nebulae.can_complete(rules, galaxy, hexagon) or (
            eased and nebulae.eased_points(state, seat, hexagon) is not None
        ):
            actions.append(rules.do.complete.of(hexagon.index))
        elif (
            galaxy.can_advance(hexagon) or (eased and nebulae.eased_advance(state, seat, hexagon))
        ) and state.life_left() > 0:
            actions.append(rules.do.advance.of(hexagon.index))
    if player.charged:
        actions.append(rules.do.discharge)


def _card_actions(state: CraftState, seat: int, actions: list[int]) -> None:
    rules, player = state.rules, state.players[seat]
    for energy in range(names.NUM_ENERGIES):
        held = player.cards_of(energy)
        if held == 0:
            continue
        if held >= modifiers.set_size(state, seat):
            actions.append(rules.do.trade.of(energy))
        if state.supply.power_decks[energy].is_empty():
            continue
        for position, price in enumerate(rules.prices):
            cost = modifiers.slot_cost(state, seat, price)
            if held >= cost and powers.open_slot(state, seat, price) != names.NONE:
                actions.append(rules.do.buy.pair(energy, position))
    for slot, power in enumerate(player.slots):
        if power != names.NONE and powers.usable_slot(state, seat, power) == slot:
            actions.append(rules.do.use.of(power))
