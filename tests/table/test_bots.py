import pytest

from starhall.table import autoplay, jobs, limits
from tests.table import faults
from tests.table.positions import ANY_GAME
from tests.table.serving import serving, wait_for


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (faults.hangs, "took too long"),
        (faults.dies, "process ended"),
        (faults.raises, "is broken"),
        (faults.cheats, "illegal action"),
    ],
)
def test_a_failing_bot_does_not_stall_its_table(server, monkeypatch, caplog, fault, cause):
    monkeypatch.setattr(jobs, "choose", fault)
    monkeypatch.setattr(autoplay, "MOST_FAILURES", 1)
    if fault is faults.hangs:
        monkeypatch.setattr(limits, "BOT_PATIENCE", 0.2)
    player = server.create(ANY_GAME, "person", "normal")

    def came_back():
        failed = cause in caplog.text
        return player.move() and failed

    wait_for(came_back)
    player.do("DELETE")


def test_a_hanging_bot_does_not_stall_another_table(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(jobs, "choose", faults.hangs)
    monkeypatch.setattr(limits, "BOT_PATIENCE", 600)
    with serving(tmp_path / "tables.sqlite") as server:
        stuck = server.create(ANY_GAME, "normal", "normal")
        other = server.create(ANY_GAME, "person", "easy")
        wait_for(lambda: other.state()["your_turn"])
        while other.move()["your_turn"]:
            pass
        wait_for(lambda: other.state()["your_turn"])
        assert stuck.state()["result"] is None
        assert "failed" not in caplog.text
