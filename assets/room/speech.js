// Reading aloud, with a voice that is on the device. Any other would send the words to its maker.

import { language } from "./language.js";

/** @type {SpeechSynthesis | undefined} Some browsers inside apps have none. */
const synthesis = window.speechSynthesis;

/** @param {() => void} notice */
export function onVoicesChanged(notice) {
  if (synthesis) synthesis.onvoiceschanged = notice;
}

export function findVoice() {
  const voices = synthesis ? synthesis.getVoices().filter((voice) => voice.localService && suits(voice)) : [];
  const exact = voices.find((voice) => tagOf(voice) === language.toLowerCase());
  return voices.find((voice) => voice.default) || exact || voices[0];
}

/**
 * Cuts short whatever was being read.
 * @param {string[]} sentences
 */
export function speak(sentences) {
  const voice = findVoice();
  if (!synthesis || !voice) return;
  hush();
  for (const sentence of sentences) {
    const utterance = new SpeechSynthesisUtterance(sentence);
    utterance.voice = voice;
    utterance.lang = voice.lang;
    utterance.rate = 0.9;
    synthesis.speak(utterance);
  }
}

export function hush() {
  if (synthesis) synthesis.cancel();
}

/**
 * Android writes `zh_CN`.
 * @param {SpeechSynthesisVoice} voice
 */
function tagOf(voice) {
  return voice.lang.toLowerCase().replace(/_/g, "-");
}

/** @param {SpeechSynthesisVoice} voice */
function suits(voice) {
  const [spoken, ...rest] = tagOf(voice).replace(/^cmn/, "zh").split("-");
  const isCantonese = spoken === "zh" && (rest.includes("hk") || rest.includes("yue"));
  return spoken === language.split("-")[0] && !isCantonese;
}
