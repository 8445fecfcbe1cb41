import random
from collections import Counter

import pytest

import starhall
from starhall.draw.board import board_for
from starhall.engine.chance import Tape, Then
from starhall.engine.piles import Card
from starhall.games.crafting_the_cosmos.board.harvest import Harvest
from starhall.games.crafting_the_cosmos.rules.names import ENERGIES, NONE, SLIDERS, STARS
from starhall.records.moves import attempt
from tests.games.crafting_the_cosmos.clicking import clicks_a_turn
from tests.games.crafting_the_cosmos.scene import Scene

NAMES = ["Ada", "Bo", "Cy", "Di"]
MOST_CLICKS_A_TURN = 15
PACK = """
format = 1
game = "crafting-the-cosmos"
name = "clicks"
extends = "house@1"

[nebulae.pair]
name = "Pair"
level = 1
stars = ["hydrogen", "helium"]
points = 4
source = "custom"

[powers.paint]
name = "Paint"
deck = "light"
effect = "pay card: recolour"
source = "custom"

[powers.fork]
name = "Fork"
deck = "light"
effect = "pay card: (gain oxygen or (may score 2))"
source = "custom"
"""


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    path = tmp_path_factory.mktemp("clicks") / "clicks.toml"
    path.write_text(PACK)
    return path


class Page:
    """Clicks as the table's script does: a control plays its actions or sets the selection."""

    def __init__(self, state):
        self.state = state
        self.selection = ()
        self.events = []

    @property
    def view(self):
        return self.state.seen_by(0).view

    @property
    def mine(self):
        return self.view["players"][0]

    @property
    def prompt(self):
        seen = self.state.seen_by(self.state.current_seat)
        names = NAMES[: self.state.game.num_seats]
        return board_for(self.state.game).prompt(seen, names, self.selection)

    def control(self, name):
        prompt = self.prompt
        spots = {key.removeprefix("seat-0-"): each for key, each in prompt.spots.items()}
        return (spots | {each.label: each.control for each in prompt.buttons + prompt.choices})[
            name
        ]

    def why_not(self, name):
        return self.prompt.why_not[f"seat-0-{name}"]

    def press(self, control):
        if control.actions:
            played = attempt(self.state, control.actions, Tape([], Then.SEEDED))
            self.state = played.state
            self.events += played.move.events
        self.selection = control.select

    def click(self, *names):
        for name in names:
            self.press(self.control(name))
        return self


def opening(pack="house@1"):
    game = starhall.load("crafting-the-cosmos", players=2, pack=pack)
    return starhall.Match(game, 1, chance=["first 0"]).state


def shifting(own, rival, black):
    state = opening()
    state.players[0].marble, state.players[1].marble = ENERGIES.index(own), ENERGIES.index(rival)
    state.black = list(black)
    state.legal = sorted(state.decision().actions(state))
    return Page(state)


@pytest.fixture
def crafting(pack):
    """Seat 0's craft phase with nothing but what is given. Hexagons 5 and 6 hold a Pair each."""

    def make(stars=None, life=(), tray=(), hand=(), powers=(), completed=False, charged=0, **steps):
        state = opening(pack=pack)
        state.pending.pop()
        rules, player = state.rules, state.players[0]
        galaxy, chart = player.galaxy, rules.chart
        galaxy.take_star(rules.start_corner.bit)
        galaxy.nebulae = [NONE] * len(chart.hexagons)
        for hexagon in chart.hexagons[4:6]:
            galaxy.put_nebula(rules.nebula_names.index("pair"), hexagon.index)
            galaxy.completed |= hexagon.bit * completed
        for corner, star in (stars or {}).items():
            galaxy.put_star(STARS.index(star), chart.corners[corner - 1].bit)
        galaxy.proto = sum(chart.sides[side - 1].bit for side in life)
        state.tray.stars = [tray.count(colour) for colour in STARS[:4]]
        state.tray.life = tray.count("life")
        state.tray.nebulae = [rules.nebula_names.index("pair")] * tray.count("pair")
        player.hand = [Card(ENERGIES.index(energy)) for energy in hand]
        player.slots = [rules.power_names.index(each) for each in powers]
        player.slots += [NONE] * (4 - len(powers))
        player.sliders = [steps.get(slider, 0) for slider in SLIDERS]
        player.charged = charged
        state.legal = sorted(state.decision().actions(state))
        return Page(state)

    return make


