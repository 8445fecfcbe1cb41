"""Random effect lines from the grammar, and random packs that a game's schema accepts."""

import gzip
import json
from pathlib import Path

from starhall.effects import tree
from starhall.effects.checking import scoring_verbs
from starhall.effects.vocabulary import slots
from starhall.packs.formats.reading import pack_shape

FROZEN = Path(__file__).parents[1] / "conformance" / "format-1"
SIGNS = [*tree.SIGNS, "!="]


class Writer:
    """Writes random parts of lines, in all the forms that a vocabulary has taken up."""

    def __init__(self, rng, vocabulary):
        self.rng, self.vocabulary = rng, vocabulary

    def pick(self, *forms):
        """One of the forms, each a text or a function. A false one is left out."""
        form = self.rng.choice([each for each in forms if each or each == ""])
        return form() if callable(form) else form

    def word(self, role, among=None, *, amount=True):
        words = among or self.vocabulary.words(role)
        if not words:
            return "nothing"
        rng, tokens = self.rng, []
        for slot in slots(rng.choice(words)):
            kind = list(self.vocabulary.kind(slot)) if slot.kind else [slot.name]
            if (amount or slot.name != "n") and (not slot.default or rng.random() < 0.6):
                small = isinstance(kind[0], int) and rng.random() < 0.9
                tokens.append(str(rng.choice(kind[:3] if small else kind)))
        return " ".join(tokens)

    def own_count(self):
        is_points = self.vocabulary.rivals and self.rng.random() < 0.15
        return "points" if is_points else self.word(tree.COUNT)

    def count(self):
        if not self.vocabulary.rivals or self.rng.random() < 0.6:
            return self.own_count()
        across = f"{self.pick('total', 'highest', 'lowest')} {self.pick('rival', 'player')}"
        return self.pick(f"{across} {self.own_count()}", self.pick("players", "rivals"))

    def seats(self):
        ranked = f"the {self.pick('player', 'rival')} with the {self.pick('most', 'fewest')}"
        named = ("each rival", "each player", "a rival", "the leader")
        return self.pick(*named, f"{ranked} {self.own_count()}")

    def test(self, depth=1):
        def joined():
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

    def cost(self):
        if self.vocabulary.counted_costs and self.rng.random() < 0.2:
            return f"{self.word(tree.COST, amount=False)} equal to {self.count()}"
        return self.word(tree.COST)

    def deed(self):
        aimed = [word for word in self.vocabulary.words(tree.VERB) if word.aimed]
        if self.rng.random() < 0.75:
            return self.word(tree.VERB)
        return self.pick(
            f"{self.word(tree.VERB, amount=False)} equal to {self.count()}",
            f"{self.word(tree.VERB, amount=False)} up-to 2",
            bool(aimed) and f"{self.word(tree.VERB, aimed)} from {self.seats()}",
            bool(self.vocabulary.quantities) and "by hand",
        )

    def clause(self, depth):
        def inner():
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

    def lasting(self):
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
        return f"when {trigger}: ({self.clause(2)})"


def line(rng, field):
    """A line for a field with this `Line`. The schema may still refuse it."""
    writer = Writer(rng, field.vocabulary)
    if field.form in ("count", "test"):
        return writer.word(tree.COUNT) if field.form == "count" else writer.test()
    if field.form == "instant" or (field.form == "any" and rng.random() < 0.5):
        return writer.clause(3)
    return writer.lasting()


def _other(rng, shape, old):
    if shape.line:
        return line(rng, shape.line)
    if shape.choices:
        return rng.choice(shape.choices)
    if shape.kind == "number":
        low, high = shape.low or 0, shape.high or 9
        return rng.choice([low, high, rng.randint(low, high)])
    if shape.kind == "list" and old:
        at = rng.randrange(len(old))
        changed = [*old[:at], _other(rng, shape.at(at), old[at]), *old[at + 1 :]]
        return rng.choice([changed, changed, old[:at], [*old, old[at]]])
    if shape.kind == "table" and old:
        key = rng.choice(list(old))
        return old | {key: _other(rng, shape.at(key), old[key])}
    return not old if shape.kind == "flag" else old


def random_pack(rng, game, changes, *, effects):
    """A kept record's pack with so many tries at another effect, or else at any other value."""
    schema, shape = game.hook("components"), pack_shape(game)
    pack = json.loads(gzip.decompress((FROZEN / f"{game.name}.json.gz").read_bytes()))["pack"]
    places = [
        (entry, name, shape.at(*key, name))
        for key, entry in shape.entries(pack)
        for name in entry
        if name not in ("name", "source") and bool(shape.at(*key, name).line) == effects
    ]
    for entry, name, field in rng.choices(places, k=changes) if places else ():
        old, entry[name] = entry[name], _other(rng, field, entry[name])
        if schema.examined(pack)[1]:
            entry[name] = old
    return pack
