// A lesson in Firefox, which Playwright drives only in a build of its own. `tests/room/browser.rs` runs this.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { YES, enrol, findBrowser, host, overflowing, report, scratchFolder, stepsFor, until } from "./rig.js";

test("a lesson is played in Firefox, by mouse and by keyboard", async (test) => {
  const folder = scratchFolder(test);
  enrol(folder, ["Ada"]);
  const room = await host(test, folder, "--class 4B --play practice --minutes 30 --seed 4 --technique factor-pair --work-it-out");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findBrowser("firefox-esr", "FIREFOX"),
    // With no names to look up, it reaches only the room.
    extraPrefsFirefox: { "network.dns.disabled": true },
    defaultViewport: { width: 1024, height: 640 },
    timeout: 120_000,
  });
  test.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));

  const press = (/** @type {string} */ name) => page.locator(`button[aria-label="${name}"]`).click();
  const card = (/** @type {number} */ place) => `#cards button:nth-child(${place + 1})`;
  const cards = async () => {
    await page.waitForSelector("[data-showing=playing] #cards", { visible: true });
    return page.$$eval("#cards button", (all) => all.map((button) => button.value));
  };
  const inspect = async (/** @type {string} */ name) => {
    if (process.env.PICTURES) await page.screenshot({ path: path.join(process.env.PICTURES, `firefox-${name}.png`) });
    assert.deepEqual(await page.evaluate(overflowing), [], name);
  };
  const say = async (/** @type {number} */ result) => {
    await page.waitForSelector("#pad", { visible: true });
    await page.keyboard.type(String(result));
    await page.keyboard.press("Enter");
  };

  await page.goto(room.url);
  await page.locator("#names button").click();
  await page.locator(`button::-p-text(${YES})`).click();
  const [[left, name, right, result], ...rest] = stepsFor(await cards());
  await press("Hint");
  await until(() => room.all("hint")[0]);
  await inspect("hint");

  // The first step is dragged, and its result is said wrongly at first.
  const quarter = ["Plus", "Minus", "Times", "Divided by"].indexOf(name);
  const { x, y, width, height } = await (await page.$(card(right))).boundingBox();
  await page.hover(card(left));
  await page.mouse.down();
  await page.mouse.move(x + width * (quarter % 2 ? 0.75 : 0.25), y + height * (quarter < 2 ? 0.25 : 0.75), { steps: 4 });
  await page.mouse.up();
  await say(result + 1);
  await page.waitForSelector("#picture svg", { visible: true });
  await inspect("slip");
  await page.reload();
  await say(result);

  for (const [left, name, right, result] of rest) {
    await cards();
    await page.locator(card(left)).click();
    await press(name);
    await page.locator(card(right)).click();
    await say(result);
  }
  await until(() => room.all("solve")[0]);
  room.child.stdin.write("end\n");
  await room.exit;
  assert.deepEqual([report(folder), faults], [["1/1"], []]);
});
