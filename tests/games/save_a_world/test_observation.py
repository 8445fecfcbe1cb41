"""The observation against the view, which is built by other code."""

import starhall
from tests.conformance.players import positions
from tests.games.save_a_world.scene import Scene


def test_the_observation_agrees_with_the_view():
    game = starhall.load("how-to-save-a-world", players=3, pack="house@1")
    layout = starhall.rl.layout(game)

    def named(name):
        labels = layout.fields[name].labels[-1]
        return {label: n for label, n in zip(labels, fields[name].tolist(), strict=True) if n}

    for state in positions(game, 8, 15):
        view, fields = state.seen_by(1).view, layout.unpack(layout.of(state, 1))
        shown = {card for row in view["display"].values() for card in row["cards"]} - {None}
        assert set(named("display")) == shown
        assert set(named("open")) == set(view["locations"])
        assert sorted(named("player-0.known_cards")) == sorted(view["players"][1]["hand"])
        for place, seat in enumerate([1, 2, 0]):
            player, at = view["players"][seat], f"player-{place}"
            assert fields[f"{at}.stock"].tolist() == list(player["stock"].values())
            assert fields[f"{at}.steps"].tolist() == list(player["steps"].values())
            assert fields[f"{at}.backs"].tolist() == list(player["backs"].values())
            assert set(named(f"{at}.techs")) == set(player["techs"])


def observed(game, name):
    layout = starhall.rl.layout(game.game)
    values = layout.unpack(layout.of(game.state, 0))[name].tolist()
    return {label: n for label, n in zip(layout.fields[name].labels[0], values, strict=True) if n}


def test_tallies_show_for_the_turn_and_the_round():
    game = Scene(card="toil laser; per round-done play: vp", bag="", energy=9).play_card()
    assert observed(game, "player-0.turn_work") == {"laser": 1}
    assert observed(game, "player-0.turn_deeds") == {"work": 1, "play": 1}
    game.play("end turn")
    assert observed(game, "player-0.turn_deeds") == observed(game, "player-1.round_deeds") == {}
    assert observed(game, "player-0.round_work") == {"laser": 1}
    assert observed(game, "player-0.round_deeds") == {"work": 1, "play": 1}


def test_a_store_shows_until_it_is_taken():
    game = Scene(pack={"locations.archives.effect": "collect ingenuity 2"}, bag="")
    assert observed(game.end_round().end_round(), "stores") == {"archives": 2}
    assert observed(game.play("place archives"), "stores") == {}
