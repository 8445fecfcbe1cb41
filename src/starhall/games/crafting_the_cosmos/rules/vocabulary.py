"""All the words in which this game's rewards, powers and goals are written."""

from typing import Final

from starhall.effects import tree
from starhall.effects.tree import Effect
from starhall.effects.vocabulary import Vocabulary, words_in
from starhall.games.crafting_the_cosmos.rules import costs, counts, triggers, verbs
from starhall.games.crafting_the_cosmos.rules.names import (
    CARD,
    COLOURS,
    ENERGIES,
    LEVELS,
    REGIONS,
    SLIDERS,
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

WORDS: Final = Vocabulary(
    words_in(verbs, costs, counts, triggers),
    kinds={
        "colour": {name: TITLES[name] for name in COLOURS},
        "slider": {name: TITLES[name] for name in SLIDERS},
        "energy": {name: TITLES[name] for name in ENERGIES},
        "level": {name: TITLES[name] for name in LEVELS},
        "region": {name: TITLES[name] for name in REGIONS},
    },
)


def check_power(power: Effect) -> None:
    """Refuse a power that would let a turn go on without end."""
    if not _is_bounded(power):
        raise ValueError(
            "this power could be used for ever: make it cost a card and give none, "
            "or begin it with a limit such as 'once per turn:'"
        )


def _is_bounded(power: Effect) -> bool:
    """Whether a power can be used only so often in a turn, whatever it is combined with.

    Each trigger uses up something finite, such as a hexagon or a crystal token, so a `when` may
    give anything. An activation must have a limit, or cost cards and give none.
    """
    if power.op in (tree.WHEN, tree.LIMIT):
        return True
    if power.op in (tree.SEQUENCE, tree.CHOICE, tree.IF):
        return all(_is_bounded(part) for part in power.parts[power.op == tree.IF :])
    if power.op != tree.PAY:
        return False
    costs_cards = any(_moves_cards(cost) for cost in power.parts[:-1])
    return costs_cards and not _gives_cards(power)


def _gives_cards(effect: Effect) -> bool:
    if effect.op == tree.VERB:
        return _moves_cards(effect)
    return any(_gives_cards(part) for part in effect.parts)


def _moves_cards(leaf: Effect) -> bool:
    word = leaf.word
    assert isinstance(word, verbs.CraftVerb | costs.CraftCost)
    return word.good(list(leaf.args)) == CARD
