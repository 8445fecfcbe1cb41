"""Each word that the house pack does without, played once."""

from collections import Counter

import pytest

import starhall
from starhall.draw.board import board_for
from starhall.games.crafting_the_cosmos import GAME
from starhall.packs.versions import first_version
from tests.conformance.test_pages import check_page, page
from tests.games.crafting_the_cosmos.scene import SIDES_OF_5, Scene
from tests.games.crafting_the_cosmos.test_bots import play_turn
from tests.games.crafting_the_cosmos.test_notation import (
    BLACK,
    COMPLETE,
    LIVING,
    USE,
    WISP,
    holding,
)

STOCK = {
    "hand": {"light": 2, "time": 1},
    "sliders": {"dna": 2},
    "tray": {"life": 1},
    "crystal": 3,
    "points": 10,
    "hydrogen": [9],
    "life": [13],
    "stable": [14],
    "black": {"time": 1},
    "rivals": [{"sliders": {"dna": 1}, "crystal": 2, "carbon": [1], "powers": ["primordial-soup"]}],
}


def holdings(scene):
    pieces = Counter(f"placed {kind}" for kind in (scene.stars() | scene.life()).values())
    return Counter(scene.goods()) + pieces


def change(scene, *actions):
    before = holdings(scene)
    after = holdings(scene.play(*actions))
    return {what: n for what in before | after if (n := after[what] - before[what])}


@pytest.mark.parametrize(
    ("line", "answers", "expected"),
    [
        ("lose dna 5", [], {"dna": -2}),
        ("lose crystal 2", [], {"crystal": -2}),
        ("lose points 4", [], {"point": -4}),
        ("steal dna 2", [], {"dna": 1}),
        ("steal crystal", [], {"crystal": 1}),
        ("discard card", ["discard time"], {"card": -1}),
        ("discard card light 3", [], {"card": -2}),
        ("redraw", ["draw light", "draw time", "draw gravity"], {}),
        ("gain card time 2", [], {"card": 1}),
        ("gain card time and refill and gain card gravity", [], {"card": 2}),
        ("gain nebula level-2", [], {"nebula": 1}),
        ("gain power time and per powers: score 1", [], {"point": 2}),
        ("reward active light and per unplaced hydrogen: score 1", [], {"hydrogen": 3, "point": 3}),
        ("reward passive time", [], {"crystal": 1}),
        ("shift and per marbles gravity: score 1", [], {"point": 1}),
        ("shift for reward", [], {"graviton": 1}),
        ("place life anywhere", ["pick side-48"], {"placed life": 1}),
        ("discard hydrogen", [], {"placed hydrogen": -1}),
        ("take carbon", ["pick corner-2"], {"placed carbon": 1}),
        ("turn hydrogen into helium", [], {"placed hydrogen": -1, "placed helium": 1}),
        ("stabilise", [], {"placed life": -1, "placed stable-life": 1}),
        ("destabilise", [], {"placed life": 1, "placed stable-life": -1}),
        ("move star anywhere and per edge star: score 1", ["pick corner-37"], {"point": 1}),
        ("discard hydrogen and put-back", [], {}),
        ("store 3 and per stored: score 2", [], {"point": 6}),
        ("borrow 1", ["draw time"], {"life": 2, "point": 1}),
        ("pay unplaced life: score 1", [], {"life": -1, "point": 1}),
        ("pay crystal 2: score 1", [], {"crystal": -2, "point": 1}),
        ("pay points 3: gain life", [], {"point": -3, "life": 1}),
        ("pay matching 2: score 1", ["pay light"], {"card": -2, "point": 1}),
        ("pay destabilise: gain dna", [], {"placed stable-life": -1, "placed life": 1, "dna": 1}),
    ],
)
def test_verbs_and_costs(line, answers, expected):
    assert change(holding(f"once per turn: {line}", **STOCK), USE, *answers) == expected


def test_a_nebula_moves():
    scene = holding("once per turn: move nebula", **WISP).play(USE, "pick hexagon-6")
    assert list(scene.pieces("nebulae")) == [6]


