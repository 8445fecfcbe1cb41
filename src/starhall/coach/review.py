"""Reviews a whole game, a little at a time."""

import json
import math
import random
import time
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean

from starhall.bots.judging import judge_for
from starhall.bots.search.judge import BY_HAND
from starhall.coach import hints, mistakes
from starhall.coach.advised import was_advised
from starhall.coach.luck import luck
from starhall.coach.mistakes import Finding, Mistake, Suspect
from starhall.coach.past import Past, Stretch
from starhall.draw.readers import for_reader
from starhall.engine.audience import EVERYONE
from starhall.records.match import Match

SECONDS = 40.0
WORLDS = 32
CONFIRMING = 8
"""A suspect is measured in so many times the worlds that found it."""
CHART_WORLDS = 4
SWINGS = 5
LEAST_SWING = 0.02
LUCK_ENDS, SCREENING_ENDS = 0.15, 0.6
"""The shares of the time by which these two parts are done. The rest confirms the suspects."""
SLACK = 1.5
"""Many tasks end early, so each may take this much more than its share."""


@dataclass(frozen=True)
class Standing:
    """One seat's skill and luck, as sums of changes in its chance of winning."""

    decisions: int
    judged: int
    """Fewer than `decisions` only if time ran out."""
    mistakes: int
    lost: float
    luck: float
    bot_moves: int | None
    """How many moves a bot made in the player's place. They are not among the `decisions`.

    None if the record does not say which they were, so that no move of the seat is judged.
    """


@dataclass(frozen=True)
class Swing:
    """A roll or a draw that mattered. `luck` is by seat."""

    moment: int
    turn: str
    lines: list[str]
    luck: list[float]


@dataclass(frozen=True)
class Review:
    """`chances` has each seat's chance at every moment, as an onlooker would have put it."""

    chances: list[list[float]]
    seats: list[Standing]
    mistakes: list[Mistake]
    """The costliest first."""
    swings: list[Swing]
    rough: bool
    """No trained network fits the pack and mode, so the chances are only rough."""


