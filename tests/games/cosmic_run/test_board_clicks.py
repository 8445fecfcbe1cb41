import pytest

from starhall.draw.board import board_for
from tests.games.cosmic_run.clicks import clicks_a_turn
from tests.games.cosmic_run.scene import Scene, roll

NAMES = ["Ada", "Bo", "Cy", "Di"]
COOP = {"mode": "co-op", "players": 2}
WITHOUT_SHORTCUTS = 16.29
"""The same games' clicks a turn when each reroll, power and collection had its own button."""


class Page:
    """Clicks as the table's script does: a control plays its actions or sets the selection."""

    def __init__(self, *dice, **setup):
        self.scene = Scene(*dice, **setup)
        self.selection = ()

    @property
    def prompt(self):
        state = self.scene.state
        names = NAMES[: state.game.num_seats]
        seen = state.seen_by(state.current_seat)
        return board_for(state.game).prompt(seen, names, self.selection)

    def control(self, name):
        prompt = self.prompt
        labelled = {each.label: each.control for each in prompt.buttons + prompt.choices}
        return (prompt.spots | labelled)[name]

    def click(self, *names):
        for name in names:
            control = self.control(name)
            self.scene.play(*control.actions)
            self.selection = control.select
        return self


@pytest.mark.parametrize(
    ("dice", "place", "sent"),
    [
        ("114561", "planet-1", "1 1 yellow"),
        ("223356", "planet-2", "2 2 3 3"),
        ("444154", "planet-3", "4 4 4"),
        ("255136", "planet-4", "5 5"),
        ("225634", "planet-6", "2 3 5 6"),
        ("116634", "tech", "3"),
        ("116654", "tech", "5"),
    ],
)
def test_a_place_takes_its_best_dice_in_one_click(dice, place, sent):
    actions = Page(dice).control(place).actions
    assert actions == tuple(f"assign {die} {place}" for die in sent.split())


def test_one_click_finishes_a_set_already_begun():
    page = Page("445512").click("die-0", "planet-3")
    page.scene.play("reroll", chance=["die 6", "die 6", "die 4", "yellow 2"])
    assert page.control("planet-3").actions == ("assign 4 planet-3",)
    assert page.control("planet-3").badge == "+1"


def test_one_click_sends_no_dice_past_the_planet():
    assert len(Page("111234", ships={1: [6, 0]}).control("planet-1").actions) == 1


def test_a_preview_marks_the_dice_and_the_landing_and_names_the_token():
    control = Page("111234").control("planet-1")
    assert control.marks == ("die-0", "die-1", "die-2", "space-1-3")
    assert control.hint == "Assign three 1s to move 3 spaces, to the token on the +3 VP space."


def test_picked_dice_go_together_with_yellow_last():
    page = Page("123456").click("die-5", "die-0", "die-1")
    assert page.control("planet-6").actions[-1] == "assign yellow planet-6"
    assert "3 dice would be lost" in page.control("planet-6").warning
    assert page.prompt.why_not["planet-1"] == "Planet 1 takes only dice that show a 1."
    assert page.click("die-2", "die-3", "die-4").control("planet-6").warning == ""


def test_waste_is_warned_of():
    assert "repeated" in Page("223456").click("die-0").control("planet-6").warning
    assert "over the limit" in Page("223456", crystals={0: 5}).control("tech").warning
    assert not Page("223456", crystals={0: 5}).click("die-5", "tech").control("tech").warning
    page = Page("123456").click("die-0", "die-1", "die-2", "tech")
    assert "planet-5" not in page.prompt.spots
    assert "need 4 more, with 2 dice" in page.click("die-3").control("planet-5").warning


def test_a_team_is_warned_before_it_goes_bankrupt():
    setup = {"ships": {6: [13, 1]}, **COOP}
    assert "costs 3 VP" in Page("123456", vp=[2], **setup).control("planet-6").warning
    assert Page("123456", vp=[3], **setup).control("planet-6").warning == ""


