"""Every location, card, reward and upgrade of the house pack does what its line says."""

from collections import Counter

import pytest

from starhall.games.save_a_world.rules import scoring
from starhall.games.save_a_world.rules.names import EVAC, LASER
from tests.games.save_a_world.scene import HOUSE, Scene

DECLINING = ("done", "decline", "continue")


def rich(**position):
    """A position in which every component can do something, and rewards give 2 VP."""
    start = {
        **dict.fromkeys(("energy", "knowledge", "mineral", "organic"), 4),
        "tokens": {"planet": 2, "science": 2, "moon": 2},
        "tiles": {"laser": 2, "shield": 2, "evac": 2},
        "badge": 1,
    }
    return Scene(**start | position)


def measures(game):
    mat, view = game.mat(), game.view()
    found = Counter(mat["stock"]) + Counter(mat["steps"])
    found.update({f"{name}-baseline": step for name, step in mat["baselines"].items()})
    found.update({f"{tag}-tag": sides["active"] for tag, sides in mat["tokens"].items()})
    found.update(game.game.pack.upgrades[tech].level for tech in mat["techs"])
    found.update(vp=mat["vp"], cards=game.me.card_count(), badge=int(view["badge"] == 0))
    found.update(cubes=sum(view["bag"].values()) - sum(mat["steps"].values()))
    found.update({f"on-{world}": count for world, count in mat["ready"].items()})
    return found


def outcome(game, *actions, but=()):
    """What changes after these actions, taking the first thing on offer at each decision."""
    before = measures(game)
    game.play(*actions)
    while "end turn" not in game.legal():
        offers = [name for name in game.legal() if name not in DECLINING]
        steps = [name for name in offers if name.startswith(" ".join(offers[0].split()[:2]))]
        game.play(steps[-1] if offers[0].startswith("work") else offers[0])
    after = measures(game)
    after.subtract(before)
    return " ".join(f"{key}{n:+}" for key, n in sorted(after.items()) if n and key not in but)


def table(text):
    rows = (line.split(maxsplit=1) for line in text.strip().splitlines())
    return {key: " ".join(sorted(rest.split())) for key, rest in rows}


def same(found, expected):
    return sorted(found.split()) == expected.split()


LOCATIONS = table("""
steam-vents energy+2
magma-tap energy-baseline+1 planet-tag-2 energy+4
open-quarry mineral+4
deep-shaft mineral-baseline+1 planet-tag-2 moon-tag-2 mineral+4
kelp-beds organic+2 organic-baseline+1
high-canopy planet-tag-2 organic+4
archives knowledge+4
lecture-hall mineral-baseline+1 organic-baseline+1
night-market energy+1 cards+1
guild-exchange planet-tag-2 cards+2 knowledge-1
muster-point evac+1 vp+2
boarding-ramps planet-tag-2 evac+2 organic-2 vp+2
relief-camp energy+3
lens-works laser+1 vp+2
firing-deck moon-tag-2 laser+2 energy-2 vp+2
plate-mill shield+1 vp+2
emitter-ring moon-tag-2 shield+2 mineral-2 vp+2
clean-room science-tag-2 knowledge-1 mineral-baseline+3 organic-baseline+3
sample-store knowledge+3 moon-tag+1
salvage-bay cards-1 tech-2+1
command-post badge+1 ingenuity+3
supply-drop energy+4
infra energy-baseline+3 vp+1
con planet-tag+1 energy+3
structor mineral-baseline+2 organic-baseline+2
sifting-floor moon-tag-2 mineral+6
slag-furnace mineral+3 energy+3
mirror-field energy+4 vp+1
battery-hall energy+3 energy-baseline+2 vp+1
grow-racks organic+4 vp+1
allotments organic+3 organic-baseline+1 vp+1
great-dish science-tag+1 knowledge+2 vp+1
data-relay science-tag-2 energy+4
flywheel planet-tag-2 science-tag-2 ingenuity+5
war-room laser+2 energy-2 vp+2
science-desk science-tag-2 laser+2 energy-2 vp+2
dry-dock moon-tag-2 evac+2 organic-2 vp+2
launch-rail organic+1 evac+1 cubes+1 vp+2
cold-storage organic+2 cards+1
public-gallery vp+1
test-stand energy-1 tech-1+1
teardown-shop science-tag-2 tech-2+1
""")


@pytest.mark.parametrize("key", HOUSE["locations"])
def test_each_location_takes_effect(key):
    owned = ["quiblet"] if key in ("salvage-bay", "public-gallery") else []
    game = rich(facilities=HOUSE["facilities"], discards=owned)
    assert same(outcome(game, f"place {key}", but=("on-planet", "on-moon")), LOCATIONS[key])


