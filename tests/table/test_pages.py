"""The pages, in a real browser."""

import json

import pytest

from starhall import Match
from tests.table import positions
from tests.table.browser import PHONE, log_of, settled, sit, use_tool
from tests.table.positions import ANY_GAME, against_bots
from tests.table.serving import owing

pytestmark = [pytest.mark.browser, pytest.mark.long]

NOTE_TOASTS = """
  window.said = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (target.id === "toast" && addedNodes.length) said.push(addedNodes[0].textContent);
    }
  }).observe(document, { childList: true, subtree: true });
"""


@pytest.fixture
def server(sqlite_server):
    return sqlite_server


def offered(page):
    return page.eval_on_selector_all(
        "[data-key]", "all => all.map((each) => [each.dataset.key, each.ariaPressed])"
    )


def test_a_record_is_opened_replayed_downloaded_rematched_and_deleted(server, new_page, tmp_path):
    match, page = positions.finished(), new_page()
    match.save(tmp_path / "game.json")
    (tmp_path / "cut.json").write_text(json.dumps(match.to_record())[:500])
    page.add_init_script(NOTE_TOASTS)
    page.goto(server.url)
    page.set_input_files("#record", tmp_path / "cut.json")
    page.wait_for_selector("#toast:has-text('cut.json was not opened'):has-text('cut short')")
    page.problems.pop()  # The browser reports the refusal's status.
    page.set_input_files("#record", tmp_path / "game.json")
    page.wait_for_selector(".ending")
    table, log = page.url, log_of(page)
    assert page.evaluate("said") == ["Opened game.json as a new table."]
    with page.expect_download() as download:
        page.click("#scores [data-download]")
    assert Match.load(download.value.path()).state.scores() == match.state.scores()

    page.click("#scores >> text=Replay")
    page.wait_for_selector("#counter:has-text('Set-up')")
    start = page.inner_html("#board")
    page.click("#forward")
    page.wait_for_selector("#counter:has-text('Step 1 ')")
    assert page.inner_html("#board") != start
    page.keyboard.press("End")
    page.wait_for_selector(f"#counter:has-text('Step {page.get_attribute('#step', 'max')} ')")
    assert log_of(page) == log

    page.goto(table)
    page.click("[data-rematch]")
    page.wait_for_url(lambda url: url != table)
    page.goto(server.url)
    listed = page.locator(f"#table-{table.rpartition('/')[2]}")
    assert f"wins with {max(match.state.scores())}" in listed.inner_text()
    listed.locator("[data-delete]").click()
    page.click("#confirm-yes")
    listed.wait_for(state="detached")


def test_the_keyboard_plays_and_keeps_its_focus(server, new_page):
    player, page = against_bots(server, positions.stages(ANY_GAME)[0]), new_page()
    sit(page, player)
    start, focused = len(log_of(page)), "document.activeElement.dataset.key"
    while not page.evaluate(focused):
        page.keyboard.press("Tab")
    assert page.inner_text("#tip") != ""
    first = page.evaluate(focused)
    page.keyboard.press("ArrowRight")
    assert page.evaluate(focused) != first
    for _ in range(8):
        page.locator("#board .is-legal, #buttons .primary").last.focus()
        page.keyboard.press("Enter")
        if page.is_visible("#confirm"):
            page.press("#confirm-yes", "Enter")
            page.wait_for_timeout(50)
        page.wait_for_selector("body.is-owed[data-state=ready]")
        assert page.evaluate(focused)
        assert page.evaluate("document.activeElement.ariaLabel")
    assert len(log_of(page)) > start
    assert page.locator("#announcer p").all_text_contents()[-1] == log_of(page)[-1]


def test_a_reload_keeps_a_selection_and_undo_takes_a_move_back(server, new_page):
    match, actions = positions.before_undoable()
    player, page = against_bots(server, match), new_page()
    with player.screen() as screen:
        spots = screen.status["prompt"]["spots"]
    sit(page, player)
    before = offered(page), log_of(page)
    page.click(f"[data-spot='{next(name for name in spots if 'select' in spots[name])}']")
    settled(page)
    picked = offered(page)
    page.reload()
    settled(page)
    assert offered(page) == picked != before[0]
    player.do("POST", "/moves", {"position": player.state()["position"], "actions": actions})
    page.click("#buttons >> text=Undo")
    settled(page)
    assert (offered(page), log_of(page)) == before


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_moves_are_paced_animated_and_skipped(server, new_page, motion):
    players = server.pair(ANY_GAME)
    mover, page = owing(*players), new_page(pace="slow", reduced_motion=motion)
    waiter = players[players[0] is mover]
    sit(page, waiter)
    page.evaluate("""() => {
      const animate = Element.prototype.animate;
      window.times = [];
      Element.prototype.animate = function (frames, timing) {
        times.push(timing.duration);
        return animate.call(this, frames, timing);
      };
      // Time stands still, so the frames wait for Skip however slow the machine is.
      window.setTimeout = () => 0;
    }""")
    assert "Your move" not in page.title()
    while mover.move():
        pass
    page.wait_for_selector("#buttons >> text=Skip")
    late = new_page()
    sit(late, waiter)
    whole = log_of(late)
    assert len(log_of(page)) < len(whole)
    page.dispatch_event("#buttons button", "click")
    page.wait_for_selector("body.is-owed[data-state=ready]")
    assert log_of(page) == whole
    assert "Your move" in page.title()
    times = page.evaluate("times")
    assert times == [] if motion == "reduce" else 0 < max(times) < 500


