"""A layout names each stored field once, for saving and for restoring."""

import json
from types import SimpleNamespace as Thing

import pytest

from starhall.engine.chance import Source
from starhall.engine.ids import NONE
from starhall.engine.layout import (
    NUMBERS,
    PILE,
    PLAIN,
    Added,
    Cards,
    Custom,
    Each,
    Id,
    Keyed,
    Layout,
)
from starhall.engine.piles import Card, new_pile

SOURCE = Source("card", ("ace", "king"))
LAYOUT = Layout(
    players=Each(Layout(hand=Cards(SOURCE), steps=NUMBERS)),
    row=Each(Id(SOURCE.names, optional=True)),
    trump=("supply.trump", Id(SOURCE.names)),
    decks=Keyed(["left"], PILE),
    score=Custom(lambda it: str(it.score), lambda it, saved: setattr(it, "score", int(saved))),
    over=PLAIN,
)
SAVED = {
    "players": [{"hand": [{"id": "king", "known": 1, "pool": "card 1"}], "steps": [2, 3]}],
    "row": ["ace", None],
    "trump": "king",
    "decks": {"left": new_pile(SOURCE, [0, 0]).save()},
    "score": "7",
    "over": True,
}


def blank():
    players, decks = [Thing(hand=[], steps=[])], [new_pile(SOURCE, [])]
    return Thing(players=players, row=[], supply=Thing(trump=0), decks=decks, score=0, over=False)


def test_what_is_restored_saves_the_same():
    state = LAYOUT.restore(blank(), SAVED)
    assert (state.row, state.supply.trump, state.score) == ([0, NONE], 1, 7)
    assert isinstance(state.players[0].hand[0], Card)
    assert state.decks[0].faces() == [0, 0]
    assert json.dumps(LAYOUT.save(state)) == json.dumps(SAVED)


def test_a_state_shares_no_list_with_what_is_saved():
    state = LAYOUT.restore(blank(), SAVED)
    assert state.players[0].steps is not SAVED["players"][0]["steps"]
    assert state.players[0].steps is not LAYOUT.save(state)["players"][0]["steps"]


@pytest.mark.parametrize(
    "damage", [{"players": []}, {"trump": None}, {"row": ["joker"]}, {"decks": {}}]
)
def test_damage_is_an_error(damage):
    with pytest.raises((ValueError, KeyError)):
        LAYOUT.restore(blank(), SAVED | damage)


def test_an_added_field_is_stored_only_when_it_is_unusual():
    layout = Layout(over=PLAIN, row=Added(NUMBERS, []))
    state = layout.restore(Thing(over=False, row=[5]), {"over": True})
    assert (state.row, layout.save(state)) == ([], {"over": True})
    state.row.append(3)
    assert layout.restore(blank(), layout.save(state)).row == [3]
    assert layout.restore(blank(), {"over": True}).row == []
