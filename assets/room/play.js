// Turns what the player does at their seat into requests.

import { request, whenAnswered } from "./requests.js";
import { drawSeat, isUntouched } from "./seat.js";
import { lessonShown, positionShown, state, tableShown } from "./state.js";

/** @import { Tap } from "./protocol.js" */

/**
 * Does it as soon as the room has answered what came before, and shows what it changed.
 * @param {() => void} deed
 */
export function act(deed) {
  whenAnswered(() => {
    if (!positionShown()) return;
    const wasUnsure = state.unsure;
    state.warning = "";
    deed();
    if (state.unsure === wasUnsure) state.unsure = "";
    drawSeat();
  });
}

/**
 * It goes with what was on the screen, so that sending it twice does no harm.
 * @param {Tap} tap
 */
export function send(tap) {
  const position = positionShown();
  clearTyped();
  if (position) request({ type: "tap", ...position, tap });
}

export function sendTyped() {
  const table = tableShown();
  if (table && state.typed) request({ type: "play", turn: table.turn, moves: table.moves, typed: state.typed });
}

export function clearTyped() {
  state.typed = "";
}

export function undo() {
  const table = tableShown();
  clearTyped();
  if (table && (lessonShown() || !isUntouched(table))) send("take-back");
}

/** In a match. A lesson's buttons bring their own taps. */
export function reset() {
  const table = tableShown();
  clearTyped();
  if (table) request({ type: "play", turn: table.turn, moves: [] });
}

/** It takes two presses. */
export function giveUp() {
  const table = tableShown();
  if (table && state.unsure === "give-up") request({ type: "give-up", turn: table.turn });
  state.unsure = "give-up";
}

/** It takes two presses too, as a wrong claim loses the hand. After a buzz there is no time for that. */
export function claimNoSolution() {
  const table = tableShown();
  if (!table || !table.can_claim) return;
  if (table.naming || state.unsure === "no-solution") send("no-solution");
  state.unsure = "no-solution";
}
