"""Every word of the table's pages is a message, and its scripts hold none."""

import html
import re

import pytest

from starhall.draw.templates import SHARED
from starhall.table.web.painter import TEMPLATES

SCRIPTS = "\n".join(path.read_text("utf-8") for path in TEMPLATES.parent.glob("static/*.js"))
JINJA = re.compile(
    r"\{% (trans|block body_attributes)\b.*?\{% end(trans|block) %\}"
    r"|\{#.*?#\}|\{\{.*?\}\}|\{%.*?%\}",
    re.DOTALL,
)
SPOKEN = re.compile(r'\b(?:aria-label|title|placeholder|alt|data-tip)="([^"]*)"')


def unmarked(source):
    markup = JINJA.sub(" ", source)
    texts = [*SPOKEN.findall(markup), *re.split("<[^>]*>", markup)]
    return re.findall("[A-Za-z]{2,}", html.unescape(" ".join(texts)).replace("Starhall", ""))


def test_unmarked_words_would_be_found():
    source = """<p title="Tip">{{ _("Marked") }} bare {% trans %}<b>Too</b>{% endtrans %}</p>"""
    assert unmarked(source) == ["Tip", "bare"]


@pytest.mark.parametrize("folder", [TEMPLATES, SHARED / "macros"], ids=["table", "draw"])
def test_no_template_has_an_unmarked_word(folder):
    found = {path.name: unmarked(path.read_text("utf-8")) for path in folder.rglob("*.html")}
    assert {name: words for name, words in found.items() if words} == {}


def test_the_page_brings_exactly_the_sentences_that_scripts_say():
    brought = re.findall(r'^  "([\w-]+)":', (TEMPLATES / "script-words.html").read_text(), re.M)
    assert set(re.findall(r'\bsay\("([\w-]+)"', SCRIPTS)) == set(brought)


def test_no_script_holds_a_sentence():
    code = re.sub(r"/\*.*?\*/|^\s*//[^\n]*", "", SCRIPTS, flags=re.DOTALL | re.MULTILINE)
    assert re.findall(r"""["`][A-Z][a-z]* [a-z]+[^"`]*""", code) == []
