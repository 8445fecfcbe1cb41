"""Backups are tested by restoring them."""

import contextlib
import errno
import gzip
import shutil
import sqlite3
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest
from sqlalchemy import JSON, MetaData, Text, cast, select, text

from starhall import Match, StarhallError
from starhall.cli import main
from starhall.table.storage import revisions, schema
from starhall.table.storage.backups import access, backup, file, networks, restore, rows
from starhall.table.storage.database import database_url, open_database
from tests import released
from tests.table.positions import ANY_GAME
from tests.table.serving import Player, free_port, owing, serving, wait_for

FIRST_SCHEMA = Path(__file__).parent / "fixtures" / "database-0001.sql"
POSTGRES = pytest.param("postgresql", marks=pytest.mark.services)
KINDS = ["sqlite", POSTGRES]
PAIRS = [
    pytest.param(old, new, marks=[pytest.mark.services] * ("postgresql" in (old, new)))
    for old in ("sqlite", "postgresql")
    for new in ("sqlite", "postgresql")
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """An empty working folder, with the data folder in it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.delenv("STARHALL_DATABASE", raising=False)
    return tmp_path


@pytest.fixture
def starhall(capsys):
    """Runs a command that must succeed, or must fail for a cause, and gives what it printed."""

    def run(*words, fails=None):
        with pytest.raises(SystemExit) as stopped:
            main([str(word) for word in words])
        out, err = capsys.readouterr()
        assert stopped.value.code == (2 if fails else 0), err
        assert not fails or fails in err
        assert not list(Path().rglob("*.part*"))
        return out + err

    return run


@pytest.fixture
def new_database(request):
    def make(kind, name="tables"):
        if kind == "sqlite":
            return f"{name} 100%?#é.sqlite"
        return request.getfixturevalue("postgres").new_database()

    return make


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """A backup of a database at the first revision."""
    folder = tmp_path_factory.mktemp("sound")
    with contextlib.closing(sqlite3.connect(folder / "old.sqlite")) as db:
        db.executescript("PRAGMA synchronous = OFF;" + FIRST_SCHEMA.read_text(encoding="utf-8"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(networks, "folder", lambda: folder / "networks")
        backup.back_up(database_url(str(folder / "old.sqlite")), folder / "backup.sqlite")
    return folder / "backup.sqlite"


def connect(database):
    url = database_url(str(database))
    is_sqlite = url.get_backend_name() == "sqlite"
    return access.sqlite_file(Path(url.database)) if is_sqlite else access.postgres(url)


def sql(database, *statements):
    with connect(database) as db:
        for statement in statements:
            db.execute(text(statement))
        db.commit()


def contents(database):
    """Every row of every table that the database itself lists."""
    found, stored = MetaData(), {}
    with connect(database) as db:
        found.reflect(db)
        for name, table in found.tables.items():
            columns = sorted(table.c, key=str)
            columns = [cast(c, Text) if isinstance(c.type, JSON) else c for c in columns]
            stored[name] = {tuple(row) for row in db.execute(select(*columns))}
    stored.pop(networks.stored.name, None)
    return stored


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize(("old", "new"), PAIRS)
def test_a_backup_taken_under_play_goes_on_with_the_same_keys(starhall, new_database, old, new):
    old, new, stop = new_database(old), new_database(new, "new"), threading.Event()
    with serving(old) as first, ThreadPoolExecutor(1) as pool:
        host, guest = first.pair(ANY_GAME)
        guest.do("POST", "/chat", {"text": "Привет, 100% \\n"})
        positions = []

        def play():
            while not stop.is_set() and (mover := owing(host, guest)):
                positions.append(mover.move()["position"])

        playing = pool.submit(play)
        try:
            wait_for(lambda: len(positions) > 2)
            acknowledged = len(positions)
            starhall("backup", "club.sqlite", "--database", old)
        finally:
            stop.set()
        playing.result()
        starhall("restore", "club.sqlite", "--database", new)
    assert contents(new) == contents("club.sqlite")
    assert contents(new).keys() == contents(old).keys() > schema.metadata.tables.keys()
    with serving(new) as second:
        host, guest = host.through(second), guest.through(second)
        assert second.host_key == first.host_key
        assert host.state()["position"] in positions[acknowledged - 1 :]
        assert host.do("GET", "/chat")[-1]["text"] == "Привет, 100% \\n"
        assert owing(host, guest).move()
        guest.do("POST", "/seats/1/resign")
        assert len(Match.from_record(host.do("GET", "/record")).moves) > acknowledged


@pytest.mark.services
def test_a_write_during_a_backup_is_wholly_left_out(starhall, new_database, sound, monkeypatch):
    database, copy_table = new_database("postgresql"), rows._copy_table
    starhall("restore", sound, "--database", database)

    def copy_and_delete(*arguments):
        copy_table(*arguments)
        sql(database, "DELETE FROM tables")

    monkeypatch.setattr(rows, "_copy_table", copy_and_delete)
    starhall("backup", "club.sqlite", "--database", database)
    assert contents("club.sqlite") == contents(sound) != contents(database)


@pytest.mark.parametrize("kind", [pytest.param("sqlite", marks=pytest.mark.long), POSTGRES])
def test_the_releases_database_makes_the_round_trip_and_plays(starhall, new_database, kind):
    old, new = released.write_database(Path("old.sqlite")), new_database(kind)
    before = old.read_bytes()
    starhall("backup", "first.sqlite", "--database", old)
    starhall("restore", "first.sqlite", "--database", new)
    starhall("backup", "second.sqlite", "--database", new)
    assert old.read_bytes() == before
    assert contents("second.sqlite") == contents(old)
    with serving(new) as server:
        for table in released.tables().values():
            now = Player(server, table["id"], table["key"]).state()
            for key in ("position", "your_seats"):
                assert now[key] == table["table"][key]


@pytest.mark.services
def test_the_tables_of_a_later_migration_are_covered(starhall, new_database, monkeypatch):
    later = shutil.copytree(revisions.MIGRATIONS, Path("migrations").absolute())
    (later / "versions" / "later.py").write_text(
        "import sqlalchemy as sa\nfrom alembic import op\n"
        f"revision, down_revision = '9000', '{schema.REVISION}'\n"
        "def upgrade():\n"
        "    op.create_table('user', sa.Column('id', sa.Integer, primary_key=True),\n"
        "        sa.Column('by', sa.Integer, sa.ForeignKey('user.id')),\n"
        "        sa.Column('notes', sa.JSON), sa.Column('photo', sa.LargeBinary))\n"
        "    op.execute('INSERT INTO \"user\" (notes) VALUES (NULL)')\n"
    )
    monkeypatch.setattr(revisions, "MIGRATIONS", later)
    monkeypatch.setattr(access, "REVISION", "9000")
    old, new = new_database("postgresql"), new_database("postgresql")
    with connect(old) as db, db.begin():
        revisions.upgrade(db)
    sql(old, "INSERT INTO \"user\" VALUES (2, 3, 'null', '\\x00ff'), (3, 1, '[1,  2]', '')")
    starhall("backup", "club.sqlite", "--database", old)
    starhall("restore", "club.sqlite", "--database", new)
    assert contents(new) == contents(old)
    sql(new, 'INSERT INTO "user" (by) VALUES (1)')
    assert (1, 4, None, None) in contents(new)["user"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_restore_needs_a_stopped_server_and_consent_and_can_be_undone(
    starhall, new_database, sound, monkeypatch, kind
):
    database = new_database(kind)
    command = ("restore", sound, "--database", database)
    with serving(database) as server, monkeypatch.context() as patch:
        patch.setattr(restore, "LEAVING_SECONDS", 0)
        player = server.create(ANY_GAME, "person", "person")
        starhall(*command, "--replace", fails="Stop every Starhall")
        assert player.move()
    before = contents(database)
    starhall(*command, fails="Add --replace")
    assert contents(database) == before
    said = starhall(*command, "--replace")
    assert contents(database) == contents(sound)
    [kept] = Path().rglob("*.before-restore-1.sqlite")
    assert kept.name in said
    starhall("restore", kept, "--database", database, "--replace")
    assert contents(database) == before


@pytest.mark.parametrize("kind", KINDS)
def test_no_server_opens_a_database_during_its_restore(
    starhall, new_database, sound, monkeypatch, kind
):
    database, refusals = new_database(kind), []
    open_database(database_url(database)).dispose()
    impatient = database + "?options=-c%20lock_timeout%3D1" * (kind != "sqlite")
    monkeypatch.setattr("starhall.table.storage.database.WAIT_SECONDS", 0)

    def start_a_server(_):
        with pytest.raises(StarhallError, match="lock") as refused:
            open_database(database_url(impatient))
        refusals.append(refused)

    restore.restore(sound, database_url(database), True, start_a_server)
    assert len(refusals) == 1
    assert contents(database) == contents(sound)


@pytest.mark.services
def test_a_failed_restore_changes_nothing_and_other_tables_stay(starhall, new_database, sound):
    database = new_database("postgresql")
    sql(database, "CREATE TABLE recipes (name text)", "INSERT INTO recipes VALUES ('soup')")
    starhall("backup", "club.sqlite", "--database", database, fails="no data of Starhall's")
    starhall("restore", sound, "--database", database)
    before = contents(database)
    unsealed(sound, Path("bad.sqlite"), "UPDATE tables SET seats = '[{'")
    starhall("restore", "bad.sqlite", "--database", database, "--replace", fails="of 'tables'")
    assert contents(database) == before == contents(sound) | {"recipes": {("soup",)}}
    starhall("backup", "club.sqlite", "--database", database)
    assert contents("club.sqlite") == contents(sound)


def unsealed(sound, path, statement):
    shutil.copy(sound, path)
    sql(path, "PRAGMA application_id = 0", statement)


def half_written(sound, path):
    unsealed(sound, path, "DELETE FROM chat")
    Path(f"{path}-journal").write_bytes(b"journal")


def rewritten(change):
    return lambda sound, path: path.write_bytes(change(sound.read_bytes()))


def edited(statement):
    return partial(unsealed, statement=statement)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda *_: None, "no such file"),
        (lambda _, path: path.mkdir(), "not a file"),
        (rewritten(lambda _: b""), "it is empty"),
        (rewritten(lambda whole: whole[:10]), "cut short"),
        (rewritten(lambda whole: whole[:-1]), "cut short"),
        (rewritten(lambda whole: whole.replace(b"Good luck", b"Good lucK")), "checksum"),
        (rewritten(lambda whole: gzip.compress(whole, 1)), "unpack it"),
        (rewritten(lambda _: b"PGDMP\1\16"), "pg_restore"),
        (half_written, "was cut off"),
        (edited("DROP TABLE starhall_version"), "another program's"),
        (edited("DROP TABLE chat"), "lacks all or part of 'chat'"),
        (edited("DELETE FROM starhall_version"), "damaged"),
        (edited("UPDATE starhall_version SET version_num = '9999'"), "a newer Starhall"),
        (edited("INSERT INTO backup_networks VALUES ('../x.json', x'00')"), "not a network's"),
    ],
)
def test_a_bad_backup_is_named_and_nothing_changes(starhall, sound, make, cause):
    make(sound, Path("bad.sqlite"))
    shutil.copy(sound, "tables.sqlite")
    before = files()
    starhall("restore", "bad.sqlite", "--database", "tables.sqlite", "--replace", fails=cause)
    assert files() == before


@pytest.mark.parametrize("start", [0, 8192])
def test_a_damaged_database_gives_no_backup_and_is_kept_by_a_restore(starhall, sound, start):
    whole = sound.read_bytes()
    damaged = whole[:start] + b"?" * 20_000 + whole[start + 20_000 :]
    Path("tables.sqlite").write_bytes(damaged)
    starhall("backup", "club.sqlite", "--database", "tables.sqlite", fails="Cannot back up")
    starhall("restore", sound, "--database", "tables.sqlite", fails="Add --replace")
    assert files() == {Path("tables.sqlite"): damaged}
    starhall("restore", sound, "--database", "tables.sqlite", "--replace")
    assert contents("tables.sqlite") == contents(sound)
    assert Path("tables.damaged-1.sqlite").read_bytes() == damaged


def test_the_wal_file_of_a_crash_counts_and_never_reaches_the_restored_data(starhall, sound):
    shutil.copy(sound, "live.sqlite")
    with connect("live.sqlite") as db:
        for statement in ("PRAGMA journal_mode = WAL", "DELETE FROM chat"):
            db.exec_driver_sql(statement)
        for name in ("one.sqlite", "one.sqlite-wal", "two.sqlite-wal"):
            shutil.copy(f"live.{name.partition('.')[2]}", name)
    starhall("restore", "one.sqlite", "--database", "copy.sqlite")
    assert contents("copy.sqlite")["chat"] == set()
    for name in ("one.sqlite", "two.sqlite"):
        starhall("restore", sound, "--database", name, fails="Add --replace")
        starhall("restore", sound, "--database", name, "--replace")
        assert contents(name) == contents(sound)
    assert contents("one.before-restore-1.sqlite")["chat"] == set()
    assert Path("two.damaged-1.sqlite-wal").stat().st_size


def test_a_mistake_is_named_without_a_password_and_changes_nothing(starhall, sound):
    shutil.copy(sound, "ours.sqlite")
    unsealed(sound, Path("theirs.sqlite"), "DROP TABLE starhall_version")
    closed = f"postgresql://me:hunter2@127.0.0.1:{free_port()}/db"
    before = files()
    for words, cause in [
        ("backup new.sqlite", "no such file"),
        ("backup theirs.sqlite --database ours.sqlite", "already exists"),
        ("backup new.sqlite --database theirs.sqlite", "another program's"),
        ("backup absent/new.sqlite --database ours.sqlite", "no file can be made in absent"),
        ("backup new.sqlite --database ours.sqlite --keep 3", "needs a folder"),
        (f"backup new.sqlite --database {closed}", "refused"),
        (f"backup {closed}", "not a URL"),
        (f"restore {closed}", "not a URL"),
        ("restore ours.sqlite --database ours.sqlite --replace", "the backup itself"),
        ("restore ours.sqlite --database theirs.sqlite --replace", "another program's"),
    ]:
        assert "hunter2" not in starhall(*words.split(), fails=cause)
        assert files() == before


@pytest.mark.parametrize("has_links", [True, False])
def test_a_file_that_appears_meanwhile_is_not_overwritten(monkeypatch, has_links):
    def refuse(*_):
        raise OSError(errno.EPERM, "no links")

    if not has_links:
        monkeypatch.setattr("os.link", refuse)
    with file.draft_of(Path("club.sqlite")) as draft:
        draft.write_text("first")
        file.publish(draft, Path("club.sqlite"))
    with file.draft_of(Path("club.sqlite")) as draft, pytest.raises(FileExistsError):
        file.publish(draft, Path("club.sqlite"))
    assert files() == {Path("club.sqlite"): b"first"}


def test_a_folder_keeps_the_newest_backups_and_every_other_file(starhall, sound):
    Path("nightly").mkdir()
    names = [f"starhall-{year}0101T000000Z.sqlite" for year in (2001, 2002, 2998)] + ["mine.sqlite"]
    for name in names:
        Path("nightly", name).touch()
    starhall("backup", "nightly", "--keep", 1, fails="no such file")
    assert len(files()) == 4
    starhall("backup", "nightly", "--keep", 3, "--database", sound)
    [new] = [path for path in files() if path.name not in names]
    assert {path.name for path in files()} == {new.name, *names[1:]}
    assert sys.platform == "win32" or new.stat().st_mode & 0o777 == 0o600


def test_missing_networks_come_back_and_others_stay(starhall, sound):
    lost, retrained = (networks.folder() / f"cosmos-{digest}.2.json" for digest in "ab")
    lost.parent.mkdir(parents=True)
    for path in (lost, retrained):
        path.write_text("old")
    starhall("backup", "club.sqlite", "--database", sound)
    lost.unlink()
    retrained.write_text("new")
    shutil.copy(sound, "data/tables.sqlite")
    starhall("restore", "club.sqlite", fails="Add --replace")
    assert not lost.exists()
    assert f"{retrained} differs" in starhall("restore", "club.sqlite", "--replace")
    assert (lost.read_text(), retrained.read_text()) == ("old", "new")


def test_a_backup_that_has_been_opened_for_a_rescue_still_restores(starhall, sound):
    shutil.copy(sound, "rescue.sqlite")
    open_database(database_url("rescue.sqlite")).dispose()
    starhall("restore", "rescue.sqlite")
    assert contents("data/tables.sqlite") == contents("rescue.sqlite") != contents(sound)
