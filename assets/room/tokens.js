// The room's code, and the token that holds a seat in that room.

import { recall, remember } from "./storage.js";

/** In milliseconds. A device that was put down for longer may have been picked up by another child. */
const LONGEST_BREAK = 60000;

export let code = "";

/** @param {string} text As it was typed, or the path of an address. */
export function setCode(text) {
  code = text.normalize("NFKC").replace(/[^a-z0-9]/gi, "").toUpperCase();
}

/**
 * The door's token, until the answer to a join is heard.
 * @param {string} token
 */
export function keepAsked(token) {
  remember("sessionStorage", `asked ${code}`, token);
}

/**
 * It is this tab's own, and the one that the browser's other tabs will ask about.
 * @param {string} token
 */
export function keepSeat(token) {
  if (recall("sessionStorage", `own ${code}`) === token) return;
  keepAsked("");
  remember("sessionStorage", `own ${code}`, token);
  remember("localStorage", `any ${code}`, token);
}

/** A tab insists on its own seat, and the room asks who is there before it gives any other. */
export function claim() {
  const own = recall("sessionStorage", `asked ${code}`) || recall("sessionStorage", `own ${code}`);
  return { token: own || recall("localStorage", `any ${code}`) || null, insists: own !== "" };
}

/** From now on the seat is only remembered, and the room will ask "Are you Mei?". */
export function doubtSeat() {
  const { token } = claim();
  if (token) remember("localStorage", `any ${code}`, token);
  keepAsked("");
  remember("sessionStorage", `own ${code}`, "");
}

/** Notes that the page is on the screen, and tells whether that ends a long break. */
export function isBackFromBreak() {
  const seen = Number(recall("sessionStorage", `seen ${code}`) || Date.now());
  remember("sessionStorage", `seen ${code}`, String(Date.now()));
  return Date.now() - seen > LONGEST_BREAK;
}
