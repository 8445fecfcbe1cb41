"""Runs a whole study from Python."""

from collections.abc import Callable, Sequence

from starhall.engine.errors import SetupError
from starhall.engine.game import Game
from starhall.lab.experiment.design import Design
from starhall.lab.simulation import Simulation, default_bots
from starhall.lab.stages import play_stages
from starhall.lab.study import GAMES, Lineup, Outcome, Study
from starhall.lab.workers import local_pool


def conduct(
    games: Sequence[Game],
    *,
    seed: int,
    bots: Sequence[str] = (),
    plain_games: int = GAMES,
    experiment_games: int | None = None,
    only: Sequence[str] = (),
    jobs: int = 1,
    progress: Callable[[int, int], None] = lambda done, total: None,
    is_cancelled: Callable[[], bool] = lambda: False,
) -> Outcome:
    """Study one game, or compare two that differ in their pack, as `starhall simulate` does.

    After every game, `progress` hears how many of all are done, and `is_cancelled` is asked.
    A cancelled study gives what its finished games show.
    """
    if len(games) not in (1, 2) or plain_games < 1 or (experiment_games or 0) < 0:
        raise SetupError("A study takes one game or two, and plays at least one plain game.")
    bots = bots or default_bots(games)
    simulations = tuple(Simulation.checked(game, bots, plain_games, seed) for game in games)
    study = Study(Lineup(simulations, Design.checked(simulations, experiment_games, only)))

    def advance() -> None:
        progress(study.done, study.total)

    with local_pool(jobs) as pool:
        play_stages(study.stages(), pool, advance, is_cancelled=is_cancelled)
    return study.outcome()
