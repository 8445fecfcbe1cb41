"""Each word that the house pack does not use, played with its numbers."""

import pytest

import starhall
from starhall.draw.board import board_for
from starhall.effects.parsing import parse
from starhall.engine.definition import definition
from starhall.engine.errors import PackError
from starhall.games.cosmos.ai.worth import Weights
from starhall.games.cosmos.board import disk, regions
from starhall.games.cosmos.rules.vocabulary import WORDS
from starhall.packs.versions import first_version
from tests.conformance.checks import check_game
from tests.conformance.events import check_events
from tests.conformance.test_pages import check_page
from tests.games.cosmos.positions import Position, game_with
from tests.games.cosmos.test_log import log
from tests.games.cosmos.test_owners_cards import BLANK, enhanced, holding, next_round, played

NEAR = {"cells": {"blue-2": "h", "blue-12": "h", "red-1": "o", "blue-6": "fe"}}
SPREAD = {"cells": {"blue-3": "c", "blue-5": "h", "blue-8": "fe"}}
HELD = {"matter": "h h o"}
RICH = {"rivals": [{"matter": "fe fe", "score": 4, "at": "blue-2"}]}
BEHIND = {"rivals": [{"at": "blue-12"}], "cells": {"blue-11": "c"}}
PUSHED = {"rivals": [{"at": "blue-2"}], "cells": {"blue-3": "c"}}
MARKET = {"tops": {"gathering": "assimilate"}}


def facts(at):
    """What the tables below may expect, by name."""
    view, rival = at.view(), at.view()["players"][1]
    return view["players"][0] | {
        "matter": at.matter(),
        "mass": len(at.matter().split()),
        "theirs": at.matter(1),
        "their_cell": rival["cell"],
        "their_score": rival["score"],
        "cells": view["cells"],
        "lying": len(view["cells"]),
        "deposits": sum(at.me("layers").values()),
        "end_cards": at.me("projection")["cards"],
        "first": view["first"],
        "borrows": len(at.state.players[0].traits.lines) > 0,
    }


def check(at, expected):
    found = facts(at)
    assert {key: found[key] for key in expected} == expected
    assert at.state.faults() == ["cards were lost or made"]  # A position deals its own cards.


VERBS = [
    ("absorb-alike 2", NEAR, ["cell blue-2", "cell blue-12"], {"matter": "h h"}),
    ("absorb-all h adjacent", NEAR, [], {"matter": "h h", "lying": 2}),
    ("scatter o 1; per scattered: score 3", NEAR, ["cell red-1"], {"score": 3, "lying": 3}),
    ("clear h; per scattered: score 1", NEAR, [], {"score": 2, "lying": 2}),
    ("place fe 1 adjacent", {}, ["cell blue-2"], {"cells": {"blue-2": "fe"}}),
    (
        "transpose",
        {"cells": {"blue-2": "h", "blue-6": "o"}},
        ["cell blue-2"],
        {"cells": {"blue-2": "o", "blue-6": "h"}},
    ),
    ("fall red", NEAR, [], {"lying": 3}),
    ("jump orbit; per moved: score 1", NEAR, ["cell blue-6"], {"matter": "fe", "score": 1}),
    ("deposit-from 2 adjacent", NEAR, ["cell red-1"], {"deposits": 1, "lying": 3}),
    ("gain asteroid", {}, ["warm"], {"matter": "asteroid", "temperature": 6}),
    ("lose h 2; per discarded: score 2", HELD, [], {"matter": "o", "score": 4}),
    ("lose-all; reclaim; reclaim", HELD, [], {"matter": "h h o"}),
    ("lose-random 2", HELD, [], {"mass": 1}),
    ("lower gravity 2", {"gravity": 3}, [], {"gravity": 1}),
    ("pay cool 2: score 1", {}, [], {"temperature": 3, "score": 1}),
    ("pay warm 9: score 1", {}, [], {"temperature": 5, "score": 0}),
    ("pay lose-action: per actions-left: score 1", {}, [], {"score": 1, "actions_left": 1}),
    ("pay lay-down: score 2", {"hand": "orbit"}, [], {"played": ["orbit", "heat"], "score": 2}),
    ("trash advanced; per trashed-points: score 1", {"hand": "orbit"}, [], {"boxed": []}),
    ("trash starting", {"hand": "orbit"}, [], {"boxed": ["orbit"]}),
    ("play-unscored", {"hand": "orbit"}, ["move 1"], {"cell": "blue-2", "score": 0}),
    ("play", {"hand": "orbit"}, ["move 1"], {"cell": "blue-2", "hand": ["new-cycle"]}),
    ("gain-card; per bought: score 2", MARKET, [], {"score": 2}),
    ("gain-cheapest; per owned advanced: score 1", MARKET, [], {"score": 2}),
    ("gain-dearest; per decks: score 1", MARKET, [], {"score": 2}),
    ("refill red; per lying red: score 1", {}, [], {"score": 2}),
    ("improve gravity; per improved: score 2", HELD, ["improve gravity"], {"score": 2}),
    ("borrow", {"rivals": [{"microorganism": "vabros"}]}, [], {"borrows": True}),
    ("bank 3", {}, [], {"end_cards": 3, "score": 0}),
    ("claim; if unclaimed: score 1 else score 2", {}, [], {"score": 2}),
    ("give h 2", HELD, [], {"matter": "o", "theirs": "h h"}),
    ("steal-random 3", RICH, [], {"matter": "fe fe", "theirs": ""}),
    ("each rival: lose-all; salvage", RICH, [], {"matter": "fe fe", "theirs": ""}),
    ("trade-places; that rival: gain n", RICH, [], {"cell": "blue-2", "theirs": "fe fe n"}),
    ("trade-places red; that rival: gain n", RICH, [], {"cell": "blue-1", "theirs": "fe fe"}),
    ("shove 2 adjacent", PUSHED, [], {"their_cell": "blue-4", "theirs": "c"}),
    ("shove-and-absorb 2", PUSHED, [], {"their_cell": "blue-4", "matter": "c", "theirs": ""}),
    ("absorb-nearest ahead", SPREAD, [], {"matter": "c"}),
    ("absorb-nearest behind", SPREAD, [], {"matter": "fe"}),
    ("absorb-nearest ahead", {"cells": {"red-1": "o"}}, [], {"matter": ""}),
    ("absorb-all any near", SPREAD, [], {"matter": "c"}),
    ("shove 1", BEHIND, [], {"their_cell": "blue-12"}),
]


