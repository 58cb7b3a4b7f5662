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
/** What a browser's own bars leave of the smallest phone, upright and on its side, and of larger devices. */
const SIZES = [[320, 454], [568, 260], [390, 664], [844, 340], [768, 950], [1024, 690], [1366, 650]];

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
export async function host(test, folder, flags, port = "0") {
  const words = `room --bind 127.0.0.1 --port ${port} --format json --lang en --gap 1 ${flags}`.split(" ");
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
export function run(folder, line, input = "") {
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

/**
 * @param {string} name
 * @param {string} variable The one that can name another.
 */
export function findBrowser(name, variable) {
  const onPath = (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, name));
  const found = process.env[variable] ?? onPath.find(fs.existsSync);
  assert(found, `${name} is not on the PATH, and ${variable} is not set (scripts/test installs it)`);
  return found;
}

function launch() {
  const executablePath = findBrowser("chromium", "CHROMIUM");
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
  /**
   * @param {import("playwright-core").BrowserContextOptions} kind
   * @param {string} url
   * @param {(page: Page) => Promise<unknown>} [prepare]
   */
  const open = async (kind, url, prepare) => {
    const page = await (await browser.newContext(kind)).newPage();
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (it) => it.text().includes("Content Security Policy") && faults.push(it.text()));
    page.on("request", (it) => new URL(it.url()).host === new URL(url).host || faults.push(it.url()));
    await prepare?.(page);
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
  return page.locator("#cards button").evaluateAll((all) => all.map((it) => it.value));
}

/**
 * Whole numbers are tried first, since a lesson may allow no others.
 * @param {(number | null)[]} values
 * @param {number} target
 * @param {string[]} names Of the operators that there are.
 * @returns {[number, string, number, number][] | null}
 */
function search(values, target, names, isAllowed = Number.isInteger) {
  const places = values.flatMap((value, place) => (value === null ? [] : [place]));
  if (places.length === 1) return Math.abs(values[places[0]] - target) < 1e-9 ? [] : null;
  for (const left of places) {
    for (const right of places.filter((place) => place !== left)) {
      for (const name of names) {
        const made = OPERATORS[name][1](values[left], values[right]);
        const next = values.map((value, place) => (place === left ? null : place === right ? made : value));
        const rest = isAllowed(made) && made >= 0 ? search(next, target, names, isAllowed) : null;
        if (rest) return [[left, name, right, made], ...rest];
      }
    }
  }
  return null;
}

/**
 * Each step is the left card's place, the operator's name, the right card's place, and the result.
 * @param {string[]} cards
 */
export function stepsFor(cards, target = 24, names = Object.keys(OPERATORS)) {
  const values = cards.map((card) => (card ? card.split("/").map(Number).reduce((over, under) => over / under) : null));
  return search(values, target, names) ?? search(values, target, names, Number.isFinite) ?? [];
}

/**
 * @param {Page} page
 * @param {number} place
 */
export const card = (page, place) => page.locator("#cards button").nth(place);

/**
 * @param {Page} page
 * @param {"tap" | "click" | "keys"} how
 * @param {[number, string, number, number]} step
 */
export async function playStep(page, how, [left, name, right]) {
  const before = await cards(page);
  if (how === "keys") await page.keyboard.type(`(${before[left]})${OPERATORS[name][0]}(${before[right]})\n`);
  else for (const target of [card(page, left), button(page, name), card(page, right)]) await target[how]();
}

/**
 * Plays toward 24 from the cards as they lie.
 * @param {Page} page
 * @param {"tap" | "click" | "keys"} how
 */
export async function solve(page, how, mostSteps = 4) {
  const steps = stepsFor(await cards(page));
  for (const [index, step] of steps.slice(0, mostSteps).entries()) {
    await playStep(page, how, step);
    if (index + 1 < steps.length) await card(page, step[0]).waitFor({ state: "hidden" });
  }
}

/**
 * Carries a card to the operator's quarter of another, and checks on the way that no number is hidden.
 * @param {Page} page
 * @param {"finger" | "mouse"} how
 * @param {[number, string, number, number]} step
 */
export async function drag(page, how, [left, name, right]) {
  const quarter = Object.keys(OPERATORS).indexOf(name);
  const pointOn = async (/** @type {number} */ place, across = 0.5, down = 0.5) => {
    await card(page, place).click({ trial: true });
    const { x, y, width, height } = await card(page, place).boundingBox();
    return { x: x + width * across, y: y + height * down };
  };
  const from = await pointOn(left);
  const to = await pointOn(right, quarter % 2 ? 0.75 : 0.25, quarter < 2 ? 0.25 : 0.75);
  const device = await page.context().newCDPSession(page);
  const input = (/** @type {0 | 1 | 2} */ phase, /** @type {{ x: number, y: number }} */ at) =>
    how === "finger"
      ? device.send("Input.dispatchTouchEvent", { type: ["touchStart", "touchMove", "touchEnd"][phase], touchPoints: phase < 2 ? [at] : [] })
      : device.send("Input.dispatchMouseEvent", { type: ["mousePressed", "mouseMoved", "mouseReleased"][phase], button: "left", clickCount: 1, ...at });
  await input(0, from);
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await input(1, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    assert.deepEqual(await page.evaluate(coveredNumbers), []);
  }
  await page.locator(".signs .lit").waitFor();
  await photograph(page, `drag-${how}`);
  await input(2, to);
}

/** Runs in the page. */
function coveredNumbers() {
  const covers = Array.from(document.querySelectorAll("#carried, .signs span"), (cover) => cover.getBoundingClientRect());
  const numbers = Array.from(document.querySelectorAll(".card:not(.empty) .number")).filter((number) => {
    const { left, right, top, bottom } = number.getBoundingClientRect();
    return covers.some((cover) => cover.left < right && cover.right > left && cover.top < bottom && cover.bottom > top);
  });
  return numbers.map((number) => number.textContent);
}

/** Runs in the page: whatever needs scrolling, sideways or, where there is something to tap, down. */
export function overflowing() {
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  const faults = scrollWidth > clientWidth ? ["the width"] : [];
  const screen = document.querySelector("main:not([hidden])");
  if (!screen?.matches(".playing, .lesson, .guarded")) return faults;
  if (scrollHeight > clientHeight) faults.push("the height");
  for (const part of screen.querySelectorAll("button, .tile, .fitted")) {
    const { left, right, bottom } = part.getBoundingClientRect();
    const isCut = part.matches(".fitted") && part.scrollHeight > part.clientHeight + 1;
    if (isCut || left < 0 || right > clientWidth || bottom > clientHeight) faults.push(part.id || part.textContent);
  }
  return faults;
}

/**
 * With `PICTURES`, saves one there.
 * @param {Page} page
 * @param {string} name
 */
async function photograph(page, name) {
  if (!process.env.PICTURES) return;
  await page.screenshot({ path: path.join(process.env.PICTURES, `${name}.png`), animations: "disabled", scale: "css" });
}

/**
 * Checks that the screen fits.
 * @param {Page} page
 * @param {string} name
 */
export async function inspect(page, name) {
  await photograph(page, name);
  assert.deepEqual(await page.evaluate(overflowing), [], name);
}

/**
 * @param {Page} page
 * @param {string} name
 */
export async function inspectAtEverySize(page, name) {
  const own = page.viewportSize();
  for (const [width, height] of SIZES) {
    await resize(page, { width, height });
    await inspect(page, `${name}-${width}`);
  }
  await resize(page, own);
}

/**
 * @param {Page} page
 * @param {{ width: number, height: number }} size
 */
async function resize(page, size) {
  await page.setViewportSize(size);
  // The page hears of it before its next frame.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}
