import subprocess
import sys
from importlib.metadata import EntryPoint

import pytest

from starhall.locale import catalogues
from starhall.locale.catalogues import Catalogue, Key, file_in, read
from starhall.translating import files
from starhall.translating.extraction import Part, extracted, parts

SOURCE = """
t.says("[You place|{name} places] {n:a star|# stars}.", n=3)
_("Undo {move}", move=pgettext("verb", "Pass"))
NAMES = N_("Star", "in the sky"), N_("{n:Moon|Moons}"), N_("Moon"), _(constant)

class Draw(Verb):
    pattern = "draw {n}"
    text = "draw {n:one|#}"
"""


@pytest.fixture
def part(tmp_path, monkeypatch):
    (tmp_path / "words.py").write_text(SOURCE)
    (folder := tmp_path / "locale").mkdir()
    monkeypatch.setattr(catalogues, "folders", lambda: [folder])
    return Part(folder)


def test_extraction_writes_out_whole_sentences(part):
    assert list(extracted(part))[1:] == [
        Key("", "You place a star.", "You place {n} stars."),
        Key("", "{name} places a star.", "{name} places {n} stars."),
        Key("", "Undo {move}"),
        Key("verb", "Pass"),
        Key("in the sky", "Star"),
        Key("", "Moon", "Moons"),
        Key("", "Moon"),
        Key("", "draw one", "draw {n}"),
    ]


def translate(part, change=lambda text: text):
    messages = read(path := file_in(part.folder, "nl"))
    for message in list(messages)[1:]:
        english = catalogues.key_of(message).english
        forms = [change(f"nl {each}") for each in english]
        message.string = forms if message.pluralizable else forms[0]
        message.flags.discard("fuzzy")
    files._write(path, messages)


def test_a_language_is_added_with_babel_and_then_kept_in_step(part):
    def faults():
        return {problem.rpartition(": ")[2] for problem in files.problems(part)}

    assert faults() == {"it does not match the source"}
    files.update(part)
    start = ["init", "-D", "starhall", "-i", part.folder / "starhall.pot", "-d", part.folder]
    babel = [sys.executable, "-m", "babel.messages.frontend", "-q"]
    subprocess.run([*babel, *start, "-l", "nl"], check=True)
    assert faults() == {"it has no translation"}
    translate(part, lambda text: text.replace("{move}", "{zet}"))
    assert faults() == {"{zet} is not in the English"}
    translate(part)
    assert faults() == set()

    (dutch := Catalogue()).add(read(file_in(part.folder, "nl")))
    moons = [dutch.get(Key("", "Moon", "Moons"), 2), dutch.get(Key("", "Moon"))]
    assert moons == ["nl Moons", "nl Moon"]

    (part.folder.parent / "words.py").write_text(SOURCE.replace("Undo {move}", "Undo {move}!"))
    assert faults() == {"it does not match the source", "it is stale", "it has no translation"}
    files.update(part)
    assert faults() == {"its translation is marked as fuzzy"}


def test_a_new_message_gets_its_own_translation_in_each_language(part, monkeypatch):
    for code in ("de", "nl"):
        file_in(part.folder, code).parent.mkdir(parents=True)
        file_in(part.folder, code).write_text(f'msgid ""\nmsgstr "Language: {code}\\n"\n')
    monkeypatch.setattr(files, "_translations", lambda code: {Key("verb", "Pass"): (code,)})
    files.update(part)
    for code in ("de", "nl"):
        assert read(file_in(part.folder, code)).get("Pass", "verb").string == code


@pytest.mark.parametrize("content", [b"msgid nothing\nwhat", 'msgid "é"'.encode("cp1252")])
def test_an_unreadable_catalogue_is_named_and_leaves_the_english(part, content, caplog):
    (path := file_in(part.folder, "nl")).parent.mkdir(parents=True)
    path.write_bytes(content)
    assert catalogues.catalogue.__wrapped__("nl").get(Key("", "Moon")) == "Moon"
    assert f"{path} cannot be read" in caplog.text


def test_a_folder_that_names_no_language_is_reported_and_not_offered(part, monkeypatch):
    for code in ("de-AT", "nl"):
        file_in(part.folder, code).parent.mkdir(parents=True)
        file_in(part.folder, code).touch()
    monkeypatch.setattr(catalogues, "OWN", part.folder)
    assert catalogues.offered.__wrapped__() == ("en_GB", "nl")
    assert any("de-AT: its name is no" in problem for problem in files.problems(part))


def test_a_game_that_cannot_be_imported_leaves_the_other_catalogues(monkeypatch, caplog):
    broken = EntryPoint("broken", "no_such_module:GAME", "starhall.games")
    monkeypatch.setattr(catalogues, "entry_points", lambda group: [broken])
    assert list(catalogues.folders()) == [catalogues.OWN]
    assert "no_such_module" in caplog.text


@pytest.mark.long
@pytest.mark.parametrize("part", parts(), ids=lambda part: part.name)
def test_the_catalogues_match_the_source(part):
    assert list(files.problems(part)) == []
    assert {"de", "pt_BR"} <= set(catalogues.languages_in(part.folder))
