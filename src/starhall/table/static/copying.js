// The Copy button beside a link.

import { byId, onClick, toast } from "./common.js";
import { say } from "./words.js";

onClick("data-copy", async (/** @type {string} */ id) => {
  const field = /** @type {HTMLInputElement} */ (byId(id));
  field.select();
  // The clipboard's own interface needs HTTPS, which a local network lacks.
  if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
  else document.execCommand("copy");
  toast(say("copied"));
});
