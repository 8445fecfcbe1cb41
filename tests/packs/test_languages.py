"""What follows the reader's language, and what stays English for everyone."""

import pytest

import starhall
from starhall.effects.parsing import LineError, parse
from starhall.engine.definition import definition
from starhall.locale import reading_in
from starhall.locale.catalogues import Key
from starhall.packs.editing import lines
from starhall.packs.editing.fields import fields_of
from starhall.packs.editing.places import Place
from starhall.packs.formats.files import Files
from starhall.packs.formats.reading import examine, house_pack
from starhall.packs.formats.writing import exported
from tests.locale.languages import reading

GAME = definition("how-to-save-a-world")
LINE = Place(GAME, "actions").shape.at("effect").line
GERMAN = {
    "Did you mean {word}?": "Meinst du {word}?",
    "Unknown verb {word}.": "Unbekanntes Verb {word}.",
    "Unknown word {word}.": "Unbekanntes Wort {word}.",
    "Unknown mode {word}.": "Unbekannter Modus {word}.",
    "{sheet} row {n}": "{sheet}, Zeile {n}",
    "a whole number from {low} to {high}": "eine ganze Zahl von {low} bis {high}",
    "Expected {what}, found {found}.": "Erwartet: {what}. Gefunden: {found}.",
    "gain {things}": "erhalte {things}",
    Key("save_a_world editor", "Name"): "Bezeichnung",
}


@pytest.mark.parametrize(("part", "ending"), [("whole", ".toml"), ("stand-ins", ".csv")])
def test_an_export_is_the_same_for_every_reader(part, ending):
    pack = house_pack(GAME)
    with reading(GERMAN):
        files = exported(GAME, pack, part, ending)
        back = examine(GAME, Files("mine", files))
    assert files == exported(GAME, pack, part, ending)
    assert (back.problems, back.content["actions"]) == ([], pack["actions"])


def test_a_sheets_problems_are_translated_and_keep_their_order():
    rows = "id,copies\n" + "\n" * 7 + "core-drill,many\nsite-survey,few"
    with reading(GERMAN):
        problems = examine(GAME, Files("mine", {"actions.csv": rows.encode()})).problems
    assert [each.place for each in problems] == ["actions.csv, Zeile 9", "actions.csv, Zeile 10"]
    assert problems[0].message.startswith("Erwartet: eine ganze Zahl von 1 bis")


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("gian mineral 6", "Unbekanntes Verb 'gian'. Meinst du 'gain'?"),
        ("Gain 6 Minreal.", "Unbekanntes Wort 'Minreal'. Meinst du 'mineral'?"),
    ],
)
def test_a_lines_mistake_is_translated(line, problem):
    with reading(GERMAN), pytest.raises(LineError) as raised:
        parse(LINE.vocabulary, line)
    assert raised.value.problem.startswith(problem)


def test_a_field_and_its_completions_stay_english():
    with reading(GERMAN):
        assert lines.editable(LINE, "gain energy 2") == "Gain 2 Energy."
        assert lines.completions(GAME, LINE, "g2e")[0].line == "Gain 2 Energy"


def test_the_engines_errors_are_translated():
    with reading(GERMAN), pytest.raises(starhall.SetupError, match="Unbekannter Modus 'x'"):
        starhall.load("cosmos", mode="x")


def test_a_menu_shows_the_readers_words_for_the_stored_values():
    with reading_in("de"):
        fields = fields_of(Place(GAME, "sites"), house_pack(GAME))
    (world,) = (each for each in fields if each.name == "world")
    assert world.choices == {"planet": "Planet", "moon": "Mond"}
