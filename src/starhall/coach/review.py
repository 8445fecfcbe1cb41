"""Reviews a whole game, a little at a time."""

import json
import math
import random
import time
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from starhall.bots.judging import has_fitted_chances
from starhall.coach import hints, mistakes
from starhall.coach.advised import was_advised
from starhall.coach.chart import chart
from starhall.coach.effort import Budget, Effort
from starhall.coach.luck import luck
from starhall.coach.mistakes import Finding, Mistake, Suspect
from starhall.coach.past import Past, Stretch
from starhall.draw.readers import for_reader
from starhall.engine.audience import EVERYONE
from starhall.engine.state import COMPILED
from starhall.records.match import Match
from starhall.records.players import shown_name

SECONDS = 8.5 if COMPILED else 30.0
"""For one or two people. Each further one adds half as much."""
WORLDS = 32
CONFIRMING = 8
"""A suspect is measured in up to so many times the worlds that found it."""
SWINGS = 5
LEAST_SWING = 0.02
LUCK, SCREENING, MEASURING, EXCUSING, BOTS = ENDS = (0.12, 0.4, 0.57, 0.88, 0.93)
"""The stages, as the shares of the time by which each is done. Time that one saves goes to the
next. People's decisions are screened, the suspects measured, and those that a hint advised excused.
The time after the last stage is for people alone, if their stages overrun.
"""
SLACK = {LUCK: 1.5, SCREENING: 1.5, MEASURING: 1.5, EXCUSING: 3.0, BOTS: 0.5}
"""How many times its share a task may take. Many end early, but a bot's may go on to measuring."""


@dataclass(frozen=True)
class Standing:
    """One seat's skill and luck, as sums of changes in its chance of winning."""

    decisions: int
    judged: int
    """Fewer than `decisions` only if time ran out, as it may for a bot."""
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
    """The chances are not fitted to this pack and mode, so they are only rough."""


