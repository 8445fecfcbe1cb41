"""Preparation, and the pack."""

from collections import Counter

import pytest

import starhall
from starhall.engine.chance import Tape, Then
from starhall.engine.errors import PackError
from starhall.games.cosmos.board import captions
from tests.conformance.checks import check_game
from tests.games.cosmos.positions import Position, game_with, new_game


def launched(seed=1, **options):
    state = new_game(seed, **options)
    while state.seen_by(None).view["phase"] == "setup":
        state.apply(state.legal_actions()[seed % 2])
    return state


def legal(state):
    return [state.action_name(action) for action in state.legal_actions()]


@pytest.mark.parametrize(
    ("players", "planets", "diamonds", "deck"),
    [
        (2, ["tainus", "eytera"], 18, 6),
        (3, ["nuenus", "tainus", "eytera"], 20, 10),
        (4, ["nuenus", "tainus", "eytera", "acrides"], 21, 10),
    ],
)
def test_fewer_players_have_fewer_planets_diamonds_and_cards(players, planets, diamonds, deck):
    assert legal(new_game(players=players)) == [f"planet {name}" for name in planets]
    view = launched(players=players).seen_by(0).view
    assert len(view["cells"]) == diamonds
    assert [stall["size"] + 1 for stall in view["market"]] == [deck] * 4


def test_the_default_is_the_rulebooks_first_game():
    view = launched().seen_by(0).view
    assert view["market"][3]["deck"] == "ring"
    for player in view["players"]:
        assert (player["microorganism"], len(player["hand"])) == ("tassellis", 5)
        assert player["matter"] == {"h": 1, "c": 1, "o": 1, "n": 1, "fe": 1, "asteroid": 0}
        assert (player["score"], player["reach"], player["actions"]) == (0, 1, 3)


@pytest.mark.parametrize(
    ("difficulty", "planet", "orbits"),
    [
        ("easy", "acrides", {"green": 6, "yellow": 7}),
        ("moderate", "eytera", {"blue": 5, "green": 6, "yellow": 7}),
        ("challenging", "tainus", {"red": 3, "blue": 5, "green": 6}),
        ("hard", "nuenus", {"red": 3, "blue": 5}),
    ],
)
def test_solo_fills_every_diamond_of_the_nearby_orbits(difficulty, planet, orbits):
    view = launched(players=1, difficulty=difficulty).seen_by(0).view
    assert view["players"][0]["planet"] == planet
    assert Counter(cell.partition("-")[0] for cell in view["cells"]) == orbits
    assert [stall["size"] + 1 for stall in view["market"]] == [4] * 4


def test_the_first_player_is_drawn_and_chooses_first():
    assert {new_game(seed, players=3).current_seat for seed in range(20)} == {0, 1, 2}


def test_the_first_event_brings_its_asteroids_but_no_maintenance():
    state = starhall.load("cosmos", players=1, pack="house@1").blank_state()
    state.chance.tape = Tape(["event meteor-shower"], Then.SEEDED)
    state.run()
    view = state.seen_by(0).view
    assert (view["supply"], sum(view["players"][0]["matter"].values())) == (17, 5)


@pytest.mark.parametrize(("promos", "microorganisms"), [(False, 8), (True, 14)])
def test_promos_are_a_switch(promos, microorganisms):
    options = {"deck": "random", "microorganisms": "advanced", "promos": promos, "players": 4}
    views = [launched(seed, **options).seen_by(None).view for seed in range(25)]
    assert len({view["market"][3]["deck"] for view in views}) == 3 + promos
    assert len({p["microorganism"] for view in views for p in view["players"]}) == microorganisms


def test_the_draft_is_secret_until_all_have_kept_one():
    state = new_game(microorganisms="advanced")
    state.apply(state.legal_actions()[0])
    seat, offer = state.current_seat, legal(state)
    assert len(offer) == 2
    state.apply(state.parse_action(offer[1]))
    seen = state.seen_by(1 - seat).view["players"][seat]
    assert (seen["offer"], seen["microorganism"]) == ([], None)
    state.apply(state.legal_actions()[0])
    assert f"keep {state.seen_by(None).view['players'][seat]['microorganism']}" == offer[1]


def test_basic_and_advanced_players_mix():
    state = new_game(microorganisms="mixed")
    beginner = state.current_seat
    for name in ("planet tainus", "basic", "draft"):
        state.apply(state.parse_action(name))
    assert state.current_seat != beginner
    state.apply(state.legal_actions()[0])
    kept = [player["microorganism"] for player in state.seen_by(None).view["players"]]
    assert kept[beginner] == "tassellis" != kept[1 - beginner]


