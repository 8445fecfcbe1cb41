// "Play now" and "Learn": a table in one click.

import { api, onClick, settings } from "./common.js";

let starting = false;

async function start(create) {
  if (starting) return;
  starting = true;
  try {
    location.assign(`/tables/${await create(settings.get("name") ?? undefined)}`);
  } catch (error) {
    starting = false;
    throw error;
  }
}

onClick("data-play-now", (game, button) => start(async (name) => {
  const bots = Array.from({ length: Number(button.dataset.seats) - 1 }, () => ({ kind: "bot" }));
  return (await api("POST", "/api/tables", { game, seats: [{ kind: "person", name }, ...bots] })).table.id;
}));
onClick("data-learn", (game, { dataset: { lesson } }) => start(async (name) => (await api("POST", `/games/${game}/lesson`, { name, lesson })).table));
addEventListener("pageshow", () => { starting = false; });
