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
from starhall.table.storage.schema.play import chat, grants, moves, presence, tables

REVISION = "0007"
VERSION_TABLE = "starhall_version"

__all__ = [
    "REVISION",
    "VERSION_TABLE",
    "chat",
    "grants",
    "guesses",
    "invitations",
    "known_devices",
    "lab_runs",
    "metadata",
    "moves",
    "own_packs",
    "pack_grants",
    "pack_revisions",
    "packs",
    "presence",
    "profiles",
    "recoveries",
    "sessions",
    "settings",
    "tables",
    "uploads",
]
