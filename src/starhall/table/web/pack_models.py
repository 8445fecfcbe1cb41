"""The bodies of the routes that keep and edit packs. They are public, like those in `models`."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from starhall.packs.editing.fields import Mistake
from starhall.packs.formats.files import MOST_ITEMS, MOST_LETTERS
from starhall.packs.schema import Name
from starhall.table.web.models import Admission, Body, Word

Number = Annotated[int, Field(ge=1, le=10**9)]
Text = Annotated[str, Field(max_length=MOST_LETTERS)]
Cells = Annotated[list[Text], Field(max_length=MOST_ITEMS)]
Typed = Annotated[
    dict[Word, Text | Cells | dict[Word, Text]],
    Field(description="By field: its text as people type it, or the text of each of its cells."),
]
Stamp = Annotated[Word, Field(description="The component's `stamp` as you last saw it.")]


class Pack(BaseModel):
    """A pack. Of its `total` of values, `stand_ins` are Starhall's own."""

    id: str
    game: str
    name: str
    version: int
    total: int
    stand_ins: int
    yours: bool = Field(False, description="Whether the caller's key holds it.")
    shared: bool = Field(True, description="Whether every visitor is offered it.")
    playable: bool = Field(True, description="Whether its components fit together.")
    revision: int | None = Field(None, description="Null for an upload, which never changes.")


class UploadedPack(Pack):
    """A pack that was kept. `notices` names each file whose encoding had to be assumed."""

    notices: list[str]


class NewPack(UploadedPack):
    """A pack with the caller's key, which is new if the caller had none."""

    key: str | None


class Copying(Body):
    """What a new pack begins as."""

    game: Word
    pack: Word | None = Field(
        None, description="A pack's id, or `house@N`, for the newest built-in one."
    )
    name: Name | None = None


class Settings(Body):
    """What is left out stays as it is."""

    name: Name | None = None
    shared: bool | None = None


class Revision(BaseModel):
    """A saved step, with its time in seconds since 1970."""

    number: int
    saved: float
    change: dict[str, Any] = Field(description="Its `kind`, and facts such as a card's `name`.")


class AtRevision(Body):
    """A change to much of a pack, which names the latest revision that its sender has seen."""

    revision: Number


class Moving(AtRevision):
    """The version of the built-in pack on which the pack is to rest."""

    to: Word = Field(description="Such as `house@2`.")


class Clearing(AtRevision):
    """The cards to take out."""

    section: Word
    group: Word | None = Field(None, description="Only one of the section's decks.")
    everything: bool = Field(False, description="Also the cards that Starhall did not make up.")


class Values(Body):
    """A field that is left out stays as it is saved."""

    values: Typed


class Saving(Values):
    """A changed value gets the source `printed`."""

    stamp: Stamp
    confirm: bool = Field(False, description="So do the stand-ins that are left unchanged.")


class Drafting(Body):
    """Null for `values` drops the draft."""

    values: Typed | None
    stamp: Stamp


class Component(BaseModel):
    """A component as a form shows it."""

    component: str
    stamp: str = Field(description="It changes whenever the component or its draft does.")
    values: Typed
    is_saved: bool = Field(description="Whether the pack holds a component here.")
    has_draft: bool


class Next(BaseModel):
    """The pack after a step, and the component with which to go on."""

    pack: Pack
    next: str


class Saved(Component, Next):
    """A new card's `component` names it by its new id."""

    mistakes: list[Mistake]


class Preview(BaseModel):
    """`html` needs the board's style sheets, and is empty if nothing can be drawn."""

    html: str
    reads: dict[str, str] = Field(description="By field: the words that a player reads.")
    mistakes: list[Mistake]


class Completion(BaseModel):
    """`line` is the whole field once this is taken, and `label` what a list shows."""

    line: str
    label: str
    is_complete: bool


class Completions(BaseModel):
    """Ways to go on with an effect, the likeliest first."""

    is_complete: bool = Field(description="Whether the text can be read as it is.")
    completions: list[Completion]


class Verdict(BaseModel):
    """No problems means that tables can begin with the pack."""

    problems: list[str]


class Trial(Admission):
    """A table at which to try a card."""

    stage: Literal["playable", "on-offer", "in-play"]
    advice: str
