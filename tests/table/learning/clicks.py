"""Follows a lesson in a browser, as its learner would."""

import math

from starhall import game_names
from starhall.table.play.lesson_script import scripts_of
from tests.table.browser import scrolls_sideways, settled

LESSONS = [(name, which) for name in game_names() for which in scripts_of(name)]
DOUBLE_TAP_MS = 550
DOUBLE_TAP_PIXELS = 120

# A point of the pointed control that is on the screen, without scrolling, and not covered.
_AIM = """
() => {
  if (document.body.dataset.state !== "ready") return null;
  if (!document.body.classList.contains("in-lesson")) return { isOver: true };
  const element = document.querySelector("[data-pointed]:not([data-pointed=used])");
  if (!element) return null;
  const box = element.getBoundingClientRect();
  const steps = [.5, .3, .7, .1, .9, .2, .8, .4, .6, .03, .97];
  const points = steps.flatMap((across) => steps.map((down) => (
    [box.left + box.width * across, box.top + box.height * down]
  )));
  const isFree = ([x, y]) => (
    document.elementFromPoint(x, y)?.closest("[data-key], [data-why-not]") === element
  );
  element.dataset.pointed = "used";
  return {
    key: element.dataset.key,
    point: points.find(isFree),
    isFinal: element.matches(".is-final"),
    isFocused: document.activeElement === element,
    step: document.getElementById("lesson-progress").value,
  };
}
"""


def begin(page, server, name, which="main"):
    """Start a lesson from the home page."""
    page.goto(server.url)
    page.click(f"[data-learn={name}][data-lesson={which}]")
    settled(page)
    return page


def follow(page, by, until=None, watch=lambda aim: None):
    """Click, tap or press what is pointed at. Returns the step at each click."""
    steps, last = [], (math.inf, 0)
    while True:
        aim = page.wait_for_function(_AIM, polling=20).json_value()
        if aim.get("isOver") or aim["step"] == until:
            return steps
        assert aim["point"], f"{aim['key']} is out of sight at step {aim['step']}"
        assert not scrolls_sideways(page), f"the page scrolls sideways at step {aim['step']}"
        watch(aim)
        steps.append(aim["step"])
        if by == "keyboard":
            assert aim["isFocused"], f"{aim['key']} lacks the focus at step {aim['step']}"
            page.keyboard.press("Enter")
            continue
        # The table ignores the second half of a double tap.
        if (by == "touch" or aim["isFinal"]) and math.dist(last, aim["point"]) < DOUBLE_TAP_PIXELS:
            page.wait_for_timeout(DOUBLE_TAP_MS)
        (page.touchscreen.tap if by == "touch" else page.mouse.click)(*aim["point"])
        last = aim["point"]
        if by == "touch" and page.is_visible(".tip-play"):
            page.tap(".tip-play")
