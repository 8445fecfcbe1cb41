"""What an effect leaves behind until the next Round Start.

A mark is a list of its kind, its player, a thing, an amount and the source that left it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from starhall.engine.lists import replaced
from starhall.games.save_a_world.rules import events, memory, names, triggers
from starhall.games.save_a_world.rules.parts import Location

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState

KINDS: Final = (
    "reserved",
    "stranded",
    "stay",
    "shuttle",
    "due",
    "linger",
    "watched",
    "shunned",
    "regroup",
)
RESERVED: Final = 0
STRANDED: Final = 1
STAYS: Final = 2
SHUTTLES: Final = 3
"""The thing of these four is a location."""
DUE: Final = 4
"""So much of a resource comes at Round Start."""
LINGERS: Final = 5
"""The `when` and `always` clauses of a source hold, and may answer so many more times."""
WATCHED: Final = 6
"""The site of a location, for the source's `watched`."""
SHUNNED: Final = 7
"""The location of a recalled lander, which may not go back to that site."""
REGROUP: Final = 8
"""The player arranges their landers at Round Start. The thing is the source."""
MOST_ANSWERS: Final = 10


def leave(state: WorldState, kind: int, seat: int, thing: int, amount: int, source: int) -> None:
    """Add a mark."""
    mark = [kind, seat, thing, amount, source]
    state.marks = [*state.marks, mark]
    if state.listener:
        events.MARKED.emit(state, seat, shown(state, mark))


def shown(state: WorldState, mark: list[int]) -> events.Mark:
    """A mark as events and views name it."""
    kind, _, thing, amount = mark[:4]
    what = ["resource", names.RESOURCES[thing]] if kind == DUE else list(state.rules.sources[thing])
    return {"mark": KINDS[kind], "what": what, "amount": amount}


def things(state: WorldState, kind: int, seat: int) -> list[int]:
    """What a player's marks of one kind are on."""
    return [mark[2] for mark in state.marks if mark[0] == kind and mark[1] == seat]


def remove(state: WorldState, kind: int, seat: int, thing: int) -> bool:
    """Take one such mark away, and say whether there was one."""
    for at, mark in enumerate(state.marks):
        if mark[:3] == [kind, seat, thing]:
            state.marks = state.marks[:at] + state.marks[at + 1 :]
            return True
    return False


def holder(state: WorldState, location: int) -> int:
    """Who has reserved a location, or `NONE`."""
    for mark in state.marks:
        if mark[0] == RESERVED and mark[2] == location:
            return mark[1]
    return names.NONE


def destination(state: WorldState, seat: int, location: Location) -> int:
    """The world to which a lander returns at Round Start. This uses up its mark."""
    crosses = location.border == names.SHUTTLE
    if state.marks and remove(state, STAYS, seat, location.number):
        crosses = False
    elif state.marks and remove(state, SHUTTLES, seat, location.number):
        crosses = True
    return 1 - location.world if crosses else location.world


def answer(
    state: WorldState, seat: int, trigger: triggers.Trigger, value: int, source: int, by_rival: bool
) -> None:
    """Set off the player's lingering rules. None answers its own effect."""
    for at in range(len(state.marks) - 1, -1, -1):
        kind, owner, thing, left = state.marks[at][:4]
        if kind == LINGERS and owner == seat and left and thing != source:
            line = state.rules.lines[thing]
            if state.reactions(seat, line, trigger, [value], thing, by_rival):
                state.marks = replaced(state.marks, at, [kind, owner, thing, left - 1, thing])
                state.fire(seat, line, trigger, [value], thing, by_rival)


def are_sound(state: WorldState) -> bool:
    """Whether each mark names things that exist, and the tallies and stores fit, for the audit."""
    rules = state.rules
    counts = [len(rules.locations)] * DUE + [len(names.RESOURCES), len(rules.sources)]
    counts += [len(rules.locations), len(rules.locations), len(rules.sources)]
    if len(state.tallies) not in (0, memory.SLOTS * len(state.players)):
        return False
    return len(state.stores) in (0, len(rules.locations)) and all(
        len(mark) == 5
        and min(mark) >= 0
        and mark[0] < len(KINDS)
        and mark[1] < rules.num_seats
        and mark[2] < counts[mark[0]]
        and mark[4] < len(rules.sources)
        for mark in state.marks
    )
