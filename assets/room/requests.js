// One request at a time: what waits for its turn, and what is sent again after a lost connection.

import { isOffline, transmit } from "./connection.js";
import { doorShown, positionShown } from "./state.js";
import { keepAsked } from "./tokens.js";

/** @import { Request } from "./protocol.js" */

/** @type {Request | null} */
let last = null;
/** @type {(() => void)[]} What the player did before the answer came. It outlives a brief loss of the connection. */
let waiting = [];

export let isAnswered = true;

/** @param {Request} wanted */
export function request(wanted) {
  last = wanted;
  isAnswered = false;
  transmit(wanted);
}

/**
 * Keeps the door's token first, in case the seat is given and the answer is lost.
 * @param {Request} wanted
 */
export function askForSeat(wanted) {
  const door = doorShown();
  if (!door) return;
  keepAsked(door.token);
  request(wanted);
}

/**
 * Does it now, or as soon as the room has answered.
 * @param {() => void} deed
 */
export function whenAnswered(deed) {
  if (isAnswered) deed();
  else if (!isOffline()) waiting.push(deed);
}

export function dropWaiting() {
  waiting = [];
}

export function forgetRequests() {
  last = null;
  isAnswered = true;
  dropWaiting();
}

/**
 * Sends the last request again if the screen now shown may not have taken it in. A repeat does no harm.
 * @param {boolean} isNewConnection
 * @param {boolean} wasPaused There was nothing to tap on the screen before.
 */
export function repeatIfLost(isNewConnection, wasPaused) {
  if (last && "turn" in last) {
    const position = positionShown();
    if (!position || position.turn !== last.turn || !(isNewConnection || wasPaused)) return false;
    request(last);
    return true;
  }
  const door = doorShown();
  // An answer or a password is not sent again, since a new connection has been asked nothing.
  const isName = last !== null && (last.type === "join" || last.type === "pick");
  if (last && isName && isNewConnection && !isAnswered && door && !door.question) {
    askForSeat(last);
    return true;
  }
  keepAsked("");
  return false;
}

/** The last request has its answer, so what was waiting can go. */
export function goOn() {
  isAnswered = true;
  while (isAnswered && waiting.length > 0) {
    const deed = waiting.shift();
    if (deed) deed();
  }
}