def test_each_of_many_recolourings_is_a_move():
    check_page(holding("once per turn: repeat 9: recolour", hydrogen=[1, 2, 3]).play(USE).state)


def test_revealed_cards_of_one_energy_are_kept():
    scene = holding("once per turn: reveal time 3")
    scene.play(USE, chance=["energy time", "energy light", "energy time"])
    assert (scene.hand(), scene.view()["discards"]["light"]) == ({"time": 2}, 1)


def test_one_of_three_nebulae_is_kept():
    scene = holding("once per turn: gain nebula of 3", black=BLACK).play(USE)
    size = scene.view()["stacks"]["level-2"]
    check_page(scene.state)
    kept = scene.play("draw level-2").view()["tray"]["nebulae"][1]
    check_page(scene.state)
    view = scene.play(f"place nebula {kept}").view()
    assert (view["tray"]["nebulae"], view["stacks"]["level-2"]) == ([kept], size - 1)
    assert scene.state.faults() == []


def test_only_a_power_that_is_activated_can_be_borrowed():
    effects = {
        "echo": "once per turn: borrow 1",
        "primordial-soup": "pay card 3: score 4",
        "relativity-delta": "always refill; once per game: score 2",
    }
    pack = {"powers": {name: {"effect": line} for name, line in effects.items()}}
    scene = Scene(pack=pack, powers=["echo"], rivals=[{"powers": list(effects)[1:]}]).play(USE)
    assert sorted(scene.legal()) == ["use primordial-soup", "use relativity-delta"]
    check_page(scene.state)
    assert scene.play("use primordial-soup", "draw time").scores() == [4, 0]
    assert scene.hand(1) == {"time": 1}
    pack["powers"]["primordial-soup"]["effect"] = "when collect: score 4"
    assert not Scene(pack=pack, powers=["echo"], rivals=[{"powers": ["primordial-soup"]}]).legal(
        USE
    )


def test_a_marble_moves_back_past_a_full_control():
    scene = holding("always backwards", shift=True, black={"chemistry": 3})
    check_page(scene.state)
    assert scene.play("shift back").player()["marble"] == "gravity"


def test_stars_are_kept_for_the_next_turn():
    scene = holding("always keep-stars 2", tray={"helium": 2, "carbon": 1}, black=BLACK)
    check_page(scene.end_round().state)
    scene.play("pick carbon")
    assert scene.events("end-turn")[0].facts["lost"] == {"helium": 1}
    assert scene.goods() == {"helium": 1, "carbon": 1}


def test_advanced_life_is_the_best_of_two_tokens():
    scene = holding("always life-draws", **LIVING, life=SIDES_OF_5, round=6, black=BLACK)
    scene.play("advance hexagon-5")
    assert scene.game.state_from_dict(scene.state.to_dict()).players[0].life_draws == [2]
    assert scene.end_round(["life 7", "life 9"]).state.breakdown(0)["life"] == 9


@pytest.mark.parametrize(
    ("rule", "table", "actions", "read", "expected"),
    [
        ("moves 2", {"shift": True}, [], lambda s: s.view()["asking"]["left"], 5),
        ("empty-controls", {}, [], lambda s: s.view()["controls"][2]["passives"][1::-1], [0, 1]),
        (
            "refill",
            {"shift": True, "black": {"light": 2}},
            ["shift own", "collect", "draw time"],
            lambda s: None in s.view()["display"],
            False,
        ),
        (
            "hand-limit 1",
            {"hand": {"time": 12}},
            [],
            lambda s: s.end_round().view()["asking"]["left"],
            1,
        ),
        ("set-points 2", {"hand": {"time": 5}}, ["trade time"], Scene.scores, [8, 0]),
        (
            "power-draws 2",
            {"hand": {"time": 3}},
            ["buy time 3"],
            lambda s: len(s.view()["offer"]),
            5,
        ),
        (
            "life-anywhere",
            {"life": [1], "tray": {"life": 1}},
            ["place life"],
            lambda s: len(s.picks()),
            47,
        ),
    ],
)
def test_changed_rules(rule, table, actions, read, expected):
    assert read(holding(f"always {rule}", **table).play(*actions)) == expected


