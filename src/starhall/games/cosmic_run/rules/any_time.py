"""What a seat may do at any time in its turn: retire, and pass things with a co-op Tool."""

from __future__ import annotations

from typing import TYPE_CHECKING

from starhall.games.cosmic_run.rules import retiring
from starhall.games.cosmic_run.rules.names import SINGLE

if TYPE_CHECKING:
    from starhall.games.cosmic_run.rules.state import Run


def add_actions(state: Run, legal: list[int]) -> None:
    """Add the active seat's ways to retire aliens and to pass aliens and crystals."""
    if state.players[state.active].alien_count() > 0:
        legal.append(state.rules.do.retire.of(SINGLE))
        retiring.add_sets(state, state.active, legal)
    if state.rules.is_coop:
        for holder in range(len(state.players)):
            state.tool(holder).add_passes(state, holder, legal)


def apply(state: Run, action: int) -> None:
    """Begin to retire aliens, or carry out any action that a Tool offered."""
    retire = state.rules.do.retire
    if retire.has(action):
        state.push(retiring.ChooseAliens(state.active, retire.first(action), ()))
        return
    for tool in state.rules.tools:
        if tool.perform(state, action):
            return
    raise ValueError(f"No Tool knows the action {state.action_name(action)!r}.")
