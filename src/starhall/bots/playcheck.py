"""Plays games with a pack, to find the dead ends and endless loops that no schema can see."""

import json
import re
from collections import Counter, deque
from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from starhall.bots import bot
from starhall.bots.stubborn import STYLES
from starhall.draw.board import board_for
from starhall.engine.definition import Definition
from starhall.engine.errors import PackError
from starhall.engine.events import Event
from starhall.engine.game import Game
from starhall.engine.state import Listener, State
from starhall.packs.problems import Problem
from starhall.packs.reading import house_pack, pack_shape
from starhall.packs.schema import Content

ROTATION = ("random", "obsessed", "first", "obsessed", "last")
MOST_EVENTS = 5_000
"""Between two decisions."""
RECENT = 40
MOST_NAMED = 5
INSPECTED_DECISIONS = (1, 20, 60, 150)
BOTS = ("easy", "normal:8")


class _Stuck(Exception):
    """A game that cannot go on, or cannot stop."""


class _Watch(Listener):
    def __init__(self) -> None:
        self.recent: deque[Event] = deque(maxlen=RECENT)
        self.since_decision = 0

    def hear(self, event: Event) -> None:
        self.recent.append(event)
        self.since_decision += 1
        if self.since_decision > MOST_EVENTS:
            raise _Stuck("An endless loop: effects set each other off, and nobody gets to act.")


def play_check(found: Definition, pack: Content, games: int) -> Iterator[Problem | None]:
    """For each game in turn, over all setups: a new kind of problem, or nothing.

    The first game of a setup is also drawn, saved and shown to the bots. It stops early once
    every setup has failed.
    """
    told: set[tuple[object, ...]] = set()
    failed: set[int] = set()
    for number in range(games):
        lap, at = divmod(number, len(found.setups))
        if len(failed) == len(found.setups):
            return
        watch, options, problem = _Watch(), found.setups[at], None
        try:
            if at not in failed:
                style = ROTATION[lap % len(ROTATION)]
                _play(found.build(options, pack), number, style, watch, inspect=lap == 0)
        except Exception as error:
            failed.add(at)
            problem = _problem(found, pack, options, error, watch)
            sort = (problem.key, str(error))
            problem = None if sort in told else problem
            told.add(sort)
        yield problem


def _play(game: Game, seed: int, style: str, watch: _Watch, *, inspect: bool) -> None:
    state = game.blank_state()
    state.listener = watch
    state.chance.seed(seed)
    state.run()
    choose, turns = STYLES[style](Random(seed)), 0
    most = game.setup.definition.most_decisions
    for decisions in range(1, most + 2):
        if state.turns != turns or state.is_over:
            turns = state.turns
            if faults := state.faults():
                raise _Stuck(f"Play reaches an impossible position: {faults[0]}.")
        if inspect and (state.is_over or decisions in INSPECTED_DECISIONS):
            _inspect(state, watch)
        if state.is_over:
            return
        if not state.legal_actions():
            raise _Stuck("A dead end: the game is not over, and nobody can act.")
        watch.since_decision = 0
        state.apply(choose(state))
    raise _Stuck(f"An endless game: a stubborn player is still playing after {most:,} decisions.")


def _inspect(state: State, watch: _Watch) -> None:
    """Do with a position what the table does."""
    game, board = state.game, board_for(state.game)
    names = [f"Player {seat + 1}" for seat in range(game.num_seats)]
    seen = state.seen_by(0 if state.is_over else state.current_seat)
    for region in board.regions(seen.view, names):
        board.draw(region)
    for event in watch.recent:
        board.tell(event.disclosed(), names)
    game.state_from_dict(state.to_dict())
    if state.is_over:
        board.verdict(seen.view, names)
        board.page("rules.html")
        return
    board.prompt(seen, names, ())
    for name in BOTS:
        bot(name, seed=0).choose(seen)


def _problem(
    found: Definition, pack: Content, options: Mapping[str, Any], error: Exception, watch: _Watch
) -> Problem:
    known = isinstance(error, _Stuck | PackError)
    message = str(error) if known else f"The game breaks down ({type(error).__name__}: {error})."
    setup = ", ".join(f"{key}={str(value).lower()}" for key, value in options.items())
    message += f" Seen with {setup}."
    shape = pack_shape(found)
    house = dict(shape.entries(house_pack(found)))
    own = [key for key, entry in shape.entries(pack) if entry != house.get(key)]
    # Events name components by id, so the last of them point at the cause.
    facts = json.dumps([event.disclosed().facts for event in watch.recent])
    mentions = Counter(re.findall(r'"([a-z0-9-]+)"(?!:)', facts))
    suspects = sorted((key for key in own if mentions[key[-1]]), key=lambda key: -mentions[key[-1]])
    if suspects and not suspects[0][-1].isdecimal():
        return Problem(suspects[0], f"{message} This component was in play at the time.")
    if 0 < len(own) <= MOST_NAMED:
        message += f" The pack changes {', '.join(map('.'.join, own))}."
    return Problem((), message)
