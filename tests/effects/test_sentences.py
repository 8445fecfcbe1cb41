import random

import pytest

import starhall
from starhall import kit
from starhall.effects import tree
from starhall.effects.completing import complete, suggestions
from starhall.effects.parsing import LineError, canonical, parse
from starhall.effects.wording import counted, describe
from starhall.effects.writing import sense, written
from starhall.engine.definition import definition, game_names
from starhall.locale import reading_in
from starhall.packs.digest import play_digest
from starhall.packs.formats.reading import house_pack, pack_shape, read_pack
from starhall.packs.lines import lines_in
from starhall.packs.versions import first_version
from tests.effects import mine
from tests.effects.mine import WORDS
from tests.packs.fuzzing import Writer


def house_lines(name):
    game = definition(name)
    return list(dict.fromkeys(lines_in(pack_shape(game), house_pack(game))))


GAMES = [name for name in game_names() if house_lines(name)]


@pytest.mark.parametrize(
    ("sentence", "line"),
    [
        ("Gain 2 Ore", "gain ore 2"),
        ("gain two ores and an ice!", "gain ore 2; gain ice 1"),
        ("Gain 3 VP.", "score 3"),
        ("gain ore, score 1 victory point", "gain ore 1; score 1"),
        ("\u201cTake 1 Ice from each opponent\u201d", "steal ice from each rival"),
        ("Choose one \u2014 gain 1 Ore; or score 2", "gain ore 1 or score 2"),
        ("The player with the most points loses 3.", "the player with the most points: forfeit 3"),
        ("Each rival loses 1 point and you gain 1 Ore", "(each rival: forfeit 1); gain ore 1"),
        ("Each rival loses 1 point and gains 1 Ore", "each rival: forfeit 1 and gain ore 1"),
        ("Spend 2 Ore and 1 Ice to score 4", "pay spend ore 2 and spend ice 1: score 4"),
        ("You may pay 1 Ore. If you do, gain 2 Ice.", "may pay spend ore 1: gain ice 2"),
        ("Gain Ore equal to your Ice crates, up to 5", "per held ice up-to 5: gain ore 1"),
        ("Gain up to two Ice", "repeat up-to 2: gain ice 1"),
        ("If you are first, gain two Ore; otherwise one.", "if first: gain ore 2 else gain ore 1"),
        (
            "If you aren\u2019t first, gain 2 Ore. Else, 1 Ice.",
            "if first: gain ice else gain ore 2",
        ),
        ("5 VP if you have 3 or more plans", "if plans >= 3: score 5"),
        ("Whenever an opponent rests, score 1", "when a rival rest: score 1"),
        ("Play when you rest. Gain 1 Ore. Score 1.", "when rest: gain ore 1 and score 1"),
        ("At the end, 2 points per plan", "at the end: per plans: score 2"),
        ("if first and plans > 1: gain 2 ice", "if first and plans >= 2: gain ice 2"),
    ],
)
def test_a_sentence_means_its_line(sentence, line):
    assert sense(WORDS, parse(WORDS, sentence)) == sense(WORDS, parse(WORDS, line))


@pytest.mark.parametrize(
    ("sentence", "lines"),
    [
        ("If you have 2 plans, score 1", ["if plans = 2: score 1", "if plans >= 2: score 1"]),
        (
            "Score 2 points for each plan, up to 6",
            ["per plans up-to 6: score 2", "per plans up-to 3: score 2"],
        ),
        (
            "Gain 1 Ore and score 1 point for each plan",
            ["gain ore; per plans: score 1", "per plans: gain ore and score 1"],
        ),
        (
            "Dump your Ore and score 1 point or gain 1 Ice",
            ["dump and score 1 or gain ice", "dump and (score 1 or gain ice)"],
        ),
    ],
)
def test_two_meanings_are_both_offered(sentence, lines):
    with pytest.raises(LineError, match="2 meanings") as caught:
        parse(WORDS, sentence)
    offered = caught.value.readings
    assert all(reading in caught.value.problem for reading in offered)
    assert {sense(WORDS, parse(WORDS, each)) for each in offered} == {
        sense(WORDS, parse(WORDS, each)) for each in lines
    }