@pytest.mark.parametrize(("line", "position", "answers", "expected"), VERBS)
def test_verbs(line, position, answers, expected):
    at = holding(line, **position).play("play heat", *answers)
    check(at, expected)
    check_events(at.game, at.journal.events)


COUNTS = {
    "alike": 2,
    "space fe": 18,
    "planets adjacent": 1,
    "actions": 3,
    "steps gravity": 2,
    "warmth": 7,
    "off-ideal": 2,
    "outer-orbits": 2,
    "behind": 0,
    "round": 3,
    "played advanced": 1,
    "hand": 1,
}
CONDITIONS = {
    "colder": False,
    "rotation-finished": False,
    "complete n": True,
    "complete": False,
    "satellite": False,
    "on-diamond": True,
    "in-phase player": True,
    "last-round": False,
}


def test_counts_and_conditions():
    at = holding("bank 1", round=3, gravity=2, temperature=7, layers=(5, 0, 0), **HELD, **RICH)
    state = at.play("play heat").state

    def node(text):
        return state.script.add(text, parse(WORDS, text)).parts[0]

    assert {c: state.count(0, node(f"per {c}: score 1"), 0) for c in COUNTS} == COUNTS
    assert {c: state.passes(0, node(f"if {c}: score 1"), 0) for c in CONDITIONS} == CONDITIONS


