"""Every word that the house pack does not use, played once and held to its numbers."""

import pytest

import starhall
from starhall.draw.board import board_for
from starhall.effects.parsing import parse
from starhall.engine.errors import PackError
from starhall.games.save_a_world import GAME
from starhall.games.save_a_world.rules.vocabulary import WORDS
from starhall.lab.watching import Watcher
from tests.conformance.players import player as playing
from tests.games.save_a_world.scene import HOUSE, Scene, changed, cubes

TABLE = {
    "energy": 6,
    "knowledge": 2,
    "mineral": 4,
    "organic": 1,
    "baselines": {"energy": 3, "knowledge": 5, "mineral": 3, "organic": 1},
    "tokens": {"planet": 2, "moon": 1},
    "spent": {"moon": 1},
    "hand": ["quiblet"],
    "discards": ["site-survey"],
    "ready": (1, 1),
    "landers": {"archives": 0, "kelp-beds": 1},
    "steps": {"laser": [3, 1], "shield": [1, 2]},
    "bag": "LLSAAA",
    "meters": {"laser": 2, "shield": 1},
    "asteroid": 2,
    "round": 2,
    "vp": [5, 5],
}
PRINTED = {
    "actions.site-survey.effect": "vp 2",
    "actions.site-survey.tags": [],
    "actions.council-vote.tags": [],
    "locations.archives.border": "stay",
    "locations.archives.effect": "vp 3",
    "locations.kelp-beds.effect": "vp 4",
    "prices.action": "energy",
    **{f"rewards.{key}.effect": "vp 1" for key in HOUSE["rewards"]},
    **{f"projects.{key}.step_costs": [2, 2, 3] + [4] * 10 for key in HOUSE["projects"]},
    **{f"projects.{key}.leader_bonuses": [] for key in HOUSE["projects"]},
    "projects.laser.resource": "energy",
    "projects.shield.resource": "mineral",
    "projects.evac.resource": "organic",
    **{f"upgrades.{key}.cost": 2 for key in HOUSE["upgrades"]},
}
SIMPLE = next(key for key, each in HOUSE["upgrades"].items() if each["level"] == "simple")
PRINTED[f"upgrades.{SIMPLE}.effect"] = "vp 1"
RESOURCES = ("energy", "knowledge", "mineral", "organic", "ingenuity")


def table(line, tech=None, pack=None, **changes):
    """The same busy position for every word. The rival has 7 Energy, 2 Mineral and a token."""
    pack = PRINTED | (pack or {}) | ({"upgrades.flex-fuel.effect": tech} if tech else {})
    game = Scene(card=line, pack=pack, techs=["flex-fuel"] * bool(tech), **TABLE | changes)
    game.state.players[1].stock = [7, 0, 2, 0, 0]
    game.state.players[1].active = [0, 1, 0]
    return game


def figures(game):
    state, found = game.state, {}
    for prefix, player in zip(("", "rival "), state.players, strict=True):
        own = {
            **dict(zip(RESOURCES, player.stock, strict=True)),
            **dict(zip(("laser", "shield", "evac"), player.steps, strict=True)),
            "vp": player.vp(),
            "baselines": sum(player.baselines),
            "active": sum(player.active),
            "spent": sum(player.spent),
            "cards": player.card_count(),
            "discards": len(player.discards),
            "ready": sum(player.ready),
        }
        found |= {prefix + name: value for name, value in own.items()}
    return found | {
        "bag": sum(state.bag),
        "metered": sum(map(state.filled, range(3))),
        "asteroid": state.asteroid,
        "facilities": len(state.facilities),
        "dropped": sum(map(len, state.dropped)),
        "passed": game.me.passed,
        "upcoming": state.upcoming,
    }


def change(game, *actions, chance=()):
    """How the figures change. The card that is played goes to the discards in any case."""
    before = figures(game)
    before["discards"] += "play council-vote" in actions
    after = figures(game.play(*actions, chance=chance))
    return {name: after[name] - was for name, was in before.items() if after[name] != was}


