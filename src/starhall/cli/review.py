"""`starhall review`: the coach's review of a record, and playing on from it."""

import json
import textwrap
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from rich import progress

from starhall.cli.console import note, one_line, print_table, say
from starhall.cli.notices import note_missing_network
from starhall.cli.options import describe_game
from starhall.cli.play import Sitting
from starhall.cli.running import passing_bar
from starhall.cli.seating import new_record_path
from starhall.coach.past import play_on
from starhall.coach.review import SECONDS, Review, Reviewer
from starhall.coach.telling import Choice
from starhall.draw.result import verdict
from starhall.draw.words import plural
from starhall.records.match import Match

COLUMNS = 70
ROWS = 11
WIDTH = 100
LETTERS = "ABCDEFGH"
CANNOT_TELL = "The coach cannot tell at which moves, so it judges none."
ROUGH = "No trained network fits this pack and mode, so the chances, costs and luck are only rough."


def run(match: Match, file: Path, *, seconds: float | None, top: int, as_json: bool) -> None:
    """Print the review. Of a game that is not over, it shows no bot's decisions."""
    note_missing_network(match.game)
    review = _worked_out(Reviewer(match, seconds=seconds or SECONDS))
    is_over = match.result() is not None
    if not is_over:
        review.mistakes[:] = [m for m in review.mistakes if match.players[m.seat].bot is None]
    if as_json:
        print(json.dumps(asdict(review), indent=2))
        return
    names = [one_line(player.name) for player in match.players]
    say(one_line(describe_game(match.game)), "bold")
    if is_over:
        say(one_line(verdict(match)))
    else:
        say("The game is not over, so this reviews it so far, and the bots keep their secrets.")
    if review.rough:
        say(ROUGH, "yellow")
    sides = ["The team"] if match.game.is_team and len(names) > 1 else names
    say("\nChances of winning", "bold")
    say("\n".join(chart(review.chances, sides)))
    _print_standings(review, names, match.game.is_team)
    for seat, name in enumerate(names):
        if (is_over or match.players[seat].bot is None) and review.seats[
            seat
        ].bot_moves is not None:
            _print_mistakes(review, seat, name, top)
    _print_swings(review, sides)
    say(f'\nTo play on from a moment: starhall review "{one_line(str(file))}" --play-on MOMENT')


def go_on(match: Match, moment: int) -> None:
    """Play on in the terminal, into a new record."""
    Sitting(play_on(match, moment), new_record_path(match.game), None).run()


def _worked_out(reviewer: Reviewer) -> Review:
    bar = passing_bar(
        progress.TextColumn("Reviewing"), progress.BarColumn(), progress.TaskProgressColumn()
    )
    with bar:
        task, quarters = bar.add_task("", total=1), 0
        while reviewer.review is None:
            reviewer.work(0.1)
            bar.update(task, completed=reviewer.progress)
            # A log file cannot show a bar, so it gets a line at each quarter.
            if bar.disable and int(4 * reviewer.progress) > quarters:
                quarters = int(4 * reviewer.progress)
                note(f"Reviewed {reviewer.progress:.0%} of the game.")
    return reviewer.review


def chart(chances: Sequence[Sequence[float]], names: Sequence[str]) -> list[str]:
    """The first seats' chances by moment, a letter each. A `*` is where several meet."""
    last = len(chances) - 1
    columns = min(COLUMNS, last + 1)
    grid = [[" "] * columns for _ in range(ROWS)]
    for column in range(columns):
        moment = round(column * last / max(columns - 1, 1))
        for seat in range(len(names)):
            row = grid[round((1 - chances[moment][seat]) * (ROWS - 1))]
            row[column] = LETTERS[seat] if row[column] == " " else "*"
    lines = [f"{1 - at / (ROWS - 1):>4.0%} |{''.join(row)}".rstrip() for at, row in enumerate(grid)]
    key = ", ".join(f"{letter} = {name}" for letter, name in zip(LETTERS, names, strict=False))
    return [*lines, f"     +{'-' * columns}", f"      0{f' moment {last}':>{columns - 1}}", key]


def _print_standings(review: Review, names: Sequence[str], is_team: bool) -> None:
    rows = [
        [name, str(seat.judged), str(seat.mistakes), _points(-seat.lost), _points(seat.luck)]
        for name, seat in zip(names, review.seats, strict=True)
    ]
    luck = "Team's luck" if is_team and len(names) > 1 else "Luck"
    print_table(["Skill and luck", "Decisions", "Mistakes", "Their cost", luck], rows)
    say("Costs and luck are in percentage points of the chance of winning.")
    for name, seat in zip(names, review.seats, strict=True):
        if seat.bot_moves is None:
            say(f"A bot stood in for {name}. {CANNOT_TELL}")
        elif seat.bot_moves:
            say(f"Not judged: {plural(seat.bot_moves, 'move')} that a bot made for {name}.")
    if unjudged := sum(seat.decisions - seat.judged for seat in review.seats):
        left = plural(unjudged, "decision")
        say(f"Time ran out with {left} not judged. --seconds gives it more.", "yellow")


def _print_mistakes(review: Review, seat: int, name: str, top: int) -> None:
    own = [mistake for mistake in review.mistakes if mistake.seat == seat]
    say(f"\nCostliest decisions: {name}", "bold")
    if not own:
        say("The coach found no clear mistake.")
    for mistake in own[:top]:
        cost = f"{_points(-mistake.loss)} (standard error {100 * mistake.error:.1f})"
        say(f"\nMoment {mistake.moment}, {one_line(mistake.turn)}: {cost}")
        _print_choice("Played", mistake.played)
        _print_choice("Better", mistake.better)
    if own[top:]:
        say(f"\nAnd {len(own) - top} more: see --top.")


def _print_choice(title: str, choice: Choice) -> None:
    _wrapped(f"  {title}, {choice.chance:.1%} to win: {choice.text}")
    details = {
        "Then": ". ".join(choice.then),
        "Odds": ". ".join(f"{odds.what}, {odds.chance:.1%}" for odds in choice.odds),
        "Leads to": " ".join(choice.leads_to),
        "Points expected": choice.points,
    }
    for heading, text in details.items():
        if text:
            _wrapped(f"    {heading}: {text}")


def _print_swings(review: Review, sides: Sequence[str]) -> None:
    say("\nThe biggest strokes of luck", "bold")
    if not review.swings:
        say("No single roll or draw mattered much.")
    for swing in review.swings:
        shares = (f"{name} {_points(luck)}" for name, luck in zip(sides, swing.luck, strict=False))
        say(f"\nMoment {swing.moment}, {one_line(swing.turn)}: {', '.join(shares)}")
        _wrapped(f"  {' '.join(swing.lines[-3:])}")


def _points(change: float) -> str:
    return f"{100 * change:+.1f}" if round(100 * change, 1) else "0"


def _wrapped(text: str) -> None:
    say(textwrap.fill(one_line(text), WIDTH, subsequent_indent=" " * 6))
