"""All the words in which this game's rewards, powers and goals are written."""

from typing import Final

from starhall.effects.vocabulary import Vocabulary, words_in
from starhall.games.crafting_the_cosmos.rules import (
    costs,
    counts,
    follow_ups,
    galaxy_verbs,
    modifiers,
    moments,
    patterns,
    table_verbs,
    tracks,
    triggers,
    verbs,
)
from starhall.games.crafting_the_cosmos.rules.names import (
    COLOURS,
    ENERGIES,
    GOODS,
    LEVELS,
    POINT_TRACK,
    REGIONS,
    SLIDERS,
    STARS,
    TRACKS,
)
from starhall.locale import N_

TITLES: Final[dict[str, str]] = {
    "hydrogen": N_("hydrogen"),
    "oxygen": N_("oxygen"),
    "helium": N_("helium"),
    "carbon": N_("carbon"),
    "supernova": N_("supernova"),
    "dna": N_("DNA"),
    "graviton": N_("graviton"),
    "light": N_("Light"),
    "time": N_("Time"),
    "gravity": N_("Gravity"),
    "chemistry": N_("Chemistry"),
    "level-1": N_("level 1"),
    "level-2": N_("level 2"),
    "level-3": N_("level 3"),
    "core": N_("core"),
    "north": N_("north"),
    "south-west": N_("south-west"),
    "south-east": N_("south-east"),
}


def _kind(*groups: tuple[str, ...]) -> dict[str, str]:
    return {name: TITLES[name] for group in groups for name in group}


PIECE: Final[dict[str, str]] = {
    "hydrogen": N_("hydrogen star"),
    "oxygen": N_("oxygen star"),
    "helium": N_("helium star"),
    "carbon": N_("carbon star"),
    "supernova": N_("supernova"),
    "star": N_("star"),
    "life": N_("proto life"),
    "stable-life": N_("stable life"),
}
PLURALS: Final[dict[str, str]] = {
    "hydrogen": N_("hydrogen stars"),
    "oxygen": N_("oxygen stars"),
    "helium": N_("helium stars"),
    "carbon": N_("carbon stars"),
    "supernova": N_("supernovae"),
    "star": N_("stars"),
    "life": N_("proto life"),
    "stable-life": N_("stable life"),
    "dna": N_("DNA"),
    "graviton": N_("gravitons"),
    "crystal": N_("time crystals"),
    "nebula": N_("nebulae"),
    "card": N_("cards"),
    "point": N_("points"),
}

WORDS: Final = Vocabulary(
    words_in(
        verbs,
        galaxy_verbs,
        table_verbs,
        costs,
        counts,
        patterns,
        moments,
        follow_ups,
        triggers,
        modifiers,
    ),
    kinds={
        "colour": _kind(COLOURS),
        "slider": _kind(SLIDERS),
        "energy": _kind(ENERGIES),
        "level": _kind(LEVELS),
        "region": _kind(REGIONS),
        "control": _kind(ENERGIES) | {"here": N_("here")},
        "piece": PIECE,
        "pieces": {name: PLURALS[name] for name in PIECE},
        "star": {name: PIECE[name] for name in (*STARS, "star")},
        "kind": {name: PIECE[name] for name in STARS},
        "good": {name: PLURALS[name] for name in GOODS}
        | {"supernova": N_("supernova steps"), "star": N_("stars of any colour")},
        "track": {name: PLURALS[name] for name in TRACKS[:POINT_TRACK]},
        "loot": {name: PLURALS[name] for name in TRACKS},
        "reach": {"near": N_("near"), "anywhere": N_("anywhere")},
        "delay": {"now": N_("now"), "later": N_("later")},
        "reward": {"active": N_("active"), "passive": N_("passive")},
        "extreme": {"lowest": N_("lowest"), "highest": N_("highest")},
        "placing": {
            "first": N_("first place"),
            "second": N_("second place"),
            "none": N_("no points"),
        },
        "deed": {name: name for name in triggers.DEEDS},
        "least": range(1, 7),
        "draws": range(1, 10),
        "gift": range(4),
        "loss": range(13),
    },
    any_titles={"piece": N_("star or life"), "energy": N_("any energy")},
    headings=["Goal", "Power"],
    rivals=True,
    counted_costs=True,
    quantities=tracks.QUANTITIES,
    synonyms=[
        ("h", "hydrogen"),
        ("o", "oxygen"),
        ("he", "helium"),
        ("c", "carbon"),
        ("card", "energy card"),
        ("power", "power card"),
        ("marble", "energy token"),
        ("crystal", "time crystal"),
        ("goal", "universal goal"),
        ("exchange", "swap"),
        ("stabilise", "stabilize"),
        ("anticlockwise", "counterclockwise"),
        ("uncompleted", "incomplete"),
    ],
)
