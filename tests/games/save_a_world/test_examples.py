"""The rulebook's worked examples, in its order."""

from starhall.games.save_a_world.rules import projects
from starhall.games.save_a_world.rules.names import EVAC, LASER, SHIELD
from tests.games.save_a_world.scene import Scene, arriving, cubes


def test_example_01_an_action_card_costs_one_energy_and_goes_to_the_discards():
    game = Scene(energy=3, hand=["production-ramping"]).play("play production-ramping")
    assert game.stock()["energy"] == 2
    assert (game.mat()["hand"], game.mat()["discards"]) == ([], ["production-ramping"])
    assert game.baselines() == {"mineral": 1, "organic": 1}


def test_example_02_three_free_moon_locations_and_the_unlimited_one_are_available():
    full = ["lens-works", "firing-deck", "plate-mill", "clean-room", "teardown-shop", "supply-drop"]
    game = Scene(players=3, ready=(0, 1), landers={key: 1 + n % 2 for n, key in enumerate(full)})
    free = ["emitter-ring", "sample-store", "command-post"]
    assert game.legal("place") == [f"place {key}" for key in [*free, "supply-drop"]]


def test_example_03_a_location_gives_two_energy():
    assert Scene(energy=1).play("place steam-vents").stock() == {"energy": 3}


def test_example_03_a_location_gives_two_organic_for_each_planet_tag():
    game = Scene(tokens={"planet": 2}).play("place high-canopy", "flip planet", "flip planet")
    assert game.stock() == {"organic": 4}


def test_example_03_a_location_rule_lets_science_tags_pay_knowledge():
    game = Scene(knowledge=3, tokens={"science": 1}, hand=["quiblet"])
    game.play("place clean-room", "upgrade laser-prestige", "discard quiblet")
    assert game.mat()["techs"] == ["laser-prestige"]
    assert (game.stock(), game.tokens("spent")) == ({}, {"science": 1})


def test_example_04_two_raises_can_go_to_the_same_baseline():
    game = Scene(energy=1, hand=["five-year-plan"])
    game.play("play five-year-plan", "raise knowledge", "raise knowledge")
    assert game.baselines() == {"knowledge": 2}


def test_example_05_a_token_and_two_cards_give_four_shield_steps():
    game = Scene(mineral=10, tokens={"moon": 1}, hand=["slag-reclaimer", "quiblet"])
    game.play("place emitter-ring", "flip moon", "discard slag-reclaimer", "discard quiblet")
    assert game.legal("work") == [f"work shield {steps}" for steps in (1, 2, 3, 4)]


def test_example_06_a_laser_reward_gives_an_active_moon_token():
    game = Scene(energy=1, tiles={"laser": 1}, card="work laser")
    assert game.play_card("work laser 1", "token moon").tokens() == {"moon": 1}


def test_example_06_a_tech_gives_two_vp():
    game = Scene(mineral=1, techs=["talent-scouts"], card="buy").play_card("buy eureka")
    assert game.state.scores() == [2, 0]


def test_example_07_take_the_lead_claims_the_badge():
    assert Scene(badge=1).play("place command-post").view()["badge"] == 0


def test_example_08_three_laser_steps_go_through_all_six_stages():
    game = Scene(energy=3, ingenuity=2, tokens={"moon": 3}, steps={"laser": [2]}, bag="")
    game.play("place firing-deck", "flip moon", "flip moon", "flip moon", "work laser 3")
    assert (game.steps(), game.stock(), game.bag()) == ({"laser": 5}, {}, {"laser": 3})
    assert (game.tokens(), game.state.scores()) == ({"science": 1}, [3, 0])
    assert game.view()["projects"]["laser"]["rewards"] == ["targeting-grid", "firing-solution"]
    stages = ["worked", "paid", "paid", "bagged", "rewarded", "token", "leader-bonus"]
    assert [event.kind for event in game.journal.events[-8:]] == [*stages, "tile-removed"]


def test_example_09_two_research_actions_share_six_knowledge():
    game = Scene(energy=1, knowledge=6, hand=["think-tank"])
    game.play("play think-tank", "upgrade supply-lines", "upgrade laser-prestige")
    assert (game.stock(), game.baselines()) == ({}, {"mineral": 1, "organic": 1})
    assert game.mat()["techs"] == ["laser-prestige"]


def test_example_10_a_shield_reward_gives_a_second_shuttle_tech_for_free():
    game = Scene(mineral=1, techs=["flex-fuel"], tiles={"shield": 1}, card="work shield")
    game.play_card("work shield 1")
    assert "upgrade flex-fuel" not in game.legal()
    assert game.play("upgrade rapid-docking").mat()["techs"] == ["flex-fuel", "rapid-docking"]


