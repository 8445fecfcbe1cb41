"""Plain sentences on what is out of line.

A figure is named only if it is both large enough to matter and beyond chance. The intervals are
widened for the number of figures searched, so that the whole report keeps to one stated risk.
"""

import math
import statistics
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from starhall.draw.board import board_for
from starhall.engine.game import Game
from starhall.lab.comparison import endings_of
from starhall.lab.rates import DEAD_RISK, GAME_RISK, Rate, Shift, Z, strict_z
from starhall.lab.summary import HALFWAY, Component, Effect, Section, Summary
from starhall.lab.watching import tracked_in
from starhall.locale import _, capital, listed, ordinal

SEAT_TILT = 0.05
FOREGONE = 0.95
RARE_ENDING = 0.02
RUNAWAY = 0.85
ONE_SOURCE = 0.75
RARELY_TAKEN = 0.10
OF_THE_USUAL = 0.25
"""Where nearly everything is taken, so much of the usual rate is rare too."""
FEW_GAMES = 100
MOST_NAMED = 30


@dataclass(frozen=True)
class Finding:
    """A sentence. Its `topic` is a key of the summary or a section of the pack, and `ids` are
    the components that it is about. Of those it says that they are `strong`, `weak`, `dead` or
    only `neglected`."""

    topic: str
    text: str
    ids: tuple[str, ...] = ()
    verdict: str | None = None


def findings(game: Game, summary: Summary, share: float = 1) -> list[Finding]:
    """All that stands out: the whole game, what components cause, and those that go unused.
    `share` is this pack's part of the report's risk."""
    z = game_z(summary, share)
    found = [*_sample(summary), *_wins(summary, z), *_endings(game, summary, z)]
    found += _race(game, summary, z)
    for name, effects in summary.effects.items.items() if summary.effects else ():
        found += _caused(name, effects)
    questions = sum(len(section.items) for section in summary.components.values())
    risk = DEAD_RISK * share / max(questions, 1)
    for tracked in tracked_in(game):
        if section := summary.components.get(tracked.section):
            found += _neglected(tracked.section, section, summary, risk, tracked.needs_use)
    return found


def game_z(summary: Summary, share: float) -> float:
    """The width of the intervals for seats, endings and the lead."""
    seats = len(summary.seats) * (1 if summary.seats == summary.turn_order else 2)
    return strict_z(seats + len(summary.endings) + 1, GAME_RISK * share)


def shift_in_words(shift: Shift, scale: float = 1, places: int = 0) -> str:
    """A change with its interval: `+12 (+4 to +20)`."""
    change, low, high = (f"{x * scale:+z.{places}f}" for x in (shift.change, shift.low, shift.high))
    return f"{change} ({low} to {high})"


def in_words(rate: Rate) -> str:
    """A rate with its interval: `58% (54% to 62%)`."""
    return f"{rate.rate:.0%} ({rate.low:.0%} to {rate.high:.0%})"


def _sample(summary: Summary) -> Iterator[Finding]:
    if summary.games < FEW_GAMES:
        margin = Rate.of(summary.games / 2, summary.games).high - 0.5
        yield Finding(
            "games",
            _(
                "With {n} {n:game|games}, a rate can be {points} points off, "
                "so only a gross fault would show.",
                n=summary.games,
                points=round(margin * 100),
            ),
        )


def _wins(summary: Summary, z: float) -> Iterator[Finding]:
    if won := summary.team_wins:
        wide = _widened(won, summary.games, z)
        if wide.low > FOREGONE or wide.high < 1 - FOREGONE:
            how = "almost always" if wide.low > FOREGONE else "almost never"
            yield Finding("team_wins", f"These bots {how} win: {in_words(won)} of games.")
    # Where the first seat always starts, the seats would only repeat the turn order.
    seats = [] if summary.seats == summary.turn_order else summary.seats
    standings = [
        *(
            ("turn_order", f"The {ordinal(at)} to play", s)
            for at, s in enumerate(summary.turn_order, 1)
        ),
        *(("seats", f"Seat {at}", seat) for at, seat in enumerate(seats, 1)),
    ]
    for topic, who, standing in standings:
        wins, fair = standing.wins, standing.fair_share
        if not wins or not fair or abs(wins.rate - fair) <= SEAT_TILT:
            continue
        wide = _widened(wins, summary.games, z)
        if not wide.low <= fair <= wide.high:
            text = f"{who} wins {in_words(wins)} of games, where {fair:.0%} would be fair."
            yield Finding(topic, text)


def _endings(game: Game, summary: Summary, z: float) -> Iterator[Finding]:
    for ending in endings_of(game):
        seen = summary.endings[ending]
        is_rare = _widened(seen, summary.games, z).high < RARE_ENDING
        if is_rare or (not seen.rate and summary.games >= FEW_GAMES):
            times = round(seen.rate * summary.games)
            how = f"came in only {times:,} of" if times else "never came in"
            yield Finding("endings", f'The ending "{ending}" {how} {summary.games:,} games.')