@pytest.mark.parametrize(
    ("sentence", "problem", "place"),
    [
        ("Gain 2 Oer.", "Did you mean 'ore'", "Oer"),
        ("Score 2 pionts for each plan", "Did you mean 'point'", "pionts"),
        ("Gain 1 Ore secretly.", "Unknown word 'secretly'", "secretly"),
        ("When you rest, gain 1 plan.", "cannot follow", "plan"),
        ("When you rest, gain 1 Ore and", "not finished", ""),
        ("Gain Ores.", "how many", None),
        ("Pay 2 Ore.", "what the price buys", None),
        ("Gain 2 Ore crates.", "cannot follow", "crates"),
        ("Gain 101 Ore.", "from 1 to 99", None),
        ("Each rival gains 1 Ore for each of your plans.", "do not fit", None),
        ("Gains 1 Ore.", "do not fit", None),
        ("At the end, gain 1 Ore.", "only adds up points", None),
        ("Gain {n} Ore.", "Unknown sign", "{n}"),
    ],
)
def test_a_refusal_says_why_and_where(sentence, problem, place):
    with pytest.raises(LineError, match=problem) as caught:
        parse(WORDS, sentence)
    assert sentence[caught.value.position : caught.value.end] == (
        sentence if place is None else place
    )


def test_a_hostile_line_is_given_up():
    with pytest.raises(LineError, match="too many ways"):
        parse(WORDS, "Dump or dump and " * 21 + "score 1 for each plan")


def check_reads_back(words, effect, form="any"):
    """Returns whether it has only that meaning."""
    text = counted(words, effect) if form == "count" else describe(words, effect)
    try:
        readings = [parse(words, text, form)]
    except LineError as error:
        if not error.readings:
            raise
        readings = [parse(words, reading, form) for reading in error.readings]
    assert sense(words, effect) in [sense(words, each) for each in readings], text
    return len(readings) == 1


def check_random_lines(words, count):
    writer, clear = Writer(random.Random(count), words), []
    for at in range(count):
        try:
            effect = parse(words, writer.clause(at % 4) if at % 3 else writer.lasting())
        except LineError:
            continue
        if len(describe(words, effect)) <= 250:
            assert sense(words, parse(words, written(words, effect))) == sense(words, effect)
            clear.append(check_reads_back(words, effect))
    assert sum(clear) > 0.9 * len(clear) > count / 2


def test_what_the_table_prints_is_read_back():
    check_random_lines(WORDS, 30)


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_every_house_line_and_random_lines_are_read_back(name):
    for line, text in house_lines(name):
        effect = parse(line.vocabulary, text, line.form)
        assert canonical(line.vocabulary, text, line.form) == text
        assert not text or check_reads_back(line.vocabulary, effect, line.form), text
    vocabularies = {line.vocabulary for line, _ in house_lines(name)}
    words = max(vocabularies, key=lambda each: len(each.words(tree.VERB)))
    check_random_lines(words, 200)
    writer = Writer(random.Random(1), words)
    for role, frame in enumerate(ALONE):
        for word in words.words(role):
            for _ in range(2):
                first = writer.word(tree.VERB, words.words(tree.VERB)[:1])
                line = frame.format(word=writer.word(role, [word]), then=first)
                try:
                    effect = parse(words, line)
                except LineError:
                    continue
                assert check_reads_back(words, effect), line


ALONE = (
    "{word}",
    "pay {word}: {then}",
    "per {word}: {then}",
    "if {word}: {then}",
    "when {word}: {then}",
    "always {word}",
)


def test_reading_does_not_depend_on_the_readers_language():
    words = kit.Vocabulary([mine.Gain(), mine.Plans()], WORDS.kinds)
    with reading_in("de"):
        effect = parse(words, "You may gain 2 Ore.")
        assert "Du darfst" in describe(words, effect)
        assert complete(words, "ymg2o")[0].line == "You may gain 2 Ore"
        with pytest.raises(LineError, match="If you have exactly 2 plans"):
            parse(words, "If you have 2 plans, gain 1 Ore")
    assert effect == parse(words, "may gain ore 2")


def test_a_word_gives_other_phrasings_and_a_game_other_names():
    class Mined(mine.Gain):
        also = ("dig {n} {resource} up", "resource=ice n=3: melt the glacier")

    words = kit.Vocabulary([Mined()], WORDS.kinds, synonyms=[("ore", "iron")], headings=["Tool"])
    assert canonical(words, "Tool: dig two irons up, then melt the glacier.") == (
        "gain ore 2; gain ice 3"
    )


