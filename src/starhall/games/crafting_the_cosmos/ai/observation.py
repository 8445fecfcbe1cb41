"""What one seat knows, as numbers for learners. Unseen energy cards and powers are secret."""

from typing import Final

from starhall.effects.observing import write_effect, write_uses
from starhall.engine.observation import Sheet, numbered
from starhall.games.crafting_the_cosmos.rules import energy, modifiers, nebulae, placing, scoring
from starhall.games.crafting_the_cosmos.rules.galaxy import Galaxy
from starhall.games.crafting_the_cosmos.rules.names import (
    COLOURS,
    ENERGIES,
    LEVELS,
    NONE,
    PIECES,
    SLIDERS,
    STARS,
)
from starhall.games.crafting_the_cosmos.rules.powers import KeepPower
from starhall.games.crafting_the_cosmos.rules.state import CraftState
from starhall.games.crafting_the_cosmos.rules.steps import Chore, Repeated

NO_CHORE: Final[list[int]] = [NONE, 0, NONE]


def observe(state: CraftState, sheet: Sheet) -> None:
    """The round, the supply, the tray, the players with their galaxies, and what is asked."""
    rules, supply, tray = state.rules, state.supply, state.tray
    goals, slots = rules.goal_source.names, numbered(len(rules.slot_prices))
    sheet.number("round", state.round, rules.rounds)
    sheet.explain("The round, from 1.")
    sheet.player("first", state.first)
    sheet.explain("Who plays first in this round.")
    sheet.player("active", state.active)
    sheet.explain("Whose turn it is. Nobody's between turns and in the end phase.")
    sheet.choice("goal", goals, state.goal)
    sheet.explain("The goal of this round.")
    sheet.counts("past_goals", goals, state.past_goals)
    sheet.explain("The goals of earlier rounds.")
    sheet.numbers("black_marbles", ENERGIES, state.black, rules.capacity)
    sheet.explain("How many black marbles each control holds.")
    sheet.section("supply")
    sheet.counts("display", ENERGIES, supply.display, rules.display_size)
    sheet.explain("How many face-up cards there are of each energy.")
    sheet.number("deck", supply.deck.size(), len(ENERGIES) * rules.card_copies)
    sheet.explain("The size of the energy deck.")
    sheet.numbers("discards", ENERGIES, supply.discards, rules.card_copies)
    sheet.explain("How many cards of each energy have been discarded.")
    sheet.sizes("stacks", LEVELS, supply.stacks, 20)
    sheet.explain("How many nebulae are left of each level.")
    sheet.sizes("power_decks", ENERGIES, supply.power_decks, 15)
    sheet.explain("The size of each energy's deck of powers.")
    sheet.number("crystals", state.crystals, rules.crystal_supply)
    sheet.explain("How many time crystal tokens are left.")
    sheet.section("tray")
    sheet.numbers("stars", COLOURS, tray.stars, 3)
    sheet.explain("How many stars of each colour wait to be placed in this turn.")
    sheet.number("life", tray.life, 3)
    sheet.explain("How much proto life waits to be placed.")
    sheet.counts("nebulae", rules.nebula_names, tray.nebulae)
    sheet.explain("The nebulae that wait to be placed.")
    sheet.zeros("powers", rules.power_names)
    sheet.explain("The powers that were drawn to choose from, if the observer has seen them.")
    sheet.add_known(state.offer)
    standings = [0] * rules.num_seats if state.goal == NONE else scoring.goal_counts(state)
    for place in range(rules.num_seats):
        seat = sheet.seat_at(place)
        player = state.players[seat]
        sheet.section("player", place)
        sheet.choice("marble", ENERGIES, player.marble)
        sheet.explain("The control that holds the player's marble.")
        sheet.number("cards", len(player.hand), rules.hand_limit)
        sheet.explain("How many energy cards the player holds.")
        sheet.zeros("known_cards", ENERGIES, rules.set_size)
        sheet.explain("Those of them that the observer has seen, by energy.")
        sheet.add_known(player.hand)
        sheet.numbers("sliders", SLIDERS, player.sliders, 5)
        sheet.explain("The step of each slider.")
        sheet.choice("crystal", numbered(rules.track_length + 1), player.crystal)
        sheet.explain("The space of the player's token in the time chamber, if there is one.")
        sheet.number("charged", player.charged, 2)
        sheet.explain("How many tokens wait at the top of the time chamber to be discharged.")
        sheet.number("discharges", player.discharges, len(rules.discharge_points))
        sheet.explain("How often the player has discharged.")
        sheet.number("goal_count", standings[seat], 10)
        sheet.explain("How much the player has of what this round's goal asks for.")
        if sheet.changed(player.slots):
            sheet.grid("powers", slots, rules.power_names, player.slots)
            sheet.explain("The power in each of the player's slots.")
            sheet.keep()
        write_uses(state, sheet, seat, slots)
        if rules.stores:
            sheet.numbers("counters", slots, player.counters, 5)
            sheet.explain("The counters on the power in each slot.")
        if rules.modified:
            sheet.counts("set_aside", COLOURS, player.aside, 2)
            sheet.explain("The unplaced stars that the player keeps for the next turn.")
        _galaxy(state, sheet, player.galaxy)
    sheet.section("asked")
    write_effect(sheet, slots, sheet.asked.slot if isinstance(sheet.asked, KeepPower) else NONE)
    _asked(state, sheet)
    if rules.has_chores:
        piece, left, origin = sheet.asked.details() if isinstance(sheet.asked, Chore) else NO_CHORE
        sheet.choice("piece", PIECES, piece)
        sheet.explain("The kind of piece that an effect asks about.")
        sheet.number("pieces_left", left, 3)
        sheet.explain("How many more of those pieces it asks about.")
        sheet.choice("origin", numbered(len(rules.chart.sides), 1), origin)
        sheet.explain("The space that has already been picked for that piece.")


