"""What the network sees, what it makes of that, and its files."""

import json
import math
import random
from dataclasses import replace
from pathlib import Path

import pytest

import starhall
from starhall.bots import judging, networks, weights
from starhall.bots.search.judge import BY_HAND
from starhall.bots.search.network import Fitted, Learned, final_worth, inputs_for
from starhall.engine.standings import prospects
from starhall.packs.digest import play_digest
from starhall.packs.terms import terms_of
from starhall.packs.varying import varied_pack
from tests.bots.networks import forget, noise, rows_of
from tests.conformance.players import GAMES, positions

KEPT = Path(__file__).parents[1] / "fixtures" / "network-2.json"


@pytest.fixture(autouse=True)
def _data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path)
    forget()
    yield
    forget()


def cosmos_with(tmp_path, lines):
    (tmp_path / "pack.toml").write_text(f'extends = "house@1"\n{lines}')
    return starhall.load("cosmos", pack=tmp_path / "pack.toml")


@pytest.mark.parametrize("name", GAMES)
def test_a_network_is_shipped_for_each_mode(name):
    """After a change to a game's inputs, run `starhall train --any-pack`."""
    for mode in starhall.load(name).setup.definition.modes:
        assert isinstance(judging.judge_for(starhall.load(name, mode=mode.name)), Learned)


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in (1, 2, 3))]
)
@pytest.mark.parametrize("name", GAMES)
def test_rows_have_one_shape_with_any_pack_and_setup(name, seed):
    house = starhall.load(name)
    found, plainest = house.setup.definition, rows_of(house.new_state(0))[0]
    pack = varied_pack(found, house.setup.pack, random.Random(seed))
    game = found.build(found.setups[-1 - seed], pack)
    assert play_digest(game.setup.components) != play_digest(house.setup.components)
    for state in positions(game, seed, 4):
        for row in rows_of(state) + rows_of(state, steering=True):
            assert (row.at, row.place) == (plainest.at, plainest.place)
            for held, known in zip(row.places, inputs_for(game).places, strict=True):
                assert max(held, default=-1) < len(known)
            assert all(map(math.isfinite, [row.estimate, *row.numbers]))


def test_a_varied_pack_repeats_by_seed_and_keeps_the_rulebooks_values():
    house = starhall.load("cosmic-run").setup
    one, again = (varied_pack(house.definition, house.pack, random.Random(5)) for _ in range(2))
    assert one == again
    assert one["aliens"] != house.pack["aliens"]
    assert (one["tech"], one["tools"]) == (house.pack["tech"], house.pack["tools"])


def test_a_card_is_known_by_what_it_does_and_not_by_its_place():
    house = starhall.load("cosmos", players=2, pack="house@1")
    pack = house.setup.pack | {"cards": dict(reversed(house.setup.pack["cards"].items()))}
    turned = house.setup.definition.build(house.options, pack)
    names = list(house.setup.pack["cards"])
    cards, other = (inputs_for(game).places[0] for game in (house, turned))
    assert cards == other[::-1]
    assert cards[names.index("heat")] != cards[names.index("sweep")]


def test_terms_tell_amounts_conditions_and_whom_a_card_helps(tmp_path):
    lines = {"heat": "draw 1", "sweep": "draw 2", "evolve": "each rival: draw 2"}
    lines["bombard"] = "if temperate: draw 2"
    game = cosmos_with(tmp_path, "\n".join(f'cards.{k}.effect = "{v}"' for k, v in lines.items()))
    one, two, theirs, perhaps = (terms_of(game.setup.components.cards[key]) for key in lines)
    term = "effect verb draw"
    assert 0 < one[term] == perhaps[term] < two[term] == theirs["effect rivals verb draw"]
    assert term not in theirs


def test_a_term_that_training_never_met_counts_for_nothing():
    network = noise(starhall.load("cosmos")).network()

    def read(terms):
        return [part.numbers() for part in network.card(0, terms)]

    known = {"effect verb draw": 1.0}
    assert read(known | {"effect verb teleport": 1.0}) == read(known) != read({})


