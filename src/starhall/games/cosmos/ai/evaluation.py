"""The hand-made evaluation: points in hand, hopes of further steps, and what cards will bring."""

from typing import Final, final

from starhall.engine.standings import logistic, prospects, result
from starhall.games.cosmos.ai import features
from starhall.games.cosmos.ai.worth import Weights
from starhall.games.cosmos.rules import notes, scoring, turns
from starhall.games.cosmos.rules.advice import Adviser
from starhall.games.cosmos.rules.game import Cosmos
from starhall.games.cosmos.rules.names import (
    ADVANCED,
    ANY_ELEMENT,
    ASTEROID,
    ENHANCEMENT,
    GRAVITY,
    MAINTENANCE,
    NONE,
    OXYGEN,
    PLAYER_PHASE,
    ROTATION,
    STORED,
    STORED_POINTS,
    TEMPERATURE,
)
from starhall.games.cosmos.rules.phases import Weather, weather
from starhall.games.cosmos.rules.player import Player
from starhall.games.cosmos.rules.state import System

SPREAD: Final = 12.0
SOLO_SPREAD: Final = 12.0
SOLO_PAR: Final = 30.0
PLENTY: Final = 0.01
SOLO_DOUBT: Final = 0.95
"""No unfinished solo game looks as good as a win."""

Terms = tuple[float, float, float, float]


@final
class CosmosEvaluator(Adviser):
    """Judges positions, with each card's worth worked out once."""

    def __init__(self, rules: Cosmos) -> None:
        self.weights = Weights(rules.is_team, rules.cards)

    def evaluate(self, state: System) -> list[float]:
        """Each seat's prospects."""
        points = [estimate(self.weights, state, player) for player in state.players]
        if state.rules.is_team:
            shares = [SOLO_DOUBT * logistic((points[0] - SOLO_PAR) / SOLO_SPREAD)]
        else:
            shares = prospects(points, SPREAD)
        return result(state, shares) if state.is_over else shares

    def features(self, state: System) -> list[list[float]]:
        """A row for each seat, which begins with the evaluation's own terms."""
        weights = self.weights
        rows: list[list[float]] = []
        for player in state.players:
            left = float(actions_left(state, player))
            worth = (0.0, 0.0, 0.0, 0.0)
            total = 0.0
            if player.microbe != NONE:
                worth = terms(weights, state, player, left)
                total = total_of(weights, state, player, left, worth)
            odds = (total - SOLO_PAR) / SOLO_SPREAD if state.rules.is_team else total / SPREAD
            row = [odds, worth[0], worth[1], worth[2], worth[3], left, left / (left + 2.0)]
            features.add_position(row, state, player)
            rows.append(row)
        return rows

    def least_missed(self, state: System, seat: int, kinds: int) -> int:
        """The token whose loss costs the player least; of equal ones, the most plentiful."""
        player, weights = state.players[seat], self.weights
        left = float(actions_left(state, player))
        poorer = player.clone()
        best = NONE
        highest = 0.0
        for token in range(kinds):
            if player.matter[token] > 0:
                poorer.matter[token] -= 1
                value = _features(weights, state, poorer, left) + PLENTY * player.matter[token]
                poorer.matter[token] += 1
                if token == ASTEROID:
                    value -= weights.asteroid
                elif token == STORED:
                    value -= STORED_POINTS
                if best == NONE or value > highest:
                    best = token
                    highest = value
        return best


def estimate(weights: Weights, state: System, player: Player) -> float:
    """The points that a player may expect; in solo, how well the planet is coming along."""
    if player.microbe == NONE:
        return 0.0
    if state.is_over and not state.rules.is_team:
        return float(sum(scoring.final_points(state, player)))
    left = float(actions_left(state, player))
    return total_of(weights, state, player, left, terms(weights, state, player, left))


def terms(weights: Weights, state: System, player: Player, left: float) -> Terms:
    """What the planet's features, the cards, the tokens and the climate are worth."""
    return (
        _features(weights, state, player, left),
        _cards(weights, state, player, left),
        _tokens(weights, state, player, left),
        _climate(weights, state, player),
    )


