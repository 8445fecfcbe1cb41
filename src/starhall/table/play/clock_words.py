"""A time control, and the time that is left, in words."""

from starhall.locale import N_, _, listed
from starhall.table.limits import DAY
from starhall.table.play.clocks import left_of
from starhall.table.storage.clock_rows import TimeControl
from starhall.table.storage.rows import TableRow

UNITS = (
    (DAY, N_("{n} {n:day|days}")),
    (3600, N_("{n} {n:hour|hours}")),
    (60, N_("{n} {n:minute|minutes}")),
    (1, N_("{n} {n:second|seconds}")),
)


def duration(seconds: float) -> str:
    """`2 days and 23 hours`. It is rounded down, so that nobody counts on time that they lack."""
    rest, parts = max(int(seconds), 1), list[str]()
    for size, words in [unit for unit in UNITS if unit[0] <= rest][:2]:
        count, rest = divmod(rest, size)
        parts += [_(words, n=count)] if count else []
    return listed(parts)


def describe(control: TimeControl) -> str:
    """What a player agrees to."""
    if control.days:
        return _("Each player has {n} {n:day|days} a turn.", n=control.days)
    if not control.increment:
        return _("Each player has {n} {n:minute|minutes} for the game.", n=control.minutes)
    return _(
        "Each player has {n} {n:minute|minutes}, and gains {more} with every turn.",
        n=control.minutes,
        more=duration(control.increment),
    )


def time_left(row: TableRow, reader_acts: bool, now: float) -> str:
    """How long the player who is to act has. It is empty unless a clock is running."""
    seat = row.clock.times.running if row.clock and not row.bot_due else None
    if row.clock is None or seat is None:
        return ""
    left, name = left_of(row.clock.times, seat, now), row.shown_names[seat]
    if reader_acts and left:
        return _("You have {time} left.", time=duration(left))
    if left:
        return _("{name} has {time} left.", name=name, time=duration(left))
    return _("Your time has run out.") if reader_acts else _("{name} is out of time.", name=name)
