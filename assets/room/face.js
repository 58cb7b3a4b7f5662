// What one card shows: its number, and under it pips to count or a portrait.

import { make, makeArt } from "./dom.js";

/** @import { Table } from "./protocol.js" */

/** @type {Record<number, string | undefined>} */
const COURTS = { 11: "jack", 12: "queen", 13: "king" };

/**
 * @param {string} value
 * @param {string | undefined} suit A card that was made, and not dealt, has none.
 * @param {Table["deck"]} deck
 */
export function makeFace(value, suit, deck) {
  const count = Number(value);
  const court = suit && deck === "playing" ? COURTS[count] : undefined;
  const hasPips = Number.isInteger(count) && count >= 1 && count <= (deck === "counting" ? 20 : 10);
  const face = make("span", "", court || hasPips ? "face pictured" : "face");
  face.append(makeNumber(value));
  if (court) face.append(makeArt(`courts/${court}-${suit}`, "court"));
  else if (hasPips) face.append(makePips(count, suit || "dot"));
  return face;
}

/**
 * A small card that is only looked at.
 * @param {string} value
 * @param {"plain" | "missing" | "goal"} kind
 */
export function makeTile(value, kind = "plain") {
  const tile = make("span", "", `tile ${kind}`);
  tile.append(makeNumber(value));
  return tile;
}

/**
 * A fraction is stacked. The longer the number, the smaller it is written.
 * @param {string} value
 */
function makeNumber(value) {
  const parts = value.split("/");
  const longest = Math.max(...parts.map((part) => part.length));
  const number = make("span", "", "number");
  number.style.setProperty("--size", String(Math.min(parts.length > 1 ? 0.42 : 0.52, 1.25 / longest)));
  number.append(...parts.map((part) => make("span", part)));
  return number;
}

/**
 * In even rows of up to five, as in the window.
 * @param {number} count
 * @param {string} suit
 */
function makePips(count, suit) {
  const rows = count > 3 ? Math.max(2, Math.ceil(count / 5)) : 1;
  const across = count > 10 ? 5 : Math.ceil(count / rows);
  const pips = make("span", "", `pips ${suit}`);
  pips.style.setProperty("--pitch", String(Math.min(0.84 / Math.max(across, 4), 0.56 / rows)));
  for (let first = 0; first < count; first += across) {
    const row = make("span");
    row.append(...Array.from({ length: Math.min(across, count - first) }, () => make("i")));
    pips.append(row);
  }
  return pips;
}
