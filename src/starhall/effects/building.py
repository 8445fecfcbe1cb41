"""Builds an effect from the grammar's tree. Forms that mean the same become the same effect."""

from contextlib import suppress
from typing import Any

from lark import Token, Tree

from starhall.effects import tree
from starhall.effects.checking import check_work
from starhall.effects.outline import has
from starhall.effects.tree import Effect
from starhall.effects.vocabulary import NUMBER, Vocabulary, slots
from starhall.effects.words import amount_at
from starhall.engine.errors import unknown
from starhall.locale import _

MOST_DEPTH = 8
WHO = {
    "each rival": (tree.RIVALS, tree.EACH),
    "each player": (tree.PLAYERS, tree.EACH),
    "a rival": (tree.RIVALS, tree.CHOSEN),
    "that rival": (tree.RIVALS, tree.THAT),
}
WATCHED = {"a rival": tree.RIVALS, "any player": tree.PLAYERS}
PICKS = {
    "total": tree.EACH,
    "most": tree.MOST,
    "highest": tree.MOST,
    "fewest": tree.FEWEST,
    "lowest": tree.FEWEST,
}
COMMON_COUNTS = {
    "points": Effect(tree.POINTS),
    "players": Effect(tree.SEATS, args=(tree.PLAYERS,)),
    "rivals": Effect(tree.SEATS, args=(tree.RIVALS,)),
}
"""Every game has these, unless it has a count of the same name."""
MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}

Branch = Tree[Any]


def made(op: int, args: tuple[int, ...], *parts: Effect) -> Effect:
    """A node that is no leaf."""
    return Effect(op, tree.NO_WORD, args, parts)


