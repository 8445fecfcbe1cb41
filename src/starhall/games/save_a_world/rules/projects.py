"""Working on a project: advance, pay, add cubes, reward, Leader bonuses, tile removal."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from starhall.engine.fingerprint import Fingerprint
from starhall.engine.lists import NOTHING, replaced
from starhall.engine.steps import Step
from starhall.games.save_a_world.rules import (
    events,
    gains,
    marks,
    memory,
    names,
    payments,
    triggers,
)
from starhall.games.save_a_world.rules.boosts import happen, note
from starhall.games.save_a_world.rules.names import NONE, PROJECTS
from starhall.games.save_a_world.rules.steps import Closing, Detail

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


def discount_on(state: WorldState, seat: int, project: int, source: int) -> int:
    """What comes off the total price of the player's steps."""
    discount = state.modifier_at(seat, triggers.CHEAPER_WORK, source)
    if state.rules.has_extras:
        discount += state.modifier_at(seat, triggers.CHEAPER_PROJECT, source, project)
        discount += memory.discount(state, seat, source)
    return discount


def price(state: WorldState, seat: int, project: int, steps: int, source: int) -> int:
    """What the player's next steps on a track cost in all."""
    totals = state.rules.tracks[project].totals
    start = state.players[seat].steps[project]
    discount = discount_on(state, seat, project, source)
    cost = totals[start + steps] - totals[start]
    if _is_repriced(state, seat, source):
        cost = _repriced(state, seat, totals[start : start + steps + 1], source)
    cost = max(cost - discount, 0)
    return (cost + 1) // 2 if pays_half(state, seat, source) else cost


def _is_repriced(state: WorldState, seat: int, source: int) -> bool:
    return state.rules.has_extras and (
        state.modifier_at(seat, triggers.STEP_CAP, source) > 0
        or state.modifier_at(seat, triggers.CHEAPEST_STEP, source) > 0
    )


def _repriced(state: WorldState, seat: int, totals: list[int], source: int) -> int:
    """The price of the steps between these totals. Of several caps, the lowest holds."""
    rules = state.rules
    costs = [totals[at] - totals[at - 1] for at in range(1, len(totals))]
    holders = [rules.upgrades[tech].source for tech in state.players[seat].techs]
    for holder in [*holders, *marks.things(state, marks.LINGERS, seat), source]:
        if holder != NONE:
            for node in state.modifiers(seat, rules.lines[holder], holder):
                if node.word is triggers.STEP_CAP:
                    costs = [min(cost, node.args[0]) for cost in costs]
    if costs and state.modifier_at(seat, triggers.CHEAPEST_STEP, source):
        return min(costs)
    return sum(costs)


def pays_half(state: WorldState, seat: int, source: int) -> bool:
    """Whether what is left of that price is halved."""
    return state.rules.has_extras and state.modifier_at(seat, triggers.HALF_WORK, source) > 0


def reach(state: WorldState, seat: int, project: int, wanted: int, most: int, source: int) -> int:
    """How many steps the player can pay for on a track, of `most` on the project `wanted`."""
    if not names.covers(wanted, project):
        return 0
    track = state.rules.tracks[project]
    start = state.players[seat].steps[project]
    funds = payments.budget(state, seat, track.resource, source)
    if _is_repriced(state, seat, source):
        most = min(most, track.length - start)
        dear = [n for n in range(most) if price(state, seat, project, n + 1, source) > funds]
        return dear[0] if dear else most
    if pays_half(state, seat, source):
        funds *= 2
    limit = track.totals[start] + funds + discount_on(state, seat, project, source)
    steps = 0
    while (
        steps < most and start + steps < track.length and track.totals[start + steps + 1] <= limit
    ):
        steps += 1
    return steps


def work_actions(state: WorldState, seat: int, wanted: int, most: int, source: int) -> list[int]:
    """Every affordable number of steps on the project, or on any one."""
    actions: list[int] = []
    for project in range(len(PROJECTS)):
        for extra in range(reach(state, seat, project, wanted, most, source)):
            actions.append(state.rules.do.work.pair(project, extra))
    return actions


def shift(state: WorldState, seat: int, project: int, steps: int) -> None:
    """Move a disc either way. It goes on top of any that are there, and so ranks behind them."""
    if steps < 0:
        state.records = replaced(state.records, project, state.record(project))
    state.shifts = NOTHING
    player = state.players[seat]
    step = player.steps[project] + steps
    player.steps = replaced(player.steps, project, step)
    order = [each for each in state.orders[project] if each != seat]
    ahead = 0
    for each in order:
        if state.players[each].steps[project] >= step:
            ahead += 1
    if step:
        order.insert(ahead, seat)
    state.orders = replaced(state.orders, project, order)


