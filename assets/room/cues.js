// Soft tones for what happens at the table.

/** @import { Cue } from "./protocol.js" */

/** In hertz, one after another. */
const TUNES = {
  deal: [392, 523],
  select: [659],
  combine: [523, 659],
  hint: [784, 988],
  warn: [330],
  lose: [392, 330],
  win: [523, 659, 784, 1047],
};
/** In seconds. */
const BEAT = 0.09;
const RING = 0.28;
const LOUDNESS = 0.08;

/** @type {AudioContext | null} */
let audio = null;

/** To be called from a tap. */
export function wakeAudio() {
  // Before iOS 14.5 it has only the prefixed name.
  const Context = Reflect.get(window, "AudioContext") || Reflect.get(window, "webkitAudioContext");
  if (!audio && Context) audio = new Context();
}

/** @param {Cue["name"]} name */
export function playCue(name) {
  if (!audio) return;
  // A locked screen suspends it.
  if (audio.state !== "running") audio.resume();
  let start = audio.currentTime;
  for (const pitch of TUNES[name]) {
    const tone = audio.createOscillator();
    const volume = audio.createGain();
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(LOUDNESS, start + 0.015);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + RING);
    tone.connect(volume);
    volume.connect(audio.destination);
    tone.start(start);
    tone.stop(start + RING);
    start += BEAT;
  }
}