def test_a_power_costs_nothing_until_the_last_click():
    page = Page("123456", crystals={0: 4}).click("power-any-face", "die-1")
    assert page.scene.crystals()[0] == 4
    assert page.click("Cancel").selection == ()
    page.click("power-any-face", "die-1", "6")
    assert (page.scene.crystals()[0], page.scene.loose()) == (0, "163456")


def test_a_reroll_takes_no_more_dice_than_it_allows():
    page = Page("126346", crystals={0: 1}, row=["daha-1", "daha-4", "daha-5"])
    page.click("power-small-reroll")
    assert page.control("Reroll 2 dice").actions == ("spend small-reroll", "pick 3", "pick 4")
    page.click("die-0", "die-5")
    assert page.control("Reroll 2 dice").actions == ("spend small-reroll", "pick 1", "pick yellow")
    page.click("die-5")
    assert page.control("Reroll 1 die").actions == ("spend small-reroll", "pick 1", "confirm")


def test_a_power_acts_at_once_on_the_picked_dice_if_they_fit_it():
    page = Page("123456", crystals={0: 1}, aliens={0: ["gronturn-2"]}).click("die-5")
    assert page.control("card-gronturn-2").actions == ()
    page.click("die-0")
    actions = ("spend small-reroll", "pick 1", "pick yellow")
    assert page.control("power-small-reroll").actions == actions
    assert page.click("die-1").control("power-small-reroll").actions == ()


def test_the_last_two_dice_have_a_button_for_the_small_reroll():
    page = Page("111123", crystals={0: 1}).click("planet-1")
    assert [button.label for button in page.prompt.buttons] == ["Reroll 2 dice"]
    page.click("Reroll 2 dice")
    assert page.click("Reroll 2 for 1 crystal").scene.crystals()[0] == 0


@pytest.mark.parametrize(("faces", "buttons"), [("366", ["Reroll 2 for 1 crystal"]), ("365", [])])
def test_so_has_a_roll_that_misses_a_set(faces, buttons):
    page = Page("551234", crystals={0: 1}).click("planet-4")
    page.scene.play("reroll", chance=roll(faces, 2))
    assert [button.label for button in page.prompt.buttons] == buttons


def test_a_die_is_picked_with_all_that_match_it_and_put_back_alone():
    page = Page("444124").click("die-1")
    assert page.prompt.selected == ("die-0", "die-1", "die-2")
    assert page.control("alien-1").actions == ("assign 4 alien-1",)
    assert page.click("die-0").control("tech").actions == ("assign 4 tech",) * 2


def test_a_shortcut_assigns_and_rerolls_but_never_wastes():
    page = Page("112345", crystals={0: 5})
    assert page.control("planet-1-reroll").actions == (*["assign 1 planet-1"] * 2, "reroll")
    assert not {"tech-reroll", "planet-1-finish"} & set(page.prompt.spots)


@pytest.mark.parametrize(
    ("setup", "last", "label"),
    [
        ({}, ("finish",), "End turn"),
        ({"used": {0: ["daha-1"]}}, ("finish", "end-turn"), "End turn"),
        ({"used": {0: ["daha-1", "daha-2"]}}, ("finish",), "Collect"),
        ({"used": {0: ["daha-1"]}, "ships": {1: [1, 0]}}, ("finish",), "Collect"),
        ({"used": {0: ["daha-1"]}, **COOP}, ("finish",), "Collect"),
    ],
    ids=["no alien", "nothing to retire", "a set to retire", "a token to see", "a team"],
)
def test_collecting_ends_the_turn_only_if_it_says_so_and_no_choice_is_lost(setup, last, label):
    page = Page("112341", **setup).click("die-0", "planet-1")
    shortcut = page.control("planet-6-finish")
    assert (shortcut.actions[4:], "end your turn" in shortcut.hint) == (last, label == "End turn")
    assert page.click("planet-6").control(label).actions == last
    page.click(label)
    assert (page.scene.state.current_seat == 1) == (label == "End turn")


