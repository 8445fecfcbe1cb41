"""Whether the lab names planted cards, and how often it names something where nothing is wrong.

    python benchmarks/planted.py [PACK ...] [--seed N] [--jobs N]
    python benchmarks/planted.py --null REPORTS [--games N] [--game NAME [--bots BOT]]

Each planted pack is `house@1` with a few cards made too strong, too weak or dead, and gets a
default run. Plants that share a pack add to each other's noise, so one alone is easier to find. It
takes about thirteen minutes of CPU, and exits with 1 if a plant is missed.

`--null` plays the example game with cargo that differs by name alone, so that every component
named is a false finding. With `--game`, it compares that game with itself instead. On the same
seeds the games would be identical, so the two sides get different ones.
"""

import argparse
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import starhall
from starhall.cli.console import note, print_table, say
from starhall.engine.game import Game
from starhall.lab.comparison import Pairs
from starhall.lab.conduct import conduct
from starhall.lab.findings import in_words, shift_in_words
from starhall.lab.rates import EFFECTS_RISK, RISK, Rate
from starhall.lab.simulation import Simulation
from starhall.lab.study import COMPARED_SHARE, GAMES, Side
from starhall.packs.formats.reading import house_pack

EXAMPLE = Path(__file__).parents[1] / "examples" / "wreck-divers"
NULL_CARDS = 20
STRONG, WEAK, DEAD = "strong", "weak", "dead"
FITS = {STRONG: {STRONG}, WEAK: {WEAK, DEAD}, DEAD: {DEAD, WEAK}}
"""Bots shun a harmful card, and one that does nothing costs its price, so either word is right."""


class Plant(NamedTuple):
    """A component, what it is made, and its new values in TOML."""

    key: str
    kind: str
    values: str


class Planted(NamedTuple):
    """A game's options and its plants."""

    game: str
    options: dict[str, Any]
    plants: list[Plant]


NOTHING = 'points = 0, end_points = 0, effect = ""'
PACKS = {
    "run": Planted(
        "cosmic-run",
        {},
        [
            Plant("aliens.infodere-2", STRONG, "count = 7"),
            Plant("tracks.3", STRONG, "values = [-2, 12, 26, 42]"),
            Plant("tracks.2", WEAK, "values = [0, -4, -8, -12, -16, -20, -24]"),
            Plant("aliens.chronix-1", DEAD, "cost = [6, 6], count = 1"),
        ],
    ),
    "cosmos": Planted(
        "cosmos",
        {},
        [
            Plant("cards.bombard", STRONG, "points = 8"),
            Plant("cards.satellite", STRONG, "end_points = 15"),
            Plant("cards.settle", WEAK, "end_points = -15"),
            Plant("cards.oscillate", DEAD, NOTHING),
        ],
    ),
    "evolve": Planted("cosmos", {}, [Plant("cards.evolve", STRONG, "points = 30")]),
    "cosmos-advanced": Planted(
        "cosmos",
        {"deck": "spiral", "microorganisms": "advanced"},
        [
            Plant("cards.evolve", STRONG, "points = 30"),
            Plant("microorganisms.kristetto", STRONG, 'effect = "at the end: score 30"'),
            Plant("microorganisms.ephrine", WEAK, f"temperature_points = {[-20] * 11}"),
            Plant("cards.facet", DEAD, NOTHING),
        ],
    ),
    "crafting": Planted(
        "crafting-the-cosmos",
        {},
        [
            Plant("powers.afterglow", STRONG, 'effect = "when complete: score 10"'),
            Plant("powers.lensing", STRONG, 'effect = "pay card: score 12"'),
            Plant("nebulae.glacier", STRONG, "points = 50"),
            Plant("powers.resonance", WEAK, 'effect = "when collect: lose 8"'),
            Plant("powers.catalysis", DEAD, 'effect = "pay card 9: score 1"'),
        ],
    ),
    "world": Planted(
        "how-to-save-a-world",
        {},
        [
            Plant("locations.open-quarry", STRONG, 'effect = "gain mineral 4 and vp 10"'),
            Plant("actions.solar-sails", STRONG, 'effect = "vp 10"'),
            Plant("boosts.ground-crew", STRONG, 'effect = "when place planet: vp 10"'),
            Plant("species.gravel-crab", STRONG, 'effect = "vp 25"'),
            Plant("actions.site-survey", STRONG, 'effect = "vp 8"'),
            Plant("species.tinker-otter", WEAK, 'effect = "lose vp 25"'),
            Plant("upgrades.flex-fuel", WEAK, 'effect = "when round-start: lose vp 10"'),
            Plant("actions.second-shift", DEAD, 'effect = "if round > 9: vp 1"'),
            Plant("locations.high-canopy", DEAD, 'effect = "if round > 9: vp 1"'),
        ],
    ),
}


def load(planted: Planted) -> Game:
    """The game with its plants."""
    lines = [f"{plant.key} = {{ {plant.values} }}" for plant in planted.plants]
    with TemporaryDirectory() as folder:
        path = Path(folder, "planted.toml")
        path.write_text("\n".join(['extends = "house@1"', *lines]), encoding="utf-8")
        return starhall.load(planted.game, pack=path, **planted.options)


def verdicts(side: Side) -> dict[str, set[str]]:
    """What the report says of each component that it names."""
    said: dict[str, set[str]] = {}
    for finding in side.findings:
        for key in finding.ids:
            said.setdefault(f"{finding.topic}.{key}", set()).add(str(finding.verdict))
    return said


