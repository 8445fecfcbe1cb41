"""Rules emit events through their kinds."""

import random
from typing import NotRequired, TypedDict

import pytest

import starhall
from starhall.engine.audience import only
from starhall.engine.events import Event, Kind
from starhall.engine.ids import NONE
from starhall.engine.listener import Listener


class Draw(TypedDict):
    deck: str
    card: NotRequired[str]


DREW = Kind("drew", Draw, secret=("card",))
FACTS = {"deck": "red", "card": "ace"}


class Ear(Listener):
    def __init__(self):
        self.heard = []

    def hear(self, event):
        self.heard.append(event)


def emitted(seat, **keywords):
    state = starhall.load("cosmic-run").blank_state()
    state.listener = Ear()
    DREW.emit(state, seat, FACTS, "deck", "hand", **keywords)
    (event,) = state.listener.heard
    return event


@pytest.mark.parametrize(("seat", "whose"), [(0, 0), (NONE, None), (None, None)])
def test_an_event_without_an_audience_is_open_to_all(seat, whose):
    assert emitted(seat) == Event("drew", whose, FACTS, "deck", "hand")


def test_only_the_audience_gets_the_secret_facts():
    event = emitted(1, audience=only(1))
    assert event.seen_by(1).facts == FACTS
    assert event.seen_by(0).facts == event.seen_by(None).facts == {"deck": "red"}


@pytest.mark.parametrize(
    "name", ["cosmic-run", "cosmos", "crafting-the-cosmos", "how-to-save-a-world"]
)
def test_compiled_games_make_no_facts_unless_someone_listens(name, monkeypatch):
    made = set()
    monkeypatch.setattr(Kind, "emit", lambda kind, *_, **__: made.add(kind.name))
    rng = random.Random(1)
    for options in starhall.setups(name)[::3]:
        state = starhall.load(name, **options).new_state(1)
        while not state.is_over:
            state.apply(rng.choice(state.legal_actions()))
    assert made == set()
