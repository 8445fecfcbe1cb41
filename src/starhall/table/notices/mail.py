"""Writes a message as a plain-text e-mail, and hands it to the host's mail server."""

import asyncio
import re
import ssl
from email import policy, utils
from email.message import EmailMessage
from functools import cached_property

import aiosmtplib
import httpcore

from starhall.locale import _
from starhall.table import limits
from starhall.table.notices.message import Message, Outcome
from starhall.table.notices.smtp import Smtp
from starhall.table.site import Site
from starhall.table.storage.addresses import Address

# Folding would turn a long List-Unsubscribe into encoded words, which mail programs do not read.
UNFOLDED = policy.SMTP.clone(max_line_length=998)
NO_SUCH_MAILBOX = re.compile(r"5\.1\.(1|2|3|6|10)\b")


class Mailer:
    """Sends through one mail server."""

    def __init__(self, site: Site, smtp: Smtp) -> None:
        self._site = site
        self._smtp = smtp
        self._domain = smtp.sender.partition("@")[2]

    @cached_property
    def _tls(self) -> ssl.SSLContext | None:
        """It trusts certifi's authorities and the system's, to which `SSL_CERT_FILE` can add."""
        return None if self._smtp.scheme == "smtp+plain" else httpcore.default_ssl_context()

    async def send(self, to: Address, message: Message, name: str, is_optional: bool) -> Outcome:
        """`name` is the same at each try, so that a mail program can drop a second copy."""
        smtp, content = self._smtp, self._written(to, message, name, is_optional)
        client = aiosmtplib.SMTP(
            hostname=smtp.host,
            port=smtp.port,
            username=smtp.user or None,
            password=smtp.password or None,
            local_hostname=self._domain,
            use_tls=smtp.scheme == "smtps",
            start_tls=smtp.scheme == "smtp",
            tls_context=await asyncio.to_thread(lambda: self._tls),
        )
        outcome = None
        try:
            async with asyncio.timeout(limits.MAIL_SECONDS):
                await client.connect()
                await client.sendmail(smtp.sender, [to.address], content)
                outcome = Outcome("sent")
                await client.quit()
        except (aiosmtplib.SMTPException, OSError, ValueError) as error:
            outcome = outcome or _outcome_of(error)
        finally:
            client.close()
        return outcome

    def _written(self, to: Address, message: Message, name: str, is_optional: bool) -> bytes:
        mail = EmailMessage(policy.SMTP)
        mail["From"] = f"Starhall <{self._smtp.sender}>"
        mail["To"] = to.address
        mail["Subject"] = message.title
        mail["Date"] = utils.formatdate(usegmt=True)
        mail["Message-ID"] = f"<{name}@{self._domain}>"
        mail["Auto-Submitted"] = "auto-generated"
        parts = [message.body, self._site.url + message.path]
        if is_optional:
            way_out = f"{self._site.url}/unsubscribe/{to.token}"
            mail["List-Unsubscribe"] = f"<{way_out}>"
            mail["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
            parts.append("-- \n" + _("To stop these e-mails, open {url}", url=way_out))
        mail.set_content("\n\n".join(parts), cte="quoted-printable")
        return mail.as_bytes(policy=UNFOLDED)


def _outcome_of(error: Exception) -> Outcome:
    """A server's own words stay out of the cause, since they may repeat what it was sent."""
    if isinstance(error, aiosmtplib.SMTPRecipientsRefused):
        error = error.recipients[0]
    if not isinstance(error, aiosmtplib.SMTPResponseException):
        is_ours = isinstance(error, OSError) or type(error) is aiosmtplib.SMTPException
        is_plain = is_ours and not isinstance(error.__cause__, aiosmtplib.SMTPResponseException)
        return Outcome("later", (is_plain and str(error).rstrip(".")) or type(error).__name__)
    cause = f"{type(error).__name__} {error.code}"
    is_about_this_mail = isinstance(
        error, aiosmtplib.SMTPRecipientRefused | aiosmtplib.SMTPDataError
    )
    # Whatever else goes wrong, the host can mend before the notice expires.
    if error.code < 500 or not is_about_this_mail:
        return Outcome("later", cause)
    return Outcome("gone" if NO_SUCH_MAILBOX.match(error.message) else "refused", cause)
