"""Every card by name."""

import pytest

from tests.games.cosmos.positions import Position

TOKENS = {"blue-2": "h", "blue-12": "c", "red-1": "h", "blue-4": "n"}


@pytest.mark.parametrize(
    ("card", "actions", "draws", "matter", "changed"),
    [
        ("attract", "cell red-1", "", "h o", {}),
        ("orbit", "move 3", "", "h n o", {"cell": "blue-4"}),
        ("develop", "deposit oxygen", "", "", {}),
        ("sift", "element fe", "n fe", "fe o", {"score": 1}),
        ("condense", "cool", "n", "n o", {"temperature": 4, "score": 0}),
        ("displace", "cell blue-12, cell blue-1", "n", "c n o", {}),
        ("accrete", "element fe", "n", "fe n o", {"score": 2}),
        ("assimilate", "element fe", "", "fe o", {}),
        ("transmute", "element fe, element n", "", "fe n", {}),
        ("oscillate", "option 2, element n", "", "n o", {"temperature": 4}),
        ("translate", "move 4", "", "h n o", {"cell": "blue-5"}),
        ("heat", "", "fe", "fe o", {"temperature": 6, "score": 2}),
        ("settle", "cell blue-12, deposit carbon, deposit oxygen", "", "", {}),
        ("propel", "move 2, cell blue-4", "", "h n o", {"cell": "blue-3"}),
        ("sweep", "element h", "", "h h o", {}),
        ("evolve", "improve rotation", "fe", "o", {"rotation": 1}),
        ("flourish", "element n", "", "n o", {"score": 1}),
        ("bombard", "", "h c n", "c h n o", {}),
        ("recur", "element n", "", "n o", {"played": ["recur"]}),
        ("advance", "move 6", "", "h n o", {"cell": "blue-7", "score": 5, "boxed": ["advance"]}),
        ("facet", "option 1", "", "o", {"rotation": 1, "gravity": 0}),
        ("facet", "option 2", "", "o", {"rotation": 0, "gravity": 1}),
        ("stabilize", "warm, warm, warm", "", "o", {"temperature": 8}),
        ("incorporate", "cell blue-2, cell blue-12, cell red-1", "", "c h h o", {}),
        ("combine", "cell blue-2, cell red-1, element fe", "", "fe o", {}),
    ],
)
def test_card(card, actions, draws, matter, changed):
    game = Position(hand=card, matter="o", cells=TOKENS, played="copy")
    chance = [f"space {token}" for token in draws.split()]
    game.play(f"play {card}", *filter(None, actions.split(", ")), chance=chance)
    assert (game.step(), game.matter()) == ("finish", matter)
    assert {field: game.me(field) for field in changed} == changed


@pytest.mark.parametrize(
    ("card", "actions", "step"),
    [
        ("develop", "done, accept", "improve"),
        ("displace", "done, accept", "nudge"),
        ("accrete", "element n, accept", "improve"),
    ],
)
def test_an_extension_that_asks_again(card, actions, step):
    game = Position(hand=card, gravity=4, matter="o", cells=TOKENS)
    assert game.play(f"play {card}", *actions.split(", ")).step() == step


@pytest.mark.parametrize(("card", "actions"), [("sift", []), ("condense", ["done"])])
def test_an_extension_that_draws(card, actions):
    game = Position(hand=card, gravity=4)
    draws = ["space n"] * (2 if card == "sift" else 1)
    game.play(f"play {card}", *actions, chance=draws).play("accept", chance=["space h"])
    assert game.matter() == "h n"


def test_new_cycle_returns_the_play_area_and_itself_but_no_enhancement_or_discard():
    game = Position(played="attract", enhancements="twin", boxed="facet").play("play new-cycle")
    assert (game.me("hand"), game.me("played")) == (["attract", "new-cycle"], [])


def test_flourish_scores_for_layers_and_mends_the_temperature():
    game = Position(hand="flourish", layers=(5, 4, 0), temperature=7).play("play flourish", "cool")
    assert (game.me("score"), game.me("temperature")) == (3, 6)


