"""What a line may say on each kind of component. Each check raises `ValueError`."""

from starhall.effects import tree
from starhall.effects.outline import has, nodes
from starhall.effects.parsing import parse
from starhall.effects.tree import Effect
from starhall.effects.vocabulary import arguments
from starhall.games.cosmos.rules import (
    areas,
    conditions,
    counts,
    disk_verbs,
    keeping_verbs,
    planet_verbs,
    triggers,
)
from starhall.games.cosmos.rules.names import ORBITS
from starhall.games.cosmos.rules.verbs import CosmosVerb
from starhall.games.cosmos.rules.vocabulary import WORDS
from starhall.locale import _


def check_line(line: str, slot: str) -> None:
    """The slot is a kind of card, `event` or `microorganism`."""
    effect = parse(WORDS, line)
    if slot in ("starting", "advanced", "discard") and has(effect, tree.WHEN, tree.MODIFIER):
        raise ValueError(
            _(
                "This effect happens once, so it cannot hold 'when' or 'always'. "
                "Only an Enhancement stays in play."
            )
        )
    if slot in ("discard", "event") and has(effect, tree.END):
        raise ValueError(_("Nobody keeps this card, so it cannot score 'at the end'."))
    for node in nodes(effect):
        if node.word is triggers.ON_START and slot == "enhancement":
            raise ValueError(_("No Enhancement is in play at the start. Leave out 'when start'."))
        if node.op == tree.IF and has(node, tree.MODIFIER):
            for part in nodes(node.parts[0]):
                if isinstance(part.word, (counts.Derived, conditions.Derived)):
                    name = WORDS.spelled(part)[0]
                    raise ValueError(
                        _("'always' can change '{word}', so it cannot depend on it.", word=name)
                    )
    _check_that(effect)
    _check_references(effect, slot)


def is_about_that_rival(node: Effect) -> bool:
    """Whether a node says `that rival`."""
    return node.op in (tree.OTHERS, tree.FROM) and node.args[1] == tree.THAT


def _check_references(effect: Effect, slot: str) -> None:
    has_rival = has_collision = False
    for node in nodes(effect):
        needs_rival = is_about_that_rival(node) or isinstance(node.word, conditions.RivalIn)
        if needs_rival and not has_rival:
            raise ValueError(_("'that rival' follows a part of the line that names a rival."))
        if isinstance(node.word, keeping_verbs.GainEither) and not has_collision:
            raise ValueError(_("'gain-either' follows 'when collide'."))
        if isinstance(node.word, keeping_verbs.Load) and slot not in ("starting", "advanced"):
            raise ValueError(_("'load' is for a card that returns to the hand."))
        names_rival = node.op in (tree.OTHERS, tree.FROM) or (
            node.op == tree.WHEN and bool(node.args)
        )
        has_rival = has_rival or names_rival or node.word is triggers.ON_OVERTAKE
        has_collision = has_collision or node.word is triggers.ON_COLLIDE


def _check_that(effect: Effect) -> None:
    if isinstance(effect.word, planet_verbs.GainThat):
        raise ValueError(
            _("'gain-that' follows a 'when' about an element, and is for its own player.")
        )
    trigger = effect.parts[0].word if effect.op == tree.WHEN else None
    if isinstance(trigger, triggers.Naming) and trigger.has_token:
        inner = [node for node in nodes(effect) if node.op == tree.OTHERS]
    else:
        inner = list(effect.parts)
    for part in inner:
        _check_that(part)


def orbits_named(line: str) -> list[str]:
    """The ids of the orbits that a line needs."""
    found: list[str] = []
    for node in nodes(parse(WORDS, line)):
        if node.op <= tree.MODIFIER:
            for at, slot in enumerate(arguments(node.word)):
                orbit = node.args[at] - (areas.DISK + 1 if slot.kind == "area" else 0)
                if slot.kind in ("orbit", "area") and orbit >= 0:
                    found.append(ORBITS[orbit])
    return found


def is_waiver(line: str) -> bool:
    """Whether an extended effect only waives a cost, which any kind of card may do."""
    return isinstance(parse(WORDS, line).word, triggers.Waiver)


def always_cycles(line: str) -> bool:
    """Whether an effect takes back the play area, whatever happens."""
    effect = parse(WORDS, line)
    clauses = effect.parts if effect.op == tree.SEQUENCE else (effect,)
    return any(isinstance(each.word, CosmosVerb) and each.word.cycles for each in clauses)


def for_everyone(effect: Effect) -> Effect:
    """An event's line, which every player holds. What is the same for all, only the first does."""
    if _is_shared(effect):
        first = WORDS.read(tree.CONDITION, ["first-player"])
        return Effect(tree.IF, tree.NO_WORD, (), (first, effect))
    if effect.op == tree.IF and isinstance(effect.parts[0].word, conditions.Trailing):
        return effect
    is_timed = effect.op == tree.WHEN and effect.parts[0].word in (
        triggers.ON_PHASE,
        triggers.ON_ROUND_END,
        triggers.ON_START,
    )
    if is_timed or effect.op in (tree.SEQUENCE, tree.IF, tree.REPEAT):
        parts = tuple([for_everyone(part) for part in effect.parts])
        return Effect(effect.op, effect.word, effect.args, parts)
    return effect


def _is_shared(effect: Effect) -> bool:
    word = effect.word
    if isinstance(word, (disk_verbs.Clear, disk_verbs.Refill)):
        return effect.args[-1] >= areas.DISK
    if isinstance(word, CosmosVerb):
        return word.is_shared
    return effect.op == tree.OTHERS and effect.args[0] == tree.PLAYERS