def _galaxy(state: CraftState, sheet: Sheet, galaxy: Galaxy) -> None:
    """Spaces are numbered from 1, as in the actions."""
    chart = state.rules.chart
    corners, sides = numbered(len(chart.corners), 1), numbered(len(chart.sides), 1)
    hexagons = numbered(len(chart.hexagons), 1)
    for kind, name in enumerate(STARS):
        sheet.bits(name, corners, galaxy.stars_of(kind))
        sheet.explain("The corners of the player's galaxy that hold this kind of star.")
    sheet.bits("proto_life", sides, galaxy.proto)
    sheet.explain("The sides that hold proto life.")
    sheet.bits("stable_life", sides, galaxy.stable)
    sheet.explain("The sides that hold stable life.")
    if sheet.changed(galaxy.nebulae):
        sheet.grid("nebulae", hexagons, state.rules.nebula_names, galaxy.nebulae)
        sheet.explain("The nebula on each hexagon.")
        sheet.keep()
    sheet.bits("completed", hexagons, galaxy.completed)
    sheet.explain("The hexagons whose nebula is complete.")
    sheet.bits("advanced", hexagons, galaxy.advanced)
    sheet.explain("The hexagons that hold advanced life.")


def _asked(state: CraftState, sheet: Sheet) -> None:
    rules, asked = state.rules, sheet.asked
    left, corner = 0, NONE
    if isinstance(asked, Repeated):
        left = asked.left
    elif isinstance(asked, energy.Shift):
        left = modifiers.most_moves(state, asked.seat) - asked.moves
    elif isinstance(asked, placing.MoveStar):
        corner = asked.origin
    elif isinstance(asked, placing.Recolour):
        corner = asked.corner
    colour = asked.colour if isinstance(asked, placing.PlaceStar) else NONE
    nebula = asked.nebula if isinstance(asked, placing.PlaceNebula) else NONE
    side = asked.origin if isinstance(asked, placing.MoveLife) else NONE
    hexagon = asked.hexagon if isinstance(asked, nebulae.Complete) else NONE
    sheet.number("left", left, 3)
    sheet.explain("How many more times this decision is asked, or how many marbles may still move.")
    sheet.flag("moved_own", isinstance(asked, energy.Shift) and asked.moved_own)
    sheet.explain("Whether the player's own marble has moved in this turn.")
    sheet.choice("colour", COLOURS, colour)
    sheet.explain("The colour of the star that is being placed.")
    sheet.choice("nebula", rules.nebula_names, nebula)
    sheet.explain("The nebula that is being placed.")
    sheet.choice("corner", numbered(len(rules.chart.corners), 1), corner)
    sheet.explain("The corner whose star is being moved or recoloured.")
    sheet.choice("side", numbered(len(rules.chart.sides), 1), side)
    sheet.explain("The side whose life is being moved.")
    sheet.choice("hexagon", numbered(len(rules.chart.hexagons), 1), hexagon)
    sheet.explain("The hexagon that is being completed.")
