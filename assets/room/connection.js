// The socket, which is opened again whenever it closes or falls silent.

import { element, setText, wordsOf } from "./dom.js";
import { language } from "./language.js";
import { seatShown } from "./state.js";
import { claim, code } from "./tokens.js";

/** @import { Update } from "./protocol.js" */

/** In milliseconds. The room sends something every five seconds. */
const WAIT = { forAnswer: 4000, forAnything: 12000, toRetry: 250, atMost: 3000 };

/** @type {WebSocket | null} */
let socket = null;
/** @type {(update: Update, isFirst: boolean) => void} */
let listener = () => {};
let sent = 0;
let failures = 0;
let timer = 0;
let hasHeard = false;

/** Whether the page is in a room, or trying to be. */
export let isWanted = false;

/** @param {typeof listener} hear It gets each screen that takes in all that was sent. */
export function listen(hear) {
  listener = hear;
}

export function connect() {
  closeSocket();
  isWanted = true;
  expectWithin(WAIT.forAnswer);
  try {
    socket = new WebSocket(`ws://${location.host}/room/socket`);
  } catch (_) {
    // A browser that a school has locked down may forbid sockets outright.
    retry();
    return;
  }
  socket.onopen = () => transmit({ type: "hello", code, ...claim(), language });
  socket.onmessage = (message) => receive(JSON.parse(message.data));
  socket.onclose = () => retry();
}

export function hangUp() {
  closeSocket();
  isWanted = false;
  failures = 0;
  element("offline").hidden = true;
}

/** @param {number} least Milliseconds to wait, on top of the usual pause. */
export function retry(least = 0) {
  closeSocket();
  const seat = seatShown();
  setText("offline", wordsOf("offline", seat ? "seated" : "seatless"));
  element("offline").hidden = failures === 0 || (seat !== null && seat.is_over);
  // The chance keeps a whole class from coming back in the same instant.
  const pause = Math.min(WAIT.toRetry * 2 ** failures, WAIT.atMost) * (0.5 + Math.random() / 2);
  failures += 1;
  timer = setTimeout(() => {
    // A hidden tab waits until it is looked at, or it might take the seat from one that is in use.
    if (!document.hidden) connect();
  }, least + pause);
}

export function isOffline() {
  return !element("offline").hidden;
}

/**
 * Does nothing unless the socket is open.
 * @param {object} message
 */
export function transmit(message) {
  if (!socket || socket.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify(message));
  sent += 1;
  expectWithin(WAIT.forAnswer);
}

/** @param {Update} update */
function receive(update) {
  if (update.screen === "farewell") {
    // The room was reached, so advice about the network would mislead.
    if (update.reason === "too-many-guesses") failures = 0;
    listener(update, false);
    return;
  }
  const isFirst = !hasHeard;
  hasHeard = true;
  failures = 0;
  element("offline").hidden = true;
  if (update.heard < sent) return;
  expectWithin(WAIT.forAnything);
  listener(update, isFirst);
}

/** @param {number} milliseconds */
function expectWithin(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(() => retry(), milliseconds);
}

function closeSocket() {
  clearTimeout(timer);
  if (socket) {
    socket.onopen = null;
    socket.onmessage = null;
    socket.onclose = null;
    socket.close();
  }
  socket = null;
  sent = 0;
  hasHeard = false;
}
