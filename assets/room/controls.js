// Clicks and taps on a seat's buttons.

import { DOUBLE_TAP, buttonsIn, element } from "./dom.js";
import { pressForName } from "./naming.js";
import { act, claimNoSolution, clearTyped, giveUp, reset, send, undo } from "./play.js";
import { request } from "./requests.js";

/** @import { Command, Key } from "./protocol.js" */

/** @type {{ button: Element | null, time: number }} */
let lastClick = { button: null, time: 0 };

export function setUpControls() {
  // A clicked button must not take the focus, or a typed space or Enter would press it again.
  element("seat").addEventListener("mousedown", (event) => {
    if (buttonOf(event)) event.preventDefault();
  });
  onClickIn("cards", (button, isSecond) => {
    const card = buttonsIn("cards").indexOf(button);
    if (!isSecond) act(() => send({ pick: { card } }));
  });
  onClickIn("operators", (button, isSecond) => {
    if (!isSecond) act(() => send({ pick: { operator: button.value } }));
  });
  onClickIn("pad", (button) => act(() => send({ key: keyOf(button.value) })));
  onClickIn("buttons", (button, isSecond) => {
    const command = /** @type {Command} */ (button.value);
    const isIdle = button.getAttribute("aria-disabled") === "true";
    // A double tap on Next would skip a hand unseen.
    if (isSecond && command === "next") return;
    act(isIdle ? clearTyped : () => send(command));
  });
  onClickIn("undo", () => act(undo));
  onClickIn("reset", () => act(reset));
  onClickIn("give-up", (_, isSecond) => {
    if (!isSecond) act(giveUp);
  });
  onClickIn("no-solution", (_, isSecond) => {
    if (!isSecond) act(claimNoSolution);
  });
  onClickIn("buzz", () => act(() => send("buzz")));
  onClickIn("naming", (button) => act(() => pressForName(button.value)));
  onClickIn("not-me", () => request({ type: "not-me" }));
}

/**
 * @param {string} id
 * @param {(button: HTMLButtonElement, isSecond: boolean) => void} handle `isSecond` in a double tap.
 */
function onClickIn(id, handle) {
  element(id).onclick = (event) => {
    const button = buttonOf(event);
    if (!button) return;
    const isSecond = button === lastClick.button && event.timeStamp - lastClick.time < DOUBLE_TAP;
    if (!isSecond) lastClick = { button, time: event.timeStamp };
    handle(button, isSecond);
  };
}

/** @param {Event} event */
function buttonOf(event) {
  return event.target instanceof Element ? event.target.closest("button") : null;
}

/**
 * @param {string} value
 * @returns {Key}
 */
function keyOf(value) {
  return value === "erase" || value === "done" ? value : { sign: value };
}
