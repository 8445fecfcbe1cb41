// The set-up form: shows the seats and options that the chosen mode has.

import { api, byId, onSubmit, settings } from "./common.js";
import { showRated } from "./rated-choice.js";

const form = byId("setup");
const all = (selector) => [...form.querySelectorAll(selector)];
const chosen = (name) => form.querySelector(`[name=${name}]:checked`);
const rows = all(".seat-row").map((row) => ({ row, kind: row.querySelector("select"), name: row.querySelector("input") }));
const pack = () => chosen("pack")?.value || null;
const hints = () => byId("hints").checked && !byId("hints-option").hidden;
const seats = () => rows.filter(({ row }) => !row.hidden);

function arrange() {
  const mode = chosen("mode");
  const counts = mode.dataset.players.split(" ");
  for (const radio of all("[name=players]")) radio.parentNode.hidden = radio.disabled = !counts.includes(radio.value);
  if (!counts.includes(chosen("players")?.value)) form.querySelector("[name=players]:enabled").checked = true;
  rows.forEach(({ row, kind, name }, seat) => {
    row.hidden = seat >= Number(chosen("players").value);
    name.hidden = kind.value !== "person";
  });
  for (const option of all("[data-modes]")) {
    const { modes } = option.dataset;
    option.hidden = Boolean(modes) && !modes.split(" ").includes(mode.value);
    option.querySelector("[data-option]").disabled = option.hidden;
  }
  for (const group of all("[data-group]")) group.hidden = !group.querySelector("[data-option]:enabled");
  byId("hints-option").hidden = seats().filter(({ kind }) => !kind.value.startsWith("bot")).length < 2;
  const kinds = seats().map(({ kind }) => kind.value);
  const people = kinds.filter((kind) => kind === "person").length;
  const rated = showRated({
    team: "team" in mode.dataset,
    hints: hints(),
    pack: Boolean(pack()) && !pack().startsWith("house@"),
    guest: !byId("rated") && people === 1,
    shared: people > 1,
    unseated: !people,
    bot: seats().some(({ kind }) => "unrated" in kind.selectedOptions[0].dataset),
  });
  if (byId("listed")) byId("listed-option").hidden = !kinds.includes("open");
  byId("clock-options").hidden = byId("hints-option").hidden && !rated;
  byId("clock").options[0].disabled = rated;
  if (rated && !byId("clock").value) byId("clock").value = "slow";
  for (const option of all("[data-clock]")) {
    option.hidden = byId("clock-options").hidden || option.dataset.clock !== byId("clock").value;
    option.querySelector("input").disabled = option.hidden;
  }
  byId("built-in").hidden = Boolean(pack());
  byId("gallery").search = pack() ? `?pack=${pack()}` : "";
  byId("rules").search = pack()?.startsWith("house@") ? `?pack=${pack()}` : "";
  byId("reach").hidden = !seats().some(({ kind }) => kind.value === "open");
}

// One who comes with a pack should see that it is chosen.
if (pack() && location.search) chosen("pack").closest("label").scrollIntoView({ block: "nearest" });

onSubmit(form, async () => {
  const options = { mode: chosen("mode").value };
  for (const field of all("[data-option]:enabled")) {
    options[field.dataset.option] = field.type === "checkbox" ? field.checked : field.value;
  }
  const wanted = seats().map(({ kind, name }) => {
    const [what, which] = kind.value.split(":");
    return { kind: what, [what === "bot" ? "bot" : "member"]: which, name: (!name.hidden && name.value.trim()) || null };
  });
  const rated = Boolean(byId("rated")?.checked);
  const listed = Boolean(byId("listed")?.checked) && !byId("listed-option").hidden;
  const terms = all("[data-clock] input:enabled").map((field) => [field.name, Number(field.value)]);
  const clock = terms.length ? Object.fromEntries(terms) : null;
  const { table } = await api("POST", "/api/tables", { game: form.dataset.game, options, seats: wanted, pack: pack(), hints: hints(), clock, rated, listed });
  if (wanted[0].name && !rows[0].name.defaultValue) settings.set("name", wanted[0].name);
  return `/tables/${table.id}`;
});

rows[0].name.value ||= settings.get("name") ?? "";
form.addEventListener("change", arrange);
addEventListener("pageshow", arrange);
arrange();