VERBS = [
    ("lose mineral 9", "", {"mineral": -4}),
    ("lose vp 2", "", {"vp": -2}),
    ("lose token moon", "", {"spent": -1}),
    ("lower energy 2", "", {"baselines": -2}),
    ("exhaust planet 2", "", {"active": -2, "spent": 2}),
    ("retreat laser 2", "", {"laser": -2}),
    ("discard species", "", {"discards": 1}),
    ("trash species", "", {"cards": -1}),
    ("remove asteroid 2", "", {"bag": -2}),
    ("drain laser", "", {"metered": -1}),
    ("fill evac 2", "", {"metered": 2}),
    ("advance evac 2", "", {"evac": 2, "bag": 2}),
    ("toil laser", "", {"laser": 1, "energy": -4, "bag": 1}),
    ("reward shield", "", {"vp": 1}),
    ("restock knowledge", "", {"knowledge": 3}),
    ("swap", "choose energy, choose organic", {"energy": -5, "organic": 5}),
    ("draw boost 2", "", {"cards": 2}),
    ("retrieve action", "", {"discards": -1}),
    ("retrieve action; play", "", {"vp": 2}),
    ("recall; place any", "choose archives", {"vp": 3}),
    ("use rival", "", {"vp": 4}),
    ("use rival-planet", "", {"vp": 4}),
    ("use rival-moon; vp", "", {"vp": 1}),
    ("use own-stay", "", {"vp": 3}),
    ("replay own", "", {"vp": 2}),
    ("take energy 2", "", {"energy": 2, "rival energy": -2}),
    ("take vp 9", "", {"vp": 5, "rival vp": -5}),
    ("take token science", "", {"active": 1, "rival active": -1}),
    ("give mineral 3", "", {"mineral": -3, "rival mineral": 3}),
    ("give vp 2", "", {"vp": -2, "rival vp": 2}),
    ("give token planet", "", {"active": -1, "rival active": 1}),
    ("give card", "", {"cards": -1, "rival cards": 1}),
    ("work best", "work laser 1", {"laser": 1, "energy": -4, "bag": 1, "vp": 1}),
    ("research simple", f"upgrade {SIMPLE}", {"knowledge": -2, "vp": 1}),
    ("cube asteroid 2", "", {"bag": 2}),
    ("hasten 1", "", {"asteroid": 1, "facilities": 1}),
    ("delay 5", "", {"asteroid": -1}),
    ("remove asteroid 3; draw cubes 2", "", {"bag": -5, "metered": 2}),
    ("cycle", "", {"dropped": 3}),
    ("extra-turn", "", {"upcoming": -1}),
    ("pay spend vp 2: gain organic", "", {"vp": -2, "organic": 1}),
    ("pay lower organic: vp 1", "", {"baselines": -1, "vp": 1}),
    ("pay lose token planet 2: vp 1", "", {"active": -2, "vp": 1}),
    ("pay discard species: vp 1", "", {"discards": 1, "vp": 1}),
    ("pay trash species: vp 1; per trashed-tags: vp 1", "", {"cards": -1, "vp": 4}),
    ("pay remove laser 2 and drain shield: vp 1", "", {"bag": -2, "metered": -1, "vp": 1}),
    ("pay trash this: vp 1", "", {"cards": -1, "discards": -1, "vp": 1}),
    ("pay hasten: vp 1", "", {"asteroid": 1, "facilities": 1, "vp": 1}),
    ("take plenty 6", "", {"energy": 1, "rival energy": -1}),
    ("take plenty 8", "", {}),
    ("name; advance that 2", "choose evac", {"evac": 2, "bag": 2}),
    ("name; endow that 2; cube that 3", "choose evac", {"baselines": 2, "bag": 3}),
    ("fund that 2; work that", "", {}),
    ("pay retreat shield: fund that equal to step-cost that", "", {"shield": -1, "mineral": 2}),
    ("take vp 1; that rival: gain organic 2", "", {"vp": 1, "rival vp": -1, "rival organic": 2}),
    ("take vp 1; that rival: lose energy 2", "", {"vp": 1, "rival vp": -1, "rival energy": -2}),
    ("take vp 1; that rival: vp 4; that rival: lose vp 1", "", {"vp": 1, "rival vp": 2}),
    ("that rival: vp 4", "", {}),
    ("replay top action", "", {"vp": 2}),
    ("toil laser; refund work; refund work", "", {"laser": 1, "bag": 1}),
    ("toil laser; per paid work: vp 1", "", {"laser": 1, "bag": 1, "energy": -4, "vp": 4}),
    ("gain energy 7; per excess: vp 1", "", {"energy": 4, "vp": 3}),
    ("trash species; per done trash: vp 3", "", {"cards": -1, "vp": 3}),
    ("draw boost; per new-cards: vp 2", "", {"cards": 1, "vp": 2}),
    ("peek 6; per peeked asteroid: vp 1", "", {"vp": 3}),
    ("name; peek 6; per peeked that: vp 2", "choose laser", {"vp": 4}),
    ("reveal species 2; per revealed-tags moon: vp 1", "", {"dropped": 2, "vp": 2}),
    ("reveal action; buy free revealed", "", {"cards": 1}),
    ("always cheaper-cards 2; reveal action; buy revealed", "", {"cards": 1, "energy": -1}),
    ("cycle; buy revealed", "", {"dropped": 3}),
    ("cycle; buy dropped action", "", {"dropped": 2, "cards": 1, "energy": -3}),
    ("sweep boost", "", {"dropped": 3}),
    ("open a", "", {"facilities": 1}),
    ("pass", "", {"passed": 1}),
    ("name scarcest; gain named 2; raise named", "", {"organic": 2, "baselines": 1}),
    ("name lowest; each rival: gain named 3", "", {"rival organic": 3}),
    ("name; name unused; gain named", "choose laser, choose mineral", {"mineral": 1}),
    ("gain mineral; gain gained 2; gain named", "", {"mineral": 3}),
    (
        "name trailing; advance that 2; per done overtake: vp 2",
        "",
        {"shield": 2, "bag": 2, "vp": 2},
    ),
    ("name; each rival: advance that", "choose evac", {"rival evac": 1, "bag": 1}),
    ("raise different 5", "choose energy, choose mineral, choose organic", {"baselines": 4}),
    ("exchange 3 6", "choose mineral, choose organic", {"mineral": -3, "organic": 6}),
    ("exchange 7 9", "", {}),
    ("token fewest; per tokens science: vp", "", {"active": 1, "vp": 1}),
    ("token trashed", "", {}),
    ("pay trash other: token trashed", "choose quiblet, choose moon", {"cards": -1, "active": 1}),
    ("refresh moon 2; refresh planet", "", {"active": 1, "spent": -1}),
    ("buy free rightmost", "choose rich-seam", {"cards": 1}),
    ("pay show species: vp 1; pay show boost: vp 2", "", {"vp": 1}),
    ("discount 3; toil laser; toil laser", "", {"laser": 2, "energy": -5, "bag": 2}),
    ("discount 2; buy action", "buy core-drill", {"cards": 1, "energy": -1}),
    ("discount 1; research", f"upgrade {SIMPLE}", {"knowledge": -1, "vp": 1}),
    ("always hand-price; buy action", "buy core-drill", {"cards": 1, "energy": -1}),
    (
        "always step-cap 3; work laser 2; per just-worked laser: gain organic",
        "work laser 2",
        {"laser": 2, "energy": -6, "bag": 2, "vp": 1, "organic": 2},
    ),
    (
        "always cheapest-step; work shield 2; per worked shield: gain organic",
        "work shield 2",
        {"shield": 2, "mineral": -2, "bag": 2, "vp": 1, "organic": 2},
    ),
    (
        "discount 1; toil laser; refund half energy work; refund half energy work",
        "",
        {"laser": 1, "energy": -1, "bag": 1},
    ),
    (
        "per spent planet: gain organic; per power: vp 1",
        "flip planet, flip planet, done",
        {"active": -2, "spent": 2, "organic": 2, "vp": 2},
    ),
    (
        "per spent science: work shield; per work-cards species: vp 4",
        "discard quiblet, work shield 1",
        {"discards": 1, "shield": 1, "mineral": -2, "bag": 1, "vp": 5},
    ),
    ("shuttle; if arrived moon: vp 2; if arrived planet: vp 1", "shuttle to moon", {"vp": 2}),
    ("advance shield; slip that; per leads: vp", "", {"shield": 1, "bag": 1, "vp": 2}),
    ("if rival-passed: vp 1; each rival: pass; if rival-passed: vp 2", "", {"vp": 2}),
    ("linger; when vp: gain organic; replay own", "", {"organic": 1, "vp": 2}),
    ("linger; when vp: vp 2; vp 1", "", {"vp": 1}),
    (
        "always any-currency; buy action",
        "buy core-drill" + ", spend mineral" * 3,
        {"cards": 1, "mineral": -3},
    ),
    ("always cheaper-work laser 3; toil laser", "", {"laser": 1, "energy": -1, "bag": 1}),
    ("linger; always cheaper-work 1; toil laser", "", {"laser": 1, "energy": -3, "bag": 1}),
    ("always half-work; toil laser", "", {"laser": 1, "energy": -2, "bag": 1}),
    (
        "always extra-tags planet 2; per spent planet: vp 1",
        "flip planet, done",
        {"active": -1, "spent": 1, "vp": 3},
    ),
]
COUNTS = {
    "baseline knowledge": 5,
    "baselines-at 3": 2,
    "bottom-baseline": 1,
    "baseline-gap": 4,
    "empty-resources": 0,
    "discs-behind laser": 1,
    "discs-behind evac": 0,
    "pairs mineral knowledge": 2,
    "resource-sets": 1,
    "top-resource": 6,
    "high-resources 4": 2,
    "active-tokens": 3,
    "spent-tokens moon": 1,
    "token-types": 2,
    "tags": 3,
    "hand species": 1,
    "discards action": 1,
    "ready moon": 1,
    "placed": 1,
    "most-steps": 3,
    "high-tracks 2": 1,
    "places 3": 1,
    "ahead shield": 1,
    "behind laser": 1,
    "leader-vp": 0,
    "passed-rivals": 0,
    "round": 2,
    "threat": HOUSE["progress"]["threats"][1],
    "asteroid-spaces": 2,
    "to-impact": 10,
    "bag asteroid": 3,
    "facilities": 0,
}
TRIGGERS = [
    ("pass", "pass", "", 1),
    ("place-at stay", "recall; place any", "choose archives", 1),
    ("spend energy", "pay spend energy 2: gain organic", "", 1),
    ("spend-tag planet", "pay spend planet 2: gain organic", "flip planet, flip planet", 2),
    ("spend-card species", "pay spend science: gain organic", "", 1),
    ("lose mineral", "lose mineral 2; lose energy", "", 1),
    ("waste energy", "gain energy 4; gain energy", "", 1),
    ("discard species", "discard species", "", 1),
    ("badge", "badge", "", 1),
    ("cube evac", "cube evac 2; cube laser", "", 1),
    ("overtake shield", "advance shield 2", "", 1),
    ("overtaken laser", "each rival: advance laser 3", "", 1),
    ("recall", "recall", "", 1),
    ("asteroid", "hasten 2", "", 2),
    ("drawn laser", "remove asteroid 3; draw cubes 3", "", 2),
    ("facility", "open a", "", 1),
    ("windfall 3", "gain organic 2; gain ingenuity 3; gain mineral 3; gain knowledge 7", "", 2),
    ("stack shield", "advance shield; advance shield", "", 1),
    ("power 2", "per spent planet: gain organic", "flip planet, done", 0),
    ("power 2", "per spent planet: gain organic", "flip planet, flip planet, done", 1),
]


