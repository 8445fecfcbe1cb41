"""The routes by which a pack's owner runs the lab for it, and reads what it found."""

import json
import zlib
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field
from sqlalchemy import Connection, select

from starhall.engine.errors import PackError
from starhall.locale import _
from starhall.locale.messages import named
from starhall.packs.editing.places import Place
from starhall.packs.editing.work import Work, title_of
from starhall.table import limits
from starhall.table.errors import NotFound
from starhall.table.jobs.lab_requests import Request, request_for
from starhall.table.keys import digest
from starhall.table.storage import lab_runs, schema
from starhall.table.web import owning
from starhall.table.web.api import api_router
from starhall.table.web.models import Body, Options
from starhall.table.web.pages import page
from starhall.table.web.visitor import Asking, Visitor

ROUTE = "/packs/{pack}/lab"

router = api_router()
page_router = APIRouter(include_in_schema=False)


class LabRequest(Body):
    """Options that are left out are chosen so that the changed cards come into play."""

    options: Options = Field(default_factory=dict)
    games: Annotated[int, Field(ge=2, le=limits.LAB_MOST_GAMES)] = limits.LAB_GAMES


class LabShift(BaseModel):
    """A change with its 95% interval."""

    change: float
    low: float
    high: float


class LabComponent(BaseModel):
    """One that the pack changes or adds."""

    component: str
    name: str


class LabEffect(LabComponent):
    """What it causes for the seat that gets it. A figure is null where too little is known."""

    verb: str = Field(description="What was done with it, such as `bought`.")
    trials: int
    wins: LabShift | None = Field(description="In the share of games won.")
    wins_gap: LabShift | None = Field(description="The same, less the mean of its like.")
    points: LabShift | None
    verdict: str | None = Field(description="`strong` or `weak`, if it stands out from its like.")


class LabResult(BaseModel):
    """The gist of a report."""

    revision: int
    options: Options
    games: int = Field(description="Those played with the pack.")
    is_cut_short: bool = Field(description="Whether the run reached its limit of work.")
    effects: list[LabEffect]
    unmeasured: list[LabComponent]
    findings: list[str]
    compared_with: str | None = Field(description="The built-in pack, if it was played too.")
    differences: list[str] = Field(description="The figures that differ from it beyond chance.")


class LabRun(BaseModel):
    """A pack's latest run."""

    status: Literal["waiting", "running", "done", "failed", "cancelled"]
    revision: int
    ahead: int = Field(description="The runs that come before it.")
    done: int
    total: int = Field(description="0 until the first game has ended.")
    problem: str = Field(description="Why it failed.")
    result: LabResult | None = Field(description="That of the last run that finished.")


async def _run(visitor: Visitor, pack: str) -> dict[str, Any]:
    if (run := await visitor.hall.store.read(lab_runs.load, pack)) is None:
        raise NotFound(_("The lab has not been run for this pack."))
    return vars(run)


@router.post(ROUTE, status_code=202, response_model=LabRun)
async def start_lab(pack: str, visitor: Asking, wanted: LabRequest | None = None) -> Any:
    """Queue a run of the lab for what a pack of yours changes, as it is saved now."""
    found, asked = await owning.held(visitor, pack), wanted or LabRequest()
    visitor.shared.edits.spend(visitor.address)

    def planned(work: Work) -> bytes:
        if faults := work.faults():
            raise PackError(owning.unplayable(found.row.name, faults))
        request = request_for(work.game, work.pack, found.row.revision, asked.options, asked.games)
        # What a run stores is read on any of the pack's devices, and the lab speaks English.
        return lab_runs.packed(vars(request))

    request = await visitor.in_turn(planned, owning.work_of(found))
    visitor.shared.lab_runs.spend(visitor.address)
    asker = digest(visitor.address)
    await visitor.hall.store.write(lab_runs.add, pack, found.row.revision, asker, request)
    visitor.shared.lab.wake()
    return await _run(visitor, pack)


@router.get(ROUTE, response_model=LabRun)
async def get_lab(pack: str, visitor: Asking) -> Any:
    """How far a pack's run has come, and what the last finished one found."""
    await owning.held(visitor, pack)
    return await _run(visitor, pack)


@router.delete(ROUTE, status_code=204, response_class=Response)
async def cancel_lab(pack: str, visitor: Asking) -> None:
    """Cancel a pack's run. The report of an earlier one is kept."""
    await owning.held(visitor, pack)
    visitor.shared.edits.spend(visitor.address)
    await visitor.hall.store.write(lab_runs.cancel, pack)
    visitor.shared.lab.wake()


@router.get(f"{ROUTE}/report", response_class=Response)
async def get_lab_report(pack: str, visitor: Asking) -> Response:
    """The whole report of a pack's last finished run, as a page that runs no script."""
    await owning.held(visitor, pack)
    visitor.shared.galleries.spend(visitor.address)
    if (report := await visitor.hall.store.read(lab_runs.report, pack)) is None:
        raise NotFound(_("The lab has no report for this pack yet."))
    return HTMLResponse(report, headers={"Content-Security-Policy": "script-src 'none'"})


def _under_way(db: Connection, pack: str) -> Request | None:
    packed = db.scalar(select(schema.lab_runs.c.request).filter_by(pack_id=pack))
    return Request(**json.loads(zlib.decompress(packed))) if packed else None


def _titles(work: Work, components: list[str]) -> dict[str, str]:
    """The reader's title for each of these components that the pack still has."""
    places = {name: Place.named(work.game, name) for name in components}
    return {
        name: title_of(at, entry) for name, at in places.items() if (entry := at.entry(work.pack))
    }


@page_router.get(ROUTE)
async def lab_panel(
    pack: str, visitor: Asking, minutes: Annotated[int, Query(ge=0, le=10**4)] = 0
) -> Response:
    """The part of the editor's dialog that changes as a run goes on. Its script works out the
    `minutes` that are left."""
    visitor.shared.previews.spend(visitor.address)
    found = await owning.held(visitor, pack)
    run = await visitor.hall.store.read(lab_runs.load, pack)
    request = await visitor.hall.store.read(_under_way, pack)
    work, result = owning.work_of(found), (run and run.result) or {}
    measured = [
        each["component"] for part in ("effects", "unmeasured") for each in result.get(part, ())
    ]
    asked = _titles(Work(work.game, request.pack), request.only) if request else {}
    return page(
        "editor/lab.html",
        row=found.row,
        run=run,
        game=work.game,
        asked=request,
        names=list(asked.values()),
        titles=_titles(work, measured),
        problem=named("", run.problem) if run else "",
        minutes=minutes,
    )
