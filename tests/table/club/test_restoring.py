"""What a restore does not bring back."""

from sqlalchemy import func, select

from starhall.table.storage import schema
from starhall.table.storage.backups import access, backup, networks, restore
from starhall.table.storage.database import database_url, open_database


def test_a_restore_sends_no_notice_again(tmp_path, monkeypatch):
    monkeypatch.setattr(networks, "folder", lambda: tmp_path / "networks")
    old, new = (tmp_path / name for name in ("old.sqlite", "new.sqlite"))
    open_database(database_url(str(old))).dispose()
    with access.sqlite_file(old) as db:
        db.execute(schema.outbox.insert().values({each.name: 1 for each in schema.outbox.c}))
    backup.back_up(database_url(str(old)), tmp_path / "backup.sqlite")
    restore.restore(tmp_path / "backup.sqlite", database_url(str(new)), False, print)
    counts = []
    for path in (old, new):
        with access.sqlite_file(path) as db:
            counts.append(db.scalar(select(func.count()).select_from(schema.outbox)))
    assert counts == [1, 0]
