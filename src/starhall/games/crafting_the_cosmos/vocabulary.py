"""How this game's rewards, powers and goals are written, and how they read."""

from starhall.effects import tree
from starhall.effects.coded import Vocabulary, Word
from starhall.effects.tree import Effect
from starhall.games.crafting_the_cosmos.rules import words as w
from starhall.games.crafting_the_cosmos.rules.kinds import (
    COLOURS,
    ENERGIES,
    LEVELS,
    REGIONS,
    SLIDERS,
)

STEPS = (("supernova step", "supernova steps"), ("DNA", "DNA"), ("graviton", "gravitons"))


def _steps(slider: int, number: int) -> str:
    return f"{number} {STEPS[slider][number != 1]}"


WORDS = Vocabulary(
    game="crafting_the_cosmos",
    kinds={
        "colour": {name: name for name in COLOURS},
        "slider": dict(zip(SLIDERS, ("supernova", "DNA", "graviton"), strict=True)),
        "energy": {name: name.capitalize() for name in ENERGIES},
        "level": {name: name.replace("-", " ") for name in LEVELS},
        "region": {name: name for name in REGIONS},
    },
    verbs=[
        Word(w.GAIN_COLOUR, "gain {colour} {n=1}", "gain {n} {colour}", "{n} {colour}", True),
        Word(
            w.GAIN_SLIDER,
            "gain {slider} {n=1}",
            lambda slider, number: f"gain {_steps(slider, number)}",
            "{n} {slider}",
            True,
        ),
        Word(
            w.GAIN_STAR,
            "gain star {n=1}",
            "gain {n:a star|# stars} of any colour",
            "{n} star",
            True,
        ),
        Word(w.GAIN_LIFE, "gain life {n=1}", "gain {n} proto life", "{n} life", True),
        Word(
            w.GAIN_CRYSTAL,
            "gain crystal {n=1}",
            "gain {n:# time crystal|# time crystals}",
            "{n} crystal",
            True,
        ),
        Word(w.GAIN_NEBULA, "gain nebula {n=1}", "gain {n:a nebula|# nebulae}", "{n} nebula", True),
        Word(
            w.GAIN_CARD,
            "gain card {n=1}",
            "take {n:an energy card|# energy cards}",
            "{n} card",
            True,
        ),
        Word(w.SCORE, "score {n}", "score {n:# point|# points}", "{n} point", True),
        Word(w.RECOLOUR, "recolour", "change the colour of a placed star", "recolour"),
    ],
    costs=[
        Word(
            w.PAY_ENERGY, "card {energy} {n=1}", "{n} {energy} {n:card|cards}", "{n} {energy}-card"
        ),
        Word(w.PAY_CARDS, "card {n=1}", "{n:# card|# cards}", "{n} card"),
        Word(w.PAY_SLIDER, "slider {slider} {n=1}", _steps, "{n} {slider}"),
        Word(w.PAY_STARS, "unplaced {colour} {n=1}", "{n} unplaced {colour}", "{n} {colour}"),
    ],
    counts=[
        Word(
            w.STARS_IN_REGION,
            "stars in {region}",
            "{count:star|stars} in the {region}",
            "star {region}",
        ),
        Word(w.STARS_OF_COLOUR, "stars {colour}", "{colour} {count:star|stars}", "{colour}"),
        Word(w.ALL_STARS, "stars", "{count:star|stars}", "star"),
        Word(w.SUPERNOVAE, "supernovae", "{count:supernova|supernovae}", "supernova"),
        Word(w.STREAM, "stream", "{count:star|stars} in one unbroken stream", "stream"),
        Word(w.PROTO_LIFE, "proto-life", "proto life", "life"),
        Word(w.STABLE_LIFE, "stable-life", "stable life", "stable-life"),
        Word(w.ADVANCED_LIFE, "advanced-life", "advanced life", "advanced-life"),
        Word(w.LIFE_CHAIN, "life-chain", "life in one unbroken chain", "life-chain"),
        Word(
            w.COMPLETED_OF_LEVEL,
            "completed {level}",
            "completed {level} {count:nebula|nebulae}",
            "completed {level}",
        ),
        Word(w.COMPLETED, "completed", "completed {count:nebula|nebulae}", "completed"),
        Word(
            w.NEBULAE_OF_LEVEL,
            "nebulae {level}",
            "placed {level} {count:nebula|nebulae}",
            "nebula {level}",
        ),
        Word(w.NEBULAE, "nebulae", "placed {count:nebula|nebulae}", "nebula"),
        Word(w.POWERS, "powers", "{count:power|powers}", "power"),
        Word(w.DISCHARGES, "discharges", "time chamber {count:discharge|discharges}", "discharge"),
        Word(w.CARDS, "cards", "energy {count:card|cards} in hand", "card"),
        Word(w.SLIDER, "slider {slider}", "{count:step|steps} on the {slider} slider", "{slider}"),
    ],
    triggers=[
        Word(
            w.ON_COLLECT,
            "collect {energy=any}",
            lambda energy: "you collect" if energy == tree.ANY else "you collect at {energy}",
            lambda energy: "collect" if energy == tree.ANY else "collect {energy}",
        ),
        Word(w.ON_COMPLETE, "complete", "you complete a nebula", "completed"),
        Word(w.ON_ADVANCE, "advance", "you create advanced life", "advanced-life"),
        Word(w.ON_DISCHARGE, "discharge", "you discharge the time chamber", "discharge"),
        Word(w.ON_SUPERNOVA, "supernova", "you make a supernova", "supernova"),
        Word(w.ON_STABILISE, "stabilise", "you make stable life", "stable-life"),
    ],
)


def is_bounded(power: Effect) -> bool:
    """Whether a power can be used only so often in a turn, whatever it is combined with.

    Each trigger uses up something finite, such as a hexagon or a crystal token, so a `when` may
    give anything. An activation must have a limit, or cost cards and give none.
    """
    if power.op in (tree.WHEN, tree.LIMIT):
        return True
    if power.op in (tree.SEQUENCE, tree.CHOICE, tree.IF):
        return all(is_bounded(part) for part in power.parts[power.op == tree.IF :])
    if power.op != tree.PAY:
        return False
    costs_cards = any(cost.word.code in (w.PAY_CARDS, w.PAY_ENERGY) for cost in power.parts[:-1])
    return costs_cards and not _gives_cards(power)


def _gives_cards(effect: Effect) -> bool:
    if effect.op == tree.VERB:
        return effect.word.code == w.GAIN_CARD
    return any(_gives_cards(part) for part in effect.parts)
