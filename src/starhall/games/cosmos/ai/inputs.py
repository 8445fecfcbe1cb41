"""What the value network sees."""

from typing import Final, final

from starhall.engine.inputs import Inputs, Row
from starhall.games.cosmos.ai import evaluation
from starhall.games.cosmos.ai.worth import Weights
from starhall.games.cosmos.components import Components
from starhall.games.cosmos.rules import scoring
from starhall.games.cosmos.rules.game import Cosmos
from starhall.games.cosmos.rules.names import (
    ANY_ELEMENT,
    ASTEROID,
    ELEMENTS,
    GRAVITY,
    MOST_REACH,
    NONE,
    OXYGEN,
    PLAYER_PHASE,
    ROTATION,
    STORED,
    TEMPERATURE,
)
from starhall.games.cosmos.rules.player import Player
from starhall.games.cosmos.rules.state import System
from starhall.packs.terms import terms_of

SPREAD: Final = 15.0
SURROUNDINGS: Final = 13
"""How many numbers describe a planet's place on the disk."""
NEAR: Final = 4
"""So many cells ahead count as a short move away."""


@final
class CosmosInputs(Inputs[System]):
    """A player's planet, what it still needs, what lies around it, and the cards."""

    def __init__(self, rules: Cosmos) -> None:
        super().__init__(rules)
        pack: Components = rules.setup.components
        self.weights = Weights(rules.is_team, rules.cards)
        cards = [
            terms_of(card, worth=worth.plain, extended_worth=worth.extended)
            for card, worth in zip(pack.cards.values(), self.weights.cards, strict=True)
        ]
        microbes = [terms_of(each) for each in pack.microorganisms.values()]
        events = [terms_of(each) for each in pack.events.values()]
        self.places = [cards, cards, cards, cards, microbes, events]
        self.trust = 1.0
        self.softness = 1.0 if rules.is_team else evaluation.SPREAD / SPREAD

    def blank(self, before: System, action: int, after: System) -> int:
        """Which card follows a bought one is not worth sampling."""
        return after.surprises() if after.do.buy.has(action) else 0

    def write(self, state: System, rows: list[Row], steering: bool) -> None:
        market = [stall.top for stall in state.market]
        for player in state.players:
            row = rows[player.seat]
            self._write_estimate(row, state, player)
            _write_moment(row, state, player)
            _write_planet(row, state, player)
            wanted = _write_needs(row, state, player)
            if player.cell == NONE or player.microbe == NONE:
                row.blanks(SURROUNDINGS)
            else:
                _write_surroundings(row, state, player, wanted)
            row.hold(player.hand)
            row.hold(player.played)
            row.hold(player.enhancements)
            row.hold(market)
            row.hold([player.microbe])
            row.hold([state.event if state.phase < TEMPERATURE else NONE])

    def _write_estimate(self, row: Row, state: System, player: Player) -> None:
        left = float(evaluation.actions_left(state, player))
        worth = (0.0, 0.0, 0.0, 0.0)
        total = 0.0
        if player.microbe != NONE:
            worth = evaluation.terms(self.weights, state, player, left)
            total = evaluation.total_of(self.weights, state, player, left, worth)
        row.estimate = total / SPREAD
        if state.rules.is_team:
            row.estimate = (total - evaluation.SOLO_PAR) / evaluation.SOLO_SPREAD
        row.put(worth[0])
        row.put(worth[1])
        row.put(worth[2])
        row.put(worth[3])
        row.put(left)
        row.put(left / (left + 2.0))


def _write_moment(row: Row, state: System, player: Player) -> None:
    rules, seats = state.rules, len(state.players)
    order = (player.seat - state.first) % seats
    row.count(rules.rounds - state.round)
    row.flag(state.round == rules.rounds)
    row.flag(state.phase == PLAYER_PHASE)
    row.count(rules.action_counts[player.rotation] - state.action)
    row.flag(order == state.asked % seats)
    row.flag(order == 0)
    is_acting = state.active == player.seat and len(state.pending) > 0
    row.flag(is_acting and state.may_buy)
    row.flag(is_acting and state.playing == NONE)
    row.count(rules.extra_action if rules.is_team else 0)