def moves(listed):
    return ["play council-vote", *filter(None, listed.split(", "))]


@pytest.mark.long
@pytest.mark.parametrize(("line", "answers", "changes"), VERBS, ids=[each[0] for each in VERBS])
def test_a_line_changes_these_figures_and_no_others(line, answers, changes):
    assert change(table(line), *moves(answers)) == changes


def test_the_counts_of_one_position():
    game = table("vp")
    nodes = {c: game.game.script.add(c, parse(WORDS, f"per {c}: vp")).parts[0] for c in COUNTS}
    assert {count: game.state.count(0, node, -1) for count, node in nodes.items()} == COUNTS


@pytest.mark.long
@pytest.mark.parametrize(("trigger", "line", "answers", "times"), TRIGGERS)
def test_a_tech_answers_so_often(trigger, line, answers, times):
    game = table(line, f"when {trigger}: raise ingenuity")
    assert change(game, *moves(answers)).get("baselines", 0) == times


def test_a_tech_answers_firsts_and_a_boost():
    tech = "when leader-bonus: gain organic; when remove-reward: gain mineral; when boost: vp 7"
    pack = {
        "projects.evac.leader_bonuses": [[1, 2]],
        "projects.evac.removals": [1, 9],
        "boosts.eureka.effect": "when play: per leader-vp: gain knowledge",
    }
    game = table("advance evac", tech, pack, hand=["eureka"])
    got = change(game, *moves("boost eureka"))
    assert [got[name] for name in ("organic", "mineral", "knowledge", "vp")] == [1, 1, 2, 9]


