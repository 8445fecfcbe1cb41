"""Who hears of a challenge."""

from tests.table.club.games import members, table


def test_the_challenged_member_is_told_and_the_challenger_hears_a_refusal(outside):
    ann, ben = members(outside.server, 2)
    hers, his = outside.subscribed(ann.key), outside.subscribed(ben.key)
    ann.do("DELETE", f"/challenges/{table(ann, ben).table}")
    host = table(ann, ben, rated=True)
    [news] = outside.pushed(his)
    assert news["body"].startswith(f"{ann.name} has kept a seat for you. The game is rated.")
    ben.do("POST", f"/challenges/{host.table}/decline")
    assert [each["body"] for each in outside.pushed(hers)] == [
        f"{ben.name} will not play this time."
    ]
