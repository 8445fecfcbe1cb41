"""The hand-made evaluation: each player's expected final score, from what they have now.

Places on the tracks are judged against rivals and dummies, with more doubt the more turns are
left. Everything else is counted in resources, which turn into VP at a fixed rate.
"""

from __future__ import annotations

import math
from typing import Final, final

from mypy_extensions import mypyc_attr

from starhall.engine.evaluator import Evaluator
from starhall.engine.standings import logistic, prospects, result
from starhall.games.save_a_world.ai import features, odds, worth
from starhall.games.save_a_world.rules import marks, names, scoring
from starhall.games.save_a_world.rules.game import SaveAWorld
from starhall.games.save_a_world.rules.player import Player
from starhall.games.save_a_world.rules.state import WorldState

# In VP.
SPREAD: Final = 4.0
SPREAD_A_ROUND: Final = 2.5
RESOURCE: Final = 0.45
STEP: Final = 0.25
"""Beyond its place, for each round left: a step brings the Leader bonuses nearer."""
TYPICAL_SPECIES: Final = 3.3
SIMU_TURN: Final = 1.3

# In resources.
KNOWLEDGE: Final = 0.9
INGENUITY: Final = 1.2
GLUT: Final = 0.03
"""How much less each further resource of a kind is worth."""
INCOME: Final = 0.6
UNSPENT: Final = 0.4
"""A resource below its baseline, which is lost if this round does not use it."""
LANDER: Final = 1.5
STRANDED: Final = 4.0
RESERVATION: Final = 0.1
"""The share of its location's worth."""
BOTH_WORLDS: Final = 0.8
BADGE: Final = 0.7
WORLD_TOKEN: Final = 0.8
SCIENCE_TOKEN: Final = 0.45
CARD_TAG: Final = 0.25
ACTION_CARD: Final = 0.8
BOOST_CARD: Final = 1.3
TECH_1: Final = 1.0
TECH_2: Final = 1.0
THIS_ROUND: Final = 0.5
"""The share of its worth in a round that a card or token has while it can still be used."""

# In steps.
DOUBT: Final = 1.6
PACE: Final = 1.3
"""What a player gains on one track in a round."""
SURE: Final = 0.12

SPECIES_DRIFT: Final = 0.3
"""How fast a Species' present score stops predicting its last, for each round left."""


@final
class WorldEvaluator(Evaluator[WorldState]):
    """Judges positions by the estimates."""

    def __init__(self, rules: SaveAWorld) -> None:
        worth.appraise(rules)

    def evaluate(self, state: WorldState) -> list[float]:
        if state.is_over:
            scores = [float(scoring.score(state, player.seat)) for player in state.players]
            return result(state, _shares(state, scores, SPREAD))
        outlook = odds.forecast(state)
        points = [estimate.total for estimate in estimates(state, outlook)]
        return _shares(state, points, spread_of(outlook))

    def features(self, state: WorldState) -> list[list[float]]:
        outlook = odds.forecast(state)
        found = estimates(state, outlook)
        par = found[names.SIMU].total if state.rules.is_solo else 0.0
        rows: list[list[float]] = []
        for seat in range(state.rules.num_seats):
            own = found[seat]
            row = [(own.total - par) / spread_of(outlook), own.time, outlook.rounds]
            row.extend([own.tracks, own.resources, own.engine, own.species])
            features.add_position(row, state, state.players[seat], outlook.odds)
            rows.append(row)
        return rows


def spread_of(outlook: odds.Forecast) -> float:
    """The lead that is worth 73% between two players: more, the more rounds are left."""
    return SPREAD + SPREAD_A_ROUND * outlook.rounds


def estimates(state: WorldState, outlook: odds.Forecast) -> list[Estimate]:
    """One for each player, SiMu included."""
    times = [outlook.rounds + _round_left(player) for player in state.players]
    return [Estimate(state, player, outlook, times) for player in state.players]


