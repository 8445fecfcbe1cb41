"""A position in VP, with the dice counted as if they had acted.

The weights are rough prices in VP, set by self-play.
"""

from typing import Final

from starhall.games.cosmic_run.ai.odds import set_odds
from starhall.games.cosmic_run.ai.worth import step_gain, team_worth, track_worth
from starhall.games.cosmic_run.rules import names, ships
from starhall.games.cosmic_run.rules.planet import Planet
from starhall.games.cosmic_run.rules.player import Player
from starhall.games.cosmic_run.rules.powers import Prices
from starhall.games.cosmic_run.rules.state import Run
from starhall.games.cosmic_run.rules.tally import tallied

LOOSE_DIE: Final = 1.9
LOOSE_YELLOW: Final = 1.6
CRYSTAL: Final = 0.9
TEAM_CRYSTAL: Final = 1.7
"""A team needs the hard sets, which crystals help to finish."""
ALIEN: Final = 1.7
POWERS: Final = Prices(change=0.7, extra_die=1.5)
RIVAL_SPREAD: Final = 25.0
TEAM_SPREAD: Final = 50.0


def rival_points(state: Run, seat: int, dice: float) -> float:
    """What a rival has and has under way, given what the dice are worth."""
    player = state.players[seat]
    # Every token counts as an average one: a seat's own luck should not sway its choices.
    points = player.vp + len(player.tokens) * state.rules.mean_token + _holdings(state, player)
    for planet in state.planets:
        if not planet.scored:
            points += track_worth(state, planet, seat, planet.spaces[seat])
    return points + (dice if seat == state.active else 0.0)


def team_margin(state: Run, dice: float) -> float:
    """By how much a team is ahead of an even chance, given what the dice are worth."""
    margin = team_worth(state) + dice
    for player in state.players:
        margin += _holdings(state, player)
    return margin


def _holdings(state: Run, player: Player) -> float:
    """Crystals, unused powers, and aliens as parts of sets to come."""
    if state.open_planets() == 0:
        return float(player.crystals + player.alien_count())
    worth = player.crystals * _crystal(state) + player.alien_count() * ALIEN
    for alien in player.active:
        worth += state.rules.powers[alien].worth(state, POWERS)
    return worth


def _crystal(state: Run) -> float:
    return TEAM_CRYSTAL if state.rules.is_team else CRYSTAL


def dice_worth(state: Run) -> float:
    """What the dice will bring: finished sets in full, and others by their odds."""
    turn = state.turn
    if state.active == names.NONE or (turn.resolved and turn.count_at(names.TECH) == 0):
        return 0.0
    if turn.faces[names.YELLOW] == 0:
        return 0.0 if state.is_over else (names.YELLOW + 1) * LOOSE_DIE + LOOSE_YELLOW
    loose = turn.count_at(names.LOOSE)
    worth = loose * LOOSE_DIE + min(
        turn.count_at(names.TECH), state.crystal_room(state.active)
    ) * _crystal(state)
    if turn.resolved:
        return worth
    if turn.places[names.YELLOW] == names.LOOSE and not state.planets[names.RACE_PLANET].scored:
        worth += LOOSE_YELLOW
    for planet in state.planets:
        if turn.count_at(planet.number) > 0:
            worth += _planet_dice(state, planet, loose)
    for slot in range(names.ROW):
        if turn.count_at(names.FIRST_SLOT + slot) > 0:
            worth += _alien_dice(state, slot, loose)
    return worth


def _planet_dice(state: Run, planet: Planet, loose: int) -> float:
    steps = ships.steps_earned(state, planet.number)
    gain = step_gain(state, planet, steps)
    hope = 0.0
    if planet.number != names.RACE_PLANET and loose > 0:
        size = planet.number + 1
        tally = state.turn.tally(planet.number)
        for face in range(1, names.SIDES + 1):
            begun = int(tallied(tally, face)) % size
            if begun > 0:
                prize = step_gain(state, planet, steps + 1) - gain
                hope = max(hope, _hope(state, face, size - begun, loose, prize))
    return gain + hope


def _alien_dice(state: Run, slot: int, loose: int) -> float:
    alien = state.row[slot]
    cost = state.rules.aliens[alien].cost
    prize = state.rules.powers[alien].worth(state, POWERS)
    prize += ALIEN if state.alien_room(state.active) > 0 else 1.0
    if state.turn.count_at(names.FIRST_SLOT + slot) == len(cost):
        return prize
    face = cost[1] if state.turn.showing(cost[0], names.FIRST_SLOT + slot) > 0 else cost[0]
    return _hope(state, face, 1, loose, prize)


def _hope(state: Run, face: int, need: int, loose: int, prize: float) -> float:
    """A prize that needs more dice of one face, less what those dice could earn elsewhere."""
    ready = min(int(tallied(state.turn.loose, face)), need)
    owed = 0 if state.turn.may_reroll else 1
    return max(prize - need * LOOSE_DIE, 0.0) * set_odds(need - ready, loose - max(ready, owed))
