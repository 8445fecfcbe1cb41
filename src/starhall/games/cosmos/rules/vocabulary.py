"""The words of Cosmos in the effect notation."""

from starhall.effects.vocabulary import Vocabulary, words_in
from starhall.games.cosmos.rules import (
    card_verbs,
    conditions,
    costs,
    counts,
    disk_verbs,
    keeping_verbs,
    placing_verbs,
    planet_verbs,
    play_verbs,
    quantities,
    reach_verbs,
    rival_verbs,
    track_verbs,
    triggers,
    verbs,
)
from starhall.locale import N_

SYMBOLS = {"h": "H", "c": "C", "o": "O", "n": "N", "fe": "Fe"}
TRACKS = {"gravity": N_("Gravity"), "rotation": N_("Rotation")}
FEATURES = TRACKS | {"atmosphere": N_("Atmosphere")}
PHASES = {
    "maintenance": N_("Maintenance phase"),
    "player": N_("Player phase"),
    "stellar": N_("Stellar phase"),
    "translation": N_("Translation phase"),
    "temperature": N_("Temperature phase"),
}
ORBITS = {"red": N_("red"), "blue": N_("blue"), "green": N_("green"), "yellow": N_("yellow")}
AREAS = {
    "reach": N_("within reach"),
    "adjacent": N_("within 1 space"),
    "near": N_("within 2 spaces"),
    "orbit": N_("in the same orbit"),
    "next-orbit": N_("in an adjacent orbit"),
    "disk": N_("on the disk"),
    "red": N_("in the red orbit"),
    "blue": N_("in the blue orbit"),
    "green": N_("in the green orbit"),
    "yellow": N_("in the yellow orbit"),
}
KINDS = {
    "starting": N_("starting"),
    "advanced": N_("advanced"),
    "enhancement": N_("Enhancement"),
    "discard": N_("Discard"),
}
STANDINGS = {
    "richer": N_("richer in Matter"),
    "higher": N_("higher in points"),
    "outer": N_("further from the star"),
    "inner": N_("closer to the star"),
    "hotter": N_("warmer"),
    "cooler": N_("colder"),
}

WORDS = Vocabulary(
    words_in(
        verbs,
        reach_verbs,
        track_verbs,
        play_verbs,
        disk_verbs,
        placing_verbs,
        planet_verbs,
        rival_verbs,
        card_verbs,
        keeping_verbs,
        costs,
        counts,
        conditions,
        triggers,
    ),
    kinds={
        "element": SYMBOLS,
        "token": SYMBOLS | {"asteroid": N_("an Asteroid")},
        "need": SYMBOLS | {"any": N_("of any element")},
        "track": TRACKS,
        "feature": FEATURES,
        "phase": PHASES,
        "orbit": ORBITS,
        "area": AREAS,
        "kind": KINDS,
        "side": {"ahead": N_("ahead"), "behind": N_("behind")},
        "standing": STANDINGS,
        "times": range(4),
        "steps": range(1, 13),
        "few": range(1, 7),
        "change": range(-3, 4),
    },
    any_titles={"feature": N_("your planet")},
    synonyms=[
        ("h", "hydrogen"),
        ("c", "carbon"),
        ("o", "oxygen"),
        ("n", "nitrogen"),
        ("fe", "iron"),
        ("planet", "protoplanet"),
        ("disk", "disc", "board"),
        ("star", "beta eva"),
        ("point", "evolution point"),
        ("gravity", "gravitational force"),
        ("within reach", "within range", "in range", "in reach", "within your range"),
        ("within 1 space", "next to you", "next to your planet", "adjacent to your planet"),
        ("in the same orbit", "in your orbit"),
    ],
    headings=("enhancement", "event", "microorganism"),
    rivals=True,
    that_rival=True,
    counted_costs=True,
    quantities=quantities.ALL,
)
