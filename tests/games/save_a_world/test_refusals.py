"""A refusal agrees with the legal actions."""

import random

import pytest

import starhall
from starhall.games.save_a_world.rules import refusals

SETUPS = [{"players": 3}, {"mode": "solo"}]


def positions(state):
    rng = random.Random(1)
    state.run()
    while not state.is_over:
        yield state
        state.apply(rng.choice(state.legal))


def blank(options):
    state = starhall.load("how-to-save-a-world", pack="house@1", **options).blank_state()
    state.chance.seed(1)
    return state


@pytest.mark.parametrize("options", [{"players": 2}, *SETUPS])
def test_exactly_what_is_not_legal_is_refused(options):
    for state in positions(blank(options)):
        do, legal = state.rules.do, set(state.legal)
        answers = [
            (
                refusals.location(state, each.number),
                do.place.of(each.number),
                do.recall.of(each.number),
            )
            for each in state.open
        ]
        answers += [(refusals.shuttle(state, world), do.shuttle.of(world)) for world in (0, 1)]
        for number in range(len(state.rules.upgrades)):
            answers.append((refusals.upgrade(state, number), do.upgrade.of(number)))
        for kind, row in enumerate(state.displays):
            answers.append((refusals.row(state, kind), do.buy.of(row[-1])))
        for project in range(3):
            for extra in range(4):
                answers.append(
                    (refusals.steps(state, project, extra + 1), do.work.pair(project, extra))
                )
        for refusal, *actions in answers:
            assert (refusal is None) == any(action in legal for action in actions)