ACTIONS = table("""
site-survey energy-1 mineral+2 mineral-baseline+1
seed-drive energy-1 organic+2 organic-baseline+1
night-classes energy-1 mineral-baseline+1 organic-baseline+1
grid-tie-in energy+1 energy-baseline+1
volunteer-call energy-1 laser+1 vp+2
supply-run energy+1 knowledge-3 cards+1
five-year-plan energy-1 energy-baseline+2
think-tank energy-1 knowledge-2 mineral-baseline+2 organic-baseline+2
production-ramping energy-1 mineral+1 organic+1 mineral-baseline+1 organic-baseline+1
beam-calibration energy+1 laser+1 vp+2
lattice-weaving energy-1 mineral+3 shield+1 vp+2
ark-muster energy-1 organic-2 evac+2 vp+2
emergency-session energy-2 ingenuity+2 laser+1 vp+2
crew-rotation energy-1 organic-1 on-moon+1
orbital-tug energy+3 on-planet+1 on-moon-1
second-shift energy+1 moon-tag+2
core-drill energy-1 mineral+5
algae-bloom energy-1 organic+5
solar-sails energy+5
peer-review energy-1 knowledge+4
ore-smelter energy+5 mineral-2
bioreactor energy-1 organic-1 ingenuity+4
global-broadcast energy-3 vp+3
fire-sale energy-1 cards-1 vp+3 ingenuity+2
field-station energy+1 planet-tag+1
telescope-time energy-1 science-tag+1 knowledge+2
prototype energy+2 mineral-2 tech-1+1
open-workshop mineral-baseline+1 organic-baseline+1
wildlife-rescue energy-1 cards+1
headhunting science-tag-1 cards+1
council-vote energy+1 badge+1 vp+1
mass-driver energy-3 science-tag-2 laser+2 vp+2
underdog-grant energy-1 ingenuity+3
trajectory-models energy+2 cubes+2
""")


@pytest.mark.parametrize("key", HOUSE["actions"])
def test_each_action_card_takes_effect(key):
    game = rich(
        hand=[key],
        discards=["quiblet", "grue-moss"],
        spent={"moon": 2},
        landers={"lens-works": 0},
        techs=["flex-fuel"],
        steps={"laser": [0, 1]},
    )
    assert same(outcome(game, f"play {key}"), ACTIONS[key])


BOOSTS = {
    "second-wind": ("work evac", "energy+1"),
    "testfire-dynamo": ("work laser", "energy-baseline+2"),
    "rapid-extraction-team": ("raise mineral", "energy+2"),
    "slag-reclaimer": ("work shield", "mineral+3"),
    "seed-bank": ("work evac", "organic+2 organic-baseline+1"),
    "spin-off-optics": ("work laser", "shield+1 vp+2"),
    "hull-plating": ("work shield", "evac+1 vp+2"),
    "ark-reactor": ("work evac", "laser+1 vp+2"),
    "press-conference": ("work shield", "vp+1"),
    "eureka": ("research", "knowledge+1 vp+2"),
    "happy-accident": ("upgrade tech-1", "energy-baseline+1 ingenuity+2"),
    "graduate-students": ("gain knowledge", "mineral-baseline+1 organic-baseline+1"),
    "surge-capacitor": ("gain energy", "energy+3"),
    "rich-seam": ("gain mineral", "energy+1 mineral-baseline+2"),
    "bumper-crop": ("gain organic", "organic+3"),
    "barter-network": ("gain knowledge", "ingenuity+2"),
    "signal-flare": ("token science", "energy+3"),
    "stowaway": ("shuttle", "energy+3 planet-tag+1"),
    "bulk-order": ("buy", "energy+4"),
    "scrap-sculptor": ("place supply-drop", "cards-1 vp+3"),
    "ground-crew": ("place steam-vents", "energy+1 moon-tag+1"),
    "dust-harvester": ("place supply-drop", "energy+1 mineral+1"),
    "follow-through": ("badge", "energy+1 energy-baseline+1"),
    "ticker-tape": ("vp 1", "cubes+2 energy+3"),
    "flash-of-insight": ("gain ingenuity", "ingenuity-baseline+1 vp+2"),
}


@pytest.mark.parametrize("key", HOUSE["boosts"])
def test_each_boost_answers_its_condition_and_takes_effect(key):
    cause, expected = BOOSTS[key]
    placing = cause.startswith("place")
    game = rich(
        hand=[key], discards=["site-survey"], spent={"moon": 1}, card="" if placing else cause
    )
    if key != "follow-through":
        assert rich(hand=[key], card="badge").play_card().legal("boost") == []
    game.play(cause if placing else "play council-vote")
    if not game.legal("boost"):
        outcome(game)
    assert same(outcome(game, f"boost {key}"), expected)


def test_a_packs_boost_may_answer_trashing():
    pack = {"boosts.eureka.effect": "when trash: vp 3"}
    for choices, boosts in [(["decline"], []), (["accept", "trash quiblet"], ["boost eureka"])]:
        game = rich(hand=["eureka", "fire-sale"], discards=["quiblet"], pack=pack)
        assert game.play("play fire-sale", *choices).legal("boost") == boosts