def total_of(weights: Weights, state: System, player: Player, left: float, worth: Terms) -> float:
    """The terms, with the points that are already certain."""
    rules = state.rules
    total = (worth[0] + worth[1]) + (worth[2] + worth[3])
    if rules.is_team:
        return total + (player.score * weights.point if left > 0 else 0.0)
    total += scoring.ending_points(state, player, True) + scoring.ending_points(
        state, player, False
    )
    if player.notes:
        total += player.notes[notes.BANKED] + player.notes[notes.RESERVE] / 2
    return total + player.score + player.crown + player.matter[STORED] * STORED_POINTS


def actions_left(state: System, player: Player) -> int:
    """How many cards the player will still play, at the present Rotation."""
    each = turns.allowance(state, player)
    left = each * (state.rules.rounds - state.round)
    if player.notes and state.phase <= PLAYER_PHASE:
        extra = player.notes[notes.EXTRA] - player.notes[notes.EXTRA_TAKEN]
        left = max(left + extra - player.notes[notes.LOST], 0)
    if state.phase == MAINTENANCE:
        return left + each
    if state.phase == PLAYER_PHASE:
        has_begun = turns.has_begun(state, player)
        left += max(each - state.action + (0 if has_begun else 1), 0)
        if state.extra or (state.active == player.seat and state.playing == NONE):
            left += 1
    return left


def _features(weights: Weights, state: System, player: Player, left: float) -> float:
    """Each step and layer counts by the hope of reaching it, which falls with what it needs."""
    rules = state.rules
    missing = left / (left + weights.missing)
    unspent = left / (left + weights.unspent)
    spare = player.matter.copy()
    spare[OXYGEN] += spare[STORED]
    spare[ANY_ELEMENT] = 0
    total = 0.0
    for track in range(ROTATION, GRAVITY - 1, -1):
        hope = 1.0
        position = player.position(track)
        for step, cost in enumerate(rules.tracks[track].costs):
            if step >= position:
                for need in cost:
                    hope *= unspent if spare[need] > 0 else missing
                    spare[need] -= 1
            total += hope * _gain(weights, state, player, track, step, left, step < position)
    next_layer = 0.0
    for number, layer in enumerate(rules.layers):
        hope = 1.0
        need = layer.cost[0]
        for _ in range(layer.count - player.filled[number]):
            hope *= unspent if spare[need] > 0 else missing
            spare[need] -= 1
        total += hope * (layer.count * weights.progress if rules.is_team else float(layer.points))
        if player.filled[number] < layer.count:
            next_layer = max(next_layer, hope)
    return total - weights.waste * _waste(weights, state, player, left, next_layer)


def _gain(
    weights: Weights,
    state: System,
    player: Player,
    track: int,
    step: int,
    left: float,
    is_taken: bool,
) -> float:
    """What one step adds. The actions of a Rotation step that is taken are already in `left`."""
    rules = state.rules
    printed = rules.tracks[track]
    gain = float(printed.points[step + 1] - printed.points[step])
    if rules.is_team:
        gain = len(printed.costs[step]) * weights.progress
    if track == ROTATION:
        more = rules.action_counts[step + 1] - rules.action_counts[step]
        rounds = rules.rounds - state.round + (0.5 if is_taken else 0.0)
        return gain + more * rounds * weights.action
    reach = rules.microbes[player.microbe].reach
    gain += (reach[step + 1] - reach[step]) * weights.reach * left
    return gain + (weights.extension * left if step + 1 == rules.extended_from else 0.0)


def _waste(
    weights: Weights, state: System, player: Player, left: float, next_layer: float
) -> float:
    """The points that the filters are likely to stop."""
    filters = state.rules.filters
    if player.layers >= len(filters):
        return 0.0
    wanted = player.score + weights.pace * left
    stopped = max(wanted - filters[player.layers], 0.0)
    later = (
        max(wanted - filters[player.layers + 1], 0.0) if player.layers + 1 < len(filters) else 0.0
    )
    return stopped * (1.0 - next_layer) + later * next_layer


def _worth(weights: Weights, state: System, player: Player, card: int) -> float:
    worth = weights.cards[card]
    return worth.extended if player.gravity >= state.rules.extended_from else worth.plain


