"""What the value network sees."""

from typing import Final, final

from starhall.effects.script import NO_SOURCE
from starhall.engine.inputs import Inputs, Row
from starhall.games.crafting_the_cosmos.ai.evaluation import CraftEvaluator
from starhall.games.crafting_the_cosmos.ai.stock import stock_of
from starhall.games.crafting_the_cosmos.components import Components
from starhall.games.crafting_the_cosmos.rules.chamber import discharge_points
from starhall.games.crafting_the_cosmos.rules.chart import count
from starhall.games.crafting_the_cosmos.rules.energy import Shift, destination, passives
from starhall.games.crafting_the_cosmos.rules.galaxy import Galaxy
from starhall.games.crafting_the_cosmos.rules.game import CraftGame
from starhall.games.crafting_the_cosmos.rules.names import (
    ENERGIES,
    NONE,
    NUM_COLOURS,
    NUM_ENERGIES,
)
from starhall.games.crafting_the_cosmos.rules.player import Player
from starhall.games.crafting_the_cosmos.rules.state import CraftState
from starhall.games.crafting_the_cosmos.rules.turns import is_waiting, turns_left
from starhall.packs.terms import terms_of

SPREAD: Final = 16.0
A_TURN: Final = 7
MARBLES: Final = 2 * NUM_ENERGIES + 2
"""How many numbers describe a turn in progress, and the controls."""
STAGES: Final = 5
"""Nebulae and life are counted by how many pieces they lack, up to one less than this."""


@final
class CraftInputs(Inputs[CraftState]):
    """A galaxy by how near its prizes are, with the player's means and the controls."""

    def __init__(self, rules: CraftGame) -> None:
        super().__init__(rules)
        pack: Components = rules.setup.components
        self.evaluator = CraftEvaluator(rules)
        powers = [
            terms_of(card, worth=self.evaluator.priced[number])
            for number, card in enumerate(pack.powers.values())
        ]
        controls = [terms_of(pack.controls[name]) for name in ENERGIES]
        self.places = [powers, controls, [terms_of(goal) for goal in pack.goals.values()]]
        self.softness = 0.75

    def write(self, state: CraftState, rows: list[Row], steering: bool) -> None:
        points = self.evaluator.estimates(state)
        is_shifting = isinstance(state.decision(), Shift)
        for seat, row in enumerate(rows):
            player = state.players[seat]
            row.estimate = points[seat] / SPREAD
            row.put(points[seat] - player.score())
            if steering or seat != state.active:
                row.blanks(A_TURN)
            else:
                _write_turn(row, state, seat, is_shifting)
            # Half a shift must look like none, or a search would drop it for how it looks.
            is_hidden = player.marble == NONE or (steering and is_shifting)
            _write_clock(row, state, seat)
            if is_hidden:
                row.blanks(MARBLES)
            else:
                _write_marbles(row, state, seat)
            _write_means(row, state, player)
            _write_galaxy(row, state.rules, player.galaxy)
            row.hold(player.slots)
            row.hold([NONE if is_hidden else destination(state, player.marble)])
            row.hold([state.goal if is_waiting(state, seat) else NONE])


def _write_turn(row: Row, state: CraftState, seat: int, is_shifting: bool) -> None:
    stock = stock_of(state, seat)
    row.flag(is_shifting)
    row.flag(not is_shifting)
    row.count(stock.all_stars())
    row.count(stock.life)
    row.count(stock.nebulae + len(state.tray.nebulae))
    row.count(stock.cards)
    row.count(stock.powers)


def _write_clock(row: Row, state: CraftState, seat: int) -> None:
    turns = turns_left(state, seat)
    row.count(turns)
    row.choice(3, turns)
    row.flag(is_waiting(state, seat))
    row.flag(seat == state.seat_at(state.played))
    row.count(min(state.crystals, 6))
    row.flag(state.crystals == 1)
    row.put(state.rules.mean_life)
    row.count(state.rules.first_place - state.rules.second_place)
    scores = state.goal != NONE and is_waiting(state, seat)
    row.flag(scores and state.count(seat, state.rules.goals[state.goal].count, NO_SOURCE) > 0)


