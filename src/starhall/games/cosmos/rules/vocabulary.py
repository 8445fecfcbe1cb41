"""The words of Cosmos in the effect notation, and checks of parsed lines."""

from starhall.effects import tree
from starhall.effects.parsing import parse
from starhall.effects.vocabulary import Vocabulary, words_in
from starhall.games.cosmos.rules import costs, counts, triggers, verbs
from starhall.locale import N_

SYMBOLS = {"h": "H", "c": "C", "o": "O", "n": "N", "fe": "Fe"}
TRACKS = {"gravity": N_("Gravity"), "rotation": N_("Rotation")}
FEATURES = TRACKS | {"atmosphere": N_("Atmosphere")}
PHASES = {
    "maintenance": N_("Maintenance"),
    "player": N_("Player"),
    "stellar": N_("Stellar"),
    "translation": N_("Translation"),
    "temperature": N_("Temperature"),
}

WORDS = Vocabulary(
    words_in(verbs, costs, counts, triggers),
    kinds={
        "element": SYMBOLS,
        "token": SYMBOLS | {"asteroid": N_("an Asteroid")},
        "need": SYMBOLS | {"any": N_("of any element")},
        "track": TRACKS,
        "feature": FEATURES,
        "phase": PHASES,
        "steps": range(1, 13),
        "few": range(1, 7),
        "change": range(-3, 4),
    },
    any_titles={"feature": N_("your planet")},
)


def is_waiver(line: str) -> bool:
    """Whether an extended effect only waives a cost, which any kind of card may do."""
    return isinstance(parse(WORDS, line).word, triggers.Waiver)


def always_cycles(line: str) -> bool:
    """Whether an effect takes back the play area, whatever happens."""
    effect = parse(WORDS, line)
    clauses = effect.parts if effect.op == tree.SEQUENCE else (effect,)
    return any(isinstance(each.word, verbs.CosmosVerb) and each.word.cycles for each in clauses)
