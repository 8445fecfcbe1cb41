"""What the Stellar phase would do to the tokens, found by letting them fall on a spare disk."""

from typing import final

from starhall.engine.events import Event
from starhall.engine.ids import number_of
from starhall.engine.listener import Listener
from starhall.games.cosmos.rules import events
from starhall.games.cosmos.rules.game import Cosmos
from starhall.games.cosmos.rules.names import NONE, TOKENS
from starhall.games.cosmos.rules.state import blank_state
from starhall.games.cosmos.rules.tokens import fall


@final
class Watcher(Listener):
    """Notes where each token goes, and what happens where it lands."""

    def __init__(self) -> None:
        self.targets: dict[str, str] = {}
        self.landings: dict[str, str] = {}

    def hear(self, event: Event) -> None:
        if events.FELL.of(event) or events.DRIFTED.of(event):
            self.targets[event.origin] = event.target
            self.landings.setdefault(event.target, "leaves" if event.target == "space" else "falls")
        elif events.BURNED.of(event):
            self.targets[event.origin] = event.target
            self.landings[event.target] = "burns"
        elif events.MERGED.of(event):
            self.landings[event.target] = "collides"
        elif events.ABSORBED.of(event) or events.BOUNCED.of(event):
            self.landings[event.origin] = "caught"


def fates(
    rules: Cosmos,
    tokens: dict[str, str],
    held: list[str],
    bodies: list[tuple[str | None, str | None]],
    outward: bool,
) -> dict[str, str]:
    """Each token's fate: `held`, `burns`, `leaves`, `caught`, `collides` or `falls`.

    `bodies` has the cells of each seat's planet and Satellite.
    """
    state, cells = blank_state(rules), rules.disk.names
    for name, token in tokens.items():
        state.cells[cells.index(name)] = TOKENS.index(token)
    state.held = [cells.index(name) for name in held]
    for player in state.players:
        planet, satellite = bodies[player.seat]
        player.cell, player.satellite = number_of(cells, planet), number_of(cells, satellite)
    watcher = Watcher()
    state.listener = watcher
    fall(state, NONE, outward)
    ends = watcher.targets
    return {name: watcher.landings[ends[name]] if name in ends else "held" for name in tokens}
