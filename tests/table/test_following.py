"""A process takes in another's moves without loading the table again."""

from starhall.table.play import room as rooms
from starhall.table.storage import queries
from tests.table.positions import ANY_GAME
from tests.table.serving import serving


def test_a_table_that_followed_is_as_one_that_was_loaded(tmp_path, monkeypatch):
    database = tmp_path / "tables.sqlite"
    with serving(database) as first, serving(database) as second:
        player = first.create(ANY_GAME, "person", "person")
        beside = player.through(second)
        beside.state()
        one, other = (each.shared.hall.rooms[player.table] for each in (first, second))
        with monkeypatch.context() as patch:
            patch.delattr(queries, "load")
            patch.delattr(rooms, "match_of")
            while one.row.base < 10:
                player.state()
                player.do("POST", "/chat", {"text": "Hello"})
                for _move in range(3):
                    player.move()
                assert beside.state()["view"] == player.state()["view"]
                beside.move()
        assert beside.state()["position"] == player.state()["position"]
        assert (one.row, one.chat) == (other.row, other.chat)
        assert one.match.to_record() == other.match.to_record()
