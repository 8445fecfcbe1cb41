import dataclasses
import gc
import json

import pytest

import starhall
from starhall.engine.definition import definition
from starhall.engine.journal import Journal
from starhall.records import match as match_module
from starhall.records.record import MOST_BYTES
from tests.conformance.players import finished_match, play_match

TECH = "assign yellow tech"


@pytest.fixture
def match():
    return starhall.Match(starhall.load("cosmic-run", pack="house@1"), seed=1)


def midgame():
    return next(
        m for m in play_match(starhall.load("cosmic-run", pack="house@1"), 1) if len(m.moves) == 40
    )


def test_a_gesture_is_played_wholly_or_not_at_all(match):
    before = match.state.to_dict()
    with pytest.raises(starhall.IllegalAction):
        match.play(TECH, TECH)
    assert (match.state.to_dict(), len(match.moves)) == (before, 1)


def test_a_gesture_cannot_go_on_past_a_roll(match):
    with pytest.raises(starhall.IllegalAction, match="cannot follow 'reroll'"):
        match.play(TECH, "reroll", "assign 1 tech", chance=["die 1"])


def test_undo_goes_back_to_the_last_roll_and_does_not_change_the_next(match):
    before = match.state.to_dict()
    match.play(TECH)
    assert (match.can_undo(0), match.can_undo(1)) == (True, False)
    match.undo()
    assert match.state.to_dict() == before
    match.play(TECH, "reroll")
    with pytest.raises(starhall.IllegalAction, match="Nothing can be undone"):
        match.undo()


def test_scripted_chance_must_be_possible_and_used(match):
    with pytest.raises(starhall.RecordError, match="'die 7' is not a possible outcome"):
        match.play(TECH, "reroll", chance=["die 7"])
    with pytest.raises(starhall.RecordError, match="No draw asked"):
        match.play(TECH, chance=["die 1"])


def test_without_a_seed_chance_does_not_come_from_the_generator():
    match = starhall.Match(starhall.load("cosmic-run", pack="house@1"))
    tries = [match.attempt([TECH, "reroll"]).move.outcomes for _ in range(8)]
    assert len({tuple(outcome.name for outcome in each) for each in tries}) > 1
    assert "generator" not in json.dumps(match.to_record())


def test_a_saved_match_loads_whole(tmp_path):
    match = midgame()
    match.save(tmp_path / "game.json")
    assert starhall.Match.load(tmp_path / "game.json").to_record() == match.to_record()
    assert [path.name for path in tmp_path.iterdir()] == ["game.json"]


def test_a_path_that_cannot_be_used_is_named(match, tmp_path):
    with pytest.raises(starhall.RecordError, match=r"Cannot write .*nowhere"):
        match.save(tmp_path / "nowhere" / "game.json")
    with pytest.raises(starhall.RecordError, match=r"Cannot read .*nothing"):
        starhall.Match.load(tmp_path / "nothing")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: "", "empty"),
        (lambda text: "[1]", "not a Starhall record"),
        (lambda text: "{}", "not a Starhall record"),
        (lambda text: '{"a":' * 100_000 + "1" + "}" * 100_000, "nests too deeply"),
        (lambda text: text + " " * MOST_BYTES, "larger than the limit"),
    ],
)
def test_a_broken_file_names_its_cause(match, tmp_path, content, message):
    (tmp_path / "bad").write_text(content(json.dumps(match.to_record())))
    with pytest.raises(starhall.RecordError, match=message):
        starhall.Match.load(tmp_path / "bad")


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda r: r.update(version=4), "format version 4"),
        (lambda r: r.update(version=0), "damaged at 'version'"),
        (lambda r: r.update(rules_version=99), "version 99 of the rules"),
        (lambda r: r.update(game="chess"), "Unknown game 'chess'"),
        (lambda r: r.update(moves=[]), "damaged at 'moves'"),
        (lambda r: r["options"].update(players=9), "not 9"),
        (lambda r: r["players"].pop(), "1 players for 2 seats"),
        (lambda r: r["pack"].pop("aliens"), "aliens: This is missing"),
        (lambda r: r["moves"][1].update(actions=["finish"]), "at move 1: 'finish' is not legal"),
        (lambda r: r["moves"][1].update(seat=1), "at move 1: it is not that seat's"),
        (lambda r: r["moves"][0]["outcomes"].pop(), "at move 0: it lacks an outcome"),
        (lambda r: r["moves"][0]["outcomes"].append("die 1"), "more outcomes"),
        (lambda r: r["moves"][2]["events"].clear(), "at move 2: its 'events'"),
        (lambda r: r["moves"][0]["snapshot"]["state"].update(turns=5), "its 'snapshot'"),
    ],
)
def test_an_inconsistent_or_newer_record_names_its_cause(damage, message):
    record = json.loads(json.dumps(midgame().to_record()))
    damage(record)
    with pytest.raises(starhall.RecordError, match=message):
        starhall.Match.from_record(record)


