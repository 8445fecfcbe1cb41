"""The game's own rules. Starhall's conformance suite checks all that games have in common."""

import starhall


def position(row=("slag", "ingots", "charts", "bell"), dice=()):
    """Seat 0's first dive."""
    state = starhall.load("wreck-divers", players=2).new_state(seed=1)
    state.row = list(row)
    state.dice = list(dice)
    state.ask_again()
    return state


def legal(state):
    return [state.action_name(action) for action in state.legal_actions()]


def after_a_roll(dice):
    """Every way in which one more die can leave the dive: the seat to act, and its dice."""
    samples = [position(dice=dice).seen_by(0).sample(seed) for seed in range(60)]
    for sample in samples:
        sample.apply(sample.parse_action("roll"))
    return {(sample.current_seat, *sample.dice) for sample in samples}


def test_only_cargo_within_reach_can_be_taken():
    assert legal(position()) == ["roll"]
    assert legal(position(dice=[4, 4])) == ["roll", "take 1", "take 2"]
    assert legal(position(dice=[6, 6])) == ["take 1", "take 2", "take 3", "take 4"]


def test_a_one_ends_the_dive_unless_it_is_the_first_die():
    assert after_a_roll([]) == {(0, face) for face in range(1, 7)}
    assert after_a_roll([3]) == {(1,)} | {(0, 3, face) for face in range(2, 7)}


def test_a_contract_pays_only_at_the_end():
    state = position(row=("slag", "manifest", "teapot", "bell"))
    state.hauls[0] = state.row[:3]
    assert state.breakdown(0) == {"cargo": 6, "contract": 0}
    state.finish("out-of-air")
    assert state.breakdown(0) == {"cargo": 6, "contract": 2}
