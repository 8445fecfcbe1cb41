"""A pack that no check has seen can spoil its own game, and nothing else."""

import dataclasses
import json

import pytest

import starhall
from starhall.bots import bot, playcheck
from starhall.bots.search import race
from starhall.draw.board import board_for
from starhall.engine import journal, length, perspective, state
from starhall.engine.errors import Overrun, RecordError
from starhall.records import moves
from starhall.table import limits
from starhall.table.jobs import tasks
from tests import released
from tests.table.positions import ANY_GAME

GAME = "how-to-save-a-world"
PLACE = "place open-quarry"
ONE_UPGRADE = "".join(
    f"upgrades.{name}.remove = true\n"
    for name in ("power-grid", "outpost", "fellowship", "inventors-guild")
)
LOOP = 'locations.lecture-hall.effect = "pay spend knowledge: recall and gain knowledge and vp 2"'
TWO_PLACES = """
locations.lecture-hall.effect = "pay spend knowledge: recall and gain mineral and vp 2"
locations.open-quarry.effect = "pay spend mineral: recall and gain knowledge"
"""


def chain(outer, inner):
    return (
        f'locations.open-quarry.effect = "repeat {outer}: repeat 5: upgrade simple"\n'
        f'upgrades.supply-lines.effect = "repeat 99: repeat 2: {inner}"\n{ONE_UPGRADE}'
    )


NOISY = chain(99, "(vp 1 and gain mineral)")
SILENT = chain(99, "pay spend knowledge 99: vp 1")


@pytest.fixture
def game_with(tmp_path):
    def load(text):
        path = tmp_path / "mine.toml"
        path.write_text(f'extends = "house@1"\n{text}')
        return starhall.load(GAME, players=2, pack=path)

    return load


def before_the_quarry(game):
    match = starhall.Match(game, 1)
    while PLACE not in match.state.seen_by(match.state.current_seat).legal_names():
        match.play(match.state.legal_actions()[0])
    return match


@pytest.mark.parametrize("text", [NOISY, SILENT], ids=["noisy", "silent"])
def test_a_heavy_move_is_refused_and_the_game_goes_on(game_with, text):
    match = before_the_quarry(game_with(text))
    record = match.to_record()
    with pytest.raises(Overrun, match="more effects than one move may hold"):
        match.play(PLACE)
    assert match.to_record() == record
    assert match.play("pass").actions == ["pass"]


def test_the_previews_of_one_position_share_their_work(game_with):
    match = before_the_quarry(game_with(NOISY))
    seen = match.state.seen_by(match.state.current_seat)
    previews = [seen.preview([PLACE]) for _ in range(20)]
    assert {preview.after for preview in previews} == {None}
    told = sum(len(preview.events) for preview in previews)
    assert told <= perspective.SPARE_WORK + 20 * perspective.FREE_WORK
    assert seen.preview(["place deep-shaft"]).events
    assert board_for(match.game).prompt(seen, "AB", ()).spots


def test_a_long_move_has_few_frames_and_all_its_events(monkeypatch):
    monkeypatch.setattr(journal, "MOST_FRAMES", 3)
    match, counts = starhall.Match(starhall.load(GAME, players=2, pack="house@1"), 1), []
    while not match.state.is_over:
        played = match.attempt(match.state.legal_actions()[:1], frames=True)
        counts.append(len(played.frames))
        assert [event for frame in played.frames for event in frame.events] == played.move.events
        match.accept(played)
    assert max(counts) == 3


def test_a_heavy_move_that_was_stored_still_opens(game_with, monkeypatch):
    match = before_the_quarry(game_with(chain(1, "(vp 1 and gain mineral)")))
    match.play(PLACE)
    monkeypatch.setattr(moves, "MOST_EVENTS", 100)
    monkeypatch.setattr(moves, "MOVE_STEPS", 100)
    assert starhall.Match.from_record(match.to_record()).to_record() == match.to_record()


def test_a_state_stops_at_its_last_step(game_with):
    world = before_the_quarry(game_with(SILENT)).state.clone()
    world.last_step = 1000
    with pytest.raises(Overrun):
        world.apply(world.parse_action(PLACE))
    assert world.clone().last_step == state.NEVER


def test_a_record_brings_no_faulty_pack_to_the_table(game_with, sqlite_server):
    answer = sqlite_server.post(
        "/api/records", json=before_the_quarry(game_with(NOISY)).to_record()
    )
    assert answer.status_code == 400
    assert "An endless loop" in answer.json()["message"]


def test_a_sane_pack_passes_and_a_built_in_one_is_not_played(game_with, tmp_path, monkeypatch):
    path = tmp_path / "game.json"
    monkeypatch.setattr(limits, "RECORD_GAMES", 5)
    starhall.Match(game_with('locations.open-quarry.effect = "gain mineral 5"'), 1).save(path)
    assert tasks.check_record(path.read_bytes())["game"] == GAME
    monkeypatch.setattr(playcheck, "MOST_EVENTS", 0)
    with pytest.raises(RecordError, match="pack cannot be played"):
        tasks.check_record(path.read_bytes())
    starhall.Match(game_with('locations.open-quarry.name = "The Pit"'), 1).save(path)
    assert tasks.check_record(path.read_bytes())["game"] == GAME


@pytest.mark.parametrize("name", released.GAMES)
def test_an_unfinished_record_of_the_release_passes(name, monkeypatch):
    monkeypatch.setattr(limits, "RECORD_GAMES", 2)
    record = released.record(name)
    del record["moves"][10:]
    assert len(tasks.check_record(json.dumps(record).encode())["moves"]) == 10


@pytest.mark.parametrize(
    "text",
    [
        LOOP,
        pytest.param(TWO_PLACES, marks=pytest.mark.long),
    ],
    ids=["one place", "two places"],
)
def test_the_check_finds_points_that_never_run_out(game_with, text):
    setup = game_with(text).setup
    brief = dataclasses.replace(setup.definition, most_decisions=600)
    setups = brief.setups[:1] if text == LOOP else ()
    problem = next(filter(None, playcheck.play_check(brief, setup.pack, 100, setups)))
    assert "An endless game" in problem.message


def test_a_searching_bot_gives_up_on_a_round_without_end(game_with, monkeypatch):
    monkeypatch.setattr(race, "LONGEST_PLAYOUT", 150)
    world, normal = game_with(LOOP).new_state(0), bot("normal:50", seed=0)

    def play_on():
        while not world.is_over:
            world.apply(normal.choose(world.seen_by(world.current_seat)))

    with pytest.raises(Overrun, match="never ends"):
        play_on()


def test_no_match_or_table_passes_the_longest_game(sqlite_server, monkeypatch):
    monkeypatch.setattr(length, "LONGEST_GAME", 40)
    player = sqlite_server.create(ANY_GAME, "person", "person")
    match = starhall.Match(starhall.load(ANY_GAME, pack="house@1"), 1)
    for _ in range(40):
        player.move()
        match.play(match.state.legal_actions()[0])
    with pytest.raises(Overrun, match="limit of 40 moves"):
        match.play(match.state.legal_actions()[0])
    table = player.state()
    move = {"position": table["position"], "actions": table["legal_actions"][:1]}
    assert "limit of 40 moves" in player.ask("POST", "/moves", move).json()["message"]
    assert player.state() == table
