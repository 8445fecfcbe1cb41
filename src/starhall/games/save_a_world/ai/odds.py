"""The chance that each project is pivotal: exact for an Arrival now, and a forecast."""

from math import comb, sqrt
from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from starhall.engine.standings import logistic
from starhall.games.save_a_world.rules.names import ASTEROID, EVAC, LASER, SHIELD

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState

FIRST_ROUND_WORK: Final = 2.4
"""Steps that a player takes in round 1, and how many more in each later round."""
WORK_GROWTH: Final = 0.5
TURNS_PER_ROUND: Final = 3.0
ARRIVAL_DOUBT: Final = 0.75
"""In cubes: how far a meter's estimate tends to miss, at the Arrival and for each round before."""
ROUND_DOUBT: Final = 0.4
END_DOUBT: Final = 0.6
NEGLIGIBLE: Final = 0.02


def arrival_odds(state: "WorldState") -> list[float]:
    """The exact chance for each project if the asteroid arrived with this bag and these meters."""
    game = state.rules
    lasers, shields, evacs, asteroids = state.bag
    total = lasers + shields + evacs + asteroids
    draws = min(game.arrival_draws, total)
    filled = state.filled(LASER)
    odds = [0.0, 0.0, 0.0]
    for laser in range(min(lasers, draws) + 1):
        for rock in range(min(asteroids, draws - laser) + 1):
            ways = comb(lasers, laser) * comb(asteroids, rock)
            chance = ways * comb(shields + evacs, draws - laser - rock) / comb(total, draws)
            if filled + laser + rock >= len(state.meters[LASER]):
                odds[LASER] += chance
            elif chance > 0.0:
                holes = state.holes(SHIELD) - len(state.fractures(filled + laser + rock))
                left = total - laser - rock
                holds = _at_least(holes, shields + asteroids - rock, left, game.arrival_draws)
                odds[SHIELD] += chance * holds
                odds[EVAC] += chance * (1.0 - holds)
    return odds


def _at_least(needed: int, helpful: int, total: int, most_draws: int) -> float:
    draws = min(most_draws, total)
    ways = 0
    for hits in range(max(needed, 0), draws + 1):
        ways += comb(helpful, hits) * comb(total - helpful, draws - hits)
    return ways / comb(total, draws)


@mypyc_attr(acyclic=True)
class Forecast:
    """Where the game is heading, if every draw is average and later work is spread evenly."""

    def __init__(self, laser: float, shield: float, rounds: float) -> None:
        self.odds = [laser, (1.0 - laser) * shield, (1.0 - laser) * (1.0 - shield)]
        self.rounds = rounds
        """How many more rounds will begin after this one."""


def forecast(state: "WorldState") -> Forecast:
    """Play the remaining Progress phases and the Arrival with fractions of cubes."""
    game = state.rules
    players = float(len(state.players))
    lasers, shields = float(state.bag[LASER]), float(state.bag[SHIELD])
    evacs, rocks = float(state.bag[EVAC]), float(state.bag[ASTEROID])
    laser_gap, shield_gap = float(state.holes(LASER)), float(state.holes(SHIELD))
    evac_gap = float(state.holes(EVAC))
    position = float(state.asteroid)
    impact = float(game.impact)
    workers = _still_to_work(state)
    round_number = state.round
    rounds = 0.0
    # A round that may not happen counts in part, so that the estimate moves smoothly with the bag.
    part = 1.0
    while True:
        pace = FIRST_ROUND_WORK + WORK_GROWTH * float(round_number - 1)
        work = part * workers * pace / 3.0
        lasers, shields, evacs = lasers + work, shields + work, evacs + work
        share = _share(game.threat(round_number), lasers + shields + evacs + rocks)
        move = 1.0 + rocks * share
        share *= part
        laser_gap, lasers = laser_gap - lasers * share, lasers * (1.0 - share)
        shield_gap, shields = shield_gap - shields * share, shields * (1.0 - share)
        evac_gap, evacs = evac_gap - evacs * share, evacs * (1.0 - share)
        rocks += part * players * (game.debris_by(position + move) - game.debris_by(position))
        position += move
        ahead = round_number - state.round + 1
        room = min(min(impact - position, evac_gap), min(laser_gap, shield_gap))
        part = min(part, logistic((room - 0.5) / (END_DOUBT * sqrt(float(ahead)))))
        if part < NEGLIGIBLE or state.asteroid + ahead >= game.impact:
            break
        rounds += part
        round_number += 1
        workers = players
    doubt = ARRIVAL_DOUBT + ROUND_DOUBT * rounds
    share = _share(game.arrival_draws, lasers + shields + evacs + rocks)
    laser_gap -= (lasers + rocks) * share
    lasers, rocks = lasers * (1.0 - share), rocks * (1.0 - share)
    size = float(len(state.meters[LASER]))
    reached = size - max(laser_gap, 1.0)
    for spot, _ in game.fractures:
        shield_gap -= logistic((reached - float(spot) - 0.5) / doubt)
    shield_gap -= (shields + rocks) * _share(game.arrival_draws, lasers + shields + evacs + rocks)
    return Forecast(
        logistic((0.5 - laser_gap) / doubt), logistic((0.5 - shield_gap) / doubt), rounds
    )


def _still_to_work(state: "WorldState") -> float:
    """How many players' worth of this round's work is yet to come."""
    landers = 0
    for player in state.players:
        if not player.passed:
            landers += player.ready[0] + player.ready[1]
    return float(landers) / TURNS_PER_ROUND


def _share(draws: int, cubes: float) -> float:
    return 1.0 if cubes <= float(draws) else float(draws) / cubes
