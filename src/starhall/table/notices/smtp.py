"""The mail server that the host names, and e-mail addresses. No message here repeats a password."""

import os
import re
from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

from starhall.engine.errors import StarhallError, quote
from starhall.locale import _
from starhall.table.errors import Refusal
from starhall.table.site import ascii_name, is_loopback

PORTS = {"smtp": 587, "smtps": 465, "smtp+plain": 25}
MOST_LETTERS = 254
# Without quotes, routes or encoded words, an address means the same to every mail program.
ADDRESS = re.compile(
    r"\w[\w+'=-]*(\.[\w+'=-]+)*@([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]*[a-z0-9]",
    re.ASCII,
)


@dataclass(frozen=True)
class Smtp:
    """How to hand over mail. `smtp` insists on STARTTLS, and `smtps` begins with TLS."""

    scheme: str
    host: str
    port: int
    sender: str
    user: str = ""
    password: str = field(default="", repr=False)


def read_smtp(url: str | None, sender: str | None) -> Smtp | None:
    """What `--smtp` and `--mail-from` say, or else their environment variables."""
    url = (url or os.environ.get("STARHALL_SMTP", "")).strip()
    sender = (sender or os.environ.get("STARHALL_MAIL_FROM", "")).strip()
    if not url:
        if sender:
            raise StarhallError("A sender for mail also needs --smtp or STARHALL_SMTP.")
        return None
    scheme, host, port, user, password = _parts(url)
    password = password or os.environ.get("STARHALL_SMTP_PASSWORD", "")
    if bool(user) != bool(password):
        raise StarhallError(
            "The mail server needs both a user and a password, or neither. Put the user in its "
            "address, and the password in STARHALL_SMTP_PASSWORD."
        )
    if password and scheme == "smtp+plain" and not is_loopback(host):
        raise StarhallError("smtp+plain would send the password unencrypted. Use smtp or smtps.")
    if not sender:
        raise StarhallError("Mail needs a sender. Give --mail-from or STARHALL_MAIL_FROM.")
    try:
        return Smtp(scheme, ascii_name(host), port, read_address(sender), user, password)
    except Refusal:
        raise StarhallError("The sender must look like club@example.org.") from None


def _parts(url: str) -> tuple[str, str, int, str, str]:
    try:
        parts = urlsplit(url)
        port = parts.port or PORTS[parts.scheme]
        has_more = parts.path.strip("/") or parts.query or parts.fragment
        if parts.scheme in PORTS and parts.hostname and not has_more:
            user, password = unquote(parts.username or ""), unquote(parts.password or "")
            return parts.scheme, parts.hostname, port, user, password
    except (ValueError, KeyError):
        pass  # Its message could quote a piece of the password.
    raise StarhallError(
        "The mail server's address must look like smtp://USER@HOST:PORT, or begin with smtps or "
        "smtp+plain. Write special characters with percent signs, such as %40 for @."
    )


def read_address(text: str) -> str:
    """One e-mail address, with its domain as mail servers write it."""
    local, _at, domain = text.strip().rpartition("@")
    try:
        address = f"{local}@{ascii_name(domain).lower()}"
    except StarhallError:
        address = ""
    if len(address) > MOST_LETTERS or not ADDRESS.fullmatch(address):
        raise Refusal(_("{text} is not an e-mail address that we can write to.", text=quote(text)))
    return address


def mailbox_of(address: str) -> str:
    """The same for all the spellings that commonly reach one person."""
    local, _at, domain = address.lower().partition("@")
    return f"{re.split('[+=]', local)[0].replace('.', '')}@{domain}"
