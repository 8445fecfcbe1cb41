"""Installing, the service worker and the switches. No push service is reached."""

import json
import os

import pytest

from tests.accessibility.test_axe import violations
from tests.table import browser as chrome
from tests.table.club.people import PASSWORD, joined
from tests.table.notices.outside import Browser
from tests.table.notices.test_turns import awaited
from tests.table.serving import serving, wait_for

pytestmark = [pytest.mark.browser, pytest.mark.long]

SUBSCRIBING = """PushManager.prototype.getSubscription = async () => window.made ?? null;
PushManager.prototype.subscribe = async (options) => window.made = {
  ...GIVEN, options, toJSON: () => (GIVEN), unsubscribe: async () => delete window.made };"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map((each) => [each.title, each.body, each.data])"""


@pytest.fixture(scope="module")
def browser():
    """The whole browser, since the headless shell has no notifications and installs nothing."""
    with pytest.MonkeyPatch.context() as patch:
        if "headless" in os.environ.get("STARHALL_BROWSER", ""):
            patch.delenv("STARHALL_BROWSER")
        with chrome.launched() as whole:
            yield whole


def check(page, name):
    assert violations(page) == []
    for size in ("laptop", "phone") if (folder := os.environ.get("STARHALL_SHOTS")) else ():
        chrome.resize(page, chrome.SIZES[size])
        page.screenshot(path=f"{folder}/{size}-{name}.png")
    assert not chrome.scrolls_sideways(page)


def test_the_site_installs_shows_a_push_and_has_an_offline_page(tmp_path, browser):
    # An ordinary test's context is incognito, where nothing installs.
    context = browser.browser_type.launch_persistent_context(
        tmp_path / "profile", executable_path=chrome.find_browser(), args=chrome.FLAGS
    )
    with context:
        context.grant_permissions(["notifications"])
        page = context.pages[0]
        tools, registrations = context.new_cdp_session(page), []
        tools.on("ServiceWorker.workerRegistrationUpdated", lambda e: registrations.append(e))
        with serving(tmp_path / "tables.sqlite") as server:
            page.goto(f"{server.url}/sign-in")
            wait_for(lambda: page.evaluate("!!navigator.serviceWorker.controller"))
            assert tools.send("Page.getAppManifest")["errors"] == []
            assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
            tools.send("ServiceWorker.enable")
            wait_for(lambda: page.evaluate("true") and registrations)
            message = {"title": "Your turn", "body": "<b>Gus</b>", "path": "/next", "tag": "a"}
            worker = registrations[0]["registrations"][0]["registrationId"]
            push = {"origin": server.url, "registrationId": worker, "data": json.dumps(message)}
            page.goto(f"{server.url}/offline")
            tools.send("ServiceWorker.deliverPushMessage", push)
            # Chromium forgets a notification that is asked for while it is being shown.
            page.wait_for_timeout(1000)
            assert wait_for(lambda: page.evaluate(SHOWN), 10) == [
                ["Your turn", "<b>Gus</b>", "/next"]
            ]
            kept = (
                "caches.open('starhall-offline').then(c => c.keys()).then(k => k.map(r => r.url))"
            )
            assert page.evaluate(kept) == [f"{server.url}/offline"]
        page.goto(f"{server.url}/profile")
        assert "out of reach" in page.inner_text("h1")
        check(page, "offline")


def test_a_member_sets_up_notices_and_goes_to_the_next_table(outside, browser):
    server, ann, address = outside.server, joined(outside.server), "ann@example.test"
    first, second = (awaited(outside, ann)[1] for _ in range(2))
    page = chrome.new_page(browser, chrome.PHONE, worker=True, permissions=["notifications"])
    page.set_default_timeout(20_000)
    page.add_init_script(SUBSCRIBING.replace("GIVEN", json.dumps(Browser().json)))
    cookie = {"name": f"{server.shared.cookie}-session", "value": ann.key, "url": server.url}
    page.context.add_cookies([cookie])
    page.goto(f"{server.url}/profile")
    page.fill("#new-address [name=address]", address)
    page.fill("#new-address [name=password]", PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_selector("[data-remove-address]")
    page.goto(f"{server.url}/confirm#{outside.secret_for(address)}")
    check(page, "confirm")
    page.press("#confirming button", "Enter")
    page.wait_for_url("**/profile**")  # The switch does nothing until its script has loaded.
    page.press("#mail-notices:checked", "Space")
    wait_for(lambda: not ann.do("GET", "/notices")["notices"])
    for count in (3, 2):
        with page.expect_response("**/api/notices/push**"):
            page.press("#notify", "Space")
        assert len(ann.do("GET", "/notices")["subscriptions"]) == count
    check(page, "profile")
    for name, path in (("forgotten", "forgotten"), ("unsubscribe", "unsubscribe/a"), ("home", "")):
        page.goto(f"{server.url}/{path}")
        check(page, name)
    page.click("#next-table:has-text('2')")
    page.wait_for_selector("#next-table:not([hidden])", state="attached")
    chrome.settled(page)
    assert page.url.endswith(first.table)
    page.click("#menu-toggle")
    check(page, "table")
    page.click("#next-table")
    page.wait_for_url(f"**/{second.table}")
    assert page.problems == []
    page.context.close()
