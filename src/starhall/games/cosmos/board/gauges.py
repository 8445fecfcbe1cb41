"""The spaces of a player board: the two tracks, the Atmosphere and the thermometer."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from starhall.locale import _, sentences

if TYPE_CHECKING:
    from starhall.games.cosmos.board.labels import Labels


class Step(NamedTuple):
    """A space of Gravity or Rotation. `gives` is its reach or its actions."""

    price: Sequence[str]
    is_reached: bool
    is_current: bool
    gives: int
    extends: bool
    worth: int
    tip: str


class Layer(NamedTuple):
    """A layer of Atmosphere. `spaces` says of each whether it is filled."""

    name: str
    element: str
    spaces: list[bool]
    is_complete: bool
    share: float
    worth: int
    state: str


class Degree(NamedTuple):
    """A space of the thermometer."""

    degrees: int
    worth: int
    is_ideal: bool
    is_current: bool


def steps(
    labels: "Labels",
    microorganism: str | None,
    name: str,
    at: int,
    costs: Sequence[Sequence[str]] | None = None,
) -> list[Step]:
    """A track with its marker, at a player's prices or else the printed ones."""
    track, is_gravity = labels.tracks[name], name == "gravity"
    gives = labels.reaches(microorganism) if is_gravity else labels.pack.rotation.actions
    prices: list[Sequence[str]] = [[], *(track.costs if costs is None else costs)]
    found = []
    for n, price in enumerate(prices):
        gifts = labels.step(microorganism, name, n)
        tip = sentences(
            _("Step {n} of {track} gives {gifts}.", n=n, track=labels.category(name), gifts=gifts),
            _("It costs {price}.", price=labels.tokens(price)) if n > at else "",
        )
        extends = is_gravity and n >= labels.pack.gravity.extended
        found.append(Step(price, n <= at, n == at, gives[n], extends, track.points[n], tip))
    return found


def layers(labels: "Labels", deposits: Mapping[str, int]) -> list[Layer]:
    """The Atmosphere, with so many deposits on each layer."""
    found = []
    for name, layer in labels.pack.layers.items():
        filled, count = deposits[name], layer.count
        spaces = [n < filled for n in range(count)]
        state = _(
            "The {layer} layer has {n} of {all}.", layer=layer.shown_name, n=filled, all=count
        )
        share = round(filled / count, 2)
        found.append(Layer(name, layer.element, spaces, all(spaces), share, layer.points, state))
    return found


def thermometer(labels: "Labels", microorganism: str | None, at: int | None) -> list[Degree]:
    """The temperature track, with its marker if it has one."""
    track, worth = labels.pack.temperature, labels.temperature_points(microorganism)
    return [
        Degree(each, worth[n], n == track.ideal, n == at) for n, each in enumerate(track.degrees)
    ]
