"""The players' words and SiMu's, and what each kind of component may not say with them."""

from typing import Final

from starhall.effects import tree
from starhall.effects.outline import has, nodes
from starhall.effects.tree import Effect
from starhall.effects.vocabulary import Vocabulary, words_in
from starhall.games.save_a_world.rules import (
    costs,
    counts,
    deeds,
    glimpses,
    handling,
    measures,
    names,
    picks,
    promises,
    quantities,
    sequels,
    simu,
    tallies,
    triggers,
    verbs,
)
from starhall.locale import N_, _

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
OUTLAYS: Final = {
    "research": N_("research"),
    "work": N_("work on a project"),
    "card": N_("a card"),
    "action": N_("playing an Action card"),
    "shuttle": N_("the Express Shuttle"),
}
PURCHASES: Final = {
    "research": N_("the last upgrade"),
    "work": N_("the last work on a project"),
    "card": N_("the last card"),
    "action": N_("playing the last Action card"),
    "shuttle": N_("the Express Shuttle"),
    "first-card": N_("the first card"),
}
"""Both are in the order of `names.FOR_RESEARCH` and its fellows."""
REMEMBERING: Final = words_in(sequels, glimpses, promises, picks, handling, tallies)
WORDS: Final = Vocabulary(
    [*words_in(verbs, deeds, costs, counts, measures, triggers), *REMEMBERING],
    {
        "resource": _titled(*names.RESOURCES, "basic"),
        "tag": _titled(*names.TAG_GROUPS),
        "project": PROJECTS | {"any": N_("any project")},
        "level": _titled(*names.LEVELS, "any"),
        "kind": _titled(*names.CARD_KINDS, "any"),
        "world": {"planet": N_("Alarria"), "moon": N_("Fortuna"), "any": N_("either world")},
        "single": _titled(*names.RESOURCES),
        "cube": _titled(*names.CUBES, "any"),
        "track": PROJECTS,
        "tier": _titled(*names.LEVELS),
        "aim": {
            "fullest": N_("the project with the most cubes on its meter"),
            "emptiest": N_("the project with the fewest cubes on its meter"),
            "best": N_("your most advanced project"),
            "worst": N_("your least advanced project"),
            "that": N_("that project"),
        },
        "outlay": OUTLAYS,
        "purchase": PURCHASES,
        "deed": {
            "research": N_("researched"),
            "upgrade": N_("got an upgrade"),
            "work": N_("worked on a project"),
            "buy": N_("bought a card"),
            "trash": N_("trashed a card"),
            "shuttle": N_("shuttled a lander"),
            "place": N_("placed a lander"),
            "play": N_("played an Action card"),
            "boost": N_("played a Boost"),
            "overtake": N_("overtaken another player"),
        },
        "pick": {
            "basic": N_("a basic resource"),
            "scarcest": N_("the scarcest basic resource on the mat"),
            "lowest": N_("the basic resource with the lowest baseline"),
            "unused": N_("a basic resource that is not that project's"),
        },
        "which": {"named": N_("the named resource"), "gained": N_("the resource just gained")},
        "fit": {
            "fewest": N_("the scarcest type on the mat"),
            "trashed": N_("a type on the card last trashed"),
        },
        "symbol": _titled(*names.TAGS),
        "globe": {"planet": N_("Alarria"), "moon": N_("Fortuna")},
        "few": range(1, triggers.MOST_VALUES + 1),
        "colour": _titled(*names.CUBES),
        "deck": _titled(*names.CARD_KINDS),
        "playable": _titled("action", "boost"),
        "stack": {"a": N_("A"), "b": N_("B")},
        "way": {"stay": N_("a Stay location"), "shuttle": N_("a Shuttle location")},
        "location": {
            "rival": N_("a location where a rival's lander stands"),
            "own": N_("a location where your lander stands"),
            "empty": N_("an empty location"),
            "any": N_("any location"),
            "own-stay": N_("a Stay location where your lander stands"),
            "rival-planet": N_("a location on Alarria where a rival's lander stands"),
            "rival-moon": N_("a location on Fortuna where a rival's lander stands"),
        },
        "pile": {"rival": N_("a rival's discards"), "own": N_("your discards")},
        "border": {
            "stay": N_("a Stay location"),
            "shuttle": N_("a Shuttle location"),
            "unlimited": N_("an Unlimited location"),
            "accelerated": N_("the Accelerated location"),
            "facility": N_("a Facility"),
        },
    },
    synonyms=[
        ("alarria", "planet"),
        ("fortuna", "moon"),
        ("tag token", "token"),
        ("evac", "evacuation", "evac track", "evac project"),
        ("project", "project track"),
        ("laser", "laser track", "laser project"),
        ("shield", "shield track", "shield project"),
        ("discard pile", "discards"),
        ("progress meter", "meter"),
        ("shuttle", "express shuttle"),
        ("marker", "resource marker"),
    ],
    headings=("action", "boost", "species", "tech", "location", "reward", "upgrade"),
    rivals=True,
    that_rival=True,
    counted_costs=True,
    quantities=quantities.quantities(),
)
SIMU_WORDS: Final = Vocabulary(
    [*words_in(simu), verbs.Score(), verbs.Badge()], {"target": PROJECTS | simu.AIMS}
)
"""The words on the automatic rival's cards, none of which asks for a decision."""


