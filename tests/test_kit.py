"""The parts of the kit that no built-in game uses."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path

import pytest

import starhall
from starhall import kit
from tests.conformance.fields import Survey

SETUP = starhall.load("cosmic-run", players=2, pack="house@1").setup
CARDS = kit.Source("card", ("a", "b", "c", "d"))


def reloaded(state):
    return state.game.state_from_dict(json.loads(json.dumps(state.to_dict())))


def test_the_game_on_the_page_about_effects_plays_and_keeps_its_limits():
    text = (Path(__file__).parents[1] / "docs/effects.md").read_text(encoding="utf-8")
    page = {}
    exec("\n".join(re.findall(r"```python\n(.*?)```", text, re.DOTALL)), page)
    words, state = page["WORDS"], page["Mining"](SETUP).new_state(1)
    assert kit.wording.describe(words, kit.parse(words, "per held ice: gain ore 3")) == (
        "Gain 3 Ore for each Ice crate."
    )
    for twin in (state.clone(), reloaded(state), state):
        assert twin.key() == state.key()
        twin.apply(twin.parse_action("accept"))
        assert (twin.stock, twin.is_over) == ([3, 3], True)


@dataclass
class Player:
    hand: kit.Hand = field(default_factory=lambda: kit.Hand(CARDS))
    goods: dict = field(default_factory=lambda: {"ore": 0})


class Shelf(kit.PlainState):
    turn_fields = ("dice",)

    def __init__(self, game):
        super().__init__(game)
        self.deck, self.players = kit.new_pile(CARDS, [0, 1, 2, 3]), [Player(), Player()]
        self.dice = []

    def begin_turn(self):
        for seat, player in enumerate(self.players):
            player.hand.append(self.deck.deal(self.chance, kit.only(seat)))
            player.goods["ore"] += 1
        self.dice = [4]
        self.push(Either(0))


class Either(kit.Decision):
    def actions(self, state):
        return [0, 1]


class Shelves(kit.Game):
    def blank_state(self):
        return Shelf(self)


def test_a_plain_state_copies_saves_and_keys_nested_fields():
    game, found = Shelves(SETUP), Survey(lambda field, duty: duty == "audit")
    state = game.new_state(1)
    found.watch(game, [state])
    assert set(found.met) >= {"deck", "dice", "players.hand", "players.goods"}
    assert found.forgotten() == {}
    assert (set(state.save()), state.save_turn()) == ({"deck", "players"}, {"dice": [4]})


def test_a_plain_state_hides_its_hands_from_samples_and_from_the_key():
    state = Shelves(SETUP).new_state(1)
    samples = [state.seen_by(0).sample(seed) for seed in range(20)]
    own, rival = ({each.players[seat].hand[0].face for each in samples} for seat in (0, 1))
    assert (own, len(rival)) == ({state.players[0].hand[0].face}, 3)
    assert {each.key() for each in samples} == {state.key()}


@pytest.mark.parametrize(
    ("value", "advice"),
    [([kit.Card(0, 0, "")], "Keep cards in a Hand"), ({1: 2}, "string keys"), ({3}, "a list")],
)
def test_a_plain_state_refuses_what_it_could_not_save_or_hide(value, advice):
    state = Shelves(SETUP).new_state(1)
    state.dice = value
    with pytest.raises(TypeError, match=advice):
        state.clone()
