// A tab that Chromium has really hidden, or thrown away, costs nothing and loses nothing.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PATIENCE, ROOT, lab } from "./common.js";
import { HeadedTab, NEEDS_XVFB, chromium } from "./headed.js";
import { resume } from "./scenes.js";

// Twice as long as a still screen waits between frames.
const WATCH_MS = 2000;

/** Opens a tab in front of the game, and gives the lab's report of the run that is saved then. */
async function hide(tab, lastInput) {
  await tab.page.browser().newPage();
  await tab.holds(() => document.hidden);
  const save = await tab.page.evaluate(() => Object.entries(localStorage).find(([key]) => key.includes("/run-"))[1]);
  const file = join(tab.home.folder, "saved.fairstep");
  writeFileSync(file, JSON.parse(save).data.replay);
  const saved = lab("verify", file);
  assert.ok(saved.seconds >= lastInput.at, `the save ends at ${saved.seconds}, before the input at ${lastInput.at}`);
  return saved;
}

/** The share of a core that all the threads of the page's process use over the next while. */
async function watchLoad(page) {
  const devtools = await page.createCDPSession();
  await devtools.send("Performance.enable");
  const read = async () => Object.fromEntries((await devtools.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]));
  const before = await read();
  await sleep(WATCH_MS);
  const after = await read();
  await devtools.detach();
  return (after.ProcessTime - before.ProcessTime) / (after.Timestamp - before.Timestamp);
}

/** Has Chromium throw the game's tab away, as it does when short of memory, and then turns to that tab. */
async function discardAndReturn(tab) {
  const [browser, old] = [tab.page.browser(), tab.page.target()];
  const id = await browser.installExtension(join(ROOT, "tests/browser/extension"));
  const extension = await (await browser.waitForTarget((target) => target.url().includes(id), { timeout: PATIENCE })).worker();
  await tab.more();
  tab.skip();
  await extension.evaluate(async () => {
    const [game] = await chrome.tabs.query({ index: 0 });
    const discarded = await chrome.tabs.discard(game.id);
    await chrome.tabs.update(discarded.id, { active: true });
  });
  const isReloaded = (target) => target !== old && target.url().includes("?trace");
  tab.page = await (await browser.waitForTarget(isReloaded, { timeout: PATIENCE })).page();
  await tab.page.waitForSelector("#cover", { timeout: PATIENCE });
  await tab.shown();
}

test("Chromium", NEEDS_XVFB, async (t) => {
  const tab = await HeadedTab.open(t, chromium);
  await tab.visit("retroburn");
  await tab.screen("play");

  await t.test("a hidden tab runs no frame, and comes back paused where it was, with its keys let go", async (t) => {
    // Every frame reads the clock.
    const clockReadings = () => tab.page.evaluate(() => readings);
    await tab.page.evaluate(() => {
      globalThis.readings = 0;
      fairstepPage.now = () => (readings++, Date.now());
    });
    await tab.page.keyboard.down("ArrowLeft");
    const saved = await hide(tab, await tab.input({ turn: -7 }));
    const whenHidden = await clockReadings();
    assert.ok(whenHidden > 0);
    // At first, the browser may still be optimising the WebAssembly.
    await tab.until("rest", async () => {
      const load = await watchLoad(tab.page);
      t.diagnostic(`hidden, the page uses ${(100 * load).toFixed(2)}% of a core`);
      assert.equal(await clockReadings(), whenHidden);
      return load < 0.01;
    });

    await tab.page.bringToFront();
    assert.equal((await tab.line("paused")).seconds, saved.seconds);
    assert.equal((await tab.input({ turn: 0 })).at, saved.seconds);
    await resume(tab);
  });

  await t.test("a discarded tab comes back paused, and its run replays to the same hash", async () => {
    await tab.page.keyboard.down("ArrowRight");
    await tab.input({ turn: 7 });
    await tab.page.keyboard.up("ArrowRight");
    const saved = await hide(tab, await tab.input({ turn: 0 }));
    await discardAndReturn(tab);
    assert.equal(await tab.page.evaluate(() => document.wasDiscarded), true);
    await tab.screen("pause");
    await tab.click("replay");
    assert.equal((await tab.line("replayed")).hash, saved.hash);
    assert.deepEqual(tab.errors, []);
  });
});
