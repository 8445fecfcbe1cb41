"""What progress on the tracks is worth to the evaluation, in VP."""

from typing import Final

from starhall.games.cosmic_run.rules.names import HITS_TO_DESTROY, NONE, RACE_PLANET
from starhall.games.cosmic_run.rules.planet import Planet
from starhall.games.cosmic_run.rules.scoring import space_points, team_race_points
from starhall.games.cosmic_run.rules.ships import own_lane
from starhall.games.cosmic_run.rules.state import Run

RACE_REACH: Final = 5.0
"""The lead on Planet 6 that makes a place three parts in four safe."""
SHUT_OUT: Final = 1.0
"""A discovery also stops each rival where it stands."""

# A team pays for each step that it still has to make, in the dice that a step takes.
STEP_WORK: Final = [3.5, 3.8, 8.5, 14.0, 20.0, 1.05]
URGENCY: Final = [1.0, 1.2, 1.35, 1.35]
"""By hits: how much more a step counts."""
THREAT: Final = [3.0, 6.5, 22.0, 22.0]
"""By hits: the forcefields that an open planet will cost."""
EXPOSED: Final = 12.0
"""For each forcefield's price that a team lacks while a planet is one hit from its end."""
UNSCORED: Final = 0.7
"""The share of an open planet's VP that a team counts already."""
HOPELESS: Final = 130.0
"""The work at which a team's prospects are even."""


def track_worth(state: Run, planet: Planet, seat: int, space: int) -> float:
    """What a rival can expect from a planet, with its ship on a space."""
    track = state.rules.tracks[planet.number]
    if planet.number != RACE_PLANET:
        return track.values[space] + (SHUT_OUT if space == track.goal else 0.0)
    if state.rules.num_seats == 2:
        lead = float(space - planet.spaces[1 - seat])
        return (lead + state.rules.race_duel * _ahead(lead)) * 0.5
    places = state.rules.race_places
    a_place = (places[0] - places[state.rules.num_seats - 1]) / (state.rules.num_seats - 1)
    worth = 0.0
    for other, there in enumerate(planet.spaces):
        if other != seat:
            worth += a_place * _ahead(float(space - there))
    return worth


def _ahead(lead: float) -> float:
    return 0.5 + 0.5 * lead / (abs(lead) + RACE_REACH)


def step_gain(state: Run, planet: Planet, steps: int) -> float:
    """What the active seat gains by moving so many steps, a token included."""
    if steps == 0:
        return 0.0
    rules = state.rules
    lane = own_lane(state, planet)
    if lane == NONE:
        lane = planet.ranking()[0]
        steps = steps if state.turn.helping else 1
    start = planet.spaces[lane]
    end = rules.tracks[planet.number].landing(start, steps)
    token = rules.mean_token if end in planet.tokens else 0.0
    if rules.is_team:
        return (
            token + _team_track(state, planet, lane, end) - _team_track(state, planet, lane, start)
        )
    gain = track_worth(state, planet, lane, end) - track_worth(state, planet, lane, start)
    duel = planet.number == RACE_PLANET and rules.num_seats == 2
    return token + (gain * 2.0 if duel else gain)


def team_worth(state: Run) -> float:
    """A team's VP and time, less the work and the forcefields that the open planets will take."""
    vp = state.purse(0).vp
    worth = HOPELESS + vp
    in_peril = False
    for planet in state.planets:
        if not planet.scored:
            worth += _team_track(state, planet, 0, planet.spaces[0])
            in_peril = in_peril or planet.hits == HITS_TO_DESTROY - 1
    if in_peril and vp < state.rules.forcefield_all:
        worth -= EXPOSED * (2.0 if vp < state.rules.forcefield_one else 1.0)
    return worth


def _team_track(state: Run, planet: Planet, lane: int, space: int) -> float:
    """One planet, with the ship in a lane on a space. At the goal, it is the VP to come."""
    rules = state.rules
    track = rules.tracks[planet.number]
    other = planet.spaces[1 - lane] if rules.is_coop else space
    lead, trail = max(space, other), min(space, other)
    if planet.number != RACE_PLANET:
        reached = space_points(rules, planet.number, track.goal, planet.hits)
        points = (reached + track.values[trail]) * 0.5 if rules.is_coop else float(reached)
    else:
        points = float(team_race_points(rules, trail, planet.hits))
    if lead == track.goal:
        return points
    work = (track.goal - lead) * STEP_WORK[planet.number] * URGENCY[planet.hits]
    return points * UNSCORED - work - THREAT[planet.hits]
