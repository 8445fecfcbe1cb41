"""Plays the experiment's games, in which a coin makes some of the bots' choices.

Heads, the seat goes for the component whether it wants to or not. Tails, it goes without, and makes
its best other choice. One game holds many tosses, each independent of all before it, so that it
tells of many components at once.
"""

import random
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from starhall.bots.base import Bot
from starhall.bots.search.network import shares
from starhall.engine.events import Event
from starhall.engine.game import Game
from starhall.engine.listener import Listener
from starhall.engine.state import State
from starhall.engine.tracking import Choice, mentions
from starhall.lab.experiment.offers import Key, Offer, menu_for
from starhall.lab.prospects import NO_SIGNS, Signs, leads, signs
from starhall.lab.simulation import Simulation
from starhall.lab.watching import tracked_in

DEALT = "dealt"
FIRST_ODDS = 0.25
"""Until it is known how often each is on offer, so many of the decisions with one get a toss."""
IF_VITAL = 0.4
"""A toss that can spoil a game is made only so often as another."""


class Like(NamedTuple):
    """Components that are tried in one way, and so can be held against each other."""

    verb: str
    recurs: bool = False
    pile: str = ""


class Trial(NamedTuple):
    """A toss for a component, or a deal of it, which counts as heads."""

    key: Key
    like: Like
    seat: int
    heads: bool
    signs: Signs


@dataclass(frozen=True)
class Tossed:
    """One finished game of the experiment."""

    number: int
    turns: int
    wins: tuple[float, ...]
    leads: tuple[float, ...]
    trials: tuple[Trial, ...]
    offers: tuple[tuple[Key, int], ...]
    """How many chances of a toss each component had."""


@dataclass(frozen=True)
class Wave:
    """Games of the experiment, numbered from `first`, that share the odds of a toss."""

    simulation: Simulation
    first: int
    games: int
    odds: Mapping[Key, float] | None
    """That an offer of each component gets a toss. None in the first wave."""
    named: frozenset[Key] = frozenset()
    """In the first wave, these get a toss more often."""

    def play(self, number: int) -> Tossed:
        """Play one game to its end."""
        number += self.first
        simulation = self.simulation
        seeds = random.Random(f"{simulation.seed}/experiment/{number}")
        dealer = _Dealer(simulation.game)
        state, bots = simulation.begin(number, seeds, dealer)
        dealer.open(state)
        coin = _Coin(self, seeds)
        for seat in simulation.deciders(state, f"The experiment's game {number}"):
            allowed = coin.allowed(state) if len(state.legal) > 1 else state.legal
            state.apply(_choose(bots[seat], state, allowed))
        trials, offers = (*dealer.trials, *coin.trials), tuple(coin.offers.items())
        return Tossed(
            number, state.turns, tuple(shares(state)), tuple(leads(state)), trials, offers
        )


def _choose(bot: Bot, state: State, allowed: list[int]) -> int:
    if len(allowed) == 1:
        return allowed[0]
    if len(allowed) < len(state.legal):
        decision = state.decision()
        assert decision is not None
        # A game wrote its shortlist for the whole of a decision, and a search trusts it.
        tried = decision.shortlist(state, allowed)
        if not tried or not set(tried) <= set(allowed):
            return next((action for action in tried if action in allowed), allowed[0])
        state = state.clone()
        state.legal = allowed
    return bot.choose(state.seen_by(state.current_seat))


