"""The steps that a seat can take: each an action with the decisions that only complete it."""

import math
from typing import Final, final

from starhall.bots.search.judge import Judge
from starhall.engine.lists import NOTHING
from starhall.engine.state import State

LONGEST_CHOICE: Final = 60
"""So many partial decisions in a row are judged as they stand: a pack may allow an endless run."""
MOST_POSITIONS: Final = 1500
"""Past so many, a half-chosen action is completed in one way only."""
FUSS: Final = 1e-14
UNJUDGED: Final = -1.0


@final
class Stop:
    """A position on the way."""

    def __init__(self, state: State, before: "Stop | None", action: int) -> None:
        self.state = state
        self.before = before
        """Forgotten once the search goes on from here, so that no long chain of states is kept."""
        self.worth = UNJUDGED
        self.is_gamble: bool = before is not None and before.is_gamble
        """On the way the seat has learned something, or another seat has answered."""
        self.actions: list[int] = NOTHING
        """All that the seat can commit to: the way here, up to and with its first gamble."""
        if before is not None:
            self.actions = before.actions if before.is_gamble else [*before.actions, action]
        self.gains: dict[int, float] = _NO_GAINS
        """What each action gained when it was last tried on the way here."""
        self.is_blank = False
        """Its luck is wiped or averaged, so it can be judged but not played on."""


_NO_GAINS: Final[dict[int, float]] = {}


def shortlist(state: State) -> list[int]:
    """The legal actions that a search should try."""
    decision = state.decision()
    assert decision is not None
    return decision.shortlist(state, state.legal)


def best_first(stops: list[Stop]) -> list[Stop]:
    """Of equal ones, that with fewer actions comes first. Otherwise they keep their order."""
    return sorted(stops, key=_shortfall)


def _shortfall(stop: Stop) -> float:
    return FUSS * len(stop.actions) - stop.worth


@final
class Stepper:
    """Tries steps for one seat, and counts the positions that it makes."""

    def __init__(self, judge: Judge, seat: int, seed: int, samples: int) -> None:
        self.judge = judge
        self.seat = seat
        self.seed = seed
        self.samples = samples
        """Over how many outcomes a gamble is averaged."""
        self.breadth = 2
        """How many ways of completing an action are followed, of those that can be compared."""
        self.positions = 0
        self.met_luck = False

    def worth(self, stop: Stop) -> float:
        """Its worth to the seat, worked out once."""
        if stop.worth == UNJUDGED:
            stop.worth = self.judge.worth(stop.state, self.seat)
        return stop.worth

    def complete(self, origin: Stop, action: int) -> list[Stop]:
        """Where an action can end, each judged."""
        first = self._after(origin, action)
        if not self._is_partial(first):
            self.worth(first)
            return [first]
        limit = self.positions + MOST_POSITIONS
        done: list[Stop] = []
        level = [first]
        met: set[int] = set()
        for _ in range(LONGEST_CHOICE):
            following: list[Stop] = []
            for stop in self._promising(level):
                for answer in shortlist(stop.state):
                    self._file(self._after(stop, answer), done, following, met)
                if self.positions > limit:
                    break
            level = following
            if not level:
                break
        for stop in level:
            self.worth(stop)
        return done or level or [self._judged(first)]

    def _judged(self, stop: Stop) -> Stop:
        self.worth(stop)
        return stop

    def _file(self, stop: Stop, done: list[Stop], partial: list[Stop], met: set[int]) -> None:
        if not self._is_partial(stop):
            done.append(self._judged(stop))
        elif len(stop.state.legal) == 1:
            partial.append(stop)
        else:
            key = stop.state.key()
            if key not in met:
                met.add(key)
                partial.append(stop)

    def _is_partial(self, stop: Stop) -> bool:
        decision = stop.state.decision()
        if decision is None or decision.seat != self.seat or stop.is_blank:
            return False
        return decision.is_partial() or (len(stop.state.legal) == 1 and not stop.is_gamble)

    def _promising(self, level: list[Stop]) -> list[Stop]:
        """The best few whose last answer gained, and all whose gain may be yet to come."""
        if len(level) <= self.breadth:
            return level
        blind: list[Stop] = []
        seeing: list[Stop] = []
        for stop in level:
            assert stop.before is not None
            (blind if self.worth(stop) <= self.worth(stop.before) else seeing).append(stop)
        return best_first(seeing)[: self.breadth] + blind

    def _after(self, origin: Stop, action: int) -> Stop:
        self.positions += 1
        state = origin.state.clone()
        state.advance(action)
        stop = Stop(state, origin, action)
        origin.before = None
        surprises = state.surprises()
        if surprises > 0:
            self.met_luck = True
            if not stop.is_gamble:
                stop.is_gamble = True
                self._average(stop, origin.state, action, surprises)
        if state.legal and state.current_seat != self.seat and not stop.is_blank:
            self._let_rivals_answer(stop)
        return stop

    def _average(self, stop: Stop, before: State, action: int, surprises: int) -> None:
        """Judge a gamble by more than one outcome, unless a choice must follow it."""
        decision = stop.state.decision()
        if decision is not None and decision.is_partial():
            return
        blanked = self.judge.blank(before, action, stop.state)
        stop.is_blank = blanked > 0
        if blanked >= surprises or self.samples == 1:
            return
        total = self.worth(stop)
        for sample in range(1, self.samples):
            # Every action meets the same luck, so that luck cancels when two are compared.
            seed = self.seed + sample
            if stop.state.reveals > 0:
                state = before.resampled(self.seat, seed).clone()
            else:
                state = before.clone()
                state.chance.seed(seed)
            state.advance(action)
            self.judge.blank(before, action, state)
            total += self.judge.worth(state, self.seat)
        self.positions += self.samples - 1
        stop.worth = total / self.samples
        stop.is_blank = True

    def _let_rivals_answer(self, stop: Stop) -> None:
        """An effect that waits for a rival's answer is judged once the rival has given its best."""
        for _ in range(LONGEST_CHOICE):
            decision = stop.state.decision()
            if decision is None or decision.seat == self.seat or not decision.is_partial():
                return
            stop.is_gamble = True
            asked, highest = stop.state, -math.inf
            for action in shortlist(asked):
                self.positions += 1
                answered = asked.clone()
                answered.advance(action)
                worth = self.judge.worth(answered, decision.seat)
                if worth > highest:
                    stop.state, highest = answered, worth
