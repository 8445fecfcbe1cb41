"""The commands that play a game, or look back on one."""

from pathlib import Path
from typing import Annotated

import typer

from starhall.cli.options import (
    GAMES,
    AddedBots,
    Mode,
    Options,
    Pack,
    Players,
    add_bots,
    load_game,
    split_list,
)
from starhall.engine.errors import SetupError
from starhall.locale import _
from starhall.records.match import Match
from starhall.records.players import usual_name

Record = Annotated[Path, typer.Argument(help="A record, from `play` or from the table.")]


def serve(
    host: Annotated[
        str,
        typer.Option(metavar="ADDRESS", help="Where to listen. By default, this computer only."),
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="By default 8742. 0 takes a free one."),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address at which others reach the table.")
    ] = None,
    database: Annotated[
        str | None, typer.Option(metavar="URL", help="By default, SQLite in your data folder.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    open_to_all: Annotated[
        bool, typer.Option("--open-to-all", help="Let every visitor create tables.")
    ] = False,
    joining: Annotated[
        str | None,
        typer.Option(
            metavar="open|invitation",
            help="Who can make a profile. By invitation, once others can reach the table.",
        ),
    ] = None,
    smtp: Annotated[
        str | None,
        typer.Option(metavar="URL", help="A mail server, such as smtp://USER@HOST, for e-mail."),
    ] = None,
    mail_from: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="The sender of that e-mail.")
    ] = None,
    added: AddedBots = None,
) -> None:
    """Start the table, to play in a browser."""
    from starhall import table

    add_bots(added)
    table.serve(
        host=host,
        port=port,
        public_url=public_url,
        database=database,
        open_browser=not no_browser,
        open_to_all=open_to_all,
        joining=joining,
        smtp=smtp,
        mail_from=mail_from,
    )


def play(
    game: Annotated[str | None, typer.Argument(help=f"One of: {GAMES}.")] = None,
    people: Annotated[
        str | None, typer.Option(metavar="LIST", help="Such as Ann,Ben. One person by default.")
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(metavar="LIST", help="Such as easy,normal. The last fills any seats left."),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same dice and bots.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="By default, a file in your data folder.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")
    ] = None,
    added: AddedBots = None,
    players: Players = None,
    mode: Mode = None,
    option: Options = None,
    pack: Pack = None,
) -> None:
    """Play a game in the terminal."""
    from starhall.cli.play import TerminalGame
    from starhall.cli.seating import new_record_path, seat_players, unused

    add_bots(added)
    if resume is not None:
        match = Match.load(resume, seed)
        setup = (people, bots, players, mode, option, pack)
        if game not in (None, match.game.name) or any(flag is not None for flag in setup):
            raise SetupError(
                _("A saved game keeps its game, seats, options and pack: leave them out.")
            )
    elif game is None:
        raise SetupError(
            _("Name a game ({games}), or a saved one with --resume FILE.", games=GAMES)
        )
    else:
        names = (
            [usual_name(0, [], is_bot=False)] if people is None else split_list(people, "--people")
        )
        levels = [] if bots is None else split_list(bots, "--bots")
        match = Match(load_game(game, players, mode, option, pack, len(names + levels)), seed)
        match.players = seat_players(match.game, names, levels)
    path = unused(save) if save else resume or new_record_path(match.game)
    TerminalGame(match, path, seed, resumed=path is resume).run()


def replay(
    file: Record,
    step: Annotated[bool, typer.Option("--step", help="Show the board at each turn.")] = False,
) -> None:
    """Check a saved game against the rules, and tell it move by move."""
    from starhall.cli.replay import run

    run(Match.load(file), step=step)


def review(
    file: Record,
    seconds: Annotated[
        int | None, typer.Option(min=1, max=3600, metavar="N", help="Think so long at most.")
    ] = None,
    top: Annotated[int, typer.Option(min=0, metavar="N", help="Mistakes shown for a seat.")] = 3,
    play_on: Annotated[
        int | None, typer.Option(metavar="MOMENT", help="Play on from there, in a new record.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not text.")] = False,
) -> None:
    """Chart a saved game's chances, and find its mistakes and its luck."""
    from starhall.cli.review import go_on, run

    if play_on is None:
        run(Match.load(file), file, seconds=seconds, top=top, as_json=as_json)
    else:
        go_on(Match.load(file), play_on)
