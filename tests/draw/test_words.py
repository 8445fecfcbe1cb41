from starhall.draw.words import capital, listed, ordinal, plural, signed


def test_only_one_is_singular():
    assert [plural(n, "space") for n in (-1, 0, 1, 2)] == [
        "-1 space",
        "0 spaces",
        "1 space",
        "2 spaces",
    ]
    assert plural(3, "die", "dice") == "3 dice"


def test_lists_read_as_phrases():
    assert [listed("abc"[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert listed([1, 2], "or") == "1 or 2"


def test_zero_has_no_sign():
    assert [signed(n) for n in (-8, 0, 3)] == ["-8", "0", "+3"]


def test_the_teens_end_in_th():
    numbers = (1, 2, 3, 4, 11, 13, 21, 112)
    assert " ".join(map(ordinal, numbers)) == "1st 2nd 3rd 4th 11th 13th 21st 112th"


def test_capital_keeps_names_as_they_are():
    assert capital("ask McCoy") == "Ask McCoy"
