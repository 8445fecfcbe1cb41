"""What each count of the effect notation measures."""

from __future__ import annotations

from typing import TYPE_CHECKING

from starhall.effects.script import Node
from starhall.games.save_a_world.rules import names
from starhall.games.save_a_world.rules.parts import in_tag_group
from starhall.games.save_a_world.rules.player import Player

if TYPE_CHECKING:
    from starhall.games.save_a_world.rules.state import WorldState


def count(state: WorldState, seat: int, node: Node) -> int:
    """The value of a count. Discarded cards and spent tokens are still owned."""
    player, word = state.players[seat], node.word.code
    what = node.args[0] if node.args else names.NONE
    if word == names.HELD:
        return sum(player.stock[: names.BASICS]) if what == names.BASIC else player.stock[what]
    if word == names.TOKENS:
        return sum([player.tokens(tag) for tag in range(3) if in_tag_group(what, tag)])
    if word == names.TOKEN_SETS:
        return _least([player.tokens(tag) for tag in range(len(names.TAGS))])
    if word == names.LOW_BASELINES:
        return len([step for step in player.baselines if step <= what])
    if word == names.HIGH_BASELINES:
        return len([step for step in player.baselines if step >= what])
    if word == names.TOP_BASELINE:
        return max(player.baselines)
    if word == names.TECHS:
        upgrades = state.rules.upgrades
        return len([t for t in player.techs if what == names.ANY or upgrades[t].level == what])
    if word == names.CARDS:
        return player.card_count() if what == names.ANY else _cards(state, player, what)
    if word == names.CARD_SETS:
        return _least([_cards(state, player, kind) for kind in range(len(names.CARD_KINDS))])
    if word == names.STEPS:
        return sum(player.steps) if what == names.ANY else player.steps[what]
    if word == names.FEWEST_STEPS:
        return _least(player.steps)
    if word == names.LEADS:
        return len([order for order in state.orders if order and order[0] == seat])
    if word == names.TRAILS:
        return len([p for p, steps in enumerate(player.steps) if steps < state.furthest(p)])
    if word == names.LANDERS:
        return _landers(state, player, what)
    return sum([state.filled(p) for p in range(3) if what == p or what == names.ANY])


def _least(numbers: list[int]) -> int:
    return min(numbers[0], min(numbers[1], numbers[2]))


def _cards(state: WorldState, player: Player, kind: int) -> int:
    return len([face for face in player.cards() if state.rules.designs[face].kind == kind])


def _landers(state: WorldState, player: Player, world: int) -> int:
    if world == names.ANY_WORLD:
        return sum(player.ready) + len(player.placed)
    there = [each for each in player.placed if state.rules.locations[each].world == world]
    return player.ready[world] + len(there)
