// A match's clock, which runs on between the room's messages.

import { element, setText } from "./dom.js";

/** @import { Clock } from "./protocol.js" */

/** @type {Clock | null} */
let clock = null;
let setAt = 0;

export function setUpClock() {
  setInterval(showClock, 250);
}

/** @param {Clock | null} latest */
export function setClock(latest) {
  clock = latest;
  setAt = performance.now();
  element("clock").hidden = clock === null;
  showClock();
}

function showClock() {
  if (!clock) return;
  const passed = clock.is_running ? (performance.now() - setAt) / 1000 : 0;
  const left = Math.max(0, clock.left - passed);
  const seconds = Math.ceil(left);
  element("sand").style.width = `${(100 * left) / clock.whole}%`;
  setText("time", `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
}
