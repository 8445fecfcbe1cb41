"""Every event by name."""

from tests.games.cosmos.positions import Position


def drawn(name, **given):
    """Seat 1 is first in a round that has just turned up this event."""
    game = Position(last=True, **given)
    game.state.events.shuffle([game.game.event_names.index(name)])
    return game.idle()


def test_tidal_surge_lets_the_first_player_drop_an_orbit_early():
    game = Position(event="tidal-surge", cells={"yellow-5": "h"}, last=True).idle("orbit yellow")
    assert game.after_translation() == {"blue-3": "h"}


def test_meteor_shower_gives_everyone_an_element_before_the_refill():
    game = drawn("meteor-shower")
    assert [event.kind for event in game.events("absorbed", "filled")][:3] == [
        "absorbed",
        "absorbed",
        "filled",
    ]
    assert game.view()["supply"] == 7


def test_solar_flare_strips_a_planet_without_atmosphere():
    rivals = [{"matter": "h", "layers": (0, 0, 3)}]
    game = Position(event="solar-flare", matter="h", rivals=rivals, last=True).idle()
    assert (game.matter(), game.matter(1), game.me("temperature")) == ("", "h", 7)


def test_dust_veil_shortens_reach_but_not_below_one():
    game = Position(event="dust-veil", gravity=4)
    assert (game.me("reach"), game.me("reach", 1)) == (2, 1)


def test_gravity_lens_lengthens_reach_for_its_round():
    assert Position(event="gravity-lens").me("reach") == 2
    assert drawn("volcanism", event="gravity-lens").me("reach") == 1


def test_resonance_speeds_translation():
    game = Position(event="resonance", last=True).idle()
    assert (game.me("cell"), game.me("cell", 1)) == ("blue-3", "green-12")


def test_iron_rain_gives_fe():
    game = drawn("iron-rain")
    assert (game.matter(), game.matter(1)) == ("fe", "fe")


def test_comet_gives_h_or_o_from_the_new_first_player_on():
    game = drawn("comet").play("option 1", "option 2")
    assert (game.matter(1), game.matter(0)) == ("h", "o")


def test_great_rusting_buys_points_with_o():
    game = Position(event="great-rusting", matter="o", last=True).idle("accept")
    assert (game.state.scores(), game.matter()) == ([3, 0], "")


def test_magnetic_storm_costs_fe_or_points():
    game = Position(event="magnetic-storm", matter="fe", rivals=[{"score": 1}], last=True)
    assert game.idle("option 1").state.scores() == [1, 0]


def test_stellar_lull_can_be_softened():
    game = Position(event="stellar-lull", last=True).idle("warm", "done")
    assert (game.me("temperature"), game.me("temperature", 1)) == (4, 3)


def test_rich_nebula_cheapens_cards():
    game = Position(event="rich-nebula", tops={"gathering": "assimilate", "shaping": "heat"})
    assert game.play("play new-cycle").legal("buy") == ["buy gathering"]


def test_volcanism_rewards_one_improvement_a_round():
    game = Position(event="volcanism", hand="develop", gravity=4, matter="n fe")
    game.play("play develop", "deposit nitrogen", "accept", "improve rotation")
    assert game.me("score") == 2


def test_migration_offers_another_orbit_before_translation():
    game = Position(event="migration", last=True).idle("accept", "cell green-1", "decline")
    assert (game.me("cell"), game.me("temperature")) == ("green-3", 3)


def test_outgassing_offers_a_free_improvement_of_atmosphere():
    game = drawn("outgassing", matter="n fe")
    assert game.legal() == ["deposit nitrogen", "done"]
    assert game.play("deposit nitrogen").me("layers")["nitrogen"] == 1
