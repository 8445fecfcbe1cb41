import pytest

from starhall.system.files import replacing


def write(path, text, encoding):
    with replacing(path) as draft:
        draft.write_text(text, encoding=encoding)


def test_a_file_is_replaced_wholly_or_not_at_all(tmp_path):
    path = tmp_path / "game.json"
    path.write_text("earlier")
    with pytest.raises(UnicodeEncodeError):
        write(path, "Zo\u00eb", "ascii")
    assert [(each, each.read_text()) for each in tmp_path.iterdir()] == [(path, "earlier")]
    write(path, "later", "ascii")
    assert [(each, each.read_text()) for each in tmp_path.iterdir()] == [(path, "later")]