@pytest.mark.parametrize(
    ("lasting", "line", "position", "expected"),
    [
        ("when play advanced: score 1", "warm", {}, {"score": 1}),
        ("when score: gain h", "score 2", {}, {"matter": "h"}),
        ("when forfeit: gain h", "forfeit 2", {"score": 1}, {"matter": "h", "score": 0}),
        ("when warm: score 1; when cool: score 2", "warm; cool", {}, {"score": 3}),
        ("when advance gravity: score 2", "advance gravity", {}, {"score": 2}),
        ("when complete: gain-that", "deposit n", {"layers": (4, 0, 0)}, {"matter": "n"}),
        ("when lose h: score 1", "lose-all", HELD, {"score": 2}),
        ("when turn-start: score 2", "warm", {}, {"score": 2}),
        ("when burn: gain-that", "fall red", NEAR, {"matter": "o"}),
        ("when overtake: steal-random from that rival", "move-exactly 2", RICH, {"matter": "fe"}),
        ("when a rival lose: that rival: forfeit 1", "a rival: lose 2", RICH, {"their_score": 2}),
        ("always scarce fe", "gain fe; gain h", {}, {"matter": "h"}),
        ("always filters 3", "score 20", {}, {"score": 11}),
        ("always bonus 2", "warm", {}, {"score": 2}),
        ("always steady 1", "warm 3; warm 3", {}, {"temperature": 7}),
        ("always inertia 1", "warm 3; warm 3; cool 3", {}, {"temperature": 4}),
        ("always actions 1", "warm", {}, {"actions": 4}),
        ("always action-cap 1", "warm", {}, {"actions": 1}),
        ("always slow 6", "warm", {}, {"translation": []}),
        ("always frozen atmosphere", "deposit-from 1", NEAR, {"deposits": 0}),
        ("always still red", "fall", {"cells": {"red-5": "h"}}, {"lying": 1}),
        ("always still green", "fall", {"cells": {"red-5": "h"}}, {"lying": 0}),
        ("always outward", "fall", {"cells": {"yellow-1": "h"}}, {"lying": 0}),
    ],
)
def test_triggers_and_modifiers(lasting, line, position, expected):
    changes = {"cards.rings": BLANK | {"effect": lasting}, "cards.heat": BLANK | {"effect": line}}
    at = Position(hand="heat", enhancements="rings", changes=changes, **position)
    check(at.play("play heat"), expected)
    check_events(at.game, at.journal.events)


@pytest.mark.parametrize(
    ("line", "extra", "can_buy"),
    [
        ("cheapen", -1, True),
        ("no-purchase", 0, False),
        ("always surcharge 1", 1, True),
        ("always embargo", 0, False),
        ("if round >= 1: always card-cap 1", 0, False),
    ],
)
def test_what_a_purchase_costs(line, extra, can_buy):
    position = MARKET | {"matter": "h h h h h"}
    at = (
        enhanced(line, **position).play("play new-cycle")
        if "always" in line
        else played(line, **position)
    )
    printed = at.game.setup.components.decks["gathering"].price
    assert len(at.me("prices")["gathering"]) == len(printed) + extra
    assert ("buy gathering" in at.legal()) == can_buy


@pytest.mark.parametrize(("second", "matter"), [("o", "h o"), ("h", "")])
def test_pressing_ones_luck(second, matter):
    at = holding("press").play("play heat", chance=["space h"])
    check_page(at.state)
    at.play("accept", chance=[f"space {second}"])
    check(at.play("decline") if matter else at, {"matter": matter})
    check_events(at.game, at.journal.events)


def test_elements_on_a_card_come_with_it():
    at = holding("load 2", last=True).play("play heat", chance=["space h", "space o"])
    check(at, {"cargo": {"heat": ["h", "o"]}, "matter": ""})
    check_page(at.state)
    at = holding("load 2; recall-all").play("play heat", chance=["space h", "space o"])
    check(at, {"matter": "h o"})


def test_either_element_of_a_collision_can_be_taken():
    cells = {"blue-2": "h", "blue-3": "o"}
    changes = {
        "cards.rings": {"effect": "when collide: gain-either"},
        "cards.heat": BLANK | {"effect": "nudge"},
    }
    at = Position(hand="heat", enhancements="rings", changes=changes, cells=cells, gravity=2)
    at.play("play heat", "cell blue-3", "cell blue-2")
    check_page(at.state)
    assert at.legal() == ["element h", "element o"]
    check(at.play("element h"), {"matter": "h"})


@pytest.mark.parametrize(
    ("line", "expected"), [("stay", {"cell": "blue-1"}), ("go-first", {"first": 0})]
)
def test_what_lasts_to_the_end_of_the_round(line, expected):
    check(played(line, last=True).play("end"), expected)


@pytest.mark.parametrize(
    ("trigger", "matter", "score"),
    [("turn-end", "", 1), ("round-end", "", 1), ("overflow", "h " * 9, 2)],
)
def test_triggers_that_follow_an_action(trigger, matter, score):
    assert (
        enhanced(f"when {trigger}: score 1", matter=matter, last=True).idle().me("score") == score
    )


def test_a_jump_to_another_orbit_is_a_change_of_orbit():
    changes = {
        "cards.rings": {"effect": "when change-orbit: score 2"},
        "cards.heat": BLANK | {"effect": "jump red"},
    }
    at = Position(hand="heat", enhancements="rings", changes=changes)
    check(at.play("play heat", "cell red-3"), {"score": 2, "cell": "red-3"})


