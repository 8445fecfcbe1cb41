"""A digest of the code and the networks that decide how a simulation's games go."""

import hashlib
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from starhall.bots import bot
from starhall.bots.networks import own_networks, shipped_networks
from starhall.lab.simulation import Simulation

OWN_PACKAGE = "starhall"
ONLY_SHOWING = {"board", "cli", "draw", "learn", "report", "table"}
"""Starhall's folders that have no part in a game between bots."""


def provenance(simulations: Sequence[Simulation]) -> str:
    """It changes with the rules, the bots or the lab, even if no version number does."""
    first = simulations[0]
    found = first.game.setup.definition
    # Python's floats and its random numbers may differ from one release to the next.
    versions = version(OWN_PACKAGE), found.rules_version, sys.version_info[:2]
    digest = hashlib.sha256(repr(versions).encode())
    makers = [type(first.game), *(type(bot(name)) for name in dict.fromkeys(first.bots))]
    modules = {each.__module__ for maker in makers for each in maker.__mro__}
    packages = {OWN_PACKAGE, *(module.partition(".")[0] for module in modules)}
    files = [path for name in sorted(packages - sys.stdlib_module_names) for path in _sources(name)]
    for game in (simulation.game for simulation in simulations):
        files += [*own_networks(game), *shipped_networks(game)]
    for path in files:
        with suppress(OSError):
            digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def _sources(name: str) -> Iterator[Path]:
    """The files of a module or a package that has been imported."""
    module = sys.modules.get(name)
    if file := getattr(module, "__file__", None):
        yield Path(file)
    skipped = ONLY_SHOWING if name == OWN_PACKAGE else set()
    for folder in map(Path, getattr(module, "__path__", ())):
        paths = sorted(folder.rglob("*.py"))
        yield from (path for path in paths if skipped.isdisjoint(path.relative_to(folder).parts))