def is_extra(node: Effect) -> bool:
    """Whether a node is one of those for which the rules make room only in packs that have any."""
    word = node.word
    if node.op == tree.TRIGGER:
        return word.code >= triggers.PASSED.code
    if node.op == tree.MODIFIER:
        return word.code >= triggers.CHEAPER_PROJECT.code
    if node.op == tree.WHEN:
        return len(node.args) > 0
    is_form = node.op in (tree.OTHERS, tree.FROM, tree.END, tree.BY_HAND)
    return is_form or isinstance(word, deeds.Deed | costs.Extra) or remembers(node)


def remembers(node: Effect) -> bool:
    """Whether a node may refer to what came earlier in the turn."""
    word = node.word
    if node.op == tree.OTHERS or node.op == tree.FROM:
        return node.args[1] == tree.THAT
    return word in REMEMBERING or word is triggers.IMPROVISED or isinstance(word, deeds.WorkBy)


def species_line(effect: Effect) -> Effect:
    """All of a Species happens at the end. One that does more than gain VP becomes one clause."""
    if has(effect, tree.END, tree.BY_HAND) or any(n.word is deeds.LOSE_VP for n in nodes(effect)):
        return Effect(tree.END, tree.NO_WORD, (), (_without_ends(effect),))
    return effect


def _without_ends(effect: Effect) -> Effect:
    parts = tuple([_without_ends(part) for part in effect.parts])
    return parts[0] if effect.op == tree.END else Effect(effect.op, effect.word, effect.args, parts)


def _check_places(
    effect: Effect, may_linger: bool, is_location: bool = False, is_species: bool = False
) -> None:
    """For the words that make sense only in some components, or after some triggers."""
    for node in nodes(effect):
        if isinstance(node.word, sequels.ThisSite) and not is_location:
            raise ValueError(_("only a location can ask about 'this-site'"))
        if isinstance(node.word, tallies.Collect) and not is_location:
            raise ValueError(_("only a location can have a store to 'collect'"))
        if isinstance(node.word, tallies.Copies | tallies.FirstCopy) and not is_species:
            raise ValueError(_("only a Species can ask about its copies"))
        if node.op == tree.WHEN and promises.lingers(node):
            raise ValueError(_("'linger' keeps the 'when' clauses beside it, and cannot be in one"))
    if not promises.lingers(effect):
        return
    if not may_linger:
        raise ValueError(_("only a location, a Reward, a Simple upgrade or an Action can 'linger'"))
    if not has(effect, tree.WHEN, tree.MODIFIER):
        raise ValueError(_("'linger' needs a 'when' or 'always' clause to keep in force"))
    if any(n.word is triggers.CLOSED or n.word is triggers.MORE_SLOTS for n in nodes(effect)):
        raise ValueError(_("'closed' and 'more-slots' cannot 'linger'"))


def _check_during_play(effect: Effect) -> None:
    if isinstance(effect.word, counts.Pivotal):
        raise ValueError(_("only a Species or 'at the end' can ask which project is pivotal"))
    if effect.op != tree.END:
        for part in effect.parts:
            _check_during_play(part)


def _refuse(effect: Effect, ops: list[int], message: str) -> None:
    if has(effect, *ops):
        raise ValueError(_(message))


def _check_no_card(effect: Effect) -> None:
    if any(isinstance(node.word, costs.TrashThis) for node in nodes(effect)):
        raise ValueError(_("only an Action card or a Boost can pay 'trash this'"))


def _check_own_rules(effect: Effect) -> None:
    for node in nodes(effect):
        if node.op == tree.MODIFIER and node.word not in triggers.LOCAL:
            raise ValueError(
                _(
                    "this effect happens once, so its 'always' can only change its own prices"
                    " or tags"
                )
            )


