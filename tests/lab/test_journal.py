import sys
from contextlib import closing
from dataclasses import replace
from itertools import islice
from types import SimpleNamespace

import pytest

from starhall.bots.networks import own_network
from starhall.lab.experiment.design import Design
from starhall.lab.journal import Journal, is_outdated, journal_path, unfinished_seed
from starhall.lab.stages import Stage
from starhall.lab.study import Lineup
from tests.lab.games import simulation_of

BACKWARDS = SimpleNamespace(results=lambda job: (job.play(n) for n in reversed(range(job.games))))


def played_by(journal, most=None):
    """The results of a stage of five games, and which of them had to be played."""
    played = []
    job = SimpleNamespace(games=5, play=lambda number: played.append(number) or number / 3)
    with closing(journal), closing(journal.results(BACKWARDS, Stage("", job, float, print))) as all:
        return sorted(islice(all, most)), played


def test_only_the_missing_games_are_played(tmp_path):
    path = tmp_path / "a.run"
    assert played_by(Journal(path, pytest.fail), 2)[1] == [4, 3]
    assert played_by(Journal(path, pytest.fail)) == ([n / 3 for n in range(5)], [2, 1, 0])
    assert len(played_by(Journal(path, pytest.fail, fresh=True))[1]) == 5


@pytest.mark.parametrize("trouble", ["damaged", "in use", "no folder"])
def test_a_run_goes_on_without_a_journal_that_it_cannot_use(tmp_path, trouble):
    path, told = tmp_path / "a.run", []
    with closing(Journal(path if trouble == "in use" else tmp_path / "other", pytest.fail)):
        if trouble != "in use":
            path.write_text("This is no database. " * 50)
        journal = Journal(path / "b.run" if trouble == "no folder" else path, told.append)
        assert (len(played_by(journal)[1]), len(told), path.exists()) == (5, 1, True)


def test_only_the_same_run_is_resumed(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path)
    simulation = simulation_of()
    journal = Journal(journal_path(Lineup((replace(simulation, seed=-77),))), pytest.fail)
    assert unfinished_seed(Lineup((simulation,))) is None
    played_by(journal, 1)
    assert unfinished_seed(Lineup((simulation,))) == -77
    assert unfinished_seed(Lineup((simulation,), Design(9))) is None
    assert unfinished_seed(Lineup((replace(simulation, bots=("easy", "easy")),))) is None


def test_a_run_is_not_resumed_with_other_code_or_another_network(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    code = tmp_path / "journal_bot.py"
    code.write_text("import starhall\nclass Own(type(starhall.bot('random'))): pass\n")
    lineup = Lineup((simulation_of(bots=("journal_bot:Own",)),))
    network = own_network(lineup.simulations[0].game)
    network.parent.mkdir()
    paths = [journal_path(lineup)]
    played_by(Journal(paths[0], pytest.fail), 1)
    for changed in (code, network):
        changed.write_text("# changed")
        paths.append(journal_path(lineup))
    del sys.modules["journal_bot"]
    assert (len(set(paths)), list(map(is_outdated, paths))) == (3, [False, True, True])
