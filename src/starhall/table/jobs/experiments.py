"""One run of the lab for an edited pack. This runs in a process of its own."""

import json
import math
import time
import zlib
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from starhall.engine.definition import definition
from starhall.engine.errors import StarhallError
from starhall.lab.conduct import conduct
from starhall.lab.rates import Shift
from starhall.lab.report import report_page
from starhall.lab.study import Outcome
from starhall.packs.versions import base_of, name_of
from starhall.table.jobs.lab_requests import Request
from starhall.table.limits import LAB_SECONDS
from starhall.table.storage.lab_runs import Finished

Send = Callable[[tuple[int, int] | Finished], None]


def run(packed: bytes, send: Send) -> None:
    """Send how many of all games are done after each, and at last how the run ended."""
    request = Request(**json.loads(zlib.decompress(packed)))
    try:
        send(_finished(request, send))
    except StarhallError as error:
        send(Finished(str(error)))


def _finished(request: Request, send: Send) -> Finished:
    found = definition(request.pack["game"])
    base, progress = base_of(found, request.pack), [0, 0]

    def note(done: int, total: int) -> None:
        progress[:] = done, total
        send((done, total))

    def is_over_time() -> bool:
        return time.process_time() > request.cpu_seconds or time.monotonic() > deadline

    deadline = time.monotonic() + LAB_SECONDS
    packs = [base, request.pack] if request.compares else [request.pack]
    outcome = conduct(
        [found.build(request.options, pack) for pack in packs],
        seed=request.seed,
        plain_games=request.plain_games,
        experiment_games=request.experiment_games,
        only=request.only,
        progress=note,
        is_cancelled=is_over_time,
    )
    result = _result(request, outcome) | {
        "compared_with": name_of(base) if request.compares else None,
        "is_cut_short": progress[0] < progress[1],
    }
    return Finished("", json.dumps(result), zlib.compress(report_page(outcome).encode()))


def _result(request: Request, outcome: Outcome) -> dict[str, Any]:
    """Most of a `LabResult`."""
    side = outcome.sides[-1]
    effects, measured = side.summary.effects, []
    unmeasured = []
    for component in request.only:
        section, _dot, key = component.partition(".")
        effect = effects.items.get(section, {}).get(key) if effects else None
        about = {"component": component, "name": request.pack[section][key].get("name", key)}
        if effect is None:
            unmeasured.append(about)
        else:
            shifts = {
                name: _shift(getattr(effect, name)) for name in ("wins", "wins_gap", "points")
            }
            facts = {"verb": effect.verb, "trials": effect.trials, "verdict": effect.verdict}
            measured.append(about | facts | shifts)
    return {
        "revision": request.revision,
        "options": request.options,
        "games": side.summary.games + (effects.games if effects else 0),
        "effects": measured,
        "unmeasured": unmeasured,
        "findings": [finding.text for finding in side.findings],
        "differences": [each.figure for each in outcome.differences if each.is_clear],
    }


def _shift(shift: Shift | None) -> dict[str, float] | None:
    """Too few trials give an interval without ends, which JSON cannot hold."""
    values = asdict(shift) if shift else {}
    return values if values and all(map(math.isfinite, values.values())) else None