def test_a_control_takes_the_marble_there_past_a_full_one():
    page = shifting("light", "light", [0, 3, 1, 1])
    assert page.control("goto-chemistry").actions == ("shift own", "shift own", "collect")
    assert page.control("marble-0").marks == ("goto-gravity",)
    assert "full" in page.prompt.why_not["goto-time"]
    assert page.control("goto-gravity").hint == (
        "Go to Gravity in 1 move. Collect 2 helium, 1 supernova step, a card, "
        "3 time crystals, 2 gravitons and 1 proto life."
    )


def test_a_preview_names_what_a_full_slider_would_lose():
    page = shifting("light", "light", [0, 3, 1, 1])
    page.state.players[0].sliders[SLIDERS.index("graviton")] = 5
    assert page.control("goto-gravity").hint.endswith("There is no room for 1 graviton.")


def test_a_preview_is_what_the_rules_then_pay():
    game, rng, checked = starhall.load("crafting-the-cosmos", players=3), random.Random(1), 0
    for seed in range(3):
        match = starhall.Match(game, seed)
        while not match.state.is_over:
            seat = match.state.current_seat
            seen = match.state.seen_by(seat)
            if "collect" not in seen.legal_names():
                match.play(rng.choice(seen.legal_actions()))
                continue
            harvest, paid = Harvest(board_for(game).labels, seen.view, seat), Counter()
            paid["point"] -= match.state.scores()[seat]
            events = list(match.play("collect").events)
            while "end" not in match.state.seen_by(seat).legal_names():
                events += match.play(match.state.legal_actions()[0]).events
            if harvest.extras:  # Those are told in words.
                continue
            paid["point"] += match.state.scores()[seat]
            for event in (each for each in events if each.seat == seat):
                if event.kind == "gain":
                    paid[event.facts["what"]] += event.facts["amount"]
                elif event.kind in ("draw", "draw-nebula"):
                    paid["card" if event.kind == "draw" else "nebula"] += 1
            # A star of any colour is taken here as the first colour.
            harvest.gains["hydrogen"] += harvest.gains.pop("star", 0)
            assert harvest.gains - Counter(harvest.lost) == +paid
            checked += 1
    assert checked > 5


def test_an_empty_space_takes_its_piece_in_one_click(crafting):
    page = crafting(life=[21], tray=["hydrogen", "helium", "life", "pair"])
    page.click("tray-helium", "corner-19", "corner-14", "side-14", "hexagon-9")
    galaxy = page.mine["galaxy"]
    assert galaxy["stars"] == {"corner-14": "hydrogen", "corner-19": "helium"}
    assert set(galaxy["life"]) == {"side-14", "side-21"}
    assert galaxy["nebulae"]["hexagon-9"]["missing"] == 1


def test_a_corner_says_which_nebulae_a_star_would_help(crafting):
    page = crafting({13: "hydrogen"}, tray=["helium"])
    shared = page.control("corner-19")
    assert (
        shared.hint == "Place a helium star. Pair would be ready. Pair would still need 1 hydrogen."
    )
    regions = board_for(page.state.game).regions(page.view, NAMES[:2])
    ghosts = next(each.slice["ghosts"] for each in regions if each.name == "galaxy")
    assert (ghosts["corner-19"], len(ghosts)) == ("helium", 9)
    assert len(page.control("tray-helium").marks) == 9


def test_life_goes_only_next_to_life_and_the_first_on_the_start(crafting):
    assert crafting(tray=["life"]).control("side-21").actions == ("place life",)
    assert "next to other life" in crafting(life=[21], tray=["life"]).why_not("side-1")


def test_a_piece_shows_its_hops_and_moves_in_two_clicks(crafting):
    page = crafting({1: "oxygen", 4: "supernova"}, graviton=1)
    assert page.control("corner-1").marks == ("seat-0-corner-5", "seat-0-corner-8")
    assert page.why_not("corner-4") == "A supernova cannot move."
    page.click("corner-1", "corner-8")
    assert page.mine["galaxy"]["stars"] == {"corner-4": "supernova", "corner-8": "oxygen"}


def test_a_piece_goes_two_steps_for_two_gravitons(crafting):
    page = crafting({1: "oxygen"}, graviton=3).click("corner-1")
    assert (page.control("corner-4").badge, page.control("corner-8").badge) == ("", "2")
    page.click("corner-8")
    assert page.mine["galaxy"]["stars"] == {"corner-8": "oxygen"}
    assert page.mine["sliders"]["graviton"] == 1
    assert (
        "seat-0-corner-8" not in crafting({1: "oxygen"}, graviton=1).click("corner-1").prompt.spots
    )