class Builder:
    """Looks each phrase up in one vocabulary. Its methods raise `ValueError`."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary

    def phrase(self, role: int, branch: Branch) -> Effect:
        """A leaf."""
        return self.vocabulary.read(role, [str(token) for token in branch.children])

    def effect(self, branch: Branch, depth: int) -> Effect:
        """A line, a part of one, or a test."""
        if depth > MOST_DEPTH:
            raise ValueError(_("It nests more than {most} levels deep.", most=MOST_DEPTH))

        def node(op: int, args: tuple[int, ...], *parts: Branch | Effect | None) -> Effect:
            given = [part for part in parts if part is not None]
            read = [p if isinstance(p, Effect) else self.effect(p, depth + 1) for p in given]
            return made(op, args, *read)

        items: list[Any] = branch.children
        match branch.data:
            case "deed":
                return self._deed(*items)
            case "by_hand":
                return Effect(tree.BY_HAND)
            case "always":
                return self.phrase(tree.MODIFIER, items[0])
            case "condition":
                return self.phrase(tree.CONDITION, items[0])
            case "sequence" if len(items) == 1:
                return self.effect(items[0], depth + 1)
            case "sequence" | "both":
                return node(tree.SEQUENCE, (), *items)
            case "choice":
                return node(tree.CHOICE, (), *_options(items))
            case "may":
                return node(tree.MAY, (1,), items[0])
            case "may_repeat":
                return node(tree.MAY, (_number(items[0]),), items[1])
            case "repeat":
                return node(tree.REPEAT, (_number(items[0]),), items[1])
            case "pay":
                return self._pay(_options(items[:-1]), self.effect(items[-1], depth + 1))
            case "per":
                args = (_number(items[0] or "1"), _number(items[2]) if items[2] else 0)
                return node(tree.PER, args, self._count(items[1]), items[3])
            case "branch":
                return node(tree.IF, (), *items)
            case "negation":
                return node(tree.NOT, (), items[0])
            case "all_of" | "test":
                return node(tree.ALL_OF if branch.data == "all_of" else tree.ANY_OF, (), *items)
            case "comparison":
                return self._comparison(items[0], str(items[1]), items[2])
            case "rank":
                return node(tree.RANK, (PICKS[items[0].split()[-1]],), self._own_count(items[1]))
            case "once":
                return node(tree.LIMIT, (1, _period(items[0])), items[1])
            case "limit":
                return node(tree.LIMIT, (_number(items[0]), _period(items[1])), items[2])
            case "others":
                args, count = self._seats(items[0])
                return node(tree.OTHERS, args, *count, items[1])
            case "end":
                return node(tree.END, (), items[0])
        if items[0] and items[0] not in WATCHED:
            raise ValueError(_("Write 'when a rival' or 'when any player'."))
        whose = (WATCHED[items[0]],) if items[0] else ()
        return node(tree.WHEN, whose, self.phrase(tree.TRIGGER, items[1]), items[2])

    def _deed(
        self, phrase: Branch, most: Token | None, count: Branch | None, seats: Branch | None
    ) -> Effect:
        effect = (self._one if most or count else self.phrase)(tree.VERB, phrase)
        if getattr(effect.word, "aimed", False):
            args, rank = self._seats(seats) if seats else (WHO["a rival"], ())
            effect = made(tree.FROM, args, *rank, effect)
        elif seats:
            raise ValueError(
                _("{word} takes nothing from a rival.", word=repr(slots(effect.word)[0].name))
            )
        if count:
            return made(tree.PER, (1, _number(most) if most else 0), self._count(count), effect)
        return made(tree.MAY, (_number(most),), effect) if most else effect

    def _one(self, role: int, phrase: Branch) -> Effect:
        """One of something whose amount the line gives in another way."""
        tokens = [str(token) for token in phrase.children]
        for at in range(len(tokens), 0, -1):
            with suppress(ValueError):
                leaf = self.vocabulary.read(role, [*tokens[:at], "1", *tokens[at:]])
                if amount_at(leaf.word) >= 0 and leaf.args[amount_at(leaf.word)] == 1:
                    return leaf
        leaf = self.phrase(role, phrase)
        if amount_at(leaf.word) >= 0:
            raise ValueError(
                _(
                    "{words} has an amount already. Leave the number out.",
                    words=repr(" ".join(tokens)),
                )
            )
        if role == tree.COST:
            raise ValueError(_("The cost {word} has no amount.", word=repr(tokens[0])))
        return leaf

    def _pay(self, prices: list[Branch], body: Effect) -> Effect:
        ways = [made(tree.PAY, (), *map(self._cost, price.children), body) for price in prices]
        if len(ways) == 1:
            return ways[0]
        if has(body, tree.LIMIT):
            raise ValueError(_("Put the limit before a 'pay' that has alternatives."))
        choice = made(tree.CHOICE, (), *ways)
        check_work(choice)  # At once, since each such 'pay' multiplies the size of the tree.
        return choice

    def _cost(self, branch: Any) -> Effect:
        phrase, count = branch.children
        if count is None:
            return self.phrase(tree.COST, phrase)
        return made(tree.PER, (1, 0), self._count(count), self._one(tree.COST, phrase))

    def _count(self, branch: Any) -> Effect:
        across, phrase = branch.children
        count = self._named_count([str(token) for token in phrase.children])
        if across is None:
            return count
        how, group = across.split()
        return made(tree.ACROSS, (_group(group), PICKS[how]), _of_one_seat(count))

    def _own_count(self, branch: Branch) -> Effect:
        return _of_one_seat(self._count(branch))

    def _named_count(self, tokens: list[str]) -> Effect:
        try:
            return self.vocabulary.read(tree.COUNT, tokens)
        except ValueError:
            if " ".join(tokens) not in COMMON_COUNTS:
                raise
            return COMMON_COUNTS[tokens[0]]

    def _seats(self, branch: Any) -> tuple[tuple[int, int], tuple[Effect, ...]]:
        """The group and the pick, and the count by which it ranks if it does."""
        who, *count = branch.children
        if count:
            words = who.split()
            return (_group(words[1]), PICKS[words[-1]]), (self._own_count(count[0]),)
        if who == "the leader":
            return (tree.PLAYERS, tree.MOST), (self._named_count(["points"]),)
        if who not in WHO:
            raise ValueError(
                _(
                    "{words} follows 'when' only. Write 'each player' or 'a rival'.",
                    words=repr(str(who)),
                )
            )
        return WHO[who], ()

    def _comparison(self, left: Branch | Token, sign: str, right: Branch | Token) -> Effect:
        if isinstance(left, Token):
            return self._comparison(right, MIRRORED.get(sign, sign), left)
        if isinstance(right, Token):
            return compared(self._count(left), sign, int(right))
        if sign == "!=":
            return made(tree.NOT, (), self._comparison(left, "=", right))
        return made(tree.COMPARE, (tree.SIGNS.index(sign),), self._count(left), self._count(right))


def compared(count: Effect, sign: str, number: int) -> Effect:
    """The test of a count against a number."""
    if sign == "!=":
        return made(tree.NOT, (), compared(count, "=", number))
    bound = _number(str(number), int(sign == "<")) + {"<": -1, ">": 1}.get(sign, 0)
    op = tree.EXACTLY if sign == "=" else tree.AT_LEAST if ">" in sign else tree.AT_MOST
    return made(op, (bound,), count)


def _of_one_seat(count: Effect) -> Effect:
    if count.op not in (tree.COUNT, tree.POINTS):
        raise ValueError(_("Players are compared or added up by something that each of them has."))
    return count


def _group(word: str) -> int:
    return tree.RIVALS if word.startswith("rival") else tree.PLAYERS


def _options(options: list[Branch]) -> list[Branch]:
    if len(options) > tree.MOST_OPTIONS:
        raise ValueError(_("A choice has at most {most} options.", most=tree.MOST_OPTIONS))
    return options


def _number(token: str, lowest: int = 1) -> int:
    if not lowest <= int(token) <= NUMBER[-1]:
        raise ValueError(
            _(
                "Expected a number from {low} to {high}, found {found}.",
                low=lowest,
                high=NUMBER[-1],
                found=int(token),
            )
        )
    return int(token)


def _period(token: str) -> int:
    if token not in tree.PERIODS:
        raise ValueError(unknown("period", str(token), tree.PERIODS))
    return tree.PERIODS.index(token)
