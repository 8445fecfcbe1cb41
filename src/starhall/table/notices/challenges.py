"""The notices that a member is challenged, and that a challenge was declined."""

import time

from sqlalchemy import Connection

from starhall import game_names
from starhall.engine.definition import definition
from starhall.locale import _, sentences
from starhall.table.notices.message import Message, Recipient
from starhall.table.play import clock_words
from starhall.table.storage import challenges, lobby, profiles
from starhall.table.storage.outbox import Notice
from starhall.table.storage.profiles import holder_of

PATH = "/lobby"


def word_made(db: Connection, notice: Notice, recipient: Recipient) -> Message | None:
    """Nothing, once the challenge has been answered or has expired."""
    row = lobby.row_of(db, notice.table_id or "")
    if row is None or row.game not in game_names():
        return None
    for each in challenges.at(db, row.id):
        is_open = each.status == "open" and each.expires > time.time()
        challenger = profiles.load(db, each.challenger)
        if is_open and challenger and holder_of(each.profile_id) == recipient.holder:
            body = sentences(
                _("{name} has kept a seat for you.", name=challenger.name),
                _("The game is rated.") if row.rated else _("The game is unrated."),
                clock_words.describe(row.clock.control) if row.clock else "",
            )
            title = _("You are challenged to {game}", game=definition(row.game).title)
            return Message(title, body, PATH, tag=row.id)
    return None


def word_declined(db: Connection, notice: Notice, _recipient: Recipient) -> Message | None:
    """Nothing, if the member who declined has left the club since."""
    for each in challenges.at(db, notice.facts["table"]):
        member = profiles.load(db, each.profile_id)
        if each.status == "declined" and member and each.game in game_names():
            title = _("Your challenge to {game} was declined", game=definition(each.game).title)
            body = _("{name} will not play this time.", name=member.name)
            return Message(title, body, PATH, tag=each.table_id)
    return None
