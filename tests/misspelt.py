"""Misspelt keys, for mypy alone: it reports an `ignore` as unused if it lets the key pass."""

from starhall.draw.board import Board
from starhall.engine.events import Event
from starhall.engine.state import State
from starhall.engine.views import V
from starhall.games.cosmic_run import board as run_board
from starhall.games.cosmic_run.rules import events as run_events
from starhall.games.cosmos import board as cosmos_board
from starhall.games.cosmos.rules import events as cosmos_events
from starhall.games.crafting_the_cosmos import board as craft_board
from starhall.games.crafting_the_cosmos.rules import events as craft_events
from starhall.games.save_a_world import board as world_board
from starhall.games.save_a_world.rules import events as world_events


def view_of(board: type[Board[V]]) -> V:
    """A view of the type that the board's own methods get."""
    raise NotImplementedError


def in_views() -> list[object]:
    return [
        view_of(run_board.CosmicRunBoard)["players"][0]["crystls"],  # type: ignore[typeddict-item]
        view_of(cosmos_board.CosmosBoard)["players"][0]["gravty"],  # type: ignore[typeddict-item]
        view_of(craft_board.CraftBoard)["players"][0]["slidrs"],  # type: ignore[typeddict-item]
        view_of(world_board.WorldBoard)["players"][0]["tecks"],  # type: ignore[typeddict-item]
    ]


def in_events_read(events: list[Event]) -> list[object]:
    return [
        run_events.TURN.among(events)[0]["numbr"],  # type: ignore[typeddict-item]
        cosmos_events.TURN.among(events)[0]["rond"],  # type: ignore[typeddict-item]
        craft_events.TURN.among(events)[0]["rond"],  # type: ignore[typeddict-item]
        world_events.TURN.among(events)[0]["rond"],  # type: ignore[typeddict-item]
    ]


def in_events_emitted(state: State) -> None:
    run_events.TURN.emit(state, 0, {"number": 1})
    run_events.TURN.emit(state, 0, {"number": 1, "numbr": 1})  # type: ignore[typeddict-unknown-key]
    run_events.TURN.emit(state, 0, {})  # type: ignore[typeddict-item]
