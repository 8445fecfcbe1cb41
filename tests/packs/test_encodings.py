"""Each documented encoding is read, and one that had to be assumed is told."""

import pytest

import starhall
from starhall.packs.formats.files import Files
from starhall.system.text import ENCODINGS, decode


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("name", ["Orbit", "Órbita", "Größe", "Colisão", "Café", "Café\n\x1a\0"])
def test_a_small_file_reads_as_it_was_written(name, encoding):
    text = f"id,name\norbit,{name}"
    assert decode(text.encode(encoding)) == text


def test_an_accent_is_found_at_the_end_of_a_long_file():
    text = "a," * 300_000 + "Órbita"
    assert [decode(text.encode(each)) for each in ("utf-8", "cp1252")] == [text, text]
    assert decode(b"") == ""


def test_a_picture_is_not_taken_for_text():
    with pytest.raises(starhall.PackError, match="is not a text file"):
        Files("a.csv", {"a.csv": b"\x89PNG\r\n\x1a\n" + bytes(range(256))}).text("a.csv")


@pytest.mark.parametrize(
    ("name", "text", "advice"),
    [
        ("cards.csv", "Moje łupy\nid,name\norbit,Żółw", "CSV UTF-8"),
        ("mine.toml", 'extends = "house" # łupy\ncards.orbit.name = "Żółw"', "encoding UTF-8"),
    ],
)
def test_a_file_that_is_not_unicode_is_told_with_a_name(tmp_path, recwarn, name, text, advice):
    path = tmp_path / name
    for unicode in (text.encode(), text.encode("utf-16"), text.encode("ascii", "ignore")):
        path.write_bytes(unicode)
        starhall.load("cosmos", pack=path)
    assert list(recwarn) == []
    path.write_bytes(text.encode("cp1250"))
    with pytest.warns(UnicodeWarning, match=f"{name} .* Windows-1252.*'¯ó³w'.*{advice}"):
        starhall.load("cosmos", pack=path)