def _write_marbles(row: Row, state: CraftState, seat: int) -> None:
    home = state.players[seat].marble
    row.choice(NUM_ENERGIES, home)
    for control in range(NUM_ENERGIES):
        row.count(passives(state, seat, control))
    following = state.rules.controls[home].following
    row.flag(state.marbles_in(following) >= state.rules.capacity)
    row.count(state.black[following])


def _write_means(row: Row, state: CraftState, player: Player) -> None:
    rules = state.rules
    row.counts(player.sliders)
    for steps in player.sliders:
        row.flag(steps > 0)
    row.count(rules.track_length - player.crystal if player.crystal != NONE else 9)
    row.count(player.charged)
    row.count(player.discharges)
    row.count(discharge_points(state, player.discharges + player.charged))
    row.count(discharge_points(state, player.discharges + player.charged + 1))
    most = pairs = 0
    for energy in range(NUM_ENERGIES):
        held = player.cards_of(energy)
        row.count(held)
        most, pairs = max(most, held), pairs + held // 2
    row.count(most)
    row.count(pairs)
    row.flag(most == rules.set_size - 1)
    row.flag(most >= rules.set_size)
    row.count(len(player.slots) - player.num_powers())
    row.flag(player.num_powers() == 0)


def _write_galaxy(row: Row, rules: CraftGame, galaxy: Galaxy) -> None:
    stars, life = galaxy.stars(), galaxy.life()
    by_stars, by_life = [0] * STAGES, [0] * STAGES
    lacking = [0] * NUM_COLOURS
    unfinished = blocked = waiting = growing = best_site = good_sites = best_bed = stable = 0
    open_corners = shared_corners = open_sides = shared_sides = rules.chart.all_corners & 0
    for hexagon in rules.chart.hexagons:
        placed, around = galaxy.nebulae[hexagon.index], int(count(hexagon.corners & stars))
        lives = int(count(hexagon.sides & life))
        if placed == NONE:
            best_site, best_bed = max(best_site, around), max(best_bed, lives)
            good_sites += 1 if around > 1 else 0
            continue
        if galaxy.advanced & hexagon.bit:
            continue
        stable += int(count(hexagon.sides & galaxy.stable))
        shared_sides |= open_sides & hexagon.sides
        open_sides |= hexagon.sides
        if galaxy.completed & hexagon.bit:
            by_life[min(6 - lives, STAGES - 1)] += 1
            waiting += 1
            continue
        nebula = rules.nebulae[placed]
        missing = int(galaxy.missing(nebula, hexagon))
        unfinished += 1
        growing += lives
        blocked += max(missing - (6 - around), 0)
        by_stars[min(missing, STAGES - 1)] += nebula.points
        shared_corners |= open_corners & hexagon.corners
        open_corners |= hexagon.corners
        for colour in nebula.colours:
            lacking[colour] += int(galaxy.lacks(nebula, hexagon, colour))
    row.counts(by_stars)
    row.counts(by_life)
    row.counts(lacking)
    row.counts([unfinished, blocked, waiting, growing, stable, best_site, good_sites, best_bed])
    row.flag(unfinished == 0)
    row.count(count(shared_corners & ~stars))
    row.count(count(shared_sides & ~life))
    row.count(count(shared_sides & galaxy.stable))
    row.count(count(galaxy.supernovae & open_corners))
    row.count(count(galaxy.ordinary() & ~open_corners))
    row.count(count(galaxy.proto & ~open_sides))
    for kind in range(NUM_COLOURS + 1):
        row.count(count(galaxy.stars_of(kind)))
    row.count(count(galaxy.proto))
    row.count(count(galaxy.stable))
    row.count(count(galaxy.completed))
    row.count(count(galaxy.advanced))
