"""Who sits in the other seats of a Gymnasium environment. None of them sees a secret."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from starhall.bots import bot
from starhall.bots.base import Bot
from starhall.bots.levels import RandomBot
from starhall.engine.errors import IllegalAction, SetupError, quote
from starhall.engine.state import State
from starhall.rl.arrays import Layout, mask_of
from starhall.rl.episodes import Opponent, RandomPlay

Policy = Callable[[NDArray[np.float32], NDArray[np.int8]], SupportsIndex]
"""From an observation and a mask to an action."""
Player = str | Bot | Policy


def opponent_makers(
    players: Player | Sequence[Player], layout: Layout
) -> list[Callable[[int], Opponent]]:
    """For each other seat, clockwise from the learner, what makes its opponent from an episode's
    seed. The last player fills any seats that are left."""
    count = layout.game.num_seats - 1
    named: list[Any] = list(players) if isinstance(players, list | tuple) else [players]
    if len(named) > max(count, 1) or (count and not named):
        raise SetupError(f"{len(named)} opponents are named, but this game has room for {count}.")
    makers = [_maker(each, layout) for each in named]
    return (makers + makers[-1:] * count)[:count]


def _maker(player: Any, layout: Layout) -> Callable[[int], Opponent]:
    if isinstance(player, Bot):
        return partial(_unseeded, partial(_ask_bot, player))
    if isinstance(player, type):
        raise SetupError(f"The opponent {player.__name__} is a class. Give an instance of it.")
    if callable(player):
        return partial(_unseeded, partial(_ask_policy, player, layout))
    return RandomPlay if type(bot(player)) is RandomBot else partial(_seeded, player)


def _unseeded(opponent: Opponent, seed: int) -> Opponent:
    return opponent


def _seeded(name: str, seed: int) -> Opponent:
    return partial(_ask_bot, bot(name, seed))


def _ask_bot(player: Bot, state: State) -> int:
    return player.choose(state.seen_by(state.current_seat))


def _ask_policy(policy: Policy, layout: Layout, state: State) -> SupportsIndex:
    seat = state.current_seat
    action = policy(layout.of(state, seat), mask_of(state, seat))
    try:
        if action.__index__() in state.legal:
            return action
    except (AttributeError, TypeError):
        pass
    raise IllegalAction(
        f"The opponent in seat {seat} chose {quote(action)}, which is not a legal action's id."
    )
