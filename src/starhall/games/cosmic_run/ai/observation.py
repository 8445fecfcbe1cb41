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
TECH_POWERS: Final[Axis] = names.TECH_POWERS
TOOLS: Final[Axis] = names.TOOLS
LIES: Final = ["loose", *names.PLACE_NAMES]
DICE: Final = [f"{lie} {face}" for lie in LIES for face in names.FACE_NAMES]


def observe(state: Run, sheet: Sheet) -> None:
    """The table, the dice, the planets, the players and what is being asked."""
    rules = state.rules
    aliens, cards = rules.alien_names, rules.meteor_source.names
    sheet.player("active", state.active)
    sheet.explain("Whose turn it is.")
    if sheet.changed(state.row, state.retired, state.honor, state.aliens.layers):
        sheet.grid("row", names.SLOT_NAMES, aliens, state.row)
        sheet.explain("The alien that can be recruited in each slot.")
        sheet.counts("retired", aliens, state.retired)
        sheet.explain("The aliens that have been retired.")
        sheet.numbers("honor", rules.set_names, state.honor, 4)
        sheet.explain("How often each kind of set on the Honor board has scored.")
        sheet.number("aliens_left", state.aliens.size(), len(aliens))
        sheet.explain("The size of the alien deck.")
        sheet.keep()
    sheet.number("meteors_left", state.meteors_left(), len(rules.later_meteors))
    sheet.explain("How many meteor cards have not been flipped.")
    if sheet.changed(state.discards, state.meteors.layers):
        sheet.counts("spent_meteors", cards, state.discards)
        sheet.explain("The meteor cards that have been flipped.")
        sheet.counts("buried_meteors", cards, state.buried_meteors())
        sheet.explain("The meteor cards that the Telescope has put under the deck.")
        sheet.keep()
    sheet.number("spare_tokens", state.spare_tokens, len(rules.tokens))
    sheet.explain("How many tokens lie beside the board, for powers to take.")
    _turn(state, sheet)
    for planet in state.planets:
        _planet(state, sheet, planet)
    for place in range(rules.num_seats):
        player = state.players[sheet.seat_at(place)]
        sheet.section("player", place)
        sheet.number("crystals", player.crystals, rules.most_crystals)
        sheet.explain("The player's crystals.")
        if sheet.changed(player.active, player.inactive):
            sheet.counts("active_aliens", aliens, player.active)
            sheet.explain("The player's aliens whose power is unused.")
            sheet.counts("inactive_aliens", aliens, player.inactive)
            sheet.explain("The player's other aliens, which lie face down.")
            sheet.zeros("races", RACES, 3)
            sheet.explain("How many aliens of each race the player holds, active or not.")
            for alien in player.active:
                sheet.add(rules.aliens[alien].race)
            for alien in player.inactive:
                sheet.add(rules.aliens[alien].race)
            sheet.keep()
        sheet.number("tokens", len(player.tokens), 5)
        sheet.explain("How many tokens the player holds.")
        sheet.zeros("known_tokens", rules.token_source.names, 3)
        sheet.explain("The values of those tokens that the observer has seen.")
        sheet.add_known(player.tokens)
        sheet.choice("tool", TOOLS, player.tool)
        sheet.explain("The player's tool, in a game that has tools.")
    _asked(state, sheet)


def _turn(state: Run, sheet: Sheet) -> None:
    turn, rules = state.turn, state.rules
    sheet.section("turn")
    sheet.zeros("dice", DICE, 2)
    sheet.explain("How many dice show each face, loose or on each place.")
    for die, place in enumerate(turn.places):
        if place >= names.LOOSE:
            sheet.add((place - names.LOOSE) * names.SIDES + turn.faces[die] - 1)
    sheet.choice("yellow_place", LIES, turn.places[names.YELLOW] - names.LOOSE)
    sheet.explain("Where the yellow die is.")
    sheet.choice("yellow_face", names.FACE_NAMES, turn.faces[names.YELLOW] - 1)
    sheet.explain("What the yellow die shows.")
    sheet.flag("red_die", turn.places[names.RED] >= names.LOOSE)
    sheet.explain("Whether the extra red die is in play.")
    sheet.flag("may_reroll", turn.may_reroll)
    sheet.explain("Whether the loose dice may be rolled again now.")
    sheet.flag("closed", turn.closed)
    sheet.explain("Whether no more dice can be placed.")
    sheet.flag("resolved", turn.resolved)
    sheet.explain("Whether the dice have moved their ships.")
    sheet.flag("extra_die", turn.extra_die)
    sheet.explain("Whether the turn's one extra die has been used.")
    if rules.is_team:
        sheet.flag("helping", turn.helping)
        sheet.explain("Whether the active player began the turn with no ship left to move.")
        sheet.flag("buried", turn.buried)
        sheet.explain("Whether the Telescope has put a card under the deck in this turn.")
        sheet.choice("peeked", rules.meteor_source.names, turn.peeked)
        sheet.explain("The meteor card that the Telescope shows.")
        sheet.number("kept_crystals", state.kept, rules.storage_holds)
        sheet.explain("How many of Storage's crystals are not on offer.")
        sheet.choice("warped", SHIP_NAMES, turn.warped)
        sheet.explain("The ship that the Warp Drive will move.")
        sheet.counts("steered", SHIP_NAMES, turn.steered)
        sheet.explain("The ships that a helping player has chosen to move.")


