"""Modes and table options, declared once for `load`, the command line and the set-up page."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from starhall.engine.errors import SetupError, quote, unknown
from starhall.locale import _, either

SWITCH_WORDS = {"true": True, "yes": True, "on": True, "1": True}
SWITCH_WORDS |= {"false": False, "no": False, "off": False, "0": False}


@dataclass(frozen=True)
class Mode:
    """A way to play. In a `team` mode the seats win or lose together, against the game."""

    name: str
    title: str
    summary: str
    players: tuple[int, ...]
    team: bool = False
    endings: tuple[str, ...] = ()
    """Those of the game's endings that can occur in this mode, if not all can."""


@dataclass(frozen=True)
class Option:
    """A switch, a whole number within `limits`, or one of `choices` (value to title).

    It exists in the named `modes`, or in all. Two options may share a name if their modes differ.
    """

    name: str
    title: str
    summary: str
    default: bool | int | str
    choices: Mapping[str, str] = field(default_factory=dict)
    limits: tuple[int, int] = (0, 0)
    modes: tuple[str, ...] = ()
    close_call: bool = False
    """The rulebook can be read both ways; the default is our ruling."""

    def exists_in(self, mode: str) -> bool:
        """Whether the option applies to a mode."""
        return not self.modes or mode in self.modes

    def read(self, value: object) -> bool | int | str:
        """Check a value, which may be text as someone typed it."""
        if isinstance(self.default, bool):
            if _word(value) not in SWITCH_WORDS:
                raise SetupError(
                    _(
                        "The option {option} is true or false, not {given}.",
                        option=self.name,
                        given=quote(value),
                    )
                )
            return SWITCH_WORDS[_word(value)]
        if isinstance(self.default, int):
            number, (low, high) = _number(value), self.limits
            if number is None or not low <= number <= high:
                raise SetupError(
                    _(
                        "The option {option} is a whole number from {low} to {high}, not {given}.",
                        option=self.name,
                        low=low,
                        high=high,
                        given=quote(value),
                    )
                )
            return number
        if _word(value) not in self.choices:
            raise SetupError(unknown(self.name, value, self.choices))
        return _word(value)


def resolve_options(
    title: str, modes: tuple[Mode, ...], options: tuple[Option, ...], given: Mapping[str, object]
) -> dict[str, Any]:
    """`mode`, `players` and every option of that mode, checked, with defaults filled in."""
    rest = {_word(key).replace("-", "_"): value for key, value in given.items()}
    mode, players = _mode_and_players(
        title, modes, rest.pop("mode", None), rest.pop("players", None)
    )
    resolved: dict[str, Any] = {"mode": mode.name, "players": players}
    for option in options:
        if option.exists_in(mode.name):
            resolved[option.name] = option.read(rest.pop(option.name, option.default))
    for name in rest:
        elsewhere = [m for option in options if option.name == name for m in option.modes]
        if elsewhere:
            raise SetupError(
                _(
                    "The option {option} needs the mode {modes}.",
                    option=name,
                    modes=either(elsewhere),
                )
            )
        raise SetupError(unknown("option", name, resolved))
    return resolved


def _mode_and_players(
    title: str, modes: tuple[Mode, ...], name: object, players: object
) -> tuple[Mode, int]:
    fitting = [mode for mode in modes if name is None or _bare(mode.name) == _bare(name)]
    if not fitting:
        raise SetupError(unknown("mode", name, [mode.name for mode in modes]))
    if players is None:
        return fitting[0], fitting[0].players[0]
    count = _number(players)
    for mode in fitting:
        if count is not None and count in mode.players:
            return mode, count
    counts = sorted({count for mode in fitting for count in mode.players})
    game = title if name is None else _("{game} in {mode} mode", game=title, mode=fitting[0].name)
    low, high, given = counts[0], counts[-1], quote(players)
    if low < high:
        raise SetupError(
            _(
                "{game} takes {low} to {high} players, not {given}.",
                game=game,
                low=low,
                high=high,
                given=given,
            )
        )
    if low == 1:
        raise SetupError(_("{game} takes 1 player, not {given}.", game=game, given=given))
    raise SetupError(_("{game} takes {n} players, not {given}.", game=game, n=low, given=given))


def _word(value: object) -> str:
    return "-".join(str(value).lower().replace("_", " ").split())


def _bare(value: object) -> str:
    return _word(value).replace("-", "")


def _number(value: object) -> int | None:
    try:
        return int(str(value))
    except ValueError:
        return None
