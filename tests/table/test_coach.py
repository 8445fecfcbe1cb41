import asyncio
import re
import threading
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from unittest import mock

import pytest

from starhall.records.players import Player
from starhall.table import limits
from starhall.table.jobs.workers import WorkerFailed
from starhall.table.play import coaching
from tests.coach.games import BLUNDER, blundered, opening
from tests.table.serving import wait_for

GAME = "cosmic-run"
PEOPLE = [{"kind": "person"}, {"kind": "open"}]
NAMES = ["<b>Ada", "Bo"]


@pytest.fixture
def server(sqlite_server, monkeypatch):
    """The coach thinks as little as it can, and a review is not cut short by a busy machine."""
    monkeypatch.setattr(limits, "HINT_SECONDS", 0)
    quick = partial(coaching.Reviewer, seconds=float("inf"), worlds=1)
    monkeypatch.setattr(coaching, "Reviewer", quick)
    coach = sqlite_server.shared.hall.coach
    monkeypatch.setattr(coach, "_hint_meter", limits.Meter(limits.HINTS))
    monkeypatch.setattr(coach, "_review_meter", limits.Meter(limits.REVIEWS))
    yield sqlite_server
    sqlite_server.cookies.clear()


def ask_hint(player, position=None):
    return player.ask("POST", "/hint", {"position": position or player.state()["position"] or ""})


def refusal(response):
    return response.status_code, response.json()["error"]


def against_bots(server):
    match = opening("55555", 1)
    match.players[1 - match.state.current_seat] = Player(name="Bot", bot="easy")
    return server.upload(match.to_record())


def finished(server):
    """A table at which the first player blundered, and the second resigned."""
    match = blundered()
    match.players = [Player(name=name) for name in NAMES]
    player = server.upload(match.to_record())
    player.do("POST", f"/seats/{match.state.current_seat}/resign")
    return player


def test_a_person_alone_gets_a_hint_that_can_be_played(server):
    player = against_bots(server)
    state = player.state()
    found = ask_hint(player).json()
    assert (state["hints"], len(found["choices"])) == (True, 3)
    assert {"what": "Planet 5: five 5s", "chance": 1} in found["odds"]
    assert player.state() == state
    actions = found["choices"][0]["actions"]
    player.do("POST", "/moves", {"position": state["position"], "actions": actions})
    late = ask_hint(player, state["position"])
    assert (refusal(late), late.json()["table"]) == ((409, "stale"), player.state())
    assert refusal(ask_hint(player.spectator())) == (403, "forbidden")


@pytest.mark.parametrize("hints", [False, True])
def test_several_people_have_hints_only_if_it_was_set_up_so(server, hints):
    body = {"game": GAME, "seats": PEOPLE} | ({"hints": True} if hints else {})
    host = server.admitted(server.post("/api/tables", json=body))
    players = sorted([host, host.invite(1, "Guest")], key=lambda p: not p.state()["your_turn"])
    statuses = [ask_hint(player).status_code for player in players]
    assert statuses == ([200, 409] if hints else [403, 403])
    assert ('id="hint"' in server.get(f"/tables/{host.table}", headers=host.headers).text) == hints
    host.do("POST", "/seats/0/resign")
    assert host.do("POST", "/rematch")["hints"] == hints


def test_hints_keep_to_their_limits(server, monkeypatch):
    coach, player, other = server.shared.hall.coach, against_bots(server), against_bots(server)
    monkeypatch.setattr(coach, "_hint_meter", limits.Meter(limits.Rate("hints", 1, 0)))
    first = ask_hint(player).json()
    assert ask_hint(player).json() == first
    assert "Too many hints" in ask_hint(other).json()["message"]
    monkeypatch.setattr(limits, "HINTS_WAITING", 0)
    assert "busy" in ask_hint(other).json()["message"]


