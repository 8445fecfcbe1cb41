"""What the value network sees."""

from typing import Final, final

from starhall.engine.inputs import Inputs, Row
from starhall.games.save_a_world.ai import evaluation, odds
from starhall.games.save_a_world.rules import names
from starhall.games.save_a_world.rules.game import SaveAWorld
from starhall.games.save_a_world.rules.player import Player
from starhall.games.save_a_world.rules.state import WorldState
from starhall.packs.terms import mean_of, terms_of

SPREAD: Final = 10.0
ALWAYS: Final = [0]


@final
class WorldInputs(Inputs[WorldState]):
    """A task force's tracks, means and cards, and the board that the pack gives it."""

    def __init__(self, rules: SaveAWorld) -> None:
        super().__init__(rules)
        pack = rules.pack
        cards = [
            terms_of(card, **{"worth": design.worth, names.CARD_KINDS[design.kind]: 2.0})
            for card, design in zip(pack.cards().values(), rules.designs, strict=True)
        ]
        techs = [
            terms_of(entry, worth=upgrade.worth)
            for entry, upgrade in zip(pack.upgrades.values(), rules.upgrades, strict=True)
        ]
        locations = [terms_of(entry) for entry in pack.locations.values()]
        board = mean_of([locations[each.number] for each in rules.board_locations])
        simu = mean_of([terms_of(card) for card in pack.simu.values()] if rules.is_solo else [])
        rewards = [
            terms_of(pack.rewards[tile.key]) for each in rules.tracks for tile in each.rewards
        ]
        self.places = [cards, cards, cards, techs, locations, rewards, [board], [simu]]
        self.trust = 4.0
        self.softness = evaluation.SPREAD / SPREAD

    def write(self, state: WorldState, rows: list[Row], steering: bool) -> None:
        rules, outlook = state.rules, odds.forecast(state)
        found = evaluation.estimates(state, outlook)
        par = found[names.SIMU].total if rules.is_solo else 0.0
        market = state.displays[0] + state.displays[1] + state.displays[2]
        placed: list[int] = []
        for player in state.players:
            placed.extend(player.placed)
        rewards, first = [], 0
        for project, track in enumerate(rules.tracks):
            gone = state.tiles[project]
            rewards.append(first + gone if gone < len(track.rewards) else names.NONE)
            first += len(track.rewards)
        for seat, row in enumerate(rows):
            own, player = found[seat], state.players[seat]
            row.estimate = (own.total - par) / SPREAD
            row.put(own.time)
            row.put(outlook.rounds)
            row.put(own.tracks)
            row.put(own.resources)
            row.put(own.engine)
            row.put(own.species)
            _write_moment(row, state, player)
            for project, pivotal in enumerate(outlook.odds):
                _write_track(row, state, player, project, pivotal)
            _write_means(row, state, player)
            row.hold([card.face for card in player.hand])
            row.hold(player.discards)
            row.hold(market)
            row.hold(player.techs)
            row.hold(placed)
            row.hold(rewards)
            row.hold(ALWAYS)
            row.hold(ALWAYS)


def _write_moment(row: Row, state: WorldState, player: Player) -> None:
    rules = state.rules
    row.count(player.vp())
    row.count(state.round)
    row.count(min(rules.impact - state.asteroid, 8))
    row.count(state.bag[names.ASTEROID])
    row.flag(player.passed)
    row.flag(state.badge == player.seat)
    row.flag(state.upcoming == player.seat)
    row.flag(state.active == player.seat and len(state.pending) > 0)
    playing = landers = 0
    for other in state.players:
        if other is not player and not other.passed:
            playing += 1
            landers += other.ready[names.PLANET] + other.ready[names.MOON]
    row.flag(playing == 0)
    row.count(landers)
    row.count(len(state.facilities))
    row.count(rules.simu_turns)
    row.count(rules.pivotal_vp[0] - rules.other_vp[0])


def _write_track(row: Row, state: WorldState, player: Player, project: int, pivotal: float) -> None:
    track, steps = state.rules.tracks[project], player.steps[project]
    rival = 0
    for other in state.players:
        if other is not player:
            rival = max(rival, other.steps[project])
    order = state.orders[project]
    leads = len(order) > 0 and order[0] == player.seat
    lead = float(steps - rival) + (0.5 if leads else -0.5)
    lead /= abs(lead) + 2.0
    row.count(steps)
    row.put(lead)
    row.put(pivotal)
    row.put(pivotal * lead)
    row.count(state.holes(project) - state.bag[project])
    dummies = 0
    for dummy in track.dummies:
        dummies += 1 if dummy >= steps else 0
    row.count(dummies)
    funds = player.stock[track.resource] + player.stock[names.INGENUITY]
    reach = steps
    while reach < track.length and track.totals[reach + 1] - track.totals[steps] <= funds:
        reach += 1
    row.count(min(reach - steps, 4))
    row.count(track.totals[steps + 1] - track.totals[steps] if steps < track.length else 9)
    bonus = 0.0
    for step, vp in track.bonuses:
        if step > steps and step > rival:
            bonus = vp / (step - steps + 0.5)
            break
    row.put(bonus)


def _write_means(row: Row, state: WorldState, player: Player) -> None:
    rules = state.rules
    row.counts(player.stock)
    row.counts(player.baselines)
    for resource, held in enumerate(player.stock):
        row.count(max(held - player.baselines[resource], 0))
    row.counts(player.active)
    for tag in range(len(names.TAGS)):
        row.count(player.tokens(tag))
    row.count(0 if player.passed else player.ready[names.PLANET])
    row.count(0 if player.passed else player.ready[names.MOON])
    on_moon = player.ready[names.MOON]
    for number in player.placed:
        location = rules.locations[number]
        if (location.world == names.MOON) != (location.border == names.SHUTTLE):
            on_moon += 1
    row.choice(4, on_moon)
    row.flag(rules.accelerated in player.placed)
    actions = 0
    for card in player.hand:
        actions += 1 if rules.designs[card.face].kind == names.ACTION else 0
    spare = player.stock[names.ENERGY] + player.stock[names.INGENUITY]
    row.count(0 if player.passed else min(actions, spare // max(rules.action_cost, 1)))
