"""`starhall tournament` and `starhall trajectories`."""

import json
import secrets
from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from starhall.cli.console import INTERRUPTED, MISTAKE, note, one_line, print_table, say
from starhall.cli.options import (
    Jobs,
    Mode,
    Options,
    Pack,
    Players,
    Scheduler,
    describe_game,
    load_game,
    split_list,
)
from starhall.engine.definition import game_names
from starhall.engine.errors import StarhallError

if TYPE_CHECKING:
    from starhall.lab.rates import Rate
    from starhall.lab.tournament import Entrant
    from starhall.lab.workers import Job

Result = TypeVar("Result")
Name = Annotated[str, typer.Argument(help=f"One of: {', '.join(game_names())}.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same games.")]


def tournament(
    game: Name,
    bots: Annotated[
        str, typer.Option(metavar="LIST", help="Such as easy,normal:200,module:Class.")
    ] = "random,easy,normal:200",
    games: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="In all. By default, 200 or a few more.")
    ] = None,
    seed: Seed = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not tables.")] = False,
    players: Players = None,
    mode: Mode = None,
    option: Options = None,
    pack: Pack = None,
) -> None:
    """Let every bot play every other, and rate them."""
    from starhall.lab.simulation import pack_label
    from starhall.lab.tournament import Scoreboard, Tournament

    loaded = load_game(game, players, mode, option, pack, 0)
    seed = secrets.randbelow(10**9) if seed is None else seed
    event = Tournament.checked(loaded, split_list(bots, "--bots"), games, seed)
    board = Scoreboard(event.bots)
    status = _play(event, jobs, scheduler, board.add)
    if board.games and as_json:
        heading = {"game": loaded.name, "options": loaded.options, "pack": pack_label(loaded)}
        counts = {"seed": seed, "games_requested": event.games, "games": board.games}
        entrants = [asdict(entrant) for entrant in board.entrants()]
        print(json.dumps(heading | counts | {"bots": entrants}, indent=2))
    elif board.games:
        say(one_line(describe_game(loaded)), "bold")
        say(f"Games: {board.games:,}. Seed: {seed}.")
        _print_entrants(board.entrants())
    raise typer.Exit(status)


def trajectories(
    game: Name,
    out: Annotated[Path, typer.Option(metavar="FOLDER", help="A new or empty folder.")],
    bots: Annotated[
        str, typer.Option(metavar="LIST", help="The last fills the seats that are left.")
    ] = "easy",
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games to play.")] = 100,
    seed: Seed = None,
    jobs: Jobs = None,
    players: Players = None,
    mode: Mode = None,
    option: Options = None,
    pack: Pack = None,
) -> None:
    """Save games between bots as arrays of observations, masks, actions and results."""
    from starhall.rl.extra import needing

    names = split_list(bots, "--bots")
    loaded = load_game(game, players, mode, option, pack, len(names))
    seed = secrets.randbelow(10**9) if seed is None else seed
    export = needing("recording").Export.begun(loaded, names, games, seed, out)
    lengths: list[int] = []
    status = _play(export, jobs, None, lengths.append)
    where = one_line(str(export.folder))
    say(f"Saved {len(lengths):,} games with {sum(lengths):,} decisions in {where}. Seed: {seed}.")
    raise typer.Exit(status)


def _play(
    job: "Job[Result]", jobs: int | None, scheduler: str | None, add: Callable[[Result], None]
) -> int:
    """Hand each finished game on, and give the exit status. A run cut short keeps what it has."""
    from starhall.cli.running import crew_for, progress_bar, stopped_like_ctrl_c, uninterrupted
    from starhall.lab.workers import WorkerLost

    try:
        with (
            stopped_like_ctrl_c(),
            crew_for(jobs, scheduler, job.games) as crew,
            closing(crew.results(job)) as finished,
            progress_bar(job.games) as advance,
        ):
            for result in finished:
                with uninterrupted():
                    add(result)
                advance()
    except KeyboardInterrupt:
        note("Stopped early.", "yellow")
        return INTERRUPTED
    except (WorkerLost, StarhallError) as error:
        note(f"Error: {error}", "red")
        return MISTAKE if isinstance(error, StarhallError) else 1
    return 0


def _print_entrants(entrants: "list[Entrant]") -> None:
    rows = [
        [
            each.bot,
            f"{round(each.rating.elo):+}",
            f"{round(each.rating.low):+} to {round(each.rating.high):+}",
            f"{each.games:,}",
            _share(each.wins),
        ]
        for each in entrants
    ]
    print_table(["Bot", "Elo", "95% interval", "Games", "Wins"], rows)
    names = [each.bot for each in entrants]
    rows = [[each.bot, *(_share(each.ahead_of.get(name)) for name in names)] for each in entrants]
    print_table(["Finished ahead of", *names], rows)


def _share(rate: "Rate | None") -> str:
    return "-" if rate is None else f"{rate.rate:.1%}"