SPECIES = {
    "quiblet": 3,
    "ravenous-riverhorse": 3,
    "grue-moss": 3,
    "dopplehare": 3,
    "hooked-lurefruit": 2,
    "flowering-pouchstalker": 1,
    "burrowing-tuskmole": 2,
    "tidecaller-moth": 4,
    "three-horned-wanderer": 4,
    "sparkfin-eel": 2,
    "gravel-crab": 6,
    "gorging-puffbloom": 5,
    "riddle-crow": 3,
    "tinker-otter": 2,
    "crowned-glasswing": 2,
    "busy-weaverling": 4,
    "sunlance-heron": 4,
    "bastion-tortoise": 1,
    "drifting-skywhale": 2,
    "tripod-strider": 3,
    "alpha-ridgeback": 4,
    "lagging-slothvine": 2,
    "ironroot-colossus": 4,
    "terrace-coral": 3,
    "ember-phoenixfly": 6,
    "hermit-lanternfish": 5,
    "dawn-herald": 4,
}


@pytest.mark.parametrize("key", HOUSE["species"])
def test_each_species_scores(key):
    game = Scene(
        hand=[key, "site-survey"],
        discards=["think-tank", "eureka"],
        energy=5,
        knowledge=7,
        mineral=9,
        organic=5,
        ingenuity=3,
        baselines={"energy": 8, "mineral": 5, "organic": 3},
        tokens={"planet": 2, "science": 3, "moon": 4},
        techs=["flex-fuel", "rapid-docking", "laser-prestige"],
        steps={"laser": [8, 2], "shield": [3, 4], "evac": [5, 5]},
        meters={"laser": 9},
    )
    assert scoring.species_vp(game.state, 0, game.me.hand[0].face, EVAC) == SPECIES[key]


def test_a_species_that_hopes_for_a_project_scores_less_without_it():
    game = Scene(hand=["ember-phoenixfly"])
    assert scoring.species_vp(game.state, 0, game.me.hand[0].face, LASER) == 1


REWARDS = table("""
beam-data science-tag+1
targeting-grid planet-tag+1
firing-solution vp+2
spare-parts mineral-baseline+1 organic-baseline+1
field-theory tech-1+1
sealed-sky vp+2
local-guides planet-tag+1
grateful-crews cards+1
full-manifest vp+2
""")


@pytest.mark.parametrize("key", HOUSE["rewards"])
def test_each_reward_takes_effect(key):
    project, pips = HOUSE["rewards"][key]["project"], HOUSE["rewards"][key]["pips"]
    game = rich(tiles={project: pips - 1}, card=f"work {project}")
    price = HOUSE["projects"][project]["resource"]
    assert same(outcome(game, "play council-vote", but=(project, price)), REWARDS[key])


SIMPLE = table("""
supply-lines knowledge-1 mineral-baseline+1 organic-baseline+1
power-grid knowledge-1 energy-baseline+1 knowledge-baseline+1
outpost knowledge-2 planet-tag+1
fellowship knowledge-2 science-tag+1
inventors-guild knowledge-1 ingenuity-baseline+1
""")
TECHS = {
    "bulk-contracts": ("buy boost", "cards+1"),
    "modular-scaffolds": ("work laser 2", "energy-1 laser+2 vp+2"),
    "open-journals": ("research", "mineral-baseline+1 organic-baseline+1"),
    "laser-prestige": ("work laser", "energy-1 laser+1 vp+3"),
    "shield-prestige": ("work shield", "mineral-1 shield+1 vp+3"),
    "evac-prestige": ("work evac", "evac+1 organic-1 vp+3"),
    "talent-scouts": ("buy free 2", "cards+2 vp+2"),
    "science-prize": ("research", "knowledge-1 mineral-baseline+1 organic-baseline+1 vp+2"),
    "field-reports": ("token moon", "moon-tag+1 vp+1"),
}
PERMITS = {
    "flex-fuel": ([], "shuttle to moon"),
    "shared-berths": ([], "place steam-vents"),
    "rapid-docking": (["shuttle to moon"], "place lens-works"),
}


@pytest.mark.parametrize("key", HOUSE["upgrades"])
def test_each_upgrade_takes_effect(key):
    if key in SIMPLE:
        assert same(
            outcome(rich(card="research"), "play council-vote", f"upgrade {key}"), SIMPLE[key]
        )
    elif key in TECHS:
        cause, expected = TECHS[key]
        assert same(outcome(rich(techs=[key], card=cause), "play council-vote"), expected)
    else:
        first, allowed = PERMITS[key]
        for techs in ([key], []):
            game = rich(techs=techs, energy=len(first), landers={"steam-vents": 1}).play(*first)
            assert (allowed in game.legal()) == bool(techs)


def test_shared_berths_opens_neither_the_accelerated_location_nor_your_own():
    legal = Scene(techs=["shared-berths"], landers={"command-post": 1, "archives": 0}).legal()
    assert not {"place command-post", "place archives", "place lecture-hall"} & set(legal)
