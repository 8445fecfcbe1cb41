"""The commands in which bots play many games."""

import secrets
from pathlib import Path
from typing import Annotated

import typer

from starhall.cli.console import INTERRUPTED, note, one_line, say
from starhall.cli.notices import note_bots_limits, note_by_hand
from starhall.cli.options import (
    GameName,
    Jobs,
    Mode,
    Options,
    Pack,
    Players,
    Scheduler,
    load_game,
    split_list,
)
from starhall.engine.errors import SetupError
from starhall.packs.versions import base_of

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, not tables.")]
Games = Annotated[int, typer.Option(min=1, metavar="N", help="How many games to play.")]
Experiment = Annotated[
    int | None,
    typer.Option(
        min=0,
        metavar="N",
        help="Further games that measure what each card causes. By default, three times --games.",
    ),
]
LabBots = Annotated[
    str | None,
    typer.Option(
        metavar="LIST",
        help="Such as easy,normal:200. The last fills the seats that are left. By default, hard:1.",
    ),
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same games.")]


def simulate(
    game: GameName,
    bots: LabBots = None,
    games: Games = 200,
    experiment: Experiment = None,
    only: Annotated[
        str | None,
        typer.Option(metavar="LIST", help="Ids or sections: the experiment asks only of these."),
    ] = None,
    seed: Seed = None,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Start anew, and do not resume a stopped run.")
    ] = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a row a game, as .csv or .parquet.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write one .html page with charts.")
    ] = None,
    compare: Annotated[
        str | None,
        typer.Option(metavar="PACK", help="Play the same seeds with this pack too, or `house`."),
    ] = None,
    players: Players = None,
    mode: Mode = None,
    option: Options = None,
    pack: Pack = None,
) -> None:
    """Let bots play many games with their seats rotated, and sum up the results."""
    from starhall.cli.running import pool_for
    from starhall.cli.simulate import run
    from starhall.lab.experiment.design import GAMES_A_PLAIN_GAME, Design
    from starhall.lab.files import check_apart
    from starhall.lab.journal import unfinished_seed
    from starhall.lab.simulation import Simulation, default_bots
    from starhall.lab.study import Lineup

    names = [] if bots is None else split_list(bots, "--bots")
    packs = [pack] if compare is None else [pack, None if compare == "house" else Path(compare)]
    loaded = [load_game(game, players, mode, option, each, len(names)) for each in packs]
    if compare is not None and None in packs:
        # The built-in side is the version that the other rests on, so that only its changes count.
        at = packs.index(None)
        given = loaded[1 - at].setup
        if (base := base_of(given.definition, given.pack)) != given.pack:
            loaded[at] = given.definition.build(loaded[at].options, base)
    names = names or default_bots(loaded)
    check_apart(filter(None, (out, report)), [Path(each) for each in packs if each])
    asked = [] if only is None else split_list(only, "--only")

    def lined_up(seed: int) -> Lineup:
        simulations = tuple(Simulation.checked(each, names, games, seed) for each in loaded)
        return Lineup(simulations, Design.checked(simulations, experiment, asked))

    if seed is None and not fresh:
        seed = unfinished_seed(lined_up(0))
    lineup = lined_up(_given_or_random(seed))
    for each in loaded:
        note_bots_limits(each, names)
    pool = pool_for(jobs, scheduler, max(games, lineup.design.games // GAMES_A_PLAIN_GAME))
    run(lineup, pool, as_json=as_json, out=out, report=report, fresh=fresh)


def tune(
    game: GameName,
    vary: Annotated[
        list[str],
        typer.Option(metavar="KEY=VALUES", help="A stand-in, as SECTION.ID.FIELD=1..5. Repeat it."),
    ],
    target: Annotated[
        list[str],
        typer.Option(metavar="FIGURE=VALUE", help="Such as team_wins=70% or turns=30..40."),
    ],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The pack to write.")] = Path(
        "tuned.toml"
    ),
    trials: Annotated[
        int, typer.Option(min=1, max=1000, metavar="N", help="How many packs to try.")
    ] = 20,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="Games for each trial.")] = 100,
    experiment: Annotated[
        int | None,
        typer.Option(min=0, metavar="N", help="Further games a trial, if a target is an effect."),
    ] = None,
    bots: LabBots = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same pack.")
    ] = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    players: Players = None,
    mode: Mode = None,
    option: Options = None,
    pack: Pack = None,
) -> None:
    """Search for stand-in values that meet your targets, and write them as a pack."""
    from starhall.cli.running import pool_for
    from starhall.cli.tune import run
    from starhall.lab.simulation import Simulation, default_bots

    names = [] if bots is None else split_list(bots, "--bots")
    loaded = load_game(game, players, mode, option, pack, len(names))
    seed = _given_or_random(seed)
    names = names or default_bots([loaded])
    start = Simulation.checked(loaded, names, games, seed)
    note_bots_limits(loaded, names)
    run(start, pool_for(jobs, scheduler, games), vary, target, trials, out, experiment)


