from types import SimpleNamespace

import pytest

import starhall
from starhall.engine.events import TURN, Event
from starhall.engine.tracking import Tracked
from starhall.lab.simulation import Simulation
from starhall.lab.watching import Take, Watcher, tracked_in


def watcher_of(monkeypatch, tracked, events):
    pack = SimpleNamespace(cards=dict.fromkeys("abcd"))
    game = SimpleNamespace(num_seats=3, is_team=False, setup=SimpleNamespace(components=pack))
    monkeypatch.setattr("starhall.lab.watching.tracked_in", lambda _: tracked)
    watcher = Watcher(game)
    watcher.events = events
    return watcher


def bought(seat, card):
    return Event("bought", seat, {"card": card})


def test_a_card_counts_once_it_is_offered_or_taken(monkeypatch):
    tracked = Tracked("cards", ("bought.card",), ("dealt.cards",), used=("played.card",))
    events = [
        Event("dealt", 0, secret={"cards": ["a", "b"]}),
        *(bought(seat, card) for seat, card in [(2, "b"), (0, "b"), (2, "b"), (1, "c")]),
        bought(None, "a"),
        bought(0, "from-another-section"),
        Event("played", 2, {"card": "b"}),
        Event("played", 1, {"card": "b"}),
    ]
    assert watcher_of(monkeypatch, [tracked], events).takes() == (
        Take("cards", "a", times=0, takers=(), uses=0, by_seat=(0, 0, 0)),
        Take("cards", "b", times=3, takers=(0, 2), uses=1, by_seat=(1, 0, 2)),
        Take("cards", "c", times=1, takers=(1,), uses=0, by_seat=(0, 1, 0)),
    )


def test_what_all_take_belongs_to_the_seat_that_takes_it_most(monkeypatch):
    tracked = Tracked("cards", ("bought.card",), repeated=True)
    takes = watcher_of(monkeypatch, [tracked], [bought(seat, "a") for seat in (0, 1, 1)]).takes()
    assert [take.takers for take in takes] == [(1,), (), (), ()]


def test_drawing_level_does_not_take_the_lead(monkeypatch):
    watcher = watcher_of(monkeypatch, [], [Event(TURN, seat) for seat in (None, 2, 0, 2, 1)])
    for scores in [[0, 0, 0], [1, 0, 0], [1, 1, 0], [2, 1, 0], [2, 3, 0], [2, 3, 4]]:
        watcher.boundary(SimpleNamespace(scores=scores.copy, clone=list))
    assert watcher.lead_changes() == 2
    assert watcher.leaders_by_tenth() == (None, 0, 0, None, None, 0, 0, 1, 1)
    assert watcher.turn_order() == (2, 0, 1)


@pytest.mark.long
@pytest.mark.parametrize("name", starhall.game_names())
def test_every_tracked_section_is_taken_and_used_in_play(name):
    games = [starhall.load(name, pack="house@1", **setup) for setup in starhall.setups(name)]
    wanted = {(each.section, bool(each.used)) for each in tracked_in(games[0])}
    seen = set()
    for number in range(60):
        bot = "random" if number < len(games) else "easy"
        result = Simulation.checked(games[number % len(games)], [bot], 1, 0).play(number)
        seen |= {(take.section, take.uses > 0) for take in result.takes if take.takers}
        if wanted <= seen:
            break
    assert wanted <= seen
