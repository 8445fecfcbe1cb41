"""Set-up, the kinds of turn, and where landers may go."""

import json

import pytest

import starhall
from starhall.engine.chance import Tape, Then
from starhall.engine.events import events_seen_by
from tests.games.save_a_world.scene import Scene

NAME = "how-to-save-a-world"


def set_up(players, first):
    state = starhall.load(NAME, players=players, pack="house@1").new_state(4)
    state.chance.tape = Tape([f"first {first}"], Then.SEEDED)
    for _ in range(players):
        state.apply(state.legal_actions()[0])
    return state


def test_each_player_starts_with_three_cards_three_landers_and_no_baselines():
    mat = set_up(2, 0).seen_by(0).view["players"][0]
    assert mat["backs"] == {"action": 1, "boost": 1, "species": 1}
    assert mat["ready"] == {"planet": 2, "moon": 1}
    assert set(mat["baselines"].values()) == {0}


def test_ruling_there_are_four_basic_resources_and_ingenuity():
    game = Scene(card="gain basic").play_card()
    assert game.legal() == ["gain energy", "gain knowledge", "gain mineral", "gain organic"]
    assert list(game.mat()["stock"])[4:] == ["ingenuity"]


def test_ruling_the_first_player_is_random_and_seat_bonuses_follow_clockwise():
    state = set_up(4, 2)
    start = state.game.stock
    extra = [[a - b for a, b in zip(p.stock, start, strict=True)] for p in state.players]
    assert state.current_seat == state.badge == 2
    assert extra == [[0, 1, 1, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 0, 0], [0, 1, 0, 0, 0]]


def test_ruling_an_unclaimed_badge_stays_put():
    game = Scene(badge=1).end_round()
    assert (game.state.round, game.state.current_seat) == (2, 1)


@pytest.mark.parametrize(("players", "dummies"), [(2, 2), (3, 1), (4, 0)])
def test_dummies_and_asteroid_cubes_depend_on_the_player_count(players, dummies):
    view = set_up(players, 0).seen_by(None).view
    assert [len(project["discs"]) for project in view["projects"].values()] == [dummies] * 3
    assert view["bag"] == {"laser": 0, "shield": 0, "evac": 0, "asteroid": players}


def test_the_rejected_species_goes_under_the_deck_where_only_its_player_knows_it():
    state = starhall.load(NAME, pack="house@1").new_state(4)
    kept, rejected = [state.action_name(a).split()[1] for a in state.legal_actions()]
    state.apply(state.parse_action(f"keep {kept}"))

    def bottoms(seat):
        decks = [state.seen_by(seat).sample(seed).decks[2] for seed in range(8)]
        return {deck.source.names[deck.layers[0].faces[0]] for deck in decks}

    assert bottoms(0) == {rejected}
    assert len(bottoms(1)) > 1


@pytest.mark.parametrize("viewer", [1, None])
def test_a_hand_never_reaches_another_seat(viewer):
    match = starhall.Match(starhall.load(NAME, pack="house@1"), 4)
    secrets = set(match.state.seen_by(0).view["players"][0]["hand"])
    for _ in range(2):
        match.play(match.state.legal_actions()[0])
    events = events_seen_by([event for move in match.moves for event in move.events], viewer)
    shown = json.dumps([match.state.seen_by(viewer).view, [event.facts for event in events]])
    assert len(secrets) == 4
    assert [key for key in secrets - {"second-wind"} if key in shown] == []


def test_rivals_are_not_told_what_is_being_asked():
    game = Scene(hand=["bumper-crop"], card="gain organic; gain energy").play_card()
    assert (game.asked(), game.view(1)["asking"], game.view(1)["acting"]) == ("boost", None, 0)


def test_the_express_shuttle_costs_one_energy_and_the_whole_turn():
    game = Scene(energy=2, ready=(2, 0))
    assert game.legal("shuttle") == ["shuttle to moon"]
    game.play("shuttle to moon")
    assert (game.stock(), game.me.ready, game.legal()) == ({"energy": 1}, [1, 1], ["end turn"])


def test_without_energy_there_is_no_shuttle_and_no_action_card():
    assert Scene(mineral=5, ready=(0, 0), hand=["core-drill"]).legal() == ["pass"]
    assert Scene(mineral=5).legal("shuttle") == []