class Reviewer:
    """A review in progress. It pickles, so that any process can take the next turn at it.

    The clock starts at the first turn. Where `seconds` cuts nothing short, it repeats exactly.
    It blames no person's move that a hint of `hint_seconds` advises.
    """

    def __init__(
        self,
        match: Match,
        *,
        seconds: float = SECONDS,
        worlds: int = WORLDS,
        hint_seconds: float = hints.SECONDS,
    ) -> None:
        self._record = json.dumps(match.to_record())
        self._seconds = seconds
        self._worlds = worlds
        self._hint_seconds = hint_seconds
        self._began: float | None = None
        self._chances: list[list[float]] = []
        self._draws: list[int] = []
        self._luck: dict[int, list[float]] = {}
        self._stretches: list[Stretch] = []
        self._screened = 0
        self._judged: list[Stretch] = []
        self._suspects: list[Suspect] = []
        self._confirmed = 0
        self._mistakes: list[Finding] = []
        self.progress = 0.0
        """From 0 to 1."""
        self.is_done = False

    def work(self, seconds: float) -> None:
        """Go on for about so long, or until the review is ready."""
        until = time.monotonic() + seconds
        if self._began is None:
            self._began = time.time()
            self._begin(_past(self._record))
        past = _past(self._record)
        while not self.is_done:
            self._next_task(past)
            if time.monotonic() >= until:
                return

    def _begin(self, past: Past) -> None:
        self._chances = _chart(past)
        self._draws = _draws(past)
        self._stretches = past.stretches()
        # If time runs out, it is the bots' decisions that go unjudged, and from all over the game.
        random.Random(0).shuffle(self._stretches)
        self._stretches.sort(key=lambda stretch: past.is_bots(stretch.moves[0]))

    def _next_task(self, past: Past) -> None:
        if len(self._luck) < len(self._draws):
            self._weigh_luck(past)
            self.progress = LUCK_ENDS * len(self._luck) / len(self._draws)
        elif self._screened < len(self._stretches):
            self._screen(past)
            done = self._screened / len(self._stretches)
            self.progress = LUCK_ENDS + (SCREENING_ENDS - LUCK_ENDS) * done
        elif self._confirmed < len(self._suspects) and self._left(1.0) > 0:
            self._confirm(past)
            done = self._confirmed / (len(self._suspects) + 1)
            self.progress = max(self.progress, SCREENING_ENDS + (1 - SCREENING_ENDS) * done)
        else:
            self.progress, self.is_done = 1.0, True

    def _left(self, share: float) -> float:
        """The seconds until that share of the time is up."""
        assert self._began is not None
        return self._began + share * self._seconds - time.time()

    def _deadline(self, share: float, part: float) -> float:
        return time.monotonic() + self._left(share) * min(SLACK * part, 1.0)

    def _weigh_luck(self, past: Past) -> None:
        at = self._draws[len(self._luck)]
        before, after = past.before(at), past.moments[at]
        assert before is not None
        assert after is not None
        deadline = self._deadline(LUCK_ENDS, 1 / (len(self._draws) - len(self._luck)))
        actions = past.match.moves[at].actions
        self._luck[at] = luck(before, actions, after, 2 * self._worlds, at, deadline)

    def _screen(self, past: Past) -> None:
        stretch, *later = self._stretches[self._screened :]
        self._screened += 1
        if self._left(SCREENING_ENDS) <= 0:
            return
        part = stretch.decisions / sum(each.decisions for each in [stretch, *later])
        deadline = self._deadline(SCREENING_ENDS, part)
        self._suspect(past, stretch, deadline)
        self._judged.append(stretch)

    def _suspect(self, past: Past, stretch: Stretch, deadline: float) -> None:
        suspect = mistakes.screen(past, stretch, self._worlds, 2 * stretch.moves[0], deadline)
        if suspect is not None:
            self._suspects[self._confirmed :] = sorted(
                [*self._suspects[self._confirmed :], suspect],
                key=lambda each: (past.is_bots(each.move), -each.loss),
            )

    def _confirm(self, past: Past) -> None:
        suspect = self._suspects[self._confirmed]
        # Half of a suspect's time is kept for the hint.
        part = 0.5 / (len(self._suspects) - self._confirmed)
        self._confirmed += 1
        worlds, deadline = CONFIRMING * self._worlds, self._deadline(1.0, part)
        mistake = mistakes.confirm(past, suspect, worlds, 2 * suspect.move + 1, deadline)
        if mistake is None:
            return
        move = suspect.move
        stretch = next(each for each in self._judged if move in each.moves)
        if past.is_bots(move) or not was_advised(past, stretch, move, self._hint_seconds):
            self._mistakes.append(mistake)
        elif rest := past.rest_of(stretch, move):
            # The loss may lie in a later step, at which the player left the hints.
            self._suspect(past, rest, self._deadline(1.0, part))

    def told(self, reader: int | None) -> Review:
        """The review as it stands, in words for one seat or for an onlooker."""
        past = _past(self._record)
        names = for_reader(past.names, reader)
        doubtful = [suspect.move for suspect in self._suspects[self._confirmed :]]
        judged = [s for s in self._judged if not any(move in s.moves for move in doubtful)]
        found, seats = mistakes.once_each(past, self._mistakes), []
        for seat in range(past.match.game.num_seats):
            losses = [mistake.loss for mistake in found if mistake.seat == seat]
            seats.append(
                Standing(
                    decisions=sum(s.decisions for s in self._stretches if s.seat == seat),
                    judged=sum(s.decisions for s in judged if s.seat == seat),
                    mistakes=len(losses),
                    lost=math.fsum(losses),
                    luck=math.fsum(each[seat] for each in self._luck.values()),
                    bot_moves=past.bot_moves(seat),
                )
            )
        sizes = {at: max(map(abs, each)) for at, each in self._luck.items()}
        swings = [
            Swing(at, past.heading(at, names), past.sentences(at, names), self._luck[at])
            for at in sorted(sizes, key=lambda at: -sizes[at])[:SWINGS]
            if sizes[at] >= LEAST_SWING
        ]
        told = [each.told(past, names) for each in found]
        return Review(self._chances, seats, told, swings, judge_for(past.match.game) is BY_HAND)


@lru_cache(maxsize=1)
def _past(record: str) -> Past:
    return Past(Match.from_record(json.loads(record), trusted=True))


def _draws(past: Past) -> list[int]:
    """The moves whose luck is weighed. That of a secret draw would tell what it brought."""
    is_over = past.match.result() is not None
    return [
        at
        for at, move in enumerate(past.match.moves)
        if move.outcomes and past.before(at)
        if is_over or all(outcome.audience == EVERYONE for outcome in move.outcomes)
    ]


def _chart(past: Past) -> list[list[float]]:
    game = past.match.game
    judge, seats = judge_for(game), range(game.num_seats)
    chart: list[list[float]] = []
    result = past.match.result()
    for state in past.moments[:-1] if result else past.moments:
        decision = state.decision() if state else None
        if state is None or (chart and decision is not None and decision.is_partial()):
            # Half a choice shows its price and not yet its gain.
            chart.append(chart[-1] if chart else [1 / max(len(seats), 2) for _ in seats])
        else:
            seen = state.seen_by(None)
            worlds = [judge.chances(seen.sample(seed)) for seed in range(CHART_WORLDS)]
            chart.append([fmean(world[seat] for world in worlds) for seat in seats])
    if result:
        share = 1.0 if game.is_team else 1 / max(len(result.winners), 1)
        chart.append([share if seat in result.winners else 0.0 for seat in seats])
    return chart