@pytest.mark.parametrize("name", GAMES)
def test_a_value_does_not_depend_on_what_was_judged_before(name):
    game = starhall.load(name, players=3)
    fitted, states = judging._best(game), positions(game, 2, 5)
    running = Learned(fitted)
    assert [running.chances(each) for each in states] == [
        Learned(fitted).chances(each) for each in states
    ]


def test_a_network_that_corrects_nothing_gives_the_estimate():
    game = starhall.load("cosmic-run", players=3)
    judge, state = Learned(Fitted(noise(game, 0).network(), game)), positions(game, 1, 3)[1]
    plain = prospects([row.estimate for row in rows_of(state)], 1.0)
    assert judge.chances(state) == pytest.approx(plain)
    assert [judge.worth(state, seat) for seat in range(3)] == pytest.approx(plain)


def test_a_finished_game_is_worth_its_win_and_its_margin():
    state, chooser = (
        starhall.load("cosmos", players=2, pack="house@1").new_state(1),
        random.Random(1),
    )
    while not state.is_over:
        state.apply(chooser.choice(state.legal))
    [winner], scores = state.winners(), state.scores()
    closeness = prospects([float(score) for score in scores], 24.0)[winner]
    assert final_worth(state, 0.5)[winner] == pytest.approx(0.3 + 0.7 * closeness)


def write_own(game, made):
    weights.write(networks.own_network(game), networks.digests(game)[0], {"competitive": made})
    return networks.own_network(game)


def test_the_users_own_network_comes_before_the_shipped_one_on_its_pack_alone(tmp_path):
    game, other = (
        cosmos_with(tmp_path, "numbers.rounds = 6"),
        starhall.load("cosmos", pack="house@1"),
    )
    write_own(game, noise(game, 0))
    for each, is_own in ((game, True), (other, False)):
        state = positions(each, 1, 3)[1]
        plain = prospects([row.estimate for row in rows_of(state)], 1.0)
        assert (judging.judge_for(each).chances(state) == pytest.approx(plain)) == is_own


def test_a_stored_network_of_format_2_judges_as_it_did():
    game = starhall.load("cosmos", players=2, pack="house@1")
    networks.own_network(game).parent.mkdir()
    networks.own_network(game).write_bytes(KEPT.read_bytes())
    chances = [judging.judge_for(game).chances(state)[0] for state in positions(game, 1, 4)[1:3]]
    assert chances == pytest.approx([0.4156, 0.7915], abs=1e-4)
    assert judging.judge_for(game) is not BY_HAND


def shorter(text):
    saved = json.loads(text)
    parts = saved["modes"]["competitive"]["parts"]
    parts["numbers"].pop()
    parts["scaling"] = [row[1:] for row in parts["scaling"]]
    return json.dumps(saved)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:50], "cannot be used"),
        (lambda text: text.replace('"format":2', '"format":3'), "another version"),
        (lambda text: text.replace("0.5", "NaN", 1), "out of range"),
        (lambda text: text.replace("0.5,", "", 1), "wrong shape"),
        (lambda text: json.dumps({"format": 2}), "'pack' is missing"),
        (lambda text: "[" * 10**5, "cannot be used"),
        (lambda text: text + " " * 2**22, "larger than 4 MB"),
        (shorter, "other inputs"),
    ],
)
def test_a_damaged_network_names_its_file_and_the_cause(damage, cause):
    game = starhall.load("cosmic-run")
    path = write_own(game, noise(game, 0))
    path.write_text(damage(path.read_text()))
    with pytest.raises(starhall.SetupError, match=cause) as caught:
        judging.judge_for(game)
    assert str(path) in str(caught.value)


def test_chances_are_less_sure_on_a_pack_that_lacks_a_fit_where_others_have_one():
    game = starhall.load("cosmic-run")
    state, plain = game.new_state(1), noise(game, 0.05)
    fitted = replace(plain, heads={"known": plain.head()})

    def sureness(made):
        head = [[each, 0.0] for each, _shift in made.head()]
        return abs(Learned(Fitted(made.with_head(head).network(), game)).chances(state)[0] - 0.5)

    assert sureness(fitted.for_pack("strange")) < sureness(plain)
    assert sureness(fitted.for_pack("known")) == sureness(plain.for_pack("strange"))
