"""What a parsed line may not say, in any game. Each check raises `ValueError`."""

from typing import Literal

from starhall.effects import tree
from starhall.effects.outline import has, nodes
from starhall.effects.tree import Effect
from starhall.effects.vocabulary import Vocabulary, slots
from starhall.effects.words import Word
from starhall.locale import N_, _
from starhall.locale.forms import for_person

MOST_WORK = 500
UNCAPPED_COUNT = 20
"""What a `per` without `up-to` is taken to repeat, when a line's work is added up."""
MOST_SEATS = 4
"""How many seats an effect on several is taken to reach, likewise."""
HAND_WORK = 20

Form = Literal["any", "instant", "lasting", "count", "test"]
"""What a line may be. An `instant` one has no clause that lasts, and a `lasting` one no other."""

LASTING = N_("'when', 'always' and 'at the end'")


def check(words: Vocabulary, effect: Effect, form: Form) -> None:
    """All the checks."""
    if form not in ("count", "test"):
        _check_lasting(effect, form)
    check_work(effect)
    for node in nodes(effect):
        _check_offered(words, node)
        _check_counts(node)
        if node.op == tree.END:
            _check_end(node.parts[0], False)
        if node.op in (tree.END, tree.IF) and has(node, tree.END):
            _check_settled(node.parts[0])


def check_work(effect: Effect) -> None:
    """Refuse a line that could take too long."""
    if _work(effect) > MOST_WORK:
        raise ValueError(_("Its repeats multiply to more than {most} steps.", most=MOST_WORK))


def scoring_verbs(words: Vocabulary) -> list[Word]:
    """The verbs that may follow `at the end`."""
    return [word for word in words.words(tree.VERB) if getattr(word, "tally", 0)]


def _check_lasting(effect: Effect, form: Form, nested: bool = False) -> None:
    if effect.op in tree.LASTING:
        if nested:
            raise ValueError(
                _("{words} stand first in their clause, or after an 'if'.", words=_(LASTING))
            )
        if form == "instant":
            raise ValueError(
                _("This effect happens once, so it cannot hold {words}.", words=_(LASTING))
            )
    elif effect.op in (tree.SEQUENCE, tree.IF):
        for part in effect.parts[effect.op == tree.IF :]:
            _check_lasting(part, form, nested)
        return
    elif form == "lasting" and not nested:
        raise ValueError(
            _("This effect lasts, so each clause starts with one of {words}.", words=_(LASTING))
        )
    for part in effect.parts:
        _check_lasting(part, form, True)


def _check_offered(words: Vocabulary, node: Effect) -> None:
    if node.op in (tree.OTHERS, tree.FROM, tree.RANK, tree.ACROSS) and not words.rivals:
        raise ValueError(_("These cards cannot affect or count other players."))
    if node.op in (tree.OTHERS, tree.FROM) and node.args[1] == tree.THAT and not words.that_rival:
        raise ValueError(_("These cards cannot say 'that rival'. Write 'a rival'."))
    if node.op in (tree.POINTS, tree.SEATS) and not words.rivals:
        raise ValueError(_("These cards cannot count points or players."))
    if node.op == tree.BY_HAND and not words.quantities:
        raise ValueError(_("These cards cannot be played by hand."))
    if node.op == tree.END and not scoring_verbs(words):
        raise ValueError(_("These cards cannot score at the end."))
    is_counted = node.op == tree.PAY and any(cost.op == tree.PER for cost in node.parts[:-1])
    if is_counted and not words.counted_costs:
        raise ValueError(_("On these cards, a cost is a fixed amount."))
    if node.op == tree.WHEN and node.args:
        text = node.parts[0].word.text_for(list(node.parts[0].args))
        if for_person(text, False) == text:
            raise ValueError(
                _("The trigger {word} cannot be about a rival.", word=repr(_name(node.parts[0])))
            )


def _check_counts(node: Effect) -> None:
    for part in node.parts:
        if part.op != tree.COUNT:
            continue
        is_repeat = node.op == tree.PER and node.parts[1].op != tree.COST
        if getattr(part.word, "asks", False) and not is_repeat:
            raise ValueError(_("{word} follows 'per' only.", word=repr(_name(part))))
        of_others = node.op in (tree.OTHERS, tree.FROM, tree.RANK, tree.ACROSS)
        if of_others and part.word.is_secret(list(part.args)):
            raise ValueError(
                _("{word} is secret, so it cannot be counted for a rival.", word=repr(_name(part)))
            )


def _check_end(effect: Effect, repeated: bool) -> None:
    if effect.op == tree.BY_HAND and repeated:
        raise ValueError(_("At the end, 'by hand' happens once: leave out its 'per' or 'repeat'."))
    if effect.op in (tree.SEQUENCE, tree.REPEAT, tree.IF, tree.PER):
        for part in effect.parts[effect.op in (tree.IF, tree.PER) :]:
            _check_end(part, repeated or effect.op in (tree.REPEAT, tree.PER))
    elif effect.op != tree.BY_HAND and not getattr(effect.word, "tally", 0):
        raise ValueError(
            _(
                "'at the end' only adds up points, without a decision: score with 'per' and 'if', "
                "or write 'at the end: by hand'."
            )
        )


def _check_settled(effect: Effect) -> None:
    for node in nodes(effect):
        if node.op == tree.POINTS:
            raise ValueError(
                _("'at the end' cannot depend on points, which it is still adding up.")
            )
        if getattr(node.word, "asks", False):
            raise ValueError(
                _(
                    "'at the end' cannot count {word}, which takes a decision.",
                    word=repr(_name(node)),
                )
            )


def _name(leaf: Effect) -> str:
    return slots(leaf.word)[0].name


def _work(effect: Effect) -> int:
    if effect.op == tree.BY_HAND:
        return HAND_WORK
    inner = sum(_work(part) for part in effect.parts) + (effect.op == tree.VERB)
    if effect.op == tree.PER:
        return inner * (effect.args[1] or UNCAPPED_COUNT)
    if effect.op in (tree.OTHERS, tree.FROM) and effect.args[1] != tree.CHOSEN:
        return inner * MOST_SEATS
    return inner * effect.args[0] if effect.op in (tree.REPEAT, tree.MAY) else inner
