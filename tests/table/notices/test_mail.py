"""Addresses, notices by e-mail, and recovery."""

import contextlib
import io
import logging
import ssl
import zipfile
from dataclasses import replace
from types import SimpleNamespace

import pytest
from aiosmtpd.smtp import SMTP

from starhall import StarhallError
from starhall.table.notices.mail import Mailer
from starhall.table.notices.message import Message
from starhall.table.notices.smtp import read_address, read_smtp
from starhall.table.storage import schema
from tests.table.club.people import (
    NEW_PASSWORD,
    PASSWORD,
    as_host,
    bearer,
    everything_stored,
    joined,
)
from tests.table.notices.outside import SMTP_PASSWORD, tls
from tests.table.notices.test_turns import pass_turn


def propose(member, address, password=PASSWORD):
    body = {"address": address, "password": password}
    return member.ask("PUT", "/profile/address", body).status_code


def recover(server, key):
    return server.post("/api/recovery", json={"key": key, "password": NEW_PASSWORD}).status_code


def turn_for(member, rival="Gus"):
    own = member.create("person", "open")
    guest = own.invite(1, rival)
    pass_turn(own)
    pass_turn(guest)
    return own, guest


def test_an_address_gets_nothing_else_until_its_member_confirms_it(outside):
    ann, ben, address = joined(outside.server), joined(outside.server), "typo@example.test"
    assert (propose(ann, address, "not my password"), propose(ann, address)) == (403, 204)
    turn_for(ann)
    outside.server.post("/api/recovery/mail", json={"name": ann.name})
    [mail] = outside.mailed(address)
    secret = {"key": outside.secret_for(address)}
    assert ann.name not in mail.get_content()
    assert secret["key"] not in everything_stored(outside.server)
    assert recover(outside.server, secret["key"]) == 403
    tries = [each.ask("POST", "/profile/address/confirmation", secret) for each in (ben, ann, ann)]
    assert [each.status_code for each in tries] == [403, 204, 403]


def test_a_stranger_cannot_be_pestered(outside):
    members = [joined(outside.server) for _ in range(2)]
    spellings = ["vic@example.test", "Vic+1@example.test", "v.ic@EXAMPLE.test"]
    assert [propose(members[0], each) for each in spellings] == [204] * 3
    assert propose(members[1], "vic+2@example.test") == 429
    assert [propose(members[0], f"{each}@example.test") for each in "ab"] == [204, 429]


def test_a_turn_is_mailed_as_text_and_one_click_stops_it(outside):
    (ann, address), rival = outside.member_with_address(), "=?utf-8?q?=0AX:y?= <b>"
    own, guest = turn_for(ann, rival)
    [mail] = outside.mailed(address)
    text = mail.get_content()
    assert (mail.get_content_type(), mail["X"]) == ("text/plain", None)
    assert f"with {rival} is" in text
    assert f"http://games.example.org/tables/{own.table}" in text
    invite = outside.server.shared.hall.rooms[own.table].row.invite
    assert [each for each in (ann.key, guest.key, invite) if each in text] == []
    url = mail["List-Unsubscribe"].strip("<>")
    assert f"\r\nList-Unsubscribe: <{url}>\r\n".encode() in outside.mails[-1][1]
    path, token = url.removeprefix("http://games.example.org"), url.rpartition("/")[2]
    assert outside.server.get(path).is_success
    assert ann.do("GET", "/notices")["notices"]
    assert outside.server.post(path, data={"List-Unsubscribe": "One-Click"}).is_success
    assert recover(outside.server, token) == 403
    pass_turn(own)
    pass_turn(guest)
    assert len(outside.mailed(address)) == 1
    exported = zipfile.ZipFile(io.BytesIO(ann.ask("GET", "/profile/export").content))
    data = exported.read("profile.json").decode()
    assert (address in data, token in data) == (True, False)
    ann.do("POST", "/profile/deletion", {"password": PASSWORD})
    assert address not in everything_stored(outside.server)


def test_recovery_by_mail_tells_nothing_and_works_once(outside):
    (ann, address), server = outside.member_with_address(), outside.server
    ann.do("PATCH", "/profile/address", {"notices": False})
    names = [ann.name, "Nobody", "nobody@example.test", address.upper(), ann.name, ann.name]
    answers = [server.post("/api/recovery/mail", json={"name": name}) for name in names]
    assert {(each.status_code, each.text) for each in answers} == {(204, "")}
    assert len(outside.mailed(address)) == 3
    last = outside.secret_for(address)
    outside.mails.pop()
    assert [recover(server, key) for key in (outside.secret_for(address), last)] == [201, 403]
    assert not ann.is_signed_in()
    assert ann.again(password=NEW_PASSWORD).do("GET", "/notices")["address"] == address
    link = as_host(server, "POST", f"/api/members/{ann.id}/recovery")["url"]
    assert recover(server, link.partition("#")[2]) == 201
    assert address not in everything_stored(server)


