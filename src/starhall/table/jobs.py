"""What runs in a worker process."""

from typing import Any

from starhall.bots import listed_bot
from starhall.bots.coach import hints
from starhall.bots.coach.review import Reviewer
from starhall.engine.match import Match
from starhall.engine.perspective import Perspective
from starhall.engine.record import parse_record


def choose(level: str, seen: Perspective, seconds: float) -> int:
    """A bot's decision."""
    return int(listed_bot(level, seconds=seconds).choose(seen))


def hint(seen: Perspective, names: list[str], seconds: float) -> hints.Hint:
    """The coach's best choices."""
    return hints.hint(seen, names, seconds=seconds)


def review(reviewer: Reviewer, seconds: float) -> Reviewer:
    """A review, after one more turn of work."""
    reviewer.work(seconds)
    return reviewer


def check_record(content: bytes) -> dict[str, Any]:
    """An uploaded record, once every move has been checked against the rules."""
    return Match.from_record(parse_record(content)).to_record()
