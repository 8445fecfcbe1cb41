"""A real scheduler and real workers, all on loopback."""

import os
import socket
from contextlib import closing
from dataclasses import replace

import pytest

from starhall.engine.errors import SetupError
from starhall.lab.cluster import cluster_pool
from starhall.lab.experiment.design import Experiment
from starhall.lab.study import Lineup, Study
from starhall.lab.workers import WorkerLost
from tests.cli.conftest import run  # noqa: F401
from tests.lab.games import simulation_of


@pytest.fixture(scope="module")
def cluster():
    from distributed import LocalCluster

    with LocalCluster(
        host="127.0.0.1", processes=True, dashboard_address=None, n_workers=2, threads_per_worker=2
    ) as started:
        yield started


@pytest.mark.parametrize("address", ["", "8786", "http://127.0.0.1:8786", "tcp://127.0.0.1:0"])
def test_what_is_no_address_starts_no_cluster(address):
    with pytest.raises(SetupError, match="address is like"), cluster_pool(address, print):
        pass


@pytest.mark.long
def test_a_port_with_no_scheduler_is_named(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr("starhall.lab.cluster.SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(SetupError, match=f"answers at {address}"), cluster_pool(address, print):
            pass


@pytest.mark.long
def test_a_cluster_writes_the_same_files_as_one_process(cluster, run, tmp_path):  # noqa: F811
    outputs = []
    for pool in (["--jobs", 1], ["--scheduler", cluster.scheduler_address]):
        flags = ["--bots", "random", "--games", 12, "--seed", 3, "--json", *pool]
        files = ["--out", "rows.csv", "--report", "report.html"]
        ran = run("simulate", simulation_of().game.name, *flags, *files)
        assert ran.status == 0
        outputs.append([ran.out, *((tmp_path / name).read_bytes() for name in files[1::2])])
    assert outputs[0] == outputs[1]


@pytest.mark.long
def test_a_run_stopped_on_a_cluster_resumes_there(cluster, run, monkeypatch):  # noqa: F811
    flags = ["simulate", simulation_of().game.name, "--bots", "random", "--games", 4, "--seed", 3]
    unbroken, add = run(*flags, "--json", "--jobs", 1), Experiment.add

    def stop_at_the_fifth(experiment, game):
        add(experiment, game)
        if experiment.games == 5:
            raise KeyboardInterrupt

    flags += ["--json", "--scheduler", cluster.scheduler_address]
    with monkeypatch.context() as patch:
        patch.setattr(Experiment, "add", stop_at_the_fifth)
        assert run(*flags).status == 130
    resumed = run(*flags)
    assert (resumed.out, "Resuming after 9 games" in resumed.err) == (unbroken.out, True)


@pytest.mark.long
def test_a_killed_worker_changes_nothing(cluster):
    import psutil

    lineup = Lineup((simulation_of(games=40),))
    here, there = Study(lineup), Study(lineup)
    for number in range(lineup.games):
        here.add(lineup.play(number))
    victim = psutil.Process(cluster.workers[0].pid)
    assert os.getpid() in [parent.pid for parent in victim.parents()]
    with cluster_pool(cluster.scheduler_address, print) as pool:
        for results in pool.results(lineup):
            there.add(results)
            if there.games == 5:
                # It dies with games under way, and perhaps with results not yet fetched.
                victim.kill()
    assert there.outcome().to_dict() == here.outcome().to_dict()


@pytest.mark.long
def test_a_games_error_and_another_release_are_reported(cluster, monkeypatch):
    simulation = simulation_of()
    with cluster_pool(cluster.scheduler_address, print) as pool:
        with pytest.raises(SetupError, match="Unknown bot"):
            list(pool.results(replace(simulation, bots=("nobody", "nobody"))))
        monkeypatch.setattr("starhall.lab.cluster.version", lambda _: "0.0.1")
        with pytest.raises(SetupError, match=r"this computer 0\.0\.1"):
            list(pool.results(simulation))


@pytest.mark.long
@pytest.mark.filterwarnings("ignore:Port 8787")
def test_a_scheduler_that_stops_ends_the_run():
    from distributed import LocalCluster

    with (
        LocalCluster(host="127.0.0.1", processes=True, dashboard_address=None, n_workers=1) as own,
        cluster_pool(own.scheduler_address, print) as pool,
        closing(pool.results(simulation_of(games=10**6))) as finished,
    ):
        next(finished)
        own.close()
        with pytest.raises(WorkerLost, match="scheduler"):
            list(finished)
