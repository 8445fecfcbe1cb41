"""A position between turns as records store it. These field names are kept for good."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from starhall.engine.piles import restore_cards
from starhall.games.cosmic_run.rules.parts import (
    CATEGORIES,
    NONE,
    TOOLS,
)

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.state import Run


def save(state: Run) -> dict[str, Any]:
    """The position, with components by their pack ids."""
    rules = state.rules
    names = rules.alien_source.names
    planets = [
        {
            "spaces": planet.spaces.copy(),
            "owners": planet.owners.copy(),
            "order": planet.order.copy(),
            "tokens": planet.tokens.copy(),
            "hits": planet.hits,
            "scored": planet.scored,
        }
        for planet in state.planets
    ]
    players = [
        {
            "points": {CATEGORIES[at]: points for at, points in enumerate(player.points)},
            "crystals": player.crystals,
            "active": [names[alien] for alien in player.active],
            "inactive": [names[alien] for alien in player.inactive],
            "tokens": [token.save(rules.token_source) for token in player.tokens],
            "tool": None if player.tool == NONE else TOOLS[player.tool],
        }
        for player in state.players
    ]
    return {
        "active": state.active,
        "planets": planets,
        "players": players,
        "row": [None if alien == NONE else names[alien] for alien in state.row],
        "honor": {kind.name: state.honor[at] for at, kind in enumerate(rules.sets)},
        "retired": [names[alien] for alien in state.retired],
        "discards": [rules.meteor_source.names[card] for card in state.discards],
        "kept": state.kept,
        "spare_tokens": state.spare_tokens,
        "meteors": state.meteors.save(),
        "aliens": state.aliens.save(),
        "tokens": state.tokens.save(),
    }


def restore(state: Run, saved: dict[str, Any]) -> None:
    """Take on what `save` wrote."""
    rules = state.rules
    names = rules.alien_source.names
    for planet in state.planets:
        fields = saved["planets"][planet.number]
        planet.spaces = list(fields["spaces"])
        planet.owners = list(fields["owners"])
        planet.order = list(fields["order"])
        planet.tokens = list(fields["tokens"])
        planet.hits = fields["hits"]
        planet.scored = fields["scored"]
    for seat, player in enumerate(state.players):
        fields = saved["players"][seat]
        player.points = [fields["points"][category] for category in CATEGORIES]
        player.vp = sum(player.points)
        player.crystals = fields["crystals"]
        player.active = [names.index(name) for name in fields["active"]]
        player.inactive = [names.index(name) for name in fields["inactive"]]
        player.tokens = restore_cards(rules.token_source, fields["tokens"])
        player.tool = NONE if fields["tool"] is None else TOOLS.index(fields["tool"])
    state.active = saved["active"]
    state.row = [NONE if name is None else names.index(name) for name in saved["row"]]
    state.honor = [saved["honor"][kind.name] for kind in rules.sets]
    state.retired = [names.index(name) for name in saved["retired"]]
    state.discards = [rules.meteor_source.names.index(name) for name in saved["discards"]]
    state.kept = saved["kept"]
    state.spare_tokens = saved["spare_tokens"]
    state.meteors.restore(saved["meteors"])
    state.aliens.restore(saved["aliens"])
    state.tokens.restore(saved["tokens"])
