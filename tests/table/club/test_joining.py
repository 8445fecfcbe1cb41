"""Who may join, under which names, and what joining grants."""

from dataclasses import replace

import pytest

from starhall import SetupError, StarhallError
from starhall.table.club.passwords import check_fit
from starhall.table.people.names import folded, profile_name
from starhall.table.site import read_joining
from starhall.table.storage import schema
from tests.table.club.people import (
    PASSWORD,
    Member,
    as_host,
    bearer,
    everything_stored,
    invitation,
    joined,
    seats,
    sign_up,
)
from tests.table.positions import ANY_GAME

TABLE = {"game": ANY_GAME, "seats": [{"kind": "person"}] * 2}


def test_a_reachable_server_needs_an_invitation_which_is_counted(club):
    assert club.get("/api/profile").json()["needs_invitation"]
    secret = invitation(club, uses=2)
    assert sign_up(club, invitation=secret, password="short").status_code == 400
    tries = [sign_up(club, invitation=each) for each in ("", "guess", *[secret] * 3)]
    assert [each.status_code for each in tries] == [403, 403, 201, 201, 403]
    assert Member(club, tries[2]).ask("POST", "/tables", TABLE).status_code == 201


def test_an_invitation_can_be_cancelled_and_ends_by_itself(club):
    made = as_host(club, "POST", "/api/invitations", {"note": "<b>Ben</b>"})
    page = club.get("/members", headers={"X-Host-Key": club.host_key}).text
    assert "&lt;b&gt;Ben" in page
    assert "<b>Ben" not in page
    as_host(club, "DELETE", f"/api/invitations/{made['id']}")
    assert sign_up(club, invitation=made["url"].partition("#")[2]).status_code == 403
    secret = invitation(club)
    with club.shared.hall.store.engine.begin() as db:
        db.execute(schema.invitations.update().values(expires=1))
    assert sign_up(club, invitation=secret).status_code == 403
    assert as_host(club, "GET", "/api/invitations") == []


def test_open_joining_grants_no_tables_until_the_host_trusts(club, monkeypatch):
    monkeypatch.setattr(club.shared, "site", replace(club.shared.site, joining="open"))
    ann = Member(club, sign_up(club))
    assert ann.ask("POST", "/tables", TABLE).status_code == 403
    assert ann.ask("POST", "/copies", {"game": ANY_GAME}).status_code == 403
    as_host(club, "PATCH", f"/api/members/{ann.id}", {"trusted": True})
    assert ann.ask("POST", "/tables", TABLE).status_code == 201


def test_joining_is_read_as_people_type_it():
    assert [read_joining(each) for each in (None, " Open", "invitation")] == [
        None,
        "open",
        "invitation",
    ]
    with pytest.raises(StarhallError, match="open or invitation, not 'closed'"):
        read_joining("closed")


def test_a_member_cannot_run_the_club(club):
    ann = joined(club)
    for method, path, body in [
        ("GET", "/members", None),
        ("PATCH", f"/members/{ann.id}", {"trusted": True}),
        ("DELETE", f"/members/{ann.id}", None),
        ("POST", f"/members/{ann.id}/recovery", None),
        ("GET", "/invitations", None),
        ("POST", "/invitations", {}),
        ("DELETE", "/invitations/0", None),
    ]:
        assert ann.ask(method, path, body).status_code == 403
    assert club.get("/members", headers=bearer(ann.key)).headers["location"] == "/host"


def test_no_secret_is_stored_and_no_holder_is_a_key(club):
    waiting, ann = invitation(club), joined(club)
    recovery = as_host(club, "POST", f"/api/members/{ann.id}/recovery")["url"].partition("#")[2]
    stored = everything_stored(club)
    assert "$argon2id$" in stored
    assert [
        each for each in (PASSWORD, waiting, recovery, ann.key, ann.device) if each in stored
    ] == []
    table = ann.create("person", "person").table
    for key in (f"profile {ann.id}", f"session.{ann.id}", ann.device, recovery):
        assert club.get(f"/api/tables/{table}", headers=bearer(key)).json()["your_seats"] == []


@pytest.mark.parametrize(
    "twin", ["ZO\u00cb K", "zoe\u0308 k", "\uff3ao\u00eb-K.", "Z\u043e\u00eb\u200b\ufe0f \u039a"]
)
def test_names_that_look_alike_are_one(twin):
    assert folded(twin) == folded("Zo\u00eb K") != folded("Zoe K")


@pytest.mark.parametrize(
    "name",
    [
        "",
        " ",
        "x" * 25,
        "<b>",
        "Ann (guest)",
        "A\u202enn",
        "\u3164",
        "a" + "\u0301" * 9,
        "vega",
        "Player 2",
        "You",
    ],
)
def test_unfit_names_are_refused(name):
    with pytest.raises(SetupError):
        profile_name(name)


@pytest.mark.parametrize(
    "name", ["O'Neil", "\u674e", "\u0905\u0928\u093f\u0932", "Jo-Ann B.", "007"]
)
def test_ordinary_names_are_kept(name):
    assert profile_name(f" {name}\n") == name


@pytest.mark.parametrize(
    "password", ["nine char", "1234567890", "ababababab", "Password123", "annabella99"]
)
def test_the_first_guesses_are_no_password(password):
    with pytest.raises(SetupError):
        check_fit(password, "Annabella")


def test_a_name_is_taken_whatever_its_case(club):
    ann = joined(club)
    secret = invitation(club)
    assert sign_up(club, invitation=secret, name=ann.name.upper()).status_code == 409
    assert ann.again(name=ann.name.lower()).id == ann.id
    assert sign_up(club, invitation=secret).status_code == 201


def test_a_guest_cannot_sit_under_a_members_name(club):
    ann, ben = joined(club), joined(club)
    host = ann.create("person", "open", "open")
    ben.join(host)
    host.invite(2, ben.name.upper())
    assert seats(host) == [(ann.name, ann.id), (ben.name, ben.id), (f"{ben.name} (guest)", None)]
    named = [{"kind": "person", "name": name} for name in (ben.name, ann.name)]
    shared = club.admitted(ann.ask("POST", "/tables", TABLE | {"seats": named}))
    assert seats(shared) == [(f"{ben.name} (guest)", None), (ann.name, ann.id)]


def test_a_rematch_keeps_the_members_seat(club):
    ann = joined(club)
    host = ann.create("person", "open")
    host.invite(1, "Guest").do("POST", "/seats/1/resign")
    assert [seat["profile"] for seat in host.do("POST", "/rematch")["seats"]] == [ann.id, None]


def test_a_form_learns_early_of_a_bad_name_or_a_dead_link(club):
    def check(**body):
        return club.post("/api/profile/check", json=body)

    secret = invitation(club)
    assert check(invitation=secret, name="Zo\u00eb").json() == {"recovers": None}
    made = sign_up(club, invitation=secret).json()["profile"]
    assert [check(invitation=secret).status_code, check(key=secret).status_code] == [403, 403]
    assert check(name=made["name"]).status_code == 200
    assert "&" in check(name="Zo\u00eb &").json()["message"]
    assert "24" in check(name="W" * 25).json()["message"]
    key = as_host(club, "POST", f"/api/members/{made['id']}/recovery")["url"].partition("#")[2]
    assert check(key=key).json() == {"recovers": made["name"]}
