"""The hand-made evaluation: points scored, plus a share of those that are under way.

A piece in the tray is worth less than the same piece well placed, and a nebula that is ready less
than one that is scored, so that even a bot which looks one action ahead gets on with its turn.
The weights come from greedy play against slightly changed copies of itself.
"""

from typing import Final, final

from mypy_extensions import i64

from starhall.engine.evaluator import Evaluator
from starhall.engine.standings import prospects, result
from starhall.games.crafting_the_cosmos.ai.features import row_for
from starhall.games.crafting_the_cosmos.ai.stock import Stock, stock_of
from starhall.games.crafting_the_cosmos.ai.worth import believed, yield_per_turn
from starhall.games.crafting_the_cosmos.rules.chamber import discharge_points
from starhall.games.crafting_the_cosmos.rules.chart import Hexagon, count
from starhall.games.crafting_the_cosmos.rules.galaxy import Galaxy
from starhall.games.crafting_the_cosmos.rules.game import CraftGame
from starhall.games.crafting_the_cosmos.rules.names import (
    DNA_SLIDER,
    GRAVITON_SLIDER,
    NONE,
    NUM_ENERGIES,
    SUPERNOVA_SLIDER,
)
from starhall.games.crafting_the_cosmos.rules.parts import Nebula
from starhall.games.crafting_the_cosmos.rules.player import Player
from starhall.games.crafting_the_cosmos.rules.scoring import goal_counts, powers_at_end
from starhall.games.crafting_the_cosmos.rules.state import CraftState
from starhall.games.crafting_the_cosmos.rules.turns import is_waiting, turns_left

SPREAD: Final = 12.0
HALF_FINISHED: Final = 0.66
"""With so many turns left, half of what is under way gets finished."""

NEBULA_READY: Final = 0.89
PER_MISSING_STAR: Final = 0.79
LIFE_READY: Final = 0.59
PER_MISSING_LIFE: Final = 0.38
LIFE_ON_UNFINISHED: Final = 0.6
HELD_FOR_BEST: Final = 0.75
HELD_FOR_OTHERS: Final = 0.46
"""The share of its use to a nebula that a piece in the tray has."""
STAR: Final = 0.41
LIFE: Final = 0.17
STABLE_PER_NEBULA: Final = 0.46
HELD: Final = 0.63
NEBULA_TO_DRAW: Final = 3.42
SUPERNOVA_STEP: Final = 0.74
SUPERNOVA_PLACED: Final = 0.72
DNA: Final = 0.32
GRAVITON: Final = 0.13
CHARGED: Final = 0.9
DISCHARGE_STAR: Final = 1.03
CRYSTAL_PROGRESS: Final = 0.84
CRYSTAL_STEP: Final = 0.37
CARD: Final = 0.73
MATCHING_PAIR: Final = 0.19
SET_READY: Final = 0.9
POWER_TOKEN: Final = 1.72
POWER_YIELD: Final = 1.34
COUNTER: Final = 0.5
TIE_BREAK: Final = 0.01


@final
class CraftEvaluator(Evaluator[CraftState]):
    """Judges positions, with each of the pack's powers priced once."""

    def __init__(self, rules: CraftGame) -> None:
        self.priced = [yield_per_turn(power.effect, rules.num_seats - 1) for power in rules.powers]
        self.yields = [believed(priced) for priced in self.priced]

    def evaluate(self, state: CraftState) -> list[float]:
        if state.is_over:
            return result(state, prospects([float(score) for score in state.scores()], SPREAD))
        return prospects(self.estimates(state), SPREAD)

    def features(self, state: CraftState) -> list[list[float]]:
        points = self.estimates(state)
        return [row_for(state, seat, points[seat] / SPREAD) for seat in range(len(points))]

    def estimates(self, state: CraftState) -> list[float]:
        """Each seat's points so far and to come, leaving out what all may expect alike."""
        counts = goal_counts(state) if state.goal != NONE else []
        points = []
        for seat in range(len(state.players)):
            goal = _goal(state, seat, counts) if counts else 0.0
            points.append(_standing(state, seat, self.yields) + goal)
        return points


def _standing(state: CraftState, seat: int, yields: list[float]) -> float:
    rules, player = state.rules, state.players[seat]
    stock = stock_of(state, seat)
    turns = turns_left(state, seat)
    value = player.score() + stock.points + rules.mean_life * player.advanced_life()
    if rules.ends:
        value += powers_at_end(state, seat)
    value += TIE_BREAK * len(player.hand)
    if turns == 0 and seat != state.active:
        return value
    # How much of what is only under way can still be finished.
    future = turns / (turns + HALF_FINISHED)
    value += _galaxy(rules, player.galaxy, stock, future)
    value += future * _pieces(rules, player.galaxy, stock)
    value += _crystals(state, player, stock, future) + _cards(rules, player, stock, future)
    if rules.stores:
        value += future * COUNTER * sum(player.counters)
    value += turns * POWER_TOKEN * stock.powers
    for power in player.slots:
        if power != NONE:
            value += turns * (POWER_TOKEN + POWER_YIELD * yields[power])
    if seat == state.active:
        value += future * NEBULA_TO_DRAW * stock.nebulae
        for nebula in state.tray.nebulae:
            value += HELD * _best_site(rules, player.galaxy, rules.nebulae[nebula], future)
    return value