@pytest.mark.parametrize(
    ("trigger", "table", "actions", "times"),
    [
        ("complete level-1", WISP, COMPLETE, 1),
        ("complete level-2", WISP, COMPLETE, 0),
        ("place star", {"tray": {"helium": 1}}, ["place helium", "pick corner-1"], 1),
        ("place nebula", {"tray": {"wisp": 1}}, ["place nebula wisp", "pick hexagon-1"], 1),
        ("move", {"helium": [19], "sliders": {"graviton": 1}}, ["move", "pick corner-14"], 1),
        ("trade time", {"hand": {"time": 5}}, ["trade time"], 1),
        ("use", {"hand": {"chemistry": 1}}, ["use primordial-soup"], 1),
        ("turn-end", {}, ["end"], 1),
        ("a rival turn-start", {}, ["end"], 1),
        ("turn-start", {}, None, 1),
        ("round-start", {}, None, 1),
        ("round-end", {}, None, 1),
        ("goal first", {"supernova": [1]}, None, 1),
        ("goal none", {"supernova": [1]}, None, 0),
    ],
)
def test_triggers(trigger, table, actions, times):
    pack = {"powers": {"echo": {"effect": f"when {trigger}: store"}}}
    scene = Scene(pack=pack, powers=["echo", "primordial-soup"], **table)
    scene = scene.end_round() if actions is None else scene.play(*actions)
    assert scene.player()["counters"][0] == times


@pytest.mark.parametrize(
    ("rule", "table", "shown"),
    [
        ("cheaper-powers", {}, "Pay 2 matching cards. Draw 3 powers"),
        ("power-draws 2", {}, "Pay 4 matching cards. Draw 6 powers"),
        ("hand-limit 3", {}, "Hand 0/13"),
        ("smaller-sets; always set-points", {}, "Any 4 alike trade for 7 points"),
        ("fewer-sides", LIVING | {"life": SIDES_OF_5[:2]}, "2/5<"),
        ("missing-star 2", WISP | {"hydrogen": [9, 14]}, 'cc-worth">1<'),
        ("counts-as carbon hydrogen", WISP | {"hydrogen": [9], "carbon": [14]}, "needs 1 hydrogen"),
    ],
)
def test_the_board_shows_a_changed_rule(rule, table, shown):
    def html(scene):
        return page(board_for(scene.game), scene.view())

    assert shown in html(holding(f"always {rule}", **table))
    assert shown not in html(Scene(powers=["echo"], **table))


def test_a_hint_counts_one_colour_as_another():
    table = WISP | {"hydrogen": [9, 14], "tray": {"carbon": 1}}
    scene = holding("always counts-as carbon hydrogen", **table)
    prompt = board_for(scene.game).prompt(scene.state.seen_by(0), ["A", "B"], ())
    assert "Wisp would be ready" in prompt.spots["seat-0-corner-19"].hint


def test_a_new_power_acts_and_is_answered():
    pack = first_version(GAME)
    deck = {key: card for key, card in pack["powers"].items() if card["deck"] == "time"}
    powers = {key: {"effect": "when kept: score 3"} for key in deck}
    powers["echo"] = {
        "deck": "light",
        "effect": "when buy time: score 10; once per turn: gain power time",
    }
    assert Scene(pack={"powers": powers}, powers=["echo"]).play(USE).scores() == [13, 0]


