# ruff: noqa
"""Words by number, until each game has declared its own as classes."""

from typing import Any

from starhall.effects import vocabulary
from starhall.effects.words import Trigger

TRIGGERS: dict[tuple[str, int], Trigger] = {}
VERBS: list[Any] = []


def Word(*parts: Any, scales: bool = False) -> Any:
    return (*parts, *["", scales][len(parts) - 3 :])


def Vocabulary(kinds: Any, game: str = "", **roles: Any) -> vocabulary.Vocabulary:
    made = []
    for name, base in zip(vocabulary.ROLES, vocabulary.BASES, strict=True):
        for code, pattern, text, icons, scales in roles.get(f"{name}s", ()):
            members = dict.fromkeys(("perform", "count", "holds")) | {
                "text_for": lambda _, args, t=text: t(*args) if callable(t) else t,
                "icons_for": lambda _, args, t=icons or pattern.split()[0]: (
                    t(*args) if callable(t) else t
                ),
            }
            word = type("Coded", (base,), members)(pattern)
            word.scales = scales
            made.append((word, code))
            if game == "save_a_world" and name == "verb" and pattern.startswith("vp "):
                VERBS.append(type(word))
            if base is Trigger:
                TRIGGERS[game, code] = word
    whole = vocabulary.Vocabulary([word for word, _ in made], kinds)
    for word, code in made:
        word.code = code
    return whole
