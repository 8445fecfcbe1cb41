"""The lobby and challenges."""

from starhall.table import limits
from starhall.table.storage import schema
from tests.table.club.games import GAME, listings, members, offer, sweep, table
from tests.table.club.people import PASSWORD, bearer, everything_stored


def sql(server, statement):
    with server.shared.hall.store.engine.begin() as db:
        db.execute(statement)


def test_the_club_is_closed_to_strangers(club):
    [ann] = members(club, 1)
    for path in ("lobby", f"ratings/{GAME}", f"players/{ann.id}"):
        assert club.get(f"/api/{path}").status_code == 403
        assert club.get(f"/{path}").headers["location"] == f"/sign-in?then=/{path}"
    for path in ("players", "challenges", f"players/{ann.id}/history"):
        assert club.get(f"/api/{path}").status_code == 403


def test_the_lobby_shows_listed_tables_and_no_way_in_that_outlasts_them(club):
    ann, ben, cy = members(club, 3)
    private, public = table(ann, "open"), table(ann, "open", "open", listed=True, hints=True)
    [listing] = listings(ben, ann)
    assert (listing["rated"], listing["unrated"], listing["table"]) == (False, ["hints"], None)
    page = club.get("/lobby", headers=bearer(ben.key)).text
    assert "It has hints." in page
    invite = public.state()["invite_url"].partition("#")[2]
    for text in (page, ben.ask("GET", "/lobby").text):
        assert [each for each in (private.table, public.table, invite) if each in text] == []
    assert club.post(f"/api/lobby/{listing['id']}/join").status_code == 403
    joined = ben.do("POST", f"/lobby/{listing['id']}/join")["table"]
    assert (joined["your_seats"], joined["invite_url"], joined["gathering"]) == ([1], None, True)
    assert public.state()["legal_actions"] == []
    with public.screen() as screen:
        assert screen.status["prompt"]["text"] == "The game begins once every seat is taken."
    public.do("DELETE", "/listing")
    assert cy.ask("POST", f"/lobby/{listing['id']}/join").status_code == 404
    assert listings(cy, ann) == []
    assert not cy.join(public, 2).state()["gathering"]
    assert public.move()


def test_who_leaves_a_seat_cannot_play_against_the_hand_that_they_saw(club):
    ann, ben, cy = members(club, 3)
    host = table(ann, "open", "open", listed=True, rated=True)
    join = f"/lobby/{listings(ben, ann)[0]['id']}/join"
    ben.do("POST", join)
    ben.at(host).do("POST", "/chat", {"text": "Sorry"})
    ben.at(host).do("POST", "/leave")
    assert (host.do("GET", "/chat"), ben.at(host).state()["your_seats"]) == ([], [])
    assert cy.do("POST", join)["table"]["your_seats"] == [1]
    assert ben.ask("POST", join).status_code == 409


def test_a_live_game_does_not_begin_while_its_host_is_gone(club):
    ann, ben = members(club, 2)
    host = table(ann, "open", listed=True, clock={"minutes": 5})
    assert listings(ben, ann) == []
    join = f"/lobby/{listings(ann, ann)[0]['id']}/join"
    assert "is not at the table now" in ben.ask("POST", join).json()["message"]
    host.state()
    assert len(listings(ben, ann)) == 1
    assert not ben.do("POST", join)["table"]["gathering"]


def test_a_challenge_keeps_its_seat_for_one_member(club):
    ann, ben, cy = members(club, 3)
    host = table(ann, ben, "open")
    invite = {"invite": host.state()["invite_url"].partition("#")[2]}
    assert cy.at(host).ask("POST", "/seats/1/join", invite).status_code == 403
    assert host.ask("PUT", "/seats/1/bot", {}).status_code == 409
    for verb in ("accept", "decline"):
        assert cy.ask("POST", f"/challenges/{host.table}/{verb}").status_code == 404
    assert ben.ask("DELETE", f"/challenges/{host.table}").status_code == 404
    assert ben.do("POST", f"/challenges/{host.table}/accept")["table"]["your_seats"] == [1]
    assert ann.ask("DELETE", f"/challenges/{host.table}").status_code == 409


def test_challenges_end_and_cannot_flood(club):
    ann, ben, cy = members(club, 3)
    ben.do("POST", f"/challenges/{table(ann, ben).table}/decline")
    ann.do("DELETE", f"/challenges/{table(ann, ben).table}")
    last = table(ann, ben)
    assert offer(ann, ben).status_code == 409
    sql(club, schema.challenges.update().filter_by(table_id=last.table).values(expires=1))
    assert ben.ask("POST", f"/challenges/{last.table}/accept").status_code == 404
    sweep(club)
    found = [each["status"] for each in ben.do("GET", "/challenges")]
    assert (found, limits.CHALLENGES_TO_ONE) == (["expired", "withdrawn", "declined"], 3)
    assert (offer(ann, ben).status_code, ann.do("GET", "/tables")) == (429, [])
    assert "has expired" in club.get("/lobby", headers=bearer(ann.key)).text
    ben.do("PUT", "/profile/challenges", {"takes_challenges": False})
    assert offer(cy, ben).status_code == 409


def test_a_deleted_member_leaves_no_challenge_and_no_seat(club):
    ann, ben = members(club, 2)
    kept, waiting = table(ann, ben), table(ann, "open", "open", listed=True)
    ben.join(waiting)
    table(ben, ann)
    ben.do("POST", "/profile/deletion", {"password": PASSWORD})
    assert (kept.ask("GET").status_code, ann.do("GET", "/challenges")) == (404, [])
    assert waiting.state()["seats"][1]["kind"] == "open"
    assert [each for each in (ben.id, ben.name) if each in everything_stored(club)] == []


def test_a_private_table_is_not_listed_over_a_guest_or_a_challenge(club):
    ann, ben = members(club, 2)
    with_guest = table(ann, "open", "open", listed=True)
    with_guest.do("DELETE", "/listing")
    with_guest.do("PUT", "/listing")
    with_guest.do("DELETE", "/listing")
    with_guest.invite(1, "Gus")
    for host in (with_guest, table(ann, ben, "open")):
        assert host.ask("PUT", "/listing").status_code == 409
    assert [each["offer"]["listed"] for each in ben.do("GET", "/challenges")] == [False]


def test_a_lapsed_listing_makes_room_for_another(club, monkeypatch):
    monkeypatch.setattr(limits, "LISTINGS_A_MEMBER", 1)
    [ann] = members(club, 1)
    old = table(ann, "open", listed=True)
    assert offer(ann, "open", listed=True).status_code == 429
    sql(club, schema.tables.update().filter_by(id=old.table).values(updated=1))
    sweep(club)
    assert (old.state()["listed"], offer(ann, "open", listed=True).status_code) == (False, 201)