def test_ruling_every_action_card_costs_one_energy():
    for card in ("core-drill", "site-survey"):
        assert Scene(energy=3, hand=[card]).play(f"play {card}").stock()["energy"] == 2


def test_passing_lasts_for_the_round():
    game = Scene().play("pass", "place steam-vents", "end turn")
    assert game.state.current_seat == 1


def test_a_lander_is_placed_only_on_its_own_world():
    places = Scene(ready=(1, 0)).legal("place")
    assert "place steam-vents" in places
    assert "place lens-works" not in places


@pytest.mark.parametrize(("players", "is_free"), [(2, False), (3, True), (4, True)])
def test_a_lander_closes_its_whole_site_only_with_two_players(players, is_free):
    legal = Scene(players=players, landers={"steam-vents": 1}).legal()
    assert "place steam-vents" not in legal
    assert ("place magma-tap" in legal) == is_free


def test_ruling_with_two_players_an_unlimited_lander_closes_its_siblings():
    legal = Scene(facilities=["hydroponic-dome"], landers={"allotments": 1}).legal()
    assert "place allotments" in legal
    assert "place grow-racks" not in legal


def test_ruling_a_fruitless_placement_is_legal():
    game = Scene().play("place firing-deck")
    assert (game.legal(), game.steps()) == (["end turn"], {})


def test_ruling_gains_are_automatic_and_payments_optional():
    game = Scene(card="gain energy 2; work laser").play_card()
    assert game.play("done").stock() == {"energy": 2}
    game = Scene(hand=["quiblet"], facilities=["skunkworks"]).play("place salvage-bay", "decline")
    assert (game.mat()["hand"], game.mat()["techs"]) == (["quiblet"], [])


def test_ruling_several_actions_go_in_printed_order():
    assert Scene(card="gain energy; work laser").play_card().legal("work") == ["work laser 1"]
    assert Scene(card="work laser; gain energy").play_card().legal() == ["end turn"]


def test_ruling_the_accelerated_lander_is_lifted_first_and_cannot_return():
    beside = {"locations.sample-store.site": "take-the-lead"}
    game = Scene(landers={"command-post": 0}, energy=5, hand=["core-drill"], pack=beside)
    legal = game.end_round().legal()
    assert "place sample-store" in legal
    assert not {"place command-post", "place steam-vents", "play core-drill", "pass"} & set(legal)


@pytest.mark.parametrize(("key", "ready"), [("firing-deck", [1, 0]), ("clean-room", [0, 1])])
def test_ruling_the_accelerated_landers_destination_governs_where_it_returns(key, ready):
    game = Scene(ready=(0, 0), landers={"command-post": 0}).end_round(f"place {key}", "end turn")
    assert (game.state.round, game.me.ready) == (2, ready)


def test_ruling_an_accelerated_lander_with_nowhere_to_go_stays_ready_on_the_moon():
    full = dict.fromkeys(["lens-works", "plate-mill", "clean-room", "teardown-shop"], 1)
    game = Scene(
        ready=(0, 0),
        landers=full | {"command-post": 0, "supply-drop": 1},
        pack={"locations.supply-drop.border": "stay"},
    ).end_round()
    assert (game.state.round, game.me.ready) == (2, [0, 1])


def test_boosts_work_in_the_final_turn():
    game = Scene(landers={"command-post": 0}, hand=["dust-harvester"])
    assert game.end_round("place firing-deck", "done").legal("boost") == ["boost dust-harvester"]


def test_ruling_the_shuttle_follow_up_is_a_card_or_a_placement_and_never_a_shuttle():
    game = Scene(energy=5, techs=["rapid-docking"], ready=(1, 0), hand=["core-drill"])
    legal = game.play("shuttle to moon").legal()
    assert {"place lens-works", "play core-drill", "end turn"} <= set(legal)
    assert game.legal("shuttle") == []
    assert game.play("play core-drill").legal() == ["end turn"]


def test_showing_your_own_card_can_be_undone_within_the_turn():
    match = starhall.Match(starhall.load(NAME, pack="house@1"), 4)
    for _ in range(2):
        match.play(match.state.legal_actions()[0])
    names = match.state.seen_by(match.state.current_seat).legal_names()
    match.play(next(name for name in names if name.startswith("play")))
    assert match.can_undo()