def test_a_tech_answers_the_end_of_the_round_and_the_arrival():
    tech = (
        "when round-end: if passed: per passed-rivals: vp 1; when arrival: if leading laser: vp 2"
    )
    game = table("vp", tech, bag="", asteroid=11).end_round()
    assert game.facts("scored", "vp") == [1, 2]


def test_a_round_start_pays_what_is_due():
    tech = "when round-start: vp 1"
    game = table("gain-later organic 3; invest 2", tech, bag="")
    got = change(game, *moves("choose mineral, end turn, pass, pass"))
    assert (got["organic"], got["mineral"], got["vp"], game.state.marks) == (3, 1, 1, [])


def test_a_reserved_location_is_its_holders_for_one_round():
    game = table("reserve", bag="").play_card("choose steam-vents", "end turn")
    assert game.legal("place steam-vents") == []
    assert game.view(1)["locations"]["steam-vents"]["blocked"]
    assert game.play("pass").legal("place steam-vents") == ["place steam-vents"]
    assert game.play("pass", "pass").legal("place steam-vents") == ["place steam-vents"]


def test_a_stranded_lander_misses_one_round():
    game = table("strand", bag="").play_card("end turn").end_round()
    assert (game.view()["locations"]["archives"]["landers"], game.legal("place archives")) == (
        [0],
        [],
    )
    assert (game.end_round().me.placed, sum(game.me.ready)) == ([], 3)


