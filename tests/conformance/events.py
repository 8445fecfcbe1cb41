"""What must hold for every event and view: that it fits its type, and can be told."""

import json
from functools import cache

from pydantic import TypeAdapter

from starhall.draw.board import board_for
from tests.conformance.checks import watchers

NAMES = ["Ada", "Bo", "Cy", "Di"]

SILENT = {
    "cosmic-run": {"ended"},
    "cosmos": {"ended", "triggered"},
    "crafting-the-cosmos": {"bury", "draw-powers", "end", "refill"},
    "how-to-save-a-world": {"rebagged"},
    "wreck-divers": set(),
}
"""The kinds of event that have no words on purpose. A game that is not named may keep any quiet.

A game's end is silent because the log closes with the verdict, which knows who has resigned.
"""
AT_TIMES = {"crafting-the-cosmos": {"end-turn"}}
"""The kinds that have words only when they change something."""


adapter = cache(TypeAdapter)


def check_type(declared, value):
    """No key is missing or undeclared, and no value needs converting."""
    adapter(declared).validate_json(json.dumps(value), strict=True, extra="forbid")


def events_of(match):
    return [event for move in match.moves for event in move.events]


def check_events(game, events):
    """Checks each event in the open, and as each seat and a spectator get it."""
    board, names = board_for(game), NAMES[: game.num_seats]
    kinds = {kind.name: kind for kind in game.setup.definition.kinds()}
    spoken, silent = set(), set()
    for event in events:
        redacted = [event.seen_by(seat) for seat in watchers(game)] if event.secret else []
        for form in filter(None, [event.disclosed(), *redacted]):
            if kinds:
                assert event.kind in kinds, f"No Kind is declared for {event}."
                check_type(kinds[event.kind].facts, form.facts)
            (spoken if board.tell(form, names).strip() else silent).add(event.kind)
    assert spoken
    if game.name in SILENT:
        assert silent - AT_TIMES.get(game.name, set()) == SILENT[game.name] & (spoken | silent)
