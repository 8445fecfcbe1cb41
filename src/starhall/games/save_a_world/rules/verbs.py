"""What each verb and cost of the effect notation does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from starhall.effects import tree
from starhall.effects.script import Node
from starhall.games.save_a_world.rules import (
    gains,
    lab,
    landers,
    market,
    names,
    payments,
    projects,
    simu,
    tags,
)

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


def perform(state: WorldState, seat: int, verb: Node, times: int, source: int) -> None:
    """Do a verb, or push the decision that it needs."""
    word = verb.word.code
    what = verb.args[0] if len(verb.args) > 1 else names.NONE
    amount = verb.args[-1] * times if verb.args else 1
    if word == names.GAIN and what == names.BASIC:
        gains.pick(state, gains.PickResource(seat, what, amount, source))
    elif word == names.GAIN:
        gains.gain(state, seat, what, amount, source)
    elif word == names.RAISE and what == names.BASIC:
        gains.pick(state, gains.PickBaseline(seat, what, amount, source))
    elif word == names.RAISE:
        gains.raise_baseline(state, seat, what, amount, source)
    elif word == names.TOKEN and what >= names.WORLD_TAG:
        gains.pick(state, gains.PickToken(seat, what, amount, source))
    elif word == names.TOKEN:
        gains.take_tokens(state, seat, what, amount, source)
    elif word == names.VP:
        gains.score(state, seat, amount, source)
    elif word == names.BADGE:
        gains.claim_badge(state, seat)
    elif word == names.WORK:
        state.push(projects.Work(seat, what, amount, source))
    elif word == names.RESEARCH:
        state.push(lab.Research(seat, what, amount, source, True))
    elif word == names.UPGRADE:
        state.push(lab.FreeUpgrade(seat, what, amount, source))
    elif word == names.BUY:
        state.push(market.Buy(seat, what, amount, source, True))
    elif word == names.BUY_FREE:
        state.push(market.BuyFree(seat, what, amount, source))
    elif word == names.REFRESH:
        state.push(gains.PickRefresh(seat, what, amount, source))
    elif word == names.CUBE and what == names.ANY:
        state.push(gains.PickCubes(seat, what, amount, source))
    elif word == names.CUBE:
        gains.add_cubes(state, seat, what, amount)
    elif word == names.FERRY:
        state.push(landers.Ferry(seat, what, amount, source))
    elif word == names.RECALL:
        state.push(landers.Recall(seat, what, amount, source))
    elif word == names.ADVANCE:
        simu.advance(state, what, amount)
    else:
        market.cycle(state)


def can_perform(state: WorldState, seat: int, verb: Node, source: int) -> bool:
    """Whether a verb has a target. A gain counts even if it would be wasted."""
    word, player = verb.word.code, state.players[seat]
    if word == names.WORK:
        return len(projects.work_actions(state, seat, verb.args[0], 1, source)) > 0
    if word == names.RESEARCH:
        return len(lab.research_actions(state, seat, source)) > 0
    if word == names.UPGRADE:
        return len(lab.free_actions(state, seat, verb.args[0])) > 0
    if word == names.BUY or word == names.BUY_FREE:
        cost = market.price(state, seat, source) if word == names.BUY else 0
        return len(market.buy_actions(state, seat, verb.args[0], cost, source)) > 0
    if word == names.REFRESH:
        return sum(player.spent) > 0
    if word == names.FERRY:
        return sum(player.ready) > 0
    if word == names.RECALL:
        return len(player.placed) > 0
    return True


def could_repeat(state: WorldState, seat: int, node: Node, times: int, source: int) -> bool:
    """False where the last of so many repeats is sure to be past the player's means."""
    if node.op == tree.VERB and node.word.code == names.WORK:
        steps = node.args[1] * (times - 1) + 1
        for project in range(len(names.PROJECTS)):
            wanted = node.args[0] == project or node.args[0] == names.ANY
            if wanted and projects.affordable(state, seat, project, steps, source) == steps:
                return True
        return False
    if node.op == tree.VERB and node.word.code == names.BUY:
        least = market.price(state, seat, source) * times
        if least > payments.budget(state, seat, names.BASIC, source):
            return False
    return state.is_available(seat, node, source)


def can_pay(state: WorldState, seat: int, cost: Node, source: int) -> bool:
    """Whether a cost can be met."""
    if cost.word.code == names.SPEND:
        return payments.budget(state, seat, cost.args[0], source) >= cost.args[1]
    if cost.word.code == names.SPEND_TAG:
        return tags.spendable(state, seat, cost.args[0]) >= cost.args[1]
    return state.players[seat].card_count() > 0


def pay(state: WorldState, seat: int, cost: Node, source: int) -> None:
    """Take a cost, or push the decision that does."""
    if cost.word.code == names.SPEND:
        payments.charge(state, seat, cost.args[0], cost.args[1], source)
    elif cost.word.code == names.SPEND_TAG:
        state.push(tags.PayTags(seat, cost.args[0], cost.args[1], source))
    else:
        state.push(market.Trash(seat, names.NONE, 1, source))
