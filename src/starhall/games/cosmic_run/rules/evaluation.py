"""The hand-made evaluation: a position in VP, with the dice counted as if they had acted.

The weights are rough prices in VP, set by self-play.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from starhall.engine.standings import logistic, prospects, result
from starhall.games.cosmic_run.rules import ships
from starhall.games.cosmic_run.rules.odds import set_odds
from starhall.games.cosmic_run.rules.parts import (
    FIRST_SLOT,
    LOOSE,
    NONE,
    RACE_PLANET,
    ROW,
    SIDES,
    TECH,
    YELLOW,
    Effect,
)
from starhall.games.cosmic_run.rules.pieces import Planet, Player
from starhall.games.cosmic_run.rules.tally import tallied
from starhall.games.cosmic_run.rules.worth import step_gain, team_worth, track_worth

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.state import Run

LOOSE_DIE: Final = 1.9
LOOSE_YELLOW: Final = 1.6
CRYSTAL: Final = 0.9
TEAM_CRYSTAL: Final = 1.7
"""A team needs the hard sets, which crystals help to finish."""
ALIEN: Final = 1.7
UNUSED_POWER: Final = 0.7
EXTRA_DIE_POWER: Final = 1.5
RIVAL_SPREAD: Final = 25.0
TEAM_SPREAD: Final = 50.0


def evaluate(state: Run) -> list[float]:
    """Each seat's prospects, from 0 to 1."""
    rules = state.rules
    seats = rules.num_seats
    if rules.is_team:
        closeness = [logistic(team_margin(state, dice_worth(state)) / TEAM_SPREAD)] * seats
    elif state.is_over:
        closeness = prospects([float(vp) for vp in state.scores()], RIVAL_SPREAD)
    else:
        dice = dice_worth(state)
        return prospects([rival_points(state, seat, dice) for seat in range(seats)], RIVAL_SPREAD)
    return result(state, closeness) if state.is_over else closeness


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
        worth += _power_worth(state, alien)
    return worth


def _crystal(state: Run) -> float:
    return TEAM_CRYSTAL if state.rules.is_team else CRYSTAL


def _power_worth(state: Run, alien: int) -> float:
    effect = state.rules.powers[alien].effect
    if effect is Effect.TOKENS:
        return min(state.rules.powers[alien].count, state.spare_tokens) * state.rules.mean_token
    adds_die = effect is Effect.RED_DIE or effect is Effect.VIRTUAL_DIE
    return EXTRA_DIE_POWER if adds_die else UNUSED_POWER


def dice_worth(state: Run) -> float:
    """What the dice will bring: finished sets in full, and others by their odds."""
    turn = state.turn
    if state.active == NONE or (turn.resolved and turn.count_at(TECH) == 0):
        return 0.0
    if turn.faces[YELLOW] == 0:
        return 0.0 if state.is_over else (YELLOW + 1) * LOOSE_DIE + LOOSE_YELLOW
    loose = turn.count_at(LOOSE)
    worth = loose * LOOSE_DIE + min(
        turn.count_at(TECH), state.crystal_room(state.active)
    ) * _crystal(state)
    if turn.resolved:
        return worth
    if turn.places[YELLOW] == LOOSE and not state.planets[RACE_PLANET].scored:
        worth += LOOSE_YELLOW
    for planet in state.planets:
        if turn.count_at(planet.number) > 0:
            worth += _planet_dice(state, planet, loose)
    for slot in range(ROW):
        if turn.count_at(FIRST_SLOT + slot) > 0:
            worth += _alien_dice(state, slot, loose)
    return worth


def _planet_dice(state: Run, planet: Planet, loose: int) -> float:
    steps = ships.steps_earned(state, planet.number)
    gain = step_gain(state, planet, steps)
    hope = 0.0
    if planet.number != RACE_PLANET and loose > 0:
        size = planet.number + 1
        tally = state.turn.tally(planet.number)
        for face in range(1, SIDES + 1):
            begun = int(tallied(tally, face)) % size
            if begun > 0:
                prize = step_gain(state, planet, steps + 1) - gain
                hope = max(hope, _hope(state, face, size - begun, loose, prize))
    return gain + hope


def _alien_dice(state: Run, slot: int, loose: int) -> float:
    alien = state.row[slot]
    cost = state.rules.aliens[alien].cost
    prize = _power_worth(state, alien) + (ALIEN if state.alien_room(state.active) > 0 else 1.0)
    if state.turn.count_at(FIRST_SLOT + slot) == len(cost):
        return prize
    face = cost[1] if state.turn.showing(cost[0], FIRST_SLOT + slot) > 0 else cost[0]
    return _hope(state, face, 1, loose, prize)


def _hope(state: Run, face: int, need: int, loose: int, prize: float) -> float:
    """A prize that needs more dice of one face, less what those dice could earn elsewhere."""
    ready = min(int(tallied(state.turn.loose, face)), need)
    owed = 0 if state.turn.may_reroll else 1
    return max(prize - need * LOOSE_DIE, 0.0) * set_odds(need - ready, loose - max(ready, owed))
