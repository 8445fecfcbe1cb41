"""Only a build older than `Components.all_levels` imports this. Delete it with the next one."""

from starhall.games.cosmic_run import components

levels = components.Components.all_levels


def seat_vp(players: int) -> list[int]:
    """As `components.seat_vp` with the rule on."""
    return components.seat_vp(players, True)