@pytest.mark.parametrize(
    ("border", "way", "moon"), [("shuttle", "stay", 1), ("stay", "shuttle", 2)]
)
def test_a_lander_is_treated_as_at_another_border(border, way, moon):
    pack = {"locations.kelp-beds.border": border}
    game = table(f"treat {way}", pack=pack, bag="", landers={"kelp-beds": 0})
    assert game.play_card("end turn").end_round().mat()["ready"]["moon"] == moon


def test_a_site_counts_its_landers_and_their_owners():
    line = "per site-landers: gain ingenuity; per site-rivals: vp"
    pack = {"locations.archives.effect": line, "locations.archives.border": "unlimited"}
    game = Scene(pack=pack, bag="").play(*["place archives", "end turn"] * 4)
    assert [(each.stock[4], each.vp()) for each in game.state.players] == [(4, 1), (6, 2)]


def test_techs_that_no_rival_owns_and_resources_that_have_run_out():
    line = "per unique-techs: vp; per empty-resources: vp 10"
    game, shared = (table(line, "always any-fuel", organic=0) for _ in range(2))
    shared.state.players[1].techs = list(shared.state.players[0].techs)
    assert [change(each, *moves(""))["vp"] for each in (game, shared)] == [11, 10]


def test_only_a_stay_location_is_used_again():
    game = table("use own-stay; vp", pack={"locations.archives.border": "shuttle"})
    assert change(game, *moves("")) == {"vp": 1}


