// A pupil in a lesson.

import { YES, button, card, cards, playStep, shows, stepsFor, until } from "./rig.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * @param {Page} page
 * @param {string} name
 */
export async function sitAs(page, name) {
  await button(page, name).click();
  await shows(page, `Are you ${name}?`);
  await button(page, YES).click();
  await page.locator("#name").getByText(name).waitFor();
}

/**
 * The steps that win the hand from where it stands.
 * @param {Page} page
 */
export async function stepsLeft(page) {
  await page.locator("[data-showing=playing] #cards").waitFor();
  const target = Number(/\d+/.exec(await page.locator("#heading").innerText()));
  const signs = await page.locator("#operators button:visible").evaluateAll((all) => all.map((sign) => sign.ariaLabel));
  return stepsFor(await cards(page), target, signs);
}

/**
 * @param {Page} page
 * @param {"tap" | "click" | "keys"} how
 * @param {number} result
 */
export async function say(page, how, result) {
  await page.locator("#pad").waitFor();
  if (how === "keys") await page.keyboard.type(`${result}\n`);
  else for (const name of [...String(result), "Done"]) await button(page, name)[how]();
}

/**
 * Says the step's result if that is asked for, and waits until the step has been made.
 * @param {Page} page
 * @param {"tap" | "click" | "keys"} how
 * @param {[number, string, number, number]} step
 */
export async function finishStep(page, how, [left, , , result]) {
  const used = await card(page, left).elementHandle();
  // On a slow machine, the next hand may have come already.
  const isMade = () => used.evaluate((button) => button.value === "" || !button.isConnected);
  await until(async () => (await page.locator("#pad").isVisible()) || isMade());
  if (await page.locator("#pad").isVisible()) await say(page, how, result);
  await until(isMade);
}

/**
 * @param {Page} page
 * @param {"tap" | "click" | "keys"} how
 */
export async function win(page, how, mostSteps = 4) {
  for (const step of (await stepsLeft(page)).slice(0, mostSteps)) {
    await playStep(page, how, step);
    await finishStep(page, how, step);
  }
}
