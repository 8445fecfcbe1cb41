"""Cards of the kinds that an owner's box may hold."""

import pytest

import starhall
from starhall.bots.playcheck import play_check
from starhall.games.crafting_the_cosmos import GAME
from starhall.games.crafting_the_cosmos.rules.checks import MOST_USES
from starhall.packs.by_hand import by_hand_cards
from tests.conformance.test_pages import check_page
from tests.effects.random_cards import check_random_cards
from tests.games.crafting_the_cosmos.scene import SIDES_OF_5, Scene, load

USE = "use echo"
WISP = {"nebulae": {5: "wisp"}, "hydrogen": [9, 14, 19]}
COMPLETE = ("complete hexagon-5", "pick corner-9")
BLACK = {"gravity": 3, "chemistry": 2}
LIVING = {"nebulae": {5: "wisp"}, "completed": [5]}


def power(line):
    return {"powers": {"echo": {"effect": line}}}


def holding(line, **table):
    return Scene(pack=power(line), powers=["echo"], **table)


def test_cards_and_a_placed_star_pay_for_a_star_and_a_life():
    line = "pay card light 2 and discard hydrogen: place helium and place life"
    scene = holding(line, hand={"light": 2}, hydrogen=[1, 2], life=[21])
    scene.play(USE, "pick corner-2", "pick corner-5", "pick side-14")
    assert scene.stars() == {1: "hydrogen", 5: "helium"}
    assert (sorted(scene.life()), scene.hand()) == ([14, 21], {})
    assert holding(line, hand={"light": 2}, helium=[1]).legal(USE) == []
    assert holding(line, hand={"light": 1}, hydrogen=[1]).legal(USE) == []


def test_any_star_is_paid_after_the_star_of_a_colour():
    line = "pay discard star and discard hydrogen: score 5"
    assert holding(line, hydrogen=[1]).legal(USE) == []
    scene = holding(line, hydrogen=[1], carbon=[2, 3]).play(USE)
    assert scene.picks() == [2, 3]
    assert scene.play("pick corner-2").scores() == [5, 0]


def test_two_unlike_stars_are_exchanged():
    line = "pay card gravity: exchange"
    scene = holding(line, hand={"gravity": 1}, hydrogen=[1, 2], carbon=[3], supernova=[4])
    assert scene.play(USE, "pick corner-1").picks() == [3, 4]
    check_page(scene.state)
    scene.play("pick corner-3")
    assert scene.stars() == {1: "carbon", 2: "hydrogen", 3: "hydrogen", 4: "supernova"}
    assert holding(line, hand={"gravity": 1}, hydrogen=[1, 2]).legal(USE) == []


def test_completing_a_nebula_draws_a_card():
    scene = holding("when complete: gain card", **WISP).play(*COMPLETE, "draw time")
    assert scene.hand() == {"time": 1}


def test_a_power_scores_at_the_end_in_a_category_of_its_own():
    line = "at the end: per nebulae with advanced-life: score 2"
    tiles = {"nebulae": {5: "wisp", 6: "ember", 9: "minnow"}, "completed": [5, 6, 9]}
    scene = holding(line, **tiles, advanced=[5, 6], round=6)
    assert scene.scores() == [0, 0]
    parts = scene.end_round().state.breakdown(0)
    assert (parts["end_powers"], parts["cards"]) == (4, 0)
    assert scene.scores()[0] == 4 + parts["life"]


def test_a_rival_places_a_gift_at_once_and_the_tray_stays_the_players():
    scene = holding("pay card: each rival: gain carbon", hand={"time": 1}).play(USE)
    assert scene.state.current_seat == 1
    scene.play("pick corner-7")
    assert scene.player(1)["galaxy"]["stars"] == {"corner-7": "carbon"}
    assert scene.goods() == {}


def test_a_rival_picks_the_card_that_is_taken():
    rivals = [{"hand": {"light": 1, "time": 1}}, {"hand": {"gravity": 1}}]
    scene = holding("once per turn: steal card", players=3, rivals=rivals)
    scene.play(USE, "pick-rival seat-1", "discard time")
    assert (scene.hand(0), scene.hand(1)) == ({"time": 1}, {"light": 1})


def test_a_bot_takes_points_from_the_leader():
    scene = holding(
        "once per turn: steal point 4", players=3, rivals=[{"points": 4}, {"points": 20}]
    )
    choice = starhall.bot("normal", seed=1, iterations=30).choose(scene.play(USE).state.seen_by(0))
    assert scene.play(scene.state.action_name(choice)).scores() == [4, 4, 16]


