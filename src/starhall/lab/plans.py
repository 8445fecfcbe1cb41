"""Finds the ways of playing that occur: seats that did alike and scored alike, by k-means."""

import math
import random
import statistics
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from starhall.draw.board import board_for
from starhall.engine.game import Game
from starhall.lab.rates import Rate
from starhall.lab.simulation import GameResult
from starhall.lab.summary import HALFWAY, Plan, Trait
from starhall.lab.watching import tracked_in
from starhall.locale import _, capital

MOST_GAMES = 2000
"""Plans come from a run's first games, so that memory does not grow."""
FEWEST_SEATS = 40
MOST_PLANS = 5
SMALLEST_PLAN = 0.08
MARKED = 0.5
"""A plan is named for what it does by so many deviations more than the mean seat."""
MOST_TRAITS = 4
FEW_ITEMS = 6
"""In a section of up to so many, such as projects, each is a deed of its own."""
STARTS, MOST_ROUNDS = 4, 25
MOST_FITTED = 1200
"""The groups are found among so many seats, and the rest join the nearest."""
POINTS = ""

Feature = tuple[str, str]
"""`POINTS` and their source, or a section and an id, which is empty for the whole section."""
Point = tuple[float, ...]


class _Seat(NamedTuple):
    amounts: Counter[Feature]
    wins: float
    score: int
    led: bool


