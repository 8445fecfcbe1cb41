"""The observation against the view, which is built by other code."""

import starhall
from tests.conformance.players import positions


def test_the_observation_agrees_with_the_view():
    game = starhall.load("how-to-save-a-world", players=3)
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