def try_plants(name: str, seed: int, games: int, jobs: int) -> int:
    """Print what a run makes of one pack, and count the plants that it misses."""
    planted, began = PACKS[name], time.process_time()
    (side,) = conduct([load(planted)], seed=seed, plain_games=games, jobs=jobs).sides
    assert side.summary.effects is not None
    said, rows, missed = verdicts(side), [], 0
    for plant in planted.plants:
        section, key = plant.key.split(".")
        effect = side.summary.effects.items.get(section, {}).get(key)
        words = said.pop(plant.key, set())
        is_found = bool(words) and words <= FITS[plant.kind]
        missed += not is_found
        figures = ["", "", ""]
        if effect:
            wins, points = shift_in_words(effect.wins, 100), shift_in_words(effect.points, 1, 1)
            figures = [wins, points, str(effect.trials)]
        named = ", ".join(sorted(words)) + ("" if is_found else " MISSED")
        rows.append([plant.key, plant.kind, named, *figures])
    print_table([name, "Planted", "Named", "Wins in 100", "Points", "Trials"], rows)
    for verdict in (STRONG, WEAK, DEAD):
        if others := [key for key, words in said.items() if verdict in words]:
            say(f"Of the house's own, {verdict}: {', '.join(others)}.")
    note(f"CPU of this process: {time.process_time() - began:.0f} s.")
    return missed


def null_game() -> Game:
    """The example game, with one contract and many cards that are all the same."""
    sys.path.insert(0, str(EXAMPLE))
    from wreck_divers import GAME

    pack = house_pack(GAME)
    contract = next(iter(pack["contracts"]))
    cargo = {"kind": contract, "depth": 5, "points": 4, "copies": 2, "source": "stand-in"}
    cards = {f"cargo-{n}": cargo | {"name": f"Cargo {n}"} for n in range(NULL_CARDS)}
    contracts = {contract: pack["contracts"][contract] | {"copies": 4}}
    changes = {"cargo": cards, "contracts": contracts, "numbers": pack["numbers"] | {"rounds": 3}}
    return GAME.build({"players": 2}, pack | changes)


def try_null(reports: int, seed: int, games: int) -> None:
    """Print how many reports name a component, and how many intervals hold the true gap of 0."""
    game, wrong, clear, held, intervals = null_game(), 0, 0, 0, 0
    for number in range(reports):
        (side,) = conduct([game], seed=seed + number, bots=["random"], plain_games=games).sides
        assert side.summary.effects is not None
        effects = side.summary.effects.items["cargo"].values()
        wrong += bool(verdicts(side))
        clear += any(effect.verdict for effect in effects)
        gaps = [gap for effect in effects for gap in (effect.wins_gap, effect.points_gap) if gap]
        held += sum(gap.low <= 0 <= gap.high for gap in gaps)
        intervals += len(gaps)
    rows = [
        ["Reports that name a card", f"{wrong} of {reports}", wrong, reports, RISK],
        ["As strong or weak", f"{clear} of {reports}", clear, reports, EFFECTS_RISK],
        ["Intervals that hold the truth", f"{held} of {intervals}", held, intervals, 0.95],
    ]
    print_table(
        [f"{NULL_CARDS} equal cards", "Count", "Share", "Stated"],
        [[what, count, in_words(Rate.of(n, of)), f"{aim:.1%}"] for what, count, n, of, aim in rows],
    )


def try_twins(name: str, bots: str, reports: int, seed: int, games: int) -> None:
    """Print how many comparisons of a pack with itself mark a change as beyond chance."""
    game, wrong = starhall.load(name), 0
    for first in range(seed, seed + 2 * reports, 2):
        one, other = (Simulation.checked(game, [bots], games, each) for each in (first, first + 1))
        pairs = Pairs(game)
        for number in range(games):
            pairs.add(one.play(number), other.play(number))
        wrong += any(each.is_clear for each in pairs.differences(COMPARED_SHARE))
    share, stated = in_words(Rate.of(wrong, reports)), RISK * COMPARED_SHARE
    say(f"{wrong} of {reports} comparisons marked a change: {share}. Stated: {stated:.1%}.")
    note(f"CPU of this process: {time.process_time():.0f} s.")


def main() -> None:
    """Measure, and print a table for each pack."""
    parser = argparse.ArgumentParser(description="Whether the lab names planted cards.")
    parser.add_argument("packs", nargs="*", metavar="PACK", help=", ".join(PACKS))
    parser.add_argument("--null", type=int, metavar="REPORTS", help="count false findings")
    parser.add_argument("--game", help="with --null, compare this game with itself")
    parser.add_argument("--bots", default="easy", help="the bot that plays --game")
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    if unknown := set(given.packs) - set(PACKS):
        parser.error(f"There is no pack {min(unknown)}.")
    if given.game and not given.null:
        parser.error("--game needs --null.")
    if given.game:
        try_twins(given.game, given.bots, given.null, given.seed, given.games)
        return
    if given.null:
        try_null(given.null, given.seed, given.games)
        return
    names = given.packs or PACKS
    missed = sum(try_plants(name, given.seed, given.games, given.jobs) for name in names)
    sys.exit(1 if missed else 0)


if __name__ == "__main__":
    main()
