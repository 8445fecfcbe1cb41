"""Each kind of event, with the type of its facts."""

from typing import NotRequired

from typing_extensions import TypedDict

from starhall.kit import TURN, Kind


class Round(TypedDict):
    round: int


class Signing(TypedDict):
    contract: NotRequired[str]


class Roll(TypedDict):
    face: int


class Find(TypedDict):
    cargo: str


BEGUN = Kind(TURN, Round)
SIGNED = Kind("signed", Signing, secret=("contract",))
ROLLED, LEAKED = Kind("rolled", Roll), Kind("leaked", Roll)
FOUND, RAISED = Kind("found", Find), Kind("raised", Find)
