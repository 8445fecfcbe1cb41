"""What the value network sees. Pieces that are still to be placed count as stock."""

from typing import TYPE_CHECKING

from starhall.engine.features import add_counts, add_kinds
from starhall.games.crafting_the_cosmos.rules import evaluation
from starhall.games.crafting_the_cosmos.rules.chart import count
from starhall.games.crafting_the_cosmos.rules.galaxy import Galaxy
from starhall.games.crafting_the_cosmos.rules.kinds import NONE, NUM_ENERGIES
from starhall.games.crafting_the_cosmos.rules.stock import stock_of

if TYPE_CHECKING:
    from starhall.games.crafting_the_cosmos.rules.state import CraftState


def rows(state: "CraftState") -> list[list[float]]:
    """A row for each seat."""
    return [_row(state, seat, points) for seat, points in enumerate(evaluation.estimates(state))]


def _row(state: "CraftState", seat: int, points: float) -> list[float]:
    rules, player = state.rules, state.players[seat]
    stock = stock_of(state, seat)
    turns = evaluation.turns_left(state, seat)
    row = [points / evaluation.SPREAD, float(turns), turns / (turns + 1.0)]
    row.append(1.0 if seat == state.active else 0.0)
    row.append(1.0 if seat == state.active and player.marble != NONE and turns == 0 else 0.0)
    row.append(float((seat - state.first) % len(state.players)))
    row.append(float(state.crystals))
    row.append(points - player.score())
    held = stock.any_stars
    for stars in stock.stars:
        held += stars
    row.append(float(held))
    row.append(float(stock.life))
    row.append(float(stock.nebulae + (len(state.tray.nebulae) if seat == state.active else 0)))
    row.append(float(len(player.hand) + stock.cards))
    row.append(float(max(player.crystal, 0) + stock.crystals))
    row.append(float(player.charged))
    row.append(float(player.discharges))
    row.append(float(player.num_powers() + stock.powers))
    add_counts(row, stock.sliders)
    add_kinds(row, NUM_ENERGIES, [player.marble])
    add_kinds(row, NUM_ENERGIES, [card.face for card in player.hand])
    add_kinds(row, len(rules.powers), player.slots)
    _add_galaxy(row, state, player.galaxy)
    return row


def _add_galaxy(row: list[float], state: "CraftState", galaxy: Galaxy) -> None:
    rules = state.rules
    row.append(float(count(galaxy.ordinary())))
    row.append(float(count(galaxy.supernovae)))
    row.append(float(count(galaxy.proto)))
    row.append(float(count(galaxy.stable)))
    row.append(float(count(galaxy.completed)))
    row.append(float(count(galaxy.advanced)))
    unfinished = prizes = missing = sites = shores = stars_by_sites = 0
    for hexagon in rules.chart.hexagons:
        placed = galaxy.nebulae[hexagon.index]
        if placed == NONE:
            stars = int(count(hexagon.corners & galaxy.stars()))
            sites += 1
            stars_by_sites += stars * stars
        elif not galaxy.completed & hexagon.bit:
            unfinished += 1
            prizes += rules.nebulae[placed].points
            missing += int(galaxy.missing(rules.nebulae[placed], hexagon))
        if placed != NONE and not galaxy.advanced & hexagon.bit:
            life = int(count(hexagon.sides & galaxy.life()))
            shores += life * life
    add_counts(row, [unfinished, prizes, missing, sites, shores, stars_by_sites])
