from tests.games.cosmic_run.scene import Scene

SOLO = {"mode": "solo"}
TELESCOPE = {"mode": "co-op", "tools": ["telescope"]}


def test_a_meteor_skips_scored_planets():
    assert Scene(scored=[3, 1], hits={4: 1}, meteors=["3-1-4"]).hits() == {4: 2}


def test_a_meteor_skips_destroyed_planets_too():
    assert Scene(scored=[3], hits={3: 3}, meteors=["3-1-4"]).hits() == {3: 3, 1: 1}


def test_nothing_is_struck_by_a_miss_or_when_all_three_are_scored():
    assert Scene(meteors=["miss"]).hits() == {}
    assert Scene(scored=[3, 1, 4], meteors=["3-1-4"]).hits() == {}


def test_the_third_hit_destroys_and_scores_a_planet():
    scene = Scene(hits={3: 2}, ships={3: [2, 0]}, meteors=["3-1-4"])
    assert scene.scores() == [10 + 8, 10 - 2]
    assert scene.view()["planets"][2]["fate"] == "destroyed"
    assert scene.view()["planets"][2]["tokens"] == []
    assert len(scene.loose()) == 6


def test_rivals_skip_the_meteor_when_the_deck_is_empty():
    scene = Scene(meteors=[])
    assert (scene.events("meteor"), len(scene.loose())) == ([], 6)


def test_a_forcefield_sends_the_meteor_on_to_the_next_planet():
    scene = Scene(**SOLO, scored=[1], meteors=["1-3-5", "miss"]).play("shield planet-3")
    assert (scene.scores(), scene.hits()) == ([5], {5: 1})


def test_a_forcefield_on_the_last_eligible_planet_means_no_strike():
    assert Scene(**SOLO, scored=[1, 5], meteors=["1-3-5"]).play("shield planet-3").hits() == {}


def test_a_full_forcefield_uses_up_the_card_and_lasts_one_turn():
    scene = Scene(**SOLO, meteors=["1-3-5", "3-1-4"]).play("shield all")
    assert (scene.scores(), scene.hits(), scene.state.meteors_left()) == ([0], {}, 1)
    assert scene.finish().hits() == {3: 1}


def test_a_forcefield_must_be_paid_in_full():
    assert "shield all" not in Scene(**SOLO, vp=[9]).legal()
    assert len(Scene(**SOLO, vp=[9], scored=[2]).legal("shield")) == 5


def test_retiring_before_the_meteor_can_fund_a_forcefield():
    scene = Scene(**SOLO, vp=[4], used={0: ["daha-1"]})
    assert scene.legal("shield") == []
    assert "shield planet-1" in scene.play("retire single", "choose daha-1").legal()


def test_a_team_loses_at_once_to_a_destroyed_planet():
    state = Scene(**SOLO, hits={3: 2}, meteors=["3-1-4"]).play("flip").state
    assert (state.ending, state.winners()) == ("planet-destroyed", [])


def test_a_team_plays_out_the_turn_of_the_last_card_and_then_loses():
    scene = Scene(**SOLO, meteors=["miss"]).play("flip")
    assert not scene.state.is_over
    assert (scene.finish().state.ending, scene.state.winners()) == ("out-of-time", [])


def test_the_sixth_discovery_wins_on_the_last_card():
    scene = Scene("122334", **SOLO, scored=[2, 3, 4, 5, 6], ships={1: [6]}, meteors=[])
    assert scene.finish("assign 1 planet-1").state.winners() == [0]


def test_the_telescope_shows_everyone_the_card_which_then_strikes():
    scene = Scene(**TELESCOPE, meteors=["3-1-4", "miss"]).play("peek")
    assert scene.view(1)["turn"]["peeked"] == [3, 1, 4]
    assert scene.view()["meteors_left"] == 2
    assert scene.play("shield planet-3").hits() == {1: 1}


def test_a_buried_card_goes_to_the_bottom_and_the_next_cannot_be_buried():
    scene = Scene(**TELESCOPE, meteors=["3-1-4", "1-3-5", "miss"]).play("peek", "bury")
    assert scene.legal("peek") == scene.legal("bury") == []
    assert "shield all" in scene.legal()
    assert scene.view(1)["buried"] == [[3, 1, 4]]
    scene.play("flip").finish().play("flip").finish().play("flip")
    assert scene.view()["discards"] == [[1, 3, 5], [], [3, 1, 4]]


def test_the_last_card_cannot_be_buried():
    assert Scene(**TELESCOPE, meteors=["3-1-4"]).play("peek").legal("bury") == []


def test_only_the_telescopes_owner_may_peek():
    assert Scene(mode="co-op", tools=["storage", "telescope"]).legal("peek") == []
