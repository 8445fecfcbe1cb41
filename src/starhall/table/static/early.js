// Holds back a form that is sent before the page's scripts have loaded, as on a slow line.
// The browser would otherwise send it to the page's own address, and lose what was typed.

{
  /** @type {(() => void) | undefined} */
  let held;

  /** @param {SubmitEvent} event */
  const hold = (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    event.preventDefault();
    event.stopPropagation();
    held = () => form.requestSubmit(event.submitter);
  };

  addEventListener("submit", hold, true);
  addEventListener("DOMContentLoaded", () => {
    removeEventListener("submit", hold, true);
    held?.();
  });
}