def test_example_11_the_second_card_of_a_turn_costs_one_more():
    owned = {"hand": ["quiblet", "think-tank"], "discards": ["second-wind", "site-survey"]}
    game = Scene(mineral=4, organic=3, ingenuity=2, tokens={"planet": 2}, **owned)
    game.play("place guild-exchange", "flip planet", "flip planet", "done")
    game.play("buy eureka", "pay with 0 ingenuity", "buy gravel-crab")
    assert (game.facts("bought", "price"), game.stock()) == ([4, 5], {})
    assert (game.me.card_count(), game.events("revealed")) == (6, [])
    assert game.play("end turn").facts("revealed", "kind") == ["boost", "species"]


def test_example_12_trashing_gives_one_tech_2_or_two_tech_1():
    def trashed():
        game = Scene(hand=["quiblet", "think-tank"], facilities=["skunkworks"])
        return game.play("place salvage-bay", "accept", "trash think-tank")

    game = trashed().play("option 1", "upgrade laser-prestige")
    assert (game.mat()["techs"], game.mat()["hand"]) == (["laser-prestige"], ["quiblet"])
    game = trashed().play("option 2", "upgrade flex-fuel", "upgrade rapid-docking")
    assert game.mat()["techs"] == ["flex-fuel", "rapid-docking"]


def test_example_13_one_boost_meets_the_condition_of_the_next():
    game = Scene(energy=1, hand=["testfire-dynamo", "rapid-extraction-team"], card="work laser")
    assert game.play_card("work laser 1").legal("boost") == ["boost testfire-dynamo"]
    game.play("boost testfire-dynamo", "boost rapid-extraction-team")
    assert (game.baselines(), game.stock()) == ({"energy": 2}, {"energy": 2})


def test_example_14_a_progress_phase_at_threat_four():
    game = Scene(
        round=2,
        asteroid=2,
        bag="EESLAA",
        facilities=["infra-con-structor"],
        landers={"command-post": 0},
    )
    game.end_round("place infra", *["raise energy"] * 3)
    game.play("end turn", chance=["facility-b momentum-converter", *cubes("EAES")])
    assert game.view()["facilities"] == ["infra-con-structor", "momentum-converter"]
    assert (game.meters(), game.state.asteroid) == ({"shield": 1, "evac": 2}, 4)
    assert game.bag() == {"laser": 1, "asteroid": 4}
    assert game.facts("dropped", "card") == ["bioreactor", "rich-seam", "tinker-otter"]
    assert (game.state.round, "place flywheel" in game.legal()) == (3, True)


def arrival_example():
    bag = "E" + "SAELAESSLE" + "LLLLAA"
    game = arriving(bag=bag, meters={"laser": 5, "shield": 5})
    return game.end_round(chance=cubes("E" + "SAELAESSLE" + "LASSLELSLA"))


def test_example_15_the_laser_falls_three_cubes_short():
    game = arrival_example()
    assert game.facts("attempt", "needs")[0] == 7
    assert game.facts("fell-short", "needs") == [3]
    rebagged = [(event.facts["cube"], event.facts["count"]) for event in game.events("rebagged")]
    assert rebagged == [("shield", 3), ("evac", 3)]


def test_example_16_the_last_cube_fills_the_shield_after_fractures():
    game = arrival_example()
    assert (len(game.events("fracture")), game.facts("attempt", "needs")[1]) == (2, 5)
    assert game.facts("arrival-cube", "needs")[-2:] == [1, 0]
    assert game.state.ending == "shield"


def test_example_17_places_score_with_ties_and_dummies():
    yellow, purple, red = range(3)
    game = arriving(players=3, bag="E", meters={"shield": 12})
    for project, discs in {
        SHIELD: [(yellow, 5), (purple, 5), (red, 3)],
        LASER: [(red, 8), (yellow, 6), (purple, 5)],
        EVAC: [(red, 6), (purple, 2)],
    }.items():
        for seat, steps in discs:
            projects.advance(game.state, seat, project, steps)
    game.end_round()
    assert (game.state.ending, game.state.scores()) == ("shield", [24, 18, 16])


def test_example_18_three_species_score_ten():
    game = arriving(
        knowledge=6,
        tokens={"science": 3},
        baselines={"energy": 5, "mineral": 4},
        hand=["quiblet", "ravenous-riverhorse", "grue-moss"],
    ).end_round()
    assert game.facts("species", "vp") == [3, 4, 3]
    assert game.state.breakdown(0)["species"] == 10
