"""How long the editor's preview takes, from the request to its answer, on a real server.

    python -m benchmarks.editing

Every component of each game is sent under a new name, so that no picture is one drawn before. A
card's effect is also sent half typed, every three words. The aim is 100 ms.
"""

import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import starhall
from starhall.engine.definition import definition
from starhall.packs.editing.fields import typed_of
from starhall.packs.editing.places import Place
from starhall.packs.formats.reading import house_pack, pack_shape
from tests.table.serving import Server, serving

CLOCKS = {"elapsed": time.perf_counter, "CPU": time.process_time}
"""The second counts the server and its client, and not other work on the computer."""


def keystrokes(name: str) -> Iterator[tuple[Place, dict[str, Any]]]:
    """What the page would send as each component is entered."""
    game = definition(name)
    house = house_pack(game)
    for key, entry in pack_shape(game).entries(house):
        place = Place(game, *key)
        typed = typed_of(place, house) | ({"name": f"{entry['name']}!"} if "name" in entry else {})
        yield place, typed
        for field in (field for field in entry if place.shape.at(field).line):
            words = str(typed[field]).split()
            for count in range(1, len(words), 3):
                yield place, typed | {field: " ".join(words[:count])}


def measure(server: Server, name: str) -> None:
    """Time the previews of one game."""
    pack = server.post("/api/copies", json={"game": name}).json()
    headers = {"Authorization": f"Bearer {pack['key']}"}
    times: dict[str, list[float]] = {what: [] for what in CLOCKS}
    opened = None
    for place, values in keystrokes(name):
        if place != opened:
            # As in the browser, a component's page comes before its previews.
            server.get(f"/packs/{pack['id']}?part=true&at={place}", headers=headers)
            opened = place
        route = f"/api/packs/{pack['id']}/components/{place}/preview"
        starts = {what: clock() for what, clock in CLOCKS.items()}
        server.post(route, json={"values": values}, headers=headers).raise_for_status()
        for what, clock in CLOCKS.items():
            times[what].append(1000 * (clock() - starts[what]))
    for what, each in times.items():
        median, high = statistics.median(each), statistics.quantiles(each, n=20)[-1]
        print(f"{name}, {len(each)} previews, {what}: median {median:.0f} ms, p95 {high:.0f} ms")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder) / "tables.sqlite") as running,
    ):
        for game_name in starhall.game_names():
            measure(running, game_name)
