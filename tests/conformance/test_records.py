import gzip
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import starhall
from starhall.engine.definition import definition
from tests.conformance.endings import record_path
from tests.conformance.players import GAMES, SETUPS, finished_match, play_match, several

ENDINGS = [(name, ending) for name in GAMES for ending in definition(name).endings]
FORMAT_1 = sorted(Path(__file__).with_name("format-1").glob("*.json.gz"))
"""Never change these records, or the packs beside them: they must open for good."""


def position(state):
    return state.to_dict() | {"generator": None}


@pytest.mark.parametrize(("name", "options"), SETUPS)
def test_a_record_opens_at_any_decision_and_undo_stops_at_anything_new(name, options):
    game = starhall.load(name, **options)
    before = None
    for number, match in enumerate(play_match(game, 1)):
        last = match.moves[-1]
        if last.outcomes:
            assert not match.can_undo()
        assert not any(match.can_undo(seat) for seat in range(game.num_seats) if seat != last.seat)
        if number % 61 == 7:
            loaded = starhall.Match.from_record(match.to_record(), trusted=True)
            assert loaded.notice == ""
            assert position(loaded.state) == position(match.state)
            assert loaded.can_undo() == match.can_undo()
            if loaded.can_undo():
                loaded.undo()
                assert position(loaded.state) == position(before)
        before = match.state
    replayed = starhall.Match.from_record(json.loads(json.dumps(match.to_record())))
    assert position(replayed.state) == position(match.state)


@pytest.mark.parametrize("name", GAMES)
def test_a_move_that_can_be_undone_shows_its_seat_no_secret(name):
    for match in play_match(several(name), 6):
        state = match.state
        seat, action = state.current_seat, state.legal_actions()[0]
        if len(match.moves) % 7 == 0 and not (played := match.attempt([action])).move.final:
            other = state.seen_by(seat).sample(3)
            other.apply(action)
            assert other.seen_by(seat).to_dict() == played.state.seen_by(seat).to_dict()


@pytest.mark.parametrize(("name", "ending"), ENDINGS)
def test_the_kept_record_of_each_ending_replays(name, ending):
    record = json.loads(gzip.decompress(record_path(name, ending).read_bytes()))
    match = starhall.Match.from_record(record)
    assert (match.state.ending, match.notice) == (ending, "")
    assert len(match.moves) == len(record["moves"])


@pytest.mark.parametrize("path", FORMAT_1, ids=lambda path: path.name)
def test_a_record_and_a_pack_of_format_1_open_whole(path):
    record = json.loads(gzip.decompress(path.read_bytes()))
    match = starhall.Match.from_record(record)
    options = match.game.setup.definition.resolve(record["options"])  # With any added since.
    assert match.to_record() == record | {"version": 2, "result": None, "options": options}
    assert (match.notice, match.can_undo()) == ("", True)
    match.play(match.state.legal_actions()[0])
    [pack] = set(path.parent.glob(f"{record['game']}*")) - {path}
    game = starhall.load(record["game"], pack=pack, **record["options"])
    assert (game.setup.pack, game.actions.names) == (record["pack"], match.game.actions.names)


@pytest.mark.long
def test_records_replay_under_another_hash_seed(tmp_path):
    for name in GAMES:
        finished_match(several(name), 8).save(tmp_path / name)
    script = (
        "import starhall, sys; print([starhall.Match.load(p).state.is_over for p in sys.argv[1:]])"
    )
    run = subprocess.run(
        [sys.executable, "-c", script, *(tmp_path / name for name in GAMES)],
        env=os.environ | {"PYTHONHASHSEED": "12345"},
        capture_output=True,
        text=True,
    )
    assert run.stdout.strip() == str([True] * len(GAMES)), run.stderr
