import copy
import pickle

import pytest

from starhall.draw.templates import render
from starhall.locale import Pictured, Who, _, capital, either, listed
from starhall.locale.catalogues import CONTRACTIONS, Key
from starhall.locale.checking import fault_in
from starhall.locale.pseudo import stretched
from tests.locale.languages import reading

GERMAN = {
    ("a star", "{n} stars"): ("[=m][ein|acc=einen|dat=einem] Stern", "[=m]{n} Stern[e|dat=en]"),
    "card": "[=f]Karte",
    "planet": "[=m]Planet[|acc,dat=en]",
    "take {things}": "[nimm {things}[acc]|inf={things}[acc] nehmen]",
    "you may {effect}": "du darfst {effect}[inf]",
    "each {what}": "[={what}]jede[{what}?[r|acc=n]|f=] {what}[*]",
}


def stars(n):
    return _("{n:a star|# stars}", n=n)


def test_a_sentence_asks_for_the_form_that_it_needs():
    with reading(GERMAN):
        taking = _("take {things}", things=listed([stars(1), _("each {what}", what=_("planet"))]))
        assert taking == "nimm einen Stern und jeden Planeten"
        assert _("you may {effect}", effect=either([taking, "x"])) == (
            "du darfst einen Stern und jeden Planeten nehmen oder x"
        )
        assert _("take {things}", things=capital(stars(1))) == "nimm Einen Stern"
        assert _("take {things}", things="[a|acc=b] {n}") == "nimm [a|acc=b] {n}"


def test_words_agree_with_a_values_tags():
    with reading(GERMAN):
        each = [_("each {what}", what=what) for what in (_("card"), _("planet"), "Zug")]
        assert each == ["jede Karte", "jeder Planet", "jeder Zug"]
        assert each[0].tags == {"f"}


def test_a_number_picks_words_and_a_value_may_get_a_capital():
    translations = {"{n}: {things}": "{things}[^] [{n}?gehören|1=gehört] dir."}
    with reading(GERMAN | translations):
        said = [_("{n}: {things}", things=stars(n), n=n) for n in (1, 2)]
    assert said == ["Ein Stern gehört dir.", "2 Sterne gehören dir."]


def test_words_merge_across_a_placeholder_and_keep_their_icons():
    translations = {CONTRACTIONS: "de o=do, em a=na", "From {place}": "De {place}"}
    with reading(translations | {"in {place}": "onde {place}, em {place}"}, "pt"):
        market = _("From {place}", place=Pictured("o mercado", "<i></i>o mercado"))
        assert (market, market.html) == ("Do mercado", "Do <i></i>mercado")
        assert _("in {place}", place="a mão") == "onde a mão, na mão"
        assert [_("From {place}", place=name) for name in ("O Rei", "o")] == ["De O Rei", "De o"]


def test_a_phrase_is_sent_and_copied_as_its_text():
    with reading(GERMAN):
        sent = pickle.loads(pickle.dumps([stars(1), Pictured("a", "<i>")]))
        assert (sent, sent[1].html) == (["ein Stern", "a"], "<i>")
        assert copy.deepcopy(stars(2)) == "2 Sterne"


def test_a_template_keeps_the_grammar(tmp_path):
    (tmp_path / "page.html").write_text('{{ _("take {things}", things=_("planet")) }}')
    with reading(GERMAN):
        assert render(tmp_path, "page.html", {}) == "nimm Planeten"


@pytest.mark.parametrize(
    ("english", "translated", "fault"),
    [
        (["a {kind} card", "{n} {kind} cards"], ["eine {kind}", "{n} {kind}[dat]"], ""),
        (["{a} {b:cat|cats}"], ["{a} [{b}?Katzen|1=Katze]"], ""),
        (["{card}"], ["{karte}"], "{karte} is not in the English"),
        (["{card}"], ["[={karte}]{card}"], "{karte} is not in the English"),
        (["{card}"], ["{card.name}"], "{card.name} is not in the English"),
        (["{card}"], ["Karte"], "{card} is missing"),
        (["{card}"], ["[{card}|inf=nichts]"], "{card} is missing"),
        (["a card", "{n} cards"], ["eine Karte", "Karten"], "{n} is missing"),
        (["{card}"], ["{card"], "a brace has no partner"),
        (["the"], ["[der|acc=den"], "a [ has no ]"),
        (["the"], ["[der|den]"], "needs a name"),
        (['<a href="/">Home</a>'], ['<a href="/x">Heim</a>'], "HTML tags"),
        (["%(game)s"], ["%(spiel)s"], "placeholders"),
        (["%(n)s won"], ["%(n)s zu 100 % gewonnen"], "percent sign"),
        (["Round {n}"], ["{n} {n:a|b|c}"], "{n:a|b|c} is not in the English"),
        (["Hi {a}"], ["<SCRIPT>x</SCRIPT> {a}"], "HTML tags"),
        (["Hi {a}"], ["{a} <img src=x "], "HTML tags"),
    ],
)
def test_a_faulty_translation_is_named(english, translated, fault):
    found = fault_in(english, translated, lambda count: int(count != 1))
    assert fault in found if fault else found == ""


def test_a_singular_that_also_serves_for_none_needs_its_number():
    found = fault_in(["a card", "{n} cards"], ["uma carta", "{n} cartas"], lambda n: int(n > 1))
    assert found == "{n} is missing"


def test_a_faulty_translation_gives_way_to_the_english(caplog):
    with reading({"Play {card}": "Spiele {karte}"}):
        assert _("Play {card}", card="Orbit") == "Play Orbit"
    assert "{karte} is not in the English" in caplog.text


def test_the_pseudo_language_keeps_placeholders_and_tags():
    made = stretched('Take {n} <a href="#x">cards</a> &amp; VP')
    assert made == 'Tákéé {n} <a href="#x">cárdsé</a> &amp; VPÉ'


def test_the_reader_has_forms_too():
    with reading({Key("in a list of players", "you"): "[du|acc=dich]", "for {a}": "für {a}[acc]"}):
        you = Who("Ada", is_reader=True)
        assert _("for {a}", a=you) == "für dich"
        assert _("for {a}", a=listed([you, Who("Bo")])) == "für dich und Bo"
