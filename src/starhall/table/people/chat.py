"""The chat for one reader. The table's own announcements are stored as facts, and worded here."""

from contextlib import suppress
from typing import Any

from starhall.draw.readers import bot_title, for_reader, who
from starhall.locale import N_, Who, _
from starhall.records.players import shown_name
from starhall.table.storage.rows import HOST, SERVER, Announcement, ChatLine, TableRow

ANNOUNCEMENTS = {
    "joined": N_("[You|{name}] joined."),
    "handed": N_("[You|{name}] handed {seat} to the {bot}."),
    "handed-free": N_("[You|{name}] handed the free seat to the {bot}, until someone takes it."),
    "handed-away": N_("[You|{name}] handed {seat} to the {bot}. It can be taken back at any time."),
    "replaced-on-time": N_(
        "[You|{name}] handed {seat} to the {bot}, as its time had run out. It can be taken back."
    ),
    "resigned-on-time": N_(
        "[You|{name}] handed {seat} to the {bot} for good, as its time had run out."
    ),
    "lost-on-time": N_("[You|{name}] ended the game, as the time of {seat} had run out."),
    "lost-to-bots": N_("[You|{name}] ran out of time, which ends a rated game against bots."),
    "taken-back": N_("[You|{name}] took {seat} back from the bot."),
    "taken-back-free": N_("[You|{name}] took the free seat back from the bot."),
    "member": N_("[You now play from your|{name} now plays from their] profile."),
    "left": N_("[You|{name}] left the club."),
    "resigned": N_("[You|{name}] resigned."),
    "resigned-for": N_("[You|{name}] resigned for {player}."),
    "link-replaced": N_("[You replaced your|{name} replaced their] private link."),
    "reissued": N_("[You|{name}] reissued {seat}. Whoever opens the new link takes it."),
    "taken-up": N_("[Your|{name}'s] reissued seat was taken up. Its earlier devices are shut out."),
    "bot-failed": N_(
        "The {bot} in [your|{name}'s] seat has failed. "
        "The {reserve} decides for it until it works again."
    ),
    "bot-mended": N_("The {bot} in [your|{name}'s] seat works again."),
    "too-long": N_(
        "[You|{name}] cannot move. This game has reached the limit on moves. "
        "Its pack may allow endless play: try it with `starhall pack check`."
    ),
    "stuck": N_(
        "[You|{name}] cannot move. The pack allows a turn that never ends, or sets off more "
        "effects than one move may hold: try it with `starhall pack check`."
    ),
}


def worded(line: ChatLine, row: TableRow, reader: int | None = None) -> dict[str, Any]:
    """A line as the API and the page get it."""
    name, text = shown_name(line.name), line.text
    if line.announcement:
        with suppress(LookupError):  # A damaged line stays blank.
            text = _announced(line.announcement, row, reader)
    elif line.seat == HOST:
        name = _("The host")
    seat = None if line.seat == HOST else line.seat
    return {"number": line.number, "seat": seat, "name": name, "text": text}


def _announced(facts: Announcement, row: TableRow, reader: int | None) -> str:
    player = _person(facts.seat, row, reader)
    seat = player.says("[your|{name}'s] seat")
    if facts.by == facts.seat:
        seat = player.says("[your|their] seat")
    return _person(facts.by, row, reader).says(
        ANNOUNCEMENTS[facts.kind],
        player=player,
        seat=seat,
        bot=bot_title(facts.level),
        reserve=bot_title(facts.reserve),
    )


def _person(seat: int, row: TableRow, reader: int | None) -> Who:
    if seat in (HOST, SERVER):
        return Who(_("The host") if seat == HOST else _("The server's host"))
    return who(for_reader(row.shown_names, reader), seat)