def test_a_location_lingers_for_rivals_at_its_site():
    line = "linger; when a rival place: if this-site: per neighbours: vp 2"
    pack = {"locations.archives.effect": line, "locations.archives.border": "unlimited"}
    pack |= {"locations.kelp-beds.effect": "vp 1"}
    game = Scene(pack=pack, players=3, bag="").play("place archives", "end turn")
    game.play("place kelp-beds", "end turn", "place archives", "end turn")
    assert (game.mat()["vp"], game.end_round().state.marks) == (2, [])


def test_lingering_rules_stop_feeding_each_other():
    pack = {"actions.site-survey.effect": "linger; when vp: vp 1"}
    game = table("linger; when vp: vp 1; replay own; vp 1", pack=pack)
    assert change(game, *moves("")) == {"vp": 21}


def test_a_rivals_top_card_is_borrowed():
    game = table("borrow action; that rival: gain organic")
    game.state.players[1].discards, game.me.discards = game.me.discards, []
    assert change(game, *moves("")) == {"vp": 2, "rival organic": 1}


def test_a_scouted_facility_goes_under_its_stack():
    tile = next(key for key, each in HOUSE["facilities"].items() if each["stack"] == "a")
    inside = [key for key, each in HOUSE["locations"].items() if each["site"] == tile]
    game = table("scout a", pack={f"locations.{key}.effect": "vp 6" for key in inside})
    answers = [f"choose {inside[0]}"] * (len(inside) > 1)
    assert change(game, *moves(""), *answers, chance=[f"facility-a {tile}"]) == {"vp": 6}
    assert game.state.decks[4].layers[0].faces == [game.game.facility_keys.index(tile)]


def test_a_boost_redraws_a_cube_before_it_counts():
    line = "when threat-drawn: (per tray asteroid: vp 1) and redraw asteroid"
    pack = {"boosts.eureka.effect": line, "progress.threats": [1], "progress.path": [[]] * 9}
    game = Scene(pack=pack, hand=["eureka"], bag="AL").end_round("boost eureka", chance=cubes("AL"))
    assert (game.meters(), game.state.asteroid, game.mat()["vp"]) == ({"laser": 1}, 1, 1)
    assert game.bag() == {"asteroid": 1}


def test_a_boost_adds_a_tag_before_the_action():
    pack = {"boosts.eureka.effect": "when power 2: extra-tags 1"}
    game = table("per spent planet: vp 2", pack=pack, hand=["eureka"])
    got = change(game, *moves("flip planet, flip planet, boost eureka"))
    assert got["vp"] == 6


def test_the_first_card_is_refunded_after_the_second():
    game = table("buy action 2", "when buy: if done buy = 2: refund first-card", energy=7)
    assert change(game, *moves("buy core-drill, buy prototype")) == {"cards": 2, "energy": -4}


@pytest.mark.parametrize(("wild", "vp"), [(0, 1), (1, 6)])
def test_a_tech_answers_ingenuity_spent_on_research(wild, vp):
    game = table("research", "when improvise research: vp 5", ingenuity=1)
    assert change(game, *moves(f"upgrade {SIMPLE}, pay with {wild} ingenuity"))["vp"] == vp


def test_a_protected_player_loses_nothing_to_a_rival():
    game = table("vp", "always protected", {"locations.steam-vents.effect": "take energy 2"})
    assert change(game, *moves("end turn, place steam-vents")) == {
        "vp": 1,
        "rival ready": -1,
        "upcoming": -1,
    }


@pytest.mark.parametrize(
    ("line", "changes"),
    [
        ("replay display", {"vp": 7, "dropped": 1}),
        ("buy free rightmost; play bought", {"vp": 7, "cards": 1, "discards": 1}),
    ],
)
def test_a_card_from_the_display_takes_effect(line, changes):
    game = table(line, pack={"actions.bioreactor.effect": "vp 7"})
    assert change(game, *moves("choose bioreactor")) == changes


def test_a_tech_that_a_rival_owns_is_cheaper():
    game = table("always cheaper-known 2; research", knowledge=0)
    game.state.players[1].techs = [game.game.upgrade_keys.index("flex-fuel")]
    assert game.play_card().legal("upgrade") == ["upgrade flex-fuel"]
    assert change(game, "upgrade flex-fuel") == {}


