"""Wreck Divers: a tiny game that shows what Starhall needs of one."""

from pathlib import Path

from starhall.kit import Definition, Mode

GAME = Definition(
    name="wreck-divers",
    title="Wreck Divers",
    tagline="Dive into a derelict freighter, and come up with cargo before your suit leaks.",
    designers="the Starhall project",
    publisher="Starhall, as an example",
    minutes=5,
    modes=(Mode("standard", "Standard", "The most valuable haul wins.", (2, 3, 4)),),
    options=(),
    setups=({"players": 2}, {"players": 3}, {"players": 4}),
    endings=("out-of-air",),
    # The schema allows 10 rounds of 4 dives, each of at most 11 rolls and a choice of cargo.
    most_decisions=480,
    rules_version=1,
    house=Path(__file__).with_name("house.toml"),
    catalogues=Path(__file__).with_name("locale"),
    components=f"{__name__}.components:Components",
    rules=f"{__name__}.rules:WreckDivers",
    view=f"{__name__}.view:view",
    board=f"{__name__}.board:WreckBoard",
    events=f"{__name__}.events",
    tracked=f"{__name__}.components:TRACKED",
)
