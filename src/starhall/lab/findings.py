"""Plain sentences on what is out of line.

A figure is named only if it is both large enough to matter and beyond chance. Where many figures
are searched at once, as among a hundred cards, their intervals are widened to allow for that.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from starhall.draw.board import board_for
from starhall.engine.game import Game
from starhall.lab.comparison import endings_of
from starhall.lab.rates import Rate
from starhall.lab.summary import Section, Summary
from starhall.locale import _, capital, listed, ordinal

SEAT_TILT = 0.05
FOREGONE = 0.95
RARE_ENDING = 0.02
RUNAWAY = 0.85
ONE_SOURCE = 0.75
RARELY_TAKEN = 0.10
TAKERS_GAP = 0.10
FEW_GAMES = 100
MOST_NAMED = 5
HALFWAY = 4


@dataclass(frozen=True)
class Finding:
    """A sentence. Its `topic` is a key of the summary or a section of the pack, and `ids` are
    the components that it is about."""

    topic: str
    text: str
    ids: tuple[str, ...] = ()


def findings(game: Game, summary: Summary) -> list[Finding]:
    """All that stands out, the whole game first and then its components."""
    found = [*_sample(summary), *_wins(summary), *_endings(game, summary), *_race(game, summary)]
    questions = sum(len(section.items) for section in summary.components.values())
    for name, section in summary.components.items():
        found += [*_neglected(name, section, questions), *_takers(name, section, questions)]
    return found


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


def _wins(summary: Summary) -> Iterator[Finding]:
    if (won := summary.team_wins) and (won.low > FOREGONE or won.high < 1 - FOREGONE):
        how = "almost always" if won.low > FOREGONE else "almost never"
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
        if wins and fair and _stands_out(wins, summary.games, len(standings), fair, SEAT_TILT):
            text = f"{who} wins {in_words(wins)} of games, where {fair:.0%} would be fair."
            yield Finding(topic, text)


def _endings(game: Game, summary: Summary) -> Iterator[Finding]:
    for ending in endings_of(game):
        seen = summary.endings[ending]
        if seen.high < RARE_ENDING or (not seen.rate and summary.games >= FEW_GAMES):
            times = round(seen.rate * summary.games)
            how = f"came in only {times:,} of" if times else "never came in"
            yield Finding("endings", f'The ending "{ending}" {how} {summary.games:,} games.')


def _race(game: Game, summary: Summary) -> Iterator[Finding]:
    ahead = summary.leader_wins[HALFWAY] if summary.leader_wins else None
    if ahead and ahead.low > RUNAWAY:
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


def _neglected(name: str, section: Section, questions: int) -> Iterator[Finding]:
    rare = [
        key
        for key, item in sorted(section.items.items(), key=lambda pair: pair[1].taken.high)
        if item.taken.among(questions, item.games_offered).high < RARELY_TAKEN
    ]
    if rare:
        items = [section.items[key] for key in rare]
        names = _some([f"{item.name} {in_words(item.taken)}" for item in items])
        text = f"{capital(name)} almost never {section.verb} when on offer: {names}."
        yield Finding(name, text, tuple(rare))


def _takers(name: str, section: Section, questions: int) -> Iterator[Finding]:
    mark = section.takers_win
    odd = sorted(
        (-abs(item.takers_win.rate - mark), key, item.takers_win)
        for key, item in section.items.items()
        if item.takers_win
        and _stands_out(item.takers_win, item.games_taken, questions, mark, TAKERS_GAP)
    )
    for word in ("more", "less"):
        some = {key: rate for _, key, rate in odd if (rate.rate > mark) == (word == "more")}
        if some:
            names = _some(
                [f"{section.items[key].name} {in_words(rate)}" for key, rate in some.items()]
            )
            text = (
                f"{capital(name)} whose takers win {word} than the usual {mark:.0%}: {names}. "
                "This is an association, and may not be the cause."
            )
            yield Finding(name, text, tuple(some))


def _stands_out(rate: Rate, trials: int, questions: int, mark: float, gap: float) -> bool:
    wide = rate.among(questions, trials)
    return abs(rate.rate - mark) > gap and not wide.low <= mark <= wide.high


def _some(names: list[str]) -> str:
    more = len(names) - MOST_NAMED
    return listed([*names[:MOST_NAMED], f"{more} more"] if more > 1 else names)
