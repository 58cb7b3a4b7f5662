// A player's page starts here. It shows what the room sends and sends what the player picks; it works nothing out.

import { setUpClock } from "./clock.js";
import { connect, isWanted, listen } from "./connection.js";
import { setUpControls } from "./controls.js";
import { askForCode, setUpDoor, showDoor } from "./door.js";
import { setUpDrag } from "./drag.js";
import { setUpFarewell, takeLeave } from "./farewell.js";
import { setUpKeyboard } from "./keyboard.js";
import { followChosenLanguage } from "./language.js";
import { setUpQuestion } from "./question.js";
import { goOn, repeatIfLost } from "./requests.js";
import { drawSeat, showSeat } from "./seat.js";
import { setUpSound, sound } from "./sound.js";
import { positionShown } from "./state.js";
import { code, doubtSeat, isBackFromBreak, setCode } from "./tokens.js";

/** @import { Update } from "./protocol.js" */

/**
 * @param {Update} update
 * @param {boolean} isFirst It is the first of its connection.
 */
function receive(update, isFirst) {
  if (update.screen === "farewell") {
    takeLeave(update);
    sound();
    return;
  }
  if (isFirst) history.replaceState(null, "", `/${code}${location.search}`);
  const wasPaused = positionShown() === null;
  if (update.screen === "door") showDoor(update);
  else showSeat(update, isFirst);
  sound();
  if (!repeatIfLost(isFirst, wasPaused)) goOn();
}

/** A phone that was locked may hold a socket that is long dead. */
function wake() {
  if (!isWanted || document.hidden) return;
  if (isBackFromBreak()) doubtSeat();
  connect();
}

/** A laptop can sleep with the page on its screen, and wake without a word. */
function watchForBreak() {
  if (!isWanted || document.hidden || !isBackFromBreak()) return;
  doubtSeat();
  connect();
}

/** Unlike a reload, opening the address afresh is how the next child would come. */
function isReload() {
  // Its successor, the navigation timing entry, came only with iOS 15.
  return performance.navigation.type === performance.navigation.TYPE_RELOAD;
}

function start() {
  setUpDoor();
  setUpQuestion();
  setUpFarewell();
  setUpControls();
  setUpKeyboard();
  setUpDrag();
  setUpClock();
  setUpSound();
  listen(receive);
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("resize", drawSeat);
  setInterval(watchForBreak, 1000);

  setCode(location.pathname);
  if (!code) {
    askForCode("");
    return;
  }
  if (isBackFromBreak() || !isReload()) doubtSeat();
  connect();
}

if (!followChosenLanguage()) start();
// too-old.js looks for this.
document.body.setAttribute("data-started", "");
