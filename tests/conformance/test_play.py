import math
import os
import random
from itertools import cycle

import pytest

import starhall
from starhall.engine.audience import knows
from starhall.engine.definition import definition
from starhall.packs.versions import name_of, released
from starhall.rl.stepper import Stepper
from tests.conformance.checks import check_game, frozen, watchers
from tests.conformance.players import (
    GAMES,
    SETUPS,
    STYLES,
    finished_match,
    player,
    positions,
    several,
)

LONG_GAMES = int(os.environ.get("STARHALL_LONG_GAMES", "20000"))
LONG_PARTS = 8


@pytest.mark.parametrize(("name", "options"), SETUPS)
def test_every_style_of_play_keeps_the_invariants(name, options):
    game = starhall.load(name, **options)
    for seed, style in enumerate(STYLES):
        check_game(game, seed, style, depth=0.02)


@pytest.mark.parametrize(("name", "options"), SETUPS)
def test_a_finished_game_looks_the_same_when_it_is_opened_again(name, options):
    game = starhall.load(name, **options)
    for seed in range(4):
        state, choose = game.new_state(seed), player("random", seed)
        while not state.is_over:
            state.apply(choose(state))
        assert game.state_from_snapshot(state.snapshot()).seen_by(0).view == state.seen_by(0).view


@pytest.mark.parametrize("name", GAMES)
def test_an_earlier_version_of_the_pack_keeps_them_in_every_setup(name):
    for house in [*released(definition(name)).values()][:-1]:
        for seed, (options, style) in enumerate(zip(starhall.setups(name), cycle(STYLES))):
            check_game(definition(name).build(options, house), seed, style, depth=0.02)


@pytest.mark.long
@pytest.mark.parametrize("part", range(LONG_PARTS))
@pytest.mark.parametrize("name", GAMES)
def test_long_form(name, part):
    packs = map(name_of, released(definition(name)).values())
    games = [starhall.load(name, pack=p, **each) for p in packs for each in starhall.setups(name)]
    for seed in range(part, LONG_GAMES, LONG_PARTS):
        rng = random.Random(f"long {seed}")
        game, style = rng.choice(games), rng.choice(["random", "obsessed", *STYLES])
        try:
            check_game(game, seed, style, depth=0.002)
            if seed % 101 == 0:
                match = finished_match(game, seed, style)
                loaded = starhall.Match.from_record(match.to_record())
                assert loaded.state.snapshot() == match.state.snapshot()
        except BaseException as error:
            error.add_note(f"{game}, {name_of(game.setup.pack)}, seed {seed}, style {style}")
            raise


@pytest.mark.parametrize(("name", "options"), SETUPS)
def test_action_names_are_distinct_and_parse_back(name, options):
    game = starhall.load(name, **options)
    state = game.new_state(0)
    ids = list(range(game.num_actions))
    assert [state.parse_action(state.action_name(action)) for action in ids] == ids


@pytest.mark.parametrize("name", GAMES)
def test_the_setups_cover_every_mode_and_player_count(name):
    games = [starhall.load(name, **options) for options in starhall.setups(name)]
    modes = games[0].setup.definition.modes
    covered = {(game.options["mode"], game.num_seats) for game in games}
    assert covered == {(mode.name, count) for mode in modes for count in mode.players}


@pytest.mark.parametrize("name", GAMES)
def test_a_game_can_be_stepped_draw_by_draw_from_before_set_up(name):
    game = starhall.load(name)
    match, stepper = finished_match(game, 3), Stepper(game)
    assert stepper.draw is not None
    for move in match.moves:
        for action in move.actions:
            stepper.act(stepper.state.parse_action(action))
        for outcome in move.outcomes:
            assert sum(stepper.draw.odds.values()) == pytest.approx(1)
            assert stepper.draw.audience == outcome.audience
            stepper.resolve(outcome.name)
        assert stepper.draw is None
    assert stepper.state.is_over
    assert stepper.state.snapshot() == match.state.snapshot()


@pytest.mark.parametrize(("name", "options"), SETUPS)
def test_what_a_seat_has_seen_survives_resampling(name, options):
    def known(state, seat):
        cards = [[c.face if knows(c.known, seat) else None for c in hand] for hand in state.hands()]
        layers = [layer for pile in state.piles() for layer in pile.layers]
        return cards, [layer.faces if knows(layer.known, seat) else None for layer in layers]

    game = starhall.load(name, **options)
    for state in positions(game, 5, 5):
        for seat in watchers(game):
            assert known(state.seen_by(seat).sample(9), seat) == known(state, seat)


@pytest.mark.parametrize(("name", "options"), SETUPS)
def test_features_are_finite_and_of_one_length_in_a_mode(name, options):
    game = starhall.load(name, **options)
    plainest = starhall.load(name, mode=game.options["mode"]).new_state(0).features()[0]
    for state in positions(game, 6, 5):
        rows = state.features()
        assert [len(row) for row in rows] == [len(plainest)] * game.num_seats
        assert all(math.isfinite(number) for row in rows for number in row)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("level", ["random", "easy", "normal:8", "hard:8"])
def test_a_bot_chooses_alike_whatever_the_secrets_are(name, level):
    for state in positions(several(name), 2, 5):
        seat, before = state.current_seat, frozen(state)
        choices = {
            starhall.bot(level, seed=4).choose(world.seen_by(seat))
            for world in (state, state.seen_by(seat).sample(11))
        }
        assert len(choices) == 1
        assert choices <= set(state.legal_actions())
        assert frozen(state) == before