class Reviewer:
    """A review in progress. It pickles, so that any process can take the next turn at it.

    `seconds` is processor time. Where it cuts nothing short, a review repeats exactly.
    It blames no person's move that a hint of `hint_seconds` advises.
    """

    def __init__(
        self,
        match: Match,
        *,
        seconds: float | None = None,
        worlds: int = WORLDS,
        hint_seconds: float = hints.SECONDS,
    ) -> None:
        self._record = json.dumps(match.to_record())
        people = sum(player.bot is None for player in match.players)
        usual = SECONDS * max(people / 2, 1)
        self._budget = Budget(match.game, usual if seconds is None else seconds)
        self._worlds = worlds
        self._hint_seconds = hint_seconds
        self._stretches: list[Stretch] = []
        self._done: Counter[float] = Counter()
        """How many tasks of each stage. The five lists after it hold the rest, the next last."""
        self._draws: list[int] = []
        self._peoples: list[Stretch] = []
        self._suspects: list[Suspect] = []
        self._findings: list[Finding] = []
        self._bots: list[Stretch] = []
        self._luck: dict[int, list[float]] = {}
        self._mistakes: list[Finding] = []
        self.chances: list[list[float]] = []
        """The chart, which is ready after the first turn, however short."""
        self.progress = 0.0
        """From 0 to 1."""
        self.is_done = False

    def work(self, seconds: float) -> None:
        """Go on for about so long, or until the review is ready."""
        until = time.monotonic() + seconds
        with self._budget.charging():
            past = _past(self._record)
            if not self.chances:
                self._begin(past)
        while not self.is_done:
            with self._budget.charging():
                self._next_task(past)
            if time.monotonic() >= until:
                return

    def _begin(self, past: Past) -> None:
        self.chances = chart(past)
        self._draws = _draws(past)
        self._stretches = past.stretches()
        # Late tasks may get less time, or none, so they come from all over the game.
        for stretch in random.Random(0).sample(self._stretches, len(self._stretches)):
            (self._bots if past.is_bots(stretch.moves[0]) else self._peoples).append(stretch)

    def _next_task(self, past: Past) -> None:
        has_time = self._budget.left(1.0) > 0
        if self._draws:
            self._weigh_luck(past, self._effort(past, LUCK, len(self._draws)))
        elif self._peoples and has_time:
            effort = self._effort(past, SCREENING, len(self._peoples))
            if suspect := self._screen(past, self._peoples.pop(), effort):
                self._suspects = sorted([*self._suspects, suspect], key=lambda each: each.loss)
        elif self._suspects and has_time:
            effort = self._effort(past, MEASURING, len(self._suspects))
            self._note(self._confirm(past, self._suspects.pop(), effort))
        elif self._findings and has_time:
            self._blame(past, self._effort(past, EXCUSING, len(self._findings)))
        elif self._bots and self._budget.left(BOTS) > 0:
            self._judge_bot(past, self._effort(past, BOTS, len(self._bots)))
        else:
            self.progress, self.is_done = 1.0, True

    def _effort(self, past: Past, stage: float, tasks: int) -> Effort:
        """For the next of so many tasks that a stage has left."""
        began = max((end for end in ENDS if end < stage), default=0.0)
        done = self._done[stage] / (self._done[stage] + tasks)
        self.progress = max(self.progress, began + (stage - began) * done)
        self._done[stage] += 1
        return self._budget.effort(past.match.game, stage, min(SLACK[stage] / tasks, 1.0))

    def _weigh_luck(self, past: Past, effort: Effort) -> None:
        at = self._draws.pop()
        before, after = past.before(at), past.moments[at]
        assert before is not None
        assert after is not None
        actions = past.match.moves[at].actions
        self._luck[at] = luck(before, actions, after, 2 * self._worlds, at, effort)

    def _screen(self, past: Past, stretch: Stretch, effort: Effort) -> Suspect | None:
        return mistakes.screen(past, stretch, self._worlds, 2 * stretch.moves[0], effort)

    def _confirm(self, past: Past, suspect: Suspect, effort: Effort) -> Finding | None:
        worlds = CONFIRMING * self._worlds
        return mistakes.confirm(past, suspect, worlds, 2 * suspect.move + 1, effort)

    def _judge(self, past: Past, stretch: Stretch, effort: Effort) -> Finding | None:
        suspect = self._screen(past, stretch, effort)
        effort.allowed = effort.used + 2 * effort.allowed
        return self._confirm(past, suspect, effort) if suspect else None

    def _judge_bot(self, past: Past, effort: Effort) -> None:
        if found := self._judge(past, self._bots.pop(), effort):
            self._mistakes.append(found)

    def _note(self, found: Finding | None) -> None:
        if found:
            self._findings = sorted([*self._findings, found], key=lambda each: each.loss)

    def _blame(self, past: Past, effort: Effort) -> None:
        found = self._findings.pop()
        if any(found.missed == each.missed for each in self._mistakes):
            return
        stretch = next(each for each in self._stretches if found.move in each.moves)
        if not was_advised(past, stretch, found.move, self._hint_seconds, effort):
            self._mistakes.append(found)
        elif rest := past.rest_of(stretch, found.move):
            # The loss may lie in a later step, at which the player left the hints.
            part = 0.25 / (len(self._findings) + 1)
            again = self._budget.effort(past.match.game, EXCUSING, part)
            self._note(self._judge(past, rest, again))

    def told(self, reader: int | None) -> Review:
        """The review as it stands, in words for one seat or for an onlooker."""
        past = _past(self._record)
        names = for_reader([*map(shown_name, past.names)], reader)
        doubtful = {each.move for each in self._suspects} | {each.move for each in self._findings}
        doubtful |= {each.moves[0] for each in (*self._peoples, *self._bots)}
        judged = [each for each in self._stretches if doubtful.isdisjoint(each.moves)]
        found, seats = mistakes.once_each(self._mistakes), []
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
        return Review(self.chances, seats, told, swings, not has_fitted_chances(past.match.game))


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
