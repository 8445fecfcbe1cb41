"""Decides what the lab is asked about an edited pack."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from starhall.engine.definition import Definition
from starhall.engine.errors import PackError
from starhall.locale import _
from starhall.packs.changes import changed, removed
from starhall.packs.schema import Content
from starhall.packs.versions import base_of, name_of
from starhall.table import limits

SEEDS = 10**6
PLAIN_SHARE = 5
"""Where there is an experiment, one game in so many is played without it."""


@dataclass(frozen=True)
class Request:
    """All that a run's process needs."""

    pack: Content
    revision: int
    options: dict[str, Any]
    seed: int
    only: list[str]
    """The changed components whose effects the lab can measure."""
    compares: bool
    """Whether anything else differs, which only a comparison with the built-in pack shows."""
    plain_games: int
    experiment_games: int
    cpu_seconds: float


def request_for(
    game: Definition, pack: Content, revision: int, options: Mapping[str, object], games: int
) -> Request:
    """So many games with the pack. Options that are not given bring its changes into play."""
    keys, gone = changed(game, pack), removed(game, pack)
    if not keys and not gone:
        base = name_of(base_of(game, pack))
        raise PackError(_("The pack plays just as {name} does. Change a card first.", name=base))
    only, needed = list[str](), dict[str, object]()
    components = game.hook("components").checked(pack)
    for tracked in game.hook("tracked") if game.tracked else ():
        ids = [key[1] for key in keys if key[0] == tracked.section]
        only += [f"{tracked.section}.{each}" for each in ids]
        needed |= tracked.options(components, ids) if tracked.options and ids else {}
    plain = max(games // PLAIN_SHARE, 1) if only else games
    return Request(
        pack=pack,
        revision=revision,
        options=game.resolve(needed | dict(options)),
        seed=secrets.randbelow(SEEDS),
        only=only,
        compares=bool(gone) or len(only) < len(keys),
        plain_games=plain,
        experiment_games=games - plain,
        cpu_seconds=limits.LAB_CPU_SECONDS,
    )
