"""Where the server can be reached, and so which Host and Origin headers it believes."""

import contextlib
import ipaddress
import socket
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args
from urllib.parse import unquote, urlsplit

import idna
import ifaddr

from starhall.engine.errors import StarhallError, quote
from starhall.locale import _

DEFAULT_PORTS = {"http": 80, "https": 443}

Joining = Literal["open", "invitation"]


@dataclass(frozen=True)
class Site:
    """The address that the server listens on, and the one that its links carry."""

    host: str
    port: int
    public_url: str = ""
    open_to_all: bool = False
    joining: Joining | None = None
    """Unless the host has chosen, all but the host need an invitation."""

    @cached_property
    def is_private(self) -> bool:
        """Only this computer can reach the server."""
        return is_loopback(self.host) and not self.public_url

    @cached_property
    def local_url(self) -> str:
        """The address for a browser on this computer."""
        return _url("127.0.0.1" if self._is_wildcard else self.host, self.port)

    @cached_property
    def url(self) -> str:
        """The address for friends."""
        if self.public_url or not self._is_wildcard:
            return self.public_url or self.local_url
        return _url(_network_address(), self.port)

    @property
    def reach(self) -> str:
        """Who can open an invite link."""
        if self.is_private:
            return _(
                "This link works only on this computer. For friends on your network, start "
                "Starhall with --host 0.0.0.0. Behind a tunnel or proxy, add --public-url."
            )
        if self.public_url:
            return _(
                "This link works for anyone who has it and can reach {url}.", url=self.public_url
            )
        return _("This link works for anyone who has it and is on the same network as the server.")

    def accepts_host(self, header: str) -> bool:
        """Other names are refused, so that a stranger's domain cannot be pointed at the server."""
        name = _split(f"//{header}")[1]
        if is_loopback(name) or name in self._names:
            return True
        return not is_loopback(self.host) and _address(name) is not None

    def accepts_origin(self, origin: str, host: str) -> bool:
        """Whether a page at that origin is one of ours."""
        parts = _split(origin)
        ours = [f"http://{host}", *filter(None, [self.public_url])]
        return bool(parts[1]) and any(parts == _split(url) for url in ours)

    @property
    def _is_wildcard(self) -> bool:
        address = _address(self.host)
        return address is not None and address.is_unspecified

    @cached_property
    def _names(self) -> set[str]:
        names = {self.host.lower(), _split(self.public_url)[1]}
        if not is_loopback(self.host):
            machine = socket.gethostname().lower()
            with contextlib.suppress(StarhallError):
                machine = ascii_name(machine)
            names |= {machine, f"{machine.partition('.')[0]}.local"}
        return names - {""}


def read_public_url(text: str | None) -> str:
    """The origin in a `--public-url`, or nothing."""
    if text is None:
        return ""
    url = text.strip().rstrip("/")
    scheme, name, port = _split(url)
    if scheme not in DEFAULT_PORTS or not name:
        raise StarhallError(
            f"The public URL {quote(text)} must look like https://games.example.org."
        )
    parts = urlsplit(url)
    if parts.path or parts.query or parts.fragment or parts.username:
        raise StarhallError(
            f"The public URL {quote(text)} must end after the host and port: Starhall is served "
            "from the root of its address."
        )
    # `name` is in Python's lower case, which is not always a browser's.
    typed = unquote(parts.netloc.partition(":")[0])
    address = _address(name)
    return _url(str(address) if address else ascii_name(typed).lower(), port, scheme)


def read_joining(text: str | None) -> Joining | None:
    """The way of joining that `--joining` names."""
    ways: tuple[Joining, ...] = get_args(Joining)
    found = next((way for way in ways if way == (text or "").strip().lower()), None)
    if text is not None and found is None:
        raise StarhallError(f"Joining is open or invitation, not {quote(text)}.")
    return found


def ascii_name(name: str) -> str:
    """A host name as browsers send it, with Punycode for letters beyond ASCII."""
    try:
        return name if name.isascii() else idna.encode(name, uts46=True).decode()
    except UnicodeError as error:
        raise StarhallError(f"{quote(name)} cannot be a host name: {error}.") from error


def is_loopback(name: str) -> bool:
    """Whether a host name or address means this computer."""
    address = _address(name)
    return name.lower() == "localhost" if address is None else address.is_loopback


def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


def _split(url: str) -> tuple[str, str, int]:
    try:
        parts = urlsplit(url)
        return parts.scheme, parts.hostname or "", parts.port or DEFAULT_PORTS.get(parts.scheme, 0)
    except ValueError:
        return "", "", 0


def _url(name: str, port: int, scheme: str = "http") -> str:
    host = f"[{name}]" if ":" in name else name
    return f"{scheme}://{host}" + ("" if port == DEFAULT_PORTS[scheme] else f":{port}")


def _network_address() -> str:
    found = [
        each.ip
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not each.ip.startswith(("127.", "169.254."))
    ]
    # Home routers hand out 192.168 and 10; containers and virtual machines tend to take 172.
    found.sort(key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))
    return found[0] if found else "127.0.0.1"