def test_a_power_answers_a_rival_and_not_its_owner():
    pack = power("when a rival complete: score 2")
    assert Scene(pack=pack, rivals=[{"powers": ["echo"]}], **WISP).play(*COMPLETE).scores()[1] == 2
    plain = Scene(**WISP).play(*COMPLETE).scores()
    assert Scene(pack=pack, powers=["echo"], **WISP).play(*COMPLETE).scores() == plain


def test_a_power_that_feeds_itself_stops_at_the_cap():
    scene = holding("once per turn: score 1; when gain point: score 1").play(USE)
    assert scene.scores() == [MOST_USES, 0]


@pytest.mark.parametrize(
    "line",
    [
        "pay card light and slider dna: gain star or recolour",
        "when stabilise: gain card and gain dna",
        "when complete: may pay unplaced helium: gain nebula; once per turn: gain crystal",
    ],
)
def test_a_power_that_the_first_release_allowed_has_no_cap(line):
    game = load(power(line))
    assert game.powers[game.power_names.index("echo")].cap is None


def test_an_objection_undoes_what_was_done_by_hand():
    scene = holding("by hand", crystal=5, hand={"time": 1}, black=BLACK)
    before = scene.goods(), scene.state.crystals
    scene.play(USE, "by-hand points seat-0 +5", "by-hand crystals seat-0 +1")
    scene.play("by-hand time seat-0 -1", "by-hand carbon seat-0 +1", "by-hand done")
    assert (scene.goods(), scene.player()["charged"]) == ({"carbon": 1, "point": 5}, 1)
    assert scene.state.faults() == []
    scene.play("by-hand object", "by-hand done")
    assert (scene.goods(), scene.state.crystals) == before


@pytest.mark.long
def test_a_box_of_powers_played_by_hand_passes_the_play_check():
    pack = {"powers": {name: {"effect": "by hand"} for name in load().power_names}}
    assert not any(play_check(GAME, load(pack).setup.pack, 5, [{"players": 4}]))


def test_a_goal_can_be_scored_by_hand():
    pack = {"goals": {"fireworks": {"most": "by-hand"}}}
    scene = Scene(pack=pack).end_round()
    scene.play("by-hand points seat-1 +5", "by-hand done", "by-hand accept")
    assert scene.scores() == [0, 5]
    assert list(by_hand_cards(GAME, scene.game.setup.pack)) == [("goals", "fireworks")]


def test_a_goal_about_cards_of_one_energy_shows_the_hands_only_when_it_is_scored():
    pack = {"goals": {"fireworks": {"most": "matching"}}}
    scene = Scene(pack=pack, hand={"time": 2}, rivals=[{"hand": {"light": 3}}])
    assert scene.view()["goal"]["counts"] == [0, 0]
    assert scene.end_round().scores() == [3, 6]
    assert scene.view(0)["players"][1]["hand"]["light"] == 3


@pytest.mark.parametrize(
    ("rule", "table", "action"),
    [
        ("smaller-sets", {"hand": {"time": 4}}, "trade time"),
        ("cheaper-powers", {"hand": {"time": 2}}, "buy time 3"),
        ("fewer-sides", LIVING | {"life": SIDES_OF_5[1:]}, "advance hexagon-5"),
        ("missing-star 2", WISP | {"hydrogen": [9, 14]}, "complete hexagon-5"),
        ("counts-as carbon hydrogen", WISP | {"hydrogen": [9], "carbon": [14, 19]}, COMPLETE[0]),
        ("move-supernovae", {"supernova": [1], "sliders": {"graviton": 1}}, "move"),
    ],
)
def test_a_changed_rule_allows_more(rule, table, action):
    assert action not in Scene(powers=["echo"], **table).legal()
    scene = holding(f"always {rule}", **table)
    assert action in scene.legal()
    check_page(scene.state)


def test_a_marble_may_enter_a_full_control():
    scene = holding("always enter-full", shift=True, black={"time": 2}).play("shift own")
    assert scene.player()["marble"] == "time"
    check_page(scene.state)


def test_a_very_full_tray_is_placed_in_moves_that_the_table_takes():
    check_page(Scene(tray={"hydrogen": 30, "life": 30}).state)


def test_a_missing_star_costs_points():
    scene = holding("always missing-star 2", **WISP | {"hydrogen": [9, 14]}).play(*COMPLETE)
    assert scene.scores()[0] == load().setup.components.nebulae["wisp"].points - 2


def test_the_player_picks_the_life_that_advanced_life_uses_up():
    scene = holding("always keep-life 5", **LIVING, life=SIDES_OF_5)
    assert sorted(scene.play("advance hexagon-5", "pick side-13").life()) == list(SIDES_OF_5[1:])


