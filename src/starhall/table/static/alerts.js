// Tells a player of a decision that they owe: in the title and, if allowed, by sound and notification.

import { byId, settings } from "./common.js";
import { dismiss, notifyHere } from "./notices.js";
import { say } from "./words.js";

const title = document.title;
let owedBy = null;
let audio;

function chime() {
  audio ??= new AudioContext();
  audio.resume();
  [660, 880].forEach((frequency, at) => {
    const start = audio.currentTime + at * 0.14;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  });
}

/** `owed` is the name of the person at this screen who must decide, or null. */
export function alertOwed(owed) {
  document.title = owed ? `\u25cf ${say("your-move", { title })}` : title;
  if (owed && owed !== owedBy) {
    if (settings.get("sound") && navigator.userActivation?.hasBeenActive !== false) chime();
    notifyHere(say("your-move", { title }));
  }
  if (owedBy && !owed) dismiss();
  owedBy = owed;
}

const sound = byId("sound");
sound.checked = Boolean(settings.get("sound"));
sound.addEventListener("change", () => {
  settings.set("sound", sound.checked);
  if (sound.checked) chime();
});
