// The right child in each seat. `tests/room/browser.rs` runs this, with the binary in TWENTYFOUR.

import assert from "node:assert/strict";
import { test } from "node:test";
import { NO, PHONE, YES, button, cable, cards, devices, enrol, enter, host, inspect, report, scratchFolder, shows, solve } from "./rig.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * @param {import("node:test").TestContext} test
 * @param {string} flags
 */
async function lesson(test, flags = "") {
  const folder = scratchFolder(test);
  enrol(folder, ["Ada", "Ben", "Cy", "Mei"]);
  const room = await host(test, folder, `--class 4B --play race -n 5 --seconds 600 --seed 4 --level 1-2 ${flags}`.trim());
  const finish = async () => {
    room.child.stdin.write("end\n");
    await room.exit;
    return report(folder);
  };
  return { room, finish, ...(await devices(test)) };
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function sitAs(page, name, answer = YES) {
  await button(page, name).tap();
  await shows(page, `Are you ${name}?`);
  await inspect(page, `question-${name}`);
  await button(page, answer).tap();
  await page.locator("#name").getByText(name).waitFor();
}

/** @param {Page} page */
const placesOfNames = (page) =>
  page.locator("#names button").evaluateAll((all) => all.map((name) => JSON.stringify([name.textContent, name.getBoundingClientRect()])));

test("names stay in place, and a child who took the wrong one takes their hands to the right one", async (test) => {
  const { room, finish, open, faults } = await lesson(test, "--start-at 2");
  const [ada, ben] = [await open(PHONE, room.url), await open(PHONE, room.url)];
  await button(ben, "Mei").waitFor();
  const before = await placesOfNames(ben);
  await sitAs(ada, "Ada");
  await ben.getByRole("button", { name: "Ada", disabled: true }).waitFor();
  assert.deepEqual(await placesOfNames(ben), before);
  await enter(ben, "Ada");
  await shows(ben, "has a seat already");
  await ben.getByRole("textbox").fill("");
  room.child.stdin.write("lock\n");
  await shows(ben, "The room is locked");
  assert.deepEqual(await placesOfNames(ben), before);
  room.child.stdin.write("unlock\n");
  await shows(ben, "Pick your name");
  await inspect(ben, "phone-names");

  await button(ben, "Cy").tap();
  await button(ben, NO).tap();
  await sitAs(ben, "Mei");
  await solve(ben, "tap");
  await shows(ben, "Hand 2 of 5");
  await inspect(ben, "phone-not-me");
  await button(ben, "Not me").tap();
  await shows(ben, "Pick your name");
  await ben.reload();
  await sitAs(ben, "Ben");
  await shows(ben, "Hand 2 of 5");
  assert.deepEqual(await finish(), ["0/0", "1/1", "0/0", "0/0"]);
  await shows(ada, "The match is over");
  assert.deepEqual([await ada.locator("#rows b").allInnerTexts(), faults], [["Ben"], []]);
});

test("a shared tablet asks who has it, but not after a reload or a lost connection", async (test) => {
  const { room, finish, open, faults } = await lesson(test);
  const wire = await cable(test, room.url);
  const tablet = await open(PHONE, wire.url);
  await sitAs(tablet, "Mei");
  await cards(tablet);
  wire.cut();
  await solve(tablet, "tap", 1);
  await tablet.reload();
  await solve(tablet, "tap");
  await shows(tablet, "Hand 2 of 5");

  // The tablet wakes from two minutes' sleep.
  await tablet.evaluate(() => {
    const now = Date.now;
    Date.now = () => now() + 120_000;
  });
  await shows(tablet, "Are you Mei?");
  await button(tablet, YES).tap();
  await shows(tablet, "Hand 2 of 5");

  await tablet.goto(wire.url);
  await shows(tablet, "Are you Mei?");
  await button(tablet, NO).tap();
  await sitAs(tablet, "Ada");
  await solve(tablet, "tap");
  await shows(tablet, "Hand 2 of 5");

  await button(tablet, "Not me").tap();
  await sitAs(tablet, "Cy", "I am Cy, but Ada played here before me");
  await shows(tablet, "Hand 1 of 5");
  await tablet.reload();
  await tablet.locator("#name").getByText("Cy").waitFor();
  assert.deepEqual([await finish(), faults], [["1/1", "0/0", "0/0", "1/1"], []]);
});
