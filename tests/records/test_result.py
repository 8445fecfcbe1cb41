import json

import pytest

import starhall
from starhall.draw.result import verdict
from starhall.records.players import Player, checked_name, is_taken, mended_names
from tests import released
from tests.conformance.players import finished_match


def seated(match, *resigned, bots=()):
    match.players = [
        Player(name=name, resigned=seat in resigned, bot="easy" if seat in bots else None)
        for seat, name in enumerate(["Ann", "Ben", "Cy"][: match.game.num_seats])
    ]
    return starhall.Match.from_record(json.loads(json.dumps(match.to_record())))


def new(**options):
    return starhall.Match(starhall.load("cosmic-run", pack="house@1", **options), 1)


def test_the_last_rival_left_wins_and_nothing_more_is_played():
    match = new(players=3)
    match.play("assign yellow tech")
    match = seated(match, 0, 2)
    assert (match.result().winners, verdict(match)) == ([1], "Ann and Cy resigned. Ben wins.")
    assert not match.can_undo()
    with pytest.raises(starhall.IllegalAction, match="over"):
        match.play(match.state.legal_actions()[0])


def test_play_goes_on_while_a_person_and_a_rival_are_left():
    assert seated(new(players=3), 0).result() is None
    assert seated(new(players=2, mode="co-op"), 0).result() is None
    assert seated(new(players=3), 0, bots=[1, 2]).result().winners == []


def test_a_leader_who_resigned_does_not_win():
    played = finished_match(starhall.load("cosmic-run", players=3, pack="house@1"), 1)
    scores = played.state.scores()
    first, second, _ = sorted(range(3), key=lambda seat: -scores[seat])
    match = seated(played, first)
    assert match.result().winners == match.view()["winners"] == [second]
    assert f"{match.players[first].name} wins" not in verdict(match)


@pytest.mark.parametrize(
    ("name", "seed"),
    [("cosmic-run", 9), ("cosmos", 22), ("crafting-the-cosmos", 53), ("how-to-save-a-world", 139)],
)
def test_the_rules_break_a_tie_behind_a_leader_who_resigned(name, seed):
    played = finished_match(starhall.load(name, players=3, pack="house@1"), seed)
    state = played.state
    (leader,) = state.winners()
    others = [seat for seat in range(3) if seat != leader]
    assert len({state.scores()[seat] for seat in others}) == 1
    match = seated(played, leader)
    assert match.result().winners == [max(others, key=state.tiebreak)]
    record = match.to_record()
    record["result"]["winners"] = others
    assert starhall.Match.from_record(record).result().winners == others
    record["result"]["winners"] = [min(others, key=state.tiebreak)]
    with pytest.raises(starhall.RecordError, match="result is not what"):
        starhall.Match.from_record(record)


def test_a_written_result_is_checked_under_todays_rules_and_kept_from_older_ones():
    record = finished_match(starhall.load("cosmos", players=2, pack="house@1"), 1).to_record()
    record["result"] = {"scores": [1, 2], "winners": [1]}
    with pytest.raises(starhall.RecordError, match="result is not what"):
        starhall.Match.from_record(record)
    older = starhall.Match.from_record(released.record("cosmos") | {"result": record["result"]})
    assert verdict(older) == "Ben wins with 2 points."
    assert older.view()["scores"] == [1, 2]


@pytest.mark.parametrize(
    ("stored", "names"),
    [
        (["Ann\u202e\x1b[2J\n", "\x00"], ["Ann[2J", "Player 2"]),
        (["Ann", "ANN\u200b", "ann 2"], ["Ann", "ANN\u200b 2", "ann 2 3"]),
        ([" ", "\u3164"], ["Player 1", "Player 2"]),
    ],
)
def test_a_record_opens_with_names_that_pass_the_check(stored, names):
    record = new(players=len(stored)).to_record() | {"players": [{"name": n} for n in stored]}
    assert [player.name for player in starhall.Match.from_record(record).players] == names
    assert mended_names(names) == [checked_name(name) for name in names] == names


def test_names_that_look_alike_are_one_name():
    assert is_taken("Jose\u0301", ["JOSÉ"])
    assert not is_taken("Jose", ["José"])


@pytest.mark.parametrize(
    "junk",
    [
        {"moves": [{"events": [{}] * 200_001}]},
        {"moves": [{"outcomes": ["die 1"] * 150_001}] * 2},
        {"options": dict.fromkeys(map(str, range(200_001)))},
    ],
)
def test_junk_is_refused_by_its_size(junk):
    with pytest.raises(starhall.RecordError, match=r"more than .*00,000"):
        starhall.Match.from_record(new().to_record() | junk)
