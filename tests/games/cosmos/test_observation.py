"""The observation against the view, which is built by other code."""

import starhall
from tests.conformance.players import positions


def test_the_observation_agrees_with_the_view():
    game = starhall.load("cosmos", players=3, microorganisms="advanced", pack="house@1")
    layout = starhall.rl.layout(game)

    def named(name):
        labels = layout.fields[name].labels[-1]
        return {label: n for label, n in zip(labels, fields[name].tolist(), strict=True) if n}

    for state in positions(game, 8, 15):
        view, fields = state.seen_by(1).view, layout.unpack(layout.of(state, 1))
        cells, tokens = layout.fields["cells"].labels
        shown = {
            cells[at]: tokens[kind] for at, kind in zip(*fields["cells"].nonzero(), strict=True)
        }
        assert shown == view["cells"]
        assert set(named("market.top")) == {stall["top"] for stall in view["market"]} - {None}
        depths = named("market.buried_depth")
        for stall in view["market"]:
            for card in stall["buried"]:
                assert depths[card] == len(stall["shuffled"]) + stall["buried"].index(card) + 1
        for place, seat in enumerate([1, 2, 0]):
            player, at = view["players"][seat], f"player-{place}"
            assert list(named(f"{at}.hand")) == player["hand"]
            assert set(named(f"{at}.offer")) == set(player["offer"])
            assert fields[f"{at}.matter"].tolist() == [*player["matter"].values(), player["stored"]]
            assert fields[f"{at}.temperature"] == player["temperature"]


def test_a_rivals_draft_offer_is_not_observed():
    game = starhall.load("cosmos", players=2, microorganisms="advanced", pack="house@1")
    layout, state = starhall.rl.layout(game), game.new_state(1)
    while not state.action_name(state.legal_actions()[0]).startswith("keep"):
        state.apply(state.legal_actions()[0])
    drafting = state.current_seat
    assert layout.unpack(layout.of(state, drafting))["player-0.offer"].sum() == 2
    assert layout.unpack(layout.of(state, 1 - drafting))["player-1.offer"].sum() == 0
