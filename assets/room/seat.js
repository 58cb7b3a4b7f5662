// A seat's screen, in a match or a lesson.

import { announce } from "./announce.js";
import { drawCards, fitCards } from "./cards.js";
import { setClock } from "./clock.js";
import { buttonsIn, element, make, setChildren, setSentence, setText, showOnly, wordsOf } from "./dom.js";
import { fitWords } from "./fit.js";
import { drawLesson } from "./lesson.js";
import { drawNaming } from "./naming.js";
import { dropWaiting, isAnswered } from "./requests.js";
import { drawStandings } from "./standings.js";
import { seatShown, state } from "./state.js";
import { keepSeat } from "./tokens.js";

/** @import { Envelope, Seat, Table } from "./protocol.js" */

/**
 * Takes in a screen from the room.
 * @param {Seat & Envelope} seat
 * @param {boolean} isNewConnection Such a screen is not the answer to anything.
 */
export function showSeat(seat, isNewConnection) {
  const before = seatShown();
  const isNewHand = !before || handOf(before) !== handOf(seat);
  state.shown = seat;
  keepSeat(seat.token);
  if (isNewHand) {
    state.typed = "";
    state.unsure = "";
    dropWaiting();
  }
  if (isNewHand || !isAnswered) state.warning = seat.warning || "";
  if (before && !isAnswered) {
    // Refused text stays, to be corrected, and so does text that was lost on its way.
    const isLost = isNewConnection && JSON.stringify(before.table) === JSON.stringify(seat.table);
    if (!seat.warning && !isLost) state.typed = "";
  }

  showOnly("seat");
  setClock(seat.lesson ? null : seat.clock);
  drawStandings(seat);
  drawSeat();
  announce(seat, isNewHand ? null : before);
  if (isNewHand || isAsking(before) !== isAsking(seat) || hasLostFocus()) focusBoard();
}

/** Draws the latest screen, with whatever has been typed since. */
export function drawSeat() {
  const seat = seatShown();
  if (!seat) return;
  const { table, lesson } = seat;
  element("seat").classList.toggle("playing", table !== null);
  element("cards").hidden = !table || isAsking(seat);
  // A verdict takes the place of the signs.
  element("operators").hidden = !table || isAsking(seat) || seat.headline !== "" || isBeforeSteps(table);
  element("actions").hidden = !table || Boolean(lesson);
  setText("name", seat.name);
  setText("progress", seat.progress);
  setText("headline", seat.headline);
  drawWords(seat);
  if (table) {
    drawCards(table, lesson);
    drawOperators(table);
    drawActions(table);
  }
  drawNaming(table);
  drawLesson(lesson, table);
  if (table) fitCards(table.cards.length);
  fitWords();
}

/** Puts the focus where Enter and the space bar press no button. */
export function focusBoard() {
  const seat = seatShown();
  if (!seat) return;
  const board = isAsking(seat) ? "ask" : "cards";
  element(seat.table ? board : "headline").focus({ preventScroll: true });
}

/** @param {Table} table */
export function isUntouched(table) {
  return table.moves.length === 0 && table.pending === null;
}

/** @param {Table} table */
function isBeforeSteps(table) {
  return table.awaits_buzz || table.naming !== null;
}

/** @param {Seat} seat */
function handOf(seat) {
  return seat.table && seat.table.hand;
}

/** @param {Seat | null} seat */
function isAsking(seat) {
  return Boolean(seat && seat.lesson && seat.lesson.ask);
}

/** As when the button that had it has gone. */
function hasLostFocus() {
  const focused = document.activeElement;
  return focused === document.body || (focused instanceof HTMLElement && focused.offsetParent === null);
}

/** @param {Seat} seat */
function drawWords(seat) {
  const pending = seat.table && !isAsking(seat) ? seat.table.pending : null;
  const entry = state.typed ? `${state.typed}  (${wordsOf("entry", "enter")})` : pending;
  setText("entry", entry === seat.line ? "" : entry);
  setChildren("steps", entry || isAsking(seat) ? [] : seat.steps, (step) => make("span", step));
  setSentence("line", state.warning || seat.line);
  element("line").classList.toggle("warning", state.warning !== "");
}

/** @param {Table} table */
function drawOperators(table) {
  for (const button of buttonsIn("operators")) {
    button.hidden = !table.operators.includes(button.value);
    button.setAttribute("aria-pressed", String(!state.typed && button.value === table.selection.operator));
  }
}

/** @param {Table} table */
function drawActions(table) {
  element("undo").setAttribute("aria-disabled", String(isUntouched(table)));
  element("reset").setAttribute("aria-disabled", String(isUntouched(table)));
  element("undo").classList.toggle("lit", table.cards.filter(Boolean).length === 1);
  element("give-up").hidden = !table.can_give_up;
  setText("give-up", wordsOf("give-up", state.unsure === "give-up" ? "sure" : "usual"));
  element("no-solution").hidden = !table.can_claim;
  setText("no-solution", wordsOf("no-solution", state.unsure === "no-solution" ? "sure" : "usual"));
}