@pytest.fixture
def corrected_rules(monkeypatch):
    """Makes the records of today's rules look one version old."""
    newer = dataclasses.replace(definition("cosmic-run"), rules_version=99)
    monkeypatch.setattr(match_module, "definition", lambda name: newer)


@pytest.mark.usefixtures("corrected_rules")
def test_a_game_that_a_corrected_rule_breaks_resumes_from_its_snapshot():
    record = midgame().to_record()
    assert "snapshot" not in record["moves"][-1]
    record["moves"][-1]["actions"] = ["launch"]
    match = starhall.Match.from_record(record)
    assert "corrected" in match.notice
    assert match.to_record()["moves"][:-1] == record["moves"]
    assert match.frames(39)[-1].events == match.moves[39].events
    match.play(match.state.legal_actions()[0])
    again = starhall.Match.from_record(match.to_record())
    assert (again.notice, again.state.snapshot()) == ("", match.state.snapshot())


@pytest.mark.usefixtures("corrected_rules")
def test_a_finished_game_keeps_its_result_under_corrected_rules():
    played = finished_match(starhall.load("cosmic-run", pack="house@1"), 1)
    record = played.to_record()
    record["moves"][5]["actions"] = ["launch"]
    match = starhall.Match.from_record(record)
    assert (match.state.scores(), match.notice) == (played.state.scores(), "")


@pytest.mark.parametrize("action", [None, 1.5, [TECH]])
def test_an_action_that_is_no_name_or_id_is_refused(match, action):
    with pytest.raises(starhall.IllegalAction, match="a name or an integer id"):
        match.play(action)


def test_frames_count_from_the_end_as_moves_do(match):
    match.play(TECH)
    assert match.frames(-1)[-1].state.to_dict()["turn"] == match.state.to_dict()["turn"]


def test_whole_numbers_written_with_a_point_read_like_clean_ones(match):
    record = match.to_record()
    position = record["moves"][0]["snapshot"]["state"]["position"]
    position.update(json.loads(json.dumps(position), parse_int=float))
    loaded = starhall.Match.from_record(record)
    loaded.play(TECH)
    loaded.undo()
    assert json.dumps(loaded.to_record()) == json.dumps(match.to_record())


def test_a_move_worked_out_for_another_position_is_refused(match):
    played = match.attempt([TECH])
    match.accept(played)
    with pytest.raises(starhall.IllegalAction, match="another position"):
        match.accept(played)
    assert len(starhall.Match.from_record(match.to_record()).moves) == 2


def test_moves_and_previews_leave_no_cycle_for_the_collector():
    def journals():
        return sum(type(each) is Journal for each in gc.get_objects())

    match = starhall.Match(starhall.load("cosmic-run", pack="house@1"), 1)
    gc.collect()
    before = journals()
    for _ in range(10):
        action = match.state.legal_actions()[-1]
        match.state.seen_by(match.state.current_seat).preview([action])
        match.play(action)
    assert journals() == before
