"""The value network: a learned correction to the hand-made estimate, for any pack.

A card's terms are mapped to a short vector, and that, by the card's place, into the first layer,
beside the numbers of a seat's row. Each unit there is an amount times a gate, since most of what
matters is a stock times the time that is left to use it. A second layer lets the seats see each
other. `bots/training/model.py` is the same function in JAX.

Positions that a search compares differ in few inputs, so the first layer adds only the changes.
"""

import math
from typing import Final, final

from starhall.bots.search.judge import Judge
from starhall.bots.search.vectors import LANES, Eight, Matrix, add, vector, zeros
from starhall.engine.game import Game
from starhall.engine.inputs import Inputs, Row, Terms
from starhall.engine.standings import MARGIN_WEIGHT, logistic, prospects
from starhall.engine.state import State

CARD: Final = 16
"""The length of a card's vector."""
FIRST: Final = 64
"""The first layer's width: half amounts, and half their gates."""
SECOND: Final = 16
OUTPUTS: Final = LANES
"""Three are in use: the correction, and the sharpness and shift that make chances of it."""
MIXED: Final = 2 * SECOND + OUTPUTS
"""What the first layer gives: a seat's own second layer, its part in the others', and outputs."""
OWN: Final = SECOND // LANES
ROUNDING: Final = float(3 << 29)
"""As `inputs.ROUNDING`, to 22 binary places. So a value never depends on what was judged before."""
WIN_AMONG_RIVALS: Final = 0.3
WIN_AS_A_TEAM: Final = 0.6
"""The share of a finished game's worth that is the win. The rest, how close it was, tells more."""
STEERING_SHARE: Final = 0.5
"""The share of the correction that counts while a search steers through a puzzle turn. With all
of it, steps that the network foresees would gain nothing, and be left undone."""
SLIGHT: Final = 1e-9


@final
class Network:
    """The weights, ready for use."""

    def __init__(self, terms: dict[str, list[float]], parts: dict[str, list[list[float]]]) -> None:
        self.terms = terms
        centres, scales = parts["scaling"]
        rows = [[each * scales[at] for each in row] for at, row in enumerate(parts["numbers"])]
        self.numbers = [_rounded(row) for row in rows]
        bias = vector(parts["bias"][0])
        for at, centre in enumerate(centres):
            add(bias, self.numbers[at], -centre)
        self.bias = _rounded(_listed(bias))
        places = parts["places"]
        self.places = [Matrix(places[at : at + CARD]) for at in range(0, len(places), CARD)]
        self.mix = Matrix(parts["mix"])
        self.mix_bias = vector(parts["mix_bias"][0])
        self.out = Matrix(parts["out"])

    def card(self, place: int, terms: Terms) -> list[Eight]:
        """What a card adds to the first layer, lying at a place."""
        card, sums = zeros(CARD), zeros(FIRST)
        for term, size in terms.items():
            if term in self.terms:
                add(card, vector(self.terms[term]), size)
        for part in card:
            part.gate(part, part)
        self.places[place].add_product(sums, card)
        return _rounded(_listed(sums))


def _listed(parts: list[Eight]) -> list[float]:
    return [number for part in parts for number in part.numbers()]


def _rounded(numbers: list[float]) -> list[Eight]:
    return vector([(number + ROUNDING) - ROUNDING for number in numbers])


@final
class Fitted:
    """A network with one game's cards, each of which it reads when it first meets it."""

    def __init__(self, network: Network, game: Game) -> None:
        self.network = network
        self.inputs = inputs_for(game)
        self.seats = game.num_seats
        self.cards: list[dict[int, list[Eight]]] = [{} for _ in self.inputs.places]

    def card(self, place: int, card: int) -> list[Eight]:
        """As `Network.card`."""
        known = self.cards[place]
        if card not in known:
            known[card] = self.network.card(place, self.inputs.places[place][card])
        return known[card]


def inputs_for(game: Game) -> Inputs[State]:
    """How the game shows itself to a network."""
    found = game.setup.definition
    made: Inputs[State] = found.hook("inputs")(game) if found.inputs else Inputs(game)
    return made


