"""The parts of the search that only some games use."""

import pytest

import starhall
from starhall.bots.search.hunches import Hunches


def turns_end(state, bot):
    state = state.clone()
    seat, state.pause_after = state.current_seat, state.turns
    while state.legal:
        state.apply(bot.choose(state.seen_by(seat)))
    return state.evaluate()[seat]


@pytest.mark.long
def test_a_race_of_single_steps_finishes_a_puzzle_turn_better_than_greedy_play():
    state = starhall.load("crafting-the-cosmos", players=2, pack="house@1").new_state(2)
    greedy, gains = starhall.bot("easy", 1), []
    while len(gains) < 3:
        if "end" in map(state.action_name, state.legal) and state.turns > 5 + len(gains):
            raced = turns_end(state, starhall.bot("normal", 1, 40))
            gains.append(raced - turns_end(state, starhall.bot("easy", 1)))
        state.apply(greedy.choose(state.seen_by(state.current_seat)))
    assert sum(gains) > 0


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
