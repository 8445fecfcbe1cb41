"""A game that declares the types of its events and its view keeps to them."""

import itertools

import pytest

import starhall
from starhall.engine.definition import definition
from starhall.engine.events import Event
from starhall.packs.versions import released
from tests.conformance.checks import watchers
from tests.conformance.events import SILENT, check_events, check_type, events_of
from tests.conformance.players import TYPED, finished_match, positions

MOST_GAMES = 60

OF_THE_NOTATION = [
    Event("rival-chosen", 0, {"rival": 1}),
    Event("by-hand-begun", 0, {"again": False}),
    Event("by-hand-adjusted", 0, {"whose": 0, "quantity": "points", "change": 1}),
    Event("by-hand-answered", 1, {"accepted": True}),
    Event("by-hand-ended", 0, {"outcome": "stands"}),
]
RARE = {
    "cosmic-run": [Event("forgone", 0, {"alien": "tolenite-1"})],
    "cosmos": [
        Event("crowned", 0, {"amount": 3}),
        Event("stretched", 0, {"amount": 1}),
        Event("swapped", 0, {"card": "attract", "given": "orbit"}),
        Event("traded", 0, {"rival": 1, "token": "h", "given": "c"}),
        Event("handed", 0, {"rival": 1, "token": "h"}),
        Event("foresaw", 0, {"amount": 3}),
        Event("loaded", 0, {"token": "h"}),
        Event("drifted", None, {"token": "h"}),
        Event("second-event", None, {"event": "gravity-lens", "asteroids": 1}),
        Event("switched", 0, {"rival": 1}),
        Event("borrowed", 0, {"source": {"kind": "microorganism", "id": "vabros"}}),
        Event("trashed", 0, {"card": "orbit"}),
        Event("lowered", 0, {"track": "gravity", "position": 1}),
        Event("eroded", 0, {"layer": "oxygen", "filled": 1, "complete": False}),
        Event("noted", 0, {"note": "extra-actions", "amount": 1}),
        *OF_THE_NOTATION,
    ],
    "crafting-the-cosmos": [
        Event("reshuffle", None, {"cards": 20}),
        Event("lose", 0, {"what": "dna", "amount": 1}),
        Event("remove", 0, {"piece": "helium", "space": "corner-1"}),
        Event("carry", 0, {"piece": "wisp", "from": "hexagon-5", "to": "hexagon-4"}),
        Event("exchange", 0, {"pieces": ["helium", "carbon"], "spaces": ["corner-1", "corner-2"]}),
        Event("reopen", 0, {"nebula": "wisp", "space": "hexagon-5"}),
        Event("give", 0, {"energy": "time", "to": 1}),
        Event("turn-up", 0, {"cards": {"time": 2}}),
        Event("show-hand", 0, {"cards": {"time": 2}}),
        Event("counters", 0, {"power": "echo", "change": 1, "now": 1}),
        Event("keep-nebula", 0, {"nebula": "wisp"}),
        Event("set-aside", 0, {"what": "helium", "amount": 1}),
        Event("power-scored", 0, {"power": "echo", "points": 4}),
        *OF_THE_NOTATION,
    ],
    "how-to-save-a-world": [
        Event("refreshed", 0, {"tag": "planet", "cause": ["location", "steam-vents"]}),
        Event("trashed", 0, {"card": "site-survey", "kind": "action"}),
        *OF_THE_NOTATION,
        *(
            Event(kind, 0, {"card": "site-survey", "kind": "action"})
            for kind in ("shed", "retrieved", "received", "drawn")
        ),
        *(Event(kind, 0, {"cube": "laser", "count": 2}) for kind in ("unbagged", "unmetered")),
        Event("delayed", 0, {"space": 2, "left": 9}),
        Event("end-scored", 0, {"vp": 3, "cause": ["upgrade", "flex-fuel"]}),
        Event("extra-turn", 0, {}),
        Event("marked", 0, {"mark": "due", "what": ["resource", "energy"], "amount": 2}),
        Event("named", 0, {"project": "laser"}),
        Event("slipped", 0, {"project": "laser"}),
        Event("resource-named", 0, {"resource": "energy"}),
        Event("peeked", 0, {"cubes": ["laser", "asteroid"]}),
        Event("scouted", 0, {"facility": "infra-con-structor"}),
        Event("shown", 0, {"card": "site-survey", "kind": "action"}),
        Event("lost", 0, {"holding": "vp", "what": "vp", "amount": 1, "cause": ["card", "eureka"]}),
        Event("swapped", 0, {"resources": ["energy", "organic"]}),
        Event("used", 0, {"component": ["location", "archives"]}),
    ],
}
"""What random play seldom meets."""


@pytest.mark.parametrize("name", [name for name in TYPED if name in SILENT])
def test_every_declared_kind_of_event_has_words_or_is_listed_as_silent(name):
    kinds = [kind.name for kind in definition(name).kinds()]
    assert len(kinds) == len(set(kinds))
    assert SILENT[name] <= set(kinds)
    met = {event.kind for event in RARE.get(name, [])}
    if met:
        check_events(starhall.load(name, players=2, pack="house@1"), RARE[name])
    for house in released(definition(name)).values():
        for seed, options in zip(range(MOST_GAMES), itertools.cycle(starhall.setups(name))):
            style = "never-passes" if seed % 2 else "random"
            match = finished_match(definition(name).build(options, house), seed, style)
            check_events(match.game, events_of(match))
            met |= {event.kind for event in events_of(match)}
            if met == set(kinds):
                break
    assert met == set(kinds), "Add to RARE what the games did not meet."


@pytest.mark.parametrize("name", TYPED)
def test_every_view_fits_its_type(name):
    declared = definition(name).view_type()
    assert declared, "Annotate what the view function returns with a TypedDict."
    for seed, options in enumerate(starhall.setups(name)):
        game = starhall.load(name, **options)
        for state in [*positions(game, seed, 12), finished_match(game, seed).state]:
            for seat in watchers(game):
                check_type(declared, state.seen_by(seat).view)
