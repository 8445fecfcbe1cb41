"""`starhall review`: the coach's review of a record, and playing on from it."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from rich import progress

from starhall.cli.console import note, one_line, print_table, say
from starhall.cli.hints import ROUGH, print_choice, wrapped
from starhall.cli.notices import note_bots_limits
from starhall.cli.options import describe_game
from starhall.cli.play import TerminalGame
from starhall.cli.running import passing_bar
from starhall.cli.seating import new_record_path
from starhall.coach.past import play_on
from starhall.coach.review import Review, Reviewer
from starhall.draw.readers import with_level
from starhall.draw.result import verdict
from starhall.locale import N_, _, listed, number, percent
from starhall.records.match import Match
from starhall.records.players import shown_name

COLUMNS = 70
ROWS = 11
LETTERS = "ABCDEFGH"
STOOD_IN = N_("A bot stood in for {name}. The coach cannot tell at which moves, so it judges none.")
NOT_JUDGED = N_("Not judged: {n} {n:move|moves} that a bot made for {name}.")
HAD_TIME = N_("{name}: the coach had time for {judged} of {n} {n:decision|decisions}.")


def run(match: Match, file: Path, *, seconds: float | None, top: int, as_json: bool) -> None:
    """Print the review. Of a game that is not over, it shows no bot's decisions."""
    note_bots_limits(match.game)
    reviewer = Reviewer(match, seconds=seconds)
    if as_json:
        print(json.dumps(asdict(_worked_out(reviewer, match)), indent=2))
        return
    reviewer.work(0)
    is_over = match.result() is not None
    names = [one_line(with_level(shown_name(player.name), player.bot)) for player in match.players]
    say(one_line(describe_game(match.game)), "bold")
    if is_over:
        say(one_line(verdict(match)))
    else:
        say(_("The game is not over, so this reviews it so far, and the bots keep their secrets."))
    sides = [_("The team")] if match.game.is_team and len(names) > 1 else names
    say("\n" + _("Chances of winning"), "bold")
    say("\n".join(chart(reviewer.chances, sides)))
    review = _worked_out(reviewer, match)
    if review.rough:
        say(_(ROUGH), "yellow")
    _print_standings(review, names, match.game.is_team)
    for seat, name in enumerate(names):
        if (is_over or match.players[seat].bot is None) and review.seats[
            seat
        ].bot_moves is not None:
            _print_mistakes(review, seat, name, top)
    _print_swings(review, sides)
    command = f'starhall review "{one_line(str(file))}" --play-on MOMENT'
    say("\n" + _("To play on from a moment: {command}", command=command))


def go_on(match: Match, moment: int) -> None:
    """Play on in the terminal, into a new record."""
    TerminalGame(play_on(match, moment), new_record_path(match.game), None).run()


def _worked_out(reviewer: Reviewer, match: Match) -> Review:
    bar = passing_bar(
        progress.TextColumn(_("Reviewing")), progress.BarColumn(), progress.TaskProgressColumn()
    )
    with bar:
        task, quarters = bar.add_task("", total=1), 0
        while not reviewer.is_done:
            reviewer.work(0.1)
            bar.update(task, completed=reviewer.progress)
            # A log file cannot show a bar, so it gets a line at each quarter.
            if bar.disable and int(4 * reviewer.progress) > quarters:
                quarters = int(4 * reviewer.progress)
                note(_("Reviewed {share} of the game.", share=percent(reviewer.progress)))
    review = reviewer.told(None)
    if match.result() is None:
        review.mistakes[:] = [m for m in review.mistakes if match.players[m.seat].bot is None]
    return review


def chart(chances: Sequence[Sequence[float]], names: Sequence[str]) -> list[str]:
    """The first seats' chances by moment, a letter each. A `*` is where several meet."""
    last = len(chances) - 1
    columns = min(COLUMNS, last + 1)
    grid = [[" "] * columns for _row in range(ROWS)]
    for column in range(columns):
        moment = round(column * last / max(columns - 1, 1))
        for seat in range(len(names)):
            row = grid[round((1 - chances[moment][seat]) * (ROWS - 1))]
            row[column] = LETTERS[seat] if row[column] == " " else "*"
    lines = [f"{1 - at / (ROWS - 1):>4.0%} |{''.join(row)}".rstrip() for at, row in enumerate(grid)]
    key = ", ".join(f"{letter} = {name}" for letter, name in zip(LETTERS, names, strict=False))
    end = " " + _("moment {number}", number=last)
    return [*lines, f"     +{'-' * columns}", f"      0{end:>{columns - 1}}", key]


def _print_standings(review: Review, names: Sequence[str], is_team: bool) -> None:
    rows = [
        [name, str(seat.judged), str(seat.mistakes), _points(-seat.lost), _points(seat.luck)]
        for name, seat in zip(names, review.seats, strict=True)
    ]
    luck = _("Team's luck") if is_team and len(names) > 1 else _("Luck")
    print_table([_("Skill and luck"), _("Decisions"), _("Mistakes"), _("Their cost"), luck], rows)
    say(_("Costs and luck are in percentage points of the chance of winning."))
    for name, seat in zip(names, review.seats, strict=True):
        if seat.bot_moves is None:
            say(_(STOOD_IN, name=name))
        elif seat.bot_moves:
            say(_(NOT_JUDGED, n=seat.bot_moves, name=name))
        if seat.judged < seat.decisions:
            say(_(HAD_TIME, name=name, judged=seat.judged, n=seat.decisions))
    if any(seat.judged < seat.decisions for seat in review.seats):
        say(_("--seconds gives it more."))


def _print_mistakes(review: Review, seat: int, name: str, top: int) -> None:
    own = [mistake for mistake in review.mistakes if mistake.seat == seat]
    say("\n" + _("Costliest decisions: {name}", name=name), "bold")
    if not own:
        say(_("The coach found no clear mistake."))
    for mistake in own[:top]:
        error = number(100 * mistake.error, 1)
        cost = _("{cost} (standard error {error})", cost=_points(-mistake.loss), error=error)
        _print_moment(mistake.moment, mistake.turn, cost)
        print_choice(_("Played"), mistake.played, rough=review.rough)
        print_choice(_("Better"), mistake.better, rough=review.rough)
    if own[top:]:
        say("\n" + _("And {n} more: see --top.", n=len(own) - top))


def _print_swings(review: Review, sides: Sequence[str]) -> None:
    say("\n" + _("The biggest strokes of luck"), "bold")
    if not review.swings:
        say(_("No single roll or draw mattered much."))
    for swing in review.swings:
        shares = (f"{name} {_points(luck)}" for name, luck in zip(sides, swing.luck, strict=False))
        _print_moment(swing.moment, swing.turn, listed(shares))
        wrapped(f"  {' '.join(swing.lines[-3:])}")


def _print_moment(moment: int, turn: str, change: str) -> None:
    say("\n" + _("Moment {n}, {turn}: {change}", n=moment, turn=one_line(turn), change=change))


def _points(change: float) -> str:
    return ("+" if change > 0 else "") + number(100 * change, 1) if round(100 * change, 1) else "0"
