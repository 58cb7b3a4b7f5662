// Last step first: the buzzer, and the keys that name the step.

import { element, make, setChildren, wordsOf } from "./dom.js";
import { request } from "./requests.js";
import { tableShown } from "./state.js";

/** @import { Table } from "./protocol.js" */

export const ERASE = "Backspace";

/** @param {Table | null} table */
export function drawNaming(table) {
  const naming = table && table.naming;
  element("buzz").hidden = !table || !table.awaits_buzz;
  element("naming").hidden = !naming;
  if (!naming) return;
  setChildren("ready-made", naming.ready_made, makeKey);
  setChildren("naming-keys", [...naming.keys, ERASE], makeKey);
}

/** @param {string} value */
function makeKey(value) {
  const key = make("button", value === ERASE ? "⌫" : value);
  key.setAttribute("type", "button");
  key.setAttribute("value", value);
  if (value === ERASE) key.setAttribute("aria-label", wordsOf("naming", "erase"));
  return key;
}

/**
 * The room gets all that has been typed, so that sending it twice does no harm.
 * @param {string} key One sign, a whole step, or the key that erases.
 */
export function pressForName(key) {
  const table = tableShown();
  if (!table || !table.naming) return;
  const before = table.naming.typed;
  let typed = key.length > 1 ? key : before + key;
  if (key === ERASE) typed = before.slice(0, -1);
  request({ type: "name", turn: table.turn, typed });
}
