"""Every kind of notice. A new one needs a line here, and a call of `outbox.post` at its cause."""

from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import Connection

from starhall.table.notices import challenges, mailboxes, time_outs, turns
from starhall.table.notices.message import Message, Recipient
from starhall.table.play.results import LOST_ON_TIME
from starhall.table.storage.challenges import DECLINED, MADE
from starhall.table.storage.outbox import Notice


@dataclass(frozen=True)
class Kind:
    """How notices of one kind are worded."""

    word: Callable[[Connection, Notice, Recipient], Message | None]
    """Runs before each try, in the reader's language. None drops a notice that no longer holds."""
    carries_link: bool = False
    """It was asked for, so it comes even if notices are off. Its `word` may store a link."""


KINDS = {
    turns.KIND: Kind(turns.word),
    time_outs.KIND: Kind(time_outs.word),
    LOST_ON_TIME: Kind(time_outs.word_loss),
    MADE: Kind(challenges.word_made),
    DECLINED: Kind(challenges.word_declined),
    "confirm": Kind(mailboxes.word_confirmation, carries_link=True),
    "recover": Kind(mailboxes.word_recovery, carries_link=True),
}