def test_a_stored_sentence_keeps_its_meaning_when_a_word_is_added():
    class Pocket(mine.Gain):
        pattern = "pocket {resource} {n=1}"

    before = kit.Vocabulary([mine.Gain()], WORDS.kinds)
    after = kit.Vocabulary([Pocket(), mine.Gain()], WORDS.kinds)
    with pytest.raises(LineError, match="2 meanings"):
        parse(after, "Gain 2 Ore.")
    assert isinstance(parse(after, canonical(before, "Gain 2 Ore.")).word, mine.Gain)
    assert not isinstance(parse(after, canonical(before, "Gain 2 Ore.")).word, Pocket)


@pytest.mark.long
def test_a_pack_and_its_records_hold_the_notation(tmp_path):
    game = definition("cosmos")
    card = next(iter(first_version(game)["cards"]))

    def pack(effect):
        path = tmp_path / "mine.toml"
        path.write_text(f'extends = "house"\n[cards.{card}]\neffect = "{effect}"\n')
        return path

    plain = read_pack(game, pack("gain h 2; score 3"))
    path = pack("Gain two hydrogen, then gain 3 VP.")
    content = read_pack(game, path)
    assert content["cards"][card]["effect"] == "gain h 2; score 3"
    assert content["cards"][card]["printed_text"] == "Gain two hydrogen, then gain 3 VP."
    assert starhall.load("cosmos", pack=path).setup.pack == content
    checked = game.hook("components").checked
    assert play_digest(checked(content)) == play_digest(checked(plain))
    assert "printed_text" not in read_pack(game, pack("gain 2 h"))["cards"][card]


@pytest.mark.parametrize(
    ("typed", "kind", "line", "is_complete"),
    [
        ("g2o", "any", "Gain 2 Ore", True),
        ("er l1", "any", "Each rival loses 1 of their points", True),
        ("p2ots4", "any", "Pay 2 Ore to score 4 points", True),
        ("gain 2 ic", "any", "Gain 2 Ice", True),
        ("wyr", "lasting", "When you rest, ", False),
        (
            "Whenever you rest, s2 fe plan",
            "any",
            "Whenever you rest, score 2 points for each plan",
            True,
        ),
        ("ic", "count", "Ice crates", True),
    ],
)
def test_initials_and_fragments_are_completed(typed, kind, line, is_complete):
    first = complete(WORDS, typed, kind)[0]
    assert (first.line, first.is_complete) == (line, is_complete)


@pytest.mark.parametrize(
    ("head", "typed", "rest"),
    [
        ("As the Stellar phase begins, if you hold the Beta Eva token, ", "mef", "make the"),
        ("For each complete layer, discard 1 O or discard 1 N or ", "l1p", "lose 1 point"),
        ("If you are warmer than ideal, score 1 point for each ", "lay", "complete layer"),
        ("Up to 2 times, pay 1 C to warm 1. ", "atre", "As the round ends, "),
        ("Take an element from a rival. ", "tr s1", "That rival scores 1 point"),
    ],
)
@pytest.mark.long
def test_a_late_clause_is_completed(head, typed, rest):
    words = "starhall.games.cosmos.rules.vocabulary:WORDS"
    assert next(suggestions(words, head + typed)).line.startswith(head + rest)


def test_completion_offers_only_what_may_stand_there():
    assert not [each for each in complete(WORDS, "wyr", "instant") if "When" in each.line]
    ending = [each.line for each in complete(WORDS, "At the end of the game, ")]
    assert ending
    assert not [line for line in ending if "Ore" in line or "may" in line]
    assert complete(WORDS, "Gain 2 Ore") == []


def test_completion_ranks_by_use():
    assert complete(WORDS, "g2")[0].line == "Gain 2 Ore"
    assert complete(WORDS, "g2", lines=("gain ice",))[0].line == "Gain 2 Ice"


@pytest.mark.parametrize("line", ["Gain 2 Ore or Ice.", "Gain 2 Ore and Ice.", "Gain 2 Ore/Ice"])
def test_a_number_that_may_be_meant_for_the_next_thing_too_is_not_guessed(line):
    with pytest.raises(LineError, match="Say how many of each"):
        parse(WORDS, line)


def test_an_article_or_a_first_place_in_a_list_means_one():
    assert canonical(WORDS, "Gain 2 Ore or an Ice.") == "gain ore 2 or gain ice 1"
    assert canonical(WORDS, "Gain Ore or 2 Ice.") == "gain ore 1 or gain ice 2"