def check_action(effect: Effect) -> None:
    """An Action card answers nothing."""
    _check_during_play(effect)
    _check_places(effect, True)
    if not promises.lingers(effect):
        _check_own_rules(effect)
        message = N_("an Action card cannot hold 'when'; make it a Boost, or add 'linger'")
        _refuse(effect, [tree.WHEN], message)


def check_reward(effect: Effect) -> None:
    """A Reward, like a Simple upgrade, is not kept."""
    _check_during_play(effect)
    _check_no_card(effect)
    _check_places(effect, True)
    _refuse(effect, [tree.END], N_("this effect happens once, so it cannot hold 'at the end'"))
    if not promises.lingers(effect):
        _check_own_rules(effect)
        message = N_(
            "this effect happens once, so it cannot hold 'when' unless 'linger' keeps that for the"
            " round"
        )
        _refuse(effect, [tree.WHEN], message)


def check_location(effect: Effect) -> None:
    """A location answers nothing, and nobody owns it."""
    _check_during_play(effect)
    _check_no_card(effect)
    _check_places(effect, True, True)
    _refuse(effect, [tree.END], N_("a location cannot hold 'at the end'"))
    if promises.lingers(effect):
        return
    message = N_("a location cannot hold 'when' unless 'linger' keeps that for the round")
    _refuse(effect, [tree.WHEN], message)
    lasting = [
        triggers.CHEAPER_SHUTTLE,
        triggers.CHEAPER_ACTIONS,
        triggers.MORE_SLOTS,
        triggers.PROTECTED,
    ]
    if any(node.word in lasting for node in nodes(effect)):
        raise ValueError(
            _("this 'always' outlasts a visit to a location, so only a Tech can hold it")
        )


def check_lab(effect: Effect) -> None:
    """For an upgrade of any level."""
    _check_during_play(effect)
    _check_no_card(effect)
    if any(node.word is triggers.CLOSED for node in nodes(effect)):
        raise ValueError(_("only a location can be closed"))


def check_tech(effect: Effect) -> None:
    """A Tech may also do something at once."""
    _check_places(effect, False)
    is_blank = effect.op == tree.SEQUENCE and not effect.parts
    if not is_blank and not has(effect, *tree.LASTING):
        raise ValueError(_("a Tech lasts, so it needs a 'when', 'always' or 'at the end' clause"))


def check_boost(effect: Effect) -> None:
    """All that a Boost does follows a condition."""
    _check_during_play(effect)
    _check_places(effect, False)
    _check_own_rules(effect)
    clauses = list(effect.parts) if effect.op == tree.SEQUENCE else [effect]
    if {each.op for each in clauses} - {tree.END, tree.MODIFIER} != {tree.WHEN}:
        raise ValueError(
            _("a Boost's clauses are 'when CONDITION: EFFECT'; join effects with 'and'")
        )


def check_species(effect: Effect) -> None:
    """A Species is scored without a decision, or else by hand."""
    _check_places(effect, False, is_species=True)
    asking = (tree.CHOICE, tree.MAY, tree.PAY, tree.LIMIT, tree.WHEN, tree.MODIFIER, tree.OTHERS)
    for node in nodes(effect):
        scores = isinstance(node.word, verbs.Score) or node.word is deeds.LOSE_VP
        acts = node.op == tree.VERB and not scores
        if node.op in asking or acts or isinstance(node.word, counts.Spent):
            raise ValueError(
                _("a Species only scores: use 'vp', 'per' and 'if', and spend nothing")
            )
        if node.op in (tree.PER, tree.REPEAT) and has(node, tree.BY_HAND):
            raise ValueError(_("a Species is scored by hand once: leave out its 'per' or 'repeat'"))
    _refuse(effect, [tree.POINTS], N_("a Species cannot depend on points, which it is adding to"))


def check_automatic(effect: Effect) -> None:
    """For SiMu's cards."""
    if any(node.op in (tree.CHOICE, tree.MAY) for node in nodes(effect)):
        raise ValueError(_("SiMu makes no choices"))
    _refuse(effect, [tree.END], N_("SiMu keeps no cards"))


def check_upgrade(effect: Effect) -> None:
    """An upgrade must not lead back to itself without a limit."""
    word = effect.word
    if isinstance(word, verbs.Verb) and word.gives_simple_upgrades(list(effect.args)):
        raise ValueError(
            _(
                "an upgrade that gives a Simple one could be used for ever: "
                "put a limit such as 'once per turn:' before that part"
            )
        )
    if effect.op != tree.LIMIT:
        for part in effect.parts:
            check_upgrade(part)