def test_solo_omits_microorganisms_that_need_a_rival():
    game = starhall.load("cosmos", players=1, microorganisms="advanced", pack="house@1")
    drafted = {game.microbe_names[number] for number in game.draft}
    assert len(drafted) == 7
    assert "vabros" not in drafted


def test_the_pack_has_what_the_box_has():
    pack = starhall.load("cosmos").setup.components
    assert sum(len(planet.cards) for planet in pack.planets.values()) == 20
    for deck in pack.decks:
        copies = [card.copies for card in pack.cards.values() if card.deck == deck]
        assert sorted(copies) == [2, 2, 3, 3]
    assert len({event.effect for event in pack.events.values()}) == 15
    assert len({card.effect for card in pack.cards.values()}) == len(pack.cards)
    assert len({captions.microorganism_text(each) for each in pack.microorganisms.values()}) == 15


def test_the_two_ring_decks_are_distinct():
    view = launched().seen_by(0).view
    assert [stall["deck"] for stall in view["market"]][::3] == ["gathering", "ring"]


def test_no_card_pays_for_a_bought_action_again_and_again():
    game = Position(hand="flourish", layers=(5, 4, 3)).play("play flourish")
    printed = [
        card.points for card in game.game.setup.components.cards.values() if card.kind != "discard"
    ]
    assert max(game.me("score"), *printed) < game.game.extra_action


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ('[cards.attract]\neffect = "absrob 1"', "cards.attract.effect: .*Did you mean 'absorb'"),
        ('[cards.attract]\neffect = "always twice"', "cards.attract: .*happens once"),
        ('[cards.heat]\ndeck = "shapeing"', "cards.heat: .*Did you mean 'shaping'"),
        ('[cards.heat]\ncost = ["x"]', "cards.heat.cost, item 1: .*n, fe, any"),
        ('[cards.new-cycle]\ncost = ["H"]', "expected a free card with 'recall-all'"),
        ('[events.comet]\neffect = "at the end: score 1"', "events.comet: .*Nobody keeps"),
        ("[orbits.blue]\nfalls = [1]", "orbits.blue: expected 12 items"),
        ("[orbits.red]\ndiamonds = [9]", "orbits.red: diamonds are different spaces from 1 to 8"),
        ("[orbits.red]\nspaces = 7\ndiamonds_3 = []", "orbits.blue: space 11 must touch"),
        ("[planets.tainus]\nspace = 13", "planets.tainus: its orbit has no space 13"),
        ("[planets.tainus]\nplayers = 4", "too few take part with 2 players"),
        ("[gravity]\nreach = [1]", "gravity: reach needs 6 values"),
        ("[numbers]\nfilters = [8]", "numbers.filters: expected 3"),
        ("[microorganisms.aureus]\nreach = [2]", "microorganisms.aureus: reach needs 6"),
    ],
)
def test_a_bad_pack_names_the_file_the_entry_and_what_was_expected(tmp_path, lines, message):
    path = tmp_path / "mine.toml"
    path.write_text(f'extends = "house@1"\n{lines}')
    with pytest.raises(PackError, match=f"(?s)mine.toml.*{message}"):
        starhall.load("cosmos", pack=path)


def test_effects_that_feed_each_other_come_to_an_end():
    endless = {"microorganisms.tassellis": {"effect": "when absorb: lose 1 and gain h"}}
    game = Position(hand="assimilate", changes=endless).play("play assimilate", "element h")
    assert (game.step(), len(game.events("triggered"))) == ("finish", 100)


def test_another_pack_plays_on_another_disk():
    outermost = {
        "spaces": 4,
        "falls": [2, 6, 10, 14],
        "touches": [[1, 2], [6], [10], [14]],
        "diamonds": [2, 4],
        "diamonds_3": [],
        "diamonds_4": [],
    }
    game = game_with({"orbits.yellow": outermost, "planets.acrides": {"space": 1}}, players=4)
    assert len(game.disk.names) == 40
    assert check_game(game, 1, "random", depth=0.02).ending == "star-faded"


@pytest.mark.parametrize(("count", "points"), [("matter", 3), ("inner-orbits", 1), ("played", 2)])
def test_a_packs_own_card_can_count(count, points):
    changes = {"cards.orbit": {"effect": f"per {count}: score 1"}}
    game = Position(hand="orbit", played="attract", matter="h c n", changes=changes)
    assert game.play("play orbit").me("score") == points


def test_a_packs_own_power_can_answer_a_purchase():
    changes = {"microorganisms.tassellis": {"effect": "when buy: gain fe"}}
    game = Position(matter="h", tops={"gathering": "assimilate"}, changes=changes)
    assert game.play("play new-cycle", "buy gathering").matter() == "fe"