class _Coin:
    """Tosses for what is on offer, and holds each seat to the outcomes."""

    def __init__(self, wave: Wave, dice: random.Random) -> None:
        self._wave, self._dice, self._menu = wave, dice, menu_for(wave.simulation.game)
        self.trials: list[Trial] = []
        self.offers: Counter[Key] = Counter()
        self._settled: dict[tuple[int, Key], bool] = {}
        """Whether it was heads, for the tosses that stand for the whole game."""
        self._turn = -1
        self._met: set[tuple[int, Key]] = set()
        self._barred: set[tuple[int, Key]] = set()
        self._pursued: dict[int, Key] = {}

    def allowed(self, state: State) -> list[int]:
        """The actions among which the bot may choose."""
        offers, seat = self._menu.offers(state), state.current_seat
        if not offers:
            return state.legal
        if state.turns != self._turn:
            self._turn, self._met, self._barred, self._pursued = state.turns, set(), set(), {}
        if (pursued := self._pursued.get(seat)) in offers:
            return offers[pursued].actions
        allowed = state.legal
        for key, offer in offers.items():
            if (seat, key) in self._barred or self._settled.get((seat, key)) is False:
                allowed = _without(allowed, offer) or allowed
        if pursued:
            return allowed
        fresh = [key for key, offer in offers.items() if self._is_open(seat, key, offer, allowed)]
        self._met.update((seat, key) for key in fresh)
        self.offers.update(fresh)
        for key in self._drawn({key: offers[key].choice for key in fresh}):
            rest = _without(allowed, offers[key])
            if not 0 < len(rest) < len(allowed):
                continue
            heads = self._dice.random() < 0.5
            self._note(state, key, offers[key], heads)
            # Between just two components, one toss is a trial of both.
            for other in fresh:
                if offers[other].actions == rest:
                    self._note(state, other, offers[other], not heads)
            if heads:
                return [action for action in allowed if action not in rest]
            allowed = rest
        return allowed

    def _is_open(self, seat: int, key: Key, offer: Offer, allowed: list[int]) -> bool:
        """A seat meets a component once a turn, and only where it has another choice."""
        if (seat, key) in self._met or (seat, key) in self._settled:
            return False
        return 0 < sum(action in allowed for action in offer.actions) < len(allowed)

    def _drawn(self, fresh: Mapping[Key, Choice]) -> list[Key]:
        wave, drawn = self._wave, []
        for key, choice in fresh.items():
            first = FIRST_ODDS / (1 if key in wave.named else len(fresh))
            odds = first if wave.odds is None else wave.odds.get(key, first)
            if self._dice.random() < odds * (IF_VITAL if choice.vital and not choice.recurs else 1):
                drawn.append(key)
        self._dice.shuffle(drawn)
        return drawn

    def _note(self, state: State, key: Key, offer: Offer, heads: bool) -> None:
        seat, choice = state.current_seat, offer.choice
        like = Like(offer.verb, choice.recurs)
        self.trials.append(Trial(key, like, seat, heads, signs(state)[seat]))
        if not choice.recurs:
            self._settled[seat, key] = heads
        if not heads:
            self._barred.add((seat, key))
        elif choice.steps:
            self._pursued[seat] = key


def _without(actions: list[int], offer: Offer) -> list[int]:
    return [action for action in actions if action not in offer.actions]


class _Dealer(Listener):
    """Notes what chance hands to a seat. The shuffle has done the tossing."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._tracked, self._originals = tracked_in(game), menu_for(game).originals
        self._has_deals = any(each.dealt for each in self._tracked)
        self._is_open = False
        self._signs = [NO_SIGNS] * game.num_seats
        self.trials: list[Trial] = []

    def open(self, state: State) -> None:
        """Note the deals of set-up, at the first decision."""
        self._is_open = True
        for tracked in self._tracked:
            for seat, pile, key in tracked.opening(state) if tracked.opening else ():
                self._note(tracked.section, seat, pile, key, NO_SIGNS)

    def hear(self, event: Event) -> None:
        """Note its deals, with the signs from the start of the turn."""
        for tracked in self._tracked:
            is_unasked = tracked.choices is None and not self._is_open
            names = tracked.dealt or (tracked.taken if is_unasked else ())
            is_deal = names and any(name.startswith(event.kind) for name in names)
            for seat, key in mentions([event], names) if is_deal else ():
                if seat is not None:
                    self._note(tracked.section, seat, event.origin, key, self._signs[seat])

    def boundary(self, state: State) -> None:
        """Read the signs."""
        if self._has_deals and self._is_open and not state.is_over:
            self._signs = signs(state)

    def _note(self, section: str, seat: int, pile: str, key: str, before: Signs) -> None:
        if original := self._originals[section].get(key):
            like = Like(DEALT, pile=pile)
            self.trials.append(Trial(Key(section, original), like, seat, True, before))
