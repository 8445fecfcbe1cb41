"""All that the server keeps about a member, subject by subject, for export and for deletion.

Whatever stores something about a profile adds its `Subject` here. A test fails until it does.
"""

import asyncio
import json
import tempfile
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from typing import IO, Any
from urllib.parse import urlsplit

from sqlalchemy import Connection, Table

from starhall.engine.errors import StarhallError
from starhall.table.club import leaving, standings
from starhall.table.errors import Conflict, Unavailable
from starhall.table.play.replay import holds_secrets
from starhall.table.play.sync import match_of
from starhall.table.storage import (
    addresses,
    challenges,
    holdings,
    own_packs,
    profiles,
    queries,
    ratings,
    results,
    schema,
    sessions,
    subscriptions,
)
from starhall.table.storage.profiles import Profile
from starhall.table.storage.rows import Stored
from starhall.table.storage.store import Store

FORMAT = "starhall-profile"
VERSION = 1


@dataclass(frozen=True)
class Subject:
    """One part of a member's data. An export holds no secret, the member's or another's."""

    name: str
    tables: tuple[Table, ...]
    export: Callable[[Connection, Profile], Any]
    erase: Callable[[Connection, Profile], None]


def _tables(db: Connection, member: Profile) -> list[dict[str, Any]]:
    return [
        {
            "id": table.row.id,
            "game": table.row.game,
            "options": table.row.options,
            "names": table.row.shown_names,
            "your_seats": sorted(table.seats_of(member.holder)),
            "you_host": table.is_hosted_by(member.holder),
            "updated": table.row.updated,
            "result": (end := table.row.result) and {"scores": end.scores, "winners": end.winners},
            "your_chat": [
                line.text
                for line in holdings.said_by(db, table.row.id, leaving.own_roles(table, member))
            ],
        }
        for table in holdings.of(db, member.holder)
    ]


def _packs(db: Connection, member: Profile) -> list[dict[str, Any]]:
    packs = []
    for row, is_held in own_packs.listing(db, member.holder, None):
        about = {"id": row.id, "game": row.game, "name": row.name, "revision": row.revision}
        try:
            if is_held and (found := own_packs.load(db, row.id, member.holder)):
                packs.append(about | {"content": found.content, "drafts": found.drafts})
        except Conflict as damage:
            packs.append(about | {"problem": str(damage)})
    return packs


def channels(db: Connection, holder: str, profile_id: str) -> dict[str, Any]:
    """Where a visitor's notices go. A push address is a secret, so only its service is named."""
    address, waiting = (addresses.of(db, profile_id, confirmed=each) for each in (True, False))
    return {
        "subscriptions": [
            {"service": urlsplit(each.endpoint).hostname, "added": each.added}
            for each in subscriptions.listing(db, holder)
        ],
        "address": address and address.address,
        "notices": bool(address and address.notices),
        "unconfirmed": waiting and waiting.address,
    }


def _end_notices(db: Connection, member: Profile) -> None:
    subscriptions.remove_all(db, member.holder)
    addresses.remove_all(db, member.id)


def _challenges(db: Connection, member: Profile) -> dict[str, Any]:
    return {
        "takes_challenges": challenges.are_taken_by(db, member.id),
        "recent": [vars(each) for each in challenges.of(db, member.id)],
    }


def _results(db: Connection, member: Profile) -> dict[str, Any]:
    return {
        "ratings": {game: vars(rating) for game, rating in ratings.of(db, member.id).items()},
        "history": standings.history(db, member.id, member.id, "", 0, None),
    }


SUBJECTS = (
    # It comes first, so that the tables that are left have all begun.
    Subject("challenges", (schema.challenges,), _challenges, leaving.leave_lobby),
    Subject("tables", (schema.grants,), _tables, leaving.leave_tables),
    Subject(
        "results",
        (schema.result_seats, schema.ratings),
        _results,
        lambda db, member: results.forget(db, member.id),
    ),
    Subject(
        "packs",
        (schema.pack_grants,),
        _packs,
        lambda db, member: own_packs.let_go(db, member.holder),
    ),
    Subject(
        "notices",
        (schema.subscriptions, schema.addresses, schema.mailed_links, schema.outbox),
        lambda db, member: channels(db, member.holder, member.id),
        _end_notices,
    ),
    Subject(
        "sessions",
        (schema.sessions,),
        lambda db, member: [vars(each) for each in sessions.listing(db, member.id)],
        lambda db, member: sessions.end_all(db, member.id),
    ),
    # It comes last, since the others may need its row.
    Subject(
        "profile",
        (schema.profiles, schema.known_devices, schema.recoveries),
        lambda _db, member: vars(member),
        lambda db, member: profiles.remove(db, member.id),
    ),
)


def erase(db: Connection, member: Profile) -> None:
    """Delete a profile with all that is its own."""
    for subject in SUBJECTS:
        subject.erase(db, member)


async def export(store: Store, member: Profile) -> IO[bytes]:
    """A ZIP file with `profile.json` and the games' records. Closing it deletes it."""
    data = await store.read(lambda db: {each.name: each.export(db, member) for each in SUBJECTS})
    file = tempfile.TemporaryFile()  # noqa: SIM115 (The caller reads it, and closes it.)
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for table in data["tables"]:
            try:
                stored = await store.read(queries.load, table["id"], 0)
                table["record"] = await asyncio.to_thread(_add_record, archive, stored)
            except Unavailable:
                raise
            except StarhallError as damage:
                table |= {"record": None, "problem": str(damage)}
        whole = {"format": FORMAT, "version": VERSION} | data
        await asyncio.to_thread(
            lambda: archive.writestr("profile.json", json.dumps(whole, indent=1))
        )
    file.seek(0)
    return file


def _add_record(archive: zipfile.ZipFile, stored: Stored | None) -> str | None:
    if stored is None:
        return None
    match = match_of(stored)
    match.moves = stored.moves
    if not stored.row.result and (stored.row.rated or holds_secrets(match)):
        return None
    name = f"records/{stored.row.game}-{stored.row.id}.json"
    archive.writestr(name, json.dumps(match.to_record()))
    return name
