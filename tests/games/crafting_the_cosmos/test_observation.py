"""The observation against the view, which is built by other code."""

import starhall
from tests.conformance.players import positions


def test_the_observation_agrees_with_the_view():
    game = starhall.load("crafting-the-cosmos", players=3, pack="house@1")
    layout = starhall.rl.layout(game)

    def named(name):
        labels = layout.fields[name].labels[-1]
        return {label: n for label, n in zip(labels, fields[name].tolist(), strict=True) if n}

    for state in positions(game, 8, 15):
        view, fields = state.seen_by(1).view, layout.unpack(layout.of(state, 1))
        assert list(named("goal")) == [view["goal"]["id"]]
        for place, seat in enumerate([1, 2, 0]):
            player, at = view["players"][seat], f"player-{place}"
            assert fields[f"{at}.known_cards"].tolist() == list(player["hand"].values())
            assert fields[f"{at}.cards"] == player["cards"]
            assert fields[f"{at}.sliders"].tolist() == list(player["sliders"].values())
            assert fields[f"{at}.goal_count"] == view["goal"]["counts"][seat]
            kinds = ("hydrogen", "oxygen", "helium", "carbon", "supernova")
            stars = {f"corner-{n}": kind for kind in kinds for n in named(f"{at}.{kind}")}
            assert stars == player["galaxy"]["stars"]
