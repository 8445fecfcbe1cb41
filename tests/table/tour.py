"""Leads a browser through every page of the site, with something to show on each."""

from tests.table.browser import settled, use_tool
from tests.table.club.people import PASSWORD, invitation, joined
from tests.table.positions import ANY_GAME, GAMES, against_bots, stages

WHOLE = "body > :not(dialog)"
EDITOR = ("/link", "/revisions", "")
FRAME = ".top, #bar"
"""What is round a board."""


def tour(server, page):
    """Yields a name for each view, and a selector for what it shows."""
    ann, ben = joined(server, name="Zoë"), joined(server, name="João")
    ann.do("PUT", "/profile/address", {"address": "zoe@example.test", "password": PASSWORD})
    invitation(server)
    guest = server.create(ANY_GAME, "person", "open")
    _keep(page, server, "", guest.key)
    paths = ["", "sign-in", "sign-up", "recover", "forgotten", "host", f"seat/{guest.table}"]
    paths += [f"reissued/{guest.table}", "unsubscribe/a", "offline"]
    yield from _visit(server, page, paths, "guest")
    yield from _dialogs(page, "guest", "host")
    page.goto(f"{server.url}/no-such-page")
    page.problems.pop()  # The browser reports the refusal's status.
    yield "refusal", WHOLE

    _keep(page, server, "-session", ann.key)
    _keep(page, server, "-host", server.host_key)
    over, waiting = _club_life(server, ann, ben)
    paths = ["", "profile", "confirm", "members", "lobby", "ratings", f"players/{ann.id}"]
    paths += [f"join/{waiting.table}", *(f"games/{name}" for name in GAMES)]
    paths += [f"games/{ANY_GAME}/{part}" for part in ("rules", "aid", "components")]
    yield from _visit(server, page, paths, "member")
    yield from _dialogs(page, "members", "members")

    pack = ann.do("POST", "/copies", {"game": ANY_GAME, "name": "Zoës"})["id"]
    yield from _visit(server, page, [f"packs/{pack}{part}" for part in EDITOR], "editor")
    page.eval_on_selector("#lab-again", "(form) => (form.hidden = false)")
    yield from _dialogs(page, "editor")

    for name, table in (("waiting", waiting), ("over", over)):
        page.goto(f"{server.url}/tables/{table.table}")
        settled(page)
        yield from _dialogs(page, name)
    for part, sign in (("replay", "#board .region"), ("review", "#findings table")):
        page.goto(f"{server.url}/tables/{over.table}/{part}")
        page.wait_for_selector(sign, state="attached")
        yield part, FRAME
    page.evaluate("document.body.classList.add('side-open')")
    yield "report", "#side"

    page.context.clear_cookies(name=f"{server.shared.cookie}-session")
    alone = against_bots(server, stages(ANY_GAME)[0])
    _keep(page, server, "", alone.key)
    page.goto(f"{server.url}/tables/{alone.table}")
    settled(page)
    use_tool(page, "#hint")
    page.wait_for_selector(".coach-choice", state="attached")
    yield "hint", "#coach"
    page.evaluate("document.getElementById('menu-toggle').click()")
    yield "menu", "#tools"


def _club_life(server, ann, ben):
    """A rated game that has ended, a table in the lobby, and a challenge."""

    def offered(member, seat, **terms):
        body = {"game": ANY_GAME, "seats": [{"kind": "person"}, {"kind": "open"} | seat], **terms}
        return server.admitted(member.ask("POST", "/tables", body))

    over = offered(ann, {}, rated=True)
    ben.join(over)
    over.move(min)
    ben.at(over).do("POST", "/seats/1/resign")
    offered(ben, {"member": ann.id}, rated=True)
    return over, offered(ann, {}, listed=True, clock={"minutes": 20, "increment": 90})


def _keep(page, server, suffix, key):
    cookie = {"name": server.shared.cookie + suffix, "value": key, "url": server.url}
    page.context.add_cookies([cookie])


def _visit(server, page, paths, who):
    for path in paths:
        page.goto(f"{server.url}/{path}")
        page.evaluate("document.querySelector('#setup details')?.setAttribute('open', '')")
        yield f"{who} /{path}", WHOLE


def _dialogs(page, name, path=None):
    if path:
        page.goto(f"{page.evaluate('location.origin')}/{path}")
    page.eval_on_selector_all("dialog", "(all) => all.forEach((each) => each.close())")
    for dialog in page.locator("dialog[id]").all():
        dialog.evaluate("(dialog) => dialog.showModal()")
        yield f"{name} #{dialog.get_attribute('id')}", "dialog[open]"
        dialog.evaluate("(dialog) => dialog.close()")
