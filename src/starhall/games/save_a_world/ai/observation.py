"""What one seat knows, as numbers for learners. Rivals' starting cards are secret."""

from typing import Final

from starhall.effects.observing import write_effect, write_uses
from starhall.engine.lists import NOTHING
from starhall.engine.observation import Axis, Sheet, numbered
from starhall.games.save_a_world.rules import marks, memory, names
from starhall.games.save_a_world.rules.choosing import TARGETS, Select
from starhall.games.save_a_world.rules.names import NONE
from starhall.games.save_a_world.rules.player import Player
from starhall.games.save_a_world.rules.sequels import deed_slot
from starhall.games.save_a_world.rules.state import WorldState
from starhall.games.save_a_world.rules.steps import Detail
from starhall.games.save_a_world.rules.tags import PowerAction
from starhall.games.save_a_world.rules.turns import EndTurn
from starhall.games.save_a_world.rules.vocabulary import WORDS

# A tuple of fixed length is unpacked when compiled, and would be built anew for each field.
CARD_KINDS: Final[tuple[str, ...]] = names.CARD_KINDS
CUBES: Final[tuple[str, ...]] = names.CUBES
PHASES: Final[tuple[str, ...]] = names.PHASES
PROJECTS: Final[tuple[str, ...]] = names.PROJECTS
RESOURCES: Final[tuple[str, ...]] = names.RESOURCES
TAGS: Final[tuple[str, ...]] = names.TAGS
WORLDS: Final[tuple[str, ...]] = names.WORLDS
DEEDS: Final[Axis] = tuple(WORDS.kinds["deed"])


def observe(state: WorldState, sheet: Sheet) -> None:
    """The boards, the projects, the players, SiMu in a solo game, and what is being asked."""
    rules = state.rules
    cards = rules.decks[names.ACTION].source.names
    places, upgrades = rules.location_keys, rules.upgrade_keys
    sheet.number("round", state.round, 8)
    sheet.explain("The round, from 1.")
    sheet.choice("phase", PHASES, state.phase)
    sheet.explain("The phase of the game.")
    sheet.player("active", _seat(state, state.active))
    sheet.explain("Whose turn it is. Nobody's while SiMu plays.")
    sheet.player("badge", NONE if state.phase == names.SET_UP else _seat(state, state.badge))
    sheet.explain("Who holds the Start Badge. Nobody in set-up, or while SiMu has it.")
    sheet.number("asteroid", state.asteroid, rules.impact)
    sheet.explain("How many spaces the asteroid has moved toward impact.")
    sheet.numbers("bag", CUBES, state.bag, 10)
    sheet.explain("How many cubes of each colour are in the bag.")
    sheet.counts("tray", CUBES, state.tray, 3)
    sheet.explain("The cubes that have been drawn and not yet placed or returned.")
    if sheet.changed(state.open):
        sheet.zeros("open", places)
        sheet.explain("The locations that are in this game, whether or not a lander is on them.")
        for location in state.open:
            sheet.add(location.number)
        sheet.keep()
    if sheet.changed(state.displays, state.dropped, state.trashed):
        sheet.zeros("display", cards)
        sheet.explain("The cards that are for sale.")
        for row in state.displays:
            sheet.add_each(row)
        sheet.counts("gone", cards, state.trashed)
        sheet.explain("The cards that were discarded from a row or trashed.")
        for row in state.dropped:
            sheet.add_each(row)
        sheet.keep()
    sheet.sizes("decks", CARD_KINDS, state.decks, 20)
    sheet.explain("The size of each deck.")
    sheet.counts("fresh", cards, state.fresh if state.active == sheet.seat else NOTHING)
    sheet.explain("The cards that the observer has bought in this turn.")
    if rules.storing:
        sheet.numbers("stores", places, state.stores, 4)
        sheet.explain("For how many Round Starts each location's store has grown untaken.")
    if rules.has_extras:
        _projects(state, sheet)  # The records follow from the players' steps too.
    elif sheet.changed(state.meters, state.tiles):
        _projects(state, sheet)
        sheet.keep()
    for place in range(rules.num_seats):
        player = state.players[sheet.seat_at(place)]
        sheet.section("player", place)
        _discs(state, sheet, player, places)
        sheet.flag("passed", player.passed)
        sheet.explain("Whether the player has passed in this round.")
        sheet.numbers("stock", RESOURCES, player.stock, rules.most_resources)
        sheet.explain("How much the player has of each resource.")
        sheet.numbers("baselines", RESOURCES, player.baselines, 4)
        sheet.explain("The player's baseline of each resource.")
        sheet.numbers("active_tokens", TAGS, player.active, 3)
        sheet.explain("The player's tokens that can be spent, by tag.")
        sheet.numbers("spent_tokens", TAGS, player.spent, 3)
        sheet.explain("The player's tokens that have been spent, by tag.")
        sheet.counts("techs", upgrades, player.techs)
        sheet.explain("The upgrades that the player keeps as Techs.")
        sheet.zeros("backs", CARD_KINDS, 4)
        sheet.explain("How many cards of each kind are in the player's hand.")
        for card in player.hand:
            sheet.add(rules.designs[card.face].kind)
        sheet.zeros("known_cards", cards)
        sheet.explain("Those of them that the observer has seen.")
        sheet.add_known(player.hand)
        sheet.counts("discards", cards, player.discards)
        sheet.explain("The cards in the player's discards.")
        write_uses(state, sheet, player.seat, rules.sources)
        if rules.remembers:
            _tallies(state, sheet, player.seat)
    if rules.is_solo:
        sheet.section("simu")
        _discs(state, sheet, state.players[names.SIMU], places)
        sheet.number("vp", state.players[names.SIMU].vp(), 100)
        sheet.explain("SiMu's points on the Score track.")
        sheet.counts("played", rules.decks[names.SIMU_DECK].source.names, state.simu_played)
        sheet.explain("The cards that SiMu has played from its deck.")
    _asked(state, sheet)


