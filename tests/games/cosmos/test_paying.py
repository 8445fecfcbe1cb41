"""What may pay, in every place where something is paid."""

import pytest

import starhall
from tests.games.cosmos.positions import Position

ROUND_END = ("play new-cycle", "end")
PRICED = {"tops": {"shaping": "heat"}, "changes": {"decks.shaping": {"price": ["n"]}}}
COPYING = {
    "hand": "copy",
    "rivals": [{"played": "heat"}],
    "changes": {"cards.heat": {"cost": ["n"], "effect": ""}},
}
PAYMENTS = {
    "gravity": ("h", {"hand": "develop"}, ("play develop", "improve gravity")),
    "rotation": ("fe", {"hand": "develop"}, ("play develop", "improve rotation")),
    "layer": ("n", {"hand": "develop"}, ("play develop", "deposit nitrogen")),
    "card": ("c", {"hand": "greenhouse"}, ("play greenhouse",)),
    "copy": ("n", COPYING, ("play copy",)),
    "purchase": ("n", PRICED, ("play new-cycle", "buy shaping")),
    "power": ("h", {"microorganism": "aureus"}, ("power",)),
    "event": ("o", {"event": "great-rusting", "last": True}, (*ROUND_END, "accept")),
}


@pytest.mark.parametrize(("element", "scene", "actions"), PAYMENTS.values(), ids=PAYMENTS)
def test_an_asteroid_pays_for_an_element_that_is_held(element, scene, actions):
    game = Position(matter=f"{element} asteroid", **scene).play(*actions)
    assert game.legal() == ["pay asteroid", f"pay {element}"]
    assert game.play("pay asteroid").matter() == element


def test_an_asteroid_is_not_offered_where_the_rest_of_the_cost_needs_it():
    game = Position(hand="develop", gravity=2, matter="h h asteroid")
    assert game.play("play develop", "improve gravity").matter() == "h"


def test_nothing_is_asked_when_every_token_must_go():
    changes = {"cards.twin": {"cost": ["h", "any"]}}
    game = Position(hand="twin", matter="h asteroid", changes=changes).play("play twin")
    assert (game.matter(), game.step()) == ("", "finish")


def test_a_search_does_not_try_an_asteroid_for_an_element_that_is_held():
    game = Position(hand="develop", matter="h n n asteroid", options={"fusion": True})
    state = game.play("play develop", "improve gravity").state
    assert game.legal() == ["fuse n", "pay asteroid", "pay h"]
    tried = state.decision().shortlist(state, state.legal)
    assert [state.action_name(action) for action in tried] == ["pay h", "fuse n"]


@pytest.mark.parametrize("level", ["easy", "normal:50"])
def test_a_bot_keeps_its_asteroid(level):
    game = Position(hand="develop", matter="h asteroid").play("play develop", "improve gravity")
    action = starhall.bot(level, seed=1).choose(game.state.seen_by(0))
    assert game.state.action_name(action) == "pay h"


def suricoensis_meets(effect, matter, changes=None, **scene):
    """The player has ended an action, and an event with this effect happens."""
    event = {"events.outgassing": {"effect": f"when phase stellar: {effect}"}}
    return Position(
        microorganism="suricoensis",
        matter=matter,
        event="outgassing",
        last=True,
        changes=event | (changes or {}),
        **scene,
    ).idle()


def test_suricoensis_swaps_nothing_in_outgassing():
    game = Position(microorganism="suricoensis", matter="fe o n", last=True)
    game.state.events.shuffle([game.game.event_names.index("outgassing")])
    game.idle()
    assert game.legal() == ["deposit nitrogen", "deposit oxygen", "done"]
    assert game.play("deposit oxygen").matter() == "fe n"
    assert game.legal() == ["deposit nitrogen", "done"]


@pytest.mark.parametrize("effect", ["improve rotation", "may improve rotation", "may copy"])
def test_suricoensis_swaps_nothing_in_what_another_event_grants(effect):
    scene = {"rivals": [{"played": "heat"}], "changes": {"cards.heat": {"cost": ["fe"]}}}
    assert suricoensis_meets(effect, "o", **scene).view()["round"] == 2
    game = suricoensis_meets(effect, "fe o", **scene)
    game.play(*game.legal("accept"))
    game.play(*game.legal("improve"))
    assert [event.facts["token"] for event in game.events("paid")] == ["fe"]


def test_suricoensis_still_swaps_for_a_card_in_the_round_of_outgassing():
    game = Position(microorganism="suricoensis", hand="develop", matter="fe", event="outgassing")
    assert game.play("play develop", "deposit oxygen").me("layers")["oxygen"] == 1
