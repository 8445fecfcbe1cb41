"""Plain sentences on what is out of line.

A figure is named only if it is both large enough to matter and beyond chance. The intervals are
widened for the number of figures searched, so that the whole report keeps to one stated risk.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from starhall.draw.board import board_for
from starhall.engine.game import Game
from starhall.engine.tracking import Tracked
from starhall.lab.comparison import endings_of
from starhall.lab.experiment.offers import Key
from starhall.lab.neglect import games_served, passed_over
from starhall.lab.rates import GAME_RISK, Rate, Shift, Z, strict_z
from starhall.lab.summary import HALFWAY, Component, Effect, Summary
from starhall.lab.watching import tracked_in
from starhall.locale import _, capital, listed, ordinal

SEAT_TILT = 0.05
FOREGONE = 0.95
RARE_ENDING = 0.02
RUNAWAY = 0.85
ONE_SOURCE = 0.75
FEW_GAMES = 100
MOST_NAMED = 30
MOST_ASKED = 5
"""A run that asks about so few components has a sentence on each."""

NEGLECT = {
    False: "Dead {name}: they are {rare}, and did not pay when the experiment tried them.",
    True: "{Name} that the bots underrate: they are {rare}, but paid when the experiment "
    "tried them.",
    None: "{Name} that are {rare}: this run cannot tell whether they are weak or the bots "
    "misjudge them.",
}
"""For components that the bots pass over, by whether they pay when a seat is made to take them."""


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
    whole = [*_wins(summary, z), *_endings(game, summary, z), *_race(game, summary, z)]
    found: list[Finding] = []
    for name, effects in summary.effects.items.items() if summary.effects else ():
        found += _caused(name, effects)
    rare = passed_over(tracked_in(game), summary, share)
    for tracked in tracked_in(game):
        found += _neglected(tracked, rare.get(tracked.section, []), summary)
    is_asked = summary.effects and summary.effects.only
    return [*(found + whole if is_asked else whole + found), *_sample(summary)]


def without_verdict(game: Game, summary: Summary, asked: Collection[Key]) -> list[str]:
    """A sentence on each component that was asked about, and is neither strong nor weak."""
    told, effects = [], summary.effects
    for section, key in sorted(asked) if len(asked) <= MOST_ASKED else ():
        entry = getattr(game.setup.components, section).get(key)
        effect = effects.items.get(section, {}).get(key) if effects else None
        name = capital(getattr(entry, "name", key))
        if effect and not effect.verdict:
            told.append(f"{name} has no verdict from this run. {_figures(effect)}")
        elif entry and not effect:
            told.append(f"{name} has had too few trials to be measured.")
    return told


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
                "With {n} plain {n:game|games}, a share such as a seat's wins can be off by "
                "{margin} in 100, so they would show only a gross fault.",
                n=summary.games,
                margin=round(margin * 100),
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
            how = "stronger" if sign < 0 else "weaker"
            opening = f"{capital(effect.name)} is {how} than other {name}{_grounds(effect)}."
            yield Finding(name, f"{opening} {_figures(effect)}", (key,), verdict)


def _grounds(effect: Effect) -> str:
    """Why a verdict stands, where the interval of a gap holds 0."""
    wins, points = (
        gap is not None and gap.low <= 0 <= gap.high for gap in (effect.wins_gap, effect.points_gap)
    )
    if wins and points:
        return ", by its wins and points together: either alone could be chance"
    if wins:
        return ", as its points show: its wins alone could be chance"
    return ", as its wins show: its points alone could be chance" if points else ""


def _figures(effect: Effect) -> str:
    """The gap comes first, since that is what a verdict tests."""
    own = _gain(effect.points, effect.wins)
    if not effect.points_gap or not effect.wins_gap:
        return f"When it is {effect.verb}, it gives {own}."
    gap = _gain(effect.points_gap, effect.wins_gap)
    text = f"When it is {effect.verb}, it gives {gap}, compared with the others."
    return text if effect.method == "deal" else f"{text} Compared with going without: {own}."


def _gain(points: Shift, wins: Shift) -> str:
    return f"{shift_in_words(points, 1, 1)} points and {shift_in_words(wins, 100)} wins per 100"


def _neglected(tracked: Tracked, keys: list[str], summary: Summary) -> Iterator[Finding]:
    """One that the bots pass over is dead only if the experiment tried it, and it did not pay."""
    name, effects = tracked.section, summary.effects
    only, tried = (effects.only, effects.items.get(name, {})) if effects else ([], {})
    keys = [key for key in keys if not only or f"{name}.{key}" in only]
    used = " and used" if tracked.needs_use else ""
    rare = f"seldom {tracked.verb}{used} in the games that offer them"
    shown = {key: effect.pays for key, effect in tried.items()}
    for pays, opening in NEGLECT.items():
        if ids := tuple(key for key in keys if shown.get(key) is pays):
            items = summary.components[name].items
            names = [_counted(items[key], tried.get(key), tracked.needs_use) for key in ids]
            text = f"{opening.format(name=name, Name=capital(name), rare=rare)} {_some(names)}."
            yield Finding(name, text, ids, "dead" if pays is False else "neglected")


def _counted(item: Component, effect: Effect | None, needs_use: bool) -> str:
    counts = f"{item.games_taken:,} of {item.games_offered:,}"
    if (served := games_served(item, needs_use)) < item.games_taken:
        counts += _(", but used {n} {n:time|times}", n=served)
    if effect:
        counts += _("; {n} {n:trial|trials}", n=effect.trials)
    return f"{capital(item.name)} ({counts})"


def _widened(rate: Rate, trials: int, z: float) -> Rate:
    return Rate.of(rate.rate * trials, trials, z)


def _some(names: list[str]) -> str:
    more = len(names) - MOST_NAMED
    return listed([*names[:MOST_NAMED], f"{more} more"] if more > 1 else names)