def test_a_mailbox_that_does_not_exist_gets_no_more_notices(outside):
    ann, address = outside.member_with_address()
    outside.mail_answer = "550 5.1.1 No such user"
    turn_for(ann)
    assert len(outside.mailed(address)) == 1
    assert not ann.do("GET", "/notices")["notices"]


@pytest.mark.parametrize("fault", ["certificate", "password"])
def test_mail_waits_for_the_host_and_no_password_is_logged(outside, fault, monkeypatch, caplog):
    mailer, address = outside.server.shared.notices.couriers[1]._mailer, f"{fault}@example.test"
    with monkeypatch.context() as patch, caplog.at_level(logging.DEBUG, "starhall"):
        if fault == "certificate":
            patch.setattr(mailer, "_tls", ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
        else:
            patch.setattr(mailer, "_smtp", replace(mailer._smtp, password=SMTP_PASSWORD * 2))
        propose(joined(outside.server), address)
        assert outside.mailed(address) == []
    assert "not sent by mail" in caplog.text
    assert "hush" not in caplog.text + repr(outside.server.shared.smtp)
    outside.sql(schema.outbox.update().values(due=0))
    assert len(outside.mailed(address)) == 1


@pytest.mark.parametrize(
    ("scheme", "status"), [("smtps", "sent"), ("smtp+plain", "sent"), ("smtp", "later")]
)
def test_only_the_plain_scheme_sends_without_tls(outside, scheme, status):
    async def send():
        service = await outside.loop.create_server(
            lambda: SMTP(outside, hostname="localhost"),
            "127.0.0.1",
            0,
            ssl=tls()[0] if scheme == "smtps" else None,
        )
        with contextlib.closing(service):
            url = f"{scheme}://127.0.0.1:{service.sockets[0].getsockname()[1]}"
            mailer = Mailer(outside.server.shared.site, read_smtp(url, "club@example.test"))
            mailer._tls = tls()[1]
            to = SimpleNamespace(address="ann@example.test")
            return await mailer.send(to, Message("Hello", "Hello", "/"), "name", False)

    assert (outside.run(send()).status, len(outside.mails)) == (status, status == "sent")


def test_a_bad_mail_server_is_refused_without_its_password():
    urls = ["smtp://a:hush/x@b.test", "http://a:hush@b.test", "smtp+plain://a:hush@b.test"]
    for url in [*urls, "smtp://:hush@b.test", "a:hush@b.test", "smtp://a:hush@[b"]:
        with pytest.raises(StarhallError) as refused:
            read_smtp(url, "club@example.test")
        assert "hush" not in str(refused.value)
        assert refused.value.__context__ is None


def test_an_address_is_one_plain_mailbox():
    assert read_address(" Ann.O'Neil+go@Bücher.test ") == "Ann.O'Neil+go@xn--bcher-kva.test"
    odd = ["a@b.test\nBcc: c@d.test", "a@b.test,c@d.test", "A <a@b.test>", "a%b.test@c.test"]
    for text in [*odd, "a@localhost", "a@[10.0.0.1]", "=?utf-8?q?a?=@b.test", "@b.test", "a"]:
        with pytest.raises(StarhallError):
            read_address(text)


def test_notices_come_in_the_language_that_their_reader_now_has(outside):
    server, (ann, address) = outside.server, outside.member_with_address()
    browser = outside.subscribed(ann.key)
    turn_for(ann)
    server.post("/language", json={"language": "de"}, headers=bearer(ann.key))
    assert outside.pushed(browser)[0]["title"].startswith("Du bist am Zug")
    server.post("/api/recovery/mail", json={"name": ann.name})
    server.post("/language", json={"language": ""}, headers=bearer(ann.key))
    server.cookies.set(f"{server.shared.cookie}-session", ann.key)
    assert outside.mailed(address)[-1]["Subject"] == "Choose a new password for Starhall"
    server.get("/profile", headers={"Accept": "text/html", "Accept-Language": "de"})
    server.post("/api/recovery/mail", json={"name": ann.name})
    assert outside.mailed(address)[-1]["Subject"] == "Wähle ein neues Passwort für Starhall"
