"""All that a game can say, in any language: `python -m tests.conformance.texts GAME LANGUAGE`.

It prints each distinct text once, for a reader who wants to see the messages put together.
"""

import argparse
import contextlib
import random
import re
from collections import deque
from html.parser import HTMLParser

import starhall
from starhall.draw import log
from starhall.draw.board import board_for
from starhall.draw.readers import for_reader
from starhall.effects import wording
from starhall.effects.parsing import LineError, parse
from starhall.engine.definition import definition
from starhall.engine.events import events_seen_by
from starhall.locale import reading_in
from starhall.locale.languages import SOURCE
from starhall.locale.phrases import html_of
from starhall.packs.formats.reading import pack_shape
from starhall.packs.lines import lines_in
from starhall.packs.versions import released
from starhall.table.play.lesson import lesson_for
from starhall.table.play.lesson_script import scripts_of
from starhall.table.web.previews import exhibit
from starhall.table.web.rule_links import has_aid
from tests.conformance.events import events_of
from tests.conformance.players import STYLES, play_match, verb
from tests.packs.fuzzing import Writer

NAMES = ["Zoë", "João", "Jürgen", "Inês"]
UNIVERSAL = {"Fe", "He", "Starhall"}
"""Chemical symbols and the product's name."""
SPOKEN = {"aria-label", "title", "alt", "placeholder", "data-tip", "label"}
INLINE = {"a", "b", "em", "i", "kbd", "small", "strong"}
VOID = {"br", "hr", "img", "input", "link", "meta"}
SELECTIONS = 12
ALONE = ("{}", "pay {}: {}", "per {}: {}", "if {}: {}", "when {}: {}", "always {}")
"""A line for a word of each role."""


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts, self.muted = [""], [False]

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        is_muted = self.muted[-1] or tag in ("style", "script") or given.get("translate") == "no"
        if tag not in INLINE:
            self.texts.append("")
        if not is_muted:
            self.texts[-1:-1] = [given[name] or "" for name in given if name in SPOKEN]
        if tag not in VOID:
            self.muted.append(is_muted)

    def handle_endtag(self, tag):
        if tag not in VOID and len(self.muted) > 1:
            self.muted.pop()
        if tag not in INLINE:
            self.texts.append("")

    def handle_data(self, data):
        self.texts[-1] += "" if self.muted[-1] else data


def read_out(html):
    """What a person sees or hears of some HTML, but for whatever has `translate="no"`."""
    reader = _Reader()
    reader.feed(str(html))
    return [" ".join(text.split()) for text in reader.texts if text.strip()]


def english_in(text, allowed=()):
    """In the pseudo-language, the words that no catalogue reached."""
    for each in allowed:
        text = text.replace(each, " ")
    words = re.findall(r"(?<![^\W\d])[A-Za-z]{2,}(?![^\W\d])", text)
    return [word for word in words if word not in UNIVERSAL]


def in_play(game, seed, met):
    """The texts of one game. Its positions count if they offer something that is not in `met`."""
    board, names = board_for(game), NAMES[: game.num_seats]
    for match in play_match(game, seed, [*STYLES][seed % len(STYLES)]):
        state = match.state
        kinds = {(type(state.decision()), verb(state, each)) for each in state.legal_actions()}
        if not kinds <= met:
            met |= kinds
            yield from _of_position(board, state, names)
    for seat in (0, None):
        view, called, runs = match.state.seen_by(seat).view, for_reader(names, seat), []
        yield board.verdict(view, called)
        yield from _drawn(board, view, called)
        log.extend_runs(runs, events_seen_by(events_of(match), seat))
        for run in runs:
            yield log.summary(board, run, called)
            for line in log.told(board, run, called):
                yield line.text
                yield from read_out(html_of(line.text)) if hasattr(line.text, "html") else ()
    yield from map(board.category, match.state.breakdown(0))