@final
@mypyc_attr(acyclic=True)
class Estimate:
    """A player's expected final score, and its parts."""

    def __init__(
        self, state: WorldState, player: Player, outlook: odds.Forecast, times: list[float]
    ) -> None:
        self.time = times[player.seat]
        self.tracks = 0.0
        self.resources = 0.0
        self.engine = 0.0
        self.species = 0.0
        for project in range(len(names.PROJECTS)):
            self.tracks += _track(state, player, project, outlook.odds[project], times)
        if state.is_simu(player.seat):
            turns = outlook.rounds * float(state.rules.simu_turns) + float(player.ready[0])
            self.engine = SIMU_TURN * turns
        else:
            self.resources = RESOURCE * _resources(player, outlook.rounds)
            self.engine = RESOURCE * _engine(state, player, outlook.rounds)
            self.species = _species(state, player, outlook, self.time)
        self.total = float(player.vp()) + self.tracks + self.resources + self.engine + self.species


def _shares(state: WorldState, points: list[float], spread: float) -> list[float]:
    if state.rules.is_solo:
        return [logistic((points[0] - points[names.SIMU]) / spread)]
    return prospects(points, spread)


def _round_left(player: Player) -> float:
    """How much of this round a player can still use. Cards remain when the landers are gone."""
    if player.passed:
        return 0.0
    return min(0.1 + 0.3 * float(player.ready[names.PLANET] + player.ready[names.MOON]), 1.0)


def _sigmoid(margin: float) -> float:
    return 0.5 + 0.5 * margin / math.sqrt(1.0 + margin * margin)


def _track(
    state: WorldState, player: Player, project: int, pivotal: float, times: list[float]
) -> float:
    """The VP that a player can expect from a place on one track."""
    time, steps = times[player.seat], player.steps[project]
    behind = _Behind()
    leads_ties = False
    for seat in state.orders[project]:
        if seat == player.seat:
            leads_ties = True
        else:
            lead = float(state.players[seat].steps[project] - steps) + (-0.5 if leads_ties else 0.5)
            behind.add(_sigmoid(lead / (SURE + DOUBT * math.sqrt(time + times[seat]))))
    for rival in state.players:
        if rival is not player and rival.steps[project] == 0:
            lead = -float(steps) - (0.5 if steps else 0.0)
            behind.add(_sigmoid(lead / (SURE + DOUBT * math.sqrt(time + times[rival.seat]))))
    for dummy in state.rules.tracks[project].dummies:
        lead = float(dummy - steps) + 0.5 - PACE * time
        behind.add(_sigmoid(lead / (SURE + DOUBT * math.sqrt(time))))
    expected = 0.0
    for place in range(4):
        if_pivotal = float(scoring.place_vp(state, place, True))
        if_not = float(scoring.place_vp(state, place, False))
        expected += behind.chance(place) * (if_not + pivotal * (if_pivotal - if_not))
    if steps == 0:
        expected *= time / (time + 0.5)
    return expected + STEP * float(steps) * min(time, 2.0)


@mypyc_attr(acyclic=True)
class _Behind:
    """The chances of finishing behind none, one, two or three other discs."""

    def __init__(self) -> None:
        self.none = 1.0
        self.one = 0.0
        self.two = 0.0
        self.three = 0.0

    def add(self, ahead: float) -> None:
        self.three = self.three * (1.0 - ahead) + self.two * ahead
        self.two = self.two * (1.0 - ahead) + self.one * ahead
        self.one = self.one * (1.0 - ahead) + self.none * ahead
        self.none *= 1.0 - ahead

    def chance(self, discs: int) -> float:
        if discs < 2:
            return self.one if discs else self.none
        return self.two if discs == 2 else self.three


def _pile(amount: int) -> float:
    return float(amount) * (1.0 - min(GLUT * float(amount), 0.5))


def _resources(player: Player, rounds: float) -> float:
    """Markers and baselines. Only what is above its baseline makes the next round richer."""
    now = math.sqrt(_round_left(player))
    next_round = min(rounds, 1.0)
    total = 0.0
    for resource in range(len(names.RESOURCES)):
        held, income = _pile(player.stock[resource]), _pile(player.baselines[resource])
        value = INCOME * income * rounds + UNSPENT * min(held, income) * now
        value += max(held - income, 0.0) * (next_round + (1.0 - next_round) * UNSPENT * now)
        if resource == names.KNOWLEDGE:
            value *= KNOWLEDGE * min(0.3 + 0.35 * rounds, 1.0)
        elif resource == names.INGENUITY:
            value *= INGENUITY
        total += value
    return total


