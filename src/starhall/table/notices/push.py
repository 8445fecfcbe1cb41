"""Web Push: a message is encrypted for one browser (RFC 8291) and signed with VAPID (RFC 8292)."""

import json
import secrets
import time
from urllib.parse import urlsplit

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02
from py_vapid.utils import b64urldecode, b64urlencode
from sqlalchemy import Connection

from starhall.locale import _
from starhall.table.errors import Refusal
from starhall.table.notices.message import Message, Outcome
from starhall.table.notices.public_https import NotPublic, PublicHttps, Unreachable, split
from starhall.table.site import Site
from starhall.table.storage import queries
from starhall.table.storage.subscriptions import Subscription

AUTH_BYTES = 16
POINT_BYTES = 65
SIGNATURE_SECONDS = 12 * 3600
MOST_LETTERS = 400
"""Of a title or a body. Push services take 4,096 bytes in all."""


def signing_key(db: Connection) -> str:
    """The server's private key, which is made once. Browsers subscribe to its public half."""
    fresh = ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value
    return queries.setting(db, "push key", b64urlencode(fresh.to_bytes(32)))


class Pusher:
    """Sends messages to browsers' push services."""

    def __init__(self, site: Site, key: str) -> None:
        self.https = PublicHttps()
        self._vapid = Vapid02.from_raw(key.encode())
        self._vapid.conf["no-strict"] = True
        # A push service may want to know whom to complain to.
        self._contact = f"https://{urlsplit(site.public_url).hostname or 'localhost'}"
        point = self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key: str = b64urlencode(point)

    async def check(self, subscription: Subscription) -> None:
        """Refuse a subscription to which nothing could or should be sent."""
        try:
            point, auth = _keys(subscription)
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        except ValueError:
            point = auth = b""
        if (len(point), len(auth)) != (POINT_BYTES, AUTH_BYTES):
            raise Refusal(_("Those are not the keys of a push subscription."))
        try:
            await self.https.check(subscription.endpoint)
        except (NotPublic, Unreachable):
            # One answer for both, so that nobody learns the names on the server's network.
            raise Refusal(
                _("The server cannot find that push address among the public HTTPS addresses.")
            ) from None

    async def send(self, subscription: Subscription, message: Message, expires: float) -> Outcome:
        """Hand a message to the push service, which keeps it until it `expires`."""
        try:
            headers = self._headers(subscription, expires)
            answer = await self.https.post(
                subscription.endpoint, headers, _encrypted(subscription, message)
            )
        except NotPublic:
            return Outcome("gone", "its address is not public")
        except Unreachable as error:
            return Outcome("later", str(error))
        status, cause = answer.status, f"status {answer.status}"
        if 200 <= status < 300:
            return Outcome("sent")
        if status in (404, 410) or 300 <= status < 400:
            return Outcome("gone", cause)
        if status in (408, 429) or status >= 500:
            return Outcome("later", cause, answer.retry_after)
        return Outcome("refused", cause)

    def _headers(self, subscription: Subscription, expires: float) -> dict[str, str]:
        now, service = time.time(), f"https://{split(subscription.endpoint)[0]}"
        claims = {"aud": service, "sub": self._contact, "exp": int(now + SIGNATURE_SECONDS)}
        return {
            **self._vapid.sign(claims),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(max(0, int(expires - now))),
            # At any lower urgency, a sleeping phone is not woken.
            "Urgency": "high",
        }


def _keys(subscription: Subscription) -> tuple[bytes, bytes]:
    return b64urldecode(subscription.p256dh.encode()), b64urldecode(subscription.auth.encode())


def _encrypted(subscription: Subscription, message: Message) -> bytes:
    point, auth = _keys(subscription)
    words = {"title": message.title[:MOST_LETTERS], "body": message.body[:MOST_LETTERS]}
    sealed: bytes = http_ece.encrypt(
        json.dumps(vars(message) | words, ensure_ascii=False).encode(),
        salt=secrets.token_bytes(16),
        private_key=ec.generate_private_key(ec.SECP256R1()),
        dh=point,
        auth_secret=auth,
    )
    return sealed