def test_rings_carry_three_and_drops_collide():
    game = Position(hand="rings orbit", cells=TOKENS | {"green-1": "o"}, rivals=[{"at": "green-5"}])
    game.play("play rings", "end").idle("play orbit", "cell blue-2", "cell blue-12", "cell red-1")
    game.play("move 3")
    assert (game.matter(), game.view()["carried"]) == ("n", ["h", "h", "c"])
    assert "cell green-5" not in game.legal()
    game.play("cell blue-5", "cell blue-5", "cell blue-3")
    assert game.view()["cells"] == {"blue-3": "c", "blue-5": "asteroid", "green-1": "o"}


def test_rings_drop_before_the_satellite_returns_in_translation_too():
    game = Position(enhancements="rings", satellite="red-1", cells={"green-16": "n"}, last=True)
    game.idle("cell blue-12", "cell blue-3", "cell blue-3")
    assert (game.matter(), game.me("satellite")) == ("n", "blue-3")


@pytest.mark.parametrize(
    ("event", "answer", "mine", "theirs"),
    [("dust-veil", "invert", 6, 4), ("dust-veil", "done", 4, 4), ("solar-flare", "invert", 5, 7)],
)
def test_greenhouse_turns_one_symbol_for_its_owner(event, answer, mine, theirs):
    game = Position(hand="greenhouse", matter="c", event=event, last=True)
    game.play("play greenhouse", "end", answer)
    assert [game.me("temperature", seat) for seat in (0, 1)] == [mine, theirs]


@pytest.mark.parametrize(("cell", "temperature", "matter"), [("red-1", 6, "h"), ("green-2", 4, "")])
def test_recalculate_is_warmer_inward_and_cooler_outward(cell, temperature, matter):
    game = Position(hand="recalculate", cells=TOKENS, rivals=[{"at": "green-1"}])
    assert game.play("play recalculate").legal() == ["cell green-2", "cell red-1"]
    game.play(f"cell {cell}")
    assert (game.me("cell"), game.me("temperature"), game.matter()) == (cell, temperature, matter)


def test_satellite_absorbs_where_it_stops_and_never_blocks_its_planet():
    game = Position(hand="satellite orbit", matter="fe", cells=TOKENS)
    game.play("play satellite", "cell blue-2", "end").idle("play orbit")
    assert game.legal() == ["move 1", "move 2", "move 3"]
    assert game.play("move 2", "cell blue-4").matter() == "h n"


def test_satellite_catches_what_falls_on_it():
    game = Position(satellite="blue-12", cells={"green-16": "n"}, last=True).idle()
    assert (game.matter(), game.step()) == ("n", "place-satellite")


def test_satellite_without_room_waits_off_the_board():
    rivals = [{"at": "red-2", "satellite": "blue-2"}, {"at": "red-8"}, {"at": "blue-1"}]
    game = Position(at="red-1", hand="satellite", matter="fe", rivals=rivals).play("play satellite")
    assert (game.step(), game.me("satellite")) == ("finish", None)


@pytest.mark.parametrize(("gravity", "left"), [(0, ""), (4, "h")])
def test_control_recalls_another_card_and_buys_an_additional_one(gravity, left):
    tops = {"thriving": "recur", "gathering": "assimilate"}
    game = Position(hand="control", played="orbit", matter="h h", gravity=gravity, tops=tops)
    game.play("play control", "bonus-buy thriving", "buy gathering")
    assert game.me("hand") == ["orbit", "new-cycle", "assimilate", "recur"]
    assert (game.me("played"), game.matter(), game.legal()) == (["control"], left, ["end"])


def test_copy_takes_points_and_effects_from_any_play_area():
    rivals = [{"played": "heat copy orbit transmute", "enhancements": "twin"}]
    game = Position(hand="copy", rivals=rivals).play("play copy")
    assert game.legal() == ["card heat", "card orbit"]
    game.play("card heat")
    assert (game.me("score"), game.me("temperature")) == (2, 6)


