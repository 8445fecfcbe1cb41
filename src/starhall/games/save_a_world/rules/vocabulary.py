"""The players' words and SiMu's, and what each kind of component may not say with them."""

from typing import Final

from starhall.effects import tree
from starhall.effects.tree import Effect
from starhall.effects.vocabulary import Vocabulary, words_in
from starhall.games.save_a_world.rules import costs, counts, names, simu, triggers, verbs
from starhall.locale import N_

TITLES: Final[dict[str, str]] = {
    "energy": N_("Energy"),
    "knowledge": N_("Knowledge"),
    "mineral": N_("Mineral"),
    "organic": N_("Organic"),
    "ingenuity": N_("Ingenuity"),
    "planet": N_("Planet"),
    "science": N_("Science"),
    "moon": N_("Moon"),
    "world": N_("Planet or Moon"),
    "laser": N_("Laser"),
    "shield": N_("Shield"),
    "evac": N_("Evac"),
    "asteroid": N_("Asteroid"),
    "action": N_("Action"),
    "boost": N_("Boost"),
    "species": N_("Species"),
    "simple": N_("Simple"),
    "tech-1": N_("Tech 1"),
    "tech-2": N_("Tech 2"),
    "basic": N_("basic"),
    "any": N_("any"),
}
"""What the game's fixed words are called."""


def _titled(*words: str) -> dict[str, str]:
    return {word: TITLES[word] for word in words}


PROJECTS: Final = {"laser": N_("the Laser"), "shield": N_("the Shield"), "evac": N_("the Evac")}
WORDS: Final = Vocabulary(
    words_in(verbs, costs, counts, triggers),
    {
        "resource": _titled(*names.RESOURCES, "basic"),
        "tag": _titled(*names.TAG_GROUPS),
        "project": PROJECTS | {"any": N_("any project")},
        "level": _titled(*names.LEVELS, "any"),
        "kind": _titled(*names.CARD_KINDS, "any"),
        "world": {"planet": N_("Alarria"), "moon": N_("Fortuna"), "any": N_("either world")},
    },
)
SIMU_WORDS: Final = Vocabulary(
    [*words_in(simu), verbs.Score(), verbs.Badge()], {"target": PROJECTS | simu.AIMS}
)
"""The words on the automatic rival's cards, none of which asks for a decision."""


def _nodes(effect: Effect) -> list[Effect]:
    return [effect] + [node for part in effect.parts for node in _nodes(part)]


def check_playable(effect: Effect) -> None:
    """For any effect that happens during the game."""
    for node in _nodes(effect):
        if node.op == tree.PAY and len(node.parts) > 2:
            raise ValueError("a 'pay' takes one cost in this game; write 'pay A: pay B: ...'")
        if isinstance(node.word, counts.Pivotal):
            raise ValueError("only a Species can ask which project is pivotal")


def check_location(effect: Effect) -> None:
    """A location answers nothing."""
    check_playable(effect)
    if any(node.op == tree.WHEN for node in _nodes(effect)):
        raise ValueError("a location cannot hold 'when'")


def check_boost(effect: Effect) -> None:
    """A Boost has one condition."""
    check_playable(effect)
    if effect.op != tree.WHEN:
        raise ValueError("a Boost is one clause, 'when CONDITION: EFFECT'; join effects with 'and'")


def check_species(effect: Effect) -> None:
    """A Species is scored without a decision."""
    for node in _nodes(effect):
        asks = node.op in (tree.CHOICE, tree.MAY, tree.PAY, tree.LIMIT)
        acts = node.op == tree.VERB and not isinstance(node.word, verbs.Score)
        if asks or acts or isinstance(node.word, counts.Spent):
            raise ValueError("a Species only scores: use 'vp', 'per' and 'if', and spend nothing")


def check_automatic(effect: Effect) -> None:
    """For SiMu's cards."""
    if any(node.op in (tree.CHOICE, tree.MAY) for node in _nodes(effect)):
        raise ValueError("SiMu makes no choices")


def check_upgrade(effect: Effect) -> None:
    """An upgrade must not lead back to itself without a limit."""
    word = effect.word
    if isinstance(word, verbs.Verb) and word.gives_simple_upgrades(list(effect.args)):
        raise ValueError(
            "an upgrade that gives a Simple one could be used for ever: "
            "put a limit such as 'once per turn:' before that part"
        )
    if effect.op != tree.LIMIT:
        for part in effect.parts:
            check_upgrade(part)