class Plans:
    """Takes a simulation's games in any order."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._tracked = {each.section: each for each in tracked_in(game)}
        self._games: dict[int, list[_Seat]] = {}

    def add(self, result: GameResult) -> None:
        """Count a game."""
        if result.number >= MOST_GAMES:
            return
        pack = self._game.setup.components
        winners = 1 if self._game.is_team else max(sum(seat.won for seat in result.seats), 1)
        leader = result.leaders[HALFWAY] if result.leaders else None
        seats = self._games[result.number] = []
        for at, seat in enumerate(result.seats):
            amounts = Counter({(POINTS, part): points for part, points in seat.breakdown.items()})
            for take in result.takes:
                if take.by_seat and take.by_seat[at]:
                    is_few = len(getattr(pack, take.section)) <= FEW_ITEMS
                    amounts[take.section, take.id if is_few else ""] += take.by_seat[at]
            seats.append(_Seat(amounts, seat.won / winners, seat.score, at == leader))

    def found(self) -> list[Plan]:
        """The most plans that each have a mark of their own, the commonest first."""
        seats = [seat for number in sorted(self._games) for seat in self._games[number]]
        features = self._features(seats) if len(seats) >= FEWEST_SEATS else []
        if not features:
            return []
        points = _points(seats, features)
        for count in range(MOST_PLANS, 1, -1):
            groups = sorted(_clusters(points, count), key=len, reverse=True)
            if len(groups) < count or len(groups[-1]) < SMALLEST_PLAN * len(seats):
                continue
            marks = [_marks(points, group, features) for group in groups]
            firsts = {each[0] for each in marks if each}
            if len(firsts) == count:
                return [
                    self._plan(seats, [seats[at] for at in group], each)
                    for group, each in zip(groups, marks, strict=True)
                ]
        return []

    def _features(self, seats: list[_Seat]) -> list[Feature]:
        """Those in which seats differ. What a seat takes just once, as a planet, is its role and
        no way of playing."""
        known = sorted({feature for seat in seats for feature in seat.amounts})
        varied = [each for each in known if len({seat.amounts[each] for seat in seats}) > 1]
        repeats = {
            section
            for section in self._tracked
            for seat in seats
            if sum(times for (kind, _id), times in seat.amounts.items() if kind == section) > 1
        }
        return [each for each in varied if each[0] == POINTS or each[0] in repeats]

    def _plan(self, everyone: list[_Seat], seats: list[_Seat], marks: list["_Mark"]) -> Plan:
        traits = [
            Trait(
                self._label(mark.feature),
                statistics.fmean(seat.amounts[mark.feature] for seat in seats),
                statistics.fmean(seat.amounts[mark.feature] for seat in everyone),
            )
            for mark in marks
        ]
        leaders = [seat for seat in seats if seat.led]
        return Plan(
            name=capital(", with ".join(self._phrase(mark) for mark in marks[:2])),
            seats=len(seats),
            share=len(seats) / len(everyone),
            wins=Rate.of(sum(seat.wins for seat in seats), len(seats)),
            mean_score=statistics.fmean(seat.score for seat in seats),
            leads_halfway=None if self._game.is_team else len(leaders) / len(seats),
            traits=traits,
        )

    def _subject(self, feature: Feature) -> str:
        section, key = feature
        if section == POINTS:
            return board_for(self._game).category(key)
        entry = getattr(self._game.setup.components, section).get(key)
        return str(getattr(entry, "name", capital(key))) if key else section

    def _label(self, feature: Feature) -> str:
        subject = self._subject(feature)
        if feature[0] == POINTS:
            return _("Points from {source}", source=subject)
        return f"{capital(subject)} {self._tracked[feature[0]].verb}"

    def _phrase(self, mark: "_Mark") -> str:
        (section, key), subject = mark.feature, self._subject(mark.feature)
        if section == POINTS:
            return f"{'points' if mark.is_more else 'few points'} from {subject}"
        if key:
            return subject if mark.is_more else f"little {subject}"
        return f"{'' if mark.is_more else 'few '}{subject} {self._tracked[section].verb}"


class _Mark(NamedTuple):
    feature: Feature
    is_more: bool


def _points(seats: list[_Seat], features: list[Feature]) -> list[Point]:
    """Each seat as shares of its own points and of its own deeds. Plain amounts would only part
    the winners from the losers. Points and deeds weigh the same."""
    columns: dict[Feature, list[float]] = {}
    for is_points in (True, False):
        block = [each for each in features if (each[0] == POINTS) == is_points]
        totals = [sum(abs(seat.amounts[each]) for each in block) or 1 for seat in seats]
        shares = {
            each: [seat.amounts[each] / total for seat, total in zip(seats, totals, strict=True)]
            for each in block
        }
        spread = math.sqrt(sum(_moments(column)[1] ** 2 for column in shares.values())) or 1
        columns |= {each: [share / spread for share in column] for each, column in shares.items()}
    return list(zip(*(columns[each] for each in features), strict=True))


def _marks(points: list[Point], group: list[int], features: list[Feature]) -> list[_Mark]:
    """What sets a group apart: first what it does more, the plainest first."""
    found = []
    for feature, column in zip(features, zip(*points, strict=True), strict=True):
        mean, deviation = _moments(column)
        gap = statistics.fmean(column[at] for at in group) - mean
        if deviation and abs(gap) > MARKED * deviation:
            found.append((gap < 0, -abs(gap) / math.sqrt(deviation), _Mark(feature, gap > 0)))
    return [mark for *_order, mark in sorted(found)[:MOST_TRAITS]]


def _moments(values: Sequence[float]) -> tuple[float, float]:
    mean = statistics.fmean(values)
    return mean, math.sqrt(statistics.fmean((value - mean) ** 2 for value in values))


def _clusters(points: list[Point], count: int) -> list[list[int]]:
    """The tightest of a few runs of Lloyd's algorithm, as the positions of each group's points."""
    dice, runs = random.Random(count), []
    sample = points[:MOST_FITTED]
    for _start in range(STARTS):
        centres = dice.sample(sample, count)
        for _round in range(MOST_ROUNDS):
            groups = _nearest(sample, centres)
            before, centres = centres, [_centre([sample[at] for at in each]) for each in groups]
            if centres == before:
                break
        pairs = zip(groups, centres, strict=True)
        runs.append(
            (sum(math.dist(sample[at], c) ** 2 for each, c in pairs for at in each), centres)
        )
    return _nearest(points, min(runs)[1])


def _nearest(points: list[Point], centres: list[Point]) -> list[list[int]]:
    groups: list[list[int]] = [[] for _each in centres]
    for at, point in enumerate(points):
        distances = [math.dist(point, centre) for centre in centres]
        groups[distances.index(min(distances))].append(at)
    return [group for group in groups if group]


def _centre(points: list[Point]) -> Point:
    return tuple(sum(column) / len(points) for column in zip(*points, strict=True))
