import csv
from contextlib import closing

import pytest

from starhall.engine.errors import SetupError
from starhall.lab.files import Draft
from starhall.lab.rows import SUFFIXES, Rows, holds_rows
from starhall.lab.study import Lineup
from tests.lab.games import made_up, simulation_of


def write(path, numbers):
    simulation = simulation_of()
    with (
        closing(Draft(path, "--out", SUFFIXES)) as draft,
        closing(Rows(draft, Lineup((simulation,)))) as rows,
    ):
        for number in numbers:
            rows.add([made_up(simulation, number, scores=(number, -3))])
        rows.finish()
        draft.replace(holds_rows)


def test_rows_are_in_order_even_past_a_game_that_never_finished(tmp_path):
    write(tmp_path / "rows.csv", [1, 0, 5, 3])
    rows = list(csv.DictReader((tmp_path / "rows.csv").read_text().splitlines()))
    assert [row["game"] for row in rows] == ["0", "1", "3", "5"]
    assert (rows[2]["seat1_score"], rows[2]["seat2_score"], rows[2]["seat1_won"]) == (
        "3",
        "-3",
        "1",
    )


def test_parquet_is_typed_and_written_as_it_comes(tmp_path, monkeypatch):
    parquet = pytest.importorskip("pyarrow.parquet")
    monkeypatch.setattr("starhall.lab.rows.ROWS_A_GROUP", 2)
    write(tmp_path / "ROWS.Parquet", [1, 0, 2, 4, 3])
    with parquet.ParquetFile(tmp_path / "ROWS.Parquet") as file:
        assert file.num_row_groups == 3
        columns = file.read().to_pydict()
    assert (columns["seat1_from_points"], columns["seat2_won"]) == ([0, 1, 2, 3, 4], [False] * 5)


def test_a_file_that_cannot_be_replaced_leaves_the_result_beside_it(tmp_path):
    def numbers():
        yield 0
        (tmp_path / "rows.csv").mkdir()

    with pytest.raises(SetupError, match="The result is in"):
        write(tmp_path / "rows.csv", numbers())
    (kept,) = tmp_path.glob("*.part")
    assert len(kept.read_text().splitlines()) == 2


@pytest.mark.parametrize("sign", "=+-@\uff1d\uff0b\uff0d\uff20")
def test_a_name_that_could_be_a_formula_stays_text(tmp_path, monkeypatch, sign):
    monkeypatch.setattr(Lineup, "labels", [f"{sign}A1"])
    write(tmp_path / "rows.csv", [0])
    (row,) = csv.DictReader((tmp_path / "rows.csv").read_text(encoding="utf-8").splitlines())
    assert row["pack"] == f"'{sign}A1"