@pytest.mark.parametrize(
    ("test", "points"),
    [
        ("per life", 2),
        ("per nebulae in core", 1),
        ("per star-sets", 1),
        ("per empty-corners", 33),
        ("per powers chemistry", 1),
        ("per crystals", 9),
        ("per round", 6),
        ("per marbles", 3),
        ("per done uses", 1),
        ("if at light", 1),
        ("if at time", 0),
        ("if last-round", 1),
        ("if first-player", 1),
        ("if visited", 0),
        ("per power-kinds", 2),
    ],
)
def test_counts_and_conditions(test, points):
    stars = {"hydrogen": [1], "oxygen": [2], "helium": [3], "carbon": [4]}
    table = {"life": [1], "stable": [2], "crystal": 3, "charged": 1, "nebulae": {5: "wisp"}}
    pack = {"powers": {"echo": {"deck": "light", "effect": f"once per turn: {test}: score 1"}}}
    held = ["echo", "primordial-soup"]
    scene = Scene(pack=pack, powers=held, round=6, black={"light": 2}, **stars, **table)
    assert (scene.play(USE) if scene.legal(USE) else scene).scores()[0] == points


@pytest.mark.parametrize(("count", "points"), [("neighbours", 1), ("around hydrogen", 2)])
def test_counts_around_the_completed_nebula(count, points):
    table = WISP | {"nebulae": {5: "wisp", 6: "ember"}, "completed": [6]}
    scene = holding(f"when complete: per {count}: store", **table).play(*COMPLETE)
    assert scene.player()["counters"][0] == points


def test_the_lowest_token_scores_again():
    tiles = {"nebulae": {5: "wisp", 6: "ember"}, "completed": [5, 6], "advanced": [5, 6]}
    scene = holding("at the end: per token lowest: score 1", **tiles, round=6)
    assert scene.end_round(["life 9", "life 8"]).state.breakdown(0)["end_powers"] == 8


def test_whole_decks_are_replaced():
    energies = ("light", "time", "gravity", "chemistry")
    own = {"source": "printed", "name": "Own"}
    decks = {
        "powers": {
            e: own | {"deck": e, "effect": "pay card: score 2", "copies": 5} for e in energies
        },
        "goals": {"rim": own | {"most": "edge star", "copies": 6}},
        "nebulae": {
            f"own-{n}": own | {"level": n, "stars": ["helium"] * n, "points": n, "copies": 12}
            for n in (1, 2, 3)
        },
    }
    state = starhall.Match(GAME.build({}, first_version(GAME) | decks), seed=1).state
    check_page(state)
    bot = starhall.bot("random", seed=1)
    while not state.is_over:
        state.apply(bot.choose(state.seen_by(state.current_seat)))
    assert (set(state.seen_by(0).view["past_goals"]), state.faults()) == ({"rim"}, [])


@pytest.mark.long
@pytest.mark.parametrize(
    ("line", "table"),
    [
        ("pay card: turn carbon into hydrogen", WISP | {"hydrogen": [9, 14], "carbon": [19]}),
        ("pay card: move star anywhere", WISP | {"hydrogen": [9, 14, 37]}),
        ("pay card: exchange", WISP | {"hydrogen": [9, 14, 37], "carbon": [19]}),
        ("pay card: reopen", WISP | {"completed": [5]}),
        ("always missing-star", WISP | {"hydrogen": [9, 14]}),
    ],
)
def test_normal_completes_a_nebula_with_a_new_power(line, table):
    scene = holding(line, round=6, hand={"time": 1}, **table)
    assert len(play_turn(scene, "normal:200").events("complete")) == 1


@pytest.mark.long
@pytest.mark.parametrize(
    "strong",
    [
        "once per turn: steal point 4",
        "when place star: score 1",
        "once per turn: place supernova 2",
        "always fewer-sides 3",
    ],
)
def test_normal_keeps_a_strong_new_power(strong):
    pack = first_version(GAME)["powers"]
    powers = {key: {"copies": 0} for key, card in pack.items() if card["deck"] == "time"}
    weak, good = list(powers)[:2]
    powers |= {weak: {"effect": "pay card: gain graviton", "copies": 3}, good: {"effect": strong}}
    scene = Scene(pack={"powers": powers}, hand={"time": 4}, rivals=[{"points": 10}])
    seen = scene.play("buy time 4").state.seen_by(0)
    choice = starhall.bot("normal:100", seed=1).choose(seen)
    assert scene.state.action_name(choice) == f"keep {good}"
