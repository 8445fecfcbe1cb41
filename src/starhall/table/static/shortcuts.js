// Recognises the shortcuts that are characters, whatever the keyboard's layout.

/** A key's name that is a Latin letter or an ASCII sign, and so says which key was meant. */
const LATIN = /^[\p{Script=Latin} -~]$/u;
const QUESTION_MARKS = ["?", "\u061f", "\uff1f"];

/**
 * Whether this is Ctrl+Z or Cmd+Z. A layout in another script has Z where a US keyboard does.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
export function isUndo({ key, code, ctrlKey, metaKey, shiftKey, altKey }) {
  // With Shift it means redo, and Windows reports AltGr as Ctrl and Alt.
  if (!(ctrlKey || metaKey) || shiftKey || altKey) return false;
  return LATIN.test(key) ? key.toLowerCase() === "z" : code === "KeyZ";
}

/**
 * Whether this types a question mark, be it the Latin, the Arabic or the full-width one.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
export const isQuestion = ({ key }) => QUESTION_MARKS.includes(key);
