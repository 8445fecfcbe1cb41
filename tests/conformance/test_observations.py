"""Observations hold what a seat may know, and nothing else."""

import pytest

import starhall
from tests.conformance.players import GAMES, positions, several


@pytest.mark.parametrize("name", GAMES)
def test_an_observation_is_the_same_whatever_the_secrets_are(name):
    """`check_secrets` asks the same of every setup."""
    game = several(name)
    layout = starhall.rl.layout(game)
    for state in positions(game, 4, 6):
        for seat in range(game.num_seats):
            seen, observed = state.seen_by(seat), layout.of(state, seat)
            assert observed.shape == (layout.size,)
            assert (observed <= layout.high).all()
            assert (layout.of(seen.sample(5), seat) == observed).all()
            assert (layout.observe(seen) == observed).all()


@pytest.mark.parametrize("name", GAMES)
def test_an_observation_names_the_decision_and_puts_its_own_seat_first(name):
    game = several(name)
    layout = starhall.rl.layout(game)
    for state in positions(game, 6, 12):
        scores = [min(max(score, 0), 255) for score in state.scores()]
        for seat in range(3):
            fields = layout.unpack(layout.of(state, seat))
            assert fields["seat"].argmax() == seat
            assert fields["scores"].tolist() == scores[seat:] + scores[:seat]
            assert fields["acting"].argmax() == (state.current_seat - seat) % 3
            assert fields["decision"].sum() == (seat == state.current_seat)