def _engine(state: WorldState, player: Player, rounds: float) -> float:
    """Landers, tokens, cards and Techs."""
    rules = state.rules
    now = _round_left(player)
    total = _landers(state, player, min(rounds, 1.0))
    for tag in range(len(names.TAGS)):
        uses = _tags(player.tokens(tag)) * rounds + _tags(player.active[tag]) * THIS_ROUND * now
        total += uses * (SCIENCE_TOKEN if tag == names.SCIENCE_TAG else WORLD_TOKEN)
    for card in player.hand:
        design = rules.designs[card.face]
        can_wait = design.kind == names.ACTION and design.source not in rules.lingering
        usable = THIS_ROUND * (1.0 if can_wait and not player.passed else now)
        total += _card(state, card.face) * (rounds + usable)
    for face in player.discards:
        total += _card(state, face) * rounds
    for tech in player.techs:
        upgrade = rules.upgrades[tech]
        weight = TECH_1 if upgrade.level == names.TECH_1 else TECH_2
        total += weight * upgrade.worth * (rounds + THIS_ROUND * now)
    return total + _marks(state, player, min(rounds, 1.0)) if state.marks else total


def _marks(state: WorldState, player: Player, next_round: float) -> float:
    total, now = 0.0, _round_left(player)
    for kind, seat, thing, amount, _ in state.marks:
        if seat != player.seat:
            continue
        if kind == marks.DUE:
            total += float(amount) * next_round
        elif kind == marks.LINGERS:
            total += worth.lasting(state.rules.lines[thing]) * now
        elif kind == marks.STRANDED:
            total -= STRANDED * next_round
        elif kind == marks.RESERVED:
            total += RESERVATION * worth.worth(state.rules.lines[thing]) * now
    return total


def _tags(count: int) -> float:
    return float(count) * (1.0 - min(0.07 * float(count), 0.5))


def _card(state: WorldState, face: int) -> float:
    """What a card gives in a round, for its effect or for its tags."""
    design = state.rules.designs[face]
    tags = CARD_TAG * float(design.tags[names.ANY_TAG])
    if design.kind == names.ACTION:
        return max(ACTION_CARD * (design.worth - float(state.rules.action_cost)), tags)
    return max(BOOST_CARD * design.worth, tags)


def _landers(state: WorldState, player: Player, next_round: float) -> float:
    on_planet, on_moon = player.ready[names.PLANET], player.ready[names.MOON]
    turns = 0 if player.passed else on_planet + on_moon
    for number in player.placed:
        location = state.rules.locations[number]
        if location.border == names.ACCELERATED:
            turns += 1
        if (location.world == names.MOON) != (location.border == names.SHUTTLE):
            on_moon += 1
        else:
            on_planet += 1
    total = LANDER * float(turns)
    if on_planet and on_moon:
        total += BOTH_WORLDS * next_round
    if state.badge == player.seat:
        total += BADGE * next_round
    return total


def _species(state: WorldState, player: Player, outlook: odds.Forecast, time: float) -> float:
    trust = 1.0 / (1.0 + SPECIES_DRIFT * time)
    total = 0.0
    for face in player.cards():
        design = state.rules.designs[face]
        if design.kind != names.SPECIES:
            continue
        present = 0.0
        if design.hangs_on_pivotal:
            for project, chance in enumerate(outlook.odds):
                present += chance * float(scoring.species_vp(state, player.seat, face, project))
        else:
            present = float(scoring.species_vp(state, player.seat, face, names.NONE))
        total += trust * present + (1.0 - trust) * TYPICAL_SPECIES
    if state.rules.scores_at_end:
        for project, chance in enumerate(outlook.odds):
            total += chance * float(scoring.end_vp(state, player.seat, project))
    return total
