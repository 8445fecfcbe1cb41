"""The guard on push addresses. The resolver and the network are mocks, so nothing is sent."""

import asyncio
import ssl

import httpcore
import pytest

from starhall.table import limits
from starhall.table.notices.public_https import NotPublic, PublicHttps, Unreachable

URL = "https://push.example.test/a?b=c"
V4, V6 = "93.184.216.34", "2606:2800:220:1::1"
CREATED = b"HTTP/1.1 201 Created\r\nContent-Length: 0\r\n\r\n"


class Network(httpcore.AsyncMockBackend):
    def __init__(self, *answers, reply=(CREATED,), down=()):
        self.answers, self.reply, self.down = list(answers), list(reply), down
        self.asked, self.connected = [], []

    async def resolve(self, host):
        self.asked.append(host)
        return self.answers.pop(0)

    async def connect_tcp(self, host, port, **_options):
        self.connected.append((host, port))
        if host in self.down:
            raise httpcore.ConnectError
        return httpcore.AsyncMockStream(self.reply)

    def post(self, url=URL):
        https = PublicHttps(self.resolve, self, ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
        return asyncio.run(https.post(url, {}, b"sealed"))


def test_an_odd_url_is_refused_before_any_lookup():
    network = Network()
    hosts = ["a.test:8443", "a.test:80", "me@a.test", "a.test:443@b.test", "a.test\\@b.test"]
    hosts += ["localhost", "127.0.0.1", V4, "2130706433", "0x7f.0x1", "[::1]", "a.test.", "é.test"]
    urls = ["http://a.test/", "ftp://a.test/", "//a.test/", "https://a.test/\r\nX: y", URL + "\n"]
    for url in [*urls, *(f"https://{host}/a" for host in hosts)]:
        with pytest.raises(NotPublic):
            network.post(url)
    assert network.asked == network.connected == []


def test_one_address_that_is_not_public_refuses_the_name():
    four = ["0.0.0.0", "10.0.0.1", "100.64.0.1", "127.0.0.1", "169.254.0.1", "172.16.0.1"]
    four += ["192.0.0.8", "192.168.0.1", "198.18.0.1", "203.0.113.1", "224.0.0.1", "240.0.0.1"]
    six = ["::", "::1", "fe80::1%1", "fc00::1", "fec0::1", "ff0e::1", "2001:db8::1", "::10.0.0.1"]
    six += ["::ffff:10.0.0.1", f"::ffff:{V4}", "64:ff9b::a00:1", "64:ff9b:1::1", "2002:a00:1::"]
    for address in [*four, *six, "2001::1", "::ffff:0:a00:1"]:
        network = Network([V4, address])
        with pytest.raises(NotPublic):
            network.post()
        assert network.connected == []


@pytest.mark.parametrize("address", [V4, V6, f"64:ff9b::{V4}"])
def test_the_address_that_was_checked_is_the_one_connected_to(address, monkeypatch):
    for name in ("HTTPS_PROXY", "https_proxy", "ALL_PROXY"):
        monkeypatch.setenv(name, "http://proxy.test:3128")
    network = Network([address], ["10.0.0.1"])
    assert network.post().status == 201
    assert (network.asked, network.connected) == (["push.example.test"], [(address, 443)])


def test_the_other_family_is_tried_next():
    network = Network([V6, V6 + "1", V4], down=[V6])
    assert network.post().status == 201
    assert network.connected == [(V6, 443), (V4, 443)]


def test_a_redirect_is_not_followed_and_no_body_is_read():
    head = b"HTTP/1.1 307 On\r\nLocation: https://b.test/\r\nContent-Length: 999999999\r\n\r\n"
    network = Network([V4], reply=[head, b"body"])
    assert network.post().status == 307
    assert (len(network.connected), network.reply) == (1, [b"body"])


def test_an_endless_head_and_a_silent_name_server_are_given_up(monkeypatch):
    network = Network([V4], reply=[b"HTTP/1.1 201 A\r\nX: ", *[b"x" * 50_000] * 9])
    with pytest.raises(Unreachable):
        network.post()
    assert network.reply
    monkeypatch.setattr(limits, "PUSH_SECONDS", 0)
    network.resolve = lambda _host: asyncio.Event().wait()
    with pytest.raises(Unreachable):
        network.post()
