"""Posts to an address that a user gave, and so only ever to a public HTTPS server.

The name is looked up once a request, and the connection goes to an address from that answer.
httpcore follows no redirect and reads no proxy from the environment. No setting loosens any of it.
"""

import asyncio
import ipaddress
import re
import socket
import ssl
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property

import httpcore

from starhall.table import limits

PORT = 443
ADDRESSES_TRIED = 4
CONNECT_SECONDS = 4.0
# Narrower than any URL parser, so that no two can disagree about the host. It leaves no room for
# a user, another port or a numeric host.
URL = re.compile(
    r"https://(?P<host>([a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?\.){1,9}[a-z][a-z0-9-]{0,61}[a-z0-9])"
    r"(:443)?(?P<target>/[\w.~%!$&'()*+,;=:@/?-]*)",
    re.ASCII | re.IGNORECASE,
)
NAT64 = ipaddress.ip_network("64:ff9b::/96")
UNICAST = ipaddress.ip_network("2000::/3")
# `is_global` passes these in some versions of Python, or in all.
NOT_PUBLIC = [
    ipaddress.ip_network(each)
    for each in (
        "168.63.129.16/32",  # Azure's own services.
        "192.0.0.0/24",
        "192.88.99.0/24",
        "224.0.0.0/4",
        "2001::/23",  # With Teredo, which like 6to4 can wrap any IPv4 address.
        "2002::/16",
        "3fff::/20",
    )
]
FAILURES = (httpcore.NetworkError, httpcore.TimeoutException, httpcore.ProtocolError, OSError)

Resolver = Callable[[str], Awaitable[list[str]]]

# A slow name server holds up its thread, which must not be one that other work needs.
_LOOKUPS = ThreadPoolExecutor(limits.PUSHES_AT_ONCE, "lookup")


class NotPublic(Exception):
    """The address is not that of a public HTTPS server."""


class Unreachable(Exception):
    """The server gave no answer. The message is a cause without the address."""


@dataclass(frozen=True)
class Answer:
    """All that is read of a response."""

    status: int
    retry_after: float


def is_public(text: str) -> bool:
    """Whether an IP address belongs to the internet at large."""
    address = ipaddress.ip_address(text)
    if address in NAT64:
        address = ipaddress.IPv4Address(address.packed[-4:])
    if isinstance(address, ipaddress.IPv6Address) and (address not in UNICAST or address.scope_id):
        return False
    return address.is_global and not any(address in each for each in NOT_PUBLIC)


def split(url: str) -> tuple[str, str]:
    """The host, and the path with its query."""
    if not (found := URL.fullmatch(url)):
        raise NotPublic
    return found["host"].lower(), found["target"]


async def look_up(host: str) -> list[str]:
    """A name's addresses, in the order that the system prefers."""
    found = await asyncio.get_running_loop().run_in_executor(
        _LOOKUPS, lambda: socket.getaddrinfo(host, PORT, type=socket.SOCK_STREAM)
    )
    return list(dict.fromkeys(str(each[4][0]) for each in found))


class PublicHttps:
    """The arguments stand in for the network in tests. The checks hold whatever they are."""

    def __init__(
        self,
        resolver: Resolver = look_up,
        network: httpcore.AsyncNetworkBackend | None = None,
        tls: ssl.SSLContext | None = None,
    ) -> None:
        self._resolver = resolver
        self._network = network
        self._given_tls = tls

    @cached_property
    def _tls(self) -> ssl.SSLContext:
        return self._given_tls or httpcore.default_ssl_context()

    async def check(self, url: str) -> list[str]:
        """The addresses behind a URL, if every one of them is public."""
        host = split(url)[0]
        try:
            async with asyncio.timeout(limits.LOOKUP_SECONDS):
                addresses = await self._resolver(host)
        except (OSError, UnicodeError) as error:
            raise Unreachable("its name was not found") from error
        if not addresses or not all(map(is_public, addresses)):
            raise NotPublic
        return addresses

    async def post(self, url: str, headers: Mapping[str, str], body: bytes) -> Answer:
        """Check the URL and post to it, all within a time limit."""
        try:
            async with asyncio.timeout(limits.PUSH_SECONDS):
                *earlier, last = _of_both_families(await self.check(url))
                for address in earlier:
                    try:
                        return await self._post_at(address, url, headers, body)
                    except (httpcore.ConnectError, httpcore.ConnectTimeout):
                        continue
                return await self._post_at(last, url, headers, body)
        except FAILURES as error:
            raise Unreachable(type(error).__name__) from error

    async def _post_at(
        self, address: str, url: str, headers: Mapping[str, str], body: bytes
    ) -> Answer:
        host, target = split(url)
        tls = await asyncio.to_thread(lambda: self._tls)
        async with (
            httpcore.AsyncConnectionPool(ssl_context=tls, network_backend=self._network) as pool,
            pool.stream(
                "POST",
                httpcore.URL(scheme="https", host=address, port=PORT, target=target),
                headers=[("Host", host), *headers.items()],
                content=body,
                # The certificate must still be the name's.
                extensions={"sni_hostname": host, "timeout": {"connect": CONNECT_SECONDS}},
            ) as response,
        ):
            # httpcore bounds the head, and the body stays unread.
            wait = {name.lower(): value for name, value in response.headers}.get(b"retry-after")
            return Answer(response.status, int(wait[:9]) if wait and wait.isdigit() else 0)


def _of_both_families(addresses: list[str]) -> list[str]:
    """The first few, alternating between IPv4 and IPv6, since one of the two may not work."""
    first = [each for each in addresses if (":" in each) == (":" in addresses[0])]
    other = [each for each in addresses if each not in first]
    return [*first[:1], *other[:1], *first[1:], *other[1:]][:ADDRESSES_TRIED]
