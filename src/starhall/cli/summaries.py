"""Prints what a simulation shows, as tables and sentences."""

from collections.abc import Mapping

from starhall.cli.console import one_line, print_table, say
from starhall.cli.options import describe_game
from starhall.lab.comparison import Difference
from starhall.lab.rates import Rate
from starhall.lab.study import Outcome, Side
from starhall.lab.summary import Standing
from starhall.locale import ordinal


def print_outcome(outcome: Outcome) -> None:
    """Each pack's figures, and then how they differ."""
    for at, side in enumerate(outcome.sides):
        if at:
            say()
        _print_side(side)
    if outcome.differences:
        labels = [side.label for side in outcome.sides]
        rows = [_difference(each) for each in outcome.differences]
        print_table(["On the same seeds", *labels, "Change", "95% interval", "Beyond chance"], rows)


def _print_side(side: Side) -> None:
    simulation, summary = side.simulation, side.summary
    say(one_line(describe_game(simulation.game)), "bold")
    say(f"Games: {summary.games:,}. Seed: {simulation.seed}. Mean turns: {summary.mean_turns:.1f}.")
    if summary.team_wins:
        rate, interval = _percentages(summary.team_wins)
        say(f"Won: {rate} (95% interval {interval}).")
    seats = {f"seat {at + 1}": seat for at, seat in enumerate(summary.seats)}
    if len(summary.bots) > 1 or len(seats) == 1:
        _print_standings("Bot", summary.bots)
    if len(seats) > 1:
        _print_standings("Seat", seats)
    if summary.turn_order != summary.seats:
        places = {ordinal(at): place for at, place in enumerate(summary.turn_order, 1)}
        _print_standings("Turn order", places)
    parts = summary.seats[0].breakdown
    rows = [
        [part, *(f"{bot.breakdown[part]:.1f}" for bot in summary.bots.values())] for part in parts
    ]
    print_table(["Mean points from", *summary.bots], rows)
    rows = [[name, *_percentages(seen)] for name, seen in summary.endings.items() if seen.rate]
    print_table(["Ending", "Games", "95% interval"], rows)
    if side.findings:
        say()
    for finding in side.findings:
        say(one_line(finding.text), "yellow")


def _print_standings(kind: str, standings: Mapping[str, Standing]) -> None:
    rivals = any(standing.wins for standing in standings.values())
    rows = []
    for name, standing in standings.items():
        wins = [*_percentages(standing.wins), f"{standing.fair_share:.1%}"] if standing.wins else []
        rows.append([name, *wins, f"{standing.mean_score:.1f}"])
    headings = ["Wins", "95% interval", "Fair share"] if rivals else []
    print_table([kind, *headings, "Mean score"], rows)


def _percentages(rate: Rate) -> tuple[str, str]:
    return f"{rate.rate:.1%}", f"{rate.low:.1%} to {rate.high:.1%}"


def _difference(found: Difference) -> list[str]:
    first, second, change, interval = found.in_words()
    return [found.figure, first, second, change, interval, "yes" if found.is_clear else "no"]