def test_the_rounds_tallies_outlast_a_turn_but_not_the_round():
    tech = "when pass: (per round-worked laser: vp 1) and (per round-done play: vp 10)"
    game = table("toil laser", tech, bag="").play_card("end turn").end_round().end_round()
    assert game.facts("scored", "vp") == [1, 10]


def test_a_store_grows_each_round_until_it_is_taken():
    pack = {"locations.archives.effect": "collect ingenuity 2"}
    game = Scene(pack=pack, bag="").end_round().end_round().play("place archives", "end turn")
    assert game.stock() == {"ingenuity": 4}
    assert game.end_round().play("place archives").stock() == {"ingenuity": 6}


@pytest.mark.parametrize(("place", "vp"), [("steam-vents", 8), ("archives", 5)])
def test_only_the_watched_site_pays(place, vp):
    game = table("watch; linger; when a rival place: if watched: vp 3", landers={})
    assert game.play_card("choose steam-vents", "end turn", f"place {place}").me.vp() == vp


@pytest.mark.parametrize(("ready", "places"), [((0, 0), []), ((1, 1), ["place archives"])])
def test_a_recalled_lander_shuns_its_site_but_another_may_go(ready, places):
    game = table("recall elsewhere", ready=ready).play_card("end turn", "pass")
    assert (game.legal("place archives"), bool(game.legal("place"))) == (places, True)


def test_landers_regroup_at_the_round_start():
    game = table("regroup", bag="").play_card("end turn").end_round(*["choose moon"] * 3)
    assert (game.me.ready, game.asked()) == ([0, 3], "take-turn")


def test_an_ignored_cube_does_not_move_the_asteroid():
    pack = {"progress.threats": [2], "progress.path": [[]] * 9}
    game = table("vp", "when threat-drawn: ignore asteroid", pack, bag="AA").end_round()
    assert (game.state.asteroid, game.bag()) == (4, {"asteroid": 2})


@pytest.mark.parametrize(
    ("line", "vp"),
    [
        ("if first-copy: per copies: vp 5", 10),
        ("per arrival-asteroids: vp 1", 6),
        ("per neighbour-species: vp 1", 18),
    ],
)
def test_two_copies_of_a_species_score(line, vp):
    pack = {"species.quiblet.effect": line, "species.quiblet.copies": 2}
    pack |= {"species.dawn-herald.effect": "if pivotal any: per steps laser: vp 3"}
    game = table(None, pack=pack, hand=["quiblet", "quiblet-copy-2"], bag="AAA", asteroid=11)
    game.state.players[1].discards = [list(game.game.pack.cards()).index("dawn-herald")]
    game.state.meters = [[-1] * 2 for _ in range(3)]
    assert game.end_round().state.breakdown(0)["species"] == vp


def test_the_log_names_a_card_that_is_played_by_hand():
    game = table("by hand").play_card()
    told = board_for(game.game).tell(game.events("by-hand-begun")[0], ["Ada", "Bo"])
    assert told == f"Ada plays {HOUSE['actions']['council-vote']['name']} by hand."


@pytest.mark.parametrize(("line", "vp"), [("advance laser", 0), ("each rival: advance laser", 1)])
def test_only_a_disc_that_ranked_behind_overtakes(line, vp):
    tech = "when overtake: vp 1; when overtaken: vp 1"
    assert change(table(line, tech, steps={"laser": [2, 2]}), *moves("")).get("vp", 0) == vp


def drawn(game, region):
    board = board_for(game.game)
    return board.draw(next(r for r in board.regions(game.view(), ["A", "B"]) if r.name == region))


def test_the_board_shows_the_prices_in_force():
    tech = (
        "always cheaper-shuttle; always any-fuel; always any-currency; always cheaper-upgrades;"
        " always more-slots moon 2; always cheaper-work laser 2; always cheaper-actions"
    )
    game = table(None, tech, {"prices.shuttle": 3, "prices.action_card": 3})
    assert "pay 2 resources of your choice" in drawn(game, "lane")
    assert "costs 2 resources of your choice" in drawn(game, "market")
    assert "(Simple, 1 Knowledge)" in drawn(game, "lab")
    assert f"1 spent, with room for {game.game.token_slots + 2}" in drawn(game, "mat")
    assert "2 Energy to play an Action card" in drawn(game, "mat")
    assert drawn(game, "projects").count("You pay 2 less") == 1
    assert "resource of your choice" in drawn(Scene(techs=["flex-fuel"]), "lane")


