"""What one seat knows, as numbers for learners. Only rivals' token values are secret."""

from typing import Final

from starhall.engine.lists import NOTHING
from starhall.engine.observation import Axis, Sheet, numbered
from starhall.games.cosmic_run.rules import names, picking, retiring, ships
from starhall.games.cosmic_run.rules.actions import SHIP_NAMES
from starhall.games.cosmic_run.rules.planet import Planet
from starhall.games.cosmic_run.rules.setup import MOST_SWAPS, LayOutShips
from starhall.games.cosmic_run.rules.state import Run

# A tuple of fixed length is unpacked when compiled, and would be built anew for each field.
RACES: Final[Axis] = names.RACES
TOOLS: Final[Axis] = names.TOOLS
LIES: Final = ["loose", *names.PLACE_NAMES]
DICE: Final = [f"{lie} {face}" for lie in LIES for face in names.FACE_NAMES]


def observe(state: Run, sheet: Sheet) -> None:
    """The table, the dice, the planets, the players and what is being asked."""
    rules = state.rules
    aliens, cards = rules.alien_names, rules.meteor_source.names
    sheet.player("active", state.active)
    sheet.grid("row", names.SLOT_NAMES, aliens, state.row)
    sheet.counts("retired", aliens, state.retired)
    sheet.numbers("honor", [kind.name for kind in rules.sets], state.honor, 4)
    sheet.number("aliens_left", state.aliens.size(), len(aliens))
    sheet.number("meteors_left", state.meteors_left(), len(rules.later_meteors))
    sheet.counts("spent_meteors", cards, state.discards)
    sheet.counts("buried_meteors", cards, state.buried_meteors())
    sheet.number("spare_tokens", state.spare_tokens, len(rules.tokens))
    _turn(state, sheet)
    for planet in state.planets:
        _planet(state, sheet, planet)
    for place in range(rules.num_seats):
        player = state.players[sheet.seat_at(place)]
        sheet.section("player", place)
        sheet.number("crystals", player.crystals, rules.most_crystals)
        sheet.counts("active_aliens", aliens, player.active)
        sheet.counts("inactive_aliens", aliens, player.inactive)
        sheet.counts("races", RACES, [rules.aliens[each].race for each in player.aliens()], 3)
        sheet.number("tokens", len(player.tokens), 5)
        sheet.counts("known_tokens", rules.token_source.names, sheet.known(player.tokens), 3)
        sheet.choice("tool", TOOLS, player.tool)
    _asked(state, sheet)


def _turn(state: Run, sheet: Sheet) -> None:
    turn, rules = state.turn, state.rules
    dice = [
        names.NONE
        if place < names.LOOSE
        else (place - names.LOOSE) * names.SIDES + turn.faces[die] - 1
        for die, place in enumerate(turn.places)
    ]
    sheet.section("turn")
    sheet.counts("dice", DICE, dice, 2)
    sheet.choice("yellow_place", LIES, turn.places[names.YELLOW] - names.LOOSE)
    sheet.choice("yellow_face", names.FACE_NAMES, turn.faces[names.YELLOW] - 1)
    sheet.flag("red_die", turn.places[names.RED] >= names.LOOSE)
    sheet.flag("may_reroll", turn.may_reroll)
    sheet.flag("closed", turn.closed)
    sheet.flag("resolved", turn.resolved)
    sheet.flag("extra_die", turn.extra_die)
    if rules.is_team:
        sheet.flag("helping", turn.helping)
        sheet.flag("buried", turn.buried)
        sheet.choice("peeked", rules.meteor_source.names, turn.peeked)
        sheet.number("kept_crystals", state.kept, rules.storage_holds)
        sheet.choice("warped", SHIP_NAMES, turn.warped)
        sheet.counts("steered", SHIP_NAMES, turn.steered)


def _planet(state: Run, sheet: Sheet, planet: Planet) -> None:
    """Rivals' ships are listed from the observer's. In co-op they stay in their lanes."""
    rules, number = state.rules, planet.number
    goal, lanes = rules.tracks[number].goal, numbered(rules.lanes)
    spaces, ranks = planet.spaces.copy(), planet.spaces.copy()
    for rank, lane in enumerate(planet.ranking()):
        place = lane if rules.is_coop else sheet.place_of(lane)
        spaces[place], ranks[place] = planet.spaces[lane], rank
    sheet.section("planet", number + 1)
    sheet.flag("scored", planet.scored)
    sheet.number("hits", planet.hits, names.HITS_TO_DESTROY)
    sheet.numbers("spaces", lanes, spaces, goal)
    sheet.numbers("ranks", lanes, ranks, rules.lanes - 1)
    sheet.counts("tokens", numbered(goal + 1), planet.tokens)
    sheet.number("steps", 0 if state.turn.resolved else ships.steps_earned(state, number), 3)
    if rules.is_team:
        shield = state.turn.forcefield
        sheet.flag("shielded", shield in (number, names.ALL_PLANETS))
        sheet.grid("owners", lanes, sheet.seats, [sheet.place_of(each) for each in planet.owners])


def _asked(state: Run, sheet: Sheet) -> None:
    rules, asked = state.rules, sheet.asked
    aliens = rules.alien_names
    picked, chosen, kind = NOTHING, NOTHING, names.NONE
    if isinstance(asked, picking.PickDice):
        picked = list(asked.picked)
    elif isinstance(asked, picking.ChooseFace):
        picked = [asked.die]
    elif isinstance(asked, retiring.ChooseAliens):
        chosen, kind = list(asked.chosen), asked.kind
    power = asked.power if isinstance(asked, picking.UsePower) else names.NONE
    sheet.section("asked")
    sheet.choice("alien_power", aliens, power if power < len(aliens) else names.NONE)
    sheet.choice("tech_power", names.TECH_POWERS, power - len(aliens))
    sheet.counts("picked", names.FACE_NAMES, [state.turn.faces[die] - 1 for die in picked], 2)
    sheet.flag("picked_yellow", names.YELLOW in picked)
    sheet.choice("set", [each.name for each in rules.sets], kind)
    sheet.counts("chosen", aliens, chosen)
    if rules.is_coop:
        planet = asked.planet if isinstance(asked, ships.ChooseShip) else names.NONE
        sheet.choice("planet", names.PLANET_NAMES, planet)
        sheet.number("swaps", asked.swaps if isinstance(asked, LayOutShips) else 0, MOST_SWAPS)
