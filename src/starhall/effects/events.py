"""The events that the notation itself emits, in any game."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from starhall.engine.events import Kind


class RivalChosen(TypedDict):
    """A player named the rival whom an effect means."""

    rival: int


class HandBegun(TypedDict):
    """A player begins to carry out a card by hand, or begins `again` after an objection."""

    again: bool
    title: NotRequired[str]
    """The card's printed name, if the game tells it."""


class Adjustment(TypedDict):
    """A change, made by hand, in one seat's quantity."""

    whose: int
    quantity: str
    change: int


class HandAnswer(TypedDict):
    """A rival's answer to the changes. An objection undoes all of them."""

    accepted: bool


class HandEnded(TypedDict):
    """The changes stand, none was made, or the card lapsed after a second objection."""

    outcome: Literal["stands", "unchanged", "lapsed"]


RIVAL_CHOSEN = Kind("rival-chosen", RivalChosen)
HAND_BEGUN = Kind("by-hand-begun", HandBegun)
HAND_ADJUSTED = Kind("by-hand-adjusted", Adjustment)
HAND_ANSWERED = Kind("by-hand-answered", HandAnswer)
HAND_ENDED = Kind("by-hand-ended", HandEnded)
