// The guide, and the glove with which it points.

import { buttonsIn, makeArt, setChildren } from "./dom.js";

/** @import { Guide, Pointed } from "./protocol.js" */

const POSES = { resting: "rest", pointing: "point", thinking: "think", cheering: "cheer", consoling: "console" };

/** @type {HTMLElement | null} It is made when first needed, since a match has none. */
let glove = null;

/** @param {Guide} guide */
export function drawGuide({ mood, points_at }) {
  setChildren("guide", [mood], () => makeArt(`guide/${POSES[mood]}`, mood));
  glove = glove || makeArt("guide/glove", "glove");
  const button = points_at && buttonFor(points_at);
  if (!button) glove.remove();
  else if (glove.parentNode !== button) button.append(glove);
}

/** @param {Pointed} pointed */
function buttonFor(pointed) {
  if (pointed === "undo") return find("buttons", "take-back");
  if (pointed === "help") return find("buttons", "hint");
  if (pointed === "erase" || pointed === "done") return find("pad", pointed);
  if ("sign" in pointed) return find("pad", pointed.sign);
  if ("operator" in pointed) return find("operators", pointed.operator);
  return buttonsIn("cards")[pointed.card];
}

/**
 * @param {string} id
 * @param {string} value
 */
function find(id, value) {
  return buttonsIn(id).find((button) => button.value === value);
}
