// Each game by keyboard and by touch, and the page around them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BY_KEYS, go } from "./scenes.js";
import { DESKTOP, PHONE, Tab } from "./site.js";

test("each game plays by keyboard, and Back goes through its home page to the menu", async (t) => {
  const tab = await Tab.open(t, DESKTOP);
  await tab.visit("barkeep");
  assert.equal(await tab.page.title(), "Barkeep · Fairstep");
  await BY_KEYS.barkeep(tab);
  await tab.page.goBack();
  await tab.screen("home");
  await tab.page.goBack();
  await tab.screen("menu");

  await tab.click("retroburn");
  await tab.screen("play");
  await BY_KEYS.retroburn(tab);
  assert.match(tab.page.url(), /#retroburn$/);

  await go(tab, "jam-jars");
  await BY_KEYS["jam-jars"](tab);

  await go(tab, "dustup");
  await BY_KEYS.dustup(tab);
  await tab.click("home");
  await tab.screen("home");
  await tab.click("back");
  await tab.screen("menu");
  await tab.page.waitForFunction(() => !location.hash);
  assert.deepEqual(tab.errors, []);
});

test("each game plays by touch, with two fingers at once, and the phone turns", async (t) => {
  const tab = await Tab.open(t, PHONE);
  await tab.visit();
  await tab.tap("retroburn");
  await tab.screen("play");
  await tab.touch("right");
  await tab.input({ turn: 7 });
  await tab.touch("burn");
  await tab.input({ throttle: 15 });
  assert.deepEqual(tab.lines.findLast((line) => line.input?.turn !== undefined).input, { turn: 7 });
  await tab.lift("touchCancel");
  await tab.input({ throttle: 0 });

  await go(tab, "barkeep");
  await tab.event("entered");
  await tab.tap("spot-2");
  await tab.input({ walk_to: 2 });
  await tab.tap("pour");
  assert.equal((await tab.event("poured")).bar, 2);

  await go(tab, "jam-jars");
  await tab.tap("spot-0");
  await tab.tap("spot-1");
  await tab.event("poured");

  await go(tab, "dustup");
  await tab.page.setViewportSize({ width: 640, height: 360 });
  const turned = await tab.line("screen", (line) => line.size[0] === 640);
  assert.ok(turned.controls.every(({ x, y, width, height }) => x + width <= 640 && y + height <= 360));
  await tab.touch("throttle");
  await tab.input({ throttle: 15 });
  await tab.touch("left");
  await tab.input({ steer: -7 });
  await tab.lift();
  assert.deepEqual(await tab.page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
  assert.deepEqual(tab.errors, []);
});

test("the canvas is sharp at a high pixel ratio, and never over 4,096 pixels", async (t) => {
  const tab = await Tab.open(t, { viewport: { width: 1280, height: 120 }, deviceScaleFactor: 3.5 });
  await tab.visit("jam-jars");
  await tab.page.waitForFunction(() => Math.abs(document.getElementById("game").width - 4092) <= 4);
  await tab.page.setViewportSize({ width: 400, height: 120 });
  await tab.page.waitForFunction(() => document.getElementById("game").width === 1400);
  assert.deepEqual(tab.errors, []);
});

test("sound starts at the first gesture, and a hidden tab pauses", async (t) => {
  const tab = await Tab.open(t, DESKTOP);
  await tab.page.addInitScript(() => {
    globalThis.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        globalThis.audio = this;
      }
    };
  });
  await tab.visit("retroburn");
  await tab.page.keyboard.press("ArrowLeft");
  await tab.page.waitForFunction(() => audio.state === "running");
  await tab.page.evaluate(() => {
    Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: "hidden" } });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await tab.screen("pause");
  await tab.page.waitForFunction(() => audio.state === "suspended");
  assert.deepEqual(tab.errors, []);
});