def test_a_piece_goes_as_far_as_the_gravitons_reach(crafting):
    page = crafting({1: "oxygen"}, graviton=4).click("corner-1")
    costs = {name: each.badge for name, each in page.prompt.spots.items() if each.actions}
    assert set(costs.values()) == {"", "2", "3", "4"}
    farthest = max(costs, key=costs.get).removeprefix("seat-0-")
    page.click(farthest)
    assert page.mine["galaxy"]["stars"] == {farthest: "oxygen"}
    assert page.mine["sliders"]["graviton"] == 0


def test_a_kind_of_piece_is_placed_together_from_its_well(crafting):
    page = crafting(life=[21], tray=["helium", "helium", "carbon", "life", "life"])
    page.click("tray-life", "tray-helium", "tray-helium")
    assert list(page.mine["galaxy"]["stars"].values()) == ["helium"] * 2
    assert len(page.mine["galaxy"]["life"]) == 3


def test_one_button_spends_dna_on_the_life_that_two_nebulae_share(crafting):
    page = crafting(life=[13, 21], dna=1).click("Use DNA")
    assert page.mine["galaxy"]["life"] == {"side-13": "life", "side-21": "stable-life"}


def test_a_picked_star_offers_the_colours_that_a_power_gives(crafting):
    page = crafting({1: "oxygen", 2: "helium"}, hand=["time"], powers=["paint"])
    page.click("corner-2", "Carbon")
    assert (page.mine["cards"], page.mine["galaxy"]["stars"]["corner-2"]) == (0, "carbon")


@pytest.mark.parametrize(
    ("gravitons", "clicks"),
    [(0, ["corner-2"]), (1, ["supernova", "corner-2"]), (1, ["corner-2", "Make a supernova"])],
)
def test_an_upgrade_starts_at_the_slider_or_at_the_piece(crafting, gravitons, clicks):
    page = crafting({1: "oxygen", 2: "helium"}, supernova=1, graviton=gravitons).click(*clicks)
    assert page.mine["galaxy"]["stars"] == {"corner-1": "oxygen", "corner-2": "supernova"}


def test_completing_spares_the_stars_that_a_neighbour_needs(crafting):
    page = crafting({13: "hydrogen", 19: "helium"})
    assert page.control("corner-19").hint.endswith("Pair would lose a star that it needs.")
    assert page.control("hexagon-5").actions == page.control("corner-13").actions
    assert page.click("corner-13").view["scores"][0] == 4
    assert page.why_not("corner-19") == "Moving it takes a graviton."


@pytest.mark.parametrize(
    ("given", "price"),
    [
        ({"tray": ["helium"]}, "1 helium"),
        ({"charged": 1}, "a discharge"),
        ({"tray": ["carbon"], "supernova": 1}, "1 carbon and 1 supernova step"),
    ],
)
def test_a_nebula_takes_what_it_lacks_and_scores_in_one_click(crafting, given, price):
    page = crafting({13: "hydrogen"}, **given)
    assert f"First use {price} on" in page.control("hexagon-5").hint
    assert page.click("hexagon-5").mine["galaxy"]["nebulae"]["hexagon-5"]["completed"]


def test_one_button_empties_the_tray_where_it_helps(crafting):
    page = crafting(life=[21], tray=["hydrogen", "helium", "life"]).click("Place all")
    assert set(page.mine["galaxy"]["stars"]) == {"corner-14", "corner-19"}
    assert len(page.mine["galaxy"]["life"]) == 2


@pytest.mark.parametrize(("click", "kept"), [("hexagon-5", 2), ("Pair without DNA", 0)])
def test_advanced_life_first_saves_what_dna_can(crafting, click, kept):
    page = crafting(life=[13, 14, 20, 21, 26, 27], completed=True, dna=2).click(click)
    assert page.mine["galaxy"]["nebulae"]["hexagon-5"]["advanced"]
    assert list(page.mine["galaxy"]["life"].values()) == ["stable-life"] * kept


def test_a_discharge_is_one_gesture(crafting):
    assert crafting().why_not("chamber") == "It needs 6 more time crystals."
    page = crafting(charged=1).click("chamber", "Carbon")
    assert page.control("corner-3").actions == ("discharge", "pick carbon", "pick corner-3")


def test_any_empty_corner_takes_the_star_of_a_discharge(crafting):
    page = crafting({19: "hydrogen"}, charged=1)
    assert page.control("corner-3").actions == ("discharge", "pick helium", "pick corner-3")
    assert page.control("corner-3").hint == "Discharge for 3 points. Place a helium star."