def _race(game: Game, summary: Summary, z: float) -> Iterator[Finding]:
    ahead = summary.leader_wins[HALFWAY] if summary.leader_wins else None
    if ahead and ahead.rate - (ahead.rate - ahead.low) * z / Z > RUNAWAY:
        text = f"Games are settled early: the leader at halfway wins {in_words(ahead)} of them."
        yield Finding("leader_wins", text)
    gains = {part: points for part, points in summary.winners_breakdown.items() if points > 0}
    if len(summary.winners_breakdown) > 2 and summary.games >= FEW_GAMES:
        for part, points in gains.items():
            if (share := points / sum(gains.values())) > ONE_SOURCE:
                source = board_for(game).category(part)
                yield Finding(
                    "scores", f"{share:.0%} of winners' points have one source: {source}."
                )


def _caused(name: str, effects: Mapping[str, Effect]) -> Iterator[Finding]:
    for verdict, sign in (("strong", -1), ("weak", 1)):
        keys = [key for key, effect in effects.items() if effect.verdict == verdict]
        for key in sorted(keys, key=lambda key: sign * effects[key].wins.change):
            effect = effects[key]
            wins, points = shift_in_words(effect.wins, 100), shift_in_words(effect.points, 1, 1)
            text = (
                f"{capital(effect.name)} is {'stronger' if sign < 0 else 'weaker'} than other "
                f"{name}. When it is {effect.verb}, wins in 100 games change by {wins}, and "
                f"points by {points}."
            )
            if effect.wins_gap and effect.method != "deal":
                usual = (effect.wins.change - effect.wins_gap.change) * 100
                text += f" The others change wins by {usual:+z.0f}."
            yield Finding(name, text, (key,), verdict)


def _neglected(
    name: str, section: Section, summary: Summary, risk: float, needs_use: bool
) -> Iterator[Finding]:
    """One that the bots pass over is dead only if the experiment finds no gain in it either."""
    effects = summary.effects
    only = effects.only if effects else []
    served = {key: _games_served(item, needs_use) for key, item in section.items.items()}
    rates = {key: served[key] / item.games_offered for key, item in section.items.items()}
    usual = max(statistics.fmean(rates.values()), RARELY_TAKEN)
    seldom = max(RARELY_TAKEN, OF_THE_USUAL * usual)
    groups: dict[str, dict[str, str]] = {"dead": {}, "neglected": {}}
    for key in sorted(rates, key=lambda key: (rates[key], -section.items[key].games_offered)):
        item = section.items[key]
        if rates[key] >= seldom or (only and f"{name}.{key}" not in only):
            continue
        if _chance_of_so_few(served[key], item.games_offered, min(usual, 0.5)) < risk:
            effect = effects.items.get(name, {}).get(key) if effects else None
            gains = effect is not None and max(effect.wins.low, effect.points.low) > 0
            is_dead = effects is not None and effects.games >= summary.games and not gains
            counts = f"{item.games_taken:,} of {item.games_offered:,}"
            if served[key] < item.games_taken:
                counts += _(", but used {n} {n:time|times}", n=served[key])
            groups["dead" if is_dead else "neglected"][key] = f"{item.name} ({counts})"
    rare = f"seldom {section.verb}{' and used' if needs_use else ''} in the games that offer them"
    openings = {
        "dead": f"Dead {name}, {rare}, and with no clear gain in the experiment",
        "neglected": f"{capital(name)} {rare}",
    }
    for verdict, some in groups.items():
        if some:
            text = f"{openings[verdict]}: {_some(list(some.values()))}."
            yield Finding(name, text, tuple(some), verdict)


def _games_served(item: Component, needs_use: bool) -> int:
    """The most games in which it can have done its job. A bot may buy a card and never play it."""
    if not needs_use or item.uses_a_take is None:
        return item.games_taken
    return min(item.games_taken, round(item.uses_a_take * item.times_a_game * item.games_offered))


def _chance_of_so_few(few: int, games: int, usual: float) -> float:
    """The binomial tail, at the usual rate."""
    return math.fsum(
        math.exp(
            math.lgamma(games + 1)
            - math.lgamma(taken + 1)
            - math.lgamma(games - taken + 1)
            + taken * math.log(usual)
            + (games - taken) * math.log1p(-usual)
        )
        for taken in range(few + 1)
    )


def _widened(rate: Rate, trials: int, z: float) -> Rate:
    return Rate.of(rate.rate * trials, trials, z)


def _some(names: list[str]) -> str:
    more = len(names) - MOST_NAMED
    return listed([*names[:MOST_NAMED], f"{more} more"] if more > 1 else names)
