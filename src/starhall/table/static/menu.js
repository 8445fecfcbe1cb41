// In a small window the header's tools fold into a menu, and the side column into a drawer.

const toggle = /** @type {HTMLElement} */ (document.getElementById("menu-toggle"));
const handle = /** @type {HTMLElement} */ (document.getElementById("log-toggle"));

/** @param {boolean} wanted */
export function showDrawer(wanted) {
  document.body.classList.toggle("side-open", wanted);
  handle.setAttribute("aria-expanded", String(wanted));
  if (wanted) handle.classList.remove("has-news");
}

/** @returns {boolean} */
const isOpen = () => toggle.getAttribute("aria-expanded") === "true";

/** @param {boolean} wanted */
function show(wanted) {
  // A dialog gives the focus back to what had it, which must still be in view.
  if (!wanted && isOpen() && document.activeElement?.closest("#tools")) toggle.focus();
  toggle.setAttribute("aria-expanded", String(wanted));
}

document.addEventListener(
  "click",
  (event) => {
    const target = /** @type {Element} */ (event.target);
    // A click that closes the menu must not play what lies beside it.
    if (isOpen() && !target.closest(".top")) event.stopPropagation();
    if (!target.closest("#tools select")) show(toggle.contains(target) && !isOpen());
  },
  true,
);
document.addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Escape" || !isOpen()) return;
    event.stopPropagation();
    show(false);
  },
  true,
);
handle.addEventListener("click", () => showDrawer(handle.ariaExpanded !== "true"));
document.getElementById("tabs")?.addEventListener("click", () => showDrawer(false));
