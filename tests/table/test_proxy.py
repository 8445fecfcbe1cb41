"""Two browsers and a spectator play a whole game through nginx, and through mishaps."""

import contextlib

import pytest

from tests.table import services
from tests.table.browser import LAPTOP, PHONE, click_through, log_of, settled
from tests.table.serving import free_port, spawned

pytestmark = [pytest.mark.services, pytest.mark.browser]


def play(pages, clicks):
    """Click for whoever owes a decision, until so many clicks are made or the game is over."""
    while clicks > 0 and not pages[0].locator(".ending").count():
        for page in pages:
            clicks -= click_through(page, most=clicks, seed=abs(clicks) + 1, patience_ms=100)


@contextlib.contextmanager
def cut_off(pages):
    """After the block has cut every page off, each says so."""
    yield
    for page in pages:
        page.wait_for_selector("#offline:has-text('Reconnecting')")


def test_a_game_survives_a_reload_a_dropped_connection_and_a_restart(tmp_path, new_page):
    port, upstream = free_port(), free_port()
    public = f"https://localhost:{port}"
    pages = [new_page(size, ignore_https_errors=True) for size in (LAPTOP, PHONE, LAPTOP)]
    host, guest, spectator = pages
    addresses = []
    for page in pages:
        page.on("request", lambda request: addresses.append(request.url))
        page.on("websocket", lambda socket: addresses.append(socket.url))

    def server():
        return spawned(tmp_path / "tables.sqlite", "--public-url", public, port=upstream)

    with services.nginx(tmp_path, port, upstream) as proxy, contextlib.ExitStack() as stack:
        first = stack.enter_context(server())
        host.goto(f"{public}/host#{first.host_key}")
        host.click("a.button[href='/games/how-to-save-a-world']")
        host.select_option("[data-seat='1'] select", "open")
        host.click("#start")
        invite = host.input_value("#invite-link")
        assert f"can reach {public}" in host.inner_text("#invitation")
        spectator.goto(host.input_value("#spectator-link"))
        guest.goto(invite)
        guest.fill("#name", "Gus")
        guest.click("text=Take the seat")
        settled(guest)
        host.wait_for_selector("#people", state="hidden")
        play([host, guest], 20)

        guest.reload()
        play([host, guest], 20)

        with cut_off(pages):
            proxy.stop()
        proxy.start()
        play([host, guest], 20)

        with cut_off(pages):
            first.process.kill()
            first.process.wait()
        stack.enter_context(server())
        assert not host.locator(".ending").count()
        play([host, guest], 20_000)

        assert len({page.inner_text("#scores:has(.ending) tfoot") for page in pages}) == 1
        for page in pages:
            lived_through = log_of(page)
            page.reload()
            settled(page)
            assert lived_through == log_of(page)
        cookies = guest.context.cookies()
        assert {(cookie["secure"], cookie["httpOnly"]) for cookie in cookies} == {(True, True)}
        key = max((cookie["value"] for cookie in cookies), key=len)
        assert not (tmp_path / "access.log").read_text()
        sent = " ".join(addresses)
        assert "/join/" in sent
        for secret in (key, first.host_key, invite.partition("#")[2]):
            assert secret not in sent
    for page in pages:
        page.problems[:] = [each for each in page.problems if "WebSocket" not in each]
