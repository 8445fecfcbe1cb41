"""Random lines from a vocabulary, for training and for tests. A schema may still refuse them."""

import random
from collections.abc import Callable, Sequence

from starhall.effects import tree
from starhall.effects.checking import scoring_verbs
from starhall.effects.vocabulary import Vocabulary, slots
from starhall.effects.words import Verb, Word

SIGNS = [*tree.SIGNS, "!="]

Form = str | bool | Callable[[], str]


class Writer:
    """Writes random parts of lines, in all the forms that a vocabulary has taken up.

    One that is `tame` keeps to small numbers and short lines, as printed cards do.
    """

    def __init__(self, rng: random.Random, vocabulary: Vocabulary, *, tame: bool = False) -> None:
        self.rng, self.vocabulary, self.tame = rng, vocabulary, tame

    def pick(self, *forms: Form) -> str:
        """One of the forms, each a text or a function. A false one is left out."""
        form = self.rng.choice([each for each in forms if each or each == ""])
        return form() if callable(form) else str(form)

    def word(self, role: int, among: Sequence[Word] = (), *, amount: bool = True) -> str:
        """A word of a role with its arguments, perhaps without its `amount`."""
        words = among or self.vocabulary.words(role)
        if not words:
            return "nothing"
        rng, tokens = self.rng, []
        for slot in slots(rng.choice(words)):
            kind: list[str | int] = list(self.vocabulary.kind(slot)) if slot.kind else [slot.name]
            if (amount or slot.name != "n") and (not slot.default or rng.random() < 0.6):
                small = isinstance(kind[0], int) and (self.tame or rng.random() < 0.9)
                tokens.append(str(rng.choice(kind[:3] if small else kind)))
        return " ".join(tokens)

    def own_count(self) -> str:
        """A count of one seat's things."""
        is_points = self.vocabulary.rivals and self.rng.random() < 0.15
        return "points" if is_points else self.word(tree.COUNT)

    def count(self) -> str:
        """Any count."""
        if not self.vocabulary.rivals or self.rng.random() < 0.6:
            return self.own_count()
        across = f"{self.pick('total', 'highest', 'lowest')} {self.pick('rival', 'player')}"
        return self.pick(f"{across} {self.own_count()}", self.pick("players", "rivals"))

    def seats(self) -> str:
        """Whom an effect is for."""
        ranked = f"the {self.pick('player', 'rival')} with the {self.pick('most', 'fewest')}"
        named = ("each rival", "each player", "a rival", "the leader")
        return self.pick(*named, f"{ranked} {self.own_count()}")

    def test(self, depth: int = 1) -> str:
        """What follows `if`."""

        def joined() -> str:
            return f"({self.test(depth - 1)} {self.pick('and', 'or')} {self.test(depth - 1)})"

        return self.pick("", "", "not ") + self.pick(
            bool(self.vocabulary.words(tree.CONDITION)) and self.word(tree.CONDITION),
            f"{self.count()} {self.pick(*SIGNS)} {self.rng.randint(1, 3)}",
            f"{self.count()} = {self.rng.randint(0, 2)}",
            f"{self.count()} {self.pick(*SIGNS)} {self.count()}",
            self.vocabulary.rivals
            and f"you have the {self.pick('most', 'fewest')} {self.own_count()}",
            depth > 0 and joined,
        )

    def cost(self) -> str:
        """What follows `pay`."""
        if self.vocabulary.counted_costs and self.rng.random() < 0.2:
            return f"{self.word(tree.COST, amount=False)} equal to {self.count()}"
        return self.word(tree.COST)

    def deed(self) -> str:
        """One verb."""
        verbs = self.vocabulary.words(tree.VERB)
        aimed = [word for word in verbs if isinstance(word, Verb) and word.aimed]
        if self.rng.random() < 0.75:
            return self.word(tree.VERB)
        return self.pick(
            f"{self.word(tree.VERB, amount=False)} equal to {self.count()}",
            f"{self.word(tree.VERB, amount=False)} up-to 2",
            bool(aimed) and f"{self.word(tree.VERB, aimed)} from {self.seats()}",
            bool(self.vocabulary.quantities) and "by hand",
        )

    def clause(self, depth: int) -> str:
        """An instant effect, nested so deep at most."""

        def inner() -> str:
            return f"({self.clause(depth - 1)})"

        if depth == 0 or self.rng.random() < 0.3:
            return self.deed()
        pick = self.pick
        return pick(
            lambda: f"{inner()} {pick('and', 'or', ';')} {inner()}",
            lambda: f"may {inner()}",
            lambda: f"pay {self.cost()}: {inner()}",
            lambda: f"pay {self.cost()} {pick('and', 'or', ': pay')} {self.cost()}: {inner()}",
            lambda: f"repeat {pick('', 'up-to')} {self.rng.randint(1, 3)}: {inner()}",
            lambda: f"per {pick('', '2')} {self.count()} {pick('', 'up-to 3')}: {inner()}",
            lambda: f"if {self.test()}: {inner()} else {inner()}",
            lambda: f"if {self.test()}: {inner()}",
            lambda: f"once per {pick(*tree.PERIODS)}: {inner()}",
            self.vocabulary.rivals and (lambda: f"{self.seats()}: {inner()}"),
        )

    def lasting(self, depth: int = 2) -> str:
        """A `when`, an `always`, or end scoring."""
        roll, scoring = self.rng.random(), scoring_verbs(self.vocabulary)
        if roll > 0.85:
            return f"always {self.word(tree.MODIFIER)}"
        if roll > 0.65 and scoring:
            score = self.word(tree.VERB, scoring)
            return "at the end: " + self.pick(
                f"per {self.count()}: {score}",
                f"if {self.test()}: {score}",
                bool(self.vocabulary.quantities) and "by hand",
            )
        watched = [word for word in self.vocabulary.words(tree.TRIGGER) if "{who}" in word.text]
        if roll < 0.25 and watched:
            trigger = f"{self.pick('a rival', 'any player')} {self.word(tree.TRIGGER, watched)}"
        else:
            trigger = self.word(tree.TRIGGER)
        return f"when {trigger}: ({self.clause(depth)})"

    def line(self, form: str, depth: int = 3) -> str:
        """A whole line in one of the forms of `parsing.Form`."""
        if form in ("count", "test"):
            return self.word(tree.COUNT) if form == "count" else self.test()
        if form == "instant" or (form == "any" and self.rng.random() < 0.5):
            return self.clause(depth)
        return self.lasting(depth - 1)