def test_the_terms_of_a_rival_do_not_tell_their_tags():
    tech, last = "if tags >= 1: always cheaper-upgrades", list(HOUSE["species"])[-1]
    seen = [
        table(None, tech, {f"species.{last}.tags": tags}, hand=[last]).view(1)["players"][0][
            "terms"
        ]
        for tags in ([], ["moon"])
    ]
    assert seen[0] == seen[1]


def test_a_boost_may_be_played_after_its_condition():
    typed = parse(WORDS, "Play after you claim the Start Badge. Gain 2 VP.")
    assert typed == parse(WORDS, "when badge: vp 2")


def test_a_long_row_of_icons_is_cut_short():
    line = " and ".join(["gain energy 2", "token moon", "vp 3", "raise organic"] * 4)
    face = board_for(table(line).game).labels.cards["council-vote"]
    assert [icon.text for icon in face.icons[-1]][-1] == "…"


@pytest.mark.long
@pytest.mark.parametrize(
    ("key", "line", "message"),
    [
        ("actions.core-drill", "if this-site: vp", "only a location"),
        ("actions.core-drill", "collect energy", "only a location"),
        ("actions.core-drill", "per copies: vp", "only a Species"),
        ("actions.core-drill", "linger", "needs a 'when'"),
        ("actions.core-drill", "when pass: linger", "cannot be in one"),
        ("actions.core-drill", "when pass: vp", "add 'linger'"),
        ("upgrades.flex-fuel", "linger; when pass: vp", "only a location, a Reward"),
        ("locations.archives", "linger; always closed", "cannot 'linger'"),
    ],
)
def test_a_word_is_refused_where_it_means_nothing(key, line, message):
    with pytest.raises(PackError, match=message):
        GAME.build({"players": 2}, changed({f"{key}.effect": line}))


def test_a_replaced_deck_plays_and_the_lab_counts_every_copy():
    starters = {key: card for key, card in HOUSE["actions"].items() if card.get("starter")}
    own = HOUSE["actions"]["core-drill"] | {"effect": "gain basic 2", "copies": 9}
    game = GAME.build({"players": 4}, changed({"actions": starters | {"windfall": own}}))
    state, choose = game.blank_state(), playing("random", 3)
    state.listener = watcher = Watcher(game)
    state.chance.seed(3)
    state.run()
    while not state.is_over:
        state.apply(choose(state))
    cards = [event.facts for event in watcher.events if event.kind == "bought"]
    bought = [facts["card"] for facts in cards if facts["kind"] == "action"]
    (take,) = [each for each in watcher.takes() if each.section == "actions"]
    assert (take.id, take.times, state.faults()) == ("windfall", len(bought), [])
    assert set(bought) - {"windfall"}


@pytest.mark.long
@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("name; advance that 3", "play council-vote"),
        ("gain-later ingenuity 9", "play council-vote"),
        ("linger; when place: vp 4", "play council-vote"),
        ("lose vp 5; strand; pass", None),
    ],
)
def test_a_bot_plays_a_strong_card_and_buys_it_but_not_a_bad_one(line, wanted):
    def choice(game):
        action = starhall.bot("normal", seed=1, iterations=40).choose(game.state.seen_by(0))
        return game.state.action_name(action)

    # With one lander left and no round to come, the rule is now or never.
    ending = {"landers": {}, "ready": (1, 0), "asteroid": 10, "vp": [5, 12]}
    last = ending if "when" in line else {"ready": (0, 0)}
    assert (choice(table(line, **last)) == "play council-vote") == bool(wanted)
    others = {f"actions.{key}.effect": "gain energy" for key in ("core-drill", "bioreactor")}
    shop = table("buy free action", pack=others | {"actions.prototype.effect": line}).play_card()
    assert (choice(shop) == "buy prototype") == bool(wanted)