def _drawn(board, view, names):
    for region in board.regions(view, names):
        yield from read_out(board.draw(region))


def _of_position(board, state, names):
    seen = state.seen_by(state.current_seat)
    with reading_in(SOURCE):
        english = state.seen_by(state.current_seat).view
    assert seen.view == english, "A view must be the same in every language."
    called = for_reader(names, state.current_seat)
    yield from _drawn(board, seen.view, called)
    yield board.prompt(state.seen_by(None), names, ()).text
    yield board.outlook(seen)
    yield from (odds.what for odds in board.odds(seen))
    for action in seen.legal_names()[:SELECTIONS]:
        yield board.describe(seen, action, called)
        yield from (odds.what for odds in board.odds(seen, action))
    queue, known = deque([()]), {()}
    for _ in range(SELECTIONS):
        prompt = board.prompt(seen, called, queue.popleft())
        yield from (prompt.text, board.addressed(prompt.text, names[0]), *prompt.why_not.values())
        for button in prompt.buttons + prompt.choices:
            yield from (button.label, *read_out(button.picture))
        for control in prompt.controls():
            yield from (control.hint, control.warning, control.badge)
            if not control.actions and control.select not in known:
                known.add(control.select)
                queue.append(control.select)
        if not queue:
            break


def of_games(name, rounds=1):
    """Each setup with the newest pack. Further rounds take each pack in turn."""
    found, met = definition(name), set()
    packs = [*released(found).values()][::-1]
    for at in range(rounds):
        for seed, options in enumerate(starhall.setups(name), 100 * at):
            game = found.build(options, packs[at % len(packs)])
            yield from in_play(game, seed, set() if at else met)


def of_pages(name):
    """The rules, the aid, the tabs and every component of each pack."""
    found = definition(name)
    for pack in released(found).values():
        board = board_for(found.build({}, pack))
        yield from read_out(board.page("rules.html"))
        yield from read_out(board.page("aid.html")) if has_aid(board) else ()
        yield from (area.title for area in board.layout().areas) if board.layout() else ()
        for key, _entry in board.game.setup.components.entries():
            yield from read_out(exhibit(board, *key.partition(".")[::2]))


def of_lessons(name):
    for which in scripts_of(name):
        for page in lesson_for(name, which).pages:
            yield from read_out(page.html)


def of_cards(name, count=2):
    """Each word of the notation with random arguments, and some random lines."""
    found = definition(name)
    shape, packs = pack_shape(found), released(found).values()
    lines = (each for pack in packs for each in lines_in(shape, pack))
    for words in dict.fromkeys(line.vocabulary for line, _text in lines):
        writer = Writer(random.Random(1), words)
        written = [
            frame.format(writer.word(role, [word]), writer.word(0, words.words(0)))
            for role, frame in enumerate(ALONE)
            for word in words.words(role) * count
        ]
        written += [writer.clause(at % 3) for at in range(20 * count)]
        for line in written:
            with contextlib.suppress(LineError):
                yield wording.describe(words, parse(words, line))


SOURCES = {"games": of_games, "pages": of_pages, "lessons": of_lessons, "cards": of_cards}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("language", help="such as de, pt_BR or en_XA")
    parser.add_argument("--only", choices=SOURCES, action="append")
    parser.add_argument("--rounds", type=int, default=1, help="how often to play each setup")
    parser.add_argument("--english", action="store_true", help="only texts with an unaccented word")
    asked, shapes = parser.parse_args(), set()
    with reading_in(asked.language):
        for kind in asked.only or SOURCES:
            for text in SOURCES[kind](asked.game, *[asked.rounds] * (kind == "games")):
                shape = re.sub(rf"\b([02-9]|\d\d+|{'|'.join(NAMES)})\b", "#", text)
                if shape not in shapes and (not asked.english or english_in(text)):
                    shapes.add(shape)
                    print(text)


if __name__ == "__main__":
    main()
