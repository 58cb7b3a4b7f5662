// A step that waits for its result: the sum with a blank card, its picture, and the pad.

import { element, make, redraw, setChildren, wordsOf } from "./dom.js";
import { makeTile } from "./face.js";
import { makePicture } from "./picture.js";

/** @import { Ask, Table } from "./protocol.js" */

/**
 * @param {Ask | null} ask
 * @param {Table | null} table
 */
export function drawAsk(ask, table) {
  element("ask").hidden = !ask;
  element("pad").hidden = !ask;
  if (!ask || !table) return;
  const { left, sign, right, entry, keys, picture } = ask;
  redraw(element("sum"), [left, sign, right, entry], () => [
    makeTile(left),
    make("b", sign),
    makeTile(right),
    make("b", "="),
    makeTile(entry || "?", "missing"),
  ]);
  setChildren("aside", cardsAside(ask, table), (value) => makeTile(value));
  redraw(element("picture"), picture, () => (picture ? [makePicture(picture)] : []));
  setChildren("pad", [...keys, "erase", "done"], makeKey);
  element("pad").style.setProperty("--keys", String(keys.length + 2));
  element("pad").style.setProperty("--half", String(Math.ceil(keys.length / 2) + 1));
}

/**
 * Those that are not in the step.
 * @param {Ask} ask
 * @param {Table} table
 */
function cardsAside({ left, right }, table) {
  const cards = table.cards.filter((card) => card !== null);
  for (const used of [left, right]) {
    if (cards.includes(used)) cards.splice(cards.indexOf(used), 1);
  }
  return cards;
}

/** @param {string} value */
function makeKey(value) {
  const key = document.createElement("button");
  key.value = value;
  if (value === "erase" || value === "done") {
    key.className = value === "done" ? "lit" : "quiet";
    key.setAttribute("aria-label", wordsOf("pad", value));
    key.append(make("span", "", `icon ${value}`));
  } else {
    key.textContent = value === "-" ? "−" : value;
  }
  return key;
}