def test_a_power_costs_nothing_until_the_last_click(crafting):
    page = crafting({1: "oxygen", 2: "helium"}, hand=["time", "light"], powers=["paint"])
    page.click("hand-time", "slot-0", "corner-2")
    assert page.mine["cards"] == 2
    assert page.click("Cancel").selection == ()
    page.click("hand-time", "slot-0", "corner-2", "Carbon")
    assert (page.mine["hand"]["time"], page.mine["galaxy"]["stars"]["corner-2"]) == (0, "carbon")


def test_a_power_with_choices_words_them(crafting):
    page = crafting(hand=["time"], powers=["fork"]).click("slot-0", "You may gain 2 points")
    assert page.click("Do it").view["scores"][0] == 2


@pytest.mark.parametrize("clicks", [("hand-time", "slot-1"), ("buy-1-time",)])
def test_a_power_is_bought_from_the_hand_or_from_the_slot(crafting, clicks):
    page = crafting(hand=["time"] * 3)
    kept = page.click(*clicks).view["offer"][2]
    assert page.click("offer-2").mine["powers"] == [None, kept, None, None]
    assert page.view["asking"]["kind"] == "craft"


def test_the_other_powers_can_be_put_in_order(crafting):
    page = crafting(hand=["time"] * 3).click("hand-time", "slot-1")
    _, second, third = page.view["offer"]
    page.click("Order the rest", "offer-0", "offer-1")
    assert [each.secret["power"] for each in page.events if each.kind == "bury"] == [third, second]


def test_a_set_is_traded_from_the_hand(crafting):
    page = crafting(hand=["light"] * 5).click("hand-light", "Trade for 6 points")
    assert (page.view["scores"][0], page.mine["cards"]) == (6, 0)


def test_ending_the_turn_warns_of_waste(crafting):
    page = crafting({13: "hydrogen", 18: "helium"}, tray=["carbon", "life", "life"], charged=1)
    assert page.control("End turn").warning == (
        "You will lose 1 carbon and 2 proto life. "
        "You can still complete Pair. You can still discharge the time chamber."
    )
    assert crafting(hand=["light"] * 5, graviton=2).control("End turn").warning == ""
    assert "trade a set" in crafting(hand=["light"] * 11).control("End turn").warning


def test_a_stale_selection_is_ignored(crafting):
    page = crafting(tray=["carbon"])
    fresh = page.prompt
    page.selection = ("do:discharge", "piece:corner-9", "star:helium", "cards:time", "price:x")
    assert page.prompt == fresh


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.long
def test_a_whole_game_by_clicks(pack, players):
    """Any control may be pressed, and none is refused or leads nowhere."""
    page = Page(starhall.load("crafting-the-cosmos", players=players, pack=pack).new_state(5))
    rng = random.Random(players)
    while not page.state.is_over:
        page.press(rng.choice(page.prompt.controls()))
    assert {"place", "move", "keep", "discharge", "end"} <= {each.kind for each in page.events}


@pytest.mark.long
def test_a_recorded_turn_takes_few_clicks():
    assert clicks_a_turn() <= MOST_CLICKS_A_TURN


@pytest.mark.parametrize(
    ("effect", "has_handfuls"), [("always refill", False), ("always moves 1", True)]
)
def test_cards_are_offered_by_the_handful_unless_each_draw_shows_a_new_one(effect, has_handfuls):
    pack = {"powers": {"echo": {"effect": effect}}}
    scene = Scene(pack=pack, powers=["echo"], shift=True, black={"light": 2})
    state = scene.play("shift own", "collect").state
    prompt = board_for(state.game).prompt(state.seen_by(0), NAMES[:2], ())
    assert scene.view()["asking"]["left"] > 1
    assert bool(prompt.choices) == has_handfuls


@pytest.mark.parametrize("black", range(1, 8))
@pytest.mark.parametrize("shown", [2, 4])
def test_every_handful_can_be_played_even_if_it_empties_the_display(shown, black):
    scene = Scene(shift=True, black={"light": black}, display=ENERGIES[:shown])
    state = scene.play("shift own", "collect").state
    prompt = board_for(state.game).prompt(state.seen_by(0), NAMES[:2], ())
    for choice in prompt.choices:
        attempt(state, choice.control.actions, Tape([], Then.SEEDED))
    assert prompt.choices or scene.view()["asking"]["left"] == 1
