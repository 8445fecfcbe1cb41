"""`/metrics` opens only to its own token, and tells nothing of any table or person."""

import pytest
from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy.exc import OperationalError

from starhall.engine.errors import StarhallError
from starhall.table.storage import outbox
from tests.table.club.people import bearer, public
from tests.table.positions import ANY_GAME

TOKEN = "m" * 32
MOVES = "/api/tables/{table}/moves"


@pytest.fixture(scope="module")
def watched(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STARHALL_METRICS_TOKEN", TOKEN)
        with public(tmp_path_factory.mktemp("metrics") / "tables.sqlite") as server:
            yield server


def scrape(server):
    text = server.get("/metrics", headers=bearer(TOKEN)).text
    return {
        (sample.name.removeprefix("starhall_"), *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }


def test_without_a_token_not_even_this_computer_gets_metrics(sqlite_server):
    assert sqlite_server.get("/metrics").status_code == 404


def test_only_the_token_opens_the_metrics_and_it_opens_nothing_else(watched):
    for headers in ({}, bearer(watched.host_key), {"X-Host-Key": watched.host_key}):
        assert watched.get("/metrics", headers=headers).status_code == 403
    body = {"game": ANY_GAME, "seats": [{"kind": "person"}] * 2}
    headers = bearer(TOKEN) | {"X-Host-Key": TOKEN}
    assert watched.post("/api/tables", json=body, headers=headers).status_code == 403


def test_play_is_counted_without_ids_or_keys(watched):
    before, player = scrape(watched), watched.create(ANY_GAME, "person", "person")
    player.move()
    watched.request("INVENTED", f"/nowhere/{player.table}")
    watched.get(f"/static/table/{player.table}")
    with player.screen():
        after = scrape(watched)
    for key in [
        ("move_seconds_count", "person"),
        ("http_requests_total", "POST", MOVES, "200"),
        ("http_requests_total", "other", "other", "404"),
        ("tables_unfinished",),
        ("tables_watched",),
        ("sockets",),
    ]:
        assert after[key] - before.get(key, 0) == 1, key
    assert [each for each in (player.table, player.key, TOKEN) if each in str(after)] == []


def test_a_failing_database_shows_in_a_scrape(watched, monkeypatch):
    def fail(_db):
        raise OperationalError("", None, Exception("gone"))

    before = scrape(watched)
    monkeypatch.setattr(outbox, "count", fail)
    after = scrape(watched)
    assert (before["database_up",], after["database_up",]) == (1, 0)
    assert after["database_errors_total",] == before["database_errors_total",] + 1


@pytest.mark.parametrize(("token", "cause"), [("short", "16 to 200"), (TOKEN, "must differ")])
def test_a_weak_token_or_the_hosts_key_is_refused(tmp_path, monkeypatch, token, cause):
    monkeypatch.setenv("STARHALL_HOST_KEY", TOKEN)
    monkeypatch.setenv("STARHALL_METRICS_TOKEN", token)
    with pytest.raises(StarhallError, match=cause), public(tmp_path / "tables.sqlite"):
        pass
