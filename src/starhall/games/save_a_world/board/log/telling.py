"""The narrator, and what all of its lines use."""

from collections.abc import Iterable

from starhall.draw.narration import Narrator, Telling
from starhall.games.save_a_world.board.amounts import Thing
from starhall.games.save_a_world.board.labels import Labels, owner
from starhall.locale import Who, listed, pgettext

LOG: Narrator[Labels] = Narrator()
Tale = Telling[Labels]


def actor(t: Tale) -> Who:
    """Whom the line is about. Of those who act, only SiMu has no seat."""
    return owner("simu" if t.event.seat is None else t.event.seat, t.names)


def shown(t: Tale, things: Iterable[Thing]) -> str:
    """Things as a list, each with its icon."""
    return listed(t.pictured(text, "sign", icon) for text, icon in things)


def with_aside(t: Tale, subject: str, things: list[Thing]) -> str:
    """A name with what came of it in brackets."""
    if not things:
        return subject
    return pgettext(
        "what came of it", "{subject} ({things})", subject=subject, things=shown(t, things)
    )
