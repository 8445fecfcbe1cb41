"""The report: one HTML page that runs no script and loads nothing."""

import shlex
from pathlib import Path
from typing import Any

from markupsafe import Markup

from starhall.bots.judging import missing_for
from starhall.draw.board import board_for
from starhall.draw.templates import SHARED, render
from starhall.engine.game import Game
from starhall.lab.comparison import FEWEST_PAIRS, endings_of
from starhall.lab.edits import edits, rests_on, shown
from starhall.lab.experiment.design import Design
from starhall.lab.findings import without_verdict
from starhall.lab.limits import KEY, suspects
from starhall.lab.plans import FEWEST_SEATS
from starhall.lab.rates import RISK
from starhall.lab.report.charts import histogram, rate_axis
from starhall.lab.report.effects import effect_charts, unmeasured
from starhall.lab.study import Outcome, Side
from starhall.lab.summary import HALFWAY
from starhall.lab.watching import tracked_in
from starhall.locale import _, capital
from starhall.packs.by_hand import notice_for
from starhall.packs.schema import STAND_IN
from starhall.packs.versions import name_of

FOLDER = Path(__file__).parent
MOST_CHANGES = 60
MARK = b'<p class="eyebrow">Starhall balance report</p>'
MARK_WITHIN = 2**18


def report_page(outcome: Outcome) -> str:
    """The whole page. Like the summary, it holds no timing."""
    sides = outcome.sides
    simulation = sides[0].simulation
    game = simulation.game
    styles = (SHARED / "static" / "theme.css", FOLDER / "report.css")
    values = {
        "outcome": outcome,
        "sides": sides,
        "summaries": [side.summary for side in sides],
        "simulation": simulation,
        "game": game,
        "board": board_for(game),
        "cover": Markup(board_for(game).page("cover.svg")),
        "css": Markup("\n".join(path.read_text(encoding="utf-8") for path in styles)),
        "settings": _settings(game),
        "stand_ins": [_stand_in_share(side.simulation.game) for side in sides],
        "bases": [rests_on(side.simulation.game) for side in sides],
        "undecided": [
            without_verdict(s.simulation.game, s.summary, outcome.design.only) for s in sides
        ],
        "limits_key": KEY,
        "no_network": [missing_for(s.simulation.game, s.simulation.bots) for s in sides],
        "by_hand": [notice_for(side.simulation.game) for side in sides],
        "endings": endings_of(game),
        "parts": _parts(sides),
        "sections": _sections(sides),
        "effect_charts": effect_charts(sides),
        "design": outcome.design,
        "risk": RISK,
        "halfway": HALFWAY,
        "fewest_seats": FEWEST_SEATS,
        "command": _command(outcome),
        "fewest_pairs": FEWEST_PAIRS,
        "most_changes": MOST_CHANGES,
    }
    tools = (capital, edits, histogram, rate_axis, shown, suspects, unmeasured)
    return render(FOLDER / "templates", "report.html", values | {f.__name__: f for f in tools})


def holds_report(path: Path) -> bool:
    """Whether a file is such a page."""
    with path.open("rb") as file:
        return MARK in file.read(MARK_WITHIN)


def _settings(game: Game) -> list[str]:
    """The mode, the seats and each option that is a choice or is not at its default."""
    mode = game.setup.mode
    settings = [mode.title, _("{n} {n:player|players}", n=game.num_seats)]
    for option in game.setup.definition.options:
        value = game.options.get(option.name)
        if option.exists_in(mode.name) and (option.choices or value != option.default):
            word = ("on" if value else "off") if isinstance(value, bool) else str(value)
            settings.append(f"{option.title}: {option.choices.get(word, word)}")
    return settings


def _stand_in_share(game: Game) -> float:
    counts = game.setup.components.source_counts()
    return float(counts[STAND_IN] / max(counts.total(), 1))


def _parts(sides: list[Side]) -> list[tuple[str, list[tuple[float, float | None]]]]:
    """Each source of points, the largest first, with its mean for any seat and for a winner."""
    names = dict.fromkeys(part for side in sides for part in side.summary.seats[0].breakdown)
    rows = []
    for part in names:
        means = []
        for summary in (side.summary for side in sides):
            total = sum(seat.breakdown.get(part, 0) for seat in summary.seats)
            means.append((total / len(summary.seats), summary.winners_breakdown.get(part)))
        if any(any(pair) for pair in means):
            rows.append((part, means))
    return sorted(rows, key=lambda row: -row[1][0][0])


def _sections(sides: list[Side]) -> list[dict[str, Any]]:
    """Each kind of component, with a row for every one that either pack had on offer."""
    sections = []
    for name in dict.fromkeys(name for side in sides for name in side.summary.components):
        each = [side.summary.components.get(name) for side in sides]
        first = next(section for section in each if section)
        known = {key: item for section in each if section for key, item in section.items.items()}
        about = [f for s in sides for f in s.findings if f.topic == name]
        flagged = {key for f in about if f.verdict in ("dead", "neglected") for key in f.ids}
        rows = [
            {
                "id": key,
                "name": capital(known[key].name),
                "flagged": key in flagged,
                "by_pack": [section.items.get(key) if section else None for section in each],
            }
            for key in sorted(known, key=lambda k: (-known[k].taken.rate, -known[k].times_a_game))
        ]
        unseen = {
            key: capital(getattr(entry, "name", key))
            for side in sides
            for key, entry in getattr(side.simulation.game.setup.components, name).items()
            if key not in known
        }
        sections.append(
            {
                "name": name,
                "verb": first.verb,
                "has_uses": any(item.uses_a_take is not None for item in known.values()),
                "unseen": list(unseen.values()),
                "options": _options_for(sides[-1].simulation.game, name, list(unseen)),
                "rows": rows,
            }
        )
    return sections


def _options_for(game: Game, section: str, keys: list[str]) -> list[str]:
    """The flags that would bring these components into play."""
    pack = game.setup.components
    needs = next(each.options for each in tracked_in(game) if each.section == section)
    keys = [key for key in keys if key in getattr(pack, section)]
    wanted = needs(pack, keys) if needs and keys else {}
    return [
        f"--option {name}={str(value).lower()}"
        for name, value in wanted.items()
        if value != game.options.get(name)
    ]


def _command(outcome: Outcome) -> str:
    """The command that plays these games again. It guesses a pack's file from its name."""
    sides, design = outcome.sides, outcome.design
    simulation = sides[0].simulation
    game = simulation.game
    words = ["starhall", "simulate", game.name]
    usual = game.setup.definition.resolve({"mode": game.options["mode"]})
    for key, value in game.options.items():
        if key in ("mode", "players"):
            words += [f"--{key}", str(value)]
        elif value != usual.get(key):
            words += ["--option", f"{key}={str(value).lower()}"]
    words += ["--bots", ",".join(simulation.bots)]
    words += ["--games", str(simulation.games), "--seed", str(simulation.seed)]
    if design.games != Design.checked([simulation]).games:
        words += ["--experiment", str(design.games)]
    if design.only:
        words += ["--only", ",".join(sorted(map(".".join, design.only)))]
    for flag, side in zip(("--pack", "--compare"), sides, strict=False):
        played = side.simulation.game
        words += [flag, f"{side.label}.toml" if rests_on(played) else name_of(played.setup.pack)]
    return shlex.join(words)
