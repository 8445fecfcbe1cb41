"""The invariants of a position: components are conserved, and caps hold."""

from __future__ import annotations

from typing import TYPE_CHECKING

from starhall.engine.audit import Checks, broken
from starhall.games.crafting_the_cosmos.rules.chart import count
from starhall.games.crafting_the_cosmos.rules.names import NONE, NUM_ENERGIES, STARS
from starhall.games.crafting_the_cosmos.rules.player import Player

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.game import CraftGame
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


def faults(state: CraftState) -> list[str]:
    """Each broken invariant."""
    if state.round == 0:
        return []
    found = broken(_shared(state) | _conserved(state))
    for seat, player in enumerate(state.players):
        found += broken(_owned(state.rules, player), f"seat {seat} has ")
    return found


def _shared(state: CraftState) -> Checks:
    rules, seats = state.rules, len(state.players)
    hexagons = len(rules.chart.hexagons)
    fullest = max([state.marbles_in(control) for control in range(NUM_ENERGIES)])
    entering = seats if rules.modified else 0  # A power may let a marble enter a full control.
    counts = [*state.black, *state.tray.stars, state.tray.life, *state.supply.discards]
    return {
        "a control is over full": fullest <= rules.capacity + entering,
        "a count is negative": min(counts) >= 0 and state.crystals >= 0,
        "the display has the wrong size": len(state.supply.display) == rules.display_size,
        "there is no such round": 1 <= state.round <= rules.rounds,
        "there is no such turn": 0 <= state.first < seats and 0 <= state.played <= seats,
        "there is too much advanced life": state.life_left() >= 0,
        "there is no such hexagon": NONE <= state.latest < hexagons
        and state.locked >> hexagons == 0,
        "deeds are noted that no card counts": rules.tallied or not state.deeds,
        "the last piece is not noted whole": len(state.spot) in (0, 3),
    }


def _conserved(state: CraftState) -> Checks:
    rules, supply = state.rules, state.supply
    cards = supply.deck.faces() + supply.display
    for energy, number in enumerate(supply.discards):
        cards += [energy] * min(number, rules.card_copies + 1)
    nebulae = state.tray.nebulae + [face for pile in supply.stacks for face in pile.faces()]
    powers = [face for pile in supply.power_decks for face in pile.faces()]
    powers += [card.face for card in state.offer]
    goals = [*supply.goals.faces(), *state.past_goals, state.goal]
    crystals = state.crystals
    for player in state.players:
        cards += [card.face for card in player.hand]
        nebulae += player.galaxy.nebulae
        powers += player.slots
        crystals += int(player.crystal != NONE) + player.charged + player.discharges
    return {
        "black marbles are not conserved": sum(state.black) == rules.black_marbles,
        "time crystals are not conserved": crystals == rules.crystal_supply + rules.num_seats,
        "energy cards are not conserved": _has(cards, [rules.card_copies] * NUM_ENERGIES),
        "nebulae are not conserved": _has(nebulae, [each.copies for each in rules.nebulae]),
        "powers are not conserved": _has(powers, [each.copies for each in rules.powers]),
        "goals are not conserved": _has(goals, [each.copies for each in rules.goals]),
    }


def _owned(rules: CraftGame, player: Player) -> Checks:
    galaxy = player.galaxy
    stars = sum([int(count(galaxy.stars_of(kind))) for kind in range(len(STARS))])
    filled = sum([1 << place for place, nebula in enumerate(galaxy.nebulae) if nebula != NONE])
    within_caps = [0 <= step <= rules.slider_caps[at] for at, step in enumerate(player.sliders)]
    return {
        "no marble": player.marble != NONE,
        "two stars on a corner": stars == int(count(galaxy.stars())),
        "two life on a side": galaxy.proto & galaxy.stable == 0,
        "the wrong number of hexagons": len(galaxy.nebulae) == len(rules.chart.hexagons),
        "completed an empty hexagon": int(galaxy.completed) & ~filled == 0,
        "advanced life without a completed nebula": galaxy.advanced & ~galaxy.completed == 0,
        "a slider off its track": all(within_caps),
        "a crystal off its track": NONE <= player.crystal < rules.track_length,
        "a negative number of crystals": min(player.charged, player.discharges) >= 0,
        "a negative number of counters": min(player.counters) >= 0,
        "counters that no card gives": rules.stores or not any(player.counters),
        "stars that no card keeps": rules.modified or not player.aside,
        "too many draws of advanced life": len(player.life_draws) <= player.advanced_life(),
        "the wrong number of power slots": len(player.slots) == len(rules.slot_prices),
    }


def _has(faces: list[int], copies: list[int]) -> bool:
    found = [0] * len(copies)
    for face in faces:
        if face != NONE:
            found[face] += 1
    return found == copies