@final
class _Seat(Row):
    """A row, with the layers that follow from it."""

    def __init__(self, fitted: Fitted) -> None:
        super().__init__()
        self.fitted = fitted
        self.weights = fitted.network.numbers
        self.first = zeros(FIRST)
        add(self.first, fitted.network.bias, 1.0)
        self.units = zeros(FIRST // 2)
        self.mixed = zeros(MIXED)
        self.second = zeros(SECOND)
        self.outputs = self.mixed[2 * OWN :]

    def number_changed(self, at: int, change: float) -> None:
        add(self.first, self.weights[at], change)

    def card_changed(self, place: int, card: int, change: float) -> None:
        add(self.first, self.fitted.card(place, card), change)

    def think(self) -> None:
        """Work out all that needs no other seat."""
        network, half = self.fitted.network, len(self.units)
        for at, units in enumerate(self.units):
            units.gate(self.first[at], self.first[half + at])
        for at, part in enumerate(self.mixed):
            part.clear()
            part.add(network.mix_bias[at], 1.0)
        network.mix.add_product(self.mixed, self.units)

    def compare(self, seats: list["_Seat"]) -> None:
        """Take in the others, and finish the outputs."""
        for at, second in enumerate(self.second):
            own = self.mixed[at]
            for other in seats:
                if other is not self:
                    own.add(other.mixed[OWN + at], 1.0 / (len(seats) - 1))
            second.gate(own, own)
        self.fitted.network.out.add_product(self.outputs, self.second)

    def lead(self, share: float) -> float:
        """The estimate, with that share of the correction."""
        return self.estimate + share * self.outputs[0].a


@final
class Learned(Judge):
    """Judges by a network. It holds the last position, so each search makes its own."""

    def __init__(self, fitted: Fitted, steering: bool = False) -> None:
        self.fitted = fitted
        self.inputs = fitted.inputs
        self.steering = steering
        self.share = STEERING_SHARE if steering else self.inputs.belief
        self._guide: Learned | None = None
        self.seats = [_Seat(fitted) for _ in range(fitted.seats)]
        self.rows: list[Row] = list(self.seats)

    def worth(self, state: State, seat: int) -> float:
        if state.is_over:
            return final_worth(state, self.inputs.softness)[seat]
        self._read(state)
        total = 0.0
        if state.game.is_team:
            for each in self.seats:
                total += each.lead(self.share)
            return logistic(total / len(self.seats))
        own = self.seats[seat].lead(self.share)
        for each in self.seats:
            total += math.exp(min(each.lead(self.share) - own, 30.0))
        return 1.0 / total

    def chances(self, state: State) -> list[float]:
        if state.is_over:
            return state.evaluate()
        self._read(state)
        sharpness = 0.0
        for each in self.seats:
            sharpness += each.outputs[0].b / len(self.seats)
        factor = math.exp(3.0 * sharpness / (1.0 + abs(sharpness)))
        odds = [factor * each.lead(1.0) + each.outputs[0].c for each in self.seats]
        if not state.game.is_team:
            return prospects(odds, 1.0)
        total = 0.0
        for part in odds:
            total += part
        return [logistic(total / len(odds))] * len(odds)

    def guide(self, game: Game) -> Judge:
        if self.steering or not game.puzzle_turns:
            return self
        if self._guide is None:
            self._guide = Learned(self.fitted, steering=True)
        return self._guide

    def blank(self, before: State, action: int, after: State) -> int:
        return self.inputs.blank(before, action, after)

    def trust(self, game: Game) -> float:
        return self.inputs.trust

    def _read(self, state: State) -> None:
        self.inputs.read(state, self.rows, self.steering)
        for seat in self.seats:
            seat.think()
        for seat in self.seats:
            seat.compare(self.seats)


def shares(state: State) -> list[float]:
    """Each seat's share of the win in a finished game."""
    winners = state.winners()
    share = 1.0 if state.game.is_team else 1.0 / max(len(winners), 1)
    return [share if seat in winners else 0.0 for seat in range(state.game.num_seats)]


def final_worth(state: State, softness: float) -> list[float]:
    """What the network learns to foresee: the win, mixed with how close the game was."""
    won, odds = shares(state), []
    for seat, value in enumerate(state.evaluate()):
        close = (value - won[seat] * (1.0 - MARGIN_WEIGHT)) / MARGIN_WEIGHT
        close = min(max(close, SLIGHT), 1.0 - SLIGHT)
        odds.append(softness * math.log(close / (1.0 - close) if state.game.is_team else close))
    is_team = state.game.is_team
    closeness = [logistic(each) for each in odds] if is_team else prospects(odds, 1.0)
    weight = WIN_AS_A_TEAM if is_team else WIN_AMONG_RIVALS
    return [weight * won[seat] + (1.0 - weight) * close for seat, close in enumerate(closeness)]