def test_the_screen_is_covered_between_two_hands(server, new_page):
    match, actions = positions.before_secret_handover()
    player, page = server.upload(match.to_record()), new_page(PHONE)
    sit(page, player)
    if page.is_visible("#cover"):
        page.click("#uncover")
        settled(page)
    player.do("POST", "/moves", {"position": player.state()["position"], "actions": actions})
    page.wait_for_selector(f"#cover:has-text('Player {2 - match.state.current_seat}')")
    page.keyboard.press("Escape")
    assert page.locator("#cover").bounding_box() == {"x": 0, "y": 0, **PHONE}
    assert offered(page) == []
    page.click("#uncover")
    page.wait_for_selector("#cover", state="hidden")
    assert offered(page) != []


def test_a_long_press_explains_and_plays_nothing(server, new_page):
    player = against_bots(server, positions.stages(ANY_GAME)[0])
    page = new_page(PHONE, has_touch=True)
    sit(page, player)
    spot, before = page.locator("#board .is-legal").first, offered(page)
    spot.dispatch_event("pointerdown", {"pointerType": "touch"})
    assert spot.get_attribute("data-hint") in page.inner_text("#tip:visible")
    spot.dispatch_event("click")
    settled(page)
    assert offered(page) == before
    unusable = page.locator("#board [data-why-not]").first
    unusable.tap(force=True)
    assert unusable.get_attribute("data-why-not") in page.inner_text("#tip:visible")


def test_a_friend_joins_chats_is_alerted_and_moves_to_another_device(server, new_page):
    host, page = server.create(ANY_GAME, "person", "open"), new_page(PHONE)
    page.add_init_script("""
      window.alerts = [];
      window.Notification = class {
        static permission = "granted";
        static requestPermission = async () => "granted";
        constructor(title) { alerts.push(title); }
        close() {}
      };
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => alerts.push("tone");
      document.hasFocus = () => false;
    """)
    page.goto(host.state()["invite_url"])
    assert "No account is needed" in page.inner_text("#join")
    page.fill("#name", "<i>Gus</i>")
    page.keyboard.press("Enter")
    settled(page)
    use_tool(page, "[data-open=settings]")
    page.check("#sound")
    page.check("#notify")
    page.keyboard.press("Escape")
    page.evaluate("alerts.length = 0")
    while host.move():
        pass
    page.wait_for_selector("body.is-owed")
    assert {"tone", "Your move"} == {each.partition(":")[0] for each in page.evaluate("alerts")}

    host.do("POST", "/chat", {"text": "Your turn"})
    page.reload()
    page.click("#log-toggle.has-news")
    page.fill("#saying", "<b>hello</b>")
    page.keyboard.press("Enter")
    assert page.inner_text("#chat p:has-text('hello')").strip() == "<i>Gus</i>: <b>hello</b>"

    use_tool(page, "[data-open=people]")
    page.click("[data-add-device]")
    page.wait_for_selector("#private")
    other = new_page()
    other.goto(page.input_value("#private-link"))
    other.wait_for_selector("body.is-owed")
    assert "#" not in other.url
    other.click("[data-open=people]")
    other.click("[data-resign]")
    other.click("#confirm-yes")
    assert page.inner_text(".ending h2") == "You resigned. Player 1 wins."
    assert page.locator(".breakdown .level").all_text_contents() == ["resigned"]


def test_a_form_that_is_sent_before_its_script_has_come_is_not_lost(sqlite_server, new_page):
    page, held = new_page(), []
    page.route("**/setup.js", lambda route: held.append(route))
    page.goto(f"{sqlite_server.url}/games/{ANY_GAME}", wait_until="commit")
    page.click("#start", no_wait_after=True)
    held[0].continue_()
    page.wait_for_url("**/tables/*")
    assert page.is_visible("#board")
