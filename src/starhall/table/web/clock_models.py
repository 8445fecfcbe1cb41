"""The API's bodies about clocks. They are public: fields may be added, never changed."""

from typing import Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from starhall.locale import _
from starhall.records.players import TimeOut
from starhall.table import limits


class TimeControl(BaseModel):
    """`minutes` with an optional `increment` for a live game, or `days` for a slow one."""

    model_config = ConfigDict(extra="forbid", strict=True)

    minutes: int = Field(0, ge=0, le=limits.CLOCK_MINUTES, description="For the whole game.")
    increment: int = Field(0, ge=0, le=limits.CLOCK_INCREMENT, description="Seconds a turn.")
    days: int = Field(0, ge=0, le=limits.CLOCK_DAYS, description="For each turn.")

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if bool(self.minutes) == bool(self.days) or (self.days and self.increment):
            raise ValueError(_("a clock has minutes and perhaps an increment, or else days"))
        return self


class SeatClock(BaseModel):
    """One seat's time."""

    name: str
    left: float | None = Field(description="Seconds. Null while a bot plays the seat.")
    yours: bool


class Clocks(TimeControl):
    """A table's clocks at the moment of the answer."""

    started: bool = Field(description="False until every seat is taken.")
    running: int | None = Field(description="The seat whose time runs.")
    free: float = Field(description="The seconds before it begins to be charged.")
    late: int | None = Field(description="The seat that is to decide and has no time left.")
    low: float = Field(description="The seconds at which a page warns its player.")
    you_may_claim: bool = Field(description="Whether you may act once `running` is late.")
    outcomes: list[TimeOut] = Field(description="What a claim may lead to.")
    seats: list[SeatClock]
