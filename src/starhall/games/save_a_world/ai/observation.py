"""What one seat knows, as numbers for learners. Rivals' starting cards are secret."""

from typing import Final

from starhall.effects.observing import write_effect, write_uses
from starhall.engine.lists import NOTHING
from starhall.engine.observation import Axis, Sheet, numbered
from starhall.games.save_a_world.rules import names
from starhall.games.save_a_world.rules.choosing import TARGETS, Select
from starhall.games.save_a_world.rules.names import NONE
from starhall.games.save_a_world.rules.player import Player
from starhall.games.save_a_world.rules.state import WorldState
from starhall.games.save_a_world.rules.steps import Detail
from starhall.games.save_a_world.rules.tags import PowerAction
from starhall.games.save_a_world.rules.turns import EndTurn

# A tuple of fixed length is unpacked when compiled, and would be built anew for each field.
CARD_KINDS: Final[tuple[str, ...]] = names.CARD_KINDS
CUBES: Final[tuple[str, ...]] = names.CUBES
PROJECTS: Final[tuple[str, ...]] = names.PROJECTS
RESOURCES: Final[tuple[str, ...]] = names.RESOURCES
TAGS: Final[tuple[str, ...]] = names.TAGS
WORLDS: Final[tuple[str, ...]] = names.WORLDS


def observe(state: WorldState, sheet: Sheet) -> None:
    """The boards, the projects, the players, SiMu in a solo game, and what is being asked."""
    rules = state.rules
    cards = rules.decks[names.ACTION].source.names
    places, upgrades = rules.location_keys, rules.upgrade_keys
    sheet.number("round", state.round, 8)
    sheet.choice("phase", names.PHASES, state.phase)
    sheet.player("active", _seat(state, state.active))
    sheet.player("badge", NONE if state.phase == names.SET_UP else _seat(state, state.badge))
    sheet.number("asteroid", state.asteroid, rules.impact)
    sheet.numbers("bag", CUBES, state.bag, 10)
    sheet.counts("tray", CUBES, state.tray, 3)
    sheet.counts("open", places, [location.number for location in state.open])
    sheet.counts("display", cards, [face for row in state.displays for face in row])
    sheet.counts("gone", cards, [face for row in state.dropped for face in row] + state.trashed)
    sizes = [state.decks[kind].size() for kind in range(len(CARD_KINDS))]
    sheet.numbers("decks", CARD_KINDS, sizes, 20)
    sheet.counts("fresh", cards, state.fresh if state.active == sheet.seat else NOTHING)
    for project, name in enumerate(PROJECTS):
        meter = state.meters[project]
        sheet.section(name)
        sheet.grid("meter", numbered(len(meter), 1), CUBES, meter)
        if rules.has_extras:
            sheet.number("record", state.record(project), rules.tracks[project].length)
        sheet.number("rewards_gone", state.tiles[project], len(rules.tracks[project].rewards))
    for place in range(rules.num_seats):
        player = state.players[sheet.seat_at(place)]
        sheet.section("player", place)
        _discs(state, sheet, player, places)
        sheet.flag("passed", player.passed)
        sheet.numbers("stock", RESOURCES, player.stock, rules.most_resources)
        sheet.numbers("baselines", RESOURCES, player.baselines, 4)
        sheet.numbers("active_tokens", TAGS, player.active, 3)
        sheet.numbers("spent_tokens", TAGS, player.spent, 3)
        sheet.counts("techs", upgrades, player.techs)
        sheet.counts("backs", CARD_KINDS, [rules.designs[c.face].kind for c in player.hand], 4)
        sheet.counts("known_cards", cards, sheet.known(player.hand))
        sheet.counts("discards", cards, player.discards)
        write_uses(state, sheet, player.seat, rules.sources)
    if rules.is_solo:
        sheet.section("simu")
        _discs(state, sheet, state.players[names.SIMU], places)
        sheet.number("vp", state.players[names.SIMU].vp(), 100)
        sheet.counts("played", rules.decks[names.SIMU_DECK].source.names, state.simu_played)
    _asked(state, sheet)


def _seat(state: WorldState, holder: int) -> int:
    return NONE if state.is_simu(holder) else holder


def _discs(state: WorldState, sheet: Sheet, player: Player, places: Axis) -> None:
    """A rank counts from 1 among the players. It is 0 for a disc that has not moved."""
    ranks = [0, 0, 0]
    for project, order in enumerate(state.orders):
        for rank, seat in enumerate(order):
            if seat == player.seat:
                ranks[project] = rank + 1
    sheet.numbers("steps", PROJECTS, player.steps, 10)
    sheet.numbers("ranks", PROJECTS, ranks, len(state.players))
    sheet.numbers("ready", WORLDS, player.ready, 3)
    sheet.counts("landers", places, player.placed)


def _asked(state: WorldState, sheet: Sheet) -> None:
    asked = sheet.asked
    what, amount, source = NONE, 0, NONE
    if isinstance(asked, Detail):
        what, amount, source = asked.what, asked.amount, asked.source
    if isinstance(asked, PowerAction):
        what = state.script.nodes[what].parts[0].args[0]
    sheet.section("asked")
    write_effect(sheet, state.rules.sources, source)
    sheet.choice("subject", numbered(len(RESOURCES) + 1), what)
    sheet.number("amount", amount, 5)
    sheet.flag("follow_up", isinstance(asked, EndTurn) and asked.follow_up)
    if state.rules.has_extras:
        sheet.choice(
            "target", numbered(len(TARGETS)), asked.target if isinstance(asked, Select) else NONE
        )
        sheet.player("owner", asked.owner if isinstance(asked, Select) else NONE)
        sheet.player("receiver", asked.receiver if isinstance(asked, Select) else NONE)
