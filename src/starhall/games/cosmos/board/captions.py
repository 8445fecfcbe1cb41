"""What a player reads on the components, made from their effects."""

from collections.abc import Iterator
from textwrap import shorten, wrap

from starhall.effects import tree, wording
from starhall.effects.outline import has, nodes
from starhall.effects.parsing import parse
from starhall.effects.tree import Effect
from starhall.effects.words import amount_at
from starhall.games.cosmos.components import Microorganism
from starhall.games.cosmos.rules.triggers import ACTIVATED
from starhall.games.cosmos.rules.vocabulary import FEATURES, WORDS
from starhall.locale import N_, _, capital, either, pgettext, sentences

BRIEF = {
    "score": N_("score {n}", "cosmos gist"),
    "take": N_("take {n}", "cosmos gist"),
    "draw": N_("draw {n}", "cosmos gist"),
    "sift": N_("keep 1 of {n}", "cosmos gist"),
    "sift-alike": N_("keep a kind of {n}", "cosmos gist"),
    "absorb-other": N_("absorb another", "cosmos gist"),
    "improve-other": N_("improve more", "cosmos gist"),
    "improve-cheaply": N_("improve for less", "cosmos gist"),
    "rob": N_("steal {n}", "cosmos gist"),
    "eject": N_("put out {n}", "cosmos gist"),
    "smash": N_("merge 2", "cosmos gist"),
    "absorb": N_("absorb {n}", "cosmos gist"),
    "sweep": N_("absorb a kind", "cosmos gist"),
    "scatter": N_("clear {n}", "cosmos gist"),
    "nudge": N_("push 1", "cosmos gist"),
    "renew": N_("an orbit falls", "cosmos gist"),
    "move": N_("move {n}", "cosmos gist"),
    "change-orbit": N_("change orbit", "cosmos gist"),
    "launch-satellite": N_("get a Satellite", "cosmos gist"),
    "warm": N_("warm", "cosmos gist"),
    "cool": N_("cool", "cosmos gist"),
    "adjust": N_("warm or cool", "cosmos gist"),
    "improve": N_("improve", "cosmos gist"),
    "advance": N_("a free step", "cosmos gist"),
    "recall-all": N_("take cards back", "cosmos gist"),
    "recall": N_("take a card back", "cosmos gist"),
    "copy": N_("copy a card", "cosmos gist"),
    "force-play": N_("rivals waste a card", "cosmos gist"),
    "bonus-purchase": N_("buy again", "cosmos gist"),
    "steal": N_("steal {n}", "cosmos gist"),
    "steal-random": N_("steal {n}", "cosmos gist"),
    "give": N_("give {n}", "cosmos gist"),
    "lose": N_("discard {n}", "cosmos gist"),
    "forfeit": N_("score -{n}", "cosmos gist"),
    "absorb-alike": N_("absorb {n} alike", "cosmos gist"),
    "absorb-all": N_("absorb all", "cosmos gist"),
    "absorb-nearest": N_("absorb 1 ahead", "cosmos gist"),
    "deposit-from": N_("add {n} to a layer", "cosmos gist"),
    "clear": N_("clear all", "cosmos gist"),
    "bank": N_("score {n} later", "cosmos gist"),
    "transpose": N_("swap 2", "cosmos gist"),
    "move-exactly": N_("move {n}", "cosmos gist"),
    "move-back": N_("go back {n}", "cosmos gist"),
    "press": N_("draw at a risk", "cosmos gist"),
    "load": N_("put by {n}", "cosmos gist"),
    "shove": N_("push a rival", "cosmos gist"),
    "shove-and-absorb": N_("push a rival", "cosmos gist"),
    "extra-action": N_("extra action", "cosmos gist"),
    "carry": N_("carry {n}", "cosmos gist"),
    "invert": N_("reverse heat", "cosmos gist"),
    "twice": N_("extend twice", "cosmos gist"),
    "hold": N_("stop {n} falling", "cosmos gist"),
    "reach": N_("reach {n:+}g", "cosmos gist"),
    "free-copy": N_("for free", "cosmos gist"),
    "free-purchase": N_("for free", "cosmos gist"),
}
"""The words of the notation, for a card that has no room for sentences."""
MOST_CLAUSES = 2
WIDTHS = (12, 15, 18, 26)
"""The letters in a line of a card, at the widths that cards.css tells apart."""