def _projects(state: WorldState, sheet: Sheet) -> None:
    rules = state.rules
    for project, name in enumerate(PROJECTS):
        meter = state.meters[project]
        sheet.section(name)
        sheet.grid("meter", numbered(len(meter), 1), CUBES, meter)
        sheet.explain("The cube in each spot of the project's meter.")
        if rules.has_extras:
            sheet.number("record", state.record(project), rules.tracks[project].length)
            sheet.explain("The step up to which the track's Leader bonuses and removals are gone.")
        sheet.number("rewards_gone", state.tiles[project], len(rules.tracks[project].rewards))
        sheet.explain("How many of the project's Reward tiles are gone.")


def _seat(state: WorldState, holder: int) -> int:
    return NONE if state.is_simu(holder) else holder


def _discs(state: WorldState, sheet: Sheet, player: Player, places: Axis) -> None:
    """A rank counts from 1 among the players. It is 0 for a disc that has not moved."""
    if sheet.changed(player.steps, state.orders):
        sheet.numbers("steps", PROJECTS, player.steps, 10)
        sheet.explain("The step on each project's track.")
        sheet.zeros("ranks", PROJECTS, len(state.players))
        sheet.explain("The place on each track from 1, without the dummies. It is 0 at the start.")
        for project, order in enumerate(state.orders):
            for rank, seat in enumerate(order):
                if seat == player.seat:
                    sheet.add(project, rank + 1)
        sheet.keep()
    sheet.numbers("ready", WORLDS, player.ready, 3)
    sheet.explain("How many landers are ready on each world.")
    sheet.counts("landers", places, player.placed)
    sheet.explain("The locations that hold these landers.")
    if state.rules.remembers:
        sheet.counts("reserved", places, marks.things(state, marks.RESERVED, player.seat))
        sheet.explain("The locations that an effect has reserved for the player in this round.")
        sheet.counts("stranded", places, marks.things(state, marks.STRANDED, player.seat))
        sheet.explain("The locations whose lander does not come back at the next Round Start.")
        sheet.counts("stay", places, marks.things(state, marks.STAYS, player.seat))
        sheet.explain("The locations that count as Stay locations for this player's lander.")
        sheet.counts("shuttle", places, marks.things(state, marks.SHUTTLES, player.seat))
        sheet.explain("The locations that count as Shuttle locations for this player's lander.")
        due = [0] * len(RESOURCES)
        for kind, seat, thing, amount, _ in state.marks:
            if kind == marks.DUE and seat == player.seat:
                due[thing] += amount
        sheet.numbers("due", RESOURCES, due, 5)
        sheet.explain("What effects will give at the next Round Start.")
        sheet.number("lingering", len(marks.things(state, marks.LINGERS, player.seat)), 2)
        sheet.explain("How many effects keep their rules in force for the round.")


def _tallies(state: WorldState, sheet: Sheet, seat: int) -> None:
    """What a line can count with `worked`, `done`, `round-worked` and `round-done`."""
    steps = range(memory.STEPS, memory.STEPS + len(PROJECTS))
    deeds = [deed_slot(deed) for deed in range(len(DEEDS))]
    sheet.numbers("turn_work", PROJECTS, [memory.get(state, seat, slot) for slot in steps], 5)
    sheet.explain("The steps of work that the player has done on each project in this turn.")
    sheet.numbers("turn_deeds", DEEDS, [memory.get(state, seat, slot) for slot in deeds], 2)
    sheet.explain("How often the player has done each of these things in this turn.")
    sheet.numbers("round_work", PROJECTS, [memory.in_round(state, seat, slot) for slot in steps], 5)
    sheet.explain("The steps of work that the player has done on each project in this round.")
    sheet.numbers("round_deeds", DEEDS, [memory.in_round(state, seat, slot) for slot in deeds], 4)
    sheet.explain("How often the player has done each of these things in this round.")


def _asked(state: WorldState, sheet: Sheet) -> None:
    asked = sheet.asked
    what, amount, source = NONE, 0, NONE
    if isinstance(asked, Detail):
        what, amount, source = asked.what, asked.amount, asked.source
    if isinstance(asked, PowerAction):
        what = state.script.nodes[what].parts[0].args[0]
    if isinstance(asked, Select) and what > len(RESOURCES):
        what = NONE  # Its group is an amount or a Facility.
    sheet.section("asked")
    write_effect(sheet, state.rules.sources, source)
    sheet.choice("subject", numbered(len(RESOURCES) + 1), what)
    sheet.explain("The resource, project, kind of card, level or group of tags in question.")
    sheet.number("amount", amount, 5)
    sheet.explain("How many the decision is about, such as a price, steps or purchases.")
    sheet.flag("follow_up", isinstance(asked, EndTurn) and asked.follow_up)
    sheet.explain("Whether a Tech allows one more action before the turn ends.")
    if state.rules.has_extras:
        sheet.choice(
            "target", numbered(len(TARGETS)), asked.target if isinstance(asked, Select) else NONE
        )
        sheet.explain("The kind of thing that an effect asks the player to select.")
        sheet.player("owner", asked.owner if isinstance(asked, Select) else NONE)
        sheet.explain("Whose thing is being selected.")
        sheet.player("receiver", asked.receiver if isinstance(asked, Select) else NONE)
        sheet.explain("Who will get that thing.")
