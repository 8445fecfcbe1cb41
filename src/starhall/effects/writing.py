"""Writes an effect in the notation, which keeps its meaning when a game gains words or wording."""

from starhall.effects import tree
from starhall.effects.building import made
from starhall.effects.outline import alternatives, has, multiplied
from starhall.effects.tree import Effect
from starhall.effects.vocabulary import Vocabulary, slots
from starhall.effects.wording import phrase
from starhall.locale import _
from starhall.locale.languages import SOURCE, reading_in

GROUPS = ("rival", "player")
PICKS = {tree.EACH: "total", tree.MOST: "highest", tree.FEWEST: "lowest"}
ARTICLES = {tree.EACH: "each", tree.CHOSEN: "a", tree.THAT: "that"}
RANKS = {tree.MOST: "most", tree.FEWEST: "fewest"}
BOUNDS = {tree.AT_LEAST: ">=", tree.AT_MOST: "<=", tree.EXACTLY: "="}
JOINS = {tree.SEQUENCE: " and ", tree.CHOICE: " or ", tree.ALL_OF: " and ", tree.ANY_OF: " or "}


def written(vocabulary: Vocabulary, effect: Effect) -> str:
    """The line, with every argument spelled out. Raises `ValueError` if there can be none."""
    parts = effect.parts if effect.op == tree.SEQUENCE else [effect]
    return "; ".join(map(_Writer(vocabulary).any, parts))


def meaning(effect: Effect) -> Effect:
    """One tree for all those that do the same and that the table words alike."""
    op, parts = effect.op, [meaning(part) for part in effect.parts]
    if op in JOINS:
        parts = [each for part in parts for each in (part.parts if part.op == op else [part])]
    if (op in JOINS and len(parts) == 1) or (op == tree.REPEAT and effect.args[0] == 1):
        return parts[0]
    if op == tree.NOT == parts[0].op:
        return parts[0].parts[0]
    if op == tree.IF and len(parts) == 3 and parts[0].op == tree.NOT:
        return meaning(made(op, (), parts[0].parts[0], parts[2], parts[1]))
    if op == tree.IF == parts[1].op and len(parts) == len(parts[1].parts) == 2:
        test, body = parts[1].parts
        return meaning(made(op, (), made(tree.ALL_OF, (), parts[0], test), body))
    return multiplied(effect._replace(parts=tuple(parts)))


def sense(vocabulary: Vocabulary, effect: Effect) -> object:
    """The same, but also for two words of one name where they print alike, as when a general word
    has been added beside an older one."""

    def key(node: Effect) -> object:
        if node.op <= tree.MODIFIER:
            return node.op, slots(node.word)[0].name, phrase(vocabulary, node)
        return node.op, node.args, tuple(map(key, node.parts))

    with reading_in(SOURCE):
        return key(meaning(effect))


class _Writer:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary

    def any(self, effect: Effect) -> str:
        op, args, parts = effect.op, effect.args, effect.parts
        ways = [] if has(effect, tree.LIMIT) else alternatives(effect)
        if ways or op == tree.PAY:
            prices = (" and ".join(map(self.cost, costs)) for costs in ways or [parts[:-1]])
            body = (parts[0] if ways else effect).parts[-1]
            return f"pay {' or '.join(prices)}: {self.any(body)}"
        if op in JOINS:
            return JOINS[op].join(self.within(op, part) for part in parts)
        if op <= tree.MODIFIER:
            return "always " * (op == tree.MODIFIER) + " ".join(self.vocabulary.spelled(effect))
        texts = [self.any(part) for part in parts]
        match op:
            case tree.MAY:
                return f"may {texts[0]}" if args[0] == 1 else f"repeat up-to {args[0]}: {texts[0]}"
            case tree.REPEAT:
                return f"repeat {args[0]}: {texts[0]}"
            case tree.PER:
                every, most = f"{args[0]} " * (args[0] != 1), f" up-to {args[1]}" * (args[1] != 0)
                return f"per {every}{texts[0]}{most}: {texts[1]}"
            case tree.IF if len(parts) == 3:
                then = f"({texts[1]})" if has(parts[1], tree.IF) else texts[1]
                return f"if {texts[0]}: {then} else {texts[2]}"
            case tree.IF:
                return f"if {texts[0]}: {texts[1]}"
            case tree.LIMIT:
                often = "once" if args[0] == 1 else f"{args[0]} times"
                return f"{often} per {tree.PERIODS[args[1]]}: {texts[0]}"
            case tree.WHEN:
                who = ("a rival ", "any player ")[args[0]] if args else ""
                return f"when {who}{texts[0]}: {texts[1]}"
            case tree.OTHERS:
                return f"{_seats(args, texts[0])}: {texts[-1]}"
            case tree.FROM:
                return f"{texts[-1]} from {_seats(args, texts[0])}"
            case tree.END:
                return f"at the end: {texts[0]}"
            case tree.BY_HAND:
                return "by hand"
            case tree.NOT:
                return f"not {self.within(op, parts[0])}"
            case tree.COMPARE:
                return f"{texts[0]} {tree.SIGNS[args[0]]} {texts[1]}"
            case tree.RANK:
                return f"you have the {RANKS[args[0]]} {texts[0]}"
            case tree.ACROSS:
                return f"{PICKS[args[1]]} {GROUPS[args[0]]} {texts[0]}"
            case tree.SEATS:
                return f"{GROUPS[args[0]]}s"
            case tree.POINTS:
                return "points"
        return f"{texts[0]} {BOUNDS[op]} {args[0]}"

    def within(self, op: int, part: Effect) -> str:
        """A part of a list, in brackets unless it binds more tightly."""
        if op in (tree.SEQUENCE, tree.CHOICE):
            is_tight = part.op in (tree.VERB, tree.FROM, tree.BY_HAND, tree.SEQUENCE)
        else:
            is_tight = part.op not in JOINS
        return self.any(part) if is_tight else f"({self.any(part)})"

    def cost(self, cost: Effect) -> str:
        if cost.op == tree.COST:
            return self.any(cost)
        if cost.op == tree.PER and cost.args == (1, 0) and cost.parts[1].op == tree.COST:
            count, leaf = cost.parts
            tokens = zip(slots(leaf.word), self.vocabulary.spelled(leaf), strict=True)
            named = dict(tokens)
            if all(token == "1" for slot, token in named.items() if slot.kind and slot.name == "n"):
                rest = [token for slot, token in named.items() if slot.name != "n" or not slot.kind]
                return f"{' '.join(rest)} equal to {self.any(count)}"
        raise ValueError(_("A price is a fixed amount, or 1 for each thing counted."))


def _seats(args: tuple[int, ...], count: str) -> str:
    group, pick = GROUPS[args[0]], args[1]
    if pick in RANKS:
        return f"the {group} with the {RANKS[pick]} {count}"
    return f"{ARTICLES[pick]} {group}"
