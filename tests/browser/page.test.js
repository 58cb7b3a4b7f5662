// Typing, old browsers, and the ways into a room. `tests/room/browser.rs` runs this, with the binary in TWENTYFOUR.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import {
  LAPTOP, PHONE, button, cards, devices, enter, host, inspect, inspectAtEverySize, scratchFolder, shows, solve,
} from "./rig.js";

/** @typedef {import("playwright-core").Page} Page */

const RACE = "--play race -n 3 --seconds 600 --seed 4 --level 1-2";

/** @param {Page} page */
async function join(page) {
  await shows(page, "What is your name?");
  await enter(page, "Mei");
  return cards(page);
}

/** @param {Page} page */
const countCards = async (page) => (await cards(page)).filter(Boolean).length;

test("typing presses no button, keeps its points, and outlives a refusal", async (test) => {
  const room = await host(test, scratchFolder(test), RACE);
  const { open, faults } = await devices(test);
  const page = await open(LAPTOP, room.url);
  await join(page);

  for (const name of ["Reset", "Undo"]) {
    await solve(page, "click", 1);
    await button(page, name).click();
    await page.locator("#cards .empty").waitFor({ state: "detached" });
    await page.keyboard.type(" ");
    await solve(page, "keys", 1);
    // The answer to the sign shows that the keys before it have had their effect.
    await page.keyboard.type(" \n+");
    await page.getByRole("button", { name: "Plus", pressed: true }).waitFor();
    assert.equal(await countCards(page), 3, name);
    await button(page, "Reset").click();
    await page.locator("#cards .empty").waitFor({ state: "detached" });
  }

  await page.keyboard.type("5-0.2\n");
  await page.locator("#line.warning").waitFor();
  await shows(page, "5-0.2 (then Enter)");
  await inspectAtEverySize(page, "refused");
  const [first, second] = await cards(page);
  for (let left = "5-0.2".length; left > 0; left--) await page.keyboard.press("Backspace");
  await page.keyboard.type(`${first}*${second}\n`);
  await page.locator("#cards .empty").waitFor({ state: "attached" });
  assert.deepEqual([await page.locator("#entry").innerText(), faults], ["", []]);
});

test("a code may end in a slash, the chosen language is kept, and a closed room leads to the next", async (test) => {
  const first = await host(test, scratchFolder(test), RACE);
  const { open, faults } = await devices(test);
  const page = await open(PHONE, `${first.url}/`);
  await shows(page, "What is your name?");
  await page.getByRole("link", { name: "简体中文" }).tap();
  await button(page, "加入").waitFor();
  await page.goto(first.url);
  await button(page, "加入").waitFor();
  await page.getByRole("link", { name: "English" }).tap();
  await join(page);

  first.child.stdin.write("end\n");
  await first.exit;
  await inspect(page, "closed");
  await button(page, "Join another room").tap();
  const next = await host(test, scratchFolder(test), RACE, new URL(first.url).port);
  await enter(page, next.code);
  await join(page);
  assert.deepEqual([page.url(), faults], [`${next.url}?lang=en`, []]);
});

test("a page that cannot play says why", async (test) => {
  const room = await host(test, scratchFolder(test), RACE);
  const { open } = await devices(test);
  const blocked = await open(PHONE, room.url, (page) => page.routeWebSocket(/socket/, (socket) => socket.close()));
  await blocked.getByText("host’s Wi-Fi").waitFor();
  assert.equal(await blocked.getByText("Your seat is kept").count(), 0);
  await inspect(blocked, "blocked");

  // To an old browser, a module is a syntax error.
  const unreadable = { contentType: "text/javascript", body: "?" };
  const old = await open(PHONE, room.url, (page) => page.route("**/door.js", (route) => route.fulfill(unreadable)));
  await old.getByText("at least iOS 12").waitFor();
  await inspect(old, "too-old");
});

test("a match needs nothing that iOS 12 lacks, and no storage", async (test) => {
  const room = await host(test, scratchFolder(test), RACE);
  const { open, faults } = await devices(test);
  const age = () => {
    for (const name of ["PointerEvent", "ResizeObserver", "AudioContext", "speechSynthesis"]) delete window[name];
    delete Element.prototype.replaceChildren;
    delete Element.prototype.animate;
    performance.getEntriesByType = () => [];
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  };
  const page = await open(PHONE, room.url, (page) => page.addInitScript(age));
  await join(page);
  await solve(page, "tap");
  await shows(page, "Hand 2 of 3");
  assert.deepEqual([await page.locator("#too-old").isVisible(), faults], [false, []]);
});

test("the page is under 300 KB, with all the art that one lesson can show", () => {
  const sizesIn = (/** @type {string} */ name) => {
    const folder = new URL(`../../assets/${name}/`, import.meta.url);
    return fs.readdirSync(folder).map((file) => fs.statSync(new URL(file, folder)).size);
  };
  const always = ["room", "art/courts", "art/guide", "art/icons", "art/pips", "art/things"].flatMap(sizesIn);
  const oneOfEach = ["art/places", "art/keepsakes"].map((name) => Math.max(...sizesIn(name)));
  const bytes = [...always, ...oneOfEach].reduce((sum, size) => sum + size);
  assert(bytes < 300_000, `${bytes} bytes`);
});
