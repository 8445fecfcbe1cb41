"""`starhall replay`: tells the game in a record."""

from contextlib import suppress

from starhall.cli.console import ask, say
from starhall.cli.story import Story
from starhall.engine.events import TURN, events_seen_by
from starhall.locale import _
from starhall.records.match import Match


def run(match: Match, *, step: bool) -> None:
    """Print the log and the last position. An unfinished game keeps its secrets."""
    story, over = Story(match), match.result() is not None
    story.players()
    for at, move in enumerate(match.moves):
        public = events_seen_by(move.events, None)
        story.events([event.disclosed() for event in move.events] if over else public)
        if step and at + 1 < len(match.moves) and any(event.kind == TURN for event in public):
            story.position(match.frames(at)[-1].state.seen_by(None).view)
            step = _wants_next_turn()
    if over:
        story.result()
    else:
        story.position(match.view())
        say("\n" + _("The game is not over. `starhall play --resume FILE` goes on with it."))


def _wants_next_turn() -> bool:
    with suppress(EOFError):
        return not ask("\n" + _("Enter shows the next turn; `end` shows all the rest: "))
    return False