def advance(state: WorldState, seat: int, project: int, steps: int, source: int = NONE) -> None:
    """Move a disc forward, perhaps past others."""
    step = state.players[seat].steps[project] + steps
    order = state.orders[project]
    shift(state, seat, project, steps)
    if state.rules.has_extras:
        memory.name(state, seat, memory.PROJECT, project)
        ahead = order[: order.index(seat)] if seat in order else order
        passed = [other for other in ahead if state.players[other].steps[project] < step]
        for other in passed:
            memory.name(state, other, memory.RIVAL, seat)
            happen(state, other, triggers.OVERTAKEN, project, source)
        if step in [each.steps[project] for each in state.players if each.seat != seat]:
            happen(state, seat, triggers.STACKED, project, source)
        if passed:
            memory.tally(state, seat, memory.OVERTAKES, 1)
            happen(state, seat, triggers.OVERTOOK, project, source)
    if state.listener:
        facts = events.Worked(project=PROJECTS[project], steps=steps, step=step)
        events.WORKED.emit(state, seat, facts, "", f"track-{PROJECTS[project]}")


def advance_freely(state: WorldState, seat: int, project: int, steps: int, source: int) -> int:
    """Take steps that the track has left, with no price and no Reward. Returns the VP."""
    record = state.record(project)
    advance(state, seat, project, steps, source)
    gains.add_cubes(state, seat, project, steps, source)
    return claim_firsts(state, seat, project, record, state.players[seat].steps[project], source)


def reward(state: WorldState, seat: int, project: int) -> None:
    """Gain the project's top Reward."""
    tile = state.rules.tracks[project].rewards[state.tiles[project]]
    if state.listener:
        facts = events.Rewarded(project=PROJECTS[project], reward=tile.key)
        events.REWARDED.emit(state, seat, facts)
    state.resolve(seat, tile.effect, tile.source)


def claim_firsts(
    state: WorldState, seat: int, project: int, record: int, step: int, source: int
) -> int:
    """Resolve each bonus and removal past the old `record`, up to `step`. Returns the VP."""
    track = state.rules.tracks[project]
    earned = 0
    for spot, points in track.bonuses:
        if record < spot <= step:
            earned += points
            state.players[seat].leader_vp += points
            if state.listener:
                name = PROJECTS[project]
                bonus = events.LeaderBonus(project=name, step=spot, vp=points)
                events.LEADER_BONUS.emit(state, seat, bonus, f"track-{name}", state.mat(seat))
            happen(state, seat, triggers.LED, project, source)
    for spot in track.removals:
        gone = state.tiles[project]
        if record < spot <= step and gone < len(track.rewards) - 1:
            state.tiles = replaced(state.tiles, project, gone + 1)
            if state.listener:
                name, tile, shown = PROJECTS[project], track.rewards[gone], track.rewards[gone + 1]
                removal = events.TileRemoved(project=name, reward=tile.key, next=shown.key)
                events.TILE_REMOVED.emit(state, seat, removal, f"reward-{name}", "supply")
            happen(state, seat, triggers.REMOVED_TILE, project, source)
    return earned


@final
class Work(Detail):
    """How many of `amount` steps on the project `what`? Taking none gives nothing."""

    def actions(self, state: WorldState) -> list[int]:
        actions = work_actions(state, self.seat, self.what, self.amount, self.source)
        actions.append(state.rules.do.done)
        return actions

    def apply(self, state: WorldState, action: int) -> None:
        do, seat = state.rules.do, self.seat
        if action == do.done:
            return
        project, steps = do.work.first(action), do.work.second(action) + 1
        cost = price(state, seat, project, steps, self.source)
        record = state.record(project)
        if state.rules.remembers:
            memory.work(state, seat, project, steps, self.source)
        advance(state, seat, project, steps, self.source)
        reached = state.players[seat].steps[project]
        state.push(CloseWork(seat, project, record, reached, self.source))
        state.push(Deliver(seat, project, steps, self.source))
        resource = state.rules.tracks[project].resource
        payments.charge(state, seat, resource, cost, self.source, names.FOR_WORK)

    def shortlist(self, state: WorldState, legal: list[int]) -> list[int]:
        """Tags were spent for these steps, or a card played: go as far as possible, or nearly."""
        work = state.rules.do.work
        most = [0] * len(PROJECTS)
        for action in legal:
            if work.has(action):
                most[work.first(action)] = work.second(action)
        return [a for a in legal if not work.has(a) or work.second(a) + 1 >= most[work.first(a)]]


@final
class Deliver(Step["WorldState"]):
    """Add a cube for each step, and gain the Reward once."""

    def __init__(self, seat: int, project: int, steps: int, source: int) -> None:
        self.seat = seat
        self.project = project
        self.steps = steps
        self.source = source

    def run(self, state: WorldState) -> None:
        gains.add_cubes(state, self.seat, self.project, self.steps, self.source)
        reward(state, self.seat, self.project)

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.project)
        digest.add(self.steps)


@final
class CloseWork(Closing):
    """After the Reward: Leader bonuses, removals, and then whatever answers the work."""

    def __init__(self, seat: int, project: int, record: int, reached: int, source: int) -> None:
        self.seat = seat
        self.project = project
        self.record = record
        self.reached = reached
        self.source = source

    def run(self, state: WorldState) -> None:
        if claim_firsts(state, self.seat, self.project, self.record, self.reached, self.source):
            note(state, self.seat, triggers.SCORED, 0, self.source)
        note(state, self.seat, triggers.WORKED, self.project, self.source)

    def mark(self, digest: Fingerprint) -> None:
        digest.add(self.project)
        digest.add(self.record)