def test_a_trashed_card_is_counted_by_its_points():
    changes = {
        "cards.assimilate": {"end_points": 3},
        "cards.heat": BLANK | {"effect": "trash advanced; per trashed-points: score 1"},
    }
    at = Position(hand="heat assimilate orbit", changes=changes).play("play heat")
    check(at, {"score": 3, "boxed": ["assimilate"]})


def test_turning_the_market_buries_its_cards():
    assert played("turn-market", **MARKET).view()["market"][0]["buried"] == ["assimilate"]


def test_a_start_with_the_cheapest_card():
    game = game_with(
        {"microorganisms.tassellis": {"effect": "when start: gain-cheapest"}}, players=2
    )
    state = game.new_state(1)
    while state.seen_by(0).view["phase"] != "player":
        state.apply(state.legal_actions()[0])
    for player in state.players:
        decks = [game.cards[card].deck for card in player.hand if game.cards[card].deck >= 0]
        assert decks == [game.deck_names.index("gathering")]


def test_the_last_player_absorbs_what_the_leader_discards():
    line = "the leader: lose 2; the player with the fewest points: salvage"
    at = next_round(line, rivals=[{"score": 3, "matter": "c c"}])
    assert (at.matter(), at.matter(1)) == ("c c", "")


@pytest.mark.parametrize(("theirs", "temperature", "left"), [("o", 5, ""), ("", 7, "o")])
def test_a_price_that_the_players_share(theirs, temperature, left):
    short = "total player discarded < players"
    line = f"repeat 4: if {short}: may lose o; if {short}: (reclaim; warm 2)"
    changes = {
        "events.rich-nebula": {"effect": "", "temperature": 0},
        "events.gravity-lens": {"effect": line},
    }
    at = Position(last=True, changes=changes, matter="o", rivals=[{"matter": theirs}]).idle()
    while at.step() == "offer":
        at.play("accept")
    check(at, {"temperature": temperature, "matter": left})


def test_events_are_reordered_in_secret():
    at = holding("foresee 3")
    names = at.game.event_names[1:4]
    at.state.events.shuffle([1, 2, 3])
    at.play("play heat", chance=[f"event {name}" for name in names])
    check_page(at.state)
    at.play("option 3", "option 3")
    assert at.view()["foreseen"] == names[::-1]
    assert "foreseen" not in at.state.seen_by(1).view
    worlds = (at.state.resampled(1, seed) for seed in range(9))
    assert len({world.events.layers[-1].faces[0] for world in worlds}) > 1
    check_events(at.game, at.journal.events)


def test_a_second_event_applies_for_the_round():
    changes = {
        "cards.heat": BLANK | {"effect": "second-event; second-event"},
        "events.gravity-lens": {"effect": "score 2; always bonus 1"},
    }
    at = Position(hand="heat", changes=changes).play("play heat")
    assert (at.view()["scores"], at.view()["second_event"]) == ([2, 2], "gravity-lens")
    check_page(at.state)
    check_events(at.game, at.journal.events)


def test_the_board_shows_what_the_rules_will_use():
    changes = {
        "cards.rings": {"effect": "always thrift gravity 1; always insulate 1; always exposure 3"},
        "events.rich-nebula": {"effect": "always guard; always outward", "temperature": 2},
    }
    at = Position(
        enhancements="rings",
        changes=changes,
        last=True,
        rivals=[{"at": "blue-3"}],
        cells={"yellow-1": "h"},
    )
    labels, view = board_for(at.game).labels, at.view()
    first = labels.pack.gravity.costs[0]
    assert (
        len(regions.tracks(labels, view["players"][0], 0)["costs"]["gravity"][0]) == len(first) - 1
    )
    assert "Warms you by 3." in regions.event(labels, view, 0)["lines"][0]
    assert "blue-12" in at.me("in_reach")
    assert "blue-2" not in at.me("in_reach")
    assert disk.fates(labels, view) == {"yellow-1": "leaves"}
    check_page(at.state)
    assert at.idle().me("temperature") == 8


def test_a_solo_loss_is_not_told_as_a_purchase():
    told = log(played("forfeit 5", options={"mode": "solo", "players": 1}, score=6))
    assert told[-1] == "You lose 5 points."


@pytest.mark.parametrize(
    ("entry", "line", "message"),
    [
        ("cards.heat", "that rival: draw 1", "names a rival"),
        ("cards.heat", "gain-either", "when collide"),
        ("cards.rings", "load 2", "returns to the hand"),
    ],
)
def test_a_word_with_nothing_to_refer_to_is_refused(entry, line, message):
    with pytest.raises(PackError, match=message):
        game_with({entry: {"effect": line}})


