"""Real views and events have exactly the keys and values that their types declare."""

import random

from pydantic import TypeAdapter

import starhall
from starhall.engine.events import Kind
from starhall.games.crafting_the_cosmos.rules import events
from starhall.games.crafting_the_cosmos.view import View


def test_views_and_events_fit_their_types():
    views = TypeAdapter(View)
    kinds = {k.name: TypeAdapter(k.facts) for k in vars(events).values() if isinstance(k, Kind)}
    match, rng = (
        starhall.Match(starhall.load("crafting-the-cosmos", players=3), 2),
        random.Random(2),
    )
    asked = set()
    while not match.state.is_over:
        seen = match.state.seen_by(match.state.current_seat)
        if (kind := seen.view["asking"]["kind"]) not in asked:
            asked.add(kind)
            assert views.validate_python(seen.view, strict=True) == seen.view
        legal = seen.legal_names()
        match.play(rng.choice([name for name in legal if name != "end"] or legal))
    last = match.state.seen_by(None).view
    assert views.validate_python(last, strict=True) == last
    assert {"shift", "craft", "place-star", "move-to", "keep"} <= asked
    assert "asking" in views.json_schema()["properties"]
    for event in [*match.events(0), *match.events(None)]:
        assert kinds[event.kind].validate_python(event.facts, strict=True) == event.facts
