"""What each seat and a spectator are sent is what the engine says that they may know."""

import contextlib
import json
import logging
import random

import pytest

from starhall import Match
from starhall.draw.board import board_for
from starhall.draw.log import told
from starhall.draw.readers import for_reader
from starhall.records.history import state_after
from starhall.table.play.log import api_lines
from starhall.table.play.replay import holds_secrets
from tests.table import positions
from tests.table.positions import ANY_GAME, GAMES
from tests.table.serving import Player, serving

NAMES = ["Player 1", "Player 2"]


def apart(server, match):
    """A table at this position, with a key for each seat alone, and a spectator."""
    both = server.upload(match.to_record())
    keys = {seat: both.do("POST", f"/seats/{seat}/link")["key"] for seat in (0, 1)}
    return {seat: Player(server, both.table, key) for seat, key in (keys | {None: None}).items()}


def as_json(value):
    return json.loads(json.dumps(value))


def drawn(board, view):
    names = for_reader(NAMES, view["seat"])
    return {region.name: board.draw(region) for region in board.regions(view, names)}


@pytest.mark.parametrize("name", GAMES)
def test_pages_and_answers_hold_only_the_viewers_own_perspective(server, name):
    stages, chooser = positions.stages(name, pack="house"), random.Random(1)
    start = stages[len(stages) // 2]
    players, board = apart(server, start), board_for(start.game)
    shown = []
    with contextlib.ExitStack() as stack:
        screens = {seat: stack.enter_context(player.screen()) for seat, player in players.items()}
        for _ in range(12):
            players[0].move(chooser.choice) or players[1].move(chooser.choice)
            shown.append({seat: dict(each.catch_up().regions) for seat, each in screens.items()})
    answers = {
        seat: (each.state(), each.do("GET", "/log")["lines"], each.do("GET", "/replay/1")["view"])
        for seat, each in players.items()
    }
    players[0].ask("POST", "/seats/0/resign")
    match = Match.from_record(players[None].do("GET", "/record"))
    for seat, (state, log, replayed) in answers.items():
        seen = match.state.seen_by(seat)
        assert (state["view"], state["legal_actions"]) == (as_json(seen.view), seen.legal_names())
        names = for_reader(NAMES, seat)
        assert log == api_lines(board, names, match.moves, seat)
        whole = [line.text for line in told(board, match.events(seat), names)]
        assert [line["text"] for line in screens[seat].lines] == whole
        assert replayed["seat"] == seat
        for count, regions in enumerate(shown, len(start.moves) + 1):
            then = state_after(match.game, match.moves, min(count, len(match.moves)))
            assert regions[seat] == drawn(board, then.seen_by(seat).view)
        if not seen.legal_actions():
            prompt = screens[seat].status["prompt"]
            assert [*prompt["spots"], *prompt["buttons"], *prompt["choices"]] == []
    assert answers[None][0]["position"] is None


def test_no_route_lends_another_seats_eyes_before_the_end(server):
    match, _ = positions.before(lambda match, _: holds_secrets(match))
    players = apart(server, match)
    api, page = f"/api/tables/{players[0].table}", f"/tables/{players[0].table}"
    paths = [api, f"{api}/log", f"{api}/replay/0", f"{page}/replay", f"{page}/replay/0"]
    urls = [f"{path}?seat=1" for path in paths] + [f"{api}/record"]

    def answers(seat):
        return {server.get(url, headers=players[seat].headers).status_code for url in urls}

    assert answers(0) == answers(None) == {403}
    players[0].do("POST", "/seats/0/resign")
    assert answers(0) == answers(None) == {200}


def test_a_shared_screen_gets_the_next_hand_only_when_it_asks(server):
    match, actions = positions.before_secret_handover()
    player, board = server.upload(match.to_record()), board_for(match.game)
    first, second = match.state.current_seat, 1 - match.state.current_seat
    with player.screen() as screen:
        screen.send("uncover", seat=first)
        screen.send("play", position=screen.status["position"], actions=actions)
        public = drawn(board, player.spectator().state()["view"])
        assert (screen.status["cover"]["seat"], screen.regions) == (second, public)
        assert not screen.status["undo"]
        screen.send("uncover", seat=first)
        assert screen.regions == public
        screen.send("uncover", seat=second)
        assert screen.regions == drawn(board, player.do("GET", f"?seat={second}")["view"]) != public
        with player.spectator().screen() as watching:
            assert screen.lines == watching.lines
    with player.screen() as reloaded:
        assert (reloaded.status["cover"]["seat"], reloaded.regions) == (second, public)


def test_a_shared_screen_shows_no_first_secret_without_the_cover(server):
    def draws_one(match, following):
        none = not any(positions.has_secret(match, each) for each in (0, 1))
        return none and positions.has_secret(following, match.state.current_seat)

    match, actions = positions.before(draws_one)
    player, seat = server.upload(match.to_record()), match.state.current_seat
    alone = Player(server, player.table, player.do("POST", f"/seats/{seat}/link")["key"])
    with player.screen() as shared, alone.screen() as own, player.spectator().screen() as public:
        assert (shared.status["seat"], shared.status["cover"]) == (seat, None)
        shared.send("play", position=shared.status["position"], actions=actions)
        secret = set(own.catch_up().regions.values()) - set(public.catch_up().regions.values())
    frames = [frame for message in shared.messages for frame in message["frames"]]
    assert frames
    assert secret
    assert not secret & {html for frame in frames for html in frame["regions"].values()}
    assert shared.regions == public.regions


def test_the_replay_shows_a_shared_screen_no_hand_before_the_end(server):
    player = server.upload(positions.before_secret_handover()[0].to_record())
    page = f"/tables/{player.table}/replay"
    urls = [f"{path}?seat={seat}" for path in (page, f"{page}/0") for seat in (0, 1)]

    def answers():
        return {server.get(url, headers=player.headers).status_code for url in urls}

    assert answers() == {403}
    assert server.get(page, headers=player.headers).text == server.get(page).text
    assert player.do("GET", "/replay/0?seat=1")["view"]["seat"] == 1
    player.do("POST", "/seats/0/resign")
    assert answers() == {200}


def test_keys_are_neither_stored_nor_logged(tmp_path, caplog):
    caplog.set_level(logging.INFO)
    with serving(tmp_path / "tables.sqlite") as server:
        host, guest = server.pair(ANY_GAME)
        keys = [host.key, guest.key, guest.do("POST", "/seats/1/link")["key"]]
        with guest.screen() as screen:
            host.move() or guest.move()
        stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert host.table.encode() in stored
    assert host.table in caplog.text
    for key in keys:
        assert key.encode() not in stored
        assert key not in caplog.text + json.dumps(screen.messages)
