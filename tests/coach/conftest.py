import pytest

from tests.bots.networks import ship_none


@pytest.fixture
def by_hand(monkeypatch):
    """For a test that counts on an opinion, which the next network need not share."""
    yield from ship_none(monkeypatch)
