"""A game's rules page as text, a topic at a time."""

import re
import textwrap
from dataclasses import dataclass, field
from html.parser import HTMLParser

from starhall.cli.console import say
from starhall.draw.board import board_for
from starhall.draw.terminal import WIDTH
from starhall.engine.errors import SetupError, quote
from starhall.engine.perspective import Perspective
from starhall.locale import _, listed, sentences
from starhall.table.web.rule_links import links_of

HEADINGS = ("h1", "h2", "h3", "h4")
BLOCKS = (
    *HEADINGS,
    "p",
    "li",
    "table",
    "tr",
    "dt",
    "div",
    "section",
    "figcaption",
    "caption",
    "br",
)
UNREAD = ("svg", "style", "script", "template")
GAP = re.compile(r" (?=[,.:;](?: |$))")
"""What a picture with no label leaves before a stop."""
WRAPPER = textwrap.TextWrapper(WIDTH, initial_indent="  ", subsequent_indent="    ")


@dataclass
class Topic:
    """A heading, and the paragraphs up to the next."""

    anchor: str = ""
    level: int = 0
    paragraphs: list[str] = field(default_factory=list)

    @property
    def title(self) -> str:
        """The heading's words."""
        return self.paragraphs[0] if self.level and self.paragraphs else ""


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.topics = [Topic()]
        self._text = self._mark = ""
        self._unread: list[str] = []
        """The open elements whose content is left out: the first, and those of its kind within."""
        self._in_row = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        if self._unread:
            self._unread += [tag] if tag == self._unread[0] else []
        elif tag in UNREAD or given.get("role") == "img" or given.get("aria-hidden") == "true":
            self._text += f" {label}" if (label := given.get("aria-label")) else ""
            self._unread += [] if tag == "img" else [tag]
        elif tag in ("td", "th", "dd"):
            self._text += " | " if self._text.strip() else ""
        elif tag in BLOCKS:
            self._end_block()
            self._in_row |= tag == "tr"
            self._mark = "- " if tag == "li" else self._mark
            if tag in HEADINGS:
                self.topics.append(Topic(given.get("id") or "", int(tag[1])))

    def handle_endtag(self, tag: str) -> None:
        if self._unread:
            del self._unread[len(self._unread) - (tag == self._unread[0]) :]
        elif tag in BLOCKS:
            self._in_row &= tag not in ("tr", "table")
            self._end_block()

    def handle_data(self, data: str) -> None:
        self._text += "" if self._unread else data.replace("\N{SOFT HYPHEN}", "")

    def _end_block(self) -> None:
        if self._in_row:
            self._text += " "
        else:
            self.end_paragraph()

    def end_paragraph(self) -> None:
        if words := self._text.split():
            self.topics[-1].paragraphs.append(self._mark + GAP.sub("", " ".join(words)))
            self._text = self._mark = ""


def topics_in(html: str) -> list[Topic]:
    """A page's words, cut at its headings. A picture is read by its label."""
    reader = _Reader()
    reader.feed(html)
    reader.close()
    reader.end_paragraph()
    return [topic for topic in reader.topics if topic.paragraphs]


def show(seen: Perspective, wanted: str) -> None:
    """Print the topics with `wanted` in their titles, or else the one that governs the decision."""
    board = board_for(seen.game)
    topics = topics_in(board.page("rules.html"))
    others = _("The topics are {topics}.", topics=listed(t.title for t in topics if t.title))
    anchor = links_of(board).for_prompt(seen, ())
    if wanted == "all" or not (wanted or anchor):
        _print(topics)
        return
    found = [
        at
        for at, topic in enumerate(topics)
        if (wanted in topic.title.lower() if wanted else topic.anchor == anchor)
    ]
    if wanted and not found:
        missing = _("The rules have no topic {topic}.", topic=quote(wanted))
        raise SetupError(sentences(missing, others))
    _print([topics[at] for at in sorted({each for at in found for each in _within(topics, at)})])
    if not wanted:
        say("\n" + textwrap.fill(sentences(others, _("`rules TOPIC` shows one.")), WIDTH))


def _within(topics: list[Topic], first: int) -> range:
    """A topic with those under it."""
    later = range(first + 1, len(topics))
    ends = (at for at in later if topics[at].level <= topics[first].level)
    return range(first, next(ends, len(topics)))


def _print(topics: list[Topic]) -> None:
    for topic in topics:
        say(f"\n{topic.title}", "bold")
        say("\n".join(map(WRAPPER.fill, topic.paragraphs[bool(topic.title) :])))
