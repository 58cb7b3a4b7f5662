// What the tab or the browser remembers.

/** @typedef {"sessionStorage" | "localStorage"} Shelf */

/** @type {Map<string, string>} Where storage is forbidden or full, a seat still outlives a connection. */
const unsaved = new Map();

/**
 * @param {Shelf} shelf
 * @param {string} key
 * @param {string} value An empty one is forgotten.
 */
export function remember(shelf, key, value) {
  try {
    window[shelf].setItem(key, value);
    unsaved.delete(key);
  } catch (_) {
    unsaved.set(key, value);
  }
}

/**
 * @param {Shelf} shelf
 * @param {string} key
 */
export function recall(shelf, key) {
  try {
    return (unsaved.has(key) ? unsaved.get(key) : window[shelf].getItem(key)) || "";
  } catch (_) {
    return "";
  }
}
