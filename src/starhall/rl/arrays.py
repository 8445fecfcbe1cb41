"""A game's observations as arrays, and the names of their parts."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import gcd, prod
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from starhall.effects.observing import decisions
from starhall.effects.running import EffectState
from starhall.engine.definition import GAMES_KEPT
from starhall.engine.errors import SetupError
from starhall.engine.game import Game
from starhall.engine.observation import BINARY, MOST, Sheet, Writer, action_mask
from starhall.engine.perspective import Perspective, build_view
from starhall.engine.state import State
from starhall.engine.steps import Decision

DIGEST_SLOTS = range(1024)
ROWS_AT_ONCE = 16
"""NumPy copies factors into a buffer to multiply short rows, so they are joined into long ones."""
BYTE, FLOAT, MASK = np.dtype(np.uint8), np.dtype(np.float32), np.dtype(np.int8)


@dataclass(frozen=True)
class Field:
    """A named part of an observation."""

    name: str
    start: int
    labels: tuple[tuple[str, ...], ...]
    """The names along each axis."""
    scale: int
    """The array holds the field's whole numbers divided by this."""
    most: int
    """No whole number in the field is greater."""
    meaning: str = ""
    """What the numbers stand for, in a sentence or two."""

    @property
    def shape(self) -> tuple[int, ...]:
        """Empty for a single number."""
        return tuple(len(axis) for axis in self.labels)

    @property
    def slice(self) -> slice:
        """Where the field lies in the array."""
        return slice(self.start, self.start + prod(self.shape))


class Layout:
    """Makes and explains the observations of one game, with its options and pack."""

    def __init__(self, game: Game) -> None:
        definition, state = game.setup.definition, game.new_state(0)
        self.game = game
        hook = definition.hook("observation") if definition.observation else _write_digest
        kinds = _decisions(state)
        names = [re.sub(r"\B(?=[A-Z])", "-", kind.__name__).lower() for kind in kinds]
        self.writer = Writer(state, hook, kinds, names)
        self.size, noted = self.writer.size, self.writer.noted
        self.fields = {each[0]: _field(*each) for each in noted}
        if len(self.fields) < len(noted):
            raise SetupError(f"The observation of {game.name} uses a field's name twice.")
        sizes = [prod(field.shape) for field in self.fields.values()]
        scales = np.repeat([field.scale for field in self.fields.values()], sizes)
        self._factors = (1 / scales).astype(np.float32)
        most = np.repeat([field.most for field in self.fields.values()], sizes)
        self.high: NDArray[np.float32] = most.astype(np.float32) * self._factors
        """The greatest value of each entry. The least is 0."""

    def observe(self, seen: Perspective) -> NDArray[np.float32]:
        """The observation of a perspective, so that a trained policy can play as a bot."""
        if seen.game is not self.game and seen.game.setup.recipe() != self.game.setup.recipe():
            raise SetupError(f"This layout is for {self.game!r} with its pack, not {seen.game!r}.")
        if seen.seat is None:
            raise SetupError("An observation belongs to a seat. A spectator has none.")
        return self.of(seen.sample(0), seen.seat)

    def mask(self, seen: Perspective) -> NDArray[np.int8]:
        """A 1 for each legal action of a perspective."""
        mask = np.zeros(self.game.num_actions, np.int8)
        mask[seen.legal_actions()] = 1
        return mask

    def unpack(self, observation: ArrayLike) -> dict[str, NDArray[np.int64]]:
        """The whole numbers of an observation, or of a batch, by name and in their shapes."""
        array = np.asarray(observation)
        if array.shape[-1:] != (self.size,):
            raise SetupError(f"An observation has {self.size} entries, not shape {array.shape}.")
        whole = np.rint(array / self._factors).astype(np.int64)
        return {
            name: whole[..., field.slice].reshape(array.shape[:-1] + field.shape)
            for name, field in self.fields.items()
        }

    def of(self, state: State, seat: int) -> NDArray[np.float32]:
        """What a seat of a full state observes. It reads no secret, so nothing is resampled."""
        array = np.frombuffer(self.writer.write(state, seat), BYTE).astype(FLOAT)
        array *= self._factors
        return array

    def raw(self, state: State, seat: int) -> bytearray:
        """The same before it is scaled, one byte an entry."""
        return self.writer.write(state, seat)

    def __str__(self) -> str:
        lines = [f"{'field':<32}{'start':>6}{'scale':>6}  shape, and the last axis"]
        for name, field in self.fields.items():
            last = field.labels[-1] if field.labels else ()
            shown = ", ".join(last if len(last) <= 6 else (*last[:3], "...", last[-1]))
            shape = " x ".join(map(str, field.shape))
            lines.append(f"{name:<32}{field.start:>6}{field.scale:>6}  {shape:<9}{shown}".rstrip())
        return "\n".join(lines)

    def __reduce__(self) -> tuple[Any, ...]:
        return (layout, (self.game,))


