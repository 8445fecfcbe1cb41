from starhall.cli.menu import menu

LONG = ["pass", "buy map", "buy fuel", *(f"fly red {n}" for n in range(20))]


def test_a_long_menu_folds_its_largest_group_and_keeps_every_number():
    lines = menu(LONG, str.upper, full=False)
    assert lines[:2] == ["  1  pass      PASS", "  2  buy map   BUY MAP"]
    assert lines[3].startswith("     fly red: [4] 0 [5] 1")
    assert all(f"[{n + 4}] {n}" in " ".join(lines) for n in range(20))
    assert max(map(len, lines)) < 80


def test_the_full_menu_describes_everything():
    assert menu(LONG, str.upper, full=True)[22:] == [" 23  fly red 19  FLY RED 19"]
