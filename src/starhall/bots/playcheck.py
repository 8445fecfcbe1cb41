"""Plays games with a pack, to find the dead ends and endless loops that no schema can see."""

import json
import re
import time
from collections import Counter, deque
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

from starhall.bots import bot
from starhall.bots.stubborn import STYLES, Player, devoted
from starhall.draw.board import board_for
from starhall.effects.by_hand import bots_answer
from starhall.engine.definition import Definition
from starhall.engine.errors import Overrun, PackError
from starhall.engine.events import Event
from starhall.engine.game import Game
from starhall.engine.listener import Listener
from starhall.engine.state import State
from starhall.locale import N_, _, formats
from starhall.packs import changes
from starhall.packs.problems import Problem
from starhall.packs.schema import Content
from starhall.records.moves import MOST_EVENTS, MOVE_STEPS

ROTATION = (
    *("random", "grinder", "obsessed", "greedy", "repeater"),
    *("first", "obsessed", "last", "grinder", "obsessed"),
)
LEAST_GAMES = 30
"""What a check against the clock plays however slow the computer is, unless it finds a problem."""
LOOP = N_("An endless loop: effects set each other off, and nobody gets to act.")
RECENT = 40
MOST_NAMED = 5
MOST_FAVOURITES = 4
BUSY = 3
"""How many times its seconds a check may last on a computer that has other work."""
INSPECTED_DECISIONS = (1, 20, 60, 150)
BOTS = ("easy", "normal:8")

Setups = Sequence[Mapping[str, Any]]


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
            raise _Stuck(LOOP)


def timed_check(
    found: Definition, pack: Content, games: int, seconds: float, setups: Setups = ()
) -> list[Problem]:
    """The problems that `play_check` finds in about so many seconds of work."""
    worked, waited = time.process_time() + seconds, time.monotonic() + BUSY * seconds
    problems = []
    for played, problem in enumerate(play_check(found, pack, games, setups), 1):
        problems += [problem] if problem else []
        is_late = time.process_time() > worked or time.monotonic() > waited
        if is_late and (problems or played >= LEAST_GAMES):
            break
    return problems


def play_check(
    found: Definition, pack: Content, games: int, setups: Setups = ()
) -> Iterator[Problem | None]:
    """For each game in turn, over these setups or else all: a new kind of problem, or nothing.

    The first game of a setup is also drawn, saved and shown to the bots. It stops early once
    every setup has failed.
    """
    setups = setups or found.setups
    changed = sorted({key[-1] for key in changes.changed(found, pack)})
    told: set[tuple[object, ...]] = set()
    failed: set[int] = set()
    for number in range(games):
        lap, at = divmod(number, len(setups))
        if len(failed) == len(setups):
            return
        watch, options, problem = _Watch(), setups[at], None
        try:
            if at not in failed:
                player = _player(number, lap, changed)
                _play(found.build(options, pack), number, player, watch, inspect=lap == 0)
        except Exception as error:
            failed.add(at)
            problem = _problem(found, pack, options, error, watch)
            sort = (problem.key, str(error))
            problem = None if sort in told else problem
            told.add(sort)
        yield problem


def _player(seed: int, lap: int, changed: list[str]) -> Player:
    """After the first lap, every other player seeks out a few of the pack's own components."""
    rng = Random(seed)
    player = STYLES[ROTATION[lap % len(ROTATION)]](rng)
    if not changed or not lap or rng.random() < 0.5:
        return player
    favourites = rng.sample(changed, min(len(changed), rng.randint(1, MOST_FAVOURITES)))
    return devoted(player, set(favourites), rng)


def _play(game: Game, seed: int, choose: Player, watch: _Watch, *, inspect: bool) -> None:
    state = game.blank_state()
    state.listener = watch
    state.chance.seed(seed)
    state.last_step = MOVE_STEPS
    state.run()
    turns = 0
    most = game.setup.definition.most_decisions
    for decisions in range(1, most + 2):
        if state.turns != turns or state.is_over:
            turns = state.turns
            if faults := state.faults():
                raise _Stuck(_("Play reaches an impossible position: {fault}.", fault=faults[0]))
        if inspect and (state.is_over or decisions in INSPECTED_DECISIONS):
            _inspect(state, watch)
        if state.is_over:
            return
        if not state.legal_actions():
            raise _Stuck(_("A dead end: the game is not over, and nobody can act."))
        watch.since_decision = 0
        state.last_step = state.steps + MOVE_STEPS
        # Adjusting by hand is bounded, and dragging it out says nothing about the pack.
        answer = bots_answer(game.actions, state.legal_actions())
        state.apply(choose(state) if answer is None else answer)
    raise _Stuck(
        _(
            "An endless game: a stubborn player is still playing after {most} decisions.",
            most=formats.number(most),
        )
    )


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
    known, cause = isinstance(error, _Stuck | PackError), f"{type(error).__name__}: {error}"
    message = str(error) if known else _("The game breaks down ({error}).", error=cause)
    message = _(LOOP) if isinstance(error, Overrun) else message
    setup = ", ".join(f"{key}={str(value).lower()}" for key, value in options.items())
    message += " " + _("Seen with {setup}.", setup=setup)
    own = changes.changed(found, pack)
    # Events name components by id, so the last of them point at the cause.
    facts = json.dumps([event.disclosed().facts for event in watch.recent])
    mentions = Counter(re.findall(r'"([a-z0-9-]+)"(?!:)', facts))
    suspects = sorted((key for key in own if mentions[key[-1]]), key=lambda key: -mentions[key[-1]])
    if suspects and not suspects[0][-1].isdecimal():
        return Problem(suspects[0], message + " " + _("This component was in play at the time."))
    if 0 < len(own) <= MOST_NAMED:
        message += " " + _("The pack changes {keys}.", keys=", ".join(map(".".join, own)))
    return Problem((), message)