def test_a_bot_tells_lasting_and_rival_effects_apart():
    game = holding("warm").game
    card = game.cards[game.card_names.index("heat")]

    def worth(line):
        card.effect = game.script.add(line, parse(WORDS, line))
        found = Weights(False, [card]).cards[0]
        return found.plain + found.reactions

    for better, worse in [
        ("always bonus 2", "always limit 2"),
        ("always guard", "always embargo"),
        ("each rival: lose 1", "a rival: lose 1"),
        ("steal from each rival", "steal"),
        ("when turn-start: draw 1", "when overtake: draw 1"),
    ]:
        assert worth(better) > worth(worse)


def normal(at):
    bot = starhall.bot("normal", seed=1, iterations=60)
    return at.state.action_name(bot.choose(at.state.seen_by(0)))


@pytest.mark.long
@pytest.mark.parametrize("line", ["always bonus 2", "always actions 1", "when turn-start: take 1"])
def test_normal_buys_and_plays_a_strong_enhancement(line):
    changes = {"cards.rings": BLANK | {"effect": line}}
    deck = first_version(definition("cosmos"))["cards"]["rings"]["deck"]
    options = {"deck": deck} if game_with().setup.components.decks[deck].variable else {}
    at = Position(changes=changes, options=options, tops={deck: "rings"}, matter="h h h h h")
    assert normal(at.play("play new-cycle")) == f"buy {deck}"
    assert normal(Position(changes=changes, hand="rings orbit")) == "play rings"


@pytest.mark.long
def test_normal_robs_the_rival_who_has_the_points():
    at = holding("steal-points 4", hand="orbit", rivals=[{"score": 1}, {"score": 7}])
    assert normal(at) == "play heat"
    assert normal(at.play("play heat")) == "pick-rival seat-2"


@pytest.mark.long
def test_a_whole_deck_can_be_replaced():
    found = definition("cosmos")
    pack = dict(first_version(found))
    old = {name: card for name, card in pack["cards"].items() if card.get("deck") == "gathering"}
    lines = [
        "press",
        "foresee 3",
        "load 2",
        "shove-and-absorb 2",
        "give; borrow from that rival",
        "deposit-from 2",
        "second-event",
    ]
    model = next(iter(old.values())) | BLANK | {"kind": "advanced", "copies": 3}
    new = {f"own-{n}": model | {"name": f"Own {n}", "effect": line} for n, line in enumerate(lines)}
    pack["cards"] = {name: card for name, card in pack["cards"].items() if name not in old} | new
    game = found.build({"players": 3}, pack)
    titles = [game.card_names[c] for c in game.deck_cards[game.deck_names.index("gathering")]]
    assert titles == sorted([*new] * 3)
    for seed in range(3):
        check_game(game, seed, "random", depth=0.1)


@pytest.mark.parametrize("held", ["", "fe"])
def test_a_card_that_is_free_to_play_takes_nothing(held):
    changes = {
        "cards.rings": BLANK | {"effect": "always free-play"},
        "cards.heat": BLANK | {"cost": ["fe"], "points": 2},
    }
    at = Position(hand="heat", enhancements="rings", matter=held, changes=changes).play("play heat")
    assert (at.matter(), at.me("score")) == (held, 2)


@pytest.mark.parametrize(
    ("count", "score"), [("recalled", 3), ("cycled", 4), ("played", 0), ("cycled advanced", 1)]
)
def test_the_cards_taken_back_are_counted(count, score):
    at = enhanced(
        f"when cycle: per {count}: score 1", hand="new-cycle", played="attract orbit heat"
    )
    assert at.play("play new-cycle").me("score") == score


def test_a_card_played_by_hand_shows_its_printed_text():
    card = {"effect": "by hand", "extended": "", "printed_text": "Spin the disk."}
    labels = board_for(game_with({"cards.heat": card})).labels
    assert labels.face_text(labels.pack.cards["heat"]) == "By hand: Spin the disk."
    assert labels.face_gist(labels.pack.cards["heat"]) == ["By hand: Spin the disk."]
    assert labels.card_text("heat").count("Spin the disk.") == 1


def test_the_board_foretells_that_a_still_orbit_holds():
    at = enhanced("always still red", cells={"red-5": "h", "green-3": "c"})
    labels = board_for(at.game).labels
    assert disk.fates(labels, at.view()) == {"red-5": "held", "green-3": "falls"}
