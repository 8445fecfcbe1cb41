"""The browser table: its server, storage, pages and script."""


def serve(
    host: str = "127.0.0.1",
    port: int | None = None,
    public_url: str | None = None,
    database: str | None = None,
    open_browser: bool = True,
    open_to_all: bool = False,
    joining: str | None = None,
    smtp: str | None = None,
    mail_from: str | None = None,
) -> None:
    """Run the table until interrupted. Port 0 takes any free port.

    Once others can reach the server, only its owner and trusted members create tables, unless it
    is `open_to_all`, and a profile needs an invitation, unless `joining` is "open".
    With a mail server's URL as `smtp`, and a sender as `mail_from`, members can get e-mail.
    A port in use or a bad database raises `StarhallError`, and changes nothing.
    Bots run in spawned processes, so a script must call this under `if __name__ == "__main__":`.
    """
    # Bot workers import this package too, and should not pay for the web stack.
    from starhall.table.web.server import run

    run(host, port, public_url, database, open_browser, open_to_all, joining, smtp, mail_from)
