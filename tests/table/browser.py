"""Drives the table in Chromium or Chrome. Tests that use it carry the marker `browser`."""

import contextlib
import os
import random
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from starhall.table.web.visitor import LANGUAGE_COOKIE

LAPTOP = {"width": 1366, "height": 650}
PHONE = {"width": 390, "height": 720}
SIZES = {
    "laptop": LAPTOP,
    "phone": PHONE,
    "large": {"width": 1920, "height": 1000},
    "tablet": {"width": 820, "height": 1100},
    "zoom": {"width": 683, "height": 325},
}
"""`zoom` is the laptop at 200%."""
COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
PATIENCE_MS = 90_000


def find_browser():
    """The path of Chromium or Chrome, or None."""
    if chosen := os.environ.get("STARHALL_BROWSER"):
        return shutil.which(chosen) or chosen
    places = [shutil.which(command) for command in COMMANDS]
    for variable in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
        if root := os.environ.get(variable):
            places += [Path(root, name, "Application/chrome.exe") for name in _WINDOWS]
    for root in (Path("/Applications"), Path.home() / "Applications"):
        places += [root / f"{name}.app/Contents/MacOS" / name for name in _MACOS]
    return next((str(place) for place in places if place and Path(place).is_file()), None)


_WINDOWS = ("Google/Chrome", "Chromium")
_MACOS = ("Google Chrome", "Chromium")


