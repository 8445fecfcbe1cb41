import pytest

from starhall.table.storage import schema
from tests.table.club.conftest import cheap_hashes  # noqa: F401
from tests.table.notices.outside import sending


@pytest.fixture(
    scope="module", params=["sqlite", pytest.param("postgresql", marks=pytest.mark.services)]
)
def running(request, tmp_path_factory):
    database = tmp_path_factory.mktemp("notices") / "tables.sqlite"
    if request.param != "sqlite":
        database = request.getfixturevalue("postgres").new_database()
    with sending(database) as outside:
        yield outside


@pytest.fixture
def outside(running):
    running.server.cookies.clear()
    running.reset()
    running.sql(schema.outbox.delete())
    return running
