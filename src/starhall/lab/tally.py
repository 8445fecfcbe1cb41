"""Sums up a simulation's games as they finish, in constant memory."""

import math
from collections import Counter
from typing import Any

from starhall.engine.tracking import Tracked
from starhall.lab.rates import Rate, Spread
from starhall.lab.simulation import GameResult, Simulation
from starhall.lab.summary import Component, Section, Standing, Summary
from starhall.lab.watching import tracked_in

Who = tuple[str, str | int]
"""A bot, a seat or a place in the turn order."""


class Tally:
    """Running totals. All are whole numbers, so the order of the games cannot change them."""

    def __init__(self, simulation: Simulation) -> None:
        self.simulation = simulation
        self._totals: Counter[tuple[Any, ...]] = Counter()
        # A win is split among the seats that tie, and again among a component's takers.
        self._whole_win = math.factorial(simulation.game.num_seats) ** 2

    @property
    def games(self) -> int:
        """How many games have been added."""
        return self._totals["games",]

    def add(self, result: GameResult) -> None:
        """Count a game."""
        totals, is_team = self._totals, self.simulation.game.is_team
        winners = sum(seat.won for seat in result.seats)
        share = self._whole_win // (1 if is_team else max(winners, 1))
        wins = [share * seat.won for seat in result.seats]
        totals["games",] += 1
        totals["turns", result.turns] += 1
        totals["ending", result.ending] += 1
        totals["team wins",] += winners > 0
        self._add_seats(result, wins)
        if not is_team:
            self._add_race(result, wins)
        for take in result.takes:
            key = take.section, take.id
            totals["offered", key] += 1
            if take.takers:
                totals["taken", key] += 1
                totals["times", key] += take.times
                totals["uses", key] += take.uses
                totals["takers", key] += sum(wins[seat] for seat in take.takers) // len(take.takers)

    def _add_seats(self, result: GameResult, wins: list[int]) -> None:
        totals = self._totals
        for at, seat in enumerate(result.seats):
            totals["decisions", seat.bot] += seat.decisions
            totals["microseconds", seat.bot] += round(seat.cpu_seconds * 1e6)
            totals["scores", seat.score] += 1
            groups = [("bot", seat.bot), ("seat", at), ("place", result.turn_order.index(at))]
            if seat.won:
                totals["winning scores", seat.score] += 1
                groups.append(("winners", 0))
            for who in groups:
                totals["seats", who] += 1
                totals["wins", who] += wins[at]
                totals["score", who] += seat.score
                for part, points in seat.breakdown.items():
                    totals["part", who, part] += points

    def _add_race(self, result: GameResult, wins: list[int]) -> None:
        totals = self._totals
        totals["margins", result.margin] += 1
        totals["lead changes", result.lead_changes] += 1
        if result.favourite is not None:
            totals["favoured",] += 1
            totals["favourite wins",] += wins[result.favourite]
        for tenth, leader in enumerate(result.leaders):
            if leader is not None:
                totals["led", tenth] += 1
                totals["leader wins", tenth] += wins[leader]

    def summary(self) -> Summary:
        """The figures so far. There must be one game at least."""
        game, totals = self.simulation.game, self._totals
        seats = range(game.num_seats)
        turns, scores = self._spread("turns"), self._spread("scores")
        assert turns is not None
        assert scores is not None
        sections = {tracked.section: self._section(tracked) for tracked in tracked_in(game)}
        return Summary(
            games=self.games,
            team_wins=Rate.of(totals["team wins",], self.games) if game.is_team else None,
            bots={name: self._standing(("bot", name)) for name in self.simulation.bots},
            seats=[self._standing(("seat", seat)) for seat in seats],
            turn_order=[self._standing(("place", place)) for place in seats],
            endings={
                ending: Rate.of(totals["ending", ending], self.games)
                for ending in game.setup.definition.endings
            },
            mean_turns=turns.mean,
            turns=turns,
            scores=scores,
            winning_scores=self._spread("winning scores"),
            winners_breakdown=self._breakdown(("winners", 0)),
            margins=self._spread("margins"),
            lead_changes=self._spread("lead changes"),
            leader_wins=[
                Rate.if_any(totals["leader wins", tenth] / self._whole_win, totals["led", tenth])
                for tenth in range(0 if game.is_team else 9)
            ],
            favourite_wins=Rate.if_any(
                totals["favourite wins",] / self._whole_win, totals["favoured",]
            ),
            components={name: section for name, section in sections.items() if section},
        )

    def milliseconds_a_decision(self) -> dict[str, float]:
        """Each bot's mean CPU time for a decision that was not forced."""
        return {
            name: self._totals["microseconds", name] / 1000 / decisions
            for name in self.simulation.bots
            if (decisions := self._totals["decisions", name])
        }

    def _spread(self, name: str) -> Spread | None:
        counts = {key[1]: times for key, times in self._totals.items() if key[0] == name}
        return Spread.of(counts, min(self.games, sum(counts.values()))) if counts else None

    def _standing(self, who: Who) -> Standing:
        game, totals = self.simulation.game, self._totals
        seats = totals["seats", who]
        wins = None if game.is_team else Rate.of(totals["wins", who] / self._whole_win, self.games)
        return Standing(
            wins=wins,
            fair_share=None if game.is_team else seats / (self.games * game.num_seats),
            mean_score=totals["score", who] / seats,
            breakdown=self._breakdown(who),
        )

    def _breakdown(self, who: Who) -> dict[str, float]:
        totals = self._totals
        parts = sorted({key[2] for key in totals if key[0] == "part"})
        seats = totals["seats", who]
        return {part: totals["part", who, part] / seats for part in parts if seats}

    def _section(self, tracked: Tracked) -> Section | None:
        """None if nothing in it was ever taken, as when it belongs to another mode."""
        totals, items = self._totals, {}
        takes = wins = 0
        for name, entry in getattr(self.simulation.game.setup.components, tracked.section).items():
            key = tracked.section, name
            offered, taken, times = (totals[what, key] for what in ("offered", "taken", "times"))
            takes += taken
            wins += totals["takers", key]
            if offered:
                items[name] = Component(
                    name=getattr(entry, "name", name),
                    games_offered=offered,
                    games_taken=taken,
                    taken=Rate.of(taken, offered),
                    times_a_game=times / offered,
                    uses_a_take=totals["uses", key] / times if tracked.used and times else None,
                    takers_win=Rate.if_any(totals["takers", key] / self._whole_win, taken),
                )
        if not takes:
            return None
        return Section(tracked.verb, tracked.repeated, wins / self._whole_win / takes, items)
