// The scripts' sentences. The page brings them in the reader's language, from script-words.html.

/** @type {Record<string, string>} */
const WORDS = JSON.parse(document.getElementById("script-words")?.textContent ?? "{}");

/**
 * @param {string} key
 * @param {Record<string, string | number>} values What stands for its placeholders.
 * @returns {string}
 */
export function say(key, values = {}) {
  return WORDS[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
