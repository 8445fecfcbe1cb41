from tests.games.cosmic_run.scene import Scene

PAIR = ["assign 3 planet-2"] * 2
ELSEWHERE = {2: [1, 2]}


def team(dice, *tools, **rest):
    return Scene(dice, mode="co-op", players=3, tools=tools, **rest)


def test_a_track_without_ones_ship_takes_no_dice():
    assert "assign 3 planet-2" not in team("331111", owners=ELSEWHERE).legal()


def test_a_seat_whose_ships_are_all_home_moves_one_ship_of_its_choice():
    scene = team("333311", owners=ELSEWHERE, scored=[1, 3, 4, 5, 6]).finish(*PAIR, *PAIR)
    assert scene.legal() == ["move 2a", "move 2b"]
    assert scene.play("move 2b").spaces(2) == [0, 2]


def test_the_warp_drive_moves_one_other_ship_one_space_and_the_rest_moves_ones_own():
    scene = team("111333", "warp-drive").finish(*["assign 1 planet-1"] * 3, *PAIR)
    assert scene.legal() == ["decline", "warp 1b", "warp 2b"]
    scene.play("warp 1b")
    assert (scene.spaces(1), scene.spaces(2)) == ([2, 1], [1, 0])


def test_the_warp_drive_works_where_one_has_no_ship_and_earns_tokens():
    scene = team("333311", "warp-drive", owners=ELSEWHERE, ships={2: [0, 1]}).finish(*PAIR, *PAIR)
    scene.play("warp 2b", chance=["token 2"])
    assert (scene.spaces(2), scene.scores()[0]) == ([0, 2], 12)


def test_on_planet_6_the_warp_takes_a_white_face_or_else_the_whole_yellow():
    white = team("111114", "warp-drive").finish("assign 1 planet-6", "assign yellow planet-6")
    assert white.play("warp 6b").spaces(6) == [5, 2]
    assert team("111114", "warp-drive").finish("assign yellow planet-6").play("warp 6b").spaces(
        6
    ) == [1, 2]


def test_a_planet_scores_after_the_warped_ship_has_moved_too():
    scene = team("333311", "warp-drive", ships={2: [5, 4]}).finish(*PAIR, *PAIR).play("warp 2b")
    assert scene.scores()[0] == 10 + (15 + 10) // 2


def test_the_transporter_keeps_an_aliens_status_and_passes_it_once_each_way():
    scene = team("123456", "transporter", aliens={1: ["daha-1"]}, used={1: ["daha-2"]})
    assert scene.play("take daha-1", "take daha-2").held() == {"daha-1": True, "daha-2": False}
    assert scene.play("give daha-2 seat-2").held(2) == {"daha-2": False}
    assert scene.legal("take") == []


def test_the_transporter_holds_ten_and_the_others_five():
    five = [f"daha-{n}" for n in range(1, 6)]
    mine = [f"{race}-{n}" for race in ("tolenite", "gronturn") for n in range(1, 6)]
    scene = team("123456", "transporter", used={0: mine[:9], 1: five})
    assert all(name.endswith("seat-2") for name in scene.legal("give"))
    assert scene.play("take daha-1").legal("take") == []


def test_only_the_transporter_passes_aliens():
    scene = team("123456", "telescope", "transporter", used={0: ["daha-1"], 1: ["daha-2"]})
    assert scene.legal("take") == scene.legal("give") == []


def test_storage_takes_up_to_ten_and_gives_up_to_five_without_taking_back():
    scene = team("123456", "storage", crystals={0: 9, 1: 4, 2: 5})
    assert scene.legal("give-crystal") == ["give-crystal seat-1"]
    assert scene.play("take-crystal seat-2").legal("take-crystal") == []
    assert scene.play("give-crystal seat-1").legal("take-crystal") == ["take-crystal seat-2"]
    assert scene.crystals() == [9, 5, 4]


def test_the_active_seat_takes_the_crystals_that_storage_offers():
    scene = team("123456", "storage").finish().play("keep 5", "end-turn", "take-crystal seat-0")
    assert (scene.crystals(), scene.legal("take-crystal")) == ([5, 1, 0], [])
