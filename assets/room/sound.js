// When a lesson is heard. A room full of tablets must be quiet, so sound starts off.

import { playCue, wakeAudio } from "./cues.js";
import { element } from "./dom.js";
import { findVoice, hush, onVoicesChanged, speak } from "./speech.js";
import { lessonShown, state } from "./state.js";

let isOn = false;
/** @type {number | null} */
let lastSerial = null;
/** @type {string[]} */
let lastSpoken = [];

export function setUpSound() {
  element("sound").onclick = toggle;
  element("read").onclick = () => speak(sentencesShown());
  onVoicesChanged(offerReading);
}

/** Plays and reads whatever is new on the screen. */
export function sound() {
  const lesson = lessonShown();
  const spoken = sentencesShown();
  const news = spoken.filter((sentence) => !lastSpoken.includes(sentence));
  const isAllGone = lastSpoken.length > 0 && !lastSpoken.some((sentence) => spoken.includes(sentence));
  lastSpoken = spoken;
  if (isAllGone) hush();
  if (!lesson) return;
  offerReading();
  if (isOn && lesson.reads_aloud && news.length > 0) speak(news);
  if (lesson.cue && lesson.cue.serial !== lastSerial) {
    lastSerial = lesson.cue.serial;
    if (isOn) playCue(lesson.cue.name);
  }
}

/** A refusal is shown in place of the line, which comes last. */
function sentencesShown() {
  const lesson = lessonShown();
  if (!lesson) return [];
  return state.warning ? [...lesson.spoken.slice(0, -1), state.warning] : lesson.spoken;
}

function offerReading() {
  element("read").hidden = !findVoice();
}

function toggle() {
  const lesson = lessonShown();
  isOn = !isOn;
  element("sound").setAttribute("aria-pressed", String(isOn));
  if (!isOn) {
    hush();
    return;
  }
  // Browsers allow sound only once some has been started by a tap.
  wakeAudio();
  playCue("select");
  if (lesson && lesson.reads_aloud) speak(sentencesShown());
}