def _rate(weights: Weights, state: System, player: Player) -> float:
    """What an action brings, when only the cards worth it are played between New Cycles."""
    kinds = state.rules.cards
    rate = 0.0
    for _ in range(3):
        total = 0.0
        actions = 1
        for zone in range(2):
            for card in player.played if zone else player.hand:
                worth = _worth(weights, state, player, card)
                if worth > rate and kinds[card].kind <= ADVANCED:
                    total += worth
                    actions += 1
        rate = total / actions
    return rate


def _promise(weights: Weights, state: System, player: Player, card: int, left: float) -> float:
    """What an Enhancement in the hand would bring by its reactions and at the end."""
    points = state.end_points(player.seat, state.rules.cards[card].effect, card)
    return weights.cards[card].reactions * left + (0 if state.rules.is_team else points)


def _cards(weights: Weights, state: System, player: Player, left: float) -> float:
    rules = state.rules
    kinds = rules.cards
    rate = _rate(weights, state, player)
    lasting = weights.lasting * left
    ready = 0.0
    good = 0
    end_points = 0
    for card in player.hand:
        worth = _worth(weights, state, player, card)
        if kinds[card].kind == ENHANCEMENT:
            worth += lasting + weights.unplayed * _promise(weights, state, player, card, left)
        if worth > rate:
            ready += worth - rate
            good += 1
        end_points += kinds[card].end_points
    for card in player.played:
        end_points += kinds[card].end_points
    for card in player.enhancements:
        end_points += kinds[card].end_points
    total = weights.deck * rate * left + lasting * len(player.enhancements)
    for card in player.enhancements:
        total += weights.cards[card].reactions * left
    if good > 0:
        total += weights.hand * ready * min(left / good, 1.0)
    return total if rules.is_team else total + end_points


def _tokens(weights: Weights, state: System, player: Player, left: float) -> float:
    """Matter as such, and what the planet will meet at the end of the round if it stays put."""
    rules = state.rules
    useful = left / (left + 1.0)
    at_the_end = 0.0 if rules.is_team else 0.5 * (1.0 - useful)
    mass = player.mass()
    limit = turns.limit(state, player)
    total = min(mass, limit) * (weights.token * useful + at_the_end)
    total -= max(mass - limit, 0) * weights.token * useful
    total += player.matter[ASTEROID] * weights.asteroid * useful
    total += len(player.cargo) * weights.incoming * useful
    if state.phase == PLAYER_PHASE:
        coming = _falling_onto(state, player.cell)
        if player.satellite != NONE:
            coming += _falling_onto(state, player.satellite)
        orbit = state.disk.orbit_of[player.cell]
        for step in range(1, orbit.speed + 1):
            cell = orbit.ahead(player.cell, -step if player.traits.backwards else step)
            coming += min(_falling_onto(state, cell), 1)
        total += coming * (weights.incoming * useful + at_the_end)
    return total


def _falling_onto(state: System, cell: int) -> int:
    count = 0
    for above in state.disk.above[cell]:
        if state.cells[above] != NONE:
            count += 1
    return count


def _climate(weights: Weights, state: System, player: Player) -> float:
    rules = state.rules
    position = player.temperature
    is_due = state.phase < TEMPERATURE or (state.phase == TEMPERATURE and _awaits(state, player))
    value = _temperature_value(weights, state, player, position)
    if is_due:
        heat = weather(state, player)
        value = _temperature_value(weights, state, player, position + heat)
        if player.traits.invert and heat != 0:
            other = position + heat + (-2 if heat > 0 else 2)
            value = max(value, _temperature_value(weights, state, player, other))
    lateness = state.round / rules.rounds
    return value * (weights.climate + (1.0 - weights.climate) * lateness * lateness)


def _awaits(state: System, player: Player) -> bool:
    """Whether the event's symbols have yet to move the player's marker in this phase."""
    for step in state.pending:  # noqa: SIM110
        if isinstance(step, Weather) and step.seat == player.seat:
            return True
    return False


def _temperature_value(weights: Weights, state: System, player: Player, position: int) -> float:
    rules = state.rules
    position = max(0, min(position, rules.hottest))
    if rules.is_team:
        return -abs(position - rules.ideal) * weights.degree
    return float(rules.microbes[player.microbe].temperature_points[position])
