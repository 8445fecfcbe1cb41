"""What runs in a worker process."""

from collections.abc import Callable
from time import monotonic, process_time
from typing import Any, TypeVar

from starhall.bots import listed_bot
from starhall.bots.judging import missing_network
from starhall.bots.levels import Plan, Searcher
from starhall.bots.playcheck import timed_check
from starhall.coach import hints
from starhall.coach.review import Reviewer
from starhall.draw.board import board_for
from starhall.engine.definition import definition
from starhall.engine.errors import RecordError
from starhall.engine.game import Game
from starhall.engine.perspective import Perspective
from starhall.locale import _, formats
from starhall.packs.digest import play_digest
from starhall.packs.formats.reading import house_pack
from starhall.packs.problems import Problem
from starhall.packs.versions import released
from starhall.records.match import Match
from starhall.records.moves import MOST_EVENTS
from starhall.records.record import parse_record
from starhall.table import limits

T = TypeVar("T")

FULL_SHARE = 0.9
"""A search that had so much of its processor time has had it all."""
SPARE = 1.25

_slowdown = 1.0
"""The seconds by the clock that a second of this process's last long search took."""


def timed(work: Callable[..., T], *arguments: object) -> tuple[T, float]:
    """What a function returns, and the processor time that it took."""
    began = process_time()
    return work(*arguments), process_time() - began


def choose(level: str, seen: Perspective, seconds: float, plan: Plan) -> tuple[int, Plan]:
    """A bot's decision, and what it then plans.

    A search stops by the clock, but is owed `seconds` of processor time. On a busy machine it is
    allowed longer, and one that was cut short all the same is made again.
    """
    global _slowdown
    while True:
        allowed = seconds if _slowdown * FULL_SHARE < 1 else seconds * _slowdown * SPARE
        bot = listed_bot(level, seconds=allowed)
        if not isinstance(bot, Searcher):
            return int(bot.choose(seen)), ()
        bot.plan, began = plan, monotonic()
        action, used = timed(bot.choose, seen)
        elapsed = monotonic() - began
        if elapsed > seconds / 4:
            _slowdown = elapsed / max(used, elapsed / 10)
        if elapsed < allowed or used >= FULL_SHARE * seconds:
            return int(action), bot.plan


def warm_up(game: Game | str) -> None:
    """Load all that the coach needs for a game. A name stands for its usual set-up."""
    if isinstance(game, str):
        game = definition(game).build({}, house_pack(definition(game)))
    missing_network(game)
    board_for(game)


def hint(seen: Perspective, names: list[str], seconds: float) -> hints.Hint:
    """The coach's best choices."""
    return hints.hint(seen, names, seconds=seconds)


def review(reviewer: Reviewer, seconds: float) -> Reviewer:
    """A review, after one more turn of work."""
    reviewer.work(seconds)
    return reviewer


def check_play(pack: dict[str, Any], games: int) -> list[Problem]:
    """The dead ends and endless loops that games with an edited pack run into."""
    return timed_check(definition(pack["game"]), pack, games, limits.PACK_PLAY_SECONDS)


def check_record(content: bytes) -> dict[str, Any]:
    """An uploaded record, once its moves, and the pack of a game that goes on, are checked."""
    match = Match.from_record(parse_record(content))
    for at, move in enumerate(match.moves):
        if len(move.events) > MOST_EVENTS:
            raise RecordError(
                _(
                    "Move {at} of the record holds {events} events, and a table shows at most "
                    "{most} in one move. `starhall replay` can open the record.",
                    at=at,
                    events=formats.number(len(move.events)),
                    most=formats.number(MOST_EVENTS),
                )
            )
    if match.result() is None:
        _check_pack(match.game)
    return match.to_record()


def _check_pack(game: Game) -> None:
    found, pack = game.setup.definition, game.setup.pack
    built_in = map(found.hook("components").checked, released(found).values())
    if play_digest(game.setup.components) in map(play_digest, built_in):
        return
    problems = timed_check(
        found, pack, limits.RECORD_GAMES, limits.PACK_PLAY_SECONDS, [game.options]
    )
    if problems:
        raise RecordError(
            _("The record's pack cannot be played at a table. {problem}", problem=problems[0])
        )
