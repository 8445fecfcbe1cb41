import copy
import pickle
from fractions import Fraction

import pytest

import starhall

GAME = "cosmic-run"


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("cosmic-rum", {}, "Did you mean 'cosmic-run'"),
        (GAME, {"players": 5}, "takes 1 to 4 players, not 5"),
        (GAME, {"players": "two"}, "not 'two'"),
        (GAME, {"players": True}, "not True"),
        (GAME, {"players": 2, "mode": "solo"}, "in solo mode takes 1 player"),
        (GAME, {"mode": "duel"}, "Unknown mode 'duel'"),
        (GAME, {"open_discard": True}, "Did you mean 'open_discards'"),
        (GAME, {"level": "captain"}, "needs the mode solo or co-op"),
        (GAME, {"mode": "solo", "level": "admiral"}, "Unknown level 'admiral'"),
        (GAME, {"mode": "solo", "starting_vp": -1}, "from 0 to 50"),
        (GAME, {"open_discards": "maybe"}, "true or false"),
    ],
)
def test_a_bad_setup_names_its_cause(name, options, message):
    with pytest.raises(starhall.SetupError, match=message):
        starhall.load(name, pack="house@1", **options)


def test_options_may_be_typed_loosely():
    typed = {"Mode": "Coop", "players": " 3", "level": "First Officer", "hit-penalty": "No"}
    exact = {"mode": "co-op", "players": 3, "level": "first-officer", "hit_penalty": False}
    assert (
        starhall.load(GAME, pack="house@1", **typed).options
        == starhall.load(GAME, pack="house@1", **exact).options
    )
    assert starhall.load(GAME, players=1, pack="house@1").options["mode"] == "solo"


@pytest.mark.parametrize("action", [-1, 10**30, "reroll", None, Fraction(1), 1.0])
def test_a_bad_action_changes_nothing(action):
    state = starhall.load(GAME, pack="house@1").new_state(1)
    before = state.to_dict()
    with pytest.raises(starhall.IllegalAction):
        state.apply(action)
    assert state.to_dict() == before


def test_anything_that_acts_as_an_integer_is_an_action():
    class Integer:
        def __index__(self):
            return plain.legal_actions()[0]

    plain, other = (starhall.load(GAME, pack="house@1").new_state(1) for _ in range(2))
    other.apply(Integer())
    plain.apply(plain.legal_actions()[0])
    assert other.to_dict() == plain.to_dict()


def test_action_names_may_be_typed_loosely_and_a_slip_gets_a_suggestion():
    state = starhall.load(GAME, pack="house@1").new_state(1)
    assert state.action_name(state.parse_action(" Assign  4 PLANET-3")) == "assign 4 planet-3"
    with pytest.raises(starhall.IllegalAction, match="Did you mean 'reroll'"):
        state.parse_action("rerol")


def test_a_seat_that_does_not_exist_sees_nothing():
    with pytest.raises(starhall.SetupError, match="no seat 2"):
        starhall.load(GAME, pack="house@1").new_state(1).seen_by(2)


@pytest.mark.parametrize("name", starhall.game_names())
def test_states_and_perspectives_copy_and_pickle(name):
    state = starhall.load(name, pack="house@1").new_state(1)
    for twin in (copy.copy(state), copy.deepcopy(state), pickle.loads(pickle.dumps(state))):
        assert twin is not state
        assert twin.to_dict() == state.to_dict()
    seen = state.seen_by(0)
    assert pickle.loads(pickle.dumps(seen)).to_dict() == seen.to_dict()


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data.update(game="chess"), "not a saved state"),
        (lambda data: data["options"].update(players=3), "other options"),
        (lambda data: data.pop("pending"), "'pending' is missing"),
        (lambda data: data["pending"][0].update(step="os.system"), "unknown step"),
        (lambda data: data["snapshot"]["position"]["players"][0].update(crystals=9), "impossible"),
    ],
)
def test_a_damaged_state_is_refused(damage, message):
    game = starhall.load(GAME, pack="house@1")
    data = game.new_state(1).to_dict()
    damage(data)
    with pytest.raises(starhall.RecordError, match=message):
        game.state_from_dict(data)


def test_a_preview_stops_at_chance():
    state = starhall.load(GAME, pack="house@1").new_state(1)
    seen = state.seen_by(0)
    assert seen.preview(["assign yellow tech"]).after.view["turn"]["may_reroll"]
    stopped = seen.preview(["assign yellow tech", "reroll"])
    assert ([event.kind for event in stopped.events], stopped.after) == (["assigned"], None)