@pytest.mark.long
def test_a_finished_game_is_reviewed_once_for_everyone(server, monkeypatch):
    player = finished(server)
    chances = player.do("POST", "/review")["chances"]
    review = wait_for(lambda: player.do("POST", "/review")["review"])
    assert [mistake["played"]["actions"] for mistake in review["mistakes"]] == [[BLUNDER]]
    monkeypatch.setattr(limits, "REVIEWS_WAITING", 0)
    assert player.spectator().do("POST", "/review") == {
        "progress": 1,
        "chances": chances,
        "review": review,
    }
    assert review["chances"] == chances
    assert refusal(finished(server).ask("POST", "/review")) == (429, "too-many")
    page = server.get(f"/tables/{player.table}/review").text
    assert ("&lt;b&gt;Ada" in page, NAMES[0] in page, "Better" in page) == (True, False, True)
    last = server.get(f"/tables/{player.table}/review/2?seat=1").json()
    assert (bool(last["regions"]), last["lines"][-1]) == (True, player.state()["result"]["verdict"])
    assert refusal(server.get(f"/tables/{player.table}/review/3")) == (404, "not-found")


def test_a_caption_is_whole_sentences_and_opens_no_turn_after_the_end(server):
    player = finished(server)
    first, last = (server.get(f"/tables/{player.table}/review/{at}").json() for at in (0, 2))
    assert all(line.endswith(".") for line in first["lines"])
    turns = [sum(line.startswith("Turn ") for line in each["lines"]) for each in (first, last)]
    assert turns == [1, 0]


@contextmanager
def held_up(server):
    """As if another table's review were under way."""
    coach, free = server.shared.hall.coach, threading.Event()

    @asynccontextmanager
    async def busy():
        await asyncio.to_thread(free.wait)
        yield

    with mock.patch.object(coach, "_reviewing", busy()):
        try:
            yield
        finally:
            free.set()


def test_a_players_own_decisions_come_first_in_their_review(server):
    host, guest = server.pair("cosmic-run")
    host.do("POST", "/seats/0/resign")
    wait_for(lambda: guest.do("POST", "/review")["review"])
    page = server.get(f"/tables/{guest.table}/review", headers=guest.headers).text
    assert re.findall(r"Costliest decisions: .*?seat-(\d)", page) == ["1", "0"]


def test_the_chart_does_not_wait_for_the_review(server):
    player = finished(server)
    with held_up(server):
        page = server.get(f"/tables/{player.table}/review").text
        begun = player.do("POST", "/review")
    assert ("<polyline" in page, "<progress" in page) == (True, True)
    assert (len(begun["chances"]), begun["review"]) == (3, None)


def test_an_eager_coach_loads_each_game_once_before_a_hint_is_asked(server, monkeypatch):
    coach, loaded = server.shared.hall.coach, []

    async def run(work, game):
        loaded.append(work(game) or game)

    monkeypatch.setattr(coach, "_run", run)
    monkeypatch.setattr(coach, "is_eager", True)
    server.create(GAME, "person", "open", "open", players=3)
    for _ in range(2):
        server.create(GAME, "person", "random", players=2).state()
    assert [game.num_seats for game in loaded] == [2]


def test_a_game_in_play_is_not_looked_back_on(server):
    player = against_bots(server)
    assert refusal(player.ask("POST", "/review")) == (409, "conflict")
    assert refusal(player.ask("POST", "/play-on", {"moment": 0})) == (409, "conflict")
    for path in ("review", "review/0"):
        assert (
            server.get(f"/tables/{player.table}/{path}", headers=player.headers).status_code == 409
        )


@pytest.mark.long
def test_a_failed_worker_is_reported_and_can_be_asked_again(server, monkeypatch):
    async def fail(*_):
        raise WorkerFailed("its process ended")

    player, alone = finished(server), against_bots(server)
    with monkeypatch.context() as patch:
        patch.setattr(server.shared.hall.coach, "_run", fail)
        assert "could not" in ask_hint(alone).json()["message"]
        failure = wait_for(lambda: player.ask("POST", "/review").json().get("message"))
        assert "its process ended" in failure
    assert ask_hint(alone).is_success
    assert wait_for(lambda: player.do("POST", "/review")["review"])


