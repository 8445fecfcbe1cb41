// The menu of languages. All words come from the server, so a choice loads the page again.
import { api, onClick } from "./common.js";

const menu = /** @type {HTMLDialogElement} */ (document.getElementById("languages"));

document.getElementById("language")?.addEventListener("click", () => menu.showModal());

onClick("data-language", async (/** @type {string} */ language) => {
  await api("POST", "/language", { language });
  dispatchEvent(new Event("language-chosen"));
  location.reload();
});
