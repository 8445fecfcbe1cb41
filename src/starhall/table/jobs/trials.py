"""Finds a position in which a card can be tried, by seeded play with the draws in its favour."""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Any

from starhall.bots.stubborn import STYLES, devoted
from starhall.effects.by_hand import bots_answer
from starhall.engine.definition import Definition, definition
from starhall.engine.errors import PackError, RecordError
from starhall.engine.events import Event
from starhall.engine.game import Game
from starhall.engine.tracking import mentions
from starhall.locale import _
from starhall.packs.editing.places import Place
from starhall.packs.schema import Content
from starhall.records.match import Match
from starhall.records.moves import Move

PLAYABLE, ON_OFFER, IN_PLAY = STAGES = ("playable", "on-offer", "in-play")
"""How near a position comes to the card's use, the best first."""
PATIENCE = 1 / 4
"""The share of the time after which a card that shows but is never used is taken to have no use."""
PLAYERS = ("random", "greedy")


@dataclass(frozen=True)
class Trial:
    """A game that stops at the card, and the seat for whoever tries it."""

    record: dict[str, Any]
    seat: int
    stage: str


@dataclass(frozen=True)
class _Moment:
    stage: str
    moves: int
    seat: int


def trial(pack: Content, name: str, seconds: float) -> Trial:
    """The best position that so many seconds of play lead to. This runs in a worker process."""
    found = definition(pack["game"])
    place, start = Place.named(found, name), time.process_time()
    best: tuple[_Moment, Match] | None = None
    for seed in count():
        match = _begun(found.build(found.setups[seed % len(found.setups)], pack), seed, place)
        for moment in _moments(match, seed, place, start + seconds):
            if moment.stage == _aim(found, place):
                return _trial(moment, match)
            if best is None or STAGES.index(moment.stage) < STAGES.index(best[0].stage):
                best = moment, match
        if time.process_time() - start > seconds * (PATIENCE if best else 1):
            break
    if best is None:
        raise PackError(_("No game came to that card in the time that a trial may take."))
    return _trial(*best)


def _trial(moment: _Moment, match: Match) -> Trial:
    record = match.to_record()
    cut = {"moves": record["moves"][: moment.moves], "result": None}
    return Trial(record | cut, moment.seat, moment.stage)


def _tracked(found: Definition, place: Place) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The events that use a component of this section, and those that take one."""
    for each in found.hook("tracked") if found.tracked else ():
        if each.section == place.section:
            return (each.used, each.taken) if each.used else (each.taken, ())
    return (), ()


def _aim(found: Definition, place: Place) -> str:
    return PLAYABLE if _tracked(found, place)[0] else IN_PLAY


def _scripts(move: Move, place: Place, pack: Content) -> Iterator[list[str]]:
    """The move's outcomes up to each draw of another card of the section, with ours instead."""
    names = [outcome.name for outcome in move.outcomes]
    for at, name in enumerate(names):
        source, _space, drawn = name.rpartition(" ")
        if drawn == place.id:
            return
        if drawn in place.entries(pack):
            yield [*names[:at], f"{source} {place.id}"]


def _begun(game: Game, seed: int, place: Place) -> Match:
    match = Match(game, seed)
    for script in _scripts(match.moves[0], place, game.setup.pack):
        with suppress(RecordError):
            return Match(game, seed, chance=script)
    return match


def _play(match: Match, action: int, place: Place) -> Move:
    played = match.attempt([action])
    for script in _scripts(played.move, place, match.game.setup.pack):
        with suppress(RecordError):
            return match.accept(match.attempt([action], chance=script))
    return match.accept(played)


def _moments(match: Match, seed: int, place: Place, end: float) -> Iterator[_Moment]:
    """Play on, and tell each moment at which the card shows, is taken or is used."""
    rng = Random(seed)
    choose = devoted(STYLES[rng.choice(PLAYERS)](rng), {place.id}, rng)
    uses, takes = _tracked(match.game.setup.definition, place)
    while not match.state.is_over and time.process_time() < end:
        if _names(match.moves[-1], place.id):
            yield _Moment(IN_PLAY, len(match.moves), match.state.current_seat)
        answer = bots_answer(match.game.actions, match.state.legal_actions())
        move = _play(match, choose(match.state) if answer is None else answer, place)
        for stage, events in ((PLAYABLE, uses), (ON_OFFER, takes)):
            if move.seat is not None and (move.seat, place.id) in mentions(move.events, events):
                yield _Moment(stage, _chosen_at(match.moves, place.id), move.seat)


def _chosen_at(moves: list[Move], key: str) -> int:
    """The move that began the last one's gesture, which may have gone on with a payment."""
    for at in range(len(moves) - 1, 0, -1):
        if moves[at].seat != moves[-1].seat:
            break
        if any(key in action.split() for action in moves[at].actions):
            return at
    return len(moves) - 1


def _names(move: Move, key: str) -> bool:
    drawn = any(outcome.name.rpartition(" ")[2] == key for outcome in move.outcomes)
    return drawn or any(key in _facts(event) for event in move.events)


def _facts(event: Event) -> list[object]:
    values = event.disclosed().facts.values()
    return [each for value in values for each in (value if isinstance(value, list) else [value])]
