"""The observation against the view, which is built by other code."""

import starhall
from tests.conformance.players import positions


def test_the_observation_agrees_with_the_view():
    game = starhall.load("cosmic-run", players=3, pack="house@1")
    layout = starhall.rl.layout(game)

    def named(name):
        labels = layout.fields[name].labels[-1]
        return {label: n for label, n in zip(labels, fields[name].tolist(), strict=True) if n}

    for state in positions(game, 8, 15):
        view, fields = state.seen_by(1).view, layout.unpack(layout.of(state, 1))
        dice = [f"{die['place'] or 'loose'} {die['face']}" for die in view["dice"]]
        assert named("turn.dice") == {die: dice.count(die) for die in dice}
        for planet in view["planets"]:
            at = f"planet-{planet['number']}"
            assert fields[f"{at}.hits"] == planet["hits"]
            for rank, ship in enumerate(planet["ships"]):
                place = (ship["owner"] - 1) % 3
                assert fields[f"{at}.spaces"][place] == ship["space"]
                assert fields[f"{at}.ranks"][place] == rank
        for place, seat in enumerate([1, 2, 0]):
            player, at = view["players"][seat], f"player-{place}"
            assert fields[f"{at}.crystals"] == player["crystals"]
            assert set(named(f"{at}.active_aliens")) == {
                a["id"] for a in player["aliens"] if a["active"]
            }
            assert fields[f"{at}.tokens"] == len(player["tokens"])
            assert fields[f"{at}.known_tokens"].sum() == (0 if place else len(player["tokens"]))