def text(line: str) -> str:
    """An effect as sentences; nothing for an empty line."""
    return wording.describe(WORDS, parse(WORDS, line))


def icons(line: str) -> list[str]:
    """An effect as a row of tokens."""
    return wording.icons(WORDS, parse(WORDS, line))


def heights(words: str) -> list[int]:
    """The lines that a text takes on cards of each width."""
    return [len(wrap(words, width)) for width in WIDTHS]


def verbs(line: str) -> set[str]:
    """The names of all that an effect may do."""
    return set(map(_name, _deeds(parse(WORDS, line))))


def is_by_hand(line: str) -> bool:
    """Whether any of an effect is played by hand."""
    return has(parse(WORDS, line), tree.BY_HAND)


def has_power(line: str) -> bool:
    """Whether an effect can be used at will."""
    return any(node.word is ACTIVATED for node in nodes(parse(WORDS, line)))


def gist(line: str, tiny: bool = False) -> list[str]:
    """An effect in few words, a line for each clause: `Absorb 1`, `Improve`.

    A `tiny` gist breaks off where a clause has conditions.
    """
    effect = parse(WORDS, line)
    clauses = effect.parts if effect.op == tree.SEQUENCE else (effect,)
    lines = [capital(_brief(clause, tiny or len(clauses) > MOST_CLAUSES)) for clause in clauses]
    if len(lines) > MOST_CLAUSES:
        lines[MOST_CLAUSES - 1 :] = [
            _("{beginning}...", beginning=lines[MOST_CLAUSES - 1].rstrip("."))
        ]
    return lines


def _brief(effect: Effect, tiny: bool) -> str:
    parts = effect.parts
    if effect.op == tree.CHOICE:
        return either(dict.fromkeys(_brief(part, tiny) for part in parts))
    if effect.op == tree.PER and effect.args == (1, 0) and not tiny:
        what = wording.counted(WORDS, parts[0], n=1)
        return _("{effect} per {what}", effect=_brief(parts[1], tiny), what=what)
    if effect.op == tree.IF and len(parts) == 3 and not tiny:
        return _("{one}, or else {other}", one=_brief(parts[1], tiny), other=_brief(parts[2], tiny))
    if effect.op == tree.BY_HAND:
        return pgettext("cosmos gist", "by hand")
    if effect.op == tree.OTHERS:
        return _("rivals...") if effect.args[0] == tree.RIVALS else _("players...")
    if effect.op == tree.FROM:
        return _brief(parts[-1], tiny)
    if effect.op == tree.END:
        return _("at the end...")
    if parts:
        return _("{beginning}...", beginning=_brief(next(_deeds(effect)), tiny).rstrip("."))
    name, n = _name(effect), effect.args[amount_at(effect.word)] if effect.args else 0
    if name == "improve" and n != tree.ANY:
        return _(FEATURES[[*FEATURES][n]])
    if name in BRIEF:
        return _(BRIEF[name], n=n)
    return shorten(wording.phrase(WORDS, effect), WIDTHS[-1], placeholder="...")


def _deeds(effect: Effect) -> Iterator[Effect]:
    if effect.op in (tree.VERB, tree.MODIFIER, tree.BY_HAND):
        yield effect
    for part in effect.parts:
        yield from _deeds(part)


def _name(leaf: Effect) -> str:
    return leaf.word.pattern.partition(" ")[0]


def microorganism_text(microorganism: Microorganism, power: str = "") -> str:
    """A microorganism's power, with the tracks that it replaces."""
    reach = "/".join(map(str, microorganism.reach))
    points = "/".join(map(str, microorganism.temperature_points))
    return sentences(
        reach and _("Your Gravity steps reach {steps}g.", steps=reach),
        points and _("From cold to hot, your temperature scores {points}.", points=points),
        power or text(microorganism.effect),
    ) or _("It has no power.")
