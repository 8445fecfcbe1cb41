import pytest
from argon2 import PasswordHasher

from starhall.table.club import passwords
from tests.table.club.people import public


@pytest.fixture(autouse=True)
def cheap_hashes(monkeypatch):
    monkeypatch.setattr(passwords, "HASHER", PasswordHasher(1, 8, 1))


@pytest.fixture(
    scope="package", params=["sqlite", pytest.param("postgresql", marks=pytest.mark.services)]
)
def database(request, tmp_path_factory):
    if request.param == "sqlite":
        return tmp_path_factory.mktemp("club") / "tables.sqlite"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="package")
def running(database):
    with public(database) as server:
        yield server


@pytest.fixture
def club(running):
    """A server that others can reach, with the default way of joining."""
    running.cookies.clear()
    return running
