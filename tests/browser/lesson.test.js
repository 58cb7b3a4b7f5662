// Whole lessons in Chromium. `tests/room/browser.rs` runs this, with the binary in TWENTYFOUR.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { finishStep, say, sitAs, stepsLeft, win } from "./pupil.js";
import {
  LAPTOP, NO, PHONE, button, cable, cards, devices, drag, enrol, host, inspect, inspectAtEverySize, report, run,
  scratchFolder, shows, until,
} from "./rig.js";

/** @typedef {import("playwright-core").Page} Page */

const LESSON = "--class 4B --play practice --minutes 30 --seed 4";

/**
 * @param {Page} page
 * @param {number} count
 */
const hasMarks = (page, count) => until(async () => (await page.locator("#marks span").count()) === count);

test("a lesson loses and doubles nothing, through a reload, a cut connection and a killed host", async (test) => {
  const folder = scratchFolder(test);
  enrol(folder, ["Ada", "Ben", "Cy"]);
  const first = await host(test, folder, `${LESSON} --technique factor-pair --work-it-out --start-at 2`);
  const [{ open, faults }, wire] = [await devices(test), await cable(test, first.url)];
  const [phone, laptop] = [await open(PHONE, wire.url), await open(LAPTOP, first.url)];
  await sitAs(phone, "Ada");
  await inspect(phone, "lesson-lobby");
  await sitAs(laptop, "Ben");

  // The first hand: hints on the cards, a drag, and a slip with its picture.
  const dealt = await cards(phone);
  assert.deepEqual(dealt, (await until(() => first.all("deal").find(({ name }) => name === "Ada"))).cards.map(String));
  await button(phone, "Hint").tap();
  await until(() => first.all("hint").length === 1);
  await button(phone, "Hint").tap();
  await until(() => first.all("hint").length === 2);
  await phone.locator(".frame").first().waitFor();
  await until(async () => (await phone.locator("#voice").textContent()) === (await phone.locator("#hint").textContent()));
  await inspectAtEverySize(phone, "lesson-hint");
  const [step] = await stepsLeft(phone);
  await drag(phone, "finger", step);
  await say(phone, "tap", step[3] + 1);
  await phone.locator("#picture svg").waitFor();
  await inspectAtEverySize(phone, "lesson-slip");
  await phone.reload();
  await phone.locator("#picture svg").waitFor();
  await finishStep(phone, "tap", step);
  wire.cut();
  await win(phone, "tap");
  await inspect(phone, "lesson-won");

  const [opening] = await stepsLeft(laptop);
  await drag(laptop, "mouse", opening);
  await finishStep(laptop, "keys", opening);
  await win(laptop, "keys");

  // The second hand comes by itself, and the host dies in the middle of it.
  await until(() => first.all("solve").length === 2);
  await win(phone, "tap", 1);
  await stepsLeft(laptop);
  first.child.kill("SIGKILL");
  await phone.getByText("Your seat is kept").waitFor();
  const room = await host(test, folder, "--resume");
  for (const page of [phone, laptop]) await page.locator("#offline").waitFor({ state: "hidden" });
  await win(phone, "tap");
  await win(laptop, "click");
  for (const page of [phone, laptop]) await hasMarks(page, 2);
  assert.deepEqual([await phone.locator("#clock").isVisible(), await phone.locator("#rows li").count()], [false, 0]);

  room.child.stdin.write("pause\n");
  await shows(phone, "Paused");
  await inspect(phone, "lesson-paused");
  room.child.stdin.write("end\n");
  await room.exit;
  await button(phone, "Join another room").waitFor();
  await inspectAtEverySize(phone, "lesson-end");
  assert.deepEqual([report(folder), first.all("hint").length, faults], [["2/2", "2/2", "0/0"], 2, []]);
});

/** Runs in the page: voices that note what they are given, and tones that are counted. */
function listenIn() {
  window.heard = [];
  window.tones = 0;
  window.voices = [
    { name: "remote", lang: "en-US", localService: false, default: true },
    { name: "French", lang: "fr-FR", localService: true },
    { name: "local", lang: "en_GB", localService: true },
  ];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  speechSynthesis.getVoices = () => window.voices;
  speechSynthesis.speak = ({ text, voice }) => window.heard.push(`${voice.name}: ${text}`);
  OscillatorNode.prototype.start = () => (window.tones += 1);
  OscillatorNode.prototype.stop = () => {};
}

