"""Screenshots and figures of any position: `python -m tests.table.shots GAME --out FOLDER`.

One picture is written for each position and size. Where the board has tabs, it shows them side by
side, beginning with the one that the page opened.
"""

import argparse
import base64
import sys
import tempfile
import tomllib
from pathlib import Path

import starhall
from tests.table import browser, positions
from tests.table.learning import clicks
from tests.table.measure import measure
from tests.table.serving import serving

SHARES = {"start": 0, "early": 0.12, "middle": 0.5, "late": 0.88, "end": 1}
TABS = "#tabs:not([hidden]) > *"
GAP = 12


def arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("game")
    add("--out", type=Path, required=True)
    add("--players", type=int)
    add("--mode")
    add("--option", action="append", default=[], metavar="KEY=TOML")
    add("--seed", type=int, default=1)
    add("--bot", default="random", help="the level that plays up to the position")
    add("--at", default="middle", help=f"a list of {', '.join(SHARES)}, or shares such as 0.3")
    add("--offering", default="", help="go on until an action that begins like this is legal")
    add("--record", type=Path, help="show this saved game instead")
    add("--lesson", help="show this lesson instead, such as main; `--at` then lists its steps")
    add("--size", default="laptop,phone", help=f"a list of {', '.join(browser.SIZES)} or WxH")
    add("--tab", help="only this area, or `open` for the one that the page opened")
    add("--language", default="en-GB", help="such as de, pt-BR or en-XA")
    add("--watch", action="store_true", help="as a spectator")
    add("--click", action="append", default=[], metavar="SELECTOR")
    add("--hover", metavar="SELECTOR", help="show its tip or close-up")
    add("--scale", type=float, default=1, help="device pixels for each CSS pixel")
    return parser.parse_args()


def wanted_positions(asked):
    if asked.record:
        yield asked.record.stem, starhall.Match.load(asked.record)
        return
    options = tomllib.loads("\n".join(asked.option))
    options |= {key: vars(asked)[key] for key in ("players", "mode") if vars(asked)[key]}
    if not asked.mode:
        options.setdefault("players", 4)
    found = positions.course(asked.game, asked.seed, asked.bot, **options)
    for at in asked.at.split(","):
        first = round(float(SHARES.get(at, at)) * (len(found) - 1))
        fitting = (each for each in found[first:] if offers(each.state, asked.offering))
        yield (
            at,
            next(fitting, None) or sys.exit(f"From {at} on, nothing offers {asked.offering!r}."),
        )


def offers(state, start):
    names = map(state.action_name, state.legal_actions())
    return not start or any(name.startswith(start) for name in names)


def pictures(page, asked):
    """The page under each of the wanted tabs."""
    tabs = page.eval_on_selector_all(
        TABS, "all => all.map((tab) => [tab.ariaSelected !== 'true', tab.dataset.area])"
    )
    areas = [area for _, area in sorted(tabs, key=lambda tab: tab[0])]
    if asked.tab in areas:
        areas = [asked.tab]
    elif asked.tab or asked.hover or not areas or page.is_visible("dialog[open]"):
        areas = [None]
    for area in areas:
        if area:
            page.dispatch_event(f"#tab-{area}", "click")
        if asked.hover:
            page.locator(f"{asked.hover} >> visible=true").first.hover(force=True)
            page.wait_for_selector("#tip", timeout=5000)
        yield page.screenshot()


def side_by_side(page, shots, size):
    across = min(len(shots), 2000 // size["width"])
    sheet = page.context.new_page()
    sheet.set_viewport_size({"width": across * (size["width"] + GAP), "height": size["height"]})
    images = "".join(
        f'<img width={size["width"]} src="data:image/png;base64,{base64.b64encode(each).decode()}">'
        for each in shots
    )
    sheet.set_content(f'<body style="margin:0; display:flex; flex-wrap:wrap; gap:{GAP}px">{images}')
    return sheet.screenshot(full_page=True)


def visits(page, server, asked, wanted):
    """Take the page to each wanted position in turn, and give its name."""
    if asked.lesson:
        clicks.begin(page, server, asked.game, asked.lesson)
        for step in asked.at.split(","):
            clicks.follow(page, "mouse", until=int(step))
            yield f"{asked.lesson}-{step}"
            page.reload()
            browser.settled(page)
    for name, match in wanted:
        browser.sit(page, positions.against_bots(server, match), asked.watch)
        yield name


def show(page, path, asked):
    size = page.viewport_size
    page.evaluate("document.fonts.ready")
    for selector in asked.click:
        page.locator(selector).first.dispatch_event("click")
        page.wait_for_selector("body.is-owed[data-state=ready]", state="attached")
    shots = list(pictures(page, asked))
    path.write_bytes(side_by_side(page, shots, size) if shots[1:] else shots[0])
    page.evaluate("tip.hidden = true; document.querySelector('dialog[open]')?.close()")
    figures = measure(page)
    box = page.evaluate("[board.clientWidth, board.clientHeight, getComputedStyle(board).fontSize]")
    print("{}: board {}x{}, em {}, small text {:.0%}".format(path, *box, figures.small_share))
    for kind, cases in (figures.faults(is_upright(size)) | {"console": page.problems}).items():
        if cases:
            print(f"  {kind}: {'; '.join(cases)}")
    page.problems.clear()


def is_upright(size):
    return size["width"] < size["height"]


def window(name):
    width, _, height = name.partition("x")
    return browser.SIZES.get(name) or {"width": int(width), "height": int(height)}


def main():
    asked = arguments()
    asked.out.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder, "tables.sqlite")) as server,
        browser.launched() as chrome,
    ):
        wanted = [] if asked.lesson else list(wanted_positions(asked))
        for size in asked.size.split(","):
            device = {"has_touch": is_upright(window(size)), "device_scale_factor": asked.scale}
            page = browser.new_page(chrome, window(size), **device)
            browser.read_in(page, server, asked.language)
            for name in visits(page, server, asked, wanted):
                show(page, asked.out / f"{asked.game}-{name}-{size}.png", asked)
            page.context.close()


if __name__ == "__main__":
    main()
