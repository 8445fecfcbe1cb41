"""The chance that each project is pivotal: exact for an Arrival now, and a forecast."""

from math import comb
from typing import TYPE_CHECKING, Final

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
    while True:
        work = workers * (FIRST_ROUND_WORK + WORK_GROWTH * float(round_number - 1)) / 3.0
        lasers, shields, evacs = lasers + work, shields + work, evacs + work
        share = _share(game.threat(round_number), lasers + shields + evacs + rocks)
        move = 1.0 + rocks * share
        # The last round counts in part, so that the estimate moves smoothly with the bag.
        part = 1.0 if round_number == state.round else min((impact - position) / move + 0.4, 1.0)
        undone = work * (1.0 - part)
        lasers, shields, evacs = lasers - undone, shields - undone, evacs - undone
        share *= part
        laser_gap, lasers = laser_gap - lasers * share, lasers * (1.0 - share)
        shield_gap, shields = shield_gap - shields * share, shields * (1.0 - share)
        evac_gap, evacs = evac_gap - evacs * share, evacs * (1.0 - share)
        rocks += players * (game.debris_by(position + move) - game.debris_by(position))
        position += move
        if round_number > state.round:
            rounds += part
        if position >= impact or min(laser_gap, min(shield_gap, evac_gap)) <= 0.0:
            break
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
