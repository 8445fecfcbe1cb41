"""What goals and powers count. Only placed pieces count, and a supernova has no colour."""

from typing import TYPE_CHECKING

from mypy_extensions import i64

from starhall.effects.script import Node
from starhall.games.crafting_the_cosmos.rules import words
from starhall.games.crafting_the_cosmos.rules.chart import count, largest_group
from starhall.games.crafting_the_cosmos.rules.galaxy import Galaxy
from starhall.games.crafting_the_cosmos.rules.kinds import NONE
from starhall.games.crafting_the_cosmos.rules.player import Player

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.game import CraftGame
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


def count_of(state: "CraftState", seat: int, node: Node) -> int:
    """The value of a count for one seat."""
    player = state.players[seat]
    word = node.word.code
    if word == words.POWERS:
        return player.num_powers()
    if word == words.DISCHARGES:
        return player.discharges
    if word == words.CARDS:
        return len(player.hand)
    if word == words.SLIDER:
        return player.sliders[node.args[0]]
    if word == words.STREAM:
        return int(largest_group(state.rules.chart.corners, player.galaxy.stars()))
    if word == words.LIFE_CHAIN:
        return int(largest_group(state.rules.chart.sides, player.galaxy.life()))
    return int(count(_spaces(state.rules, player.galaxy, node)))


def advanced_life(player: Player) -> int:
    """How many advanced life tokens a player has."""
    return int(count(player.galaxy.advanced))


def _spaces(rules: "CraftGame", galaxy: Galaxy, node: Node) -> i64:
    word = node.word.code
    if word == words.STARS_OF_COLOUR:
        return galaxy.stars_of(node.args[0])
    if word == words.STARS_IN_REGION:
        return galaxy.stars() & i64(rules.regions[node.args[0]])
    if word == words.ALL_STARS:
        return galaxy.stars()
    if word == words.SUPERNOVAE:
        return galaxy.supernovae
    if word == words.PROTO_LIFE:
        return galaxy.proto
    if word == words.STABLE_LIFE:
        return galaxy.stable
    if word == words.ADVANCED_LIFE:
        return galaxy.advanced
    placed = _nebulae(rules, galaxy, node.args[0] if node.args else NONE)
    if word == words.COMPLETED or word == words.COMPLETED_OF_LEVEL:
        return placed & galaxy.completed
    return placed


def _nebulae(rules: "CraftGame", galaxy: Galaxy, level: int) -> i64:
    found: i64 = 0
    for hexagon in rules.chart.hexagons:
        nebula = galaxy.nebulae[hexagon.index]
        if nebula != NONE and (level == NONE or rules.nebulae[nebula].level == level):
            found |= hexagon.bit
    return found
