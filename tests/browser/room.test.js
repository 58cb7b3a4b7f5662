// Whole matches in Chromium. `tests/room/browser.rs` runs this, with the binary in TWENTYFOUR.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  LAPTOP, NO, PHONE, YES, button, cable, cards, devices, enrol, enter, host, inspect, inspectAtEverySize, report, scratchFolder,
  shows, solve, until,
} from "./rig.js";

test("a match survives a reload, a cut connection and a dead one", async (test) => {
  const room = await host(test, scratchFolder(test), "-n 3 --seconds 600 --start-at 2 --seed 4 --level 1-2");
  const [{ open, faults }, wire] = [await devices(test), await cable(test, room.url)];
  const [phone, laptop] = [await open(PHONE, wire.url), await open(LAPTOP, new URL(room.url).origin)];
  const name = "<img src=x onerror=f()>";
  await shows(phone, "What is your name?");
  await inspect(phone, "phone-door");
  // Even the join is lost on its way.
  wire.deaden();
  await enter(phone, name);
  await shows(phone, "You are in!");
  await enter(laptop, "0000");
  await shows(laptop, "not this room’s code");
  await enter(laptop, room.code.toLowerCase());
  await shows(laptop, "What is your name?");
  await enter(laptop, "Mei");

  const dealt = (await until(() => room.all("deal")[0])).cards.map(String);
  assert.deepEqual(await cards(phone), dealt);
  await button(phone, dealt[0]).first().tap();
  await button(phone, "Minus").tap();
  await inspect(phone, "phone-table");
  await button(phone, "Undo").tap();
  await solve(phone, "tap", 1);
  const halfway = await cards(phone);
  await phone.reload();
  assert.deepEqual([await cards(phone), halfway.filter(Boolean).length], [halfway, 3]);
  await solve(phone, "tap");
  await shows(phone, "Solved! +");
  await inspect(phone, "phone-solved");
  await solve(laptop, "click", 1);
  await inspect(laptop, "laptop-table");
  await solve(laptop, "click");

  for (const [hand, harm] of /** @type {const} */ ([[2, wire.cut], [3, wire.deaden]])) {
    await Promise.all([phone, laptop].map((page) => shows(page, `Hand ${hand} of 3`)));
    await solve(laptop, "keys");
    await solve(phone, "tap", 2);
    harm();
    await solve(phone, "tap");
  }
  assert.deepEqual(await room.exit, [0, null]);
  const standings = room.all("end")[0].standings.map((it) => `${it.name} ${it.solved}`);
  assert.deepEqual([standings.sort(), room.all("solve").length, room.all("join").length], [[`${name} 3`, "Mei 3"], 6, 2]);
  await shows(laptop, "You came");
  await shows(laptop, name);
  await inspect(laptop, "laptop-end");
  assert.deepEqual([await laptop.locator("#rows img").count(), faults], [0, []]);
});

test("a pupil's page comes back by itself after the host is killed, and their seat can move", async (test) => {
  const folder = scratchFolder(test);
  enrol(folder, ["王伟", "Zoé", "Ben", "Zoë"]);
  const first = await host(test, folder, "--class 4B --play race -n 3 --seconds 600 --seed 4 --level 1-2 --teams 2");
  const { open, faults } = await devices(test);
  const old = await open(PHONE, first.url);
  await old.getByRole("textbox").fill("zoe");
  assert.equal(await button(old, "Ben").count(), 0);
  await enter(old, "Zoë");
  await shows(old, "Are you Zoë?");
  await button(old, YES).tap();
  await solve(old, "tap");
  await shows(old, "Hand 2 of 3");
  const before = await cards(old);
  await until(() => first.all("solve")[0]);
  first.child.kill("SIGKILL");
  await old.getByText("Looking for the room").waitFor();
  const room = await host(test, folder, "--resume");
  await old.getByText("Looking for the room").waitFor({ state: "hidden" });
  assert.deepEqual([room.url, await cards(old)], [first.url, before]);

  const fresh = await open({ ...PHONE, locale: "zh-TW" }, room.url);
  await shows(fresh, "請選你的名字");
  await inspect(fresh, "phone-class");
  room.child.stdin.write("free zoë\n");
  await shows(old, "moved to another tab or device");
  await button(fresh, "Zoë").tap();
  await button(fresh, "是我").tap();
  assert.deepEqual(await cards(fresh), before);
  await inspect(fresh, "phone-race");
  // A double tap, in one go so that a slow machine cannot part it, is not a yes.
  await button(fresh, "跳過").evaluate((skip) => [skip.click(), skip.click()]);
  await shows(fresh, "確定嗎？");
  await shows(fresh, "第 2 題");
  // A tap after a pause is.
  await fresh.waitForTimeout(500);
  await button(fresh, "確定嗎？").tap();
  await shows(fresh, "第 3 題");
  await solve(fresh, "keys");
  await shows(fresh, "你是第 1 名");
  await inspect(fresh, "phone-end");
  await room.exit;
  assert.deepEqual([report(folder), faults], [["0/0", "0/0", "0/0", "2/3"], []]);
});

test("five cards and fractions fit every screen, and a screen reader has what it needs", async (test) => {
  const room = await host(test, scratchFolder(test), "--cards 5 --range 7-13 --seconds 600 --seed 2");
  const page = await (await devices(test)).open(PHONE, room.url);
  await shows(page, "What is your name?");
  await enter(page, "W".repeat(24));
  const dealt = await cards(page);
  assert.match(await page.locator("[aria-live]").innerText(), new RegExp(`Hand 1 of 10. ${dealt.join(", ")}. Make 24`));
  const other = dealt.findIndex((card) => Number(dealt[0]) % Number(card) !== 0);
  // By Tab alone: the first card, past the rest to ÷, and back.
  for (const key of ["Tab", "Enter", ...Array(8).fill("Tab"), "Enter", ...Array(8 - other).fill("Shift+Tab"), "Enter"]) {
    await page.keyboard.press(key);
  }
  await page.getByRole("button", { name: /^\d+\/\d+$/ }).waitFor();
  assert.match(await page.locator("[aria-live]").innerText(), new RegExp(`^${dealt[0]} ÷ ${dealt[other]} =`));
  await inspectAtEverySize(page, "five");

  const tab = await page.context().newPage();
  await tab.goto(room.url);
  await shows(tab, `Are you ${"W".repeat(24)}?`);
  await button(tab, NO).click();
  await enter(tab, " ");
  await shows(tab, "Type a name first");
  await tab.reload();
  await button(tab, YES).click();
  assert.equal((await cards(tab)).filter(Boolean).length, 4);
});
