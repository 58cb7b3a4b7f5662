// What is on the screen.

/** @import { Door, Seat } from "./protocol.js" */

export const state = {
  /** @type {Seat | Door | null} The room's latest screen. */
  shown: null,
  /** Why the room refused the last request. It stays until the player does something else. */
  warning: "",
  /** A step or a formula that the room has not yet accepted. */
  typed: "",
  /** The id of the button that has been pressed once, and asks "Sure?". */
  unsure: "",
};

export function doorShown() {
  return state.shown && state.shown.screen === "door" ? state.shown : null;
}

export function seatShown() {
  return state.shown && state.shown.screen === "seat" ? state.shown : null;
}

export function tableShown() {
  const seat = seatShown();
  return seat && seat.table;
}

export function lessonShown() {
  const seat = seatShown();
  return seat && seat.lesson;
}

/** What a tap is sent with, or null when there is nothing to tap. A stop's result has buttons but no cards. */
export function positionShown() {
  const table = tableShown();
  if (table) return { turn: table.turn, moves: table.moves, selection: table.selection };
  const lesson = lessonShown();
  if (lesson && lesson.buttons.length > 0) return { turn: lesson.turn, moves: [], selection: {} };
  return null;
}
