// What differs between players' browsers: the keyboard, full screen, the screen saver, and another site's frame.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, ROOT, Tab, serve, site } from "./site.js";

const shows = (tab, words) => tab.line("screen", (line) => JSON.stringify(line).includes(words));

test("keys are named as the browser says they are printed, and Shift is no default on Windows", async (t) => {
  const tab = await Tab.open(t, DESKTOP);
  await tab.page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map([["KeyA", "q"], ["KeyW", "z"]]);
    Object.defineProperty(navigator, "platform", { value: "Win32" });
  });
  await tab.visit("dustup");
  await tab.page.keyboard.press("F2");
  const help = JSON.stringify(await shows(tab, "Gas: Up / Z"));
  assert.ok(help.includes("Left: Left / Q") && help.includes("Nitro") && !help.includes("Shift"), help);
});

test("the screen is kept awake only in play, and leaving full screen pauses", async (t) => {
  const tab = await Tab.open(t, DESKTOP);
  await tab.page.addInitScript(() => {
    globalThis.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
  });
  await tab.visit("jam-jars");
  await tab.screen("play");
  await tab.page.waitForFunction(() => locks === 1);
  await tab.page.keyboard.press("F11");
  await tab.page.waitForFunction(() => document.fullscreenElement);
  await tab.page.evaluate(async () => {
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    await document.exitFullscreen();
  });
  await tab.screen("pause");
  await tab.page.waitForFunction(() => locks === 0);
});

test("in another site's frame Copy works, and gives no address of the frame's", async (t) => {
  const host = await serve();
  t.after(host.stop);
  const code = readFileSync(join(ROOT, "tests/golden/jam-jars.fairstep"), "utf8").trim();
  const frame = `<iframe src="${site.address}?trace#${code}" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`;
  writeFileSync(join(host.folder, "host.html"), `<textarea></textarea>${frame}`);
  const tab = await Tab.open(t, DESKTOP);
  await tab.page.goto(`${host.address}host.html`);
  const game = tab.page.frameLocator("iframe");
  await tab.screen("replay");
  await game.locator("#cover").waitFor({ state: "hidden" });
  await tab.click("link");
  await game.locator("#copy").click();
  assert.equal(await game.locator("#copy").textContent(), "Copied");
  await tab.page.focus("textarea");
  await tab.page.keyboard.press("Control+V");
  assert.match(await tab.page.inputValue("textarea"), /^fairstep1\S+$/);
});
