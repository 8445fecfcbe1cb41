import contextlib
import json

import pytest
from websockets.exceptions import ConnectionClosed

from starhall.table import limits
from starhall.table.play import load
from tests.table import positions
from tests.table.positions import ANY_GAME
from tests.table.serving import PATIENCE, owing


def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        list(iter(lambda: socket.recv(PATIENCE), None))
    return closed.value.rcvd.code


def test_only_regions_that_changed_are_sent(server):
    match, actions = positions.before_undoable()
    with server.upload(match.to_record()).screen() as screen:
        screen.send("uncover", seat=match.state.current_seat)
        before, lines = dict(screen.regions), list(screen.lines)
        screen.send("play", position=screen.status["position"], actions=actions)
        sent = {name for frame in screen.messages[-1]["frames"] for name in frame["regions"]}
        assert {name for name in before if before[name] != screen.regions[name]} <= sent
        assert set() < sent < set(before)
        screen.send("undo", position=screen.status["position"])
        assert (screen.regions, screen.lines) == (before, lines)


def test_a_busy_server_shows_a_move_in_one_frame_with_the_same_log(server, monkeypatch):
    def has_beats(match, following):
        move = following.moves[-1]
        return not move.outcomes and len(following.frames(len(match.moves))) > 2

    match, actions = positions.before(has_beats)
    shown = {}
    for high in (False, True):
        monkeypatch.setattr(load.Load, "is_high", lambda _, high=high: high)
        player = server.upload(match.to_record())
        with player.spectator().screen() as screen:
            player.do(
                "POST", "/moves", {"position": player.state()["position"], "actions": actions}
            )
            frames = screen.catch_up().messages[-1]["frames"]
            shown[len(frames) > 1] = (high, screen.lines, screen.regions)
    assert shown[True][1:] == shown[False][1:]
    assert (shown[True][0], shown[False][0]) == (False, True)


def test_high_load_begins_at_half_a_core_and_ends_at_a_quarter(monkeypatch):
    gauge, answers = load.Load(), []
    for now, used in [(0, 0), (0.1, 0.1), (1, 0.4), (2, 1), (3, 1.4), (4, 1.6)]:
        monkeypatch.setattr(load, "monotonic", lambda now=now: now)
        monkeypatch.setattr(load, "thread_time", lambda used=used: used)
        answers.append(gauge.is_high())
    assert answers == [False, False, False, True, True, False]


def test_a_stale_tab_plays_nothing_and_has_the_fresh_state(server):
    mover = owing(*server.pair(ANY_GAME))
    old = mover.state()
    with mover.screen() as screen:
        fresh = mover.move()
        answer = screen.send("play", position=old["position"], actions=old["legal_actions"][:1])
        assert (answer["error"], screen.status["position"]) == ("stale", fresh["position"])
    assert mover.state() == fresh


def test_a_returning_player_is_told_where_the_news_begins(server):
    players = server.pair(ANY_GAME)
    first = owing(*players)
    while first.move():
        pass
    with first.screen() as screen:
        known = screen.lines
    while players[players[0] is first].move():
        pass
    with first.screen() as screen:
        since = screen.messages[0]["log"]["since"]
        assert screen.lines[:since] == known[:since] != []
        # A line that has grown since is news too.
        assert screen.lines[since : since + 1] not in ([], known[since : since + 1])
        assert screen.status["owed"]


def test_the_feed_follows_moves_chat_and_deletion(server):
    host, guest = server.pair(ANY_GAME)
    mover = owing(host, guest)
    with mover.socket("/api/tables/{table}/live") as feed:
        assert json.loads(feed.recv(PATIENCE))["table"] == mover.state()
        assert json.loads(feed.recv(PATIENCE))["lines"][0]["text"] == "Guest joined."
        after = mover.move()
        assert json.loads(feed.recv(PATIENCE))["table"] == after
        host.do("DELETE")
        assert closing_code(feed) == 4404


def test_nonsense_is_answered_and_an_oversized_message_closes_the_socket(server):
    with server.create(ANY_GAME, "person", "person").screen() as screen:
        assert screen.send("dance")["error"] == "invalid"
        screen.socket.send("x" * (limits.MESSAGE_BYTES + 1))
        assert closing_code(screen.socket) == 1009


def test_a_flood_of_messages_closes_the_socket(server, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES", limits.Rate("messages", 3, 0.001))
    with server.create(ANY_GAME, "person", "person").screen() as screen:
        for _ in range(3):
            screen.socket.send("ping")
        assert closing_code(screen.socket) == 1013


def test_a_crowd_of_spectators_keeps_no_player_out(server, monkeypatch):
    monkeypatch.setattr(limits, "SPECTATORS_A_TABLE", 2)
    host, _ = server.pair(ANY_GAME)
    with contextlib.ExitStack() as stack:
        for _ in range(2):
            stack.enter_context(host.spectator().screen())
        with host.spectator().socket("/tables/{table}/screen") as third:
            assert closing_code(third) == 1013
        assert stack.enter_context(host.screen()).status["seat"] == 0
