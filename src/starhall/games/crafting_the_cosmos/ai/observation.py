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
    sheet.player("first", state.first)
    sheet.player("active", state.active)
    sheet.choice("goal", goals, state.goal)
    sheet.counts("past_goals", goals, state.past_goals)
    sheet.numbers("black_marbles", ENERGIES, state.black, rules.capacity)
    sheet.section("supply")
    sheet.counts("display", ENERGIES, supply.display, rules.display_size)
    sheet.number("deck", supply.deck.size(), len(ENERGIES) * rules.card_copies)
    sheet.numbers("discards", ENERGIES, supply.discards, rules.card_copies)
    sheet.numbers("stacks", LEVELS, [stack.size() for stack in supply.stacks], 20)
    sheet.numbers("power_decks", ENERGIES, [deck.size() for deck in supply.power_decks], 15)
    sheet.number("crystals", state.crystals, rules.crystal_supply)
    sheet.section("tray")
    sheet.numbers("stars", COLOURS, tray.stars, 3)
    sheet.number("life", tray.life, 3)
    sheet.counts("nebulae", rules.nebula_names, tray.nebulae)
    sheet.counts("powers", rules.power_names, sheet.known(state.offer))
    standings = [0] * rules.num_seats if state.goal == NONE else scoring.goal_counts(state)
    for place in range(rules.num_seats):
        seat = sheet.seat_at(place)
        player = state.players[seat]
        sheet.section("player", place)
        sheet.choice("marble", ENERGIES, player.marble)
        sheet.number("cards", len(player.hand), rules.hand_limit)
        sheet.counts("known_cards", ENERGIES, sheet.known(player.hand), rules.set_size)
        sheet.numbers("sliders", SLIDERS, player.sliders, 5)
        sheet.choice("crystal", numbered(rules.track_length + 1), player.crystal)
        sheet.number("charged", player.charged, 2)
        sheet.number("discharges", player.discharges, len(rules.discharge_points))
        sheet.number("goal_count", standings[seat], 10)
        sheet.grid("powers", slots, rules.power_names, player.slots)
        write_uses(state, sheet, seat, slots)
        if rules.stores:
            sheet.numbers("counters", slots, player.counters, 5)
        _galaxy(state, sheet, player.galaxy)
    sheet.section("asked")
    write_effect(sheet, slots, sheet.asked.slot if isinstance(sheet.asked, KeepPower) else NONE)
    _asked(state, sheet)
    if rules.has_chores:
        piece, left, origin = sheet.asked.details() if isinstance(sheet.asked, Chore) else NO_CHORE
        sheet.choice("piece", PIECES, piece)
        sheet.number("pieces_left", left, 3)
        sheet.choice("origin", numbered(len(rules.chart.sides), 1), origin)


def _galaxy(state: CraftState, sheet: Sheet, galaxy: Galaxy) -> None:
    """Spaces are numbered from 1, as in the actions."""
    chart = state.rules.chart
    corners, sides = numbered(len(chart.corners), 1), numbered(len(chart.sides), 1)
    hexagons = numbered(len(chart.hexagons), 1)
    for kind, name in enumerate(STARS):
        sheet.bits(name, corners, galaxy.stars_of(kind))
    sheet.bits("proto_life", sides, galaxy.proto)
    sheet.bits("stable_life", sides, galaxy.stable)
    sheet.grid("nebulae", hexagons, state.rules.nebula_names, galaxy.nebulae)
    sheet.bits("completed", hexagons, galaxy.completed)
    sheet.bits("advanced", hexagons, galaxy.advanced)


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
    sheet.flag("moved_own", isinstance(asked, energy.Shift) and asked.moved_own)
    sheet.choice("colour", COLOURS, colour)
    sheet.choice("nebula", rules.nebula_names, nebula)
    sheet.choice("corner", numbered(len(rules.chart.corners), 1), corner)
    sheet.choice("side", numbered(len(rules.chart.sides), 1), side)
    sheet.choice("hexagon", numbered(len(rules.chart.hexagons), 1), hexagon)