test("a stop of the Journey is shown, and read aloud once sound is on", async (test) => {
  const folder = scratchFolder(test);
  enrol(folder, ["Ada"]);
  const room = await host(test, folder, `${LESSON} --task journey`);
  const { open, faults } = await devices(test);
  let latest;
  const page = await open(PHONE, room.url, async (page) => {
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => (latest = JSON.parse(payload))));
    await page.addInitScript(listenIn);
  });
  const takeHeard = () => page.evaluate(() => window.heard.splice(0));
  await sitAs(page, "Ada");
  await page.locator("#demonstration svg").waitFor();
  await page.locator(".glove").waitFor();
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
  await inspectAtEverySize(page, "journey");
  assert.deepEqual([await takeHeard(), await page.evaluate(() => window.tones)], [[], 0]);

  await button(page, "Read aloud").tap();
  assert.deepEqual(await takeHeard(), latest.lesson.spoken.map((sentence) => `local: ${sentence}`));
  // Signs are spoken as words, so it is the numbers that are compared.
  const numbersIn = (/** @type {string[]} */ texts) => new Set(texts.join(" ").match(/\d+/g));
  const shown = await page.locator("#heading, #why-this, #hint, #line").locator("visible=true").allInnerTexts();
  assert.deepEqual(numbersIn(latest.lesson.spoken), numbersIn(shown));

  await button(page, "Sound").tap();
  await takeHeard();
  await page.keyboard.type("99+99\n");
  const refusal = await page.locator("#line.warning").innerText();
  assert.deepEqual(await takeHeard(), [`local: ${refusal}`]);
  const tones = await page.evaluate(() => window.tones);
  await win(page, "tap");
  assert((await takeHeard()).length > 0 && (await page.evaluate(() => window.tones)) > tones);

  for (let hand = 0; hand < 10; hand++) {
    await page.locator("#result:visible, [data-showing=playing] #cards:visible").waitFor();
    if (await page.locator("#result").isVisible()) break;
    await win(page, "tap");
  }
  await inspectAtEverySize(page, "journey-result");
  await page.locator("#buttons .lit").tap();
  await cards(page);

  await page.evaluate(() => {
    window.voices.pop();
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  });
  assert.deepEqual([await button(page, "Read aloud").count(), faults], [0, []]);
});

test("a picture password keeps a child out of another's seat", async (test) => {
  const folder = scratchFolder(test);
  enrol(folder, ["Ada", "Ben"]);
  const printed = run(folder, `class passwords --class 4B --output ${path.join(folder, "cards.pdf")} --format json`);
  const [ada, ben] = printed.trim().split("\n").map((line) => JSON.parse(line).pictures);
  const room = await host(test, folder, LESSON);
  const { open, faults } = await devices(test);
  const page = await open(PHONE, room.url);
  const tap = async (/** @type {string[]} */ pictures) => {
    for (const picture of pictures) await page.locator(`#choices button:has([src$="/${picture}.svg"])`).tap();
  };

  await button(page, "Ada").tap();
  await tap(ada.slice().reverse());
  await page.locator("#password-line.warning").waitFor();
  await inspectAtEverySize(page, "password");
  assert.deepEqual([room.all("join"), await page.getByRole("button", { name: "Yes" }).count()], [[], 0]);
  await button(page, NO).tap();
  await button(page, "Ben").tap();
  await tap(ben.slice(1, 2));
  assert.deepEqual([await page.locator("#dots .filled").count(), await page.locator("#dots img").count()], [1, 0]);
  await button(page, "Erase").tap();
  await tap(ben);
  await cards(page);

  // A reload is the same child, and opening the address afresh may not be.
  await page.reload();
  await cards(page);
  await page.goto(room.url);
  await tap(ben);
  await cards(page);
  assert.deepEqual([room.all("join").map(({ name }) => name), faults], [["Ben"], []]);
});