def test_the_best_set_retires_in_one_click_unless_a_power_would_be_lost():
    used = Page("123456", used={0: ["daha-1", "daha-2"]})
    used.scene.finish()
    assert used.click("Retire set (+5 VP)").scene.scores()[0] == 15
    unused = Page("123456", aliens={0: ["daha-1", "daha-2"]})
    unused.scene.finish()
    assert "lose 2 unused powers" in unused.click("Retire set (+5 VP)").prompt.text


def test_a_tolenite_finds_its_own_die():
    page = Page("123456", aliens={0: ["tolenite-1"]}).click("card-tolenite-1", "5")
    assert page.scene.loose() == "153456"


def test_a_monashian_goes_to_a_place_in_one_gesture():
    page = Page("234566", aliens={0: ["monashian-1"]}, row=["daha-1", "daha-2", "daha-3"])
    control = page.click("card-monashian-1").control("planet-1")
    assert control.actions == ("use monashian-1", "assign 1 planet-1")


def test_a_set_starts_with_the_inactive_aliens_and_can_be_changed():
    page = Page("123456", aliens={0: ["daha-1"]}, used={0: ["daha-2", "daha-3"]})
    page.click("set-two-same")
    assert set(page.prompt.selected) == {"set-two-same", "card-daha-2", "card-daha-3"}
    page.click("card-daha-2", "card-daha-1")
    assert "lose an unused power" in page.prompt.text
    page.click("Retire for 5 VP")
    assert (page.scene.held(), page.scene.scores()[0]) == ({"daha-2": False}, 15)


def test_a_forcefield_takes_a_second_click():
    page = Page(mode="solo", players=1, meteors=["1-3-5", "miss"]).click("planet-1")
    assert page.scene.scores() == [10]
    page.click("Shield for 5 VP")
    assert (page.scene.scores(), page.scene.hits()) == ([5], {3: 1})


def test_the_telescope_warns_of_a_fatal_flip():
    page = Page(tools=["telescope"], hits={1: 2}, meteors=["1-3-5", "miss"], **COOP)
    assert "destroy Planet 1" in page.click("Look first").control("Flip meteor").warning
    assert page.click("planet-1").control("Shield for 5 VP").warning == ""
    assert page.prompt.text.endswith("It will then hit Planet 3.")


def test_tools_pass_aliens_and_crystals():
    tools = ["transporter", "storage"]
    page = Page("123456", tools=tools, aliens={0: ["daha-1"]}, crystals={1: 2}, **COOP)
    page.click("tool-transporter", "card-daha-1", "Give to Bo", "tool-storage")
    assert (page.scene.held(1), page.scene.crystals()) == ({"daha-1": True}, [1, 1])


def test_a_stale_selection_is_ignored():
    page = Page("123456")
    fresh = page.prompt
    page.selection = ("do:spend any-face", "do:assign 1 tech", "die-6", "tool-storage")
    assert page.prompt == fresh


def test_a_hint_names_its_dice_in_order():
    assert Page("553361").control("planet-2").hint.startswith("Assign two 3s and two 5s to")


def test_the_last_die_brings_a_summary_in_words():
    page = Page("112345").click("planet-1", "tech", "planet-6")
    gains = "2 spaces towards Planet 1, 7 spaces towards Planet 6 and 1 crystal"
    assert page.prompt.text == f"Your dice earn {gains}."


def test_a_track_without_your_ship_takes_one_step_for_the_warp_drive():
    page = Page("334412", tools=["warp-drive"], owners={2: [1, 2]}, mode="co-op", players=3)
    assert page.control("planet-2").actions == ("assign 3 planet-2",) * 2
    assert page.control("planet-2").warning == ""
    assert "only 1 space" in page.click("planet-2").prompt.why_not["planet-2"]
    assert "only 1 space" in page.click("die-2").control("planet-2").warning


@pytest.mark.long
def test_a_turn_takes_a_third_fewer_clicks_than_without_shortcuts():
    assert clicks_a_turn() <= WITHOUT_SHORTCUTS * 2 / 3
