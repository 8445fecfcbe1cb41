"""What the value network sees. Dice that have earned something count as if they had acted."""

from typing import Final

from starhall.engine.features import add_kinds
from starhall.games.cosmic_run.ai import estimates
from starhall.games.cosmic_run.rules import names, retiring, ships
from starhall.games.cosmic_run.rules.planet import Planet
from starhall.games.cosmic_run.rules.state import Run

A_SCORED_PLANET: Final = [0.0] * 9


def rows(state: Run) -> list[list[float]]:
    """A row for each seat."""
    rules = state.rules
    dice = estimates.dice_worth(state)
    team = estimates.team_margin(state, dice) / estimates.TEAM_SPREAD if rules.is_team else 0.0
    found: list[list[float]] = []
    for seat in range(rules.num_seats):
        row = [team]
        if not rules.is_team:
            row[0] = estimates.rival_points(state, seat, dice) / estimates.RIVAL_SPREAD
        _add_turn(row, state, seat, dice)
        _add_holdings(row, state, seat)
        for planet in state.planets:
            if planet.scored:
                row.extend(A_SCORED_PLANET)
            else:
                _add_planet(row, state, planet, seat)
        found.append(row)
    return found


def _is_rolling(state: Run, seat: int) -> bool:
    return seat == state.active and not state.turn.resolved and state.turn.faces[names.YELLOW] != 0


def _add_turn(row: list[float], state: Run, seat: int, dice: float) -> None:
    rules, turn = state.rules, state.turn
    rolling = _is_rolling(state, seat)
    misses = len(rules.later_meteors) + len(rules.starting_meteors)
    row.append(float(misses))
    row.append(float(state.meteors_left()))
    row.append(float((seat - state.active) % rules.num_seats))
    row.append(1.0 if seat == state.active and not turn.resolved else 0.0)
    row.append(dice if seat == state.active else 0.0)
    row.append(float(turn.count_at(names.LOOSE)) if rolling else 0.0)
    row.append(1.0 if rolling and turn.may_reroll else 0.0)
    row.append(1.0 if rolling and turn.places[names.YELLOW] == names.LOOSE else 0.0)


def _add_holdings(row: list[float], state: Run, seat: int) -> None:
    rules, player, turn = state.rules, state.players[seat], state.turn
    vp = state.purse(seat).vp
    crystals = player.crystals
    if seat == state.active:
        crystals += min(turn.count_at(names.TECH), state.crystal_room(seat))
    row.append(float(vp) if rules.is_team else 0.0)
    row.append(float(min(vp // max(rules.forcefield_one, 1), 3)) if rules.is_team else 0.0)
    row.append(float(len(player.tokens)))
    row.append(float(crystals))
    row.append(float(crystals * crystals))
    add_kinds(row, len(names.TOOLS), [player.tool])
    races = [rules.aliens[alien].race for alien in player.active]
    if _is_rolling(state, seat):
        for slot in range(names.ROW):
            alien = state.row[slot]
            if alien != names.NONE and turn.count_at(names.FIRST_SLOT + slot) == len(
                rules.aliens[alien].cost
            ):
                races.append(rules.aliens[alien].race)
    add_kinds(row, len(names.RACES), races)
    counts = retiring.race_counts(state, player.inactive)
    for race in races:
        counts[race] += 1
    alike = different = 0
    for count in counts:
        alike = max(alike, count)
        different += min(count, 1)
    row.append(float(len(player.inactive)))
    for number, kind in enumerate(rules.sets):
        if number != names.SINGLE:
            short = kind.size - (alike if kind.same else different)
            value = float(max(retiring.set_value(state, number), 0))
            row.append(value if short <= 0 else 0.0)
            row.append(value if short == 1 else 0.0)


def _add_planet(row: list[float], state: Run, planet: Planet, seat: int) -> None:
    rules = state.rules
    goal = rules.tracks[planet.number].goal
    lane = planet.lane_of(seat)
    is_own = lane != names.NONE
    if not is_own:
        lane = planet.ranking()[0]
    own, rival = planet.spaces[lane], 0
    for other, space in enumerate(planet.spaces):
        if other != lane:
            rival = max(rival, space)
    dice = state.turn.count_at(planet.number) if _is_rolling(state, seat) else 0
    steps = ships.steps_earned(state, planet.number) if dice > 0 else 0
    own = min(own + steps, goal)
    progress, lead = own / goal, max(own, rival) / goal
    row.append(1.0 if is_own else 0.5)
    row.append(progress)
    row.append(progress * progress)
    row.append(1.0 if own == goal else 0.0)
    row.append(lead)
    row.append(progress * lead)
    row.append(planet.hits * (1.0 - (lead if rules.is_team else progress)))
    row.append(1.0 if planet.hits > 1 and own < goal else 0.0)
    row.append(float(dice) if steps == 0 else 0.0)