class Rows:
    """The sheet of a batch, which keeps its lasting parts from one step to the next."""

    def __init__(self, layout: Layout, count: int) -> None:
        self._layout, self._count = layout, count
        self._sheet = layout.writer.sheet(layout.game.new_state(0), count)
        self._sheet.remember(layout.writer.lasting)
        kept = np.zeros(layout.size, BYTE)
        for part in layout.writer.lasting:
            kept[part] = MOST
        joined = gcd(count, ROWS_AT_ONCE)
        self._kept, self._factors = np.tile(kept, joined), np.tile(layout._factors, joined)
        self._bytes = np.frombuffer(self._sheet.data, BYTE).reshape(count // joined, -1)

    def cleared(self) -> Sheet:
        """The sheet, ready for every row to be written in order."""
        self._bytes &= self._kept
        self._sheet.rewind()
        return self._sheet

    def scaled(self) -> NDArray[np.float32]:
        """The observations that it holds, as a new array."""
        array = self._bytes.astype(FLOAT)
        array *= self._factors
        return array.reshape(self._count, -1)

    def __reduce__(self) -> tuple[Any, ...]:
        return (Rows, (self._layout, self._count))


@lru_cache(maxsize=GAMES_KEPT)
def layout(game: Game) -> Layout:
    """The layout of a game's observations."""
    return Layout(game)


def mask_of(state: State, seat: int) -> NDArray[np.int8]:
    """A 1 for each action that a seat of a full state may take now."""
    return np.frombuffer(action_mask(state, seat), MASK)


def _field(name: str, start: int, axes: list[Any], scale: int, meaning: str) -> Field:
    labels = tuple(
        tuple(" ".join(map(str, each)) if isinstance(each, tuple) else str(each) for each in axis)
        for axis in axes
    )
    return Field(name, start, labels, max(scale, 1), 1 if scale == BINARY else MOST, meaning)


def _decisions(state: State) -> list[type]:
    """The kinds of decision that are defined beside a game's state, without their mere bases."""
    module = type(state).__module__
    package = f"{module.rpartition('.')[0] or module}."
    found: set[type] = set(decisions(state.script)) if isinstance(state, EffectState) else set()
    waiting: list[type] = [Decision]
    while waiting:
        kind = waiting.pop()
        waiting.extend(kind.__subclasses__())
        if f"{kind.__module__}.".startswith(package):
            found.add(kind)
    found -= set(state.game.never_asked)
    usable = [kind for kind in found if getattr(kind, "actions") is not Decision.actions]  # noqa: B009
    return sorted(usable, key=lambda kind: (kind.__name__, kind.__module__))


def _write_digest(state: State, sheet: Sheet) -> None:
    """For a game without a hook: every value in the view, hashed to a slot by its path."""
    slots = [0] * len(DIGEST_SLOTS)
    for path, amount in _leaves("", build_view(state, sheet.seat)):
        slots[zlib.crc32(path.encode()) % len(slots)] += amount
    sheet.numbers("digest", DIGEST_SLOTS, slots, 4)
    sheet.explain("Every value of the seat's view, added to a slot that its name is hashed to.")


def _leaves(path: str, value: object) -> Iterator[tuple[str, int]]:
    if isinstance(value, dict | list | tuple):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(f"{path}/{key}", item)
    elif isinstance(value, int | float):
        yield (path if value >= 0 else f"{path}<0"), round(abs(value)) + 1
    elif value is not None:
        yield f"{path}={value}", 1
