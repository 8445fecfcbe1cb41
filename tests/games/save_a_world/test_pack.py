"""A pack that cannot work is refused with its cause."""

import pytest

import starhall
from starhall.games.save_a_world.components import Components
from tests.games.save_a_world.scene import HOUSE, Scene, changed

PACK = Components.checked(HOUSE)


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("actions.core-drill.effect", "gain minerl 4", "Did you mean 'mineral'"),
        ("actions.core-drill.effect", "when pass: vp 1", "make it a Boost"),
        ("actions.core-drill.effect", "always sharing; vp 1", "its own prices or tags"),
        ("actions.core-drill.effect", "per total rival tags: vp 1", "is secret"),
        ("locations.archives.effect", "pay trash this: vp 1", "only an Action card or a Boost"),
        ("locations.archives.effect", "at the end: vp 1", "cannot hold 'at the end'"),
        ("species.quiblet.effect", "per 9 points: vp 1", "cannot depend on points"),
        ("species.quiblet.effect", "each rival: lose vp", "a Species only scores"),
        ("boosts.eureka.effect", "when a rival round-start: vp 1", "cannot be about a rival"),
        ("actions.core-drill.effect", "if spent moon >= 1: vp 1", "follows 'per' only"),
        ("actions.core-drill.effect", "if pivotal evac: vp 1", "only a Species"),
        ("boosts.eureka.effect", "gain energy", "a Boost's clauses are"),
        ("boosts.eureka.starter", True, "exactly one Boost"),
        ("species.quiblet.effect", "gain energy", "a Species only scores"),
        ("species.quiblet.effect", "per spent moon: vp 1", "a Species only scores"),
        ("locations.archives.effect", "when work: vp 1", "cannot hold 'when'"),
        ("locations.archives.site", "old-universty", "Did you mean 'old-university'"),
        ("locations.archives.border", "accelerated", "at most one location"),
        ("locations.relief-camp.site", "ember-rift", "commons has no location"),
        ("upgrades.outpost.effect", "always sharing", "happens once"),
        ("upgrades.outpost.effect", "vp 1 and upgrade simple", "used for ever"),
        ("upgrades.flex-fuel.effect", "when vp: upgrade any", "used for ever"),
        ("upgrades.flex-fuel.effect", "vp 1", "a Tech lasts"),
        ("simu.tap-the-rift.effect", "vp 1 or vp 2", "SiMu makes no choices"),
        ("simu.tap-the-rift.site", "helio-farm", "simu.tap-the-rift"),
        ("projects.laser.removals", [14], "past the track's 13 steps"),
        ("progress.fractures", [[7, 29]], "past a meter's end"),
        ("progress.fractures", [[6, 8], [7, 8]], "share a spot"),
        ("mat.stock", {"knowledge": 10}, "passes most_resources"),
        ("levels", {}, "the levels are"),
    ],
)
def test_a_pack_that_cannot_work_names_the_cause(key, value, message):
    with pytest.raises(starhall.PackError, match=message):
        Components.checked(changed({key: value}))


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda saved: saved["players"][0]["hand"].pop(), "a card is lost"),
        (lambda saved: saved["players"][0]["stock"].update(energy=11), "a marker is off"),
        (lambda saved: saved["players"][0]["ready"].update(moon=2), "a lander is lost"),
        (lambda saved: saved["players"][0]["spent_tokens"].update(moon=6), "tokens do not fit"),
        (lambda saved: saved["players"][0]["steps"].update(evac=1), "evac discs are out of order"),
        (lambda saved: saved["bag"].update(asteroid=5), "Asteroid cubes do not match"),
        (lambda saved: saved["facilities"].append("helio-farm"), "a Facility is lost or doubled"),
    ],
)
def test_an_impossible_position_is_refused(spoil, fault):
    game = starhall.load("how-to-save-a-world", pack="house@1")
    saved = game.new_state(1).to_dict()
    spoil(saved["snapshot"]["position"])
    with pytest.raises(starhall.RecordError, match=fault):
        game.state_from_dict(saved)


def test_the_words_that_the_house_pack_leaves_unused_count_too():
    lines = "per steps: vp 1; per meter any: vp 10; per landers any: gain energy; upgrade any"
    game = Scene(steps={"laser": [1], "evac": [2]}, meters={"laser": 1, "evac": 1}, card=lines)
    assert len(game.play_card().legal("upgrade")) == len(PACK.upgrades)
    assert (game.state.scores(), game.stock()) == ([23, 0], {"energy": 4})