def test_winning_ties_leaves_second_place_to_the_rival():
    scene = holding("always win-ties", supernova=[1], rivals=[{"supernova": [1]}])
    assert scene.view()["goal"]["awards"] == [6, 3]


def test_a_pair_of_stars_makes_way_for_a_supernova():
    line = "pay discard pair hydrogen: place supernova there"
    assert holding(line, hydrogen=[9, 19]).legal(USE) == []
    scene = holding(line, hydrogen=[1, 9, 14]).play(USE)
    assert scene.picks() == [9, 14]
    assert scene.play("pick corner-9").stars() == {1: "hydrogen", 14: "supernova"}


def test_life_fills_the_sides_at_a_discarded_star():
    scene = holding("pay discard supernova: surround", supernova=[19]).play(USE)
    assert sorted(scene.life()) == [21, 27, 28]


def test_the_piece_just_placed_is_upgraded():
    line = "when place life: if touching oxygen >= 2: upgrade"
    for oxygen, made in (([14, 19], "stable-life"), ([14], "life")):
        scene = holding(line, oxygen=oxygen, tray={"life": 1}).play("place life")
        assert scene.life() == {21: made}


def test_a_reopened_nebula_can_wait_for_a_later_turn():
    for delay, actions in (("now", [COMPLETE[0]]), ("later", [])):
        scene = holding(f"once per turn: reopen {delay}", **WISP, completed=[5]).play(USE)
        assert scene.legal("complete") == actions


def test_counters_stay_on_a_card_until_they_are_spent():
    scene = holding("when complete: store 4; pay stored 3: score 5", **WISP, black=BLACK).play(
        *COMPLETE
    )
    check_page(scene.state)
    saved = scene.game.state_from_dict(scene.state.to_dict())
    assert saved.players[0].counters == [4, 0, 0, 0]
    before = scene.scores()[0]
    assert scene.play(USE).scores()[0] == before + 5
    assert (scene.player()["counters"][0], scene.legal(USE)) == (1, [])


@pytest.mark.parametrize(
    "line", ["may pay card light: score 1", "(pay card light: score 1) or score 2"]
)
def test_a_question_that_depends_on_the_hand_looks_the_same_to_rivals_in_every_deal(line):
    scene = holding(f"once per turn: {line}", hand={"light": 1}).play(USE)
    for seed in range(8):
        assert scene.state.seen_by(1).sample(seed).seen_by(1).view == scene.view(1)
    assert scene.view(1)["asking"]["kind"] in ("offer", "option")


@pytest.mark.parametrize(
    ("line", "answers"),
    [
        ("may pay card light: score 1", ["decline"]),
        ("(pay card light: score 1) or score 2", ["option 2"]),
        ("(pay card light: score 1) or (pay card gravity: score 2)", ["decline"]),
    ],
)
def test_rivals_cannot_tell_whether_a_hand_could_pay(line, answers):
    able, unable = (
        holding(f"once per turn: (score 1; {line})", hand={energy: 1}).play(USE)
        for energy in ("light", "time")
    )
    assert able.view(1) == unable.view(1)
    assert unable.legal() == answers
    check_page(unable.state)
    assert unable.play(*answers).asking() == "craft"


@pytest.mark.parametrize(
    ("count", "expected"),
    [
        ("nebulae with star 3", 1),
        ("nebulae with kinds 3", 0),
        ("edge star", 2),
        ("lone supernova", 2),
        ("chain hydrogen", 3),
        ("colour-stream", 3),
        ("star-kinds", 2),
        ("placed star in core", 3),
        ("uncompleted", 1),
        ("cards time", 2),
    ],
)
def test_counts(count, expected):
    scene = holding(
        f"once per turn: per {count}: score 1", **WISP, supernova=[1, 37], hand={"time": 2}
    )
    assert scene.play(USE).scores()[0] == expected


@pytest.mark.parametrize(
    ("pack", "message"),
    [
        (power("pay card: per neighbours: score 1"), "follows 'when complete'"),
        (power("pay card: per token lowest: score 1"), "only 'at the end'"),
        (power("pay matching 2 and card: score 1"), "cannot share a price"),
        (power("if cards time > 1: always refill"), "which are secret"),
        ({"controls": {"time": {"active": "reward active"}}}, "cannot pay a control's reward"),
        ({"goals": {"fireworks": {"most": "round"}}}, "a goal counts what a player has"),
    ],
)
def test_a_line_is_refused_where_it_makes_no_sense(pack, message):
    with pytest.raises(starhall.PackError, match=message):
        load(pack)


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(1, 6))]
)
def test_random_cards_keep_the_rules(seed):
    check_random_cards(GAME.name, seed, changes=60, pages=5)
