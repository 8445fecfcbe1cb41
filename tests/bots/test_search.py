"""The parts of the search that only some games use."""

import starhall
from starhall.bots.search.beam import Beam
from starhall.bots.search.hunches import Hunches
from starhall.bots.search.judge import BY_HAND
from starhall.bots.search.revising import Reviser


def last_stretches(seed):
    """Each position from which greedy play ends a turn without another gamble."""
    state = starhall.load("crafting-the-cosmos", players=2).new_state(seed)
    while not state.is_over:
        line = Beam(state, BY_HAND, 1, 1).lines(1, 1)[0]
        if not line.is_gamble and len(line.actions) > 8:
            yield state.clone(), line
        for action in line.actions:
            state.advance(action)


def test_revising_finds_a_better_turn_than_greedy_play_and_it_can_be_played():
    for state, greedy in last_stretches(2):
        line = Reviser(Beam(state, BY_HAND, 1, 1), BY_HAND).revised(greedy, 1500)
        seat, state.pause_after = state.current_seat, state.turns
        for action in line.actions:
            state.apply(action)
        assert (state.legal, BY_HAND.worth(state, seat)) == ([], line.worth)
        if line.worth > greedy.worth + 0.005:
            return
    raise AssertionError("No turn was improved.")


def test_hunches_pass_over_a_poor_costly_action_until_its_turn_comes():
    hunches, costly, cheap, new = Hunches(), list(range(8)), 8, 9
    facts = {action: (action, -action, 50) for action in costly} | {cheap: (cheap, -99, 1)}
    hunches.note(list(facts.values()))
    assert sorted(hunches.worth_trying([*costly, cheap, new])) == [0, 1, 2, cheap, new]
    tried = set()
    for _ in range(20):
        chosen = hunches.worth_trying(costly)
        hunches.note([facts[action] for action in chosen])
        tried.update(chosen)
        assert 0 in chosen
    assert tried == set(costly)
