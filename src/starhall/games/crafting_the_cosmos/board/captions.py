"""An effect's row of icons, and the words in it that have no picture."""

from starhall.effects import tree
from starhall.effects.icons import icons
from starhall.effects.tree import Effect
from starhall.games.crafting_the_cosmos.rules.names import LEVELS, REGIONS
from starhall.games.crafting_the_cosmos.rules.vocabulary import TITLES, WORDS
from starhall.locale import N_, _

WRITTEN = {
    **{name: TITLES[name] for name in (*LEVELS, *REGIONS)},
    "discard": N_("discard", "among a power's icons"),
    "move": N_("move", "among a power's icons"),
    "lose": N_("lose", "among a power's icons"),
    "reveal": N_("reveal", "among a power's icons"),
    "refill": N_("refill", "among a power's icons"),
    "use": N_("use", "among a power's icons"),
    "shift": N_("shift", "among a power's icons"),
    "upgrade": N_("upgrade", "among a power's icons"),
    "keep": N_("keep", "among a power's icons"),
    "place": N_("place", "among a power's icons"),
    "gain": N_("gain", "among a power's icons"),
    "of": N_("of", "among a power's icons"),
    "with": N_("with", "among a power's icons"),
    "no": N_("no", "among a power's icons"),
    "beside": N_("beside", "among a power's icons"),
    "here": N_("here", "among a power's icons"),
    "edge": N_("edge", "among a power's icons"),
    "lone": N_("lone", "among a power's icons"),
    "empty": N_("empty", "among a power's icons"),
    "stream": N_("stream", "among a power's icons"),
    "chain": N_("chain", "among a power's icons"),
    "life-chain": N_("life chain", "among a power's icons"),
    "any-piece": N_("any piece", "among a power's icons"),
    "marbles": N_("marbles", "among a power's icons"),
    "goal": N_("goal", "among a power's icons"),
    "now": N_("now", "among a power's icons"),
    "start": N_("start", "among a power's icons"),
    "finish": N_("finish", "among a power's icons"),
    "round": N_("round", "among a power's icons"),
    "last-round": N_("last round", "among a power's icons"),
    "first-player": N_("first player", "among a power's icons"),
    "visited": N_("visited", "among a power's icons"),
    "shifts": N_("shifts", "among a power's icons"),
    "completions": N_("completions", "among a power's icons"),
    "advances": N_("advances", "among a power's icons"),
    "discharges": N_("discharges", "among a power's icons"),
    "placements": N_("placements", "among a power's icons"),
    "moves": N_("moves", "among a power's icons"),
    "trades": N_("trades", "among a power's icons"),
    "uses": N_("uses", "among a power's icons"),
}
"""The names in a row that are written out."""


def row_of(line: Effect) -> list[str]:
    """A card draws no plus signs, so a bar parts the clauses of one that does several things."""
    if line.op != tree.SEQUENCE or not any(part.op in tree.LASTING for part in line.parts):
        return icons(WORDS, line)
    return [item for part in line.parts for item in ("|", *icons(WORDS, part))][1:]


def written(item: str) -> str:
    """An item of a row that has no picture."""
    return _(WRITTEN[item]) if item in WRITTEN else item
