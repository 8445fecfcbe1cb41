"""A push service and a mail server on loopback, and a Starhall server that sends to them."""

import asyncio
import base64
import contextlib
import email.policy
import itertools
import json
import re
import secrets
import socket
import ssl
from functools import cache
from unittest import mock

import httpcore
import trustme
from aiosmtpd.smtp import SMTP, AuthResult
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from starhall.table import limits
from starhall.table.notices.public_https import PublicHttps
from tests.table.club.people import PASSWORD, joined, public
from tests.table.serving import UNMETERED

SERVICE = "push.example.test"
PUBLIC = "93.184.216.34"
"""Only the mocked resolver and networks see it. Nothing connects to it."""
SMTP_PASSWORD = "hush/hush"
NUMBERS = itertools.count()
# The tests sweep by hand, and nobody is connected unless a test says so.
HASTY = {"NOTICE_SWEEP_SECONDS": 1e6, "NOTICE_SECONDS": 0, "MAIL_DELAY_SECONDS": 0}
HASTY |= {"CONNECTED_SECONDS": 0}


@cache
def tls():
    """Contexts for both servers, and for a client that trusts them."""
    authority = trustme.CA()
    server, client = (
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER),
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
    )
    authority.issue_cert(SERVICE, "127.0.0.1").configure_cert(server)
    authority.configure_trust(client)
    return server, client


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


class Browser:
    """A subscription. It decrypts by RFC 8291, without the library that encrypted."""

    def __init__(self, host=SERVICE):
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self.point = self.key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.path = f"/send/{secrets.token_hex(8)}"
        keys = {"p256dh": encoded(self.point), "auth": encoded(self.auth)}
        self.json = {"endpoint": f"https://{host}{self.path}", "expirationTime": None, "keys": keys}

    def decrypt(self, body):
        salt, point, sealed = body[:16], body[21:86], body[86:]
        sender = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        shared = self.key.exchange(ec.ECDH(), sender)
        secret = HKDF(SHA256(), 32, self.auth, b"WebPush: info\0" + self.point + point)
        secret = secret.derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")[:-1])


class Outside(httpcore.AnyIOBackend):
    """Both services, and the network that leads the push service's address to loopback."""

    def __init__(self, push_port):
        self.push_port = push_port
        self.reset()

    def reset(self):
        self.pushes, self.mails, self.addresses = [], [], [PUBLIC]
        self.push_answer, self.mail_answer = "201 Created", "250 OK"

    async def resolve(self, _host):
        return self.addresses

    async def connect_tcp(self, host, port, **options):
        assert (host, port) == (PUBLIC, 443)
        return await super().connect_tcp("127.0.0.1", self.push_port, **options)

    async def take_push(self, reader, writer):
        first, _, head = (await reader.readuntil(b"\r\n\r\n")).partition(b"\r\n")
        headers = email.message_from_bytes(head)
        body = await reader.readexactly(int(headers["content-length"]))
        self.pushes.append((first.split()[1].decode(), headers, body))
        writer.write(f"HTTP/1.1 {self.push_answer}\r\nContent-Length: 0\r\n\r\n".encode())
        writer.close()

    async def handle_DATA(self, _server, _session, envelope):
        self.mails.append((envelope.rcpt_tos, envelope.content))
        return self.mail_answer

    def smtp(self):
        def check(_server, _session, _envelope, _mechanism, login):
            return AuthResult(success=login.password.decode() == SMTP_PASSWORD, handled=False)

        options = {"require_starttls": True, "auth_required": True, "authenticator": check}
        return SMTP(self, hostname="localhost", tls_context=tls()[0], **options)

    def run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self.loop).result(60)

    def sweep(self, server=None):
        self.run((server or self.server).shared.notices.turns.sweep())

    def deliver(self):
        async def drain():
            for courier in self.server.shared.notices.couriers:
                while tries := await courier.dispatch():
                    await asyncio.wait(tries)

        self.run(drain())

    def pushed(self, browser):
        """All that has reached a browser, once everything that is due has been sent."""
        self.sweep()
        self.deliver()
        return [browser.decrypt(body) for path, _, body in self.pushes if path == browser.path]

    def mailed(self, address):
        self.sweep()
        self.deliver()
        found = [content for to, content in self.mails if to == [address]]
        return [email.message_from_bytes(each, policy=email.policy.default) for each in found]

    def secret_for(self, address):
        return re.search(r"#(\S+)", self.mailed(address)[-1].get_content())[1]

    def subscribed(self, key):
        browser, headers = Browser(), {"Authorization": f"Bearer {key}"}
        response = self.server.put("/api/notices/push", json=browser.json, headers=headers)
        assert response.status_code == 204, response.text
        return browser

    def member_with_address(self):
        member, address = joined(self.server), f"ann{next(NUMBERS)}@example.test"
        member.do("PUT", "/profile/address", {"address": address, "password": PASSWORD})
        member.do("POST", "/profile/address/confirmation", {"key": self.secret_for(address)})
        self.mails.clear()
        return member, address

    def sql(self, statement):
        with self.server.shared.hall.store.engine.begin() as db:
            found = db.execute(statement)
            return found.all() if found.returns_rows else None


@contextlib.contextmanager
def sending(database):
    """Give an `Outside` with its `server`. The services run on the server's own loop."""
    with contextlib.ExitStack() as stack:
        push, mail = (stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(2))
        for each in (push, mail):
            each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        outside = Outside(push.getsockname()[1])
        stack.enter_context(mock.patch.multiple(limits, **HASTY))
        url = f"smtp://club:hush%2Fhush@127.0.0.1:{mail.getsockname()[1]}"
        options = {"smtp": url, "mail_from": "club@example.test", "rates": UNMETERED}
        server = outside.server = stack.enter_context(public(database, **options))
        notices = server.shared.notices
        outside.loop = next(iter(server.shared.hall._chores)).get_loop()
        notices.pusher.https = PublicHttps(outside.resolve, outside, tls()[1])
        notices.couriers[1]._mailer._tls = tls()[1]
        for courier in notices.couriers:
            # Or `deliver` could return while the courier's own loop is claiming a notice.
            courier._woken.set = lambda: None
        for service in (
            asyncio.start_server(outside.take_push, sock=push, ssl=tls()[0]),
            outside.loop.create_server(outside.smtp, sock=mail),
        ):
            stack.callback(outside.run, _closed(outside.run(service)))
        yield outside


async def _closed(service):
    service.close()