def _write_planet(row: Row, state: System, player: Player) -> None:
    rules = state.rules
    row.count(player.score)
    row.count(min(scoring.ceiling(state, player) - player.score, 8))
    row.flag(scoring.ceiling(state, player) == player.score)
    offset = player.temperature - rules.ideal
    if state.phase < TEMPERATURE and state.event != NONE:
        offset += rules.events[state.event].heat
    row.count(max(offset, 0))
    row.count(min(offset, 0))
    row.flag(offset == 0)
    row.count(rules.matter_limit - player.mass())
    row.flag(player.mass() >= rules.matter_limit)
    row.counts(player.matter)
    row.count(len(rules.layers) - player.layers)
    row.flag(player.layers == 0)
    row.count(len(player.hand))
    row.count(len(player.played))
    row.count(rules.action_counts[player.rotation])
    row.count(max(rules.extended_from - player.gravity, 0))
    row.flag(player.gravity >= rules.extended_from)


def _write_needs(row: Row, state: System, player: Player) -> list[int]:
    """The next steps and layers. Returns how many of each element the planet still lacks in all."""
    rules = state.rules
    wanted = [-held for held in player.matter]
    wanted[OXYGEN] -= player.matter[STORED]
    for track in range(GRAVITY, ROTATION + 1):
        printed, position = rules.tracks[track], player.position(track)
        spare, missing, total = player.matter.copy(), 0, 0
        spare[ANY_ELEMENT] = 0
        for step in range(position, max(printed.end, position + 2)):
            if step < printed.end:
                for need in printed.costs[step]:
                    missing += 0 if spare[need] > 0 else 1
                    spare[need] -= 1
                    wanted[need] += 1
                    total += 1
            if step < position + 2:
                row.count(missing)
                row.flag(missing == 0 and step < printed.end)
        row.count(missing)
        row.count(total)
        row.flag(total == 0)
        row.count(printed.points[printed.end] - printed.points[position])
        row.count(printed.points[min(position + 1, printed.end)] - printed.points[position])
    more, further = 0, 0
    for step in range(player.rotation, rules.tracks[ROTATION].end):
        further += len(rules.tracks[ROTATION].costs[step])
        more = rules.action_counts[step + 1] - rules.action_counts[player.rotation]
        if more > 0:
            break
    row.put(more / (further + 1.0))
    _write_layers(row, state, player, wanted)
    lacking = 0
    for element in range(ELEMENTS):
        row.count(wanted[element])
        lacking += max(wanted[element], 0)
    row.count(lacking)
    row.count(min(lacking, 4))
    return wanted


def _write_layers(row: Row, state: System, player: Player, wanted: list[int]) -> None:
    fewest = nearest = 9
    deposits = ready = points = finishing = 0
    for number, layer in enumerate(state.rules.layers):
        left, element = layer.count - player.filled[number], layer.cost[0]
        if left > 0:
            held = min(player.matter[element], left)
            wanted[element] += left
            deposits += left
            ready += held
            points += layer.points
            finishing += layer.points if held == left else 0
            fewest, nearest = min(fewest, left), min(nearest, left - held)
    row.count(deposits)
    row.count(ready)
    row.flag(ready > 0)
    row.count(points)
    row.count(finishing)
    row.count(fewest)
    row.count(nearest)


def _write_surroundings(row: Row, state: System, player: Player, wanted: list[int]) -> None:
    disk, cells = state.disk, state.cells
    orbit = disk.orbit_of[player.cell]
    strength = state.rules.microbes[player.microbe].reach[player.gravity] + player.traits.reach
    reach = max(1, min(strength, MOST_REACH))
    row.count(reach)
    row.count(orbit.number)
    row.flag(orbit.number == 0)
    row.flag(orbit.number == len(disk.orbits) - 1)
    row.flag(player.satellite != NONE)
    tokens = useful = asteroids = 0
    for cell in disk.within[player.cell][reach]:
        token = cells[cell]
        if token != NONE:
            tokens += 1
            asteroids += 1 if token == ASTEROID else 0
            useful += 1 if token < ELEMENTS and wanted[token] > 0 else 0
    row.count(min(tokens, 4))
    row.count(min(useful, 4))
    row.flag(useful > 0)
    row.count(asteroids)
    tokens = useful = asteroids = 0
    for step in range(1, NEAR + 1):
        token = cells[orbit.ahead(player.cell, step)]
        if token != NONE:
            tokens += 1
            asteroids += 1 if token == ASTEROID else 0
            useful += 1 if token < ELEMENTS and wanted[token] > 0 else 0
    row.count(tokens)
    row.count(useful)
    row.count(asteroids)
    tokens = 0
    for cell in range(orbit.start, orbit.end):
        tokens += 1 if cells[cell] != NONE else 0
    row.put(8.0 * tokens / orbit.size)
