"""`starhall tournament`: plays the games, and prints the ratings."""

import json
from contextlib import AbstractContextManager
from dataclasses import asdict

import typer

from starhall.cli.console import INTERRUPTED, note, one_line, print_table, say
from starhall.cli.options import describe_game
from starhall.cli.running import play_all
from starhall.lab.rates import Rate
from starhall.lab.simulation import pack_label
from starhall.lab.tournament import Entrant, Scoreboard, Tournament
from starhall.lab.workers import Pool


def run(event: Tournament, pool: AbstractContextManager[Pool], *, as_json: bool) -> None:
    """Rate the bots, also after a run that was cut short."""
    game, board = event.game, Scoreboard(event.bots)
    status = play_all(event, pool, board.add)
    if status == INTERRUPTED:
        note("Stopped early.", "yellow")
    if board.games and as_json:
        heading = {"game": game.name, "options": game.options, "pack": pack_label(game)}
        counts = {"seed": event.seed, "games_requested": event.games, "games": board.games}
        entrants = [asdict(entrant) for entrant in board.entrants()]
        print(json.dumps(heading | counts | {"bots": entrants}, indent=2))
    elif board.games:
        say(one_line(describe_game(game)), "bold")
        say(f"Games: {board.games:,}. Seed: {event.seed}.")
        _print_entrants(board.entrants())
    raise typer.Exit(status)


def _print_entrants(entrants: list[Entrant]) -> None:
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


def _share(rate: Rate | None) -> str:
    return "-" if rate is None else f"{rate.rate:.1%}"