def _galaxy(rules: CraftGame, galaxy: Galaxy, stock: Stock, future: float) -> float:
    value = 0.0
    best_stars = 0.0
    best_life = 0.0
    for hexagon in rules.chart.hexagons:
        placed = galaxy.nebulae[hexagon.index]
        if placed == NONE or galaxy.advanced & hexagon.bit:
            continue
        habitable = 1.0
        if not galaxy.completed & hexagon.bit:
            nebula = rules.nebulae[placed]
            missing = galaxy.missing(nebula, hexagon)
            room = count(hexagon.corners & ~galaxy.stars())
            blocked = missing - room if missing > room else 0
            now = _progress(missing + blocked, PER_MISSING_STAR, future)
            left = missing - _usable(galaxy, nebula, hexagon, stock, missing, room)
            soon = _progress(left + blocked if left else 0, PER_MISSING_STAR, future)
            gain = NEBULA_READY * nebula.points * (soon - now)
            value += NEBULA_READY * nebula.points * now + HELD_FOR_OTHERS * gain
            best_stars = max(best_stars, gain)
            habitable = LIFE_ON_UNFINISHED * (0.5 * future + 0.5 * soon)
        bare = count(hexagon.sides & ~galaxy.life())
        now = _progress(bare, PER_MISSING_LIFE, future)
        soon = _progress(bare - stock.life, PER_MISSING_LIFE, future)
        prize = LIFE_READY * rules.mean_life * habitable
        value += prize * (now + HELD_FOR_OTHERS * (soon - now))
        best_life = max(best_life, prize * (soon - now))
        value += future * STABLE_PER_NEBULA * int(count(hexagon.sides & galaxy.stable))
    return value + (HELD_FOR_BEST - HELD_FOR_OTHERS) * (best_stars + best_life)


def _best_site(rules: CraftGame, galaxy: Galaxy, nebula: Nebula, future: float) -> float:
    """What an unplaced nebula would be worth among the stars that suit it best."""
    best = 0.0
    for hexagon in rules.chart.hexagons:
        if galaxy.nebulae[hexagon.index] == NONE:
            best = max(best, _progress(galaxy.missing(nebula, hexagon), PER_MISSING_STAR, future))
    return NEBULA_READY * nebula.points * best


def _usable(
    galaxy: Galaxy, nebula: Nebula, hexagon: Hexagon, stock: Stock, missing: i64, room: i64
) -> i64:
    """How many of a nebula's missing stars the stock could supply."""
    fitting: i64 = stock.any_stars
    for colour in nebula.colours:
        if stock.stars[colour]:
            fitting += min(galaxy.lacks(nebula, hexagon, colour), i64(stock.stars[colour]))
    return min(min(fitting, room), missing)


def _progress(missing: i64, per_piece: float, future: float) -> float:
    if missing <= 0:
        return 1.0
    share = future
    while missing > 0:
        share *= per_piece
        missing -= 1
    return share


def _pieces(rules: CraftGame, galaxy: Galaxy, stock: Stock) -> float:
    """What pieces and sliders are worth for nebulae that are still to come."""
    value = STAR * (int(count(galaxy.stars())) + HELD * stock.all_stars())
    value += LIFE * (int(count(galaxy.life())) + HELD * stock.life)
    value += SUPERNOVA_PLACED * int(count(galaxy.supernovae))
    lasting = 0.2 if rules.supernovae_expire else 1.0
    value += lasting * SUPERNOVA_STEP * stock.sliders[SUPERNOVA_SLIDER]
    return value + DNA * stock.sliders[DNA_SLIDER] + GRAVITON * stock.sliders[GRAVITON_SLIDER]


def _crystals(state: CraftState, player: Player, stock: Stock, future: float) -> float:
    length = state.rules.track_length
    steps = max(player.crystal, 0) + stock.crystals
    charged = player.charged + steps // length
    value = future * CRYSTAL_STEP * length * (player.discharges + charged)
    for waiting in range(charged):
        value += CHARGED * discharge_points(state, player.discharges + waiting)
        value += future * DISCHARGE_STAR * HELD
    prize = discharge_points(state, player.discharges + charged) * CRYSTAL_PROGRESS
    return value + future * (steps % length) * (prize / length + CRYSTAL_STEP)


def _cards(rules: CraftGame, player: Player, stock: Stock, future: float) -> float:
    value = (future * (CARD + MATCHING_PAIR) + (1.0 - future) * MATCHING_PAIR) * stock.cards
    for energy in range(NUM_ENERGIES):
        held = player.cards_of(energy)
        odd = held % rules.set_size
        value += SET_READY * rules.set_points * (held // rules.set_size)
        value += future * CARD * odd + (0.1 + future) * MATCHING_PAIR * odd * (odd - 1) / 2
    return value - future * CARD * max(len(player.hand) + stock.cards - rules.hand_limit, 0)


def _goal(state: CraftState, seat: int, counts: list[int]) -> float:
    """The expected award. A seat that has yet to play is likely to add to its count."""
    waits = is_waiting(state, seat)
    first = 1.0
    second = 0.0
    for rival, theirs in enumerate(counts):
        if rival == seat:
            continue
        lead = counts[seat] - theirs + 0.5 + int(waits) - int(is_waiting(state, rival))
        softness = 1.0 if waits or is_waiting(state, rival) else 0.1
        ahead = 0.5 + 0.5 * lead / (abs(lead) + softness)
        second = second * ahead + first * (1.0 - ahead)
        first *= ahead
    has_any = 1.0 if counts[seat] else 0.5 if waits else 0.0
    return has_any * (first * state.rules.first_place + second * state.rules.second_place)