def _planet(state: Run, sheet: Sheet, planet: Planet) -> None:
    """Rivals' ships are listed from the observer's. In co-op they stay in their lanes."""
    rules, number = state.rules, planet.number
    goal, lanes = rules.tracks[number].goal, numbered(rules.lanes)
    sheet.section("planet", number + 1)
    sheet.flag("scored", planet.scored)
    sheet.explain("Whether the planet has been scored, by discovery or destruction.")
    sheet.number("hits", planet.hits, names.HITS_TO_DESTROY)
    sheet.explain("How many meteors have hit the planet.")
    if sheet.changed(planet.spaces, planet.order, planet.tokens):
        sheet.zeros("spaces", lanes, goal)
        sheet.explain("The space of each ship from 0: the observer's first, or by lane in co-op.")
        for lane, space in enumerate(planet.spaces):
            sheet.add(lane if rules.is_coop else sheet.place_of(lane), space)
        sheet.zeros("ranks", lanes, rules.lanes - 1)
        sheet.explain("How many ships are ahead of each one, in the same order.")
        for lane in planet.order:
            sheet.add(lane if rules.is_coop else sheet.place_of(lane), _ahead(planet, lane))
        sheet.counts("tokens", numbered(goal + 1), planet.tokens)
        sheet.explain("The spaces on which a token lies.")
        sheet.keep()
    sheet.number("steps", 0 if state.turn.resolved else ships.steps_earned(state, number), 3)
    sheet.explain("How far the dice that are now on the planet would move a ship.")
    if rules.is_team:
        shield = state.turn.forcefield
        sheet.flag("shielded", shield in (number, names.ALL_PLANETS))
        sheet.explain("Whether the forcefield covers the planet in this turn.")
        sheet.grid("owners", lanes, sheet.seats, [sheet.place_of(each) for each in planet.owners])
        sheet.explain("Whose ship is in each lane.")


def _ahead(planet: Planet, lane: int) -> int:
    """The ship's place in `planet.ranking()`, without making that list."""
    spaces, count = planet.spaces, 0
    least = spaces[lane]
    for other in planet.order:
        if other == lane:
            least += 1  # Those that came to its space later are behind it.
        elif spaces[other] >= least:
            count += 1
    return count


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
    sheet.explain("The alien whose power is being used.")
    sheet.choice("tech_power", TECH_POWERS, power - len(aliens))
    sheet.explain("The Tech power that is being used.")
    sheet.zeros("picked", names.FACE_NAMES, 2)
    sheet.explain("The faces of the dice that have been picked for the power.")
    for die in picked:
        sheet.add(state.turn.faces[die] - 1)
    sheet.flag("picked_yellow", names.YELLOW in picked)
    sheet.explain("Whether the yellow die is among them.")
    sheet.choice("set", rules.set_names, kind)
    sheet.explain("The kind of set for which aliens are being retired.")
    sheet.counts("chosen", aliens, chosen)
    sheet.explain("The aliens that have been chosen for that set.")
    if rules.is_coop:
        planet = asked.planet if isinstance(asked, ships.ChooseShip) else names.NONE
        sheet.choice("planet", names.PLANET_NAMES, planet)
        sheet.explain("The planet for whose dice a ship must be chosen.")
        sheet.number("swaps", asked.swaps if isinstance(asked, LayOutShips) else 0, MOST_SWAPS)
        sheet.explain("How many swaps have been made in laying the ships out.")
