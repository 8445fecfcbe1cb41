"""Every roll and draw. Chance is decided when it is seen, so no future order exists."""

import operator
import secrets
from enum import Enum
from typing import Final, SupportsIndex, final

from mypy_extensions import i64, mypyc_attr

from starhall.engine.audience import EVERYONE
from starhall.engine.errors import RecordError, quote

WORD: Final = 0xFFFFFFFF
WARM_UP: Final = 12


@final
class Source:
    """Something random, such as a die or a deck, and the name of each face it can show."""

    def __init__(self, label: str, names: tuple[str, ...]) -> None:
        self.label = label
        self.names = names

    def outcome(self, face: int) -> str:
        """The name that records and test scripts use, such as `die 5`."""
        return f"{self.label} {self.names[face]}"


@final
class Outcome:
    """What one roll or draw gave, and who saw it."""

    def __init__(self, name: str, audience: int) -> None:
        self.name = name
        self.audience = audience


class DrawNeeded(Exception):
    """A stopping tape ran out at a draw. The state that raised it is half changed."""

    def __init__(self, source: Source, odds: dict[str, float], audience: int) -> None:
        super().__init__(f"An outcome of {source.label!r} is needed.")
        self.source = source
        self.label = source.label
        self.odds = odds
        self.audience = audience


class Then(Enum):
    """What a tape does once its script is used up."""

    SEEDED = 1
    ENTROPY = 2
    STOP = 3


@final
class Tape:
    """Scripts outcomes by name, and notes every outcome."""

    def __init__(self, script: list[str], then: Then) -> None:
        self.script = script
        self.then = then
        self.outcomes: list[Outcome] = []

    def unused(self) -> list[str]:
        """The scripted outcomes that no draw has asked for."""
        return self.script[len(self.outcomes) :]


@final
@mypyc_attr(acyclic=True)
class Chance:
    """A seeded sfc32 generator, small enough to clone with every state, and an optional tape."""

    def __init__(self) -> None:
        self.a: i64 = 0
        self.b: i64 = 0
        self.c: i64 = 0
        self.counter: i64 = 1
        self.draws = 0
        self.tape: Tape | None = None

    def seed(self, seed: int) -> None:
        """Start the sequence that belongs to a seed; its low 96 bits count."""
        self.a = seed & WORD
        self.b = (seed >> 32) & WORD
        self.c = (seed >> 64) & WORD
        self.counter = 1
        for _ in range(WARM_UP):
            self.below(1)

    def follow(self, other: "Chance") -> None:
        """Continue exactly as another generator would."""
        self.a = other.a
        self.b = other.b
        self.c = other.c
        self.counter = other.counter

    def words(self) -> list[int]:
        """The generator as plain numbers."""
        return [int(self.a), int(self.b), int(self.c), int(self.counter)]

    def set_words(self, words: list[int]) -> None:
        """Continue from what `words` gave."""
        self.a, self.b, self.c, self.counter = [word & WORD for word in words]

    def below(self, limit: int) -> int:
        """A raw number under `limit`. It has no name, so rules never call this."""
        b = self.b
        c = self.c
        result = (self.a + b + self.counter) & WORD
        self.counter = (self.counter + 1) & WORD
        self.a = b ^ (b >> 9)
        self.b = (c + (c << 3)) & WORD
        self.c = (((c << 21) | (c >> 11)) + result) & WORD
        return int(result) % limit

    def roll(self, source: Source) -> int:
        """One of the source's faces, all equally likely, seen by everyone."""
        self.draws += 1
        if self.tape is None:
            return self.below(len(source.names))
        return self._from_tape(self.tape, source, list(range(len(source.names))), EVERYONE)

    def pick(self, source: Source, faces: list[int], audience: int = EVERYONE) -> int:
        """The position of one of `faces`, in which a face may occur many times."""
        self.draws += 1
        if self.tape is None:
            return self.below(len(faces))
        return self._from_tape(self.tape, source, faces, audience)

    def _from_tape(self, tape: Tape, source: Source, faces: list[int], audience: int) -> int:
        if len(tape.outcomes) < len(tape.script):
            position = _position_of(tape.script[len(tape.outcomes)], source, faces)
        elif tape.then is Then.SEEDED:
            position = self.below(len(faces))
        elif tape.then is Then.ENTROPY:
            position = secrets.randbelow(len(faces))
        else:
            odds = {source.outcome(face): faces.count(face) / len(faces) for face in faces}
            raise DrawNeeded(source, odds, audience)
        tape.outcomes.append(Outcome(source.outcome(faces[position]), audience))
        return position


def _position_of(name: str, source: Source, faces: list[int]) -> int:
    for position, face in enumerate(faces):
        if source.outcome(face) == name:
            return position
    raise RecordError(f"{quote(name)} is not a possible outcome of {source.label!r} here.")


def seed_or_entropy(seed: SupportsIndex | None) -> int:
    """The seed as a plain integer, or a fresh one from the system."""
    return secrets.randbits(96) if seed is None else operator.index(seed)
