"""What must hold in every position of every game."""

import json
import random

import pytest

import starhall
from starhall.engine.perspective import build_view
from tests.conformance.players import player


def frozen(state):
    return json.dumps(state.to_dict())


def watchers(game):
    return [*range(game.num_seats), None]


def check_game(game, seed, style, depth):
    """Play one game. A share `depth` of its positions gets the slow checks."""
    definition = game.setup.definition
    rng = random.Random(seed)
    state, choose = game.new_state(seed), player(style, seed)
    decisions = turns = 0
    while not state.is_over:
        assert state.legal_actions()
        if state.turns != turns:
            turns = state.turns
            assert state.faults() == []
        action = choose(state)
        if rng.random() < depth:
            check_position(state, action, rng)
        state.apply(action)
        decisions += 1
        assert decisions <= definition.most_decisions
    assert state.legal_actions() == []
    assert state.faults() == []
    assert state.ending in (state.game.setup.mode.endings or definition.endings)
    assert state.winners() or game.is_team or game.num_seats == 1
    assert set(state.winners()) <= set(range(game.num_seats))
    check_scores(state)
    return state


def check_scores(state):
    seats = range(state.game.num_seats)
    assert [sum(state.breakdown(seat).values()) for seat in seats] == state.scores()
    assert [0 <= value <= 1 for value in state.evaluate()] == [True for _ in seats]


def check_position(state, action, rng):
    legal = state.legal_actions()
    assert legal == sorted(set(legal))
    assert 0 <= legal[0] <= legal[-1] < state.game.num_actions
    assert 0 <= state.current_seat < state.game.num_seats
    assert state.faults() == []
    assert state.winners() == []
    check_scores(state)
    before = frozen(state)
    check_illegal_action(state, rng)
    check_copies_continue_alike(state, action, before, rng)
    check_secrets(state, rng.choice(watchers(state.game)), rng.getrandbits(32))
    assert frozen(state) == before, "an illegal action, a clone or a sample changed the state"


def check_illegal_action(state, rng):
    action = rng.randrange(-1, state.game.num_actions + 1)
    if action not in state.legal_actions():
        with pytest.raises(starhall.IllegalAction):
            state.apply(action)


def check_copies_continue_alike(state, action, saved, rng):
    clone, loaded = state.clone(), state.game.state_from_dict(json.loads(saved))
    assert frozen(clone) == frozen(loaded) == saved
    assert clone.key() == loaded.key() == state.key()
    assert loaded.legal_actions() == state.legal_actions()
    for _ in range(12):
        clone.apply(action)
        loaded.apply(action)
        assert loaded.legal_actions() == clone.legal_actions()
        if clone.is_over:
            break
        action = rng.choice(clone.legal_actions())
    assert frozen(loaded) == frozen(clone)


def check_secrets(state, seat, seed):
    """Views and observations come from the true state, so that one which reads a secret fails."""
    seen = state.seen_by(seat)
    sample = seen.sample(seed)
    assert sample.faults() == []
    assert json.dumps(build_view(sample, seat)) == json.dumps(build_view(state, seat))
    assert frozen(sample.seen_by(seat).sample(1)) == frozen(seen.sample(1))
    if seat is not None:
        layout = starhall.rl.layout(state.game)
        assert layout.raw(sample, seat) == layout.raw(state, seat)
    if seat == state.current_seat:
        assert sample.legal_actions() == seen.legal_actions() == state.legal_actions()
        assert sample.key() == state.key()
    else:
        assert seen.legal_actions() == []
