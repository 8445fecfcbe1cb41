"""The tables of the database, a file a subject. A change needs a migration and a new `REVISION`."""

from starhall.table.storage.schema.base import metadata, settings
from starhall.table.storage.schema.club import (
    guesses,
    invitations,
    known_devices,
    profiles,
    recoveries,
    sessions,
)
from starhall.table.storage.schema.components import (
    lab_runs,
    own_packs,
    pack_grants,
    pack_revisions,
    packs,
    uploads,
)
from starhall.table.storage.schema.notices import (
    addresses,
    mailed_links,
    outbox,
    subscriptions,
    waits,
)
from starhall.table.storage.schema.play import (
    chat,
    grants,
    moves,
    presence,
    rung_alarms,
    tables,
    uptime,
)
from starhall.table.storage.schema.standings import challenges, ratings, result_seats, results

REVISION = "0011"
VERSION_TABLE = "starhall_version"

__all__ = [
    "REVISION",
    "VERSION_TABLE",
    "addresses",
    "challenges",
    "chat",
    "grants",
    "guesses",
    "invitations",
    "known_devices",
    "lab_runs",
    "mailed_links",
    "metadata",
    "moves",
    "outbox",
    "own_packs",
    "pack_grants",
    "pack_revisions",
    "packs",
    "presence",
    "profiles",
    "ratings",
    "recoveries",
    "result_seats",
    "results",
    "rung_alarms",
    "sessions",
    "settings",
    "subscriptions",
    "tables",
    "uploads",
    "uptime",
    "waits",
]
