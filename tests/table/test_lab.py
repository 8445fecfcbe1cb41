"""The editor's runs of the lab: what is asked, the queue, and the process."""

import multiprocessing
import os
import sys

import pytest

from starhall.engine.definition import definition
from starhall.packs.versions import first_version
from starhall.table import limits
from starhall.table.errors import Conflict, TooMany
from starhall.table.jobs.lab_requests import request_for
from starhall.table.storage import lab_runs, own_packs
from starhall.table.storage.database import database_url, open_database
from starhall.table.storage.lab_runs import Finished
from starhall.table.storage.own_packs import OwnPack
from tests.table.serving import serving, wait_for
from tests.table.test_own_packs import ALIEN, Editor

COSMOS = definition("cosmos")
HOUSE = first_version(COSMOS)
NAME = "<img src=x onerror=alert(1)>"


def asked(section, key, **values):
    entries = HOUSE[section] | {key: HOUSE[section][key] | values}
    return request_for(COSMOS, HOUSE | {section: entries}, 1, {}, 500)


def test_the_options_bring_a_changed_card_into_play():
    key = next(key for key, card in HOUSE["cards"].items() if card.get("deck") == "spiral")
    request = asked("cards", key, points=9)
    assert (request.only, request.compares) == ([f"cards.{key}"], False)
    assert (request.options["deck"], request.experiment_games) == ("spiral", 400)
    key = next(key for key, each in HOUSE["microorganisms"].items() if each["kind"] == "promo")
    options = asked("microorganisms", key, elements=["h"]).options
    assert (options["microorganisms"], options["promos"]) == ("advanced", True)


def test_a_change_that_no_seat_takes_is_compared_with_the_built_in_pack():
    request = asked("events", next(iter(HOUSE["events"])), effect="warm 2")
    assert (request.compares, request.plain_games, request.experiment_games) == (True, 500, 0)


def test_a_pack_that_only_renames_or_cannot_be_played_gets_no_run(server):
    mine = Editor(server)
    mine.save(ALIEN, name="Bob")
    assert "plays just as house@1" in mine.ask("POST", "/lab").json()["message"]
    mine.do("POST", "/clear", {"revision": 2, "section": "meteors", "everything": True})
    assert "cannot be played yet" in mine.ask("POST", "/lab").json()["message"]
    assert [mine.ask("GET", path).status_code for path in ("/lab", "/lab/report")] == [404, 404]


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.services)])
def database(request, tmp_path):
    if request.param == "sqlite":
        return tmp_path / "tables.sqlite"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def db(database):
    """A database with the packs a to e, and no server."""
    engine = open_database(database_url(str(database)))
    with engine.begin() as connection:
        for key in "abcde":
            own_packs.create(connection, OwnPack(key, "", "", 1, 0, 0, True, 0), {}, {}, "key")
        yield connection
    engine.dispose()


def queue(db, **askers):
    for key, asker in askers.items():
        lab_runs.add(db, key, 1, asker, key.encode())


def test_askers_take_turns_and_one_run_goes_at_a_time(db, monkeypatch):
    queue(db, a="ann", b="ann", c="ann", d="ben")
    with pytest.raises(TooMany, match="You have 3 runs"):
        queue(db, e="ann")
    with pytest.raises(Conflict):
        queue(db, a="cy")
    monkeypatch.setattr(limits, "LAB_RUNS", 4)
    with pytest.raises(TooMany, match="all the runs"):
        queue(db, e="cy")
    assert [lab_runs.load(db, key).ahead for key in "adbc"] == [0, 1, 2, 3]
    for key in "adbc":
        assert (lab_runs.take(db, "one"), lab_runs.take(db, "other")) == (key.encode(), None)
        lab_runs.finish(db, "one", Finished("", "{}"))


def test_a_run_whose_server_died_is_begun_once_more(db, monkeypatch):
    monkeypatch.setattr(limits, "LAB_LEASE_SECONDS", -1)
    queue(db, a="ann", b="ben")
    assert [lab_runs.take(db, claim) for claim in ("one", "two")] == [b"a", b"a"]
    assert not lab_runs.note_progress(db, "one", 1, 2)
    assert (lab_runs.take(db, "three"), lab_runs.load(db, "a").status) == (b"b", "failed")


def test_a_cancelled_run_stores_nothing_and_leaves_the_last_result(db):
    for number, cancels in ((1, False), (2, True)):
        queue(db, a="ann")
        lab_runs.take(db, "one")
        if cancels:
            lab_runs.cancel(db, "a")
        lab_runs.finish(db, "one", Finished("", f'{{"revision": {number}}}'))
    run = lab_runs.load(db, "a")
    assert (run.status, run.result) == ("cancelled", {"revision": 1})


def changed(server):
    mine = Editor(server)
    assert mine.save(ALIEN, name=NAME, cost="1").json()["mistakes"] == []
    return mine


def test_the_panel_says_what_a_run_measures(server, monkeypatch):
    monkeypatch.setattr(lab_runs, "next_due", lambda _: None)
    mine = changed(server)
    mine.do("POST", "/lab", {"options": {"players": 3}})
    panel = mine.get(f"/packs/{mine.id}/lab").text
    mine.do("DELETE", "/lab")
    assert ("by getting &lt;img src=x" in panel, "3 players" in panel) == (True, True)


def reaches(mine, status):
    return wait_for(lambda: (run := mine.do("GET", "/lab"))["status"] == status and run)


@pytest.mark.long
def test_a_run_gives_its_owner_a_report_in_which_names_are_text(database, monkeypatch):
    monkeypatch.setattr("starhall.system.idle._lower", lambda _: None)  # Others keep the CPU busy.
    with serving(database) as server:
        mine = changed(server)
        mine.do("POST", "/lab", {"games": 20})
        run = reaches(mine, "done")
        (card,) = run["result"]["effects"] + run["result"]["unmeasured"]
        assert (run["done"], run["result"]["games"], card["component"]) == (20, 20, ALIEN)
        for page in (mine.ask("GET", "/lab/report").text, mine.get(f"/packs/{mine.id}/lab").text):
            assert ("&lt;img src=x" in page, "<img src=x" in page) == (True, False)
        mine.do("PATCH", "", {"shared": True})
        stranger = Editor(server)
        stranger.id = mine.id
        assert stranger.ask("GET", "/lab/report").status_code == 403


@pytest.mark.long
def test_a_runs_process_is_idle_and_ends_with_a_cancel_or_its_server(database, monkeypatch):
    monkeypatch.setattr("starhall.table.jobs.lab_queue.LOOK_SECONDS", 0.2)

    def processes():
        return [each for each in multiprocessing.active_children() if each.name == "idle"]

    with serving(database) as server:
        mine = changed(server)
        mine.do("POST", "/lab")
        (process,) = wait_for(processes)
        if sys.platform == "linux":
            wait_for(lambda: os.sched_getscheduler(process.pid) == os.SCHED_IDLE)
        mine.do("DELETE", "/lab")
        wait_for(lambda: not processes())
        mine.do("POST", "/lab")
        wait_for(processes)
    assert not processes()
    with serving(database) as mine.server:
        reaches(mine, "running")
        with serving(database) as mine.server:
            assert len(wait_for(processes)) == 1
            mine.do("DELETE", "/lab")
            wait_for(lambda: not processes())
