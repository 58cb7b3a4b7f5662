// What happens when the room closes the connection, and the ways back in.

import { connect, hangUp, retry } from "./connection.js";
import { element, setText, showOnly } from "./dom.js";
import { askForCode } from "./door.js";
import { forgetRequests } from "./requests.js";
import { seatShown, state } from "./state.js";
import { doubtSeat } from "./tokens.js";

/** @import { Farewell } from "./protocol.js" */

/** In milliseconds: the room allows one more wrong code in this time. */
const BETWEEN_GUESSES = 1000;

export function setUpFarewell() {
  element("again").onclick = () => {
    doubtSeat();
    connect();
  };
  element("next-room").onclick = goToNextRoom;
  element("move-on").onclick = goToNextRoom;
}

/** @param {Farewell} farewell */
export function takeLeave({ reason, line }) {
  if (reason === "silent" || reason === "too-fast") {
    retry();
    return;
  }
  if (reason === "too-many-guesses") {
    askForCode(line);
    retry(BETWEEN_GUESSES);
    return;
  }
  hangUp();
  forgetRequests();
  const seat = seatShown();
  if (reason === "wrong-code") askForCode(line);
  else if (reason === "closed" && seat && seat.is_over) closeUnderResult(line);
  else showFarewell(line, reason === "closed");
}

/**
 * The result stays on the screen.
 * @param {string} line
 */
function closeUnderResult(line) {
  setText("rows-note", line);
  element("not-me").hidden = true;
  element("move-on").hidden = false;
}

/**
 * @param {string} line
 * @param {boolean} isClosed
 */
function showFarewell(line, isClosed) {
  state.shown = null;
  showOnly("farewell");
  setText("why", line);
  element("again").hidden = isClosed;
  element("next-room").hidden = !isClosed;
  element("why").focus();
}

/** Nothing is loaded afresh, since the next room may not be open yet. */
function goToNextRoom() {
  history.replaceState(null, "", `/${location.search}`);
  element("not-me").hidden = false;
  element("move-on").hidden = true;
  askForCode("");
}
