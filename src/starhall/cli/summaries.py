"""Prints what a simulation shows, as tables and sentences."""

from collections.abc import Collection, Mapping

from starhall.cli.console import one_line, print_table, say
from starhall.cli.options import describe_game
from starhall.draw.board import board_for
from starhall.engine.game import Game
from starhall.lab.comparison import Difference
from starhall.lab.edits import edits, rests_on
from starhall.lab.experiment.offers import Key
from starhall.lab.findings import in_words, shift_in_words, without_verdict
from starhall.lab.limits import KEY, suspects
from starhall.lab.rates import Rate
from starhall.lab.study import Outcome, Side
from starhall.lab.summary import HALFWAY, Effects, Limit, Standing, Summary
from starhall.locale import capital, ordinal

AT_EACH_END = 3
MOST_EDITS = 6


def print_outcome(outcome: Outcome) -> None:
    """Each pack's figures, and then how they differ."""
    for at, side in enumerate(outcome.sides):
        if at:
            say()
        _print_side(side, outcome.design.only)
    if outcome.differences:
        labels = [side.label for side in outcome.sides]
        rows = [_difference(each) for each in outcome.differences]
        print_table(["On the same seeds", *labels, "Change", "95% interval", "Beyond chance"], rows)


def _print_side(side: Side, asked: Collection[Key]) -> None:
    simulation, summary = side.simulation, side.summary
    say(one_line(describe_game(simulation.game)), "bold")
    _print_edits(simulation.game)
    games = f"{summary.games:,}"
    if summary.effects:
        games += f" plain and {summary.effects.games:,} in the experiment"
    say(f"Games: {games}. Seed: {simulation.seed}. Mean turns: {summary.mean_turns:.1f}.")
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
    board = board_for(simulation.game)
    rows = [
        [board.category(part), *(f"{bot.breakdown[part]:.1f}" for bot in summary.bots.values())]
        for part in summary.seats[0].breakdown
    ]
    print_table(["Mean points from", *summary.bots], rows)
    rows = [[name, *_percentages(seen)] for name, seen in summary.endings.items() if seen.rate]
    print_table(["Ending", "Games", "95% interval"], rows)
    _print_plans(summary)
    if summary.effects:
        _print_effects(summary.effects)
    _print_limits(side.limits)
    if doubtful := suspects(summary):
        say(f"Unproven, and worth a closer look with a new seed: --only {','.join(doubtful)}")
    undecided = without_verdict(simulation.game, summary, asked)
    if side.findings or undecided:
        say()
    for text in undecided:
        say(one_line(text))
    for finding in side.findings:
        say(one_line(finding.text), "dim" if finding.topic == "games" else "yellow")


def _print_edits(game: Game) -> None:
    if base := rests_on(game):
        found = edits(game)
        told = [f"{edit.name}: {edit.change}." for edit in found[:MOST_EDITS]]
        more = [f"And {len(found) - MOST_EDITS} more."] if found[MOST_EDITS:] else []
        say(one_line(" ".join([f"The pack rests on {base}.", *told, *more])))


def _print_plans(summary: Summary) -> None:
    rows = [[plan.name, f"{plan.share:.0%}", *_percentages(plan.wins)] for plan in summary.plans]
    if rows:
        print_table(["Plan", "Seats", "Wins", "95% interval"], rows)
    if summary.leader_wins and (ahead := summary.leader_wins[HALFWAY]):
        say(f"\nThe leader at half time wins {in_words(ahead)} of games.")
    if summary.favourite_wins:
        say(f"The bots' favourite at half time wins {in_words(summary.favourite_wins)}.")


def _print_effects(effects: Effects) -> None:
    """A long section shows only its two ends."""
    shown = "The tables show what that changed for the seat, with 95% intervals."
    say(
        f"\nIn {effects.games:,} further games, chance decided whether a seat got a component. "
        + (shown if effects.items else "That was too few to measure any.")
    )
    for section, items in effects.items.items():
        ranked = sorted(items.values(), key=lambda item: -item.wins.change)
        rows = [
            [
                f"{item.name}, {item.verb}",
                shift_in_words(item.wins, 100),
                shift_in_words(item.points, 1, 1),
                f"{item.trials:,}",
            ]
            for at, item in enumerate(ranked)
            if item.verdict or effects.only or min(at, len(ranked) - 1 - at) < AT_EACH_END
        ]
        if hidden := len(ranked) - len(rows):
            rows.append([f"{hidden} more in --report or --json", "", "", ""])
        print_table([capital(section), "Wins per 100", "Points", "Trials"], rows)


def _print_limits(limits: list[Limit]) -> None:
    rows = [
        [
            each.question,
            f"{each.smallest * 100:.0f}",
            f"{each.sought * 100:.0f}",
            f"{each.flag} {each.games_needed}",
        ]
        for each in limits
    ]
    print_table(["Question, in wins per 100", "This run sees", "To see", "Takes about"], rows)
    say(KEY, "dim")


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
