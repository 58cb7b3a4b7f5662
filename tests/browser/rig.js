// The real binary on loopback, Chromium, and a player's hands.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("node:test").TestContext} TestContext */

export const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const YES = "Yes, that’s me";
export const NO = "No, not me";
export const LAPTOP = { viewport: { width: 1366, height: 650 } };

/** @type {Record<string, [string, (left: number, right: number) => number]>} */
const OPERATORS = {
  Plus: ["+", (left, right) => left + right],
  Minus: ["-", (left, right) => left - right],
  Times: ["*", (left, right) => left * right],
  "Divided by": ["/", (left, right) => left / right],
};

/**
 * The bound is only on hanging.
 * @template T
 * @param {() => T | Promise<T>} look
 */
export async function until(look) {
  for (let tries = 0; tries < 3000; tries++) {
    const found = await look();
    if (found) return found;
    await sleep(20);
  }
  throw new Error(`gave up waiting for ${look}`);
}

/** @param {TestContext} test */
export function scratchFolder(test) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "twentyfour-"));
  test.after(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/**
 * @param {TestContext} test
 * @param {string} folder
 * @param {string} flags
 */
export async function host(test, folder, flags) {
  const words = `room --bind 127.0.0.1 --port 0 --format json --lang en --gap 1 ${flags}`.split(" ");
  const child = spawn(process.env.TWENTYFOUR ?? "", [...words, "--data-dir", folder], { stdio: ["pipe", "pipe", "inherit"] });
  test.after(() => child.kill());
  /** @type {any[]} */
  const events = [];
  readline.createInterface(child.stdout).on("line", (line) => events.push(JSON.parse(line)));
  const [exit, { url, code }] = [once(child, "close"), await until(() => events[0])];
  return { child, exit, url, code, all: (/** @type {string} */ kind) => events.filter((it) => it.event === kind) };
}

/**
 * @param {string} folder
 * @param {string} line
 */
function run(folder, line, input = "") {
  return execFileSync(process.env.TWENTYFOUR ?? "", [...line.split(" "), "--data-dir", folder], { input }).toString();
}

/**
 * Makes the class 4B.
 * @param {string} folder
 * @param {string[]} names
 */
export function enrol(folder, names) {
  run(folder, "class import --file - --class 4B", names.join("\n"));
}

/**
 * Each pupil's hands, as `won/played`.
 * @param {string} folder
 */
export function report(folder) {
  const pupils = run(folder, "class report --format json").trim().split("\n").map((line) => JSON.parse(line));
  return pupils.map((pupil) => `${pupil.won}/${pupil.played}`);
}

/**
 * The network between a page and the room, which a test can cut, or leave open but dead.
 * @param {TestContext} test
 * @param {string} url
 */
export async function cable(test, url) {
  /** @type {net.Socket[]} */
  const ends = [];
  const server = net.createServer((near) => {
    const far = net.connect(Number(new URL(url).port), "127.0.0.1");
    for (const end of [near, far]) end.on("error", () => {});
    ends.push(near, far);
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cut = () => ends.splice(0).forEach((end) => end.destroy());
  test.after(() => (cut(), server.close()));
  const port = /** @type {net.AddressInfo} */ (server.address()).port;
  return { url: url.replace(/:\d+/, `:${port}`), cut, deaden: () => ends.forEach((end) => end.unpipe()) };
}

function launch() {
  const onPath = (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(fs.existsSync);
  assert(executablePath, "chromium is not on the PATH, and CHROMIUM is not set (scripts/test installs it)");
  return chromium.launch({ executablePath, args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"] });
}

/**
 * Opens pages, each on a device of its own. A page's error, or a fetch from elsewhere, fails the test.
 * @param {TestContext} test
 */
export async function devices(test) {
  const browser = await launch();
  /** @type {string[]} */
  const faults = [];
  test.after(() => browser.close());
  const open = async (/** @type {import("playwright-core").BrowserContextOptions} */ kind, /** @type {string} */ url) => {
    const page = await (await browser.newContext(kind)).newPage();
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (it) => it.text().includes("Content Security Policy") && faults.push(it.text()));
    page.on("request", (it) => new URL(it.url()).host === new URL(url).host || faults.push(it.url()));
    await page.goto(url);
    return page;
  };
  return { open, faults };
}

/**
 * @param {Page} page
 * @param {string} name
 */
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/**
 * @param {Page} page
 * @param {string} text
 */
export const shows = (page, text) => page.locator("main").getByText(text).locator("visible=true").first().waitFor();

/**
 * @param {Page} page
 * @param {string} text
 */
export async function enter(page, text) {
  await page.getByRole("textbox").fill(text);
  await page.keyboard.press("Enter");
}

/**
 * By place, and empty where there is no card.
 * @param {Page} page
 */
export async function cards(page) {
  await page.locator("#cards").waitFor();
  return page.locator("#cards button").evaluateAll((all) => all.map((it) => it.getAttribute("aria-label") ?? ""));
}

/**
 * @param {(number | null)[]} values
 * @returns {[number, string, number][] | null}
 */
function search(values) {
  const places = values.flatMap((value, place) => (value === null ? [] : [place]));
  if (places.length === 1) return Math.abs(values[places[0]] - 24) < 1e-9 ? [] : null;
  for (const left of places) {
    for (const right of places.filter((place) => place !== left)) {
      for (const [name, [, work]] of Object.entries(OPERATORS)) {
        const made = work(values[left], values[right]);
        const next = values.map((value, place) => (place === left ? null : place === right ? made : value));
        const rest = Number.isFinite(made) && made > 0 ? search(next) : null;
        if (rest) return [[left, name, right], ...rest];
      }
    }
  }
  return null;
}

/**
 * Plays toward 24 from the cards as they lie.
 * @param {Page} page
 * @param {"tap" | "click" | "keys"} how
 */
export async function solve(page, how, mostSteps = 4) {
  const value = (/** @type {string} */ card) => card.split("/").map(Number).reduce((over, under) => over / under);
  const moves = search((await cards(page)).map((card) => (card ? value(card) : null))) ?? [];
  for (const [index, [left, name, right]] of moves.slice(0, mostSteps).entries()) {
    const [before, card] = [await cards(page), (/** @type {number} */ place) => page.locator("#cards button").nth(place)];
    if (how === "keys") await page.keyboard.type(`(${before[left]})${OPERATORS[name][0]}(${before[right]})\n`);
    else for (const target of [card(left), button(page, name), card(right)]) await target[how]();
    if (index + 1 < moves.length) await card(left).waitFor({ state: "hidden" });
  }
}

/**
 * Checks that nothing is wider than the screen or, during play, below it. With `PICTURES`, saves one there.
 * @param {Page} page
 * @param {string} name
 */
export async function inspect(page, name) {
  const spill = await page.evaluate(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    return [scrollWidth - clientWidth, document.querySelector(".playing") ? scrollHeight - clientHeight : 0];
  });
  if (process.env.PICTURES) await page.screenshot({ path: path.join(process.env.PICTURES, `${name}.png`), animations: "disabled" });
  assert.deepEqual(spill, [0, 0], name);
}
