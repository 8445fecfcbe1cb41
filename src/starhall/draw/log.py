"""An event in words, for every log."""

import logging

from starhall.draw.board import Board, Names
from starhall.engine.events import DAMAGED, RESUMED, Event
from starhall.records.match import RESUMED_NOTICE

NOTICES = {
    RESUMED: RESUMED_NOTICE,
    DAMAGED: "A move here is damaged in the database, so it cannot be told.",
}

log = logging.getLogger(__name__)


def sentence(board: Board, event: Event, names: Names) -> str:
    """The log's line for an event, or nothing."""
    if event.kind in NOTICES:
        return NOTICES[event.kind]
    try:
        return board.tell(event, names)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        # An event stored under older rules must not lock its game for good.
        log.warning("A stored %r event cannot be told: %r", event.kind, error)
        return ""
