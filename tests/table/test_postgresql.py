"""Several server processes on one PostgreSQL database."""

import contextlib
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from starhall import Match
from tests.table import positions
from tests.table.mishaps import check_refusal_and_recovery
from tests.table.positions import ANY_GAME, GAMES
from tests.table.services import program
from tests.table.serving import owing, serving, spawned, wait_for

pytestmark = pytest.mark.services


@pytest.fixture(scope="module")
def pair(postgres):
    """Two processes that start, and so migrate, at the same moment."""
    database = postgres.new_database()
    with contextlib.ExitStack() as stack, ThreadPoolExecutor(2) as pool:
        yield list(pool.map(lambda _: stack.enter_context(spawned(database)), range(2)))


def both_show(mover, *screens):
    """Wait until the screens have the log of the mover's process. They ask only for pongs."""
    with mover.spectator().screen() as fresh:
        lines = fresh.lines
    wait_for(lambda: all(each.catch_up().lines == lines for each in screens))
    wait_for(lambda: screens[0].catch_up().regions == screens[1].catch_up().regions)


@contextlib.contextmanager
def watched(pair, player):
    """A spectator's screen on each process."""
    near, far = (player.spectator().through(server) for server in pair)
    with near.screen() as first, far.screen() as second:
        yield first, second


@pytest.mark.parametrize("name", GAMES)
def test_each_process_pushes_the_others_moves(pair, name):
    host, guest = pair[0].pair(name)
    guest = guest.through(pair[1])
    with watched(pair, host) as (near, far):
        start = len(far.lines)
        for _ in range(25):
            mover = owing(host, guest)
            mover.move()
            both_show(mover, near, far)
        assert len(far.lines) > start
        assert any(message.get("frames") for message in far.messages)
        host.do("POST", "/chat", {"text": "Hello over there"})
        wait_for(lambda: "Hello over there" in str(far.catch_up().messages[-1]))


def test_an_undo_reaches_the_other_process(pair):
    match, actions = positions.before_undoable()
    both = pair[0].upload(match.to_record())
    with watched(pair, both) as (near, far):
        start = list(far.lines)
        body = {"position": both.state()["position"], "actions": actions}
        position = both.do("POST", "/moves", body)["position"]
        wait_for(lambda: far.catch_up().lines != start)
        both.do("POST", "/undo", {"position": position})
        both_show(both, near, far)
        assert far.lines == start


def test_one_submission_sent_to_both_processes_plays_once(pair):
    first = pair[0].create(ANY_GAME, "person", "person")
    players = [first, first.through(pair[1])]
    with ThreadPoolExecutor(2) as pool:
        for _ in range(20):
            state = first.state()
            body = {"position": state["position"], "actions": state["legal_actions"][:1]}
            sent = [pool.submit(each.ask, "POST", "/moves", body) for each in players]
            assert sorted(each.result().status_code for each in sent) == [200, 409]
    first.do("POST", "/seats/0/resign")
    assert len(Match.from_record(players[1].do("GET", "/record")).moves) == 21


def test_bots_watched_from_both_processes_play_one_sound_game(pair):
    table = pair[0].create(ANY_GAME, "random", "random")
    with table.through(pair[1]).screen() as far:
        wait_for(lambda: far.catch_up().status["over"])
    assert Match.from_record(table.do("GET", "/record")).state.is_over


def test_a_lost_database_refuses_the_move_and_play_resumes(postgres, pair):
    player = pair[0].create(ANY_GAME, "person", "person")

    def lose():
        postgres.stop()
        assert pair[0].get("/api/health").status_code == 503

    with watched(pair, player) as (near, far):
        check_refusal_and_recovery(player, lose, postgres.start, "out of reach")
        both_show(player, near, far)
        player.move()
        both_show(player, near, far)


def test_a_dump_restores_every_table_and_key(postgres):
    old, new = postgres.new_database(), postgres.new_database()
    with serving(old) as server:
        mover = owing(*server.pair(ANY_GAME))
        state = mover.move()
        dump = subprocess.check_output([program("pg_dump"), "--format=custom", old])
    subprocess.run([program("pg_restore"), "--dbname", new], input=dump, check=True)
    with serving(new) as server:
        assert mover.through(server).state()["view"] == state["view"]


def test_news_arrives_whatever_characters_the_url_holds(postgres):
    database = postgres.new_database(stem="our tables+é?").replace("@", ":two%20words%2B%40@", 1)
    database += "?options=-c%20search_path%3Dpublic&application_name=a%20b%27"
    with serving(database) as one, serving(database) as other:
        player = one.create(ANY_GAME, "person", "person")
        with watched((one, other), player) as screens:
            for _ in range(3):
                player.move()
                both_show(player, *screens)


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1", "UTF8"])
def test_text_is_kept_or_refused_in_any_encoding(postgres, monkeypatch, encoding):
    database = postgres.new_database("-E", encoding, "-T", "template0", "--locale", "C")
    monkeypatch.setenv("PGCLIENTENCODING", "LATIN2")
    with serving(database) as server:
        player = server.create(ANY_GAME, "person", "person")
        player.do("POST", "/chat", {"text": "Olá, ¡ñ!"})
        answer = player.ask("POST", "/chat", {"text": "Привет"})
    with serving(database) as server:
        kept = [line["text"] for line in player.through(server).do("GET", "/chat")]
    if encoding == "LATIN1":
        assert "not UTF-8" in answer.json()["message"]
    assert kept == ["Olá, ¡ñ!", *([] if encoding == "LATIN1" else ["Привет"])]
