"""How many keys it takes to type a card's effect with completion, and how long reading takes.

    python benchmarks/keystrokes.py [--game NAME] [--sentences FILE] [--most 60]

The typist knows the table's sentence. It types the initial of each word, and a number in full, and
presses Tab once the first suggestion is the whole sentence. Where its initials run out or lead
astray, it goes by clauses instead, takes a later suggestion with the arrow keys, or rubs the
initials out and spells a word. Every key counts. The lines are the house pack's, or those of a file
that can be read. Suggestions are ranked by the house pack without the line that is being typed.
"""

import argparse
import re
import time
from itertools import islice
from pathlib import Path
from statistics import median

from starhall.effects import wording
from starhall.effects.completing import MOST_SUGGESTED, suggestions
from starhall.effects.parsing import Line, LineError, parse
from starhall.engine.definition import definition, game_names
from starhall.packs.formats.reading import house_pack, pack_shape
from starhall.packs.lines import lines_in

WORD = re.compile(r"[+-]?\d+|[^\W\d]+(?:'s?)?")
MOST_INITIALS = 6


def keystrokes(line: Line, sentence: str, known: tuple[str, ...], waits: list[float]) -> int:
    """The keys for one sentence."""

    def offered(text: str, most: int) -> list[str]:
        began = time.process_time()
        found = list(islice(suggestions(line.vocabulary, text, line.form, known), most))
        if most > 1:
            waits.append(time.process_time() - began)
        return [each.line for each in found]

    def fits(text: str, beyond: int) -> bool:
        is_whole = not sentence[len(text) : len(text) + 1].isalnum() or text.endswith(" ")
        return sentence.startswith(text) and len(text) >= beyond and is_whole

    done, keys = "", 0
    while done != sentence:
        typed = " " * (done[-1:] not in ("", " "))
        words = list(WORD.finditer(sentence, len(done)))[:MOST_INITIALS]
        for word in words:
            typed += word[0] if word[0][-1].isdigit() else word[0][0].lower()
            first = offered(done + typed, 1)
            # A Tab that saves fewer than two initials is not worth its key and the next space.
            saved = len(WORD.findall(first[0], word.end())) if first else 0
            if first and fits(first[0], word.end()) and (first[0] == sentence or saved > 1):
                choices = first
                break
        else:
            choices = offered(done + typed, MOST_SUGGESTED) if words else []
        good = [at for at, each in enumerate(choices) if fits(each, words[0].end())]
        if good:
            done, keys = choices[good[0]], keys + len(typed) + good[0] + 1
        else:
            end = words[0].end() if words else len(sentence)
            done, keys = sentence[:end], keys + 2 * len(typed) * bool(words) + end - len(done)
    return keys


def measure(name: str, sentences: Path | None, most: int) -> None:
    """Print one game's figures."""
    game = definition(name)
    house = [pair for pair in lines_in(pack_shape(game), house_pack(game)) if pair[1]]
    if not house:
        return
    wanted = list(dict.fromkeys(house))
    if sentences:
        words = max((line.vocabulary for line, _ in house), key=lambda each: len(each.words(0)))
        wanted = [(Line(words), text) for text in sentences.read_text("utf-8").splitlines()]
    keys, letters, waits, reads = [], [], list[float](), []
    for line, text in wanted[:: -(-len(wanted) // most)]:
        try:
            effect = parse(line.vocabulary, text, line.form)
        except LineError:
            continue
        say = wording.counted if line.form == "count" else wording.describe
        sentence = say(line.vocabulary, effect).removesuffix(".")
        began = time.process_time()
        parse(line.vocabulary, sentence, line.form)
        reads.append(time.process_time() - began)
        known = tuple(t for each, t in house if each.vocabulary is line.vocabulary and t != text)
        next(suggestions(line.vocabulary, "", line.form, known), None)
        keys.append(keystrokes(line, sentence, known, waits))
        letters.append(len(sentence))
    print(
        f"{name}: {len(keys)} lines, a median of {median(keys)} keys for {median(letters)} letters."
        f" {sum(each < 15 for each in keys)} take under 15. Median CPU time: "
        f"{1000 * median(reads):.0f} ms to read, {1000 * median(waits or [0]):.0f} ms to suggest."
    )


def main() -> None:
    """Read the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=game_names())
    parser.add_argument("--sentences", type=Path, help="a file with a card's text on each line")
    parser.add_argument("--most", type=int, default=60, help="lines for each game, evenly spread")
    options = parser.parse_args()
    for name in [options.game] if options.game else game_names():
        measure(name, options.sentences, options.most)


if __name__ == "__main__":
    main()