@contextlib.contextmanager
def launched():
    """A headless browser. Without one, the test is skipped."""
    path = find_browser()
    if path is None:
        pytest.skip("No Chromium or Chrome was found. Install one, or set STARHALL_BROWSER.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()


def device(size, by):
    """Arguments of `new_page` for one of the `SIZES`, used by mouse, touch or keyboard."""
    return {"size": SIZES[size], "has_touch": by == "touch"}


def new_page(browser, size=LAPTOP, pace="instant", painted=True, worker=False, **options):
    """A page with cookies of its own. `page.problems` collects its console's complaints."""
    context = browser.new_context(viewport=size, **{"locale": "en-US"} | options)
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(
        f"if (location.host) localStorage['starhall.pace'] ??= JSON.stringify({pace!r})"
    )
    # No test may reach a push service, and only those that ask pay for a service worker.
    context.add_init_script(
        "if (window.PushManager) PushManager.prototype.subscribe = () => Promise.reject(Error());"
        + ("" if worker else "delete Navigator.prototype.serviceWorker;")
    )
    if not painted:
        # Still laid out and hit-tested. Without a GPU, painting is most of a page's cost.
        context.add_init_script(
            "const sheet = new CSSStyleSheet();"
            "sheet.replaceSync('body, dialog { opacity: 0; background: none !important }');"
            "document.adoptedStyleSheets = [sheet];"
        )
    page = context.new_page()
    page.problems = []
    page.on("pageerror", lambda error: page.problems.append(str(error)))
    page.on(
        "console",
        lambda line: line.type in ("error", "warning") and page.problems.append(line.text),
    )
    return page


def read_in(page, server, language):
    """Have a language chosen, as the menu would."""
    chosen = {"name": LANGUAGE_COOKIE, "value": language.replace("-", "_"), "url": server.url}
    page.context.add_cookies([chosen])


def sit(page, player, watch=False):
    """Open a table in the browser with a key that the API issued."""
    server = player.server
    page.context.add_cookies(
        [{"name": server.shared.cookie, "value": player.key, "url": server.url}]
    )
    page.goto(f"{server.url}/{'watch' if watch else 'tables'}/{player.table}")
    settled(page)


def settled(page):
    """Wait until the page has shown all that it was sent, and awaits no answer."""
    page.wait_for_selector("body[data-state=ready]", state="attached")


def resize(page, size):
    """Give the window another size, and wait until the page has taken its shape."""
    page.set_viewport_size(size)
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def use_tool(page, selector):
    """Click one of the header's tools, by way of the menu in a small window."""
    if page.is_visible("#menu-toggle"):
        page.click("#menu-toggle")
    page.click(selector)


def log_of(page):
    """The log's lines, folded or not."""
    return page.locator("#log .line > span:last-child").all_text_contents()


def in_sight(page, selector):
    """Whether all that matches shows whole, with no scrolling."""
    return page.eval_on_selector_all(
        selector,
        """(all) => new Promise((done) => {
          const observer = new IntersectionObserver((seen) => (
            done(seen.every((each) => each.intersectionRatio > .99))
          ));
          for (const each of all) observer.observe(each);
          if (!all.length) done(false);
        })""",
    )


def scrolls_sideways(page):
    return page.evaluate(
        "[document.documentElement, document.getElementById('stage')]"
        ".some((each) => each && each.scrollWidth > each.clientWidth)"
    )


# Runs in the page, since a round trip for each click would make a whole game slow. A click goes
# to whatever the browser finds under the point, so a control that is covered fails the test.
_CLICKER = """
async ({ seed, most, patience, aim }) => {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const find = (selector) => document.querySelector(selector);
  const tick = () => new Promise((resolve) => setTimeout(resolve));
  const click = (element) => {
    element.scrollIntoView({ block: "nearest", inline: "nearest" });
    const box = element.getBoundingClientRect();
    const steps = [.5, .3, .7, .1, .9, .2, .8, .4, .6, .03, .97];
    for (const across of steps) for (const down of steps) {
      const [clientX, clientY] = [box.left + box.width * across, box.top + box.height * down];
      // The pointers to what is off the screen float over the board, and follow a scroll late.
      const under = document.elementsFromPoint(clientX, clientY);
      const hit = under.find((each) => !each.closest(".pointers"));
      if (hit && hit.closest("button, [data-key], [data-why-not]") === element) {
        if (aim) return [clientX, clientY];
        return hit.dispatchEvent(new MouseEvent("click", { bubbles: true, clientX, clientY }));
      }
    }
    throw new Error(`Nothing of ${element.dataset.key ?? element.id} can be clicked.`);
  };
  const tabFor = (element) => {
    const region = element.closest(".is-tabbed > .is-closed")?.id.replace("region-", "");
    const tabs = [...document.querySelectorAll("#tabs > .has-choices")];
    return tabs.find((tab) => JSON.parse(tab.dataset.regions).includes(region));
  };
  let clicks = 0;
  let last = performance.now();
  while (clicks < most && !find(".ending")) {
    if (performance.now() - last > patience) break;
    await tick();
    if (document.body.dataset.state !== "ready") continue;
    const own = ["buttons Undo", "buttons Invite", "buttons Take my seat back"];
    const live = [...document.querySelectorAll(".is-owed [data-key]")]
      .filter((each) => !own.includes(each.dataset.key));
    const next = find("#confirm[open] #confirm-yes") ?? find("#cover[open] #uncover")
      ?? find("#news:not([hidden]) #news-close") ?? find("#tip:not([hidden]) .tip-play")
      ?? live[Math.floor(random() * live.length)];
    if (!next) continue;
    if (aim === "keys") return next.dataset.key ?? `#${next.id}`;
    const tab = tabFor(next);
    if (aim) return [click(tab ?? next), Boolean(tab)];
    if (tab) click(tab);
    click(next);
    if (next.id === "confirm-yes") {
      await new Promise((done) => find("#confirm").addEventListener("close", done, { once: true }));
    }
    clicks += 1;
    last = performance.now();
  }
  return clicks;
}
"""


def click_through(page, most=20_000, seed=1, patience_ms=PATIENCE_MS):
    """Click at random until the game ends, `most` clicks are made, or none is owed for a time."""
    return page.evaluate(_CLICKER, {"seed": seed * 7919, "most": most, "patience": patience_ms})


def _aim(page, seed, how):
    return page.evaluate(_CLICKER, {"seed": seed, "most": 1, "patience": PATIENCE_MS, "aim": how})


def tap_through(page, by_mouse=False):
    """Tap at random, with real touches, until the game ends. Returns the number of taps."""
    chooser, is_tab = random.Random(1), False
    for taps in range(20_000):
        if not is_tab:
            seed = chooser.randrange(1, 2**31 - 1)
        if not (found := _aim(page, seed, "point")):
            return taps
        point, is_tab = found
        (page.mouse.click if by_mouse else page.touchscreen.tap)(*point)
    raise AssertionError("The game did not end.")


def key_through(page, most=20_000):
    """Play at random with the keyboard alone, until the game ends. Returns the controls used."""
    chooser = random.Random(1)
    for used in range(most):
        if not (wanted := _aim(page, chooser.randrange(1, 2**31 - 1), "keys")):
            return used
        if not wanted.startswith("#"):
            page.keyboard.press("End")
        for _ in range(300):
            if page.evaluate(_FOCUSED) == wanted:
                break
            page.keyboard.press("Tab" if wanted.startswith("#") else "ArrowRight")
        else:
            raise AssertionError(f"The keyboard cannot reach {wanted}.")
        page.keyboard.press("Enter")
        if wanted == "#confirm-yes":
            page.evaluate("new Promise(requestAnimationFrame)")
    return most


_FOCUSED = "document.activeElement.dataset.key ?? `#${document.activeElement.id}`"
