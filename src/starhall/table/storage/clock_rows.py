"""What is stored about a table's clock. Its moments are readings of the server's uptime."""

from dataclasses import dataclass

from starhall.table import limits


@dataclass(frozen=True)
class TimeControl:
    """`minutes` for the game and `increment` seconds after each turn, or else `days` a turn."""

    minutes: int = 0
    increment: int = 0
    days: int = 0

    @property
    def seconds(self) -> float:
        """What a player begins with."""
        return self.days * limits.DAY + self.minutes * 60.0


@dataclass(frozen=True)
class Times:
    """Everyone's time. It changes only with what all can see: whose decision or turn it is."""

    left: tuple[float, ...]
    """By seat, as it stood at `since`."""
    running: int | None = None
    since: float = 0.0
    free: float = 0.0
    """The seconds after `since` that are not charged, for watching the others' moves."""
    turn_of: int | None = None
    """The seat that earns the increment when the present turn ends."""
    unwatched: int = 0
    """The turns that have opened since a person was last given time to watch."""


@dataclass(frozen=True)
class Clock:
    """A table's clock."""

    control: TimeControl
    times: Times
    started: bool = False
    expected: tuple[int, ...] = ()
    """The seats of a rematch whose players have not yet come to it."""
    earlier: tuple[tuple[int, Times], ...] = ()
    """For undo: the times before each move that changed them, with the game's length after it."""
    unnoted: tuple[int, ...] = ()
    """The seats that were handed to a bot for being late, until a move of theirs says so."""

    @property
    def alarm(self) -> float | None:
        """When to send notice that the running clock has run out."""
        times = self.times
        if times.running is None:
            return None
        # A player who has no time left would otherwise set off notices at every decision.
        return times.since + times.free + max(times.left[times.running], limits.ALARM_SECONDS)