@pytest.mark.parametrize(("gravity", "matter"), [(0, "n n"), (4, "h n n")])
def test_copy_pays_the_cost_unless_extended(gravity, matter):
    game = Position(hand="copy", matter="h", gravity=gravity, rivals=[{"played": "transmute"}])
    assert game.play("play copy", "element n", "element n").matter() == matter


@pytest.mark.parametrize(("mine", "theirs", "step"), [(4, 0, "offer"), (0, 4, "finish")])
def test_a_copied_extension_follows_the_copiers_gravity(mine, theirs, step):
    game = Position(hand="copy", gravity=mine, rivals=[{"played": "orbit", "gravity": theirs}])
    assert game.play("play copy", "move 1").step() == step


def test_copy_of_control_cannot_recall_itself():
    game = Position(hand="copy", rivals=[{"played": "control"}]).play("play copy")
    assert (game.me("played"), game.view()["bonus_prices"]) == (["copy"], [1])


@pytest.mark.parametrize("title", ["control", "recur"])
@pytest.mark.parametrize("theirs", [True, False])
def test_a_copy_can_take_back_the_players_own_card_of_the_copied_title(title, theirs):
    game = Position(hand="copy", played=f"{title} orbit", rivals=[{"played": title * theirs}])
    assert game.play("play copy", f"card {title}").legal() == sorted(
        [f"card {title}", "card orbit"]
    )
    game.play(f"card {title}")
    assert (game.me("hand"), game.me("played")) == (["new-cycle", title], ["orbit", "copy"])
    assert game.me("played", 1) == [title] * theirs


def test_twin_applies_an_extension_twice_but_doubles_no_passive():
    game = Position(hand="twin orbit", matter="h", gravity=4, enhancements="magnetosphere")
    game.play("play twin", "end").idle("play orbit", "move 1", "accept", "accept")
    assert (game.me("cell"), game.step(), game.me("reach")) == ("blue-4", "finish", 4)


def test_magnetosphere_holds_three_which_can_still_be_hit():
    cells = {"blue-2": "h", "blue-12": "c", "red-1": "n", "green-1": "o", "green-16": "o"}
    game = Position(hand="magnetosphere", matter="fe", cells=cells, last=True)
    game.play("play magnetosphere", "end", "cell blue-12", "cell red-1", "cell green-1")
    assert game.after_translation() == {"red-1": "asteroid", "blue-12": "asteroid", "green-1": "o"}


def test_magnetosphere_adds_reach_only_when_extended():
    game = Position(hand="develop", enhancements="magnetosphere", gravity=3, matter="fe o c")
    assert (game.me("reach"), game.me("extended")) == (2, False)
    assert game.play("play develop", "improve gravity").me("reach") == 4


def test_renew_drops_one_orbit_and_magnetosphere_answers_out_of_turn():
    cells = {"green-8": "h", "green-5": "c", "yellow-11": "n"}
    game = Position(hand="renew", cells=cells, rivals=[{"enhancements": "magnetosphere"}])
    game.play("play renew", "orbit green")
    assert (game.state.current_seat, game.legal()) == (1, ["cell green-8", "done"])
    assert game.play("cell green-8").view()["cells"] == {
        "blue-4": "c",
        "green-8": "h",
        "yellow-11": "n",
    }


def test_compensate_counts_only_those_strictly_ahead():
    game = Position(hand="compensate", score=3, rivals=[{"score": 4}, {"score": 3}, {"score": 8}])
    assert game.play("play compensate", chance=["space h", "space n"]).matter() == "h n"


def test_pulverize_makes_each_rival_lay_down_a_card_of_their_choice():
    rivals = [{"hand": "orbit heat twin facet"}, {"hand": "sift"}, {"hand": "rings"}]
    game = Position(hand="pulverize", rivals=rivals).play("play pulverize")
    assert (game.state.current_seat, game.legal()) == (1, ["card heat", "card orbit"])
    game.play("card heat")
    assert [game.me("played", seat) for seat in range(4)] == [[], ["heat"], ["sift"], []]
    assert (game.state.scores(), game.me("temperature", 1)) == ([2 + 1 + 2, 0, 0, 0], 5)