def train(
    game: GameName,
    games: Annotated[
        int, typer.Option(min=1, metavar="N", help="For the first mode. Others get a third.")
    ] = 6000,
    seed: Annotated[
        int, typer.Option(metavar="N", help="The same seed gives the same network.")
    ] = 1,
    jobs: Jobs = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="By default, a file in your data folder.")
    ] = None,
    minutes: Annotated[
        float | None, typer.Option(min=0.01, metavar="M", help="End each mode after so long.")
    ] = None,
    any_pack: Annotated[
        bool, typer.Option("--any-pack", help="Begin from nothing, on packs varied at random.")
    ] = False,
    players: Players = None,
    mode: Mode = None,
    option: Options = None,
    pack: Pack = None,
) -> None:
    """Teach the hard bot a pack by self-play, in every mode or in the one that is named."""
    from starhall.system.extras import require

    require("optax", "train", "Training")
    from starhall.bots.networks import own_network
    from starhall.bots.training.course import Course
    from starhall.cli.train import run

    loaded = load_game(game, players, mode, option, pack, 0)
    if players is not None or option:
        note("A network covers all player counts and options of its mode, and learns them all.")
    note_by_hand(loaded)
    if any_pack and (out is None or not loaded.setup.definition.inputs):
        raise SetupError("--any-pack needs --out FILE, and a game that declares its inputs.")
    modes = tuple(each.name for each in loaded.setup.definition.modes)
    if mode is not None or players is not None:
        modes = (loaded.options["mode"],)
    run(Course(loaded, modes, games, seed, out or own_network(loaded), any_pack, minutes), jobs)


def tournament(
    game: GameName,
    bots: Annotated[
        str, typer.Option(metavar="LIST", help="Such as easy,normal:200,module:Class.")
    ] = "random,easy,normal:200",
    games: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="In all. By default, 200 or a few more.")
    ] = None,
    seed: Seed = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
    players: Players = None,
    mode: Mode = None,
    option: Options = None,
    pack: Pack = None,
) -> None:
    """Let every bot play every other, and rate them."""
    from starhall.cli.running import pool_for
    from starhall.cli.tournament import run
    from starhall.lab.tournament import Tournament

    loaded = load_game(game, players, mode, option, pack, 0)
    event = Tournament.checked(loaded, split_list(bots, "--bots"), games, _given_or_random(seed))
    note_bots_limits(loaded, event.bots)
    run(event, pool_for(jobs, scheduler, event.games), as_json=as_json)


def trajectories(
    game: GameName,
    out: Annotated[Path, typer.Option(metavar="FOLDER", help="A new or empty folder.")],
    bots: Annotated[
        str, typer.Option(metavar="LIST", help="The last fills the seats that are left.")
    ] = "easy",
    games: Games = 100,
    seed: Seed = None,
    jobs: Jobs = None,
    players: Players = None,
    mode: Mode = None,
    option: Options = None,
    pack: Pack = None,
) -> None:
    """Save games between bots as arrays of observations, masks, actions and results."""
    from starhall.cli.running import play_all, pool_for
    from starhall.rl.extra import needing

    names = split_list(bots, "--bots")
    loaded = load_game(game, players, mode, option, pack, len(names))
    seed = _given_or_random(seed)
    note_bots_limits(loaded, names)
    export = needing("recording").Export.begun(loaded, names, games, seed, out)
    lengths: list[int] = []
    status = play_all(export, pool_for(jobs, None, games), lengths.append)
    export.sweep()
    if status == INTERRUPTED:
        note("Stopped early.", "yellow")
    where = one_line(str(export.folder))
    say(f"Saved {len(lengths):,} games with {sum(lengths):,} decisions in {where}. Seed: {seed}.")
    raise typer.Exit(status)


def _given_or_random(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else seed