def test_playing_on_makes_a_new_table_at_that_moment(server):
    player, seat = finished(server), blundered().moves[1].seat
    before = player.state()
    alone = server.admitted(player.ask("POST", "/play-on", {"moment": 0, "seat": seat})).state()
    assert (alone["your_seats"], alone["seats"][1 - seat]["bot"]) == ([seat], "normal")
    assert alone["view"] == player.do("GET", f"/replay/0?seat={seat}")["view"]
    assert BLUNDER in alone["legal_actions"]
    both = server.admitted(player.ask("POST", "/play-on", {"moment": 2})).state()
    assert (both["your_seats"], both["result"], both["hints"]) == ([0, 1], None, True)
    assert player.state() == before
    for body in ({"moment": 3}, {"moment": -1}, {"moment": 0, "seat": 2}):
        assert refusal(player.ask("POST", "/play-on", body)) == (400, "invalid")


def test_the_moves_of_a_bot_whose_seat_is_taken_over_stay_its_own(server):
    match = blundered()
    seat = match.moves[1].seat
    match.players[seat] = Player(name="Bot", bot="easy")
    match.players[1 - seat] = Player(name="Ada", resigned=True)
    player = server.upload(match.to_record())
    taken = server.admitted(player.ask("POST", "/play-on", {"moment": 1, "seat": seat}))
    assert (taken.state()["result"], taken.state()["your_seats"]) == (None, [seat])
    taken.do("POST", f"/seats/{seat}/resign")
    review = wait_for(lambda: taken.do("POST", "/review")["review"])
    own = review["seats"][seat]
    assert (own["bot_moves"], own["decisions"], own["mistakes"]) == (1, 0, 0)
    page = server.get(f"/tables/{taken.table}/review").text
    assert "1 move that a bot made for Bot" in page
    assert ("is not trained for this pack" in page) == review["rough"]


def test_a_stranger_needs_the_right_to_create_tables_to_play_on(server):
    player = finished(server)
    path, remote = f"/api/tables/{player.table}/play-on", {"X-Forwarded-For": "192.0.2.1"}
    assert refusal(server.post(path, json={"moment": 0}, headers=remote)) == (403, "forbidden")
    assert server.post(path, json={"moment": 0}, headers=remote | player.headers).is_success


@pytest.mark.browser
@pytest.mark.long
def test_from_the_review_to_a_hint_in_the_browser(server, new_page):
    from tests.table.browser import (
        LAPTOP,
        PHONE,
        in_sight,
        log_of,
        resize,
        scrolls_sideways,
        settled,
        sit,
        use_tool,
    )

    page, player = new_page(), finished(server)
    sit(page, player)
    with held_up(server):
        page.get_by_role("link", name="Review").click()
        page.wait_for_url("**#2")
        assert (page.locator(".curve").count(), page.is_visible("#next-mistake")) == (4, False)
    page.wait_for_selector(".coach-ring.is-worse", state="attached")
    assert (page.locator("#mistake-marks > *").count(), page.is_visible("#next-mistake")) == (
        1,
        True,
    )
    assert "Planet 6" in page.locator(".comparison .coach-text").last.inner_text()
    for size in (PHONE, LAPTOP):
        resize(page, size)
        for part in ("#board", ".plot", ".comparison .coach-text"):
            assert in_sight(page, part), (size, part)
    page.keyboard.press("ArrowRight")
    page.wait_for_url("**#1")
    assert page.locator(".coach-ring").count() == 0
    page.locator(".mistake > .entry").click()
    page.wait_for_url("**#0")
    page.set_viewport_size(PHONE)
    assert not scrolls_sideways(page)
    page.click("#play-on")
    page.wait_for_url("**/tables/*")
    settled(page)
    use_tool(page, "#hint")
    page.wait_for_selector(".coach-ring.is-best", state="attached")
    assert (page.locator(".coach-choice").count(), scrolls_sideways(page)) == (3, False)
    page.click("#coach-picks > :nth-child(2)")
    assert in_sight(page, "#coach-picks > *, .is-current > .coach-text")
    page.click("#coach-whole")
    assert in_sight(page, ".coach-text, .is-current > .coach-detail")
    before = log_of(page)
    page.locator(".coach-choice [data-actions]").first.click()
    wait_for(lambda: log_of(page) != before)
    settled(page)
    page.click("#coach-close")
    assert page.locator(".coach-ring").count() == 0
